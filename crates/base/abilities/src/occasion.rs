//! What effects, amounts and conditions are worked out from.

use combat::Status;
use engine::prelude::*;

use crate::{Ability, Casting};

/// What has set some effects off: the use of an ability, or the event of a trigger.
#[derive(Clone, Copy, Default)]
pub struct Occasion {
    /// The other unit in it. It may be dead.
    pub other: Option<Entity>,
    /// Its figure, such as the damage of a hit or the base energy of an ability.
    pub amount: i32,
    /// The health that a hit took, or that an ability cost.
    pub health_lost: i32,
    /// The stacks that an ability cost.
    pub stacks_paid: i32,
    /// The ability behind it.
    pub ability: Option<Id<Ability>>,
    /// The status that it is about.
    pub status: Option<Id<Status>>,
    /// How its hit travelled, if it has one.
    pub delivery: Option<combat::Delivery>,
    /// Whether that was a strike at close quarters.
    pub melee: bool,
    /// Whether it could not harm a spirit.
    pub mundane: bool,
    /// Whether it was a plain strike, which no technique drove.
    pub plain: bool,
    /// Whether it was a kill that gave points.
    pub rewarded: bool,
    /// Whether its status was cured.
    pub cured: bool,
}

/// The units and the occasion that an amount or a condition is about.
#[derive(Clone, Copy)]
pub struct Context<'a> {
    /// Who uses the ability, or has the trigger.
    pub user: Entity,
    /// The victim, or the other unit of the event.
    pub other: Option<Entity>,
    /// The unit that an effect is about to reach.
    pub target: Option<Entity>,
    /// What happened.
    pub occasion: &'a Occasion,
}

impl<'a> Context<'a> {
    /// For the bearer of a trigger.
    pub fn of(user: Entity, occasion: &'a Occasion) -> Self {
        Self { user, other: occasion.other, target: occasion.other, occasion }
    }
}

impl Casting {
    /// For an effect that is about to reach a unit, where `victims` are those that were caught.
    pub fn context(&self, victims: &[Entity], target: Option<Entity>) -> Context<'_> {
        let caught = target.filter(|it| victims.contains(it));
        let other = self.occasion.other.or(caught).or(victims.first().copied());
        Context { user: self.user, other, target, occasion: &self.occasion }
    }
}

/// How a tooltip speaks of an occasion that has not come yet.
#[derive(Clone)]
pub struct Voice<'w> {
    /// The world, for names.
    pub world: &'w World,
    /// Such as "the attacker".
    pub other: Text,
    /// Such as "the damage".
    pub amount: Text,
}

impl<'w> Voice<'w> {
    /// For the effects of an ability.
    pub fn of_ability(world: &'w World) -> Self {
        Self { world, other: text!("the-target"), amount: text!("the-energy") }
    }
}
