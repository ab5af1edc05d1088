//! The parts that change how far the player sees.

use combat::{Explained, Qualities, Sheet, add_explained};
use content::Number;
use engine::prelude::*;
use engine::turn::CommandEnds;

use super::Darkness;

/// Before the enemies ask whether they are seen.
const REFOCUS_FOR_ENEMIES: i32 = -61;
/// Before things are noticed.
const REFOCUS_FOR_NOTICING: i32 = -61;
/// At the very end, so that a restored run sees exactly what this one does.
const FINAL_REFOCUS: i32 = 991;

pub(super) fn plugin(app: &mut App) {
    add_explained::<Light>(app);
    add_explained::<Blinds>(app);
    app.add_to_phase(Phase::Enemies, REFOCUS_FOR_ENEMIES, refocus)
        .add_stage(REFOCUS_FOR_NOTICING, |world, _: &mut CommandEnds| refocus(world))
        .add_stage(FINAL_REFOCUS, |world, _: &mut CommandEnds| refocus(world));
}

/// Added to how far the player sees in the dark. It may be negative, all of them add up, and 1 tile
/// always remains.
#[content::documented]
#[derive(Deserialize)]
#[serde(transparent)]
struct Light(Number<-32, 32>);

impl Part for Light {
    const NAME: &'static str = "light";
    const WORKS_ON: &'static [Holder] = &[
        Holder::Clan,
        Holder::Gear,
        Holder::Status,
        Holder::Lasting,
        Holder::Other,
        Holder::Terrain,
    ];
}

impl Explained for Light {
    fn explain(&self, _: &World) -> Text {
        match self.0.get() {
            0 => Text::default(),
            more @ 1.. => text!("sees-farther", tiles = more),
            less => text!("sees-less-far", tiles = -less),
        }
    }
}

/// The player sees only this many tiles, lit or not, and at least 1. The lowest counts.
#[content::documented]
#[derive(Deserialize)]
#[serde(transparent)]
struct Blinds(Number<0, 32>);

impl Blinds {
    /// Whatever can be struck or stepped on is always seen.
    fn radius(&self) -> i32 {
        self.0.get().max(1)
    }
}

impl Part for Blinds {
    const NAME: &'static str = "blinds";
    const WORKS_ON: &'static [Holder] = Holder::PLAYER;
}

impl Explained for Blinds {
    fn explain(&self, _: &World) -> Text {
        text!("blinds", tiles = self.radius())
    }

    fn note(&self, qualities: &mut Qualities) {
        qualities.hinders = true;
    }
}

/// Brings the limits of sight into line with the player's parts, and says whether they changed.
pub(super) fn adjust(world: &mut World) -> bool {
    // A scenario lays its floor before it has a player.
    let sheet = world.units().next().and_then(|player| world.get::<Sheet>(player));
    let light = sheet.map_or(0, |it| it.parts::<Light>().map(|(_, light)| light.0.get()).sum());
    let limit = sheet.and_then(|it| it.parts::<Blinds>().map(|(_, blinds)| blinds.radius()).min());
    let in_dark = (world.settings::<Darkness>().sight.get() + light).max(1);
    let vision = dungeon::vision(world);
    let changed = (vision.in_dark, vision.limit) != (in_dark, limit);
    if changed {
        let vision = dungeon::vision_mut(world);
        (vision.in_dark, vision.limit) = (in_dark, limit);
    }
    changed
}

fn refocus(world: &mut World) {
    if adjust(world) {
        dungeon::look_again(world);
    }
}
