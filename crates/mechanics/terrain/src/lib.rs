//! Doors, furniture, water and fire.

mod appearance;
mod breaking;
mod doors;
mod dressing;
mod elements;
mod fire;
mod lurking;
mod passing;
mod shunning;
mod techniques;
mod water;

pub use dressing::reserve;
pub use elements::{is_ground, is_landmark, sides};
use engine::prelude::*;
pub use fire::{ignite, is_fire};
pub use lurking::Lurks;
pub use passing::change_beneath;
pub use water::{flood, is_water};

/// Adds them, and what techniques do to them.
pub fn plugin(app: &mut App) {
    app.add_settings::<elements::Elements>().add_part::<Lurks>().add_plugins((
        appearance::plugin,
        breaking::plugin,
        doors::plugin,
        dressing::plugin,
        fire::plugin,
        passing::plugin,
        shunning::plugin,
        techniques::plugin,
        water::plugin,
    ));
}
