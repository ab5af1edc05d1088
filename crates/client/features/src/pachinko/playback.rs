//! Launches on their way: from the player's wish, through the rules, to the pockets.
//!
//! Nothing here belongs to the run. It only holds back from the counters what the player has not
//! yet seen land, so it can be dropped at any moment.

use std::ops::Range;

use bevy::prelude::*;
use bevy::window::RequestRedraw;
use pachinko::{Flight, MachineView, PachinkoView};
use rules::Observation;
use session::{Cue, Intent, Modals, Phase, Played, Run};

pub fn plugin(app: &mut App) {
    app.init_resource::<Playback>().add_message::<Wish>().add_systems(
        Update,
        (settle.in_set(Phase::Input), advance.in_set(Phase::Draw))
            // The run may go between the two.
            .distributive_run_if(resource_exists::<Run>)
            .distributive_run_if(not(resource_exists::<viewer::Viewer>)),
    );
}

/// The most balls that the rules are given in one frame. The result is the same in any portions.
const BALLS_A_FRAME: u32 = 250;
/// The spout pours a launch out in about this long, so that all of it is in the air together.
const POURING_SECONDS: f32 = 2.5;
const LEAST_BALLS_A_SECOND: f32 = 7.0;
const MOST_BALLS_A_SECOND: f32 = 400.0;
const PEG_GLOW_SECONDS: f32 = 0.35;
const POCKET_GLOW_SECONDS: f32 = 0.9;

/// What the player asks of the playback.
#[derive(Message, Clone, Copy)]
pub enum Wish {
    /// Launch this many balls.
    Launch(u32),
    /// Land every ball now.
    Skip,
}

/// A ball on the screen.
pub struct Airborne {
    /// The path that the rules gave it.
    pub flight: Flight,
    /// Seconds since it left the spout.
    pub age: f32,
    /// The index of the last waypoint that it has passed.
    pub passed: usize,
}

/// How far the showing of the launches has come.
#[derive(Resource, Default)]
pub struct Playback {
    /// Balls asked for that the rules have not been given yet.
    ordered: u32,
    /// The numbers of the balls that the rules have paid, and that have yet to leave the spout.
    waiting: Range<u64>,
    balls_a_second: f32,
    /// The balls that the spout is due to let out, or the part of one.
    due: f32,
    /// Winnings that the rules have paid, and that have not been seen to land.
    owed: u32,
    /// Whether the launch under way is to be settled without being shown.
    skipping: bool,
    /// The balls on the screen, oldest first.
    pub air: Vec<Airborne>,
    /// How brightly each peg shines, from 1 when struck down to 0.
    pub peg_glow: Vec<f32>,
    /// The same for each pocket.
    pub pocket_glow: Vec<f32>,
    /// The balls that were launched since the panel opened.
    pub launched: u32,
    /// What they have been seen to win.
    pub won: u32,
    /// Seconds of play, which drive the lamps.
    pub clock: f32,
}

impl Playback {
    /// The balls that the player has been seen to hold, and so can use.
    pub fn balls_in_hand(&self, seen: &Observation) -> u32 {
        PachinkoView::balls(seen).saturating_sub(self.owed).saturating_sub(self.ordered)
    }

    /// The bank, as it would be had only the balls on the screen been played.
    pub fn bank(&self, machine: &MachineView) -> u32 {
        machine.bank.saturating_add(self.owed).saturating_sub(self.at_spout())
    }

    /// The balls that are launched and have not landed.
    pub fn in_play(&self) -> u32 {
        self.ordered.saturating_add(self.at_spout()).saturating_add(self.air.len() as u32)
    }

    /// Whether the machine has been seen to close.
    pub fn is_dark(&self, machine: &MachineView) -> bool {
        machine.bank == 0 && self.in_play() == 0
    }

    fn at_spout(&self) -> u32 {
        u32::try_from(self.waiting.end - self.waiting.start).unwrap_or(u32::MAX)
    }

    fn enqueue(&mut self, launch: &rules::Event) {
        let [first, balls, paid] = ["first", "balls", "paid"].map(|it| launch.value(it) as u64);
        if self.waiting.is_empty() {
            (self.waiting.start, self.balls_a_second, self.due) = (first, 0.0, 1.0);
        }
        self.waiting.end = first + balls;
        self.owed = self.owed.saturating_add(paid as u32);
        self.launched = self.launched.saturating_add(balls as u32);
        let pace = (self.at_spout() as f32 / POURING_SECONDS).max(self.balls_a_second);
        self.balls_a_second = pace.clamp(LEAST_BALLS_A_SECOND, MOST_BALLS_A_SECOND);
    }

