//! What a run was offered and took, and by what means it did its damage.

use std::collections::BTreeMap;

use rules::{BoonView, DraftView, Event, GateView, Observation, Perks, Relics, Report, Side, Text};
use serde::Serialize;

use crate::tracking::Step;
use crate::{Fate, Summary};

/// Its fields are those of a line of `simulate --json`.
#[derive(Clone, Debug, Default, Serialize)]
pub(crate) struct Build {
    perks: BTreeMap<String, u32>,
    relics: Vec<String>,
    pub lands: Vec<String>,
    boss_floor: bool,
    pub damage_dealt: Damage,
    /// Each perk and relic that it came across, by whether it is a relic and by its id.
    #[serde(skip)]
    pub met: BTreeMap<(bool, String), Met>,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Met {
    pub name: Text,
    pub offered: u64,
    pub picked: u64,
    pub held: bool,
}

/// What reached enemies in the player's sight.
#[derive(Clone, Copy, Debug, Default, Serialize)]
pub(crate) struct Damage {
    pub strike: u64,
    pub technique: u64,
    pub summon: u64,
    pub item: u64,
    pub other: u64,
}

impl Damage {
    pub fn all(self) -> [u64; 5] {
        [self.strike, self.technique, self.summon, self.item, self.other]
    }

    /// Notes a hit. A strike that a technique has made or marked is the technique's.
    fn note(&mut self, step: &Step, hit: &Event, is_marked: bool) {
        let (player, id) = (&step.before.player, hit.subject.as_ref().map_or("", |it| it.id));
        let sum = match hit.actor.as_ref().map(|it| it.side) {
            Some(Side::Ally) => &mut self.summon,
            Some(Side::Player) if is_marked || player.abilities.iter().any(|it| it.id == id) => {
                &mut self.technique
            }
            Some(Side::Player) if player.items.iter().any(|it| it.id == id) => &mut self.item,
            Some(Side::Player) if hit.value("melee") != 0 => &mut self.strike,
            Some(Side::Player) | None => &mut self.other,
            _ => return,
        };
        *sum += hit.value("damage").unsigned_abs();
    }
}

impl Build {
    fn meet(&mut self, boon: &BoonView) -> Option<&mut Met> {
        let key = (boon.rarity.is_some(), boon.id.clone());
        (key.0 || boon.rank > 0).then(|| {
            self.met
                .entry(key)
                .or_insert_with(|| Met { name: boon.look.name.clone(), ..Met::default() })
        })
    }

    pub fn note_command(&mut self, step: &Step, report: &Report) {
        let mut is_marked = false;
        for event in report.events.iter() {
            match event.kind {
                "land_entered" => self.lands.extend(event.subject.as_ref().map(|it| it.id.into())),
                "ratio_spent" => is_marked = true,
                "hit" | "stopped" => {
                    let is_marked = std::mem::take(&mut is_marked);
                    if event.target.as_ref().is_some_and(|it| it.side == Side::Enemy) {
                        self.damage_dealt.note(step, event, is_marked);
                    }
                }
                "perk_gained" | "relic_gained" | "vowed" | "draft_rerolled" | "draft_skipped" => {
                    let id = event.subject.as_ref().map(|it| it.id);
                    for offer in DraftView::asked(step.before).into_iter().flat_map(|it| &it.offers)
                    {
                        if let Some(met) = self.meet(offer) {
                            (met.offered, met.picked) =
                                (met.offered + 1, met.picked + u64::from(id == Some(&offer.id)));
                        }
                    }
                }
                _ => {}
            }
        }
    }

    pub fn note_end(&mut self, last: &Observation) {
        let (perks, relics) = (last.list::<Perks>(), last.list::<Relics>());
        self.perks = perks.iter().map(|it| (it.id.clone(), it.rank)).collect();
        self.relics = relics.iter().map(|it| it.id.clone()).collect();
        // One whose only floor so far is a territory has not been announced.
        let here = last.get::<rules::LandView>().map(|it| &it.land.id);
        self.lands.extend(here.filter(|it| !self.lands.contains(it)).cloned());
        self.boss_floor = last.get::<GateView>().is_some();
        perks
            .iter()
            .chain(relics)
            .for_each(|it| self.meet(it).into_iter().for_each(|it| it.held = true));
    }
}

/// One land in many runs.
#[derive(Default)]
pub(crate) struct Visits {
    pub runs: u64,
    pub deaths: u64,
    pub boss_deaths: u64,
    pub wins: u64,
}

impl Visits {
    /// `is_last` says that the run went no farther.
    pub fn add(&mut self, run: &Summary, is_last: bool) {
        let died = is_last && run.outcome == Fate::Dead;
        self.runs += 1;
        self.deaths += u64::from(died);
        self.boss_deaths += u64::from(died && run.build.boss_floor);
        self.wins += u64::from(run.outcome == Fate::Won);
    }
}

/// One perk or relic in many runs.
#[derive(Default)]
pub(crate) struct Record {
    pub name: Text,
    pub offered: u64,
    pub picked: u64,
    pub runs: u64,
    pub wins: u64,
}

impl Record {
    pub fn add(&mut self, met: &Met, won: bool) {
        self.name.clone_from(&met.name);
        self.offered += met.offered;
        self.picked += met.picked;
        self.runs += u64::from(met.held);
        self.wins += u64::from(met.held && won);
    }
}
