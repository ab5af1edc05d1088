//! How a character grows: Birth Points, points and grades.

mod birth;
mod points;

pub use birth::{BirthRules, Trait, Traits, Upgrade, give_trait, spend_birth_points};
use engine::prelude::*;
pub use points::{Grade, Progress, worth};

/// Adds Birth Points, points and grades.
pub fn plugin(app: &mut App) {
    app.add_plugins((birth::plugin, points::plugin));
}
