//! Chooses the one hint to show, and when it leaves.

use std::collections::BTreeSet;

use bevy_ecs::prelude::Resource;
use rules::{Observation, Report};
use serde::{Deserialize, Serialize};

use crate::{Hint, Hints, triggers};

/// The hints that have had their showing.
#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct HintsSeen {
    /// Their ids.
    pub ids: BTreeSet<String>,
}

/// Follows a run, and offers one hint at a time.
#[derive(Resource)]
pub struct Coach {
    book: Hints,
    showing: Option<Showing>,
    /// The kinds of event that this run has reported.
    happened: BTreeSet<&'static str>,
    /// The turn before which only urgent hints appear.
    quiet_until: u64,
}

#[derive(Clone, Copy)]
struct Showing {
    index: usize,
    turn: u64,
    floor: u32,
    seconds_in_view: f32,
}

impl Coach {
    /// A coach that teaches from these hints.
    pub fn new(book: Hints) -> Self {
        Self { book, showing: None, happened: BTreeSet::new(), quiet_until: 0 }
    }

    /// The hint to show now.
    pub fn hint(&self) -> Option<&Hint> {
        self.book.hints.get(self.showing?.index)
    }

    /// Forgets the run so far. A hint that was showing can come again.
    pub fn start_over(&mut self) {
        *self = Self::new(std::mem::take(&mut self.book));
    }

    /// Teaches from other hints. The one that is showing stays, if they still have it.
    pub fn adopt(&mut self, book: Hints) {
        let index = self.hint().and_then(|old| book.hints.iter().position(|new| new.id == old.id));
        self.showing = self.showing.zip(index).map(|(showing, index)| Showing { index, ..showing });
        self.book = book;
    }

    /// Takes note of what a command led to.
    pub fn hear(&mut self, report: &Report) {
        self.happened.extend(report.events.iter().map(|event| event.kind));
    }

    /// Takes note of something that the player did, of which no report tells.
    pub fn note(&mut self, kind: &'static str) {
        self.happened.insert(kind);
    }

    /// Counts time for which the hint could be read.
    pub fn in_view_for(&mut self, seconds: f32) {
        if let Some(showing) = &mut self.showing {
            showing.seconds_in_view += seconds;
        }
    }

    /// Puts the hint away for good.
    pub fn dismiss(&mut self, turn: u64, shown: &mut HintsSeen) {
        shown.ids.extend(self.hint().map(|hint| hint.id.clone()));
        self.showing = None;
        self.quiet_until = turn + u64::from(self.book.pace.turns_between);
    }

    /// Retires a hint that has had its time, and brings on the most pressing one that applies.
    pub fn review(&mut self, seen: &Observation, shown: &mut HintsSeen) {
        if let Some((showing, hint)) = self.showing.zip(self.hint())
            && showing.seconds_in_view >= self.book.pace.seconds_to_read
            && seen.turn > showing.turn
            && (seen.turn >= showing.turn + u64::from(self.book.pace.turns_shown)
                || !self.applies(hint, seen, shown))
        {
            self.dismiss(seen.turn, shown);
        }

        // One about the floor that has been left, and not yet read, waits for another moment.
        let is_stale = |it: &Showing| {
            it.floor != seen.floor
                && self.hint().is_some_and(|hint| !self.applies(hint, seen, shown))
        };
        self.showing = self.showing.filter(|it| !is_stale(it));
        let at_leisure = self.showing.is_none() && seen.turn >= self.quiet_until;
        let rivals = self.showing.map_or(usize::MAX, |showing| showing.index);
        let next = self.book.hints.iter().take(rivals).position(|hint| {
            (hint.urgent || at_leisure)
                && !shown.ids.contains(&hint.id)
                && self.applies(hint, seen, shown)
        });
        let Some(index) = next else { return };
        // One that is pushed aside before it could be read comes back later.
        if self.showing.is_some_and(|it| it.seconds_in_view >= self.book.pace.seconds_to_read) {
            self.dismiss(seen.turn, shown);
        }
        self.showing =
            Some(Showing { index, turn: seen.turn, floor: seen.floor, seconds_in_view: 0.0 });
    }

    fn applies(&self, hint: &Hint, seen: &Observation, shown: &HintsSeen) -> bool {
        let holds = |trigger| triggers::holds(trigger, seen, &self.happened, shown);
        let dungeon = &presentation::Trigger::Dungeon;
        hint.when.contains(dungeon) == holds(dungeon) && hint.when.iter().all(holds)
    }
}
