//! Checking, paying for and carrying out an ability.

use std::sync::Arc;

use combat::{Sheets, afford, factor_label, price, spend_on};
use dungeon::Witnessed;
use engine::prelude::*;
use engine::{Subject, Sum};

use crate::{
    Ability, Aiming, Area, Ending, Foes, Occasion, Profile, Summary, Target, is_active,
    known_abilities, lasting,
};

pub(crate) fn plugin(app: &mut App) {
    app.add_order::<Use>();
}

/// How do this user's choices and parts change this ability?
#[derive(Clone)]
pub struct Shaping {
    /// Who uses it.
    pub user: Entity,
    /// The ability, which modifiers may replace with a changed copy.
    pub ability: Arc<Ability>,
    /// Multiplies the cost and the upkeep.
    pub cost: Fraction,
    /// The force that the user chose to put in, which multiplies damage.
    pub output: Fraction,
    /// Multiplies damage after that.
    pub boost: Fraction,
    /// Tiles added to a radius, and to each side of a line.
    pub widen: i32,
}

impl Shaping {
    /// The user's choices of force and area apply.
    pub const CHOICES: i32 = 0;

    fn plain(user: Entity, ability: Arc<Ability>) -> Self {
        let one = Fraction::ONE;
        Self { user, ability, cost: one, output: one, boost: one, widen: 0 }
    }
}

/// One unit's use of one ability, before it is aimed.
#[derive(Clone)]
pub struct Casting {
    /// Who uses it.
    pub user: Entity,
    /// Which ability; none for the effects of a trigger.
    pub id: Option<Id<Ability>>,
    /// The id by which events name it.
    name: &'static str,
    /// What has set it off.
    pub occasion: Occasion,
    /// How many `Cast` effects have led to it.
    pub(crate) nesting: u8,
    /// Its definition, as the user's modifiers leave it.
    pub ability: Arc<Ability>,
    /// What it is called for this user.
    pub look: Arc<Look>,
    /// What changes it.
    pub shaping: Shaping,
    /// The energy due at once.
    pub cost: i32,
    /// The base energy that the cost was reckoned from.
    pub base_cost: i32,
    /// The energy due each turn while it lasts.
    pub upkeep: i32,
}

/// Work done when a unit has used an ability other than a plain attack. It is one of the
/// [happenings](combat::happenings).
pub struct Performed(pub Entity, pub Occasion);

/// What would this use do? Mechanics whose lasting parts act later add to the summary.
pub struct SummaryBuilder(pub Casting, pub Summary);

impl SummaryBuilder {
    /// What a lasting ability does later is described.
    pub const ACTIONS: i32 = 0;
    /// The upkeep and the lasting parts are described.
    pub const PARTS: i32 = 100;
    /// Mechanics add to the profile.
    pub const PROFILE: i32 = 110;
}

impl Casting {
    /// The ability with this user's numbers. It may not be usable: see [`Self::check`].
    pub fn new(world: &World, user: Entity, id: Id<Ability>) -> Self {
        let mut shaping = ask(world, Shaping::plain(user, world.def(id)));
        crate::modifier::modify(world, id, &mut shaping);
        let (ability, base_cost) = (shaping.ability.clone(), shaping.ability.cost.get());
        let [cost, upkeep] = [base_cost, ability.lasting.as_ref().map_or(0, |it| it.upkeep.get())]
            .map(|base| price(world, user, base, shaping.cost));
        let look = ability.look_for(&world.sheet(user).layers).clone();
        let stacks = ability.pays.stacks_of(world, user).into_iter();
        let occasion = Occasion {
            amount: base_cost,
            health_lost: ability.pays.health_of(world, user),
            stacks_paid: stacks.fold(0, |sum: i32, it| sum.saturating_add_unsigned(it.1)),
            ability: Some(id),
            ..Occasion::default()
        };
        let (id, name, nesting) = (Some(id), id.as_str(), 0);
        Self { user, id, name, occasion, nesting, ability, look, shaping, cost, base_cost, upkeep }
    }

    /// What stands for an ability while the effects of a trigger are done.
    pub fn of_trigger(user: Entity, subject: Subject, occasion: Occasion) -> Self {
        let mut look = Look::default();
        look.name = subject.name;
        let (look, name) = (Arc::new(look), subject.id);
        let ability = Arc::new(Ability::blank(look.clone()));
        let shaping = Shaping::plain(user, ability.clone());
        let (id, nesting, cost, base_cost, upkeep) = Default::default();
        Self { user, id, name, occasion, nesting, ability, look, shaping, cost, base_cost, upkeep }
    }

    /// Has events name it by another id and look, as they must while the player does not know it.
    pub fn disguise(&mut self, id: &'static str, look: &Look) {
        (self.name, self.look) = (id, Arc::new(look.clone()));
    }

    /// The same use with nothing to pay at once.
    pub(crate) fn for_free(mut self) -> Self {
        Arc::make_mut(&mut self.ability).pays = Default::default();
        (self.cost, self.occasion.health_lost, self.occasion.stacks_paid) = (0, 0, 0);
        self
    }

