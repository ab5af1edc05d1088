//! The unit that takes the player's commands.

use std::ops::Deref;

use abilities::{Casting, Foes, known_abilities};
use combat::{CombatRules, Kind, Sheets, reinforcement_price};
use engine::prelude::*;
use engine::{Changes, Player};
use items::{Carries, Inventory, Slot};

use crate::bag::Bag;
use crate::cache::Cache;
use crate::stacks::Stacks;
use crate::{AbilityView, ItemView, List, UnitView, View, unit};

/// The player's character.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct PlayerView {
    /// What every unit has.
    pub unit: UnitView,
    /// The name that was typed.
    pub given_name: String,
    /// The name of its kind, such as its clan's.
    #[serde(rename = "clan_name")]
    pub kind_name: Text,
    /// Efficiency in percent, with every bonus in force.
    pub efficiency: i32,
    /// Energy due each turn for all that lasts.
    pub upkeep: i32,
    /// Cursed Technique Power, in damage.
    pub power: i32,
    /// Strikes in one melee action.
    pub close_combat: i32,
    /// What the next ordinary strike would do.
    pub strike: StrikeView,
    /// The reinforcement settings.
    pub reinforcement: ReinforcementView,
    /// Known abilities, those of its kind first.
    pub abilities: Vec<AbilityView>,
    /// Whether this character can carry items at all.
    pub has_inventory: bool,
    /// Carried items, equipped or not.
    pub items: List<ItemView>,
    /// The damage of its first ability, with everything in force.
    pub technique_damage: i32,
    /// The names of the equipment slots. One that takes two items is listed twice.
    pub slots: List<Text>,
    /// The equipped tool, under its item's id. Use it with [`Command::tool`](engine::Command::tool).
    pub tool: Option<AbilityView>,
    /// Whether a step would be refused.
    #[serde(default)]
    pub cannot_move: bool,
    /// Whether a strike would be refused.
    #[serde(default)]
    pub cannot_strike: bool,
    /// The energy that returns in a turn as far as the player can tell. It may be more than the stat.
    #[serde(default)]
    pub regains: i32,
    /// Whether health returns by itself.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub mends: bool,
    #[serde(flatten)]
    views: Bag,
}

impl PlayerView {
    /// A view that [the player owns](crate::Owner::Player).
    pub fn get<V: View>(&self) -> Option<&V> {
        self.views.get(V::NAME)
    }

    /// The entries of such a view that is a list; no entries if there is no view.
    pub fn list<'a, V: View + Deref>(&'a self) -> &'a V::Target
    where
        &'a V::Target: Default,
    {
        self.get::<V>().map(Deref::deref).unwrap_or_default()
    }
}

/// One strike with the present weapon, reinforcement and energy.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct StrikeView {
    /// Damage before the target's defences.
    pub damage: i32,
    /// Whether it can harm a spirit.
    pub cursed: bool,
    /// Energy that it would spend.
    pub cost: i32,
}

impl StrikeView {
    pub(crate) fn of(world: &World, unit: Entity) -> Self {
        let combat::Blow { damage, cursed, cost, .. } = combat::blow(world, unit, None);
        Self { damage, cursed, cost }
    }
}

/// The reinforcement settings and their prices.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct ReinforcementView {
    /// Points added to each strike.
    pub attack: i32,
    /// Points blocked of each hit.
    pub defence: i32,
    /// The highest setting.
    pub limit: i32,
    /// Energy for one fully reinforced strike.
    pub attack_cost: i32,
    /// Energy for one full block.
    pub defence_cost: i32,
    /// The base energy of one point, before Efficiency.
    #[serde(default)]
    pub point_cost: i32,
}

/// How much energy does the player seem to regain in a turn? It begins as the stat.
pub struct Regeneration(pub i32);

impl Regeneration {
    /// Answers that change the rate as a whole.
    pub const RATE: i32 = 0;
}

/// Does the player's health return by itself?
pub struct Mending(pub bool);

impl Mending {
    /// Answers that heal with time.
    pub const TIME: i32 = 0;
}

/// What stays the same of the player from one command to the next.
pub(crate) struct Build {
    abilities: Vec<(Casting, AbilityView)>,
    tool: Option<(Casting, AbilityView)>,
    items: Stacks,
    slots: List<Text>,
    technique_damage: i32,
    reinforcement: ReinforcementView,
    mends: bool,
}

impl Build {
    fn of(world: &World, player: Entity) -> Self {
        let describe = |id| {
            let casting = Casting::new(world, player, id);
            let view = AbilityView::describe(world, &casting);
            (casting, view)
        };
        let abilities: Vec<_> = known_abilities(world, player).into_iter().map(describe).collect();
        let tool = items::equipped_tool(world, player).map(|(index, id)| {
            let (casting, view) = describe(id);
            (
                casting,
                AbilityView { id: Inventory::of(world, player)[index].id(world).into(), ..view },
            )
        });
        let slots = world.table::<Slot>().iter().map(|(_, slot)| slot);
        let slots = slots.flat_map(|slot| vec![Text::from(&slot.name); slot.holds.get() as usize]);
        let (stats, rules) = (world.stats(player), world.settings::<CombatRules>());
        Self {
            technique_damage: abilities.first().map_or(0, |first| first.0.summary(world).damage),
            abilities,
            tool,
            items: Stacks::of(world, player),
            slots: slots.collect(),
            mends: ask(world, Mending(false)).0,
            reinforcement: ReinforcementView {
                attack: stats.reinforce_attack,
                defence: stats.reinforce_defence,
                limit: rules.reinforcement_limit.get(),
                attack_cost: reinforcement_price(world, player, stats.reinforce_attack),
                defence_cost: reinforcement_price(world, player, stats.reinforce_defence),
                point_cost: rules.reinforcement_cost.get(),
            },
        }
    }
}

pub(crate) fn observe(
    world: &World,
    views: Bag,
    cache: &mut Cache,
    changes: Changes,
) -> PlayerView {
    let player = world.player();
    let (unit, strike) = unit::observe(world, player, cache, changes);
    let (build, stats) =
        (cache.build.get_or_insert_with(|| Build::of(world, player)), world.stats(player));
    let foes = Foes::of(world, player);
    let now = |(casting, view): &(Casting, AbilityView)| view.now(world, casting, &foes);
    PlayerView {
        unit,
        given_name: world.get::<Player>(player).map(|it| it.given_name.clone()).unwrap_or_default(),
        kind_name: world.table()[world.of::<Kind>(player).0].look.name.clone(),
        upkeep: abilities::upkeep_of(world, player),
        efficiency: stats.efficiency,
        power: stats.power,
        close_combat: stats.close_combat,
        strike,
        reinforcement: build.reinforcement,
        abilities: build.abilities.iter().map(now).collect(),
        has_inventory: world.sheet(player).has::<Carries>(),
        items: build.items.now(world, player, &foes),
        technique_damage: build.technique_damage,
        slots: build.slots.clone(),
        tool: build.tool.as_ref().map(now),
        cannot_move: permit(world, player, [Tag::MOVE]).is_err(),
        cannot_strike: permit(world, player, [Tag::MELEE]).is_err(),
        regains: ask(world, Regeneration(stats.generation)).0,
        mends: build.mends,
        views,
    }
}
