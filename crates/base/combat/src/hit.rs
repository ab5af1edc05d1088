//! Damage on its way to a unit's health, and the queue of what follows from it.

use std::collections::VecDeque;

use dungeon::Witnessed;
use engine::prelude::*;
use engine::{Stages, Subject, Sum};

use crate::{death, health, is_alive, vitals};

pub(crate) fn plugin(app: &mut App) {
    app.add_brief("hit", without_arithmetic);
    app.init_resource::<Aftermath>().add_stage(Hit::HEALTH, wound).add_stage(Hit::DEATH, kill);
}

/// How damage travels, which decides what can stop it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Delivery {
    /// An ordinary hit.
    Direct,
    /// It passes barriers and armour, but not reinforcement.
    Sure,
    /// Thrown back by a defence. It is like a sure hit, and is never thrown back again.
    Reflected,
    /// Such as poison. Nothing blocks it.
    Lingering,
}

/// Work done on damage. Its stages run at the priorities named here, and between them.
pub struct Hit {
    /// Who dealt it.
    pub attacker: Option<Entity>,
    /// Who takes it.
    pub target: Entity,
    /// The strike, technique or status that deals it.
    pub subject: Subject,
    /// What is left of it.
    pub damage: i32,
    /// How it came to that. A stage that changes the damage notes why.
    pub sum: Sum,
    /// Whether it can harm a spirit.
    pub cursed: bool,
    /// Whether it is a strike at close quarters.
    pub melee: bool,
    /// Whether it leaves at least 1 health.
    pub never_kills: bool,
    /// Whether its target has brought it on itself, by recoil or by a status of its own.
    pub own: bool,
    /// Whether it only follows from something else, as the damage of a trigger does.
    pub triggered: bool,
    /// How it travels.
    pub delivery: Delivery,
    /// The chance that it had to land, once that has been rolled.
    pub chance: Option<Fraction>,
    /// Whether it missed. A hit that missed is also [`stopped`](Self::stopped).
    pub missed: bool,
    /// Whether it missed or a barrier stopped it, so that nothing it carried takes effect.
    pub stopped: bool,
    /// Whether the target ignored it for being mundane.
    pub ignored: bool,
    /// The damage that armour took off.
    pub softened: i32,
    /// The damage that shields took.
    pub absorbed: i32,
    /// The health that it took, which is less than its damage if there was less left.
    pub lost: i32,
    /// The damage that reinforcement blocked.
    pub blocked: i32,
    /// The energy that the block cost.
    pub spent: i32,
}

impl Hit {
    /// A direct hit may miss. It then runs only the stages from [`HEALTH`](Self::HEALTH) to before
    /// [`RETALIATION`](Self::RETALIATION), in which its target notices the attack.
    pub const ACCURACY: i32 = 50;
    /// The attacker's bonuses are added.
    pub const BONUS: i32 = 100;
    /// A barrier may stop it.
    pub const BARRIER: i32 = 200;
    /// A spirit ignores it if it is mundane.
    pub const IMMUNITY: i32 = 300;
    /// Armour softens it.
    pub const ARMOUR: i32 = 400;
    /// Shields take it.
    pub const SHIELD: i32 = 480;
    /// Reinforcement blocks it.
    pub const REINFORCEMENT: i32 = 500;
    /// Health falls.
    pub const HEALTH: i32 = 600;
    /// The target answers.
    pub const RETALIATION: i32 = 700;
    /// A target with no health left dies.
    pub const DEATH: i32 = 800;

    /// A direct, mundane hit.
    pub fn new(attacker: Option<Entity>, target: Entity, subject: Subject, damage: i32) -> Self {
        Self {
            attacker,
            target,
            subject,
            damage: damage.max(0),
            sum: Sum::default(),
            cursed: false,
            melee: false,
            never_kills: false,
            own: false,
            triggered: false,
            delivery: Delivery::Direct,
            chance: None,
            missed: false,
            stopped: false,
            ignored: false,
            softened: 0,
            absorbed: 0,
            lost: 0,
            blocked: 0,
            spent: 0,
        }
    }

    /// Stops it dead, with whatever it carried, and reports which barrier did.
    pub fn stop(&mut self, world: &mut World, barrier: impl Into<Text>) {
        let barrier = barrier.into();
        (self.stopped, self.damage) = (true, 0);
        self.sum.note(|| text!("term-stopped", barrier = &barrier), 0);
        self.event("stopped", world).about(Subject::new("barrier", barrier)).show(world);
    }