    fn pay(&mut self, balls: u32) {
        // The ball that empties a bank may get less than its pocket says.
        let balls = balls.min(self.owed);
        self.owed -= balls;
        self.won = self.won.saturating_add(balls);
    }

    fn land_all(&mut self) {
        self.waiting.start = self.waiting.end;
        self.air.clear();
        self.pay(self.owed);
    }

    fn pour(&mut self, machine: &MachineView, seconds: f32) {
        while self.due >= 1.0
            && let Some(ball) = self.waiting.next()
        {
            self.due -= 1.0;
            // A ball that was due between two frames is already on its way.
            let age = self.due / self.balls_a_second;
            self.air.extend(machine.flight(ball).map(|flight| Airborne { flight, age, passed: 0 }));
        }
        self.due += self.balls_a_second * seconds;
    }

    /// Moves the balls on, and gives what was heard of them.
    fn fall(&mut self, machine: &MachineView, seconds: f32) -> Vec<Cue> {
        fade(&mut self.peg_glow, machine.board().pegs.len(), seconds / PEG_GLOW_SECONDS);
        fade(&mut self.pocket_glow, machine.payouts.len(), seconds / POCKET_GLOW_SECONDS);
        let (mut paid, mut heard) = (0, Vec::new());
        self.air.retain_mut(|ball| {
            ball.age += seconds;
            while let Some(next) = ball.flight.path.get(ball.passed + 1) {
                if next.time > ball.age {
                    return true;
                }
                ball.passed += 1;
                if let Some(peg) = next.peg {
                    self.peg_glow[peg] = 1.0;
                    heard.push(Cue::Peg);
                }
            }
            self.pocket_glow[ball.flight.pocket] = 1.0;
            let payout = machine.payouts[ball.flight.pocket];
            paid += payout;
            heard.push(if payout > 1 { Cue::Payout } else { Cue::Pocket });
            false
        });
        self.pay(paid);
        heard
    }

    fn is_moving(&self) -> bool {
        self.in_play() > 0 || self.peg_glow.iter().chain(&self.pocket_glow).any(|&glow| glow > 0.0)
    }
}

fn fade(glows: &mut Vec<f32>, count: usize, by: f32) {
    glows.resize(count, 0.0);
    glows.iter_mut().for_each(|glow| *glow = (*glow - by).max(0.0));
}

/// Gives the rules a portion of what was ordered. It goes on after the panel has closed.
fn settle(
    run: Res<Run>,
    mut playback: ResMut<Playback>,
    mut wishes: MessageReader<Wish>,
    mut intents: MessageWriter<Intent>,
) {
    for wish in wishes.read() {
        match *wish {
            Wish::Launch(balls) => playback.ordered = playback.ordered.saturating_add(balls),
            Wish::Skip => playback.skipping = true,
        }
    }
    let open = MachineView::underfoot(&run.seen).filter(|machine| machine.bank > 0);
    let most = open.map_or(0, |machine| machine.most_launched.min(PachinkoView::balls(&run.seen)));
    match playback.ordered.min(most).min(BALLS_A_FRAME) {
        0 => playback.ordered = 0,
        portion => {
            playback.ordered -= portion;
            intents.write(Intent::Play(MachineView::launch(portion)));
        }
    }
}

fn advance(
    time: Res<Time<session::Animation>>,
    run: Res<Run>,
    modals: Res<Modals>,
    mut playback: ResMut<Playback>,
    mut played: MessageReader<Played>,
    mut cues: MessageWriter<Cue>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let events = played.read().flat_map(|played| &played.0.events);
    events.filter(|event| event.kind == "pachinko_launched").for_each(|it| playback.enqueue(it));

    match MachineView::underfoot(&run.seen).filter(|_| modals.0.contains(&super::PANEL)) {
        Some(machine) => {
            if playback.skipping {
                playback.land_all();
                playback.skipping = playback.ordered > 0;
            }
            cues.write_batch(playback.fall(machine, time.delta_secs()));
            playback.pour(machine, time.delta_secs());
        }
        None => *playback = Playback { ordered: playback.ordered, ..default() },
    }
    if playback.is_moving() {
        playback.clock += time.delta_secs();
        redraw.write(RequestRedraw);
    }
}
