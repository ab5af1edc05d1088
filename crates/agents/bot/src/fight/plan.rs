//! A plan, and playing one out in the rehearsal.

use rules::{Command, Outcome, Pos, Rehearsal, Side, UnitId};

use super::Fight;
use super::attack::{Field, Means};
use super::habit::Habit;
use crate::situation::Situation;

/// One deed of an opening.
#[derive(Clone)]
pub enum Move<'a> {
    Wait,
    Step(Pos),
    Strike(UnitId),
    /// With this command, or else aimed where it catches most by then.
    Use(Means<'a>, Option<Command>),
}

#[derive(Clone)]
pub struct Plan<'a> {
    /// Commands that take no turn.
    pub setup: Vec<Command>,
    pub opening: Vec<Move<'a>>,
    pub habit: Habit<'a>,
    /// What it loses that no rehearsal shows, such as an elixir.
    pub price: i64,
}

/// Enough of how a fight stands to tell whether it has gone as rehearsed.
#[derive(Clone, Copy, PartialEq)]
pub struct Moment {
    me: (Pos, i32, i32),
    /// A sum over the enemies' places and health.
    enemies: i64,
}

impl Moment {
    fn new(me: (Pos, i32, i32), enemies: impl Iterator<Item = (Pos, i32)>) -> Self {
        let mix = |(pos, hp): (Pos, i32)| (i64::from(hp) << 20) + i64::from(pos.x * 1024 + pos.y);
        Self { me, enemies: enemies.map(mix).sum() }
    }

    pub fn seen(now: &Situation) -> Self {
        Self::new((now.me.pos, now.me.hp, now.me.ce), now.seen.enemies().map(|it| (it.pos, it.hp)))
    }

    fn rehearsed(field: &Field) -> Self {
        let enemies = field.all.iter().filter(|it| it.side == Side::Enemy);
        Self::new((field.me.pos, field.me.hp, field.me.ce), enemies.map(|it| (it.pos, it.hp)))
    }
}

/// A command that was played, and how things stood when its turn began.
pub struct Step {
    pub command: Command,
    pub before: Moment,
    /// The turns of the plan that had passed.
    pub turn: i64,
}

/// A plan that is being played out.
pub struct Run<'a, 'r> {
    pub fight: &'a Fight<'a>,
    pub rehearsal: &'r mut Rehearsal,
    pub habit: Habit<'a>,
    pub turns: i64,
    /// The turn that follows a mark.
    pub marked: Option<i64>,
    pub has_sheltered: bool,
    /// The enemy that it last thought of walking to, and where that stood.
    pub gap: Option<(UnitId, Pos)>,
    reinforcement: (i32, i32),
    moment: Moment,
    steps: Vec<Step>,
}

/// What came of a plan.
pub struct Trial {
    pub steps: Vec<Step>,
    pub end: Field,
    pub turns: i64,
    /// The least health that it left at any time.
    pub lowest: i32,
    pub died: bool,
    /// Whether it came to blows.
    pub struck: bool,
}

impl Run<'_, '_> {
    /// Plays a command, if the rules allow it.
    pub fn play(&mut self, command: Command) -> bool {
        let (turn, before, was) = (self.turns, self.moment, self.rehearsal.turn());
        let played = self.rehearsal.play(&command).is_ok();
        self.turns += i64::from(self.rehearsal.turn() > was);
        self.steps.extend(played.then_some(Step { command, before, turn }));
        played
    }

    pub fn reinforce(&mut self, attack: i32) {
        let limit = self.fight.now.player.reinforcement.limit;
        let wanted = (attack.min(limit), self.habit.defence.min(limit));
        if wanted != self.reinforcement && self.play(Command::reinforce(wanted.0, wanted.1)) {
            self.reinforcement = wanted;
        }
    }

    fn make(&mut self, field: &Field, deed: &Move) -> bool {
        match deed {
            Move::Wait => self.play(Command::wait()),
            Move::Step(to) => self.step_to(field, *to),
            Move::Strike(target) => self.strike(field, *target),
            Move::Use(means, Some(command)) => self.use_as(*means, command.clone()),
            Move::Use(means, None) => self.use_best(field, *means),
        }
    }

    fn look(&mut self) -> Field {
        let field = Field::read(self.fight, self.rehearsal);
        self.moment = Moment::rehearsed(&field);
        field
    }
}

impl<'a> Plan<'a> {
    /// Plays the opening, and then by habit until so many turns are over. It is none if the rules
    /// refuse how it starts, or once it `is_hopeless`.
    pub fn rehearse(
        &self,
        fight: &'a Fight<'a>,
        rehearsal: &mut Rehearsal,
        horizon: i64,
        is_hopeless: impl Fn(&Field, i64) -> bool,
    ) -> Option<Trial> {
        rehearsal.rewind();
        let set = fight.now.player.reinforcement;
        let mut run = Run {
            fight,
            rehearsal,
            habit: self.habit,
            turns: 0,
            marked: None,
            has_sheltered: false,
            gap: None,
            reinforcement: (set.attack, set.defence),
            moment: Moment::seen(fight.now),
            steps: Vec::new(),
        };
        self.setup.iter().all(|it| run.play(it.clone())).then_some(())?;
        run.reinforce(set.attack);
        let (mut field, mut lowest) = (run.look(), fight.now.me.hp);
        let (mut opening, mut struck) = (self.opening.iter(), false);
        // A free deed does not bring the horizon nearer.
        for played in 0..horizon * 2 {
            let is_over = run.rehearsal.outcome() != Outcome::Playing || field.foes.is_empty();
            if run.turns >= horizon || (is_over && played > 0) {
                break;
            }
            let opened = opening.next().map(|deed| run.make(&field, deed));
            if opened == Some(false) && played == 0 {
                return None;
            }
            if opened != Some(true) && !run.go_on(&field) {
                break;
            }
            struck |= field.foes.first().is_some_and(|it| it.pos.steps_to(field.me.pos) == 1);
            field = run.look();
            lowest = lowest.min(field.me.hp);
            if is_hopeless(&field, run.turns) {
                return None;
            }
        }
        let died = run.rehearsal.outcome() == Outcome::Dead;
        Some(Trial { steps: run.steps, end: field, turns: run.turns, lowest, died, struck })
    }
}
