//! Rehearsing plans, and keeping the best.

use rules::{Command, Rehearsal};

use super::Fight;
use super::attack::Field;
use super::loss::Prices;
use super::plan::{Plan, Trial};

pub struct Search<'a, 'r> {
    pub fight: &'a Fight<'a>,
    pub rehearsal: &'r mut Rehearsal,
    pub prices: Prices,
    /// The turns for which each plan is played.
    pub horizon: i64,
    pub best: Plan<'a>,
    pub loss: i64,
    pub trial: Option<Trial>,
}

impl<'a> Search<'a, '_> {
    /// Rehearses a plan, and gives its loss unless it is refused or cannot be near the best.
    pub fn weigh(&mut self, plan: Plan<'a>) -> Option<i64> {
        let (fight, prices) = (self.fight, &self.prices);
        let room = self.loss.saturating_sub(plan.price);
        if room <= 0 && plan.price > 0 {
            return None;
        }
        let is_hopeless =
            |field: &Field, turns: i64| prices.spent(fight, &field.me, turns) > room.max(0);
        // A long opening still has to show what it leads to.
        let horizon = self.horizon.max(plan.opening.len() as i64 + self.horizon / 2);
        let trial = plan.rehearse(fight, self.rehearsal, horizon, is_hopeless)?;
        let loss = prices.loss(fight, &trial).saturating_add(plan.price);
        if loss < self.loss {
            (self.best, self.loss, self.trial) = (plan, loss, Some(trial));
        }
        Some(loss)
    }

    /// Whether the best plan is a mere habit that begins with this anyway.
    pub fn is_usual(&self, command: &Command) -> bool {
        let steps = self.trial.iter().flat_map(|it| &it.steps);
        let deed = steps.take_while(|it| it.turn == 0).last();
        self.best.opening.is_empty() && deed.is_some_and(|it| it.command == *command)
    }

    /// How things stand now.
    pub fn field(&mut self) -> Field {
        self.rehearsal.rewind();
        Field::read(self.fight, self.rehearsal)
    }

    /// The health that the best plan loses at its worst.
    pub fn wounds(&self) -> i32 {
        let hp = self.fight.now.me.hp;
        self.trial.as_ref().map_or(hp, |it| hp - it.lowest)
    }

    /// Whether the best plan ends the fight.
    pub fn is_settled(&self) -> bool {
        self.trial.as_ref().is_some_and(|it| it.end.foes.is_empty() && !it.died)
    }
}
