//! The numbers of a unit or an event that an amount can grow with.

use combat::{Counts, Sheets, Status, hostile, own_health, own_max_health};
use engine::prelude::*;

use crate::{Context, Facts, Voice, Who};

/// A number of a unit or an event, for an amount or a condition.
#[content::documented(shared)]
#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
pub enum Measure {
    /// The figure of the trigger's event, such as the damage of a hit. In an ability it is the base
    /// energy, which `aim: Amount` lets the user choose.
    Amount,
    /// The health that the event's hit took, or that the ability cost.
    HealthLost,
    /// The stacks that the ability cost.
    StacksPaid,
    /// Health.
    Health,
    /// Maximum health.
    MaxHealth,
    /// What health lacks of its maximum.
    MissingHealth,
    /// Energy.
    Energy,
    /// Maximum energy.
    MaxEnergy,
    /// The stat Attack.
    Attack,
    /// Base technique damage with Technique Power.
    Technique,
    /// What all shields can still take.
    Shield,
    /// The stacks, or the turns that are left, of a status.
    Stacks(Id<Status>),
    /// The steps between the user and the target.
    Distance,
    /// The number of this floor.
    Floor,
    /// How many of the unit's enemies are within this many tiles, in its sight and the player's.
    Enemies(Reach),
    /// The same for its allies.
    Allies(Reach),
    /// How many other enemies of `Other` stand beside it.
    Flankers,
}

impl Measure {
    /// Its value for a unit.
    pub fn of(self, world: &World, unit: Entity, context: &Context) -> i32 {
        let count = |who: Who| {
            let units = who.units(world, unit, &[]).into_iter();
            units.filter(|&it| dungeon::is_seen(world, it)).count() as i32
        };
        let (stats, Context { user, occasion, .. }) = (world.stats(unit), *context);
        match self {
            Self::Amount => occasion.amount,
            Self::HealthLost => occasion.health_lost,
            Self::StacksPaid => occasion.stacks_paid,
            Self::Health => own_health(world, unit),
            Self::MaxHealth => own_max_health(world, unit),
            Self::MissingHealth => own_max_health(world, unit) - own_health(world, unit),
            Self::Energy => combat::energy(world, unit),
            Self::MaxEnergy => stats.energy,
            Self::Attack => stats.attack,
            Self::Technique => stats.technique + stats.power,
            Self::Shield => combat::shield(world, unit),
            Self::Stacks(status) => combat::status_amount(world, unit, status) as i32,
            Self::Distance => {
                let far =
                    [context.target, context.other].into_iter().flatten().find(|&it| it != user);
                let here = world.pos_of(user);
                far.map_or(0, |it| dungeon::nearest_tile(world, it, here).steps_to(here))
            }
            Self::Floor => world.resource::<dungeon::Tower>().floor as i32,
            Self::Enemies(radius) => count(Who::Enemies(radius)),
            Self::Allies(radius) => count(Who::Allies(radius)),
            Self::Flankers => context.other.map_or(0, |prey| {
                let beside = dungeon::adjacent_units(world, world.pos_of(prey));
                beside.filter(|&it| it != user && hostile(world, it, prey)).count() as i32
            }),
        }
    }

    /// What it must be told in order to be more than 0.
    pub fn needs(self) -> Facts {
        match self {
            Self::Amount => Facts::AMOUNT,
            Self::HealthLost => Facts::HEALTH_LOST,
            Self::StacksPaid => Facts::STACKS_PAID,
            Self::Flankers => Facts::OTHER,
            _ => Facts::NONE,
        }
    }

    /// Whether it belongs to a unit, and not to the event or the floor.
    pub(crate) fn is_of_unit(self) -> bool {
        use Measure::{Amount, Distance, Flankers, Floor, HealthLost, StacksPaid};
        !matches!(self, Amount | HealthLost | StacksPaid | Distance | Floor | Flankers)
    }

    /// Whether it is nothing fleeting, so that a tooltip may show its value for the user.
    pub(crate) fn is_steady(self, world: &World) -> bool {
        match self {
            Self::Stacks(status) => world.table()[status].counts != Counts::Turns,
            Self::Amount | Self::HealthLost | Self::StacksPaid | Self::Floor | Self::Shield => true,
            Self::MaxHealth | Self::MaxEnergy | Self::Attack | Self::Technique => true,
            _ => false,
        }
    }

    /// A value that it may well have, from what is steady, for a bot to go by.
    pub(crate) fn typical(self, world: &World, context: &Context) -> i32 {
        match self {
            _ if self.is_steady(world) => self.of(world, context.user, context),
            Self::Health => own_max_health(world, context.user),
            Self::MissingHealth => own_max_health(world, context.user) / 2,
            Self::Energy => world.stats(context.user).energy / 2,
            _ => 2,
        }
    }

    /// Such as "maximum health".
    pub fn phrase(self, voice: &Voice) -> Text {
        match self {
            Self::Amount => voice.amount.clone(),
            Self::HealthLost => text!("of-health-lost"),
            Self::StacksPaid => text!("of-stacks-paid"),
            Self::Health => text!("of-health"),
            Self::MaxHealth => text!("of-max-health"),
            Self::MissingHealth => text!("of-missing-health"),
            Self::Energy => text!("of-energy"),
            Self::MaxEnergy => text!("of-max-energy"),
            Self::Attack => text!("of-attack"),
            Self::Technique => text!("of-technique"),
            Self::Shield => text!("of-shield"),
            Self::Stacks(id) => voice.world.table()[id].look.name.clone(),
            Self::Distance => text!("of-distance"),
            Self::Floor => text!("of-floor"),
            Self::Enemies(radius) => text!("of-enemies", radius = radius.get()),
            Self::Allies(radius) => text!("of-allies", radius = radius.get()),
            Self::Flankers => text!("of-flankers", other = &voice.other),
        }
    }

    /// One of the things that it counts, such as "stack of Charge"; none if it is no count.
    pub fn one(self, voice: &Voice) -> Option<Text> {
        Some(match self {
            Self::StacksPaid => text!("each-stack-paid"),
            Self::Stacks(id) => text!("each-stack", status = &voice.world.table()[id].look.name),
            Self::Distance => text!("each-tile"),
            Self::Floor => text!("each-floor"),
            Self::Enemies(radius) => text!("each-enemy", radius = radius.get()),
            Self::Allies(radius) => text!("each-ally", radius = radius.get()),
            Self::Flankers => text!("each-flanker", other = &voice.other),
            _ => return None,
        })
    }
}
