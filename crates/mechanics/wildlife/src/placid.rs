//! Enemies that leave the player alone until they are provoked.

use combat::{Explained, ImmunityCheck, Qualities, Sheets, add_explained, end_status, health};
use creatures::{Actor, Alerted, Tactic, add_tactic, approach};
use engine::prelude::*;

use conditions::statuses_with;
use creatures::is_roomy;
use creatures::is_safe;

/// How far it looks for room.
const PASTURE: i32 = 12;

/// Before the target's own barriers.
const SPARE_THE_PLACID: i32 = 81;

pub(crate) fn plugin(app: &mut App) {
    add_explained::<Placid>(app);
    add_tactic::<Graze>(app, "Graze");
    app.add_stage(Alerted::OFFENCE, take_offence)
        .add_answer(SPARE_THE_PLACID, call_off_the_summons);
}

/// On a status: it ends when its bearer is provoked, and until then the player's summons leave the
/// bearer be.
#[content::documented]
#[derive(Deserialize)]
struct Placid;

impl Part for Placid {
    const NAME: &'static str = "placid";
    const WORKS_ON: &'static [Holder] = &[Holder::Status];
}

impl Explained for Placid {
    fn note(&self, qualities: &mut Qualities) {
        qualities.placid = true;
    }

    fn explain(&self, _: &World) -> Text {
        text!("placid")
    }
}

fn take_offence(world: &mut World, &mut Alerted(unit): &mut Alerted) {
    if health(world, unit) > 0 {
        let all: Vec<_> = statuses_with::<Placid>(world, unit).map(|(id, ..)| id).collect();
        all.into_iter().for_each(|status| end_status(world, unit, status));
    }
}

/// Whether to fight it is the player's choice.
fn call_off_the_summons(world: &World, futility: &mut ImmunityCheck) {
    futility.immune |= world.side_of(futility.attacker) == Side::Ally
        && world.sheet(futility.target).has::<Placid>();
}

/// Does nothing while the player or a foe is near, but make way if it stands in a narrow place.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Graze {
    /// How near the player must be.
    within: Reach,
}

impl Tactic for Graze {
    fn may_apply(&self, _: &World, actor: &Actor) -> bool {
        actor.engaged || actor.pos.within(self.within.get(), actor.player_pos)
    }

    fn attempt(&self, world: &mut World, actor @ &Actor { pos, player_pos, .. }: &Actor) -> bool {
        if !is_roomy(world, pos) {
            let (own, theirs) =
                (dungeon::distances(world, pos), dungeon::distances(world, player_pos));
            let free = |&tile: &Pos| {
                is_roomy(world, tile) && dungeon::is_open(world, tile) && is_safe(world, tile)
            };
            // Its own side of the player first, since it cannot get past them.
            let rank = |tile| Some((theirs.to(tile) <= own.to(tile), own.to(tile)?, tile));
            if let Some((.., goal)) = pos.disc(PASTURE).filter(free).filter_map(rank).min() {
                approach(world, actor, goal);
            }
        }
        true
    }

    fn explain(&self, _: &World) -> Option<Text> {
        Some(text!("graze"))
    }
}
