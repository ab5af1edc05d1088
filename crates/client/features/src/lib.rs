//! Each mechanic's part in the window, as one plugin: its panels, gauges, keys and calls. Leaving
//! one out leaves the rest working.

pub mod advancement;
pub mod amulet;
pub mod bosses;
pub mod clans;
pub mod consumables;
mod counter;
pub mod devouring;
pub mod domains;
pub mod drafts;
pub mod first_sight;
pub mod ground;
pub mod hunger;
pub mod identification;
pub mod items;
pub mod lands;
pub mod levelling;
pub mod pachinko;
pub mod pack;
pub mod rolls;
pub mod school;
pub mod shop;
pub mod telegraphs;
pub mod territories;
pub mod traps;
pub mod treasure;
pub mod triggers;
pub mod vows;

use bevy::prelude::*;

static TEXT: rules::TextFile =
    rules::TextFile::new("features", include_str!("../../../../assets/text/en/features.ftl"));

/// Adds them all. What they add stands on the screen in this order.
pub fn plugin(app: &mut App) {
    app.add_plugins((
        items::plugin,
        advancement::plugin,
        clans::plugin,
        vows::plugin,
        domains::plugin,
        lands::plugin,
        ground::plugin,
        territories::plugin,
        bosses::plugin,
        shop::plugin,
        pachinko::plugin,
    ));
    app.add_plugins((
        hunger::plugin,
        consumables::plugin,
        devouring::plugin,
        pack::plugin,
        identification::plugin,
        treasure::plugin,
        telegraphs::plugin,
        traps::plugin,
        triggers::plugin,
        drafts::plugin,
        first_sight::plugin,
        school::plugin,
    ));
    app.add_plugins((amulet::plugin, levelling::plugin, rolls::plugin));
}
