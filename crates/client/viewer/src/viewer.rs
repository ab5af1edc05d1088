//! Where the viewer is in its recording.

use bevy::prelude::*;
use rules::{Observation, Outcome, Report, text};
use session::Run;
use storage::{Error, Frame, Recording, Score};

use crate::caption::caption;
use crate::live_bot::LiveBot;

/// In commands a second.
const SPEEDS: [u16; 9] = [2, 4, 8, 15, 30, 60, 120, 250, 500];
const FIRST_SPEED: usize = 2;
/// Above this speed, only some commands are seen and heard.
const FASTEST_IN_FULL: u16 = 15;
/// The seconds between those.
const EFFECT_GAP: f32 = 0.25;
/// The seconds that playback waits after a jump, for the eye to find its place.
const LINGER: f32 = 0.6;
/// No timeline has room for more.
const MOST_CHAPTERS: usize = 32;

/// Where the frames come from.
pub(super) enum Reel {
    Recorded(Box<Recording>),
    Live(Box<LiveBot>),
}

/// What is being watched. Absent otherwise.
#[derive(Resource)]
pub struct Viewer {
    pub(super) reel: Reel,
    pub(super) frame: usize,
    pub(super) playing: bool,
    /// An index of [`SPEEDS`].
    speed: usize,
    /// The seconds not yet spent on commands. Below zero, playback lingers.
    pub(super) saved: f32,
    pub(super) since_effects: f32,
    /// The messages of every frame up to the farthest that was reached.
    messages: Vec<rules::Message>,
    /// How many of them there are by the end of each of those frames.
    told: Vec<usize>,
    /// One for each floor, in the order in which they were first reached.
    pub chapters: Vec<Chapter>,
    /// The last command, in words.
    pub caption: String,
    /// How the run ended, in words.
    pub ending: String,
    /// Why the frame that was asked for last cannot be shown.
    pub fault: Option<String>,
}

/// The first arrival on a floor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Chapter {
    /// The floor.
    pub floor: u32,
    /// The frame of the arrival.
    pub frame: usize,
    /// Its turn.
    pub turn: u64,
}

/// How the picture gets from one frame to another.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Cut {
    /// With the command's effects and sounds.
    Step,
    /// With them now and then, so that they do not pile up.
    Rush,
    /// Without them.
    Quiet,
    /// Drawn anew.
    Jump,
}

impl Viewer {
    /// Gives the run to draw too.
    pub(super) fn open(mut recording: Recording) -> Result<(Self, Run), Error> {
        let mut chapters: Vec<Chapter> = Vec::new();
        for (frame, mark) in recording.marks().iter().enumerate() {
            if chapters.len() < MOST_CHAPTERS && chapters.iter().all(|it| it.floor != mark.floor) {
                chapters.push(Chapter { floor: mark.floor, frame, turn: mark.turn });
            }
        }
        let last = recording.frame(recording.marks().len().saturating_sub(1));
        let ending = last.map_or(text!("viewer-its-end-damaged").into(), |last| ending(&last.seen));
        let Frame { report, seen } = recording.frame(0)?;
        let reel = Reel::Recorded(Box::new(recording));
        let mut viewer = Self { chapters, ending, ..Self::new(reel, caption(None, &report)) };
        let mut run = Run::recorded(seen);
        run.record(viewer.messages_of(0, 0).iter().cloned());
        Ok((viewer, run))
    }

    pub(super) fn new(reel: Reel, caption: String) -> Self {
        Self {
            reel,
            frame: 0,
            playing: true,
            speed: FIRST_SPEED,
            saved: -LINGER,
            since_effects: 0.0,
            messages: Vec::new(),
            told: Vec::new(),
            chapters: Vec::new(),
            caption,
            ending: String::new(),
            fault: None,
        }
    }

    /// The bot that is playing, unless this is a recording.
    pub fn bot(&self) -> Option<bot::Skill> {
        if let Reel::Live(live_bot) = &self.reel { Some(live_bot.skill) } else { None }
    }

    /// The frame on the screen, which is also the number of commands so far.
    pub fn frame(&self) -> usize {
        self.frame
    }

