//! Taking notes on a run as it goes. A command with no event of interest allocates nothing.

use rules::{
    Event, Lessons, Observation, Party, ProgressView, Report, Side, UnitId, UnitView, Upgrades,
    text,
};
use vows::Vows;

use crate::summary::{Group, Promotion, Use};
use crate::{Summary, bosses};

/// What the player saw before and after one command.
pub(crate) struct Step<'a> {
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
        (self.floor, self.floors, self.turns) = (seen.floor, seen.floors, seen.turn);
        self.deepest = self.deepest.max(seen.floor);
        self.hp = seen.player.unit.hp.unsigned_abs();
        self.max_hp = seen.player.unit.max_hp.unsigned_abs();
    }

    pub(crate) fn note_command(&mut self, step: &Step, report: &Report) {
        self.commands += 1;
        self.note_state(step.seen);
        report.events.iter().for_each(|event| self.note_event(step, event));
        if step.seen.player.unit.hp <= 0 {
            self.note_defeat(step, report);
        }
        let progress = ProgressView::of(&step.seen.player);
        if progress.grade != ProgressView::of(&step.before.player).grade {
            let (grade, name) = (progress.grade.clone(), progress.grade_look.name.clone());
            self.grades.push(Promotion { grade, name: name.into(), floor: self.deepest });
        }
    }

    fn note_event(&mut self, step: &Step, event: &Event) {
        let group = match event.kind {
            "hit" | "stopped" => return self.note_blow(step, event),
            "died" => {
                if let Some(dead) = &event.target {
                    bosses::note_death(&mut self.bosses, step, dead.id);
                }
                return;
            }
            "pachinko_launched" => {
                let balls = event.value("balls").unsigned_abs();
                return self.count(Group::Pachinko, "balls", &text!("use-balls"), balls);
            }
            "cast" if is_player(event.actor.as_ref()) => {
                let cast = event.subject.as_ref().map(|subject| subject.id);
                let known = step.before.player.abilities.iter().any(|it| cast == Some(&it.id));
                if known { Group::Ability } else { Group::Tool }
            }
            "ate" => Group::Tool,
            "threw" => return self.count(Group::Tool, "throw", &text!("use-throw"), 1),
            "devoured" => return self.count(Group::Tool, "devour", &text!("use-devour"), 1),
            "searched" => return self.count(Group::Ability, "search", &text!("use-search"), 1),
            "vowed" if event.value("ended") == 0 => Group::Vow,
            "bought" => Group::Shop,
            "pachinko_exchanged" => Group::Pachinko,
            "upgraded" => Group::Upgrade,
            _ => return,
        };
        if let Some(subject) = &event.subject {
            self.count(group, subject.id, &subject.name, 1);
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

    fn count(&mut self, group: Group, id: &str, name: &str, times: u64) {
        let unused = || Use { name: name.into(), times: 0, at_hand: true };
        self.uses.entry((group, id.into())).or_insert_with(unused).times += times;
    }

    /// Lists what the character could have used too, since what is never used matters most.
    pub(crate) fn note_repertoire(&mut self, last: &Observation) {
        let player = &last.player;
        player.abilities.iter().for_each(|it| self.count(Group::Ability, &it.id, &it.look.name, 0));
        player
            .list::<Vows>()
            .iter()
            .for_each(|it| self.count(Group::Vow, &it.id, &it.look.name, 0));
        for upgrade in player.list::<Upgrades>() {
            // Its events name what it gives, and not the upgrade.
            let key = (Group::Upgrade, upgrade.id.clone());
            let times = self.uses.remove(&key).map_or(0, |bought| bought.times);
            self.count(Group::Upgrade, &upgrade.id, &upgrade.look.name, times);
        }
        for lesson in player.list::<Lessons>() {
            let untaken = || Use { name: lesson.look.name.to_string(), times: 0, at_hand: false };
            self.uses.entry((Group::Ability, lesson.id.clone())).or_insert_with(untaken);
        }
    }
}