    /// Makes it miss, and reports that.
    pub fn miss(&mut self, world: &mut World) {
        (self.missed, self.stopped, self.damage) = (true, true, 0);
        self.sum.note(|| text!("term-missed"), 0);
        if dungeon::is_seen(world, self.target) {
            self.event("missed", world).about(self.subject.clone()).show(world);
        }
    }

    fn event(&self, kind: &'static str, world: &World) -> Event {
        let event = Event::new(kind).on(world, self.target).with("melee", self.melee);
        self.attacker.into_iter().fold(event, |event, attacker| event.by(world, attacker))
    }

    /// Resolves it and all that follows from it, and returns what became of it.
    pub fn land(mut self, world: &mut World) -> Self {
        if !is_alive(world, self.target) {
            return Self { damage: 0, ..self };
        }
        if self.sum.terms().is_empty() {
            self.sum = Sum::begin(world, || self.subject.name.clone(), self.damage);
        }
        let hit = Stages::of(world).run_if(world, self, |priority, hit: &Self| {
            !hit.missed
                || priority < Self::ACCURACY
                || (Self::HEALTH..Self::RETALIATION).contains(&priority)
        });
        settle(world);
        hit
    }
}

type Job = Box<dyn FnOnce(&mut World) + Send + Sync>;

#[derive(Resource, Default)]
struct Aftermath(VecDeque<Job>);

/// Queues a counter, a reflection or a death, to happen once the present hit is resolved.
pub fn afterwards(world: &mut World, job: impl FnOnce(&mut World) + Send + Sync + 'static) {
    world.resource_mut::<Aftermath>().0.push_back(Box::new(job));
}

/// Does everything that is queued.
pub fn settle(world: &mut World) {
    while let Some(job) = world.resource_mut::<Aftermath>().0.pop_front() {
        job(world);
    }
}

/// Does some work and all that follows from it, while what was queued before goes on waiting.
pub fn apart(world: &mut World, work: impl FnOnce(&mut World)) {
    let waiting = std::mem::take(&mut world.resource_mut::<Aftermath>().0);
    work(world);
    settle(world);
    world.resource_mut::<Aftermath>().0 = waiting;
}

fn wound(world: &mut World, hit: &mut Hit) {
    if hit.never_kills {
        hit.damage = hit.damage.min(crate::own_health(world, hit.target) - 1).max(0);
        hit.sum.note(|| text!("term-never-kills"), hit.damage);
    }
    crate::ledger::enter_hit(world, hit);
    if hit.stopped {
        return;
    }
    let (hp, max_hp) = vitals::change_health(world, hit.target, |health| {
        hit.lost = hit.damage.min(health);
        health - hit.damage
    });
    // The figures would tell of a unit that the player cannot see.
    if !dungeon::is_seen(world, hit.target) {
        return;
    }
    let figures = [
        ("damage", hit.damage),
        ("force", hit.damage + hit.blocked + hit.softened + hit.absorbed),
        ("lessened", (hit.blocked + hit.softened + hit.absorbed != 0).into()),
        ("absorbed", hit.absorbed),
        ("softened", hit.softened),
        ("blocked", hit.blocked),
        ("spent", hit.spent),
        ("hp", hp),
        ("max_hp", max_hp),
        ("cursed", hit.cursed.into()),
        ("ignored", hit.ignored.into()),
        ("reflected", (hit.delivery == Delivery::Reflected).into()),
        ("lingering", (hit.delivery == Delivery::Lingering || hit.own).into()),
    ];
    let event = hit.event("hit", world).about(hit.subject.clone());
    let said = figures.into_iter().filter(|&(_, value)| value != 0);
    said.fold(event, |event, (name, value)| event.with(name, value)).show(world);
}

fn kill(world: &mut World, hit: &mut Hit) {
    if health(world, hit.target) > 0 {
        crate::ledger::note_survival(world, hit.target);
    } else if is_alive(world, hit.target) {
        death::die(world, hit);
    }
}

/// The hit as if its whole force had been the damage that got through.
fn without_arithmetic(hit: &Event) -> Option<Event> {
    let working = ["force", "lessened", "softened", "absorbed", "blocked", "spent"];
    (hit.value("lessened") != 0)
        .then(|| hit.clone().without(&working).with("force", hit.value("damage")))
}
