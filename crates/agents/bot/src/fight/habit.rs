//! How the player is taken to go on after the opening of a plan.

use domains::Domains;
use rules::{Command, Direction, Pos, Side};
use telegraphs::Telegraphs;

use super::attack::{Field, Means};
use super::plan::Run;
use crate::situation::{needs_no_enemy, switch};

/// A way of fighting that needs no thought.
#[derive(Clone, Copy)]
pub struct Habit<'a> {
    /// What it uses whenever it can. Otherwise it strikes.
    pub technique: Option<Means<'a>>,
    /// The reinforcement of its strikes, beyond what a spirit calls for.
    pub points: i32,
    pub defence: i32,
    /// Whether the weapon in hand harms a spirit by itself.
    pub curses: bool,
}

impl Run<'_, '_> {
    /// Plays one turn by habit. It is false if not even waiting is allowed.
    pub fn go_on(&mut self, field: &Field) -> bool {
        self.dodge(field)
            || self.take_shelter(field)
            || self.cast(field)
            || field.foes.iter().any(|foe| self.strike(field, foe.id))
            || self.close_in(field)
            || self.play(Command::wait())
    }

    fn dodge(&mut self, field: &Field) -> bool {
        let omens = self.rehearsal.view::<Telegraphs>();
        let omens = omens.as_ref().map_or(&[][..], |it| &it.0);
        let is_due = |pos: Pos| omens.iter().any(|it| it.turns <= 1 && it.tiles.contains(&pos));
        is_due(field.me.pos) && self.step(field, |to| !is_due(to))
    }

    fn take_shelter(&mut self, field: &Field) -> bool {
        let (fight, here) = (self.fight, field.me.pos);
        if !fight.foes.iter().any(|foe| foe.has_domain) || self.has_sheltered {
            return false;
        }
        let shelters = fight.now.ready().filter(|it| it.profile.grants.has(&domains::SHELTER));
        let Some(shelter) = shelters.filter(|it| needs_no_enemy(it)).min_by_key(|it| it.upkeep)
        else {
            return false;
        };
        let domains = self.rehearsal.view::<Domains>();
        let caught = domains.iter().flat_map(|it| it.0.iter()).any(|it| {
            it.side == Side::Enemy && !it.clashing && !it.announced && it.tiles.contains(&here)
        });
        // The first turn is the plan's own, so that going without is weighed too.
        self.has_sheltered = caught && self.turns > 0 && self.play(switch(shelter));
        self.has_sheltered
    }

    fn cast(&mut self, field: &Field) -> bool {
        let Some(means) = self.habit.technique else { return false };
        let keeps_a_pack =
            means.ability().is_some_and(|it| it.profile.summons > 0 && it.profile.upkeep > 0);
        // A mark has to be struck, and a pack that is out has to be paid for.
        let has_enough = self.marked == Some(self.turns)
            || (keeps_a_pack && field.all.iter().any(|it| it.side == Side::Ally));
        !has_enough && self.use_best(field, means)
    }

    /// Uses something where it catches most.
    pub fn use_best(&mut self, field: &Field, means: Means) -> bool {
        let best = means.aimed(self.rehearsal, field).into_iter().next();
        best.is_some_and(|it| self.use_as(means, it))
    }

    pub fn use_as(&mut self, means: Means, command: Command) -> bool {
        let used = self.play(command);
        if let Means::Ability(it) = means
            && used
            && it.profile.marks > 0
            && !it.profile.strikes
        {
            self.marked = Some(self.turns);
        }
        used
    }

    pub fn strike(&mut self, field: &Field, target: rules::UnitId) -> bool {
        let (here, fight) = (field.me.pos, self.fight);
        let Some(foe) = field.foes.iter().find(|it| it.id == target) else { return false };
        let way = Direction::towards(here, foe.pos);
        let Some(way) = way.filter(|_| fight.memory.known_map.joins(here, foe.pos)) else {
            return false;
        };
        let seen = fight.foes.iter().find(|it| it.unit.id == target);
        let is_spirit = seen.is_none_or(|it| it.unit.qualities.spirit);
        let needs_a_curse = is_spirit && !self.habit.curses && self.marked != Some(self.turns);
        self.reinforce(self.habit.points.max(needs_a_curse.into()));
        self.play(Command::step(way))
    }

    /// Steps toward the nearest enemy, unless that is coming anyway.
    fn close_in(&mut self, field: &Field) -> bool {
        let Some(foe) = field.foes.first() else { return false };
        let gap = foe.pos.steps_to(field.me.pos);
        let comes = self
            .gap
            .replace((foe.id, foe.pos))
            .is_none_or(|(id, was)| id != foe.id || was.steps_to(field.me.pos) > gap);
        if gap == 1 || (comes && !self.fight.stubborn) {
            return false;
        }
        let way = self.fight.way.filter(|_| field.me.pos == self.fight.now.me.pos);
        let nearer =
            |to: Pos| to.distance_squared(foe.pos) < field.me.pos.distance_squared(foe.pos);
        way.is_some_and(|to| self.step_to(field, to)) || self.step(field, nearer)
    }

    /// Steps to the free tile nearest to an enemy, of those that are `wanted`.
    fn step(&mut self, field: &Field, wanted: impl Fn(Pos) -> bool) -> bool {
        let (fight, here) = (self.fight, field.me.pos);
        let known_map = &fight.memory.known_map;
        let is_safe = |to: Pos| !crate::dodging::is_rash(fight.now, fight.memory, to);
        let tiles = known_map.exits(here).tiles(here);
        let free = tiles.filter(|&to| known_map.is_plain(to) && !field.is_taken(to) && wanted(to));
        let to_enemy = |to: &Pos| field.foes.first().map(|foe| foe.pos.distance_squared(*to));
        let best = free.filter(|&to| is_safe(to)).min_by_key(to_enemy);
        best.is_some_and(|to| self.step_to(field, to))
    }

    pub fn step_to(&mut self, field: &Field, to: Pos) -> bool {
        let is_free = field.all.iter().all(|it| it.pos != to || it.side == Side::Ally);
        let way = Direction::towards(field.me.pos, to).filter(|_| is_free);
        way.filter(|_| field.me.pos.steps_to(to) == 1)
            .is_some_and(|it| self.play(Command::step(it)))
    }
}
