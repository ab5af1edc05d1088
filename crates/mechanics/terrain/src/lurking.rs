//! Enemies that can stay in view without coming any nearer.

use engine::prelude::*;

/// It does not come for the player, so exploring and resting may go on at a distance.
#[derive(Deserialize)]
pub struct Lurks;

impl Part for Lurks {
    const NAME: &'static str = "lurks";
}
