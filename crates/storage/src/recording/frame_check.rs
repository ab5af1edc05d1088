//! Verifying a recording of an earlier version, whose state held a gate's name and the cause of the
//! run's end in English. From the first of those on, its checksums cannot be had again, so what
//! its frames show is compared instead.

use rules::{Game, GateView, Observation, Outcome, Party, Report};

use super::reading::Cursor;
use super::{Frame, Recording};

/// Follows a recording frame by frame.
#[derive(Default)]
pub(super) struct FrameCheck {
    cursor: Cursor,
    /// Whether the recorded state has held wording. A gate stays in it when its floor is left.
    pub held_wording: bool,
}

impl FrameCheck {
    /// Whether a frame shows the game as it now is, and the events of the report that led there.
    pub fn agrees(
        &mut self,
        recording: &Recording,
        index: usize,
        game: &Game,
        played: &Report,
    ) -> bool {
        let Ok(Frame { seen, report }) = recording.frame_from(&mut self.cursor, index) else {
            return false;
        };
        self.held_wording |= seen.get::<GateView>().is_some() || seen.outcome != Outcome::Playing;
        let now = game.observe();
        state(&seen) == state(&now) && events(&report) == events(played)
    }
}

/// What an observation shows, without any wording.
fn state(seen: &Observation) -> impl PartialEq + '_ {
    let units = seen.units.iter().chain([&seen.player.unit]).map(|it| {
        let statuses = Vec::from_iter(it.statuses.iter().map(|it| (&it.id, it.amount)));
        (it.id, &it.kind, it.pos, [it.hp, it.max_hp, it.ce, it.max_ce], statuses)
    });
    let items = seen.player.items.iter().map(|it| (&it.id, it.count, it.equipped));
    let things = seen.things.iter().map(|it| it.pos);
    let lists = (Vec::from_iter(units), Vec::from_iter(items), Vec::from_iter(things));
    let keys = seen.get::<GateView>().map(|gate| gate.keys_missing);
    (seen.turn, seen.floor, seen.outcome, seen.score(), keys, lists, seen.map.rows())
}

/// What a report tells, without any wording.
fn events(report: &Report) -> impl PartialEq + '_ {
    let who = |party: &Option<Party>| party.as_ref().map(|it| (it.id, it.pos));
    Vec::from_iter(report.events.iter().map(|it| {
        let subject = it.subject.as_ref().map(|subject| subject.id);
        (it.kind, who(&it.actor), who(&it.target), subject, it.at, it.value("damage"))
    }))
}
