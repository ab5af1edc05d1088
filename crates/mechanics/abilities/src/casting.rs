//! Checking, paying for and carrying out an ability.

use std::sync::Arc;

use combat::{Sheets, afford, is_alive, price, spend};
use dungeon::Witnessed;
use engine::Subject;
use engine::prelude::*;

use crate::{Ability, Aiming, Area, Summary, Target, enemy_targets, known_abilities};

pub(crate) fn plugin(app: &mut App) {
    app.add_order::<Use>();
}

/// How do this user's choices and vows change this ability?
#[derive(Clone)]
pub struct Shaping {
    /// Who uses it.
    pub user: Entity,
    /// Which ability.
    pub id: Id<Ability>,
    /// Multiplies the cost and the upkeep.
    pub cost: Fraction,
    /// The force that the user chose to put in, which multiplies damage.
    pub output: Fraction,
    /// Multiplies damage after that.
    pub boost: Fraction,
    /// Tiles added to a radius, and to each side of a line.
    pub widen: i32,
}

/// One unit's use of one ability, before it is aimed.
pub struct Casting {
    /// Who uses it.
    pub user: Entity,
    /// Its definition.
    pub ability: Arc<Ability>,
    /// What it is called for this user.
    pub look: Arc<Look>,
    /// What changes it.
    pub shaping: Shaping,
    /// The energy due at once.
    pub cost: i32,
}

impl Casting {
    /// The ability with this user's numbers. It may not be usable: see [`Self::check`].
    pub fn new(world: &World, user: Entity, id: Id<Ability>) -> Self {
        let (ability, one) = (world.def(id), Fraction::ONE);
        let shaping =
            ask(world, Shaping { user, id, cost: one, output: one, boost: one, widen: 0 });
        let cost = price(world, user, ability.cost.get(), shaping.cost);
        Self { user, look: ability.look.clone(), ability, shaping, cost }
    }

    /// How events name it.
    pub fn subject(&self) -> Subject {
        Subject::of(self.shaping.id, &self.look)
    }

    /// Technique damage from a base, or the user's own, times `scale`. It is rounded once.
    pub fn damage(&self, world: &World, base: Option<i32>, scale: Fraction) -> i32 {
        let stats = world.stats(self.user);
        let factor = self.shaping.output * self.shaping.boost * scale;
        factor.round(base.unwrap_or(stats.technique) + stats.power)
    }

    /// Says why it cannot be used now, however it is aimed.
    pub fn check(&self, world: &World) -> Result<(), Refusal> {
        permit(world, self.user, self.ability.tags.iter().map(|tag| tag.as_str()))?;
        self.ability.effects.iter().try_for_each(|effect| effect.check(world, self))?;
        afford(world, self.user, self.cost, &self.look.name)
    }

    /// [`Self::check`], and also whether there is anyone to use it on.
    pub fn check_with_targets(&self, world: &World) -> Result<(), Refusal> {
        self.check(world)?;
        let aiming = match (self.ability.aim, self.ability.area) {
            (_, Area::Sight) => Aiming::Enemy { range: None },
            (Aiming::User | Aiming::Direction, _) => return Ok(()),
            (aiming, _) => aiming,
        };
        match enemy_targets(world, self.user, aiming).is_empty() {
            true => Err(format!("{} needs an enemy in sight.", self.look.name).into()),
            false => Ok(()),
        }
    }

    /// Pays for it and carries it out.
    pub fn perform(&self, world: &mut World, target: &Target) {
        spend(world, self.user, self.cost);
        // A plain attack speaks for itself through its hits.
        if self.ability.aim != Aiming::Adjacent || self.cost > 0 {
            let event = Event::new("cast").by(world, self.user).about(self.subject());
            let event = event.at(target.centre).over(target.tiles.clone()).with("cost", self.cost);
            event.with("melee", self.ability.aim == Aiming::Adjacent).show(world);
        }
        for effect in &self.ability.effects {
            if is_alive(world, self.user) {
                effect.apply(world, self, target);
            }
        }
    }

    /// What it would do, in words and numbers.
    pub fn summary(&self, world: &World) -> Summary {
        let mut summary = Summary::default();
        self.ability.effects.iter().for_each(|it| it.summarise(world, self, &mut summary));
        summary.phrases.extend(self.describe_area());
        if let Aiming::Enemy { range: Some(range) } = self.ability.aim {
            summary.phrases.push(format!("range {}", range.get()));
        }
        summary
    }

    /// What it would cost and reach.
    pub fn quote(&self, world: &World, target: &Target) -> Quote {
        let mut quote = Quote::turn();
        quote.energy = self.cost;
        quote.tiles.clone_from(&target.tiles);
        quote.units = target.victims.iter().map(|&unit| world.id_of(unit)).collect();
        quote
    }
}

struct Use(Casting, Target);

impl Order for Use {
    const VERB: &'static str = "use";
    const USAGE: &'static str = "use ABILITY [X,Y | DIRECTION]";

    fn plan(world: &World, player: Entity, words: &mut Words) -> Result<(Self, Quote), Refusal> {
        let id = words.id::<Ability>(world)?;
        let casting = Casting::new(world, player, id);
        if !known_abilities(world, player).contains(&id) {
            return Err(format!("You do not know {}.", casting.look.name).into());
        }
        casting.check_with_targets(world)?;
        let target = casting.target(world, words.aim()?)?;
        let quote = casting.quote(world, &target);
        Ok((Self(casting, target), quote))
    }

    fn execute(self, world: &mut World, _: Entity) {
        self.0.perform(world, &self.1);
    }
}
