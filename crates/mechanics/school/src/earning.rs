//! What a run earns, counted as it goes and summed up when it is asked.

use combat::{Death, Hit, Kind, Sheets};
use dungeon::{Arrived, Tower, TowerRules};
use engine::prelude::*;
use engine::{Clock, DryRun, Outcome};

use crate::Counts;
use crate::career::names;
use crate::levels::SchoolRules;

const COUNT_THE_KILL: i32 = Death::AFTER_POINTS + 29;
const NAME_THE_KILLER: i32 = Hit::DEATH + 7;
const NOTE_THE_FLOOR: i32 = Arrived::STATUSES + 17;

pub(crate) fn plugin(app: &mut App) {
    app.save_resource::<Earned>("earned")
        .keep_secret::<Earned>()
        .add_fleeting::<Earned>()
        .add_stage(COUNT_THE_KILL, count_the_kill)
        .add_stage(NAME_THE_KILLER, name_the_killer)
        .add_stage(NOTE_THE_FLOOR, note_the_floor)
        .add_answer(Earning::PROGRESS, add_progress);
}

#[derive(Resource, Clone, Default, Serialize, Deserialize)]
struct Earned(Counts);

/// What has this run earned so far? It begins as what [`earn`] was given.
pub struct Earning(pub Counts);

impl Earning {
    /// Floors, bosses and victory are counted.
    pub const PROGRESS: i32 = 0;
    /// Each system adds its own counts.
    pub const SYSTEMS: i32 = 100;
    /// Shares of the experience so far are added.
    pub const SHARES: i32 = 200;
    /// What a newcomer was promised is made up.
    pub const PROMISE: i32 = 300;

    /// Adds a share of the experience so far, under a name of its own.
    pub fn add_share(&mut self, source: &str, percent: u64) {
        let more = self.0.sum(names::EXPERIENCE).saturating_mul(percent) / 100;
        self.0.add(&format!("{}/{source}", names::EXPERIENCE), more);
    }
}

/// At which step of difficulty is this run played?
pub struct Hardness(pub u32);

/// Work done when an enemy that is out of the ordinary has been slain, with its kind.
pub struct Felled(pub Quarry, pub Id<combat::Creature>);

/// An enemy that is out of the ordinary.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Quarry {
    /// An elite or a guardian.
    Elite,
    /// A keeper of a gate.
    Boss,
    /// A named curse.
    Named,
}

/// What the run has earned so far; none if its ruleset has no School.
pub fn earnings(world: &World) -> Option<Counts> {
    Some(ask(world, Earning(world.get_resource::<Earned>()?.0.clone())).0)
}

/// Adds to one of the run's counts. A forecast earns nothing.
pub fn earn(world: &mut World, name: &str, more: u64) {
    change(world, |counts| counts.add(name, more));
}

fn change(world: &mut World, change: impl FnOnce(&mut Counts)) {
    if !world.contains_resource::<DryRun>() {
        change(&mut world.resource_mut::<Earned>().0);
    }
}

/// Whether the tower has been beaten, though the run may have gone on.
pub fn is_victorious(world: &World) -> bool {
    world.resource::<Clock>().outcome() == Outcome::Won || dungeon::depth_beyond(world) > 0
}

fn cleared(world: &World) -> u64 {
    u64::from(ask(world, Hardness(0)).0) + 1
}

fn count_the_kill(world: &mut World, death: &mut Death) {
    let (victim, sheet) = (death.victim, world.sheet(death.victim));
    if world.contains_resource::<DryRun>()
        || !death.counts_as_kill
        || world.side_of(victim) != Side::Enemy
    {
        return;
    }
    let ranks = [
        (sheet.has::<bosses::Boss>(), Quarry::Boss),
        (sheet.has::<territories::NamedCurse>(), Quarry::Named),
        (sheet.has::<triggers::Notable>(), Quarry::Elite),
    ];
    let quarry = ranks.into_iter().find_map(|(is, quarry)| is.then_some(quarry));
    let kind = world.of::<Kind>(victim).0;
    if death.by_players_side && (death.points > 0 || quarry.is_some()) {
        crate::tallies::hear_of_kill(world, victim, quarry);
    }
    let Some(quarry) = quarry else { return };
    if quarry != Quarry::Elite {
        let (step, worth) = (cleared(world), world.settings::<SchoolRules>().boss.unsigned());
        change(world, |counts| counts.raise(&format!("{}/{kind}", names::SLAIN), step));
        earn(world, &format!("{}/bosses", names::EXPERIENCE), worth.into());
    }
    run_stages(world, Felled(quarry, kind));
}

fn name_the_killer(world: &mut World, hit: &mut Hit) {
    if world.resource::<Clock>().outcome() == Outcome::Dead && hit.target == world.player() {
        let killer = hit.attacker.filter(|&it| it != hit.target).map(|it| world.of::<Kind>(it).0);
        let killer = killer.map_or(hit.subject.id, Id::as_str);
        change(world, |counts| {
            if counts.sum(names::KILLERS) == 0 {
                counts.set(&format!("{}/{killer}", names::KILLERS), 1);
            }
        });
    }
}

fn note_the_floor(world: &mut World, _: &mut Arrived) {
    let floor = world.resource::<Tower>().floor;
    // The first floor's land is only a default until it has been chosen.
    let land = lands::land_here(world).filter(|_| floor > 1);
    change(world, |counts| {
        counts.raise(names::FLOOR, floor.into());
        land.into_iter().for_each(|land| counts.set(&format!("{}/{land}", names::LANDS), 1));
    });
}

fn add_progress(world: &World, Earning(counts): &mut Earning) {
    let (rules, last) = (world.settings::<SchoolRules>(), world.settings::<TowerRules>().floors);
    let deepest = counts.get(names::FLOOR).max(world.resource::<Tower>().floor.into());
    let (floor, depth) = (deepest.min(last.unsigned().into()), dungeon::depth_beyond(world).into());
    let (clan, won) = (world.of::<Kind>(world.player()).0, u64::from(is_victorious(world)));
    let experience = [
        ("floors", floor.saturating_sub(1), rules.floor),
        ("descent", depth, rules.deeper_floor),
        ("victory", won, rules.victory),
    ];
    for (source, times, each) in experience {
        counts.add(&format!("{}/{source}", names::EXPERIENCE), times * u64::from(each.unsigned()));
    }
    counts.set(names::RUNS, 1);
    counts.set(names::FLOOR, floor);
    counts.set(names::DEPTH, depth);
    counts.set(names::VICTORIES, won);
    counts.set(&format!("{}/{clan}", names::CLANS), 1);
    counts.set(&format!("{}/{clan}", names::CLEARED), won * cleared(world));
    let held = world.resource::<drafts::Held>();
    for (relic, _) in world.table::<drafts::Relic>().iter().filter(|it| held.has(it.0)) {
        counts.set(&format!("{}/{relic}", names::RELICS), 1);
    }
}
