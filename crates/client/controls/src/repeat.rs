//! A held move or wait repeats, until something happens that deserves a fresh decision.

use std::time::Duration;

use bevy::prelude::*;
use bevy::window::RequestRedraw;
use rules::{Direction, Observation, Side, UnitId};
use session::{Additions, Phase, Played, Reach, Run};

use crate::MenuInput;
use crate::action::Effect;
use crate::dispatcher::{ActionDispatcher, Mode};
use crate::reading::Reading;

/// How long a key must be down before it counts as held.
const DELAY: Duration = Duration::from_millis(280);

/// The time between repeats.
const INTERVAL: Duration = Duration::from_millis(100);

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Held>().add_systems(
        Update,
        (repeat.in_set(Reading::Repeat), end_at_landmarks.in_set(Phase::Draw)),
    );
}

/// What is being held down.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Source {
    Key(KeyCode),
    Button(GamepadButton),
    /// The stick or the d-pad.
    Thumb,
}

/// The last press, while it goes on and may repeat.
#[derive(Resource, Default)]
pub(crate) struct Held(Option<Hold>);

struct Hold {
    source: Source,
    action: Effect,
    mode: Mode,
    /// When it next repeats. The frame of the press sets it.
    due: Option<Duration>,
    wavering: bool,
    known: Known,
}

/// What the player knew at the last step.
#[derive(Default)]
struct Known {
    health: i32,
    enemies: Vec<UnitId>,
    reaches: usize,
}

impl Known {
    fn to(dispatcher: &ActionDispatcher) -> Self {
        dispatcher.run.as_ref().map_or_else(Self::default, |run| Self {
            health: run.seen.player.unit.hp,
            enemies: run.seen.enemies().map(|enemy| enemy.id).collect(),
            reaches: dispatcher.added.all::<Reach>().len(),
        })
    }

    fn meets_danger(&self, seen: &Observation, added: &Additions) -> bool {
        seen.player.unit.hp < self.health
            || added.all::<Reach>().len() != self.reaches
            || seen.enemies().any(|enemy| !self.enemies.contains(&enemy.id))
    }
}

impl Held {
    pub(crate) fn press(&mut self, source: Source, action: Effect, dispatcher: &ActionDispatcher) {
        let mode = dispatcher.mode();
        let repeats = match mode {
            Mode::Walking if dispatcher.is_watching() => {
                matches!(action, Effect::Step(Direction::East | Direction::West))
            }
            Mode::Walking => {
                matches!(action, Effect::Step(_) | Effect::Repeat(_))
            }
            Mode::Looking => matches!(action, Effect::Step(_)),
            Mode::Menu => source == Source::Thumb,
            Mode::Aiming => false,
        };
        let known = Known::to(dispatcher);
        self.0 =
            repeats.then_some(Hold { source, action, mode, due: None, wavering: false, known });
    }

    pub(crate) fn release(&mut self, source: Source) {
        self.0.take_if(|hold| hold.source == source);
    }

    pub(crate) fn let_go(&mut self) {
        self.0 = None;
    }

    /// Carries the thumb's repeat on in another direction.
    pub(crate) fn turn(&mut self, direction: Direction) {
        if let Some(hold) = self.by_thumb() {
            hold.action = Effect::Step(direction);
        }
    }

    /// Suspends the thumb's repeat while it is between two directions.
    pub(crate) fn waver(&mut self, wavering: bool) {
        if let Some(hold) = self.by_thumb() {
            hold.wavering = wavering;
        }
    }

    fn by_thumb(&mut self) -> Option<&mut Hold> {
        self.0.as_mut().filter(|hold| hold.source == Source::Thumb)
    }
}

fn repeat(
    // Not real time, which jumps just after a key wakes the window and would double a tap.
    time: Res<Time>,
    mut held: ResMut<Held>,
    mut dispatcher: ActionDispatcher,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    held.0.take_if(|hold| {
        let run =
            dispatcher.run.as_ref().filter(|run| hold.mode == Mode::Walking && !run.is_recorded());
        hold.mode != dispatcher.mode()
            || run.is_some_and(|run| {
                run.is_over() || hold.known.meets_danger(&run.seen, &dispatcher.added)
            })
    });
    let Some(hold) = held.0.as_mut() else { return };
    let now = time.elapsed();
    let due = *hold.due.get_or_insert(now + DELAY);
    if now >= due && !hold.wavering {
        match (hold.mode, hold.action.clone()) {
            (Mode::Menu, Effect::Step(way)) => dispatcher.navigate(MenuInput::Toward(way)),
            (_, action) => dispatcher.perform(action),
        }
        // Keeps the beat at any frame rate, but never catches up after a stall.
        hold.due = Some((due + INTERVAL).max(now + INTERVAL / 4));
        hold.known = Known::to(&dispatcher);
    }
    redraw.write(RequestRedraw);
}

fn end_at_landmarks(
    mut played: MessageReader<Played>,
    run: Option<Res<Run>>,
    mut held: ResMut<Held>,
) {
    if played.read().filter(|played| ends_a_walk(played)).count() > 0
        && run.is_some_and(|run| !run.is_recorded())
    {
        held.let_go();
    }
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
