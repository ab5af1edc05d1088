//! Enemies that can stay in view without coming any nearer.

use engine::prelude::*;

/// The enemy does not come for the player, so exploring and resting may go on while it is in view
/// and over two tiles away.
#[content::documented]
#[derive(Deserialize)]
pub struct Lurks;

impl Part for Lurks {
    const NAME: &'static str = "lurks";
}
