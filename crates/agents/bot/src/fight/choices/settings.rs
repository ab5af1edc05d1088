//! What can be changed about the best plan for free: reinforcement, the weapon, vows, and what is in force.

use rules::Command;
use vows::Vows;

use super::{BOTHER, TRIFLE};
use crate::fight::habit::Habit;
use crate::fight::plan::Plan;
use crate::fight::search::Search;
use crate::gear::{is_outdone, is_weapon};
use crate::situation::switch;

impl<'a> Search<'a, '_> {
    fn weigh_habit(&mut self, habit: Habit<'a>) {
        self.weigh(Plan { habit, price: self.best.price + BOTHER, ..self.best.clone() });
    }

    fn with_setup(&self, command: Command, price: i64) -> Plan<'a> {
        let mut plan = self.best.clone();
        plan.setup.insert(0, command);
        Plan { price: plan.price + price, ..plan }
    }

    pub(super) fn weigh_settings(&mut self) {
        let now = self.fight.now;
        let (limit, me) = (now.player.reinforcement.limit, now.me);
        let (struck, turns) = self.trial.as_ref().map_or((true, 0), |it| (it.struck, it.turns));
        let is_spent = self.trial.as_ref().is_none_or(|it| it.end.me.ce < me.ce);
        match self.best.habit.defence {
            0 if self.wounds() > 0 => self.weigh_habit(Habit { defence: limit, ..self.best.habit }),
            1.. if is_spent => self.weigh_habit(Habit { defence: 0, ..self.best.habit }),
            _ => {}
        }
        if struck && (turns > 1 || self.loss > TRIFLE / 3) {
            self.weigh_weapons();
            if self.loss > TRIFLE * 2 {
                self.weigh_harder_strikes();
            }
        }
        if self.loss > TRIFLE * 6 && !self.fight.memory.is_out_of_patience() {
            let vows = now.player.list::<Vows>().iter();
            for vow in
                vows.filter(|it| it.witnesses_gain.is_some() && it.refusal.is_none() && !it.active)
            {
                self.weigh(self.with_setup(vow.command.clone(), TRIFLE / 2));
            }
        }
    }

    fn weigh_weapons(&mut self) {
        let (now, before) = (self.fight.now, self.best.clone());
        let stowed = now.player.items.iter().filter(|it| !it.equipped && it.refusal.is_none());
        for weapon in stowed.filter(|it| is_weapon(&it.qualities) && !is_outdone(now, it)) {
            let mut plan = before.clone();
            plan.setup.push(Command::equip(&weapon.id));
            plan.habit.curses = weapon.qualities.curses || now.me.qualities.spirit;
            self.weigh(Plan { price: plan.price + BOTHER, ..plan });
        }
    }

    /// Tries about the reinforcement that would kill the nearest enemy in one action, and in two.
    fn weigh_harder_strikes(&mut self) {
        let (player, Some(foe)) = (self.fight.now.player, self.fight.foes.first()) else { return };
        let plain = player.strike.damage - player.reinforcement.attack;
        let blocked = foe.unit.qualities.stats.reinforce_defence.min(foe.unit.ce);
        let needed = |actions: i32| {
            let strikes = player.close_combat.max(1).saturating_mul(actions);
            let each = foe.unit.hp.saturating_add(strikes - 1) / strikes;
            (each - plain).saturating_add(blocked).min(player.reinforcement.limit)
        };
        let (sooner, later) = (needed(1), needed(2));
        for points in [sooner, if later == sooner { 0 } else { later }] {
            if points > 0 {
                self.weigh_habit(Habit { points, ..self.best.habit });
            }
        }
    }

    pub(super) fn weigh_releases(&mut self) {
        let now = self.fight.now;
        let is_caught = crate::enemy_domains::covers(now, now.me.pos);
        for ability in now.releasable().filter(|it| it.upkeep > 0 || it.profile.grants.stuns) {
            let mut plan = self.with_setup(switch(ability), BOTHER);
            if ability.profile.grants.stuns {
                plan.opening.clear();
                // No rehearsal is long enough to show that waiting for ever loses.
                if !is_caught {
                    self.loss = i64::MAX;
                }
            }
            self.weigh(plan);
        }
    }
}
