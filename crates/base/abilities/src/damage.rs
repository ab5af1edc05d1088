//! The effects that hurt: a technique's damage, a creature's strike, and a status alone.

use combat::{Affliction, Delivery, Hit, Sheets, Strike, blow, is_alive};
use dungeon::Witnessed;
use engine::Subject;
use engine::prelude::*;

use crate::{Aiming, Casting, Effect, Summary, Target, add_effect};

pub(crate) fn plugin(app: &mut App) {
    add_effect::<Damage>(app, "Damage");
    add_effect::<Attack>(app, "Strike");
    add_effect::<Melee>(app, "Melee");
    add_effect::<Inflict>(app, "Inflict");
}

impl Summary {
    /// Notes a hit.
    pub fn add_damage(&mut self, damage: i32) {
        self.damage = self.damage.max(damage);
        self.profile.damage = self.profile.damage.saturating_add(damage);
        self.profile.hits += 1;
        // Hits that follow one another are one phrase, such as "16 + 2 damage".
        let earlier = self.last_damage.take().filter(|(at, _)| at + 1 == self.phrases.len());
        let figures = match earlier {
            Some((at, figures)) => {
                self.phrases.truncate(at);
                text!("damage-and-more", earlier = figures, damage = damage)
            }
            None => damage.to_string().into(),
        };
        self.phrases.push(text!("damage", figures = &figures));
        self.last_damage = Some((self.phrases.len() - 1, figures));
    }
}

/// Deals the user's technique damage, which is cursed, to everyone caught.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Damage {
    /// Multiplies it; 1 if left out.
    #[serde(default = "Fraction::one")]
    scale: Fraction,
    /// Replaces it with a figure that nothing changes.
    #[serde(default)]
    fixed: Option<Amount>,
    /// Whether it passes barriers and armour. Reinforcement still blocks it.
    #[serde(default)]
    sure: bool,
    /// The tiles that a survivor is pushed: along the aim, or else away from the user.
    #[serde(default)]
    repels: Reach,
    /// Takes hold on survivors, unless a barrier stops the damage.
    #[serde(default)]
    on_hit: Option<Affliction>,
}

fn delivery(sure: bool) -> Delivery {
    if sure { Delivery::Sure } else { Delivery::Direct }
}

impl Damage {
    fn amount(&self, world: &World, casting: &Casting) -> i32 {
        self.fixed.map_or_else(|| casting.damage(world, None, self.scale), Amount::get)
    }

    fn repel(&self, world: &mut World, victim: Entity, way: Direction) {
        let from = world.pos_of(victim);
        let next = |&tile: &Pos| {
            let free =
                dungeon::can_step(world, tile, tile + way) && dungeon::is_open(world, tile + way);
            free.then_some(tile + way)
        };
        let path = std::iter::successors(Some(from), next).skip(1);
        if let Some(to) = path.take(self.repels.get() as usize).last() {
            dungeon::place(world, victim, to);
            Event::new("repelled").on(world, victim).at(from).show(world);
        }
    }
}

impl Effect for Damage {
    fn apply(&self, world: &mut World, casting: &Casting, target: &Target) {
        let damage = self.amount(world, casting);
        let sum = if self.fixed.is_some() {
            Default::default()
        } else {
            casting.damage_sum(world, self.scale)
        };
        for &victim in &target.victims {
            let hit = Hit::new(Some(casting.user), victim, casting.subject(), damage);
            let hit = Hit { sum: sum.clone(), cursed: true, delivery: delivery(self.sure), ..hit }
                .land(world);
            let follows_up = self.on_hit.is_some() || self.repels.get() > 0;
            if !follows_up || hit.stopped || !is_alive(world, victim) {
                continue;
            }
            self.on_hit.inspect(|dose| dose.inflict(world, victim));
            let outward = || Direction::towards(target.centre, world.pos_of(victim));
            let movable = !dungeon::is_large(world, victim);
            if let Some(way) = target.direction.or_else(outward).filter(|_| movable) {
                self.repel(world, victim, way);
            }
        }
    }

    fn summarise(&self, world: &World, casting: &Casting, summary: &mut Summary) {
        summary.add_damage(self.amount(world, casting));
        summary.profile.sure |= self.sure;
        self.on_hit.inspect(|&dose| summary.add_affliction(world, dose));
        summary
            .phrases
            .extend((self.repels.get() > 0).then(|| text!("repels", tiles = self.repels.get())));
    }
}

