//! Announced attacks in shapes that are drawn in the content.

use abilities::{Ability, Casting, Pattern};
use combat::{Affliction, status_amount};
use content::Number;
use creatures::{Actor, Tactic};
use dungeon::{can_step, is_open};
use engine::prelude::*;

pub(crate) fn plugin(app: &mut App) {
    telegraphs::add_announcing_tactic::<Inscribe>(app, "Inscribe");
    app.save_component::<NextPattern>("next_pattern");
}

/// Announces an ability in each of some shapes in turn, centred on the player. It passes over a
/// shape that leaves no safe step. List it first.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Inscribe {
    /// The ability.
    with: Id<Ability>,
    /// The shapes, each as rows of `#` for a marked tile and `.` for a safe one.
    patterns: Vec<Pattern>,
    /// How close the player must be.
    within: Reach,
    /// The actions that the player gets before it lands; 1 if left out.
    #[serde(default)]
    turns: Number<1, 10>,
    /// A status that the unit takes on, and that must run out before it announces again.
    #[serde(default)]
    cooldown: Option<Affliction>,
}

/// None if it covers nothing, or leaves the player nowhere to go.
fn around(pattern: Pattern, world: &World, centre: Pos) -> Option<Vec<Pos>> {
    let reached =
        |&tile: &Pos| dungeon::is_walkable(world, tile) && dungeon::sees(world, centre, tile);
    let tiles: Vec<Pos> =
        pattern.offsets(Direction::North).map(|offset| centre + offset).filter(reached).collect();
    let steps = centre.neighbours().filter(|&it| can_step(world, centre, it) && is_open(world, it));
    let fair = steps.chain([centre]).any(|tile| !tiles.contains(&tile) && is_safe(world, tile));
    (fair && !tiles.is_empty()).then_some(tiles)
}

fn is_safe(world: &World, tile: Pos) -> bool {
    !terrain::is_fire(world, tile)
        && telegraphs::pending(world).iter().all(|it| !it.tiles.contains(&tile))
}

#[derive(Component, Clone, Serialize, Deserialize)]
struct NextPattern(usize);

impl Tactic for Inscribe {
    fn attempt(&self, world: &mut World, &Actor { unit, pos, player_pos, .. }: &Actor) -> bool {
        let ready = pos.within(self.within.get(), player_pos)
            && dungeon::in_sight(world, pos)
            && self.cooldown.is_none_or(|it| status_amount(world, unit, it.status) == 0)
            && Casting::new(world, unit, self.with).check(world).is_ok();
        let count = if ready { self.patterns.len() } else { 0 };
        let first = world.get::<NextPattern>(unit).map_or(0, |it| it.0);
        let found = (0..count)
            .map(|later| (first % count + later) % count)
            .find_map(|index| Some((index, around(self.patterns[index], world, player_pos)?)));
        let Some((index, tiles)) = found else { return false };
        world.entity_mut(unit).insert(NextPattern(index + 1));
        telegraphs::announce(world, unit, self.with, tiles, self.turns.unsigned());
        self.cooldown.inspect(|cooldown| cooldown.inflict(world, unit));
        true
    }

    fn abilities(&self, _: &World, _: Entity) -> Vec<Id<Ability>> {
        vec![self.with]
    }

    fn explain(&self, world: &World) -> Option<Text> {
        let (name, ahead) = (&world.table()[self.with].look.name, self.turns.get());
        let shapes = self.patterns.len() as i32;
        Some(text!("inscribe", name = name, ahead = ahead, shapes = shapes))
    }
}
