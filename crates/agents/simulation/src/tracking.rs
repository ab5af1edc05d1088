//! Taking notes on a run as it goes. A command with no event of interest allocates nothing.

use rules::{
    Event, Lessons, Observation, Party, ProgressView, Report, Rules, Side, UnitId, UnitView,
    Upgrades, Use, UseGroup,
};

use crate::summary::{Promotion, UPGRADE, Used};
use crate::{Summary, bosses};

/// What the player saw before and after one command.
pub(crate) struct Step<'a> {
    pub rules: &'a Rules,
    pub before: &'a Observation,
    pub seen: &'a Observation,
}

impl Step<'_> {
    pub fn unit(&self, id: UnitId) -> Option<&UnitView> {
        bosses::in_sight(self.before, id).or_else(|| bosses::in_sight(self.seen, id))
    }
}

fn is_player(party: Option<&Party>) -> bool {
    party.is_some_and(|party| party.side == Side::Player)
}

impl Summary {
    /// Notes where the run stands, so that a panic in the next command still says where it was.
    pub(crate) fn note_state(&mut self, seen: &Observation) {
        (self.floor, self.floors, self.turns) =
            (seen.floor, seen.floors.max(seen.floor), seen.turn);
        self.deepest = self.deepest.max(seen.floor);
        self.hp = seen.player.unit.hp.unsigned_abs();
        self.max_hp = seen.player.unit.max_hp.unsigned_abs();
    }

    pub(crate) fn note_command(&mut self, step: &Step, report: &Report) {
        self.commands += 1;
        self.note_state(step.seen);
        self.build.note_command(step, report);
        report.events.iter().for_each(|event| self.note_event(step, event));
        if step.seen.player.unit.hp <= 0 {
            self.note_defeat(step, report);
        }
        let progress = ProgressView::of(&step.seen.player);
        if progress.grade != ProgressView::of(&step.before.player).grade {
            let (grade, name) = (progress.grade.clone(), progress.grade_look.name.clone());
            self.grades.push(Promotion { grade, name, floor: self.deepest });
        }
    }

    fn note_event(&mut self, step: &Step, event: &Event) {
        let used = match event.kind {
            "hit" | "stopped" => return self.note_blow(step, event),
            "died" => {
                if let Some(dead) = &event.target {
                    bosses::note_death(&mut self.bosses, step, dead.id);
                }
                return;
            }
            "cast" if is_player(event.actor.as_ref()) => {
                let cast = event.subject.as_ref().map(|subject| subject.id);
                let known = step.before.player.abilities.iter().any(|it| cast == Some(&it.id));
                Use::of_subject(if known { UseGroup::ABILITY } else { UseGroup::TOOL }, event)
            }
            "upgraded" => Use::of_subject(UPGRADE, event),
            _ => step.rules.records().find_map(|it| it.use_in(event)),
        };
        if let Some(used) = used {
            self.count(used);
        }
    }

    fn note_blow(&mut self, step: &Step, blow: &Event) {
        bosses::note_blow(&mut self.bosses, step, blow);
        if blow.kind != "hit" || !is_player(blow.target.as_ref()) {
            return;
        }
        let attacker = blow.actor.as_ref().and_then(|actor| step.unit(actor.id));
        let (kind, damage) = (attacker.map(|it| &it.kind), blow.value("damage").unsigned_abs());
        if let Some(kind) = kind.filter(|_| damage > 0) {
            *self.damage_taken.entry(kind.clone()).or_default() += damage;
        }
    }

    /// Only the last killing blow counts, since the player may have been spared an earlier one.
    fn note_defeat(&mut self, step: &Step, report: &Report) {
        let is_fatal =
            |it: &&Event| it.kind == "hit" && is_player(it.target.as_ref()) && it.value("hp") == 0;
        let Some(blow) = report.events.iter().rfind(is_fatal) else { return };
        let attacker = blow.actor.as_ref().and_then(|actor| step.unit(actor.id));
        self.killer = attacker.map(|it| it.kind.clone());
        bosses::note_defeat(&mut self.bosses, step, attacker.map(|it| it.id));
    }

    fn count(&mut self, Use { group, id, name, times }: Use) {
        self.uses.entry((group, id)).or_insert(Used { name, times: 0, at_hand: true }).times +=
            times;
    }

    /// Lists what the character could have used too, since what is never used matters most.
    pub(crate) fn note_repertoire(&mut self, rules: &Rules, last: &Observation) {
        let player = &last.player;
        self.build.note_end(last);
        for it in player.abilities.iter() {
            self.count(Use {
                times: 0,
                ..Use::once(UseGroup::ABILITY, &it.id, it.look.name.clone())
            });
        }
        rules.records().flat_map(|it| it.repertoire(last)).for_each(|unused| self.count(unused));
        for upgrade in player.list::<Upgrades>() {
            // Its events name what it gives, and not the upgrade.
            let times = self.uses.remove(&(UPGRADE, upgrade.id.clone())).map_or(0, |it| it.times);
            self.count(Use { times, ..Use::once(UPGRADE, &upgrade.id, upgrade.look.name.clone()) });
        }
        for lesson in player.list::<Lessons>() {
            let untaken = || Used { name: lesson.look.name.clone(), times: 0, at_hand: false };
            self.uses.entry((UseGroup::ABILITY, lesson.id.clone())).or_insert_with(untaken);
        }
    }
}
