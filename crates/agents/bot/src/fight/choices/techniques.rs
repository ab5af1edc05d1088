//! The plans that use an ability: once, by habit, or after charging it up.

use rules::{AbilityView, Aim, AimKind, CustomizationView};
use shikigami::TotalityView;

use super::{BOTHER, TRIFLE};
use crate::fight::attack::Means;
use crate::fight::habit::Habit;
use crate::fight::loss::ENERGY;
use crate::fight::plan::{Move, Plan};
use crate::fight::search::Search;

/// How many turns of preparation are tried.
const CHARGES: [usize; 2] = [1, 3];

fn harms(it: &AbilityView) -> bool {
    let profile = &it.profile;
    profile.damage > 0 || profile.marks > 0 || !profile.inflicts.is_empty()
}

/// Whether it might make something else stronger: it is free to repeat, and does nothing by itself.
fn prepares(it: &AbilityView) -> bool {
    let profile = &it.profile;
    let acts = harms(it) || profile.lasts || profile.dismisses || profile.healing > 0;
    !acts && profile.turns > 0 && it.aim == AimKind::None
}

impl<'a> Search<'a, '_> {
    /// Tries its last favourite as a habit, and the cheapest damage if that is something else.
    pub(super) fn weigh_habits(&mut self, plain: &Plan<'a>) {
        let abilities = self.fight.now.player.abilities.iter();
        let repeats = abilities.filter(|it| harms(it) && !it.profile.lasts && it.price.is_empty());
        let cheapest = repeats.min_by_key(|it| it.cost + it.upkeep * 3);
        let last = plain.habit.technique.and_then(Means::ability);
        let other = cheapest.filter(|it| last.is_none_or(|last| last.id != it.id));
        for technique in [last, other].into_iter().flatten() {
            let habit = Habit { technique: Some(Means::Ability(technique)), ..plain.habit };
            self.weigh(Plan { habit, price: 1, ..plain.clone() });
        }
    }

    pub(super) fn weigh_techniques(&mut self, usual: &Plan<'a>) {
        let (now, memory) = (self.fight.now, self.fight.memory);
        let mut shapeable: Option<(i64, Plan<'a>)> = None;
        for ability in now.player.abilities.iter().filter(|it| !it.active) {
            let profile = &ability.profile;
            let attacks = harms(ability) || profile.healing > 0 || profile.grants.pierces;
            let is_dear = i64::from(ability.cost) * ENERGY / 2 > self.loss;
            if (memory.is_out_of_patience() && !attacks) || is_dear || !self.may_help(ability) {
                continue;
            }
            for plan in self.uses_of(ability, usual) {
                let loss = match plan.opening.first() {
                    Some(Move::Use(_, Some(command))) if self.is_usual(command) => self.loss,
                    _ => self.weigh(plan.clone()).unwrap_or(i64::MAX),
                };
                let can_vary = profile.takes_output || profile.takes_area || profile.summons > 0;
                if can_vary && shapeable.as_ref().is_none_or(|best| loss < best.0) {
                    shapeable = Some((loss, plan));
                }
            }
        }
        if let Some((_, plan)) = shapeable {
            self.weigh_shapes(plan);
        }
        self.weigh_charging(usual);
    }

    /// Spares the rehearsal of an answer to something that is not there.
    fn may_help(&self, ability: &AbilityView) -> bool {
        let (profile, foes) = (&ability.profile, self.fight.foes);
        let answers = (profile.grants.pierces && foes.iter().any(|it| it.is_shielded()))
            || (profile.grants.has(&domains::SHELTER) && foes.iter().any(|it| it.has_domain));
        let is_an_answer = profile.grants.pierces || profile.grants.stuns;
        let me = self.fight.now.me;
        match harms(ability) {
            true => true,
            false if is_an_answer => answers,
            false if profile.healing > 0 => (me.hp - self.wounds()) * 2 < me.max_hp,
            false if profile.dismisses => self.fight.now.player.upkeep > 0,
            false => self.wounds() > 0 || !self.is_settled(),
        }
    }

    fn uses_of(&mut self, ability: &'a AbilityView, usual: &Plan<'a>) -> Vec<Plan<'a>> {
        let (means, me, field) = (Means::Ability(ability), self.fight.now.me, self.field());
        let commands = match (ability.aim, &ability.refusal) {
            (AimKind::Amount, None) => {
                let fits = ability.amounts.iter().take_while(|it| it.cost <= me.ce);
                let most = fits.take_while(|it| it.healing <= me.max_hp - me.hp).count();
                let doses = [most, most / 2].into_iter().filter_map(|it| it.checked_sub(1));
                doses.map(|it| means.command(Aim::Amount(ability.amounts[it].amount))).collect()
            }
            (_, None) => means.aimed(self.rehearsal, &field),
            (_, Some(_)) => Vec::new(),
        };
        // Nothing is rehearsed of what follows a domain.
        let price = BOTHER + TRIFLE * 5 * i64::from(ability.profile.domain);
        let plan = |command| usual.opened(vec![Move::Use(means, command)], price);
        // One that is too dear, or catches nobody, may do at another Output or Area.
        let may_do = ability.refusal.is_none() || ability.cost.max(ability.upkeep) > me.ce;
        match commands.is_empty() {
            true => Vec::from_iter((may_do && harms(ability)).then(|| plan(None))),
            false => commands.into_iter().take(2).map(|it| plan(Some(it))).collect(),
        }
    }

    /// Tries a technique with Expanded Area and Totality the other way, and at each Output.
    fn weigh_shapes(&mut self, mut plan: Plan<'a>) {
        let player = self.fight.now.player;
        let custom = CustomizationView::of(player);
        let Some(Move::Use(Means::Ability(ability), _)) = plan.opening.first() else { return };
        let profile = ability.profile;
        if custom.refusal.is_some() {
            return;
        }
        let area = profile.takes_area.then(|| CustomizationView::set_area(!custom.area));
        let fused =
            player.get::<TotalityView>().filter(|_| profile.summons > 0 && profile.upkeep > 0);
        let switches = area.into_iter().chain(fused.map(|it| TotalityView::set(!it.0)));
        let outputs =
            custom.outputs.iter().filter(|&&it| profile.takes_output && it != custom.output);
        let outputs = outputs.map(|&it| CustomizationView::set_output(it));
        let with = |plan: &Plan<'a>, command| {
            let mut other = plan.clone();
            other.setup.push(command);
            Plan { price: plan.price + BOTHER, ..other }
        };
        for command in switches {
            let (before, other) = (self.loss, with(&plan, command));
            if self.weigh(other.clone()).is_some_and(|loss| loss < before) {
                plan = other;
            }
        }
        for command in outputs {
            self.weigh(with(&plan, command));
        }
    }

    /// Tries each preparation for some turns, followed by each ability that has a price besides energy.
    fn weigh_charging(&mut self, usual: &Plan<'a>) {
        let now = self.fight.now;
        for preparation in now.ready().filter(|it| prepares(it)) {
            let payoffs = now.player.abilities.iter().filter(|it| !it.price.is_empty());
            for payoff in payoffs.filter(|it| it.id != preparation.id) {
                for turns in CHARGES {
                    let mut opening = vec![Move::Use(Means::Ability(preparation), None); turns];
                    opening.push(Move::Use(Means::Ability(payoff), None));
                    self.weigh(usual.opened(opening, BOTHER));
                }
            }
        }
    }
}
