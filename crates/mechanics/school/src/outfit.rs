//! What a profile gives the next run. All of it goes into the run's setup, which a recording holds.

use engine::prelude::*;
use engine::{Setup, SetupOption, Withheld};
use twists::Twists;

use crate::career::names;
use crate::department::{departments, unlocks};
use crate::levels::SchoolRules;
use crate::{Earning, Visit};

/// The sections of which a run is offered only what is open.
const POOLS: [&str; 4] = ["perks", "relics", "lands", "places"];

pub(crate) fn plugin(app: &mut App) {
    app.add_setup_option::<Locked>()
        .add_setup_option::<Promised>()
        .save_resource::<Promised>("promised")
        .add_answer(Earning::PROMISE, keep_the_promise);
}

/// A run that is being fitted out.
pub struct Outfit {
    /// Its setup.
    pub setup: Setup,
    /// Whether it takes bonuses.
    pub has_bonuses: bool,
    twists: Twists,
    is_shared: bool,
}

impl Outfit {
    /// Has it begin with an entry in force.
    pub fn twist<T: Definition>(&mut self, id: Id<T>, rank: u32) {
        self.twists.0.extend((rank > 0).then(|| (twists::key(id), rank)));
    }

    /// The same, unless it takes no bonuses.
    pub fn bonus<T: Definition>(&mut self, id: Id<T>, rank: u32) {
        self.twist(id, rank * u32::from(self.has_bonuses));
    }

    /// Gives its setup a plugin's choice.
    pub fn choose<T: SetupOption>(&mut self, option: T) {
        self.setup = std::mem::take(&mut self.setup).with(option);
    }

    /// Makes it a run that is the same for everyone: it has this choice, and nothing of the profile.
    pub fn share<T: SetupOption>(&mut self, visit: &Visit, option: T) {
        self.setup = bare(visit.world, std::mem::take(&mut self.setup)).with(option);
        self.is_shared = true;
    }
}

#[derive(Serialize, Deserialize)]
struct Locked(Withheld);

impl SetupOption for Locked {
    const NAME: &'static str = "withheld";

    fn apply(self, world: &mut World) -> Result<(), Refusal> {
        world.resource_mut::<Withheld>().extend(self.0);
        Ok(())
    }
}

/// The experience that a newcomer's run brings back at the least, if it comes far enough.
#[derive(Resource, Clone, Default, Serialize, Deserialize)]
struct Promised(u64);

impl SetupOption for Promised {
    const NAME: &'static str = "promised";

    fn apply(self, world: &mut World) -> Result<(), Refusal> {
        world.insert_resource(self);
        Ok(())
    }
}

fn keep_the_promise(world: &World, Earning(counts): &mut Earning) {
    if counts.get(names::FLOOR) >= world.settings::<SchoolRules>().promise_floor.unsigned().into() {
        let lacking = world.resource::<Promised>().0.saturating_sub(counts.sum(names::EXPERIENCE));
        counts.add(&format!("{}/newcomer", names::EXPERIENCE), lacking);
    }
}

/// A setup with nothing of the School's in it.
pub fn bare(world: &World, setup: Setup) -> Setup {
    let setup = setup.without::<Twists>().without::<Locked>().without::<Promised>();
    departments(world).iter().fold(setup, |setup, it| it.strip(setup))
}

/// The setup with all that the profile gives, or why the profile cannot play it.
pub(crate) fn outfit(visit: &Visit, setup: Setup) -> Result<Setup, Refusal> {
    let world = visit.world;
    if Some(setup.seed) == visit.calendar.daily {
        return Ok(bare(world, setup));
    }
    let setup = setup.without::<Twists>().without::<Locked>().without::<Promised>();
    let has_bonuses = visit.chosen(names::NO_BONUSES) == 0;
    let mut outfit = Outfit { setup, has_bonuses, twists: Twists::default(), is_shared: false };
    departments(world).iter().try_for_each(|it| it.vet(visit, &outfit.setup))?;
    for department in departments(world) {
        if !visit.has(department.place()) {
            outfit.setup = department.strip(outfit.setup);
            continue;
        }
        department.outfit(visit, &mut outfit);
        if outfit.is_shared {
            return Ok(outfit.setup);
        }
    }
    let mut locked = Withheld::default();
    for unlock in
        unlocks(visit).iter().filter(|it| POOLS.contains(&it.section) && !it.is_open(visit))
    {
        locked.add(unlock.section, &unlock.id);
    }
    if !locked.is_empty() {
        outfit.choose(Locked(locked));
    }
    let promised_runs = world.settings::<SchoolRules>().promised_runs.unsigned();
    if let Some((have, need)) = visit.standing.toward_next
        && visit.career.totals.get(names::RUNS) < promised_runs.into()
    {
        outfit.choose(Promised(need - have));
    }
    let Outfit { setup, twists, .. } = outfit;
    Ok(if twists.0.is_empty() { setup } else { setup.with(twists) })
}
