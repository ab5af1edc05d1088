//! The player's character in a scenario.

use std::collections::BTreeMap;

use abilities::Ability;
use advancement::{Grade, Progress, Trait};
use combat::{Sheets, Stats, Status, add_bonus};
use content::{Document, Problem, Signed, Spanned};
use engine::prelude::*;
use items::ItemKind;

use super::form::Positive;
use super::staging::set_condition;
use crate::ruleset::has_mechanic;

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct PlayerForm {
    pub clan: Spanned<String>,
    pub hp: Option<Positive>,
    pub max_hp: Option<Positive>,
    pub ce: Option<Amount>,
    pub max_ce: Option<Amount>,
    pub attack: Option<Amount>,
    pub efficiency: Option<Positive>,
    pub generation: Option<Amount>,
    pub power: Option<Signed>,
    pub close_combat: Option<Count>,
    pub grade: Option<Id<Grade>>,
    pub points: Amount,
    pub earned: Amount,
    pub advancing: bool,
    pub traits: Vec<Id<Trait>>,
    pub knows: Vec<Id<Ability>>,
    pub items: Vec<Spanned<Id<ItemKind>>>,
    pub spare: Vec<Spanned<Id<ItemKind>>>,
    pub statuses: BTreeMap<Id<Status>, Amount>,
    pub reinforcement: Option<(Amount, Amount)>,
    pub on: Option<char>,
    pub identified: Vec<Id<ItemKind>>,
    pub food: Spanned<Option<Positive>>,
    pub coins: Amount,
}

pub(super) fn shape_player(
    world: &mut World,
    file: &Document,
    player: Entity,
    form: &Spanned<PlayerForm>,
) -> Result<(), Problem> {
    let base = *world.stats(player);
    let change = |wanted: Option<i32>, now: i32| wanted.map_or(0, |wanted| wanted - now);
    let bonus = Stats {
        health: change(form.max_hp.map(|it| it.get()), base.health),
        energy: change(form.max_ce.map(|it| it.get()), base.energy),
        attack: change(form.attack.map(|it| it.get()), base.attack),
        efficiency: change(form.efficiency.map(|it| it.get()), base.efficiency),
        generation: change(form.generation.map(|it| it.get()), base.generation),
        power: change(form.power.map(|it| it.get()), base.power),
        close_combat: change(form.close_combat.map(|it| it.get()), base.close_combat),
        ..Stats::default()
    };
    add_bonus(world, player, bonus);
    form.traits.iter().for_each(|&id| advancement::give_trait(world, player, id));
    form.knows.iter().for_each(|&id| abilities::learn(world, player, id));
    identification::identify_all(world, &form.identified);
    for (index, item) in form.items.iter().chain(&form.spare).enumerate() {
        if !items::can_carry(world, player, **item) {
            return Err(file.problem(item, format!("this clan cannot carry `{}`", **item)));
        }
        let equipped = index < form.items.len() && items::slot_is_free(world, player, **item);
        items::give(world, player, **item, equipped);
    }
    if let Some((attack, defence)) = form.reinforcement {
        let command = crate::Command::reinforce(attack.get(), defence.get());
        engine::turn::act(world, command.as_str())
            .map_err(|why| file.problem(form, why.to_string()))?;
    }
    if let Some(food) = *form.food {
        if !has_mechanic(world, "hunger") {
            return Err(file.problem(&form.food, "this ruleset has no hunger"));
        }
        hunger::nourish(world, food.get() - hunger::food_left(world));
    }
    if let Some(mut purse) = world.get_resource_mut::<treasure::Purse>() {
        purse.coins = form.coins.unsigned();
    }
    let mut progress = world.resource_mut::<Progress>();
    (progress.grade, progress.advancing) = (form.grade, form.advancing);
    (progress.points, progress.earned) = (form.points.unsigned(), form.earned.unsigned());
    set_condition(world, player, form.hp.map(|it| it.get()), form.ce, &form.statuses);
    Ok(())
}
