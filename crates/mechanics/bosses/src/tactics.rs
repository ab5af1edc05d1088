//! What bosses do that ordinary enemies do not.

use abilities::{Ability, Casting};
use bevy_ecs::query::{QueryState, Without};
use combat::{Sheets, energy, health};
use creatures::{Actor, Inert, Tactic, add_tactic, knows, try_ability};
use engine::prelude::*;

use crate::power::Power;

/// Before upkeep is paid.
const RAISE_GUARDS: i32 = -10;

pub(crate) fn plugin(app: &mut App) {
    add_tactic::<Recover>(app, "Recover");
    app.add_part::<Wary>().save_component::<HasRaised>("has_raised").add_to_phase(
        Phase::Upkeep,
        RAISE_GUARDS,
        raise_guards,
    );
}

/// When it is badly hurt, heals as much as it needs and can pay for.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Recover {
    /// The healing ability, which it must know.
    with: Id<Ability>,
    /// The share of its health under which it does.
    #[serde(deserialize_with = "engine::share")]
    below: Fraction,
}

impl Tactic for Recover {
    fn attempt(&self, world: &mut World, &Actor { unit, .. }: &Actor) -> bool {
        const MOST_STEPS: usize = 100;
        let (left, most) = (health(world, unit), world.stats(unit).health);
        if left >= self.below.ceil(most) || !knows(world, unit, self.with) {
            return false;
        }
        let mut chosen = None;
        for casting in Casting::new(world, unit, self.with).amounts(world).take(MOST_STEPS) {
            if casting.check(world).is_err() {
                break;
            }
            let enough = casting.summary(world).healing >= most - left;
            chosen = casting.target(world, Aim::None).ok().map(|target| (casting, target));
            if enough {
                break;
            }
        }
        chosen.inspect(|(casting, target)| casting.perform(world, target)).is_some()
    }

    fn abilities(&self, world: &World, unit: Entity) -> Vec<Id<Ability>> {
        knows(world, unit, self.with).then_some(self.with).into_iter().collect()
    }
}

/// Lets a boss raise a defence without using its action, once it is hit or the player comes close.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Wary {
    /// The lasting ability.
    raises: Id<Ability>,
    /// How close the player must come.
    within: Reach,
    /// The energy that it waits for once the defence has fallen.
    again_at: Amount,
}

impl Part for Wary {
    const NAME: &'static str = "wary";
}

#[derive(Component, Clone, Serialize, Deserialize)]
struct HasRaised;

fn raise_guards(
    world: &mut World,
    bosses: &mut QueryState<(&UnitId, Entity), (With<Power>, Without<Inert>)>,
) {
    let mut bosses: Vec<(UnitId, Entity)> =
        bosses.iter(world).map(|(id, unit)| (*id, unit)).collect();
    bosses.sort();
    for (_, unit) in bosses {
        let Some(wary) = world.sheet(unit).shared::<Wary>() else { continue };
        let close = world.pos_of(unit).within(wary.within.get(), world.pos_of(world.player()));
        let rested =
            world.get::<HasRaised>(unit).is_none() || energy(world, unit) >= wary.again_at.get();
        let ready = combat::is_alive(world, unit)
            && rested
            && (close || creatures::is_provoked(world, unit));
        if ready && try_ability(world, unit, wary.raises, Aim::None) {
            world.entity_mut(unit).insert(HasRaised);
        }
    }
}
