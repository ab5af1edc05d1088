//! Sleep, and what ends it.

use combat::{Explained, Hit, Sheets, Status, add_explained, end_status, set_status};
use creatures::{Alerted, Heedless};
use dungeon::Witnessed;
use engine::prelude::*;

use crate::stacking::statuses_with;

/// After timers have run down, so that the count which the player sees is whole.
const SLEEPERS_LISTEN: i32 = 83;
const WAKE_WHEN_HIT: i32 = Hit::HEALTH + 81;

pub(crate) fn plugin(app: &mut App) {
    add_explained::<Slumber>(app);
    app.add_stage(WAKE_WHEN_HIT, |world, hit: &mut Hit| wake(world, hit.target))
        .add_stage(Alerted::WAKE, hear_the_others)
        .add_to_phase(Phase::Recovery, SLEEPERS_LISTEN, listen);
}

/// On a status: a hit ends it. With 1,000,000 turns it does not run down until the bearer hears the
/// player, and ends when the bearer is provoked.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Slumber {
    /// How near the player must end a turn, in its sight. Stealth lessens it.
    hears: Reach,
    /// The turns that it then has left.
    stirs: Count,
}

impl Part for Slumber {
    const NAME: &'static str = "slumber";
    const WORKS_ON: &'static [Holder] = &[Holder::Status];
}

impl Slumber {
    /// The distance at which it hears the player; none if it never does.
    fn earshot(&self, world: &World) -> Option<i32> {
        let stealth = world.units().next().map_or(0, |_| creatures::stealth(world));
        Some(self.hears.get() - stealth).filter(|&reach| reach > 0)
    }
}

impl Explained for Slumber {
    fn explain(&self, world: &World) -> Text {
        let turns = self.stirs.get();
        match self.earshot(world) {
            Some(reach) => text!("slumber", turns = turns, reach = reach),
            None => text!("slumber-unheard"),
        }
    }
}

/// Ends a unit's sleep, natural or not.
pub fn wake(world: &mut World, unit: Entity) {
    // One who is about to die does so in its sleep.
    if combat::health(world, unit) <= 0 {
        return;
    }
    let all: Vec<_> = statuses_with::<Slumber>(world, unit).map(|(id, ..)| id).collect();
    all.into_iter().for_each(|status| end_status(world, unit, status));
}

/// One that is only dozing wakes with its group. One that was put to sleep does not, or that would
/// be of no use against a group.
fn hear_the_others(world: &mut World, &mut Alerted(unit): &mut Alerted) {
    let dozing = |&(_, turns, it): &(_, u32, &Slumber)| {
        turns >= Status::ENDLESS || turns <= it.stirs.unsigned()
    };
    if statuses_with::<Slumber>(world, unit).any(|it| dozing(&it)) {
        wake(world, unit);
    }
}

fn listen(world: &mut World) {
    let here = world.pos_of(world.player());
    let near = |&unit: &Entity| {
        dungeon::sees(world, here, world.pos_of(unit)) && world.sheet(unit).has::<Heedless>()
    };
    let stirred = |unit: Entity| {
        let (status, _, slumber) =
            statuses_with::<Slumber>(world, unit).find(|it| it.1 >= Status::ENDLESS)?;
        let heard = here.within(slumber.earshot(world)?, world.pos_of(unit));
        heard.then_some((unit, status, slumber.stirs.unsigned()))
    };
    let all: Vec<_> = world.units().skip(1).filter(near).filter_map(stirred).collect();
    for (unit, status, turns) in all {
        set_status(world, unit, status, turns);
        Event::new("stirred").on(world, unit).with("turns", turns).show(world);
    }
}
