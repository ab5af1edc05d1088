//! Keeping fed.

use hunger::{HungerView, Nutrition};
use rules::{Aim, Command, ItemView};

use crate::situation::Situation;

/// The turns of food, eaten or carried, under which more is bought and rings come off.
const SHORT: i32 = 700;
/// And under which the rest of a floor is left.
const DESPERATE: i32 = 250;

fn nourishment(item: &ItemView) -> i32 {
    Nutrition::of(item) + item.profile.map_or(0, |it| it.feeds)
}

/// None without hunger.
fn supply(now: &Situation) -> Option<i32> {
    let carried = now.player.items.iter().map(|it| nourishment(it).saturating_mul(it.count as i32));
    Some(carried.fold(now.player.get::<HungerView>()?.food, i32::saturating_add))
}

pub fn is_short(now: &Situation) -> bool {
    supply(now).is_some_and(|turns| turns < SHORT)
}

pub fn is_desperate(now: &Situation) -> bool {
    supply(now).is_some_and(|turns| turns < DESPERATE)
}

/// Eats before hunger does any harm, and in a fight only once it does.
pub fn eat(now: &Situation) -> Option<Command> {
    let hunger = now.player.get::<HungerView>()?;
    let nearest =
        now.seen.enemies().filter(|it| it.aware).map(|it| it.pos.steps_to(now.me.pos)).min();
    let (first, worst) = (hunger.steps.first().unwrap_or(&0), hunger.steps.last().unwrap_or(&0));
    let due = match nearest {
        None => first + 100,
        Some(2..) => (first + worst) / 2,
        Some(_) => worst + 10,
    };
    let meals = now.player.items.iter().filter(|it| nourishment(it) > 0 && it.unusable.is_none());
    let meal =
        meals.min_by_key(|it| (Nutrition::of(it) == 0, it.count)).filter(|_| hunger.food <= due)?;
    let verb = if Nutrition::of(meal) > 0 { hunger::EAT } else { now.usage(meal)? };
    Some(verb.command(&meal.id, Aim::None))
}