    /// Whether its user has it in force.
    pub fn is_active(&self, world: &World) -> bool {
        self.id.is_some_and(|id| is_active(world, self.user, id))
    }

    /// The same use with a chosen base energy, if the ability takes one and this aim gives it.
    pub fn with_amount(self, world: &World, aim: Aim) -> Result<Self, Refusal> {
        const MOST: i32 = 1_000_000;
        let (Aiming::Amount, Aim::Amount(base_cost)) = (self.ability.aim, aim) else {
            return Ok(self);
        };
        let step = self.ability.cost.get().max(1);
        if !(1..=MOST).contains(&base_cost) || base_cost % step != 0 {
            return Err(text!("energy-steps", name = &self.look.name, step = step).into());
        }
        let cost = price(world, self.user, base_cost, self.shaping.cost);
        Ok(Self {
            cost,
            base_cost,
            occasion: Occasion { amount: base_cost, ..self.occasion },
            ..self
        })
    }

    /// The uses at each amount that can be chosen, smallest first, without end.
    pub fn amounts(&self, world: &World) -> impl Iterator<Item = Self> {
        let amount = |times: i32| Aim::Amount(self.ability.cost.get().saturating_mul(times));
        (1..).map_while(move |times| self.clone().with_amount(world, amount(times)).ok())
    }

    /// The energy paid on use. What has no fee pays its first upkeep instead.
    pub fn due(&self) -> i32 {
        if self.cost > 0 { self.cost } else { self.upkeep }
    }

    /// A part that it gives its user while it lasts.
    pub fn lasting_part<T: Part>(&self, world: &World) -> Option<Arc<T>> {
        let parts = self.ability.lasting_parts(&world.sheet(self.user).layers);
        parts.into_iter().rev().find_map(Parts::shared)
    }

    /// How events name it.
    pub fn subject(&self) -> Subject {
        Subject::new(self.name, &self.look.name)
    }

    /// Technique damage from a base, or the user's own, times `scale`. It is rounded once.
    pub fn damage(&self, world: &World, base: Option<i32>, scale: Fraction) -> i32 {
        let stats = world.stats(self.user);
        let factor = self.shaping.output * self.shaping.boost * scale;
        factor.round(base.unwrap_or(stats.technique) + stats.power)
    }

    /// How [`Self::damage`] comes about for the user's own technique damage.
    pub fn damage_sum(&self, world: &World, scale: Fraction) -> Sum {
        let (stats, Shaping { output, boost, .. }) = (world.stats(self.user), &self.shaping);
        let mut sum = Sum::begin(world, || text!("term-technique"), stats.technique);
        let (plain, mut factor) = (stats.technique + stats.power, Fraction::ONE);
        sum.note(|| text!("term-power"), plain);
        for (name, by) in [
            (&self.look.name, scale),
            (&text!("term-output"), *output),
            (&text!("term-boost"), *boost),
        ] {
            factor = factor * by;
            sum.note(|| factor_label(name, by), factor.round(plain));
        }
        sum
    }

    fn cost_working(&self) -> Text {
        let (name, base) = (&self.look.name, self.base_cost);
        match self.shaping.cost {
            _ if self.cost == 0 => text!("cost-first-upkeep", name = name),
            Fraction::ONE => text!("cost-plain", name = name, base = base),
            factor => {
                text!("cost-multiplied", name = name, base = base, factor = factor.to_string())
            }
        }
    }

    /// Says why it cannot be used now, however it is aimed.
    pub fn check(&self, world: &World) -> Result<(), Refusal> {
        if self.ability.lasting.is_some() && self.is_active(world) {
            return Err(text!("already-active", name = &self.look.name).into());
        }
        permit(world, self.user, self.ability.tags.iter().map(|tag| tag.as_str()))?;
        self.ability.effects.iter().try_for_each(|effect| effect.check(world, self))?;
        self.check_price(world)?;
        afford(world, self.user, self.due(), &self.look.name)
    }

    /// [`Self::check`], and also whether there is anyone to use it on.
    pub fn check_with_targets(&self, world: &World) -> Result<(), Refusal> {
        self.check_against(world, &Foes::of(world, self.user))
    }

    /// The same, given the user's foes.
    pub fn check_against(&self, world: &World, foes: &Foes) -> Result<(), Refusal> {
        self.check(world)?;
        let aiming = match (self.ability.aim, self.ability.area) {
            (_, Area::Sight) => Aiming::Enemy { range: None },
            (Aiming::User | Aiming::Direction | Aiming::Amount, _) => return Ok(()),
            (aiming, _) => aiming,
        };
        match foes.any(world, aiming) {
            true => Ok(()),
            false if let Aiming::Enemy { range: Some(range) } = aiming => {
                Err(text!("needs-enemy-within", name = &self.look.name, range = range.get()).into())
            }
            false => Err(text!("needs-enemy", name = &self.look.name).into()),
        }
    }

