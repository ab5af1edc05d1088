//! What must not be lost in the log: a place's title, an enemy's entrance, and what is said and
//! heard. It is shown beside the fight, and holds nothing up.

mod cards;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use presentation::Effects;
use rules::{Look, Message, Report, text};
use session::{Arrived, Current, Entered, Lobby, Modals, Phase, Played, Run, Screen};
use widgets::Draw;

pub(super) fn plugin(app: &mut App) {
    let playing = in_state(Screen::Playing);
    session::follow::<Effects>(app);
    app.init_resource::<Drama>()
        .add_message::<Announcement>()
        .add_systems(Update, (age, listen).chain().after(Phase::Draw).run_if(playing.clone()))
        .add_systems(
            EguiPrimaryContextPass,
            cards::draw.after(Draw::Screen).before(Draw::Cards).run_if(playing),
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
    cards: Vec<Held<Announcement>>,
    lines: Vec<Held<Line>>,
}

/// Something that stays until it could be read and the player has acted since.
struct Held<T> {
    what: T,
    seconds_in_view: f32,
    is_past: bool,
}

/// A card that names something new, beside the fight. Send it in [`Phase::Draw`].
#[derive(bevy::prelude::Message, Clone)]
pub struct Announcement {
    /// Its name, picture and description.
    pub look: Look,
    /// What it is, over its name.
    pub kind: rules::Text,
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
    (mut entrances, mut announcements): (MessageReader<Entered>, MessageReader<Announcement>),
    mut drama: ResMut<Drama>,
) {
    let seen = &run.seen;
    if arrivals.read().count() > 0 {
        *drama = default();
    }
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
            if let Some(scene) =
                seen.prompt.as_ref().filter(|_| event.kind == "scene_opened" && run.is_recorded())
            {
                *cards = vec![Held::new(Announcement {
                    look: scene.look.clone(),
                    kind: text!("drama-choice"),
                })];
            }
        }
    }
    let Drama { cards, lines, .. } = &mut *drama;
    cards.extend(announcements.read().cloned().map(Held::new));
    for Entered(horror) in entrances.read() {
        cards.retain(|card| !card.is_past);
        cards.push(Held::new(Announcement {
            look: horror.look.clone(),
            kind: horror.classification.clone(),
        }));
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
        let actor = event.actor.as_ref().filter(|_| voice == "actor").map(|it| it.id);
        let speaker =
            run.seen.units.iter().find(|unit| unit.kind == voice || Some(unit.id) == actor);
        Some(Line { message: message.clone(), speaker: speaker.map(|unit| unit.look.clone()) })
    })
}
