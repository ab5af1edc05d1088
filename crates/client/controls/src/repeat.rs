//! A held move or wait repeats, until something happens that deserves a fresh decision.

use std::time::Duration;

use bevy::prelude::*;
use bevy::window::RequestRedraw;
use leafwing_input_manager::prelude::*;
use rules::{Observation, Side, UnitId};
use session::{Aiming, Modals, Phase, Played, Run, Screen};

use crate::action::{Action, Performer};
use crate::presses::{KeyPressed, read_presses};

/// How long a key must be down before it counts as held.
const DELAY: Duration = Duration::from_millis(280);

/// The time between repeats.
const INTERVAL: Duration = Duration::from_millis(100);

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(Update, repeat_held_key.after(read_presses).in_set(Phase::Input));
}

/// The last key pressed, and what the player knew at its last step.
struct Hold {
    action: Action,
    due: Duration,
    health: i32,
    enemies: Vec<UnitId>,
    domains: usize,
}

impl Hold {
    fn new(action: Action, due: Duration, seen: &Observation) -> Self {
        let enemies = seen.enemies().map(|enemy| enemy.id).collect();
        Self { action, due, health: seen.player.unit.hp, enemies, domains: seen.domains.len() }
    }

    fn meets_danger(&self, seen: &Observation) -> bool {
        seen.player.unit.hp < self.health
            || seen.domains.len() != self.domains
            || seen.enemies().any(|enemy| !self.enemies.contains(&enemy.id))
    }
}

fn repeat_held_key(
    mut presses: MessageReader<KeyPressed>,
    mut played: MessageReader<Played>,
    actions: Single<&ActionState<Action>>,
    // Not real time, which jumps just after a key wakes the window and would double a tap.
    time: Res<Time>,
    screen: Res<State<Screen>>,
    modals: Res<Modals>,
    aiming: Option<Res<Aiming>>,
    run: Option<Res<Run>>,
    mut hold: Local<Option<Hold>>,
    mut performer: Performer,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    if played.read().filter(|played| ends_a_walk(played)).count() > 0 {
        *hold = None;
    }
    let pressed = presses.read().last();
    let walking = *screen.get() == Screen::Playing && modals.0.is_empty() && aiming.is_none();
    let Some(run) = run.filter(|run| walking && !run.is_over()) else {
        *hold = None;
        return;
    };
    let now = time.elapsed();
    if let Some(&KeyPressed(action)) = pressed {
        *hold = matches!(action, Action::Step(_) | Action::Wait)
            .then(|| Hold::new(action, now + DELAY, &run.seen));
    }
    hold.take_if(|hold| !actions.pressed(&hold.action) || hold.meets_danger(&run.seen));
    let Some(hold) = hold.as_mut() else { return };
    if now >= hold.due {
        performer.perform(hold.action, None);
        // Keeps the beat at any frame rate, but never catches up after a stall.
        *hold = Hold::new(hold.action, (hold.due + INTERVAL).max(now), &run.seen);
    }
    redraw.write(RequestRedraw);
}

/// Walls cost a turn, stairs lead somewhere new or refuse to, a find deserves a look, a barrier that is
/// struck or falls changes the odds, and the key that confirmed a cast is no wait.
fn ends_a_walk(Played(report): &Played) -> bool {
    report.events.iter().any(|event| {
        let by_player = event.actor.as_ref().is_some_and(|actor| actor.side == Side::Player);
        matches!(event.kind, "arrived" | "barred" | "picked_up" | "stopped")
            || by_player && matches!(event.kind, "bumped" | "cast" | "ended_ability")
    })
}
