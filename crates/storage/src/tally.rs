//! What one run has met, and what came of it.

use std::collections::BTreeMap;

use rules::{
    ArchiveCategory, Event, Game, Look, Observation, Party, Report, Rules, Side, SubjectCount,
    Text, UnitId,
};
use serde::{Deserialize, Serialize};

use crate::{ArchiveEntry, Count, archive};

/// One run's entries.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Tally {
    pub entries: BTreeMap<String, ArchiveEntry>,
    /// The entry of each unit that has been seen and may be alive.
    units: BTreeMap<UnitId, String>,
}

impl Tally {
    /// Gives the entries of a saved run the words of the rules that take it up, and today's keys.
    pub fn resume(&mut self, rules: &Rules) {
        let mut keys = BTreeMap::new();
        for (old, mut entry) in std::mem::take(&mut self.entries) {
            let key = match entry.reword(rules) {
                true => archive::key(entry.category, &entry.id, &entry.look),
                false => old.clone(),
            };
            if let Some(same) = self.entries.get(&key) {
                entry.add(same);
                entry.counts.insert(Count::Runs, 1);
            }
            self.entries.insert(key.clone(), entry);
            keys.insert(old, key);
        }
        for key in self.units.values_mut() {
            if let Some(new) = keys.get(key) {
                key.clone_from(new);
            }
        }
    }

    pub fn note(&mut self, game: &Game, report: &Report, seen: &Observation) {
        let rules = game.rules();
        self.look_around(rules, seen);
        for it in game.sightings(seen, report) {
            let key = self.meet(rules, it.category, &it.look, &it.summary);
            self.set_apart(&key, it.group);
        }
        for event in &report.events {
            self.note_event(rules, event, seen);
        }
    }

    fn look_around(&mut self, rules: &Rules, seen: &Observation) {
        for unit in seen.units.iter().filter(|unit| !unit.illusory) {
            let key = self.meet(rules, ArchiveCategory::Creature, &unit.look, &unit.classification);
            if self.units.get(&unit.id) != Some(&key) {
                self.count(Some(&key), Count::Met, 1);
                self.units.insert(unit.id, key);
            }
        }
        for ability in seen.player.abilities.iter() {
            self.meet(rules, ArchiveCategory::Ability, &ability.look, &ability.summary);
        }
        let lying = seen.things.iter().filter_map(|thing| thing.item.as_ref());
        // A disguise means another thing in each run, so it has no entry.
        for item in seen.player.items.iter().chain(lying).filter(|item| !item.unknown) {
            let key = self.meet(rules, ArchiveCategory::Item, &item.look, &item.summary);
            self.set_apart(&key, item.keepsake.then_some("keepsake"));
        }
    }

    fn note_event(&mut self, rules: &Rules, event: &Event, seen: &Observation) {
        let counted = match event.kind {
            "died" => return self.note_death(event),
            "hit" => return self.note_hit(rules, event, seen),
            "picked_up" => Some(SubjectCount::Gained),
            "cast" => Some(SubjectCount::Used),
            _ => rules.records().find_map(|it| it.archive_count(event)),
        };
        let (count, amount) = match counted {
            Some(SubjectCount::Gained) => (Count::Gained, 1),
            Some(SubjectCount::Used) => (Count::Used, is_on(&event.actor, Side::Player).into()),
            None => return,
        };
        let subject = self.subject(rules, event, seen);
        self.count(subject.as_ref(), count, amount);
    }

    fn note_death(&mut self, event: &Event) {
        let Some(dead) = &event.target else { return };
        self.count(self.creature(dead).as_ref(), Count::Slain, (dead.side == Side::Enemy).into());
        self.units.remove(&dead.id);
    }

    fn note_hit(&mut self, rules: &Rules, event: &Event, seen: &Observation) {
        let [actor, target] = [&event.actor, &event.target].map(|it| self.creature(it.as_ref()?));
        let (means, damage) =
            (self.subject(rules, event, seen), event.value("damage").unsigned_abs());
        if is_on(&event.target, Side::Player) {
            for source in [&actor, &means] {
                self.count(source.as_ref(), Count::DamageTaken, damage);
                self.count(source.as_ref(), Count::KilledYou, (event.value("hp") == 0).into());
            }
        } else if is_on(&event.actor, Side::Player) || is_on(&event.actor, Side::Ally) {
            for concerned in [&actor, &target, &means] {
                self.count(concerned.as_ref(), Count::DamageDealt, damage);
            }
        }
    }

    /// One that came into sight and died within a turn is known only by its name.
    fn creature(&self, party: &Party) -> Option<String> {
        let by_name = || self.named(&party.name, |it| it == ArchiveCategory::Creature);
        self.units.get(&party.id).cloned().or_else(by_name)
    }

    /// The ability or item that an event is about. An enemy's ability is met here.
    fn subject(&mut self, rules: &Rules, event: &Event, seen: &Observation) -> Option<String> {
        let subject = event.subject.as_ref()?;
        if let Some(known) = self.named(&subject.name, |it| it != ArchiveCategory::Creature) {
            return Some(known);
        }
        let look = rules.ability_look(subject.id)?;
        let user =
            event.actor.as_ref().and_then(|actor| seen.units.iter().find(|it| it.id == actor.id));
        let fact = user.and_then(|user| user.techniques.iter().find(|it| it.title == look.name));
        let summary = fact.map(|fact| fact.text.clone()).unwrap_or_default();
        Some(self.meet(rules, ArchiveCategory::Ability, look, &summary))
    }

    /// Names from the content are compared as they were written, so the language plays no part.
    fn named(&self, name: &Text, among: impl Fn(ArchiveCategory) -> bool) -> Option<String> {
        let found = self.entries.iter().find(|(_, it)| among(it.category) && it.look.name == *name);
        found.map(|(key, _)| key.clone())
    }

    fn meet(
        &mut self,
        rules: &Rules,
        category: ArchiveCategory,
        look: &Look,
        summary: &Text,
    ) -> String {
        let id = archive::look_id(rules, category, look);
        let key = archive::key(category, id, look);
        let first = || ArchiveEntry {
            category,
            id: id.into(),
            look: look.clone(),
            summary: Text::default(),
            counts: [(Count::Runs, 1)].into(),
            group: None,
        };
        let entry = self.entries.entry(key.clone()).or_insert_with(first);
        entry.look.clone_from(look);
        if !summary.is_empty() {
            entry.summary.clone_from(summary);
        }
        key
    }

    fn set_apart(&mut self, key: &str, group: Option<&str>) {
        if let Some((entry, group)) = self.entries.get_mut(key).zip(group) {
            entry.group = Some(group.into());
        }
    }

    fn count(&mut self, key: Option<&String>, count: Count, amount: u64) {
        if let Some(entry) = key.and_then(|key| self.entries.get_mut(key)).filter(|_| amount > 0) {
            *entry.counts.entry(count).or_default() += amount;
        }
    }
}

fn is_on(party: &Option<Party>, side: Side) -> bool {
    party.as_ref().is_some_and(|party| party.side == side)
}
