//! What a run has met, and what came of it.

use std::collections::BTreeMap;

use domains::Domains;
use identification::Discoveries;
use rules::{Event, Game, Look, Observation, Party, Report, Rules, Side, UnitId, UnitView};
use serde::{Deserialize, Serialize};
use shop::ShopView;
use territories::TerritoryView;

/// A part of the archive.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Shelf {
    /// Enemies and summons.
    Creature,
    /// The player's and the enemies'.
    Ability,
    /// Whatever was carried, or seen lying or on sale.
    Item,
}

/// What sets an entry apart in the haunted tower. It is no [`Shelf`], so that a version which does
/// not know it can still read the entry.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Haunting {
    /// A named curse.
    Curse,
    /// The place of one. It stands on the shelf of creatures.
    Territory,
    /// What one leaves.
    Keepsake,
}

/// Something that is counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Count {
    /// The runs in which it appeared.
    Runs,
    /// Creatures seen.
    Met,
    /// Enemies seen to die.
    Slain,
    /// Runs that it ended.
    KilledYou,
    /// Items picked up or bought.
    Gained,
    /// Times that the player used it.
    Used,
    /// The damage that the player's side dealt to it, or with it.
    DamageDealt,
    /// The damage that the player took from it.
    DamageTaken,
}

/// A creature, ability or item that the player has met.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ArchiveEntry {
    /// Where it belongs.
    pub shelf: Shelf,
    /// Its name, lore and pictures, as last seen. The name of its art is its id in the archive.
    pub look: Look,
    /// What it is or does, as last seen.
    pub summary: String,
    /// The player's tally, without the counts that are 0.
    pub counts: BTreeMap<Count, u64>,
    /// What it is in the haunted tower, if anything special.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub haunting: Option<Haunting>,
}

impl ArchiveEntry {
    /// Entries with the same are one thing, met under different rulesets.
    pub(crate) fn identity(&self) -> (Shelf, &str, &str) {
        (self.shelf, &self.look.name, &self.look.art)
    }

    /// Adds the counts of earlier runs.
    pub(crate) fn add(&mut self, earlier: &Self) {
        for (&count, &amount) in &earlier.counts {
            let total = self.counts.entry(count).or_default();
            *total = total.saturating_add(amount);
        }
    }
}

fn key(shelf: Shelf, look: &Look, by_name: bool) -> String {
    let shelf = match shelf {
        Shelf::Creature => "creature",
        Shelf::Ability => "ability",
        Shelf::Item => "item",
    };
    match by_name {
        true => format!("{shelf}/{}/{}", look.art, look.name),
        false => format!("{shelf}/{}", look.art),
    }
}

/// What a named curse is, and its rule.
fn nature(unit: &UnitView) -> String {
    let rule = unit.facts.iter().find(|fact| fact.title == "Nature").map_or("", |it| &it.text);
    format!("{}. {rule}", unit.classification).trim_end().into()
}

/// One run's entries.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Tally {
    pub entries: BTreeMap<String, ArchiveEntry>,
    /// The entry of each unit that has been seen and may be alive.
    units: BTreeMap<UnitId, String>,
    /// Whether a key holds the name too, since things outside `classic` borrow its pictures.
    #[serde(skip)]
    by_name: bool,
}

impl Tally {
    pub fn note(&mut self, game: &Game, report: &Report, seen: &Observation) {
        let rules = game.rules();
        self.by_name = rules.name() != "classic";
        self.look_around(seen);
        // The one that was used to learn its kind may have been the last.
        if report.events.iter().any(|event| event.kind == "identified") {
            for known in game
                .view::<Discoveries>()
                .unwrap_or_default()
                .0
                .into_iter()
                .filter(|it| it.disguise.is_some())
            {
                self.meet(Shelf::Item, &known.item.look, &known.item.summary);
            }
        }
        for event in &report.events {
            self.hear(rules, event, seen);
        }
    }

    fn look_around(&mut self, seen: &Observation) {
        for unit in &seen.units {
            let key = match unit.unique {
                true => self.meet_haunting(Haunting::Curse, &unit.look, &nature(unit)),
                false => self.meet(Shelf::Creature, &unit.look, &unit.classification),
            };
            if self.units.get(&unit.id) != Some(&key) {
                self.count(Some(&key), Count::Met, 1);
                self.units.insert(unit.id, key);
            }
        }
        if let Some(territory) = seen.get::<TerritoryView>() {
            self.meet_haunting(Haunting::Territory, &territory.look, "");
        }
        for domain in seen.list::<Domains>() {
            self.meet(Shelf::Ability, &domain.look, "");
        }
        for ability in &seen.player.abilities {
            self.meet(Shelf::Ability, &ability.look, &ability.summary);
        }
        let lying = seen.things.iter().filter_map(|thing| thing.item.as_ref());
        // A disguise means another thing in each run, so it has no entry.
        for item in seen.player.items.iter().chain(lying).filter(|item| !item.unknown) {
            match item.keepsake {
                true => self.meet_haunting(Haunting::Keepsake, &item.look, &item.summary),
                false => self.meet(Shelf::Item, &item.look, &item.summary),
            };
        }
        let wares = seen.list::<ShopView>().iter();
        for ware in wares.filter(|ware| ware.item.as_ref().is_none_or(|item| !item.unknown)) {
            self.meet(Shelf::Item, &ware.look, &ware.summary);
        }
    }

