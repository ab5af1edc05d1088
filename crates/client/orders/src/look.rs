//! Looking around without a mouse: the directions move the inspection instead of the player.

use bevy::prelude::*;
use rules::plugin::Register;
use rules::{Direction, Pos, Side};
use session::{
    AfterCommand, Input, Inspection, Intent, MapProjection, Modals, Phase, Run, Scope, ViewChange,
};

use crate::Aiming;

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Looking>().add_systems(Update, follow_cursor.in_set(Phase::Draw));
    app.add_stage(AfterCommand::INSPECTION, follow_unit);
    app.add_stage(Input::LOOKING, |world, input: &mut Input| {
        input.filter(|it| intercept(world, it))
    });
}

/// How many tiles the cursor jumps when it is told to run.
const LEAP: usize = 5;

/// How many tiles are kept in view around the cursor.
const MARGIN: f32 = 1.5;

/// Whether the directions move the inspection.
#[derive(Resource, Default)]
pub struct Looking(bool);

impl Looking {
    /// Whether they do.
    pub fn is_on(&self) -> bool {
        self.0
    }
}

/// The inspection of a unit goes where that goes, and closes when it is dead or out of sight.
fn follow_unit(world: &mut World, after: &mut AfterCommand) {
    let inspected = world.resource::<Inspection>().0.and_then(|tile| after.before.unit_at(tile));
    let Some(id) = inspected.map(|unit| unit.id) else { return };
    let seen = &world.resource::<Run>().seen;
    let me = &seen.player.unit;
    let tile =
        seen.units.iter().chain([me]).find(|it| it.id == id).map(|it| it.nearest_tile(me.pos));
    world.resource_mut::<Inspection>().0 = tile;
}

/// Begins to look, at what is inspected or else from the player's own tile.
pub fn begin(world: &mut World) {
    world.remove_resource::<Aiming>();
    let here = world.resource::<Run>().seen.player.unit.pos;
    world.resource_mut::<Inspection>().0.get_or_insert(here);
    world.resource_mut::<Looking>().0 = true;
}

/// Inspects the next enemy or bystander in sight, nearest first.
pub fn next_enemy(world: &mut World) {
    let seen = &world.resource::<Run>().seen;
    let here = seen.player.unit.pos;
    let others = seen.units.iter().filter(|it| matches!(it.side, Side::Enemy | Side::Neutral));
    let mut enemies: Vec<_> = others.map(|enemy| enemy.nearest_tile(here)).collect();
    enemies.sort_by_key(|enemy| enemy.distance_squared(here));
    let mut inspection = world.resource_mut::<Inspection>();
    let present = enemies.iter().position(|&enemy| Some(enemy) == inspection.0);
    if let Some(&next) = enemies.get(present.map_or(0, |index| (index + 1) % enemies.len())) {
        inspection.0 = Some(next);
    }
}

/// Acts on an intent that is meant for the cursor. Gives what is left for the game to do.
fn intercept(world: &mut World, intent: Intent) -> Option<Intent> {
    let Some(cursor) = world.resource::<Inspection>().0 else {
        world.resource_mut::<Looking>().0 = false;
        return Some(intent);
    };
    if !world.resource::<Looking>().0 || !world.resource::<Modals>().0.is_empty() {
        return Some(intent);
    }
    let left = match intent {
        Intent::Step(direction) | Intent::Run(direction) => {
            let tiles = if matches!(intent, Intent::Run(_)) { LEAP } else { 1 };
            let reached = known_tiles(world.resource(), cursor, direction).take(tiles).last();
            world.resource_mut::<Inspection>().0 = reached.or(Some(cursor));
            return None;
        }
        _ if intent.has_scope(Scope::Setting) => return Some(intent),
        Intent::NextTarget | Intent::Interrupt | Intent::Toggle(_) | Intent::Open(_) => {
            return Some(intent);
        }
        Intent::Confirm => Some(Intent::Travel(cursor)),
        Intent::Look | Intent::Back | Intent::Wait => None,
        other => Some(other),
    };
    world.resource_mut::<Looking>().0 = false;
    world.resource_mut::<Inspection>().0 = None;
    left
}

/// The explored tiles along a line, skipping the dark between them.
fn known_tiles(run: &Run, from: Pos, direction: Direction) -> impl Iterator<Item = Pos> {
    let (map, step) = (&run.seen.map, direction.offset());
    (1..map.width().max(map.height()))
        .map(move |far| Pos::new(from.x + step.x * far, from.y + step.y * far))
        .filter(|&tile| map.terrain(tile).is_some())
}

/// Pans to keep the cursor in view, and back again afterwards.
fn follow_cursor(
    mut looking: ResMut<Looking>,
    inspection: Res<Inspection>,
    projection: Res<MapProjection>,
    mut panned: Local<Vec2>,
    mut view: MessageWriter<ViewChange>,
) {
    looking.0 &= inspection.0.is_some();
    let drag = match inspection.0.filter(|_| looking.0) {
        Some(_) if !inspection.is_changed() || projection.area.is_empty() => return,
        Some(tile) => {
            let middle = Vec2::new(tile.x as f32, tile.y as f32) + 0.5;
            let at = projection.origin + middle * projection.tile;
            let room = projection.area.inflate(-MARGIN * projection.tile.y);
            at.max(room.min).min(room.max) - at
        }
        None => -*panned,
    };
    if drag != Vec2::ZERO {
        *panned += drag;
        view.write(ViewChange::Pan(drag));
    }
}