    /// Pays for it and carries it out.
    pub fn perform(&self, world: &mut World, target: &Target) {
        spend_on(world, self.user, self.due(), |_| self.cost_working());
        self.pay_price(world);
        if target.victims.contains(&world.player()) {
            run_stages(world, dungeon::AttackerRevealed(self.user));
        }
        // A plain attack speaks for itself through its hits.
        let prices = [self.cost, self.occasion.health_lost, self.occasion.stacks_paid];
        let is_cast = self.ability.aim != Aiming::Adjacent || prices != [0; 3];
        if is_cast {
            let event = Event::new("cast").by(world, self.user).about(self.subject());
            let event = event.at(target.centre).over(target.tiles.clone()).with("cost", self.due());
            event.with("melee", self.ability.aim == Aiming::Adjacent).show(world);
        }
        if let Some(id) = self.id.filter(|_| self.ability.lasting.is_some()) {
            lasting::begin(world, self, id);
        }
        crate::apply_all(&self.ability.effects, world, self, target);
        if let Some(area) = self.area_effect(world, target) {
            run_stages(world, area);
        }
        if is_cast {
            let other = target.victims.first().copied();
            run_stages(world, Performed(self.user, Occasion { other, ..self.occasion }));
        }
    }

    /// What it would do, in words and numbers.
    pub fn summary(&self, world: &World) -> Summary {
        let mut summary = ask(world, SummaryBuilder(self.clone(), Summary::default())).1;
        self.ability.effects.iter().for_each(|it| it.summarise(world, self, &mut summary));
        self.complete_profile(&mut summary);
        summary
            .phrases
            .extend(self.ability.area.phrase(self.shaping.widen, summary.profile.marks > 0));
        if let Aiming::Enemy { range: Some(range) } = self.ability.aim {
            summary.phrases.push(text!("range", tiles = range.get()));
        }
        summary.phrases.extend(self.describe_parts(world));
        summary
    }

    /// Its summary and its costs, as one phrase.
    pub fn description(&self, world: &World) -> Text {
        self.profiled(world).0
    }

    /// [`Self::description`], and the same as numbers.
    pub fn profiled(&self, world: &World) -> (Text, Profile) {
        let Summary { mut phrases, upkeep, profile, .. } = self.summary(world);
        phrases.extend((self.cost > 0).then(|| text!("energy", cost = self.cost)));
        phrases.extend(Some(self.other_price(world)).filter(|it| !it.is_empty()));
        phrases.extend((upkeep > 0).then(|| text!("upkeep", cost = upkeep)));
        (Text::list(phrases), profile)
    }

    /// What it would cost and reach.
    pub fn quote(&self, world: &World, target: &Target) -> Quote {
        let (mut quote, mut target) = (Quote::turn(), target.clone());
        let tiles = self.expected_tiles(world, &target);
        if tiles != target.tiles {
            (target.victims, target.tiles) = (self.victims(world, &tiles), tiles);
        }
        quote.energy = self.due();
        quote.tiles.clone_from(&target.tiles);
        quote.units = target.victims.iter().map(|&unit| world.id_of(unit)).collect();
        let seen = |&unit: &Entity| dungeon::is_seen(world, unit);
        if matches!(self.ability.area, Area::Sphere { .. }) && !target.victims.iter().any(seen) {
            quote.caution =
                Some(text!("no-enemy-inside", name = &self.look.name, cost = self.due()));
        }
        match self.area_effect(world, &target) {
            Some(area) => ask(world, crate::AreaPreview(area, quote)).1,
            None => quote,
        }
    }

    /// Checks a player's use from start to finish, reading its aim from the rest of a command.
    pub fn plan(self, world: &World, words: &mut Words) -> Result<(Self, Target), Refusal> {
        let aim = words.aim()?;
        let casting = self.with_amount(world, aim)?;
        casting.check_with_targets(world)?;
        let target = casting.target(world, aim)?;
        Ok((casting, target))
    }

    /// Whether it is in force, and using it again would end it.
    pub fn would_release(&self, world: &World) -> bool {
        let releasable = self.ability.lasting.as_ref().is_some_and(|it| !it.until_used);
        releasable && self.is_active(world)
    }
}

#[expect(clippy::large_enum_variant, reason = "there is one at a time")]
enum Use {
    Perform(Casting, Target),
    Release(Id<Ability>),
}

impl Order for Use {
    const VERB: &'static str = "use";
    const USAGE: &'static str = "use ABILITY [X,Y | DIRECTION | AMOUNT]";

    fn plan(world: &World, player: Entity, words: &mut Words) -> Result<(Self, Quote), Refusal> {
        let id = words.id::<Ability>(world)?;
        let casting = Casting::new(world, player, id);
        if !known_abilities(world, player).contains(&id) {
            return Err(text!("not-known", name = &casting.look.name).into());
        }
        if casting.would_release(world) {
            return Ok((Self::Release(id), Quote::free()));
        }
        let (casting, target) = casting.plan(world, words)?;
        let quote = casting.quote(world, &target);
        Ok((Self::Perform(casting, target), quote))
    }

    fn execute(self, world: &mut World, player: Entity) {
        match self {
            Self::Perform(casting, target) => casting.perform(world, &target),
            Self::Release(id) => lasting::end(world, player, id, Ending::Released),
        }
    }
}
