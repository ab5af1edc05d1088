//! Floors, what can be seen and walked on them, the stairs between them, and the [`Mode`] above them.

mod change;
mod floor_lints;
mod footprint;
mod generate;
mod ground;
mod leap;
mod lying;
mod map;
mod mode;
mod occupancy;
mod paths;
mod rooms;
mod shadows;
mod sight;
mod sites;
mod stairs;
mod terrain;
mod tower;
mod vision;

pub use change::{Remembered, TerrainChanged, change_terrain, change_terrain_openly, make_known};
use engine::prelude::*;
pub use floor_lints::{lint_bare, lint_unreached};
pub use footprint::{Footprint, is_large, is_seen, nearest_tile, tiles_of, units_beside};
pub use generate::{Blueprint, Drawing, Drawn, Layout, NewFloor, Staged};
pub use ground::{Ignition, line_of_sight};
pub use leap::{Leap, check_floor};
pub use lying::{Lying, add_lying, things_changed};
pub use map::{Map, can_step, exits, is_walkable, lay_floor, terrain_at, walkable};
pub use mode::{Mode, Naming, mode, set_mode};
pub use occupancy::{
    Moved, adjacent_units, is_open, nearest, nearest_open, occupant, occupants, occupants_around,
    occupy, open_tiles, place, swap, vacate,
};
pub use paths::{
    Distances, distances, distances_around, distances_around_units, distances_as_far_as,
};
pub use rooms::{Room, Rooms};
pub use sight::{
    Explored, Perception, Witnessed, in_sight, perception, player_sight, sees, set_perception,
    sight_from, sighted, tiles_in_sight, tiles_seen_from,
};
pub use sites::{KeptLit, Pool, SpecialFloor, is_special_floor};
pub use stairs::{Entered, Passage, StepWarning, caution_at, enter_tile, passage_at};
pub use terrain::{Appearance, Terrain, Way};
pub use tower::{
    Arrived, Departing, SettingOut, Straggles, Tower, TowerRules, begin_on_new_floor, depth_beyond,
    leap_to, remake_floor, travel,
};
pub use vision::{
    AttackerRevealed, Light, Sighted, Vision, is_shrouded, look_again, vision, vision_mut,
};

static TEXT: TextFile =
    TextFile::new("dungeon", include_str!("../../../../assets/text/en/dungeon.ftl"));

static MESSAGES: TextFile = TextFile::new(
    "messages/dungeon",
    include_str!("../../../../assets/text/en/messages/dungeon.ftl"),
);

/// Terrain, floors, sight and stairs.
#[content::documented]
pub fn plugin(app: &mut App) {
    app.add_messages(&MESSAGES);
    app.add_section::<Terrain>().add_plugins((
        map::plugin,
        occupancy::plugin,
        paths::plugin,
        sight::plugin,
        generate::plugin,
        tower::plugin,
        stairs::plugin,
    ));
}
