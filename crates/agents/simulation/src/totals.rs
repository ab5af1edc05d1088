//! The runs of one plan, added up.

use std::collections::BTreeMap;

use rules::{Text, UseGroup};

use crate::bosses::{BossFight, BossResult};
use crate::statistics::Spread;
use crate::{Entry, Fate, Summary};

/// A figure for each clan, in the order in which they first ran, and one for them all.
#[derive(Default)]
pub(crate) struct ByClan<T> {
    pub clans: Vec<(String, T)>,
    pub all: T,
}

impl<T: Default> ByClan<T> {
    pub fn update(&mut self, clan: &str, change: impl Fn(&mut T)) {
        change(&mut self.all);
        let index = self.clans.iter().position(|(id, _)| id == clan).unwrap_or_else(|| {
            self.clans.push((clan.into(), T::default()));
            self.clans.len() - 1
        });
        change(&mut self.clans[index].1);
    }

    /// Each clan under its id, and then the whole under none, unless that would repeat a clan.
    pub fn rows(&self) -> impl Iterator<Item = (Option<&str>, &T)> {
        let whole = (self.clans.len() > 1).then_some((None, &self.all));
        self.clans.iter().map(|(id, figure)| (Some(id.as_str()), figure)).chain(whole)
    }
}

/// A figure for each name. Names are compared as they are made and not as they are worded, so every
/// language gives the same figures.
pub(crate) struct ByName<T>(Vec<(Text, T)>);

impl<T> Default for ByName<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T> ByName<T> {
    fn entry(&mut self, name: &Text, new: impl FnOnce() -> T) -> &mut T {
        let index = self.0.iter().position(|(other, _)| other == name).unwrap_or_else(|| {
            self.0.push((name.clone(), new()));
            self.0.len() - 1
        });
        &mut self.0[index].1
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The names with their figures, in the order of the alphabet.
    pub fn rows(&self) -> Vec<(&Text, &T)> {
        let mut rows = Vec::from_iter(self.0.iter().map(|(name, figure)| (name, figure)));
        rows.sort_by_key(|&(name, _)| name.as_str());
        rows
    }
}

#[derive(Default)]
pub(crate) struct Runs {
    pub wins: u64,
    pub left: u64,
    pub turns: Spread,
    pub turns_of_wins: Spread,
    pub health_of_wins: Spread,
    pub deepest: Spread,
    pub death_floors: Spread,
}

impl Runs {
    pub fn count(&self) -> u64 {
        self.turns.count()
    }

    fn add(&mut self, run: &Summary) {
        self.turns.add(run.turns);
        self.deepest.add(run.deepest.into());
        match run.outcome {
            Fate::Won => {
                self.wins += 1;
                self.turns_of_wins.add(run.turns);
                self.health_of_wins.add(run.hp.into());
            }
            Fate::Dead => self.death_floors.add(run.floor.into()),
            Fate::Left => self.left += 1,
            _ => {}
        }
    }
}

pub(crate) struct Cause {
    pub floors: Spread,
    pub first: Entry,
}

#[derive(Default)]
pub(crate) struct Enemy {
    pub kills: u64,
    pub damage: u64,
}

#[derive(Default)]
pub(crate) struct Usage {
    pub runs_at_hand: u64,
    pub runs_used: u64,
    pub times: u64,
}

#[derive(Default)]
pub(crate) struct Fights {
    pub turns: Spread,
    pub slain: u64,
    pub slain_in_one_turn: u64,
    pub kills: u64,
    pub kills_in_one_turn: u64,
}

impl Fights {
    fn add(&mut self, fight: &BossFight) {
        self.turns.add(fight.turns);
        let (all, sudden) = match fight.result {
            BossResult::Slain => (&mut self.slain, &mut self.slain_in_one_turn),
            BossResult::KilledPlayer => (&mut self.kills, &mut self.kills_in_one_turn),
            BossResult::Undecided => return,
        };
        *all += 1;
        *sudden += u64::from(fight.in_one_turn);
    }
}

#[derive(Default)]
pub(crate) struct Totals {
    pub runs: ByClan<Runs>,
    pub first: Option<Entry>,
    pub last: Option<Entry>,
    pub first_win: Option<Entry>,
    pub floors: u32,
    pub commands: u64,
    pub max_hp: u32,
    pub causes: ByName<Cause>,
    /// By kind. None is for poison and whatever else has no attacker in sight.
    pub enemies: BTreeMap<Option<String>, Enemy>,
    /// The floors on which each grade was reached, under its place in a run and its name.
    pub grades: BTreeMap<usize, ByName<Spread>>,
    /// By name, since one id can stand for another ability in each clan.
    pub uses: BTreeMap<UseGroup, ByName<Usage>>,
    /// By whether it is a relic, and by id.
    pub boons: BTreeMap<(bool, String), crate::builds::Record>,
    /// By id.
    pub lands: BTreeMap<String, crate::builds::Visits>,
    /// The damage that was dealt by each means.
    pub dealt: ByClan<[u64; 5]>,
    /// By kind and Power, with all of a kind's fights under no Power too.
    pub bosses: BTreeMap<(String, Option<u32>), Fights>,
}

impl Totals {
    pub fn add(&mut self, run: &Summary) {
        self.runs.update(&run.clan, |runs| runs.add(run));
        self.first.get_or_insert_with(|| run.entry());
        self.last = Some(run.entry());
        self.floors = self.floors.max(run.floors);
        self.max_hp = self.max_hp.max(run.max_hp);
        self.commands += run.commands;
        if run.outcome == Fate::Won {
            self.first_win.get_or_insert_with(|| run.entry());
        } else if run.outcome == Fate::Dead {
            let new = || Cause { floors: Spread::default(), first: run.entry() };
            self.causes.entry(&run.cause, new).floors.add(run.floor.into());
            self.enemies.entry(run.killer.clone()).or_default().kills += 1;
        }
        for (kind, damage) in &run.damage_taken {
            self.enemies.entry(Some(kind.clone())).or_default().damage += damage;
        }
        for (place, grade) in run.grades.iter().enumerate() {
            self.grades
                .entry(place)
                .or_default()
                .entry(&grade.name, Spread::default)
                .add(grade.floor.into());
        }
        for ((group, _), used) in &run.uses {
            let usage = self.uses.entry(*group).or_default().entry(&used.name, Usage::default);
            usage.runs_at_hand += u64::from(used.at_hand);
            usage.runs_used += u64::from(used.times > 0);
            usage.times += used.times;
        }
        for (key, met) in &run.build.met {
            self.boons.entry(key.clone()).or_default().add(met, run.outcome == Fate::Won);
        }
        for land in &run.build.lands {
            let is_last = run.build.lands.last() == Some(land);
            self.lands.entry(land.clone()).or_default().add(run, is_last);
        }
        self.dealt.update(&run.clan, |sums| {
            sums.iter_mut().zip(run.build.damage_dealt.all()).for_each(|(sum, more)| *sum += more)
        });
        for fight in &run.bosses {
            for power in [None].into_iter().chain((fight.power > 0).then_some(Some(fight.power))) {
                self.bosses.entry((fight.kind.clone(), power)).or_default().add(fight);
            }
        }
    }
}
