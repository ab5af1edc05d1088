//! What must not be lost in the log: a territory's title, a named curse's entrance, and what is
//! said and heard. It is shown over the map, and holds nothing up.

mod cards;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use presentation::Effects;
use rules::{Look, Message, Report};
use session::{Arrived, Current, Entered, Lobby, Modals, Phase, Played, Run, Screen};
use territories::TerritoryView;

use crate::backend::Draw;

pub fn plugin(app: &mut App) {
    let playing = in_state(Screen::Playing);
    session::follow::<Effects>(app);
    app.init_resource::<Drama>()
        .add_systems(Update, (age, listen).chain().in_set(Phase::Draw).run_if(playing.clone()))
        .add_systems(
            EguiPrimaryContextPass,
            cards::draw.after(super::draw).in_set(Draw::Screen).run_if(playing),
        );
}

/// The most lines at once. Older ones make room.
const MOST_LINES: usize = 3;
/// The time to read a line is this, and a little for each letter.
const GLANCE_SECONDS: f32 = 2.0;
const SECONDS_A_LETTER: f32 = 0.045;
/// A card hides more of the map, so it leaves with any turn after this long.
const CARD_SECONDS: f32 = 1.5;

/// What is on show.
#[derive(Resource, Default)]
pub struct Drama {
    /// Only the first is shown.
    cards: Vec<Held<Card>>,
    lines: Vec<Held<Line>>,
    /// Where it was last drawn.
    pub shown: Option<bevy_egui::egui::Rect>,
}

/// Something that stays until it could be read and the player has acted since.
struct Held<T> {
    what: T,
    seconds_in_view: f32,
    is_past: bool,
}

enum Card {
    Territory(Look),
    /// A named curse with its classification, or a watched run's scene.
    Portrait(Look, String),
}

struct Line {
    message: Message,
    /// Who it belongs to, if they are in sight.
    speaker: Option<Look>,
}

impl<T> Held<T> {
    fn new(what: T) -> Self {
        Self { what, seconds_in_view: 0.0, is_past: false }
    }
}

impl Drama {
    /// Whether a title or an entrance is on show.
    pub fn has_card(&self) -> bool {
        !self.cards.is_empty()
    }

    /// The lines of the last command.
    pub fn just_said(&self) -> impl Iterator<Item = &Message> {
        self.lines.iter().filter(|line| !line.is_past).map(|line| &line.what.message)
    }
}

fn age(
    time: Res<Time<Real>>,
    modals: Res<Modals>,
    mut was_covered: Local<bool>,
    mut drama: ResMut<Drama>,
) {
    // The frame that closes a panel may end a long sleep under it.
    let covered = !modals.0.is_empty();
    if std::mem::replace(&mut *was_covered, covered) || covered {
        return;
    }
    let Drama { cards, lines, .. } = &mut *drama;
    cards.iter_mut().take(1).for_each(|card| card.seconds_in_view += time.delta_secs());
    lines.iter_mut().for_each(|line| line.seconds_in_view += time.delta_secs());
}

fn listen(
    (run, lobby, book): (Res<Run>, Res<Lobby>, Res<Current<Effects>>),
    mut arrivals: MessageReader<Arrived>,
    mut played: MessageReader<Played>,
    mut entrances: MessageReader<Entered>,
    mut drama: ResMut<Drama>,
) {
    let seen = &run.seen;
    let arrived = arrivals.read().count() > 0;
    if arrived {
        *drama = default();
    }
    let mut is_new = arrived && seen.turn == 0;
    for Played(report) in played.read() {
        let Drama { cards, lines, .. } = &mut *drama;
        cards.iter_mut().take(1).for_each(|card| card.is_past = true);
        // What a scene's panel has shown was read there.
        let chose = report.events.iter().any(|event| event.kind == "chose");
        lines.retain(|_| !chose);
        lines.iter_mut().for_each(|line| line.is_past = true);
        lines.extend(spoken(report, &run, &lobby, &book).map(Held::new));
        lines.drain(..lines.len().saturating_sub(MOST_LINES));
        for event in &report.events {
            is_new |= event.kind == "territory_entered" && event.value("first") != 0;
            if let Some(scene) =
                seen.prompt.as_ref().filter(|_| event.kind == "scene_opened" && run.is_recorded())
            {
                *cards = vec![Held::new(Card::Portrait(scene.look.clone(), "A choice".into()))];
            }
        }
    }
    let Drama { cards, lines, .. } = &mut *drama;
    if let Some(territory) = seen.get::<TerritoryView>().filter(|_| is_new) {
        cards.push(Held::new(Card::Territory(territory.look.clone())));
    }
    for Entered(horror) in entrances.read() {
        cards.retain(|card| !card.is_past);
        cards.push(Held::new(Card::Portrait(
            horror.look.clone(),
            horror.classification.clone().into(),
        )));
    }
    cards.retain(|card| !card.is_past || card.seconds_in_view < CARD_SECONDS);
    lines.retain(|line| {
        let letters: usize = line.what.message.spans.iter().map(|span| span.text.len()).sum();
        !line.is_past || line.seconds_in_view < GLANCE_SECONDS + letters as f32 * SECONDS_A_LETTER
    });
}

/// The messages of a report that have a voice. A recording has no rules of its own, so the loaded
/// ones find them, and words that have been edited since are left to the log.
fn spoken<'a>(
    report: &'a Report,
    run: &'a Run,
    lobby: &'a Lobby,
    book: &'a Effects,
) -> impl Iterator<Item = Line> + 'a {
    report.events.iter().filter_map(move |event| {
        let voice = book.voice(event)?;
        let mut wordings =
            run.rules().into_iter().chain(lobby.all()).filter_map(|it| it.narrate(event));
        let message =
            wordings.find_map(|words| report.messages.iter().find(|it| it.spans == words.spans))?;
        let speaker = run.seen.units.iter().find(|unit| unit.kind == voice);
        Some(Line { message: message.clone(), speaker: speaker.map(|unit| unit.look.clone()) })
    })
}
