//! A rough copy of a fight, in which a choice is played out to see what it loses.
//!
//! It has no map: each enemy is only so many steps away. Every number in it comes from the
//! observation, and is 64 bits wide so that no content can overflow it.

mod action;
mod battle;
mod foe;
mod foe_traits;
mod hero;
mod usual_action;

pub use action::{Cast, Deed};
pub use battle::{Battle, Ground, TURN};
pub use foe::Foe;
pub use hero::{Hero, Stance, Weapon};
pub use usual_action::Swing;

/// The most enemies that are reckoned with, nearest first.
pub const MOST_FOES: usize = 8;
/// Longer than any fight that is played out.
const FOREVER: i64 = 1_000;

/// What is left of a direct hit after armour.
fn soften(damage: i64, armour: i64) -> i64 {
    (damage * (100 - armour) / 100).max(damage.min(1))
}

/// Division that rounds up, by a positive number.
pub fn ceil_div(amount: i64, by: i64) -> i64 {
    (amount + by - 1).div_euclid(by.max(1))
}
