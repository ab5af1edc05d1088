//! What a profile must have done before something opens.

use combat::Creature;
use content::Number;
use drafts::Relic;
use engine::prelude::*;
use lands::Land;

use crate::career::names;
use crate::{Tally, Visit};

/// A step of difficulty.
type Step = Number<0, 100>;

/// All of these must be met. An empty list always is.
pub type Needs = Vec<Need>;

/// Something that a profile has done.
#[content::documented(shared)]
#[derive(Clone, PartialEq, Eq, Deserialize)]
pub enum Need {
    /// It has reached this level.
    Level(Count),
    /// It has finished this many runs.
    Runs(Count),
    /// It has won this many.
    Victories(Count),
    /// It has reached this floor.
    Floor(Count),
    /// It has gone this many floors into the Descent.
    Depth(Count),
    /// It has won at this difficulty or a higher one.
    Win(Step),
    /// It has done so with this clan: `WinAs("gojo", 5)`.
    WinAs(Id<Creature>, Step),
    /// It has slain this boss or named curse at this difficulty or a higher one: `Slay("oshio", 0)`.
    Slay(Id<Creature>, Step),
    /// A tally comes to this much over all its runs: `Total("kills", 500)`.
    Total(Id<Tally>, Amount),
    /// A tally has come to this much in one run.
    InOneRun(Id<Tally>, Amount),
    /// It has played this clan.
    Played(Id<Creature>),
    /// It has been through this land.
    Visited(Id<Land>),
    /// It has had this relic.
    Carried(Id<Relic>),
    /// It has been killed by the creature, or else the status or hazard, with this id.
    KilledBy(String),
}

impl Need {
    /// How far a profile has come, and how far it must.
    pub fn progress(&self, visit: &Visit) -> (u64, u64) {
        let (totals, bests) = (&visit.career.totals, &visit.career.bests);
        let of = |group: &str, id: &str| bests.get(&format!("{group}/{id}"));
        let (have, need) = match self {
            Self::Level(level) => (visit.standing.level.into(), level.unsigned()),
            Self::Runs(count) => (totals.get(names::RUNS), count.unsigned()),
            Self::Victories(count) => (totals.get(names::VICTORIES), count.unsigned()),
            Self::Floor(floor) => (bests.get(names::FLOOR), floor.unsigned()),
            Self::Depth(depth) => (bests.get(names::DEPTH), depth.unsigned()),
            Self::Win(step) => (bests.most(names::CLEARED), step.unsigned() + 1),
            Self::WinAs(clan, step) => (of(names::CLEARED, clan.as_str()), step.unsigned() + 1),
            Self::Slay(kind, step) => (of(names::SLAIN, kind.as_str()), step.unsigned() + 1),
            Self::Total(id, count) => (totals.get(&twists::key(*id)), count.unsigned()),
            Self::InOneRun(id, count) => (bests.get(&twists::key(*id)), count.unsigned()),
            Self::Played(clan) => (of(names::CLANS, clan.as_str()), 1),
            Self::Visited(land) => (of(names::LANDS, land.as_str()), 1),
            Self::Carried(relic) => (of(names::RELICS, relic.as_str()), 1),
            Self::KilledBy(id) => (of(names::KILLERS, &id.trim().to_lowercase()), 1),
        };
        (have.min(need.into()), need.into())
    }

    /// Whether a profile has really done it, whatever its switches say.
    pub fn is_done(&self, visit: &Visit) -> bool {
        let (have, need) = self.progress(visit);
        have == need
    }

    /// Whether its progress is worth a gauge: a count of something, and no step or single deed.
    pub(crate) fn is_counted(&self) -> bool {
        use Need::*;
        matches!(self, Runs(_) | Victories(_) | Floor(_) | Depth(_) | Total(..) | InOneRun(..))
    }

    /// What to do, such as "Reach level 5".
    pub fn words(&self, world: &World) -> Text {
        let creature = |id: &Id<Creature>| world.table()[*id].look.name.clone();
        let tally = |id: &Id<Tally>| world.table()[*id].look.name.clone();
        match self {
            Self::Level(level) => text!("need-level", level = level.get()),
            Self::Runs(count) => text!("need-runs", count = count.get()),
            Self::Victories(count) => text!("need-victories", count = count.get()),
            Self::Floor(floor) => text!("need-floor", floor = floor.get()),
            Self::Depth(depth) => text!("need-depth", depth = depth.get()),
            Self::Win(step) => text!("need-win", step = step.get()),
            Self::WinAs(clan, step) => {
                text!("need-win-as", clan = creature(clan), step = step.get())
            }
            Self::Slay(kind, step) => {
                let land = world.table::<Land>().iter().find(|it| it.1.boss == Some(*kind));
                let name = land.map_or(creature(kind), |(_, land)| {
                    text!("boss-of-land", boss = creature(kind), land = &land.look.name)
                });
                text!("need-slay", name = name, step = step.get())
            }
            Self::Total(id, count) => text!("need-total", what = tally(id), count = count.get()),
            Self::InOneRun(id, count) => {
                text!("need-in-one-run", what = tally(id), count = count.get())
            }
            Self::Played(clan) => text!("need-played", clan = creature(clan)),
            Self::Visited(land) => text!("need-visited", land = &world.table()[*land].look.name),
            Self::Carried(relic) => text!("need-carried", relic = &world.table()[*relic].look.name),
            Self::KilledBy(id) => text!("need-killed-by", killer = id),
        }
    }

    /// Some needs, as sentences.
    pub fn all_in_words(needs: &[Self], world: &World) -> Text {
        Text::phrases(needs.iter().map(|it| it.words(world)))
    }
}
