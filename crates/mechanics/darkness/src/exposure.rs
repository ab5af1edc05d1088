//! Whatever attacks the player out of the dark gives itself away.
//!
//! Most tactics wait until the player sees their unit. This holds the others to the same fairness.

use combat::Hit;
use creatures::AttackersOf;
use dungeon::AttackerRevealed;
use engine::Clock;
use engine::prelude::*;
use engine::turn::CommandEnds;

/// After sight is brought up to date.
const EXPOSURE_FADES: i32 = -60;
const EXPOSE_THE_DEALER: i32 = Hit::BONUS - 61;

pub(super) fn plugin(app: &mut App) {
    app.save_floor_resource::<Exposed>("exposed")
        .add_fleeting::<Exposed>()
        .add_stage(AttackerRevealed::EXPOSE, |world, &mut AttackerRevealed(unit)| {
            expose(world, unit)
        })
        .add_stage(EXPOSE_THE_DEALER, expose_the_dealer)
        .add_stage(EXPOSURE_FADES, renew);
}

/// Tiles that show in any dark, each with the last turn at whose start it does.
#[derive(Resource, Clone, Default, Serialize, Deserialize)]
struct Exposed(Vec<(Pos, u64)>);

pub(super) fn show(world: &mut World) {
    let tiles = world.resource::<Exposed>().0.iter().map(|&(tile, _)| tile).collect();
    dungeon::vision_mut(world).exposed = tiles;
}

fn expose(world: &mut World, unit: Entity) {
    expose_until(world, unit, world.resource::<Clock>().turn + 1);
}

fn expose_until(world: &mut World, unit: Entity, turn: u64) {
    let eye = world.pos_of(world.player());
    let tile = dungeon::nearest_tile(world, unit, eye);
    if dungeon::vision(world).obscures(eye, tile) && dungeon::sees(world, eye, tile) {
        let exposed = &mut world.resource_mut::<Exposed>().into_inner().0;
        if !exposed.contains(&(tile, turn)) {
            exposed.push((tile, turn));
            show(world);
            dungeon::look_again(world);
        }
    }
}

fn expose_the_dealer(world: &mut World, hit: &mut Hit) {
    if let Some(attacker) = hit.attacker.filter(|_| hit.target == world.player()) {
        expose(world, attacker);
    }
}

/// The old ones fade, and the owner of a telegraph under the player shows for as long as it lasts.
fn renew(world: &mut World, _: &mut CommandEnds) {
    let turn = world.resource::<Clock>().turn;
    if !world.resource::<Exposed>().0.is_empty() {
        world.resource_mut::<Exposed>().0.retain(|&(_, last)| last >= turn);
        show(world);
    }
    let here = world.pos_of(world.player());
    let AttackersOf(_, owners) = ask(world, AttackersOf(here, Vec::new()));
    owners.into_iter().for_each(|owner| expose_until(world, owner, turn));
}
