//! The player's character in a scenario.

use std::collections::BTreeMap;

use abilities::Ability;
use combat::{Sheets, Stats, Status, add_bonus};
use content::{Document, Extended, Problem, Signed, Spanned};
use engine::prelude::*;
use items::ItemKind;
use scenarios::{Positive, Record, Timing, stage_fields};

use super::staging::set_condition;

#[content::documented]
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct PlayerForm {
    /// The clan's id; the default clan if left out.
    pub clan: Spanned<String>,
    /// Health; full if left out. Above the maximum, it raises that.
    pub hp: Option<Positive>,
    /// Maximum health.
    pub max_hp: Option<Positive>,
    /// Cursed energy; full if left out. Above the maximum, it raises that.
    pub ce: Option<Amount>,
    /// Maximum cursed energy.
    pub max_ce: Option<Amount>,
    /// Base Attack.
    pub attack: Option<Amount>,
    /// Efficiency in percent.
    pub efficiency: Option<Positive>,
    /// The energy regained each turn.
    pub generation: Option<Amount>,
    /// Technique Power.
    pub power: Option<Signed>,
    /// The strikes in one melee action.
    pub close_combat: Option<Count>,
    /// Abilities beyond those that its clan is born with.
    pub knows: Vec<Id<Ability>>,
    /// What it carries. The first of each slot is equipped. If left out, it has nothing in the tower,
    /// and a new character's kit in `rogue`.
    pub items: Option<Vec<Spanned<Id<ItemKind>>>>,
    /// What else it carries, none of it equipped.
    pub spare: Vec<Spanned<Id<ItemKind>>>,
    /// Each status, with its turns or stacks.
    pub statuses: BTreeMap<Id<Status>, Amount>,
    /// Its attack and defence reinforcement.
    pub reinforcement: Option<(Amount, Amount)>,
    /// The glyph of the terrain under it; `.` if left out.
    pub on: Option<char>,
}

pub(super) fn shape_player(
    world: &mut World,
    file: &Document,
    player: Entity,
    form: &Spanned<Extended<PlayerForm>>,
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
    stage_fields(world, (file, form), (Record::Player, player), ..=Timing::Early)?;
    form.knows.iter().for_each(|&id| abilities::learn(world, player, id));
    let listed = form.items.as_deref().unwrap_or_default();
    if form.items.is_none() {
        dungeon::mode(world).give_kit(world, player);
    }
    for (index, item) in listed.iter().chain(&form.spare).enumerate() {
        if !items::can_carry(world, player, **item) {
            return Err(file.problem(item, text!("cannot-carry", item = item.as_str())));
        }
        let equipped = index < listed.len() && items::slot_is_free(world, player, **item);
        items::give(world, player, **item, equipped);
    }
    if let Some((attack, defence)) = form.reinforcement {
        let command = crate::Command::reinforce(attack.get(), defence.get());
        engine::turn::act(world, command.as_str())
            .map_err(|why| file.problem(form, Text::from(why)))?;
    }
    stage_fields(world, (file, form), (Record::Player, player), Timing::Late..)?;
    set_condition(world, player, form.hp.map(|it| it.get()), form.ce, &form.statuses);
    Ok(())
}