    /// The frame with which the run ends. That of a bot's is not known until it comes.
    pub fn last_frame(&self) -> usize {
        match &self.reel {
            Reel::Recorded(recording) => recording.marks().len().saturating_sub(1),
            Reel::Live(live_bot) if live_bot.finished => self.frame,
            Reel::Live(_) => usize::MAX,
        }
    }

    /// The floor and the turn of a frame.
    pub fn place_of(&self, frame: usize) -> Option<(u32, u64)> {
        let Reel::Recorded(recording) = &self.reel else { return None };
        recording.marks().get(frame).map(|mark| (mark.floor, mark.turn))
    }

    /// Whether it plays on by itself.
    pub fn is_playing(&self) -> bool {
        self.playing
    }

    /// Whether it plays too fast for anything to fade or glide.
    pub fn is_rushing(&self) -> bool {
        self.playing && (self.speed() > FASTEST_IN_FULL || self.is_hurried())
    }

    pub(super) fn is_hurried(&self) -> bool {
        matches!(&self.reel, Reel::Live(live_bot) if live_bot.leaving.is_some())
    }

    /// In commands a second.
    pub fn speed(&self) -> u16 {
        SPEEDS[self.speed]
    }

    /// Whether there is a speed this many steps up, or down.
    pub fn has_speed(&self, steps: isize) -> bool {
        self.speed.checked_add_signed(steps).is_some_and(|speed| speed < SPEEDS.len())
    }

    pub(super) fn change_speed(&mut self, steps: isize) {
        self.speed = self.speed.saturating_add_signed(steps).min(SPEEDS.len() - 1);
        self.saved = self.saved.min(0.0);
    }

    pub(super) fn set_playing(&mut self, playing: bool) {
        (self.playing, self.saved) = (playing, 0.0);
    }

    pub(super) fn linger(&mut self) {
        self.saved = -LINGER;
    }

    pub(super) fn next_floor(&self) -> usize {
        let later = self.frame + 1..=self.last_frame();
        later.into_iter().find(|&frame| self.is_arrival(frame)).unwrap_or(self.last_frame())
    }

    pub(super) fn previous_floor(&self) -> usize {
        // A second's grace, or playback would keep a second press from going further back.
        let grace = if self.playing { self.speed().into() } else { 0 };
        (0..self.frame.saturating_sub(grace)).rfind(|&frame| self.is_arrival(frame)).unwrap_or(0)
    }

    fn is_arrival(&self, frame: usize) -> bool {
        let floor = |frame| self.place_of(frame).map(|(floor, _)| floor);
        frame.checked_sub(1).and_then(floor) != floor(frame)
    }

    /// As many of the messages of the frames from `first` to `last` as the log keeps.
    pub(super) fn messages_of(&mut self, first: usize, last: usize) -> &[rules::Message] {
        let Reel::Recorded(recording) = &mut self.reel else { return &[] };
        for frame in self.told.len()..=last {
            // A damaged frame is told of when it is to be shown.
            self.messages.extend(recording.report(frame).unwrap_or_default().messages);
            self.told.push(self.messages.len());
        }
        let (start, end) = (first.checked_sub(1).map_or(0, |it| self.told[it]), self.told[last]);
        &self.messages[start.max(end.saturating_sub(Run::LOG_LIMIT))..end]
    }

    pub(super) fn takes_effects(&mut self, report: &Report, cut: Cut) -> bool {
        let eventful = || report.events.iter().any(|event| event.kind != "moved");
        let takes =
            cut == Cut::Step || cut == Cut::Rush && self.since_effects >= EFFECT_GAP && eventful();
        if takes {
            self.since_effects = 0.0;
        }
        takes
    }
}

pub(super) fn ending(seen: &Observation) -> String {
    let how = match seen.outcome {
        Outcome::Playing => text!("viewer-left-unfinished"),
        _ => Score::default().advanced_to(seen).how_it_ended(),
    };
    text!("viewer-floor-turn", ending = how, floor = seen.floor, turn = seen.turn).into()
}