    fn hear(&mut self, rules: &Rules, event: &Event, seen: &Observation) {
        let side = |party: &Option<Party>| party.as_ref().map(|it| it.side);
        let [actor, target] = [&event.actor, &event.target].map(|it| self.creature(it.as_ref()?));
        match event.kind {
            "died" => {
                self.count(
                    target.as_ref(),
                    Count::Slain,
                    (side(&event.target) == Some(Side::Enemy)).into(),
                );
                event.target.as_ref().and_then(|dead| self.units.remove(&dead.id));
            }
            "picked_up" | "bought" => {
                let item = self.subject(rules, event, seen);
                self.count(item.as_ref(), Count::Gained, 1);
            }
            "cast" | "ate" => {
                let used = self.subject(rules, event, seen);
                self.count(
                    used.as_ref(),
                    Count::Used,
                    (side(&event.actor) == Some(Side::Player)).into(),
                );
            }
            "hit" => {
                let (means, damage) =
                    (self.subject(rules, event, seen), event.value("damage").unsigned_abs());
                if side(&event.target) == Some(Side::Player) {
                    for source in [&actor, &means] {
                        self.count(source.as_ref(), Count::DamageTaken, damage);
                        self.count(
                            source.as_ref(),
                            Count::KilledYou,
                            (event.value("hp") == 0).into(),
                        );
                    }
                } else if matches!(side(&event.actor), Some(Side::Player | Side::Ally)) {
                    for concerned in [&actor, &target, &means] {
                        self.count(concerned.as_ref(), Count::DamageDealt, damage);
                    }
                }
            }
            _ => {}
        }
    }

    /// One that came into sight and died within a turn is known only by its name.
    fn creature(&self, party: &Party) -> Option<String> {
        let by_name = || self.named(&party.name, |shelf| shelf == Shelf::Creature);
        self.units.get(&party.id).cloned().or_else(by_name)
    }

    /// The ability or item that an event is about. An enemy's ability is met here.
    fn subject(&mut self, rules: &Rules, event: &Event, seen: &Observation) -> Option<String> {
        let subject = event.subject.as_ref()?;
        if let Some(known) = self.named(&subject.name, |shelf| shelf != Shelf::Creature) {
            return Some(known);
        }
        let look = rules.ability_look(subject.id)?;
        let user =
            event.actor.as_ref().and_then(|actor| seen.units.iter().find(|it| it.id == actor.id));
        let fact = user.and_then(|user| user.techniques.iter().find(|it| it.title == look.name));
        Some(self.meet(Shelf::Ability, look, fact.map_or("", |fact| &fact.text)))
    }

    fn named(&self, name: &str, on: impl Fn(Shelf) -> bool) -> Option<String> {
        let found = self.entries.iter().find(|(_, it)| on(it.shelf) && it.look.name == name);
        found.map(|(key, _)| key.clone())
    }

    fn meet_haunting(&mut self, haunting: Haunting, look: &Look, summary: &str) -> String {
        let shelf = if haunting == Haunting::Keepsake { Shelf::Item } else { Shelf::Creature };
        let key = self.meet(shelf, look, summary);
        self.entries.entry(key.clone()).and_modify(|entry| entry.haunting = Some(haunting));
        key
    }

    fn meet(&mut self, shelf: Shelf, look: &Look, summary: &str) -> String {
        let key = key(shelf, look, self.by_name);
        let first = || ArchiveEntry {
            shelf,
            look: look.clone(),
            summary: String::new(),
            counts: [(Count::Runs, 1)].into(),
            haunting: None,
        };
        let entry = self.entries.entry(key.clone()).or_insert_with(first);
        entry.look.clone_from(look);
        if !summary.is_empty() {
            summary.clone_into(&mut entry.summary);
        }
        key
    }

    fn count(&mut self, key: Option<&String>, count: Count, amount: u64) {
        if let Some(entry) = key.and_then(|key| self.entries.get_mut(key)).filter(|_| amount > 0) {
            *entry.counts.entry(count).or_default() += amount;
        }
    }
}