/// Gives a status to everyone caught who is not behind a barrier: `Inflict(status: "stunned",
/// amount: 2)`.
#[content::documented]
#[derive(Deserialize)]
#[serde(transparent)]
struct Inflict(Affliction);

impl Effect for Inflict {
    fn apply(&self, world: &mut World, casting: &Casting, target: &Target) {
        for &victim in &target.victims {
            if combat::can_hurt(world, casting.user, victim, false) {
                self.0.inflict(world, victim);
            }
        }
    }

    fn summarise(&self, world: &World, _: &Casting, summary: &mut Summary) {
        summary.add_affliction(world, self.0);
    }
}

/// A whole melee action on everyone caught, with as many strikes as Close Combat gives.
#[content::documented]
#[derive(Deserialize)]
struct Melee;

impl Effect for Melee {
    fn apply(&self, world: &mut World, casting: &Casting, target: &Target) {
        for &victim in &target.victims {
            combat::melee(world, casting.user, victim, &casting.subject());
        }
    }

    fn summarise(&self, world: &World, casting: &Casting, summary: &mut Summary) {
        let damage = blow(world, casting.user, None).damage;
        summary.add_damage(damage);
        let (strikes, profile) = (world.stats(casting.user).close_combat, &mut summary.profile);
        profile.damage = profile.damage.saturating_add(damage.saturating_mul(strikes - 1));
        (profile.hits, profile.strikes) = (profile.hits + strikes - 1, true);
        summary.phrases.extend((strikes > 1).then(|| text!("times", count = strikes)));
    }
}

/// Strikes everyone caught once, with as much reinforcement as the user can pay for.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Attack {
    /// What this strike is called, if not as its ability.
    #[serde(default)]
    name: Option<Text>,
    /// Its damage. Without it, the user's Attack and weapon count.
    #[serde(default)]
    damage: Option<Amount>,
    /// Whether it can harm spirits even without reinforcement.
    #[serde(default)]
    cursed: bool,
    /// Whether it passes barriers and armour.
    #[serde(default)]
    sure: bool,
    /// Takes hold only if some damage reaches health.
    #[serde(default)]
    on_wound: Option<Affliction>,
    /// Takes hold unless a barrier stops the strike.
    #[serde(default)]
    on_hit: Option<Affliction>,
}

impl Effect for Attack {
    fn hit_name(&self) -> Option<&Text> {
        self.name.as_ref()
    }

    fn apply(&self, world: &mut World, casting: &Casting, target: &Target) {
        let name = self.name.as_ref().unwrap_or(&casting.look.name);
        for &victim in &target.victims {
            if !is_alive(world, victim) || !is_alive(world, casting.user) {
                continue;
            }
            let subject = Subject::new(casting.shaping.id.as_str(), name);
            let fixed = self.damage.map(Amount::get);
            let mut strike = Strike::begin(world, casting.user, victim, subject, fixed);
            strike.hit.cursed |= self.cursed;
            strike.hit.delivery = delivery(self.sure);
            strike.hit.melee = casting.ability.aim == Aiming::Adjacent;
            let hit = strike.land(world);
            let on_wound = self.on_wound.filter(|_| hit.damage > 0);
            let on_hit = self.on_hit.filter(|_| !hit.stopped);
            if on_wound.or(on_hit).is_some() && combat::hostile(world, casting.user, victim) {
                on_wound.into_iter().chain(on_hit).for_each(|dose| dose.inflict(world, victim));
            }
        }
    }

    fn summarise(&self, world: &World, casting: &Casting, summary: &mut Summary) {
        // A mark that was summarised first has already counted this strike.
        if self.damage.is_some() || summary.damage == 0 {
            summary.add_damage(blow(world, casting.user, self.damage.map(Amount::get)).damage);
        } else {
            summary.profile.damage = summary.profile.damage.saturating_add(summary.damage);
            summary.profile.hits += 1;
        }
        summary.profile.strikes |= self.damage.is_none();
        summary.profile.sure |= self.sure;
        self.on_wound.iter().chain(&self.on_hit).for_each(|&it| summary.add_affliction(world, it));
    }
}
