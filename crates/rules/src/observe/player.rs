//! What the player knows of their own character.

use abilities::{Ability, Aiming, Casting, enemy_targets, known_abilities};
use advancement::{Progress, Traits};
use combat::{CombatRules, Kind, Sheets, reinforcement_price};
use engine::Player;
use engine::prelude::*;
use items::{Carries, Inventory, Item};

use crate::{
    AbilityView, AimKind, ItemView, PlayerView, ProgressView, ReinforcementView, StrikeView,
};

pub(super) fn player(world: &World) -> PlayerView {
    let player = world.player();
    let (stats, blow) = (world.stats(player), combat::blow(world, player, None));
    let known = known_abilities(world, player);
    PlayerView {
        unit: super::unit::unit(world, player),
        given_name: world.of::<Player>(player).given_name.clone(),
        clan_name: world.table()[world.of::<Kind>(player).0].look.name.clone(),
        efficiency: stats.efficiency,
        power: stats.power,
        close_combat: stats.close_combat,
        strike: StrikeView { damage: blow.damage, cursed: blow.cursed, cost: blow.cost },
        reinforcement: ReinforcementView {
            attack: stats.reinforce_attack,
            defence: stats.reinforce_defence,
            limit: world.settings::<CombatRules>().reinforcement_limit.get(),
            attack_cost: reinforcement_price(world, player, stats.reinforce_attack),
            defence_cost: reinforcement_price(world, player, stats.reinforce_defence),
        },
        progress: progress(world),
        abilities: known.into_iter().map(|id| ability(world, player, id)).collect(),
        has_inventory: world.sheet(player).has::<Carries>(),
        items: stacks(world, player),
        traits: Traits::of(world, player).map(|it| Look::clone(&it.look)).collect(),
    }
}

fn progress(world: &World) -> ProgressView {
    let &Progress { points, earned, total_earned, spent, .. } = world.resource();
    let grade = Progress::grade(world);
    ProgressView {
        grade: grade.map(|id| id.to_string()).unwrap_or_default(),
        grade_look: grade.map(|id| world.table()[id].look.clone()).unwrap_or_default(),
        points,
        earned,
        total_earned,
        spent,
    }
}

fn ability(world: &World, player: Entity, id: Id<Ability>) -> AbilityView {
    let casting = Casting::new(world, player, id);
    let summary = casting.summary(world);
    AbilityView {
        id: id.to_string(),
        look: Look::clone(&casting.look),
        key: casting.ability.key,
        summary: summary.phrases.join(", "),
        cost: casting.cost,
        upkeep: summary.upkeep,
        aim: match casting.ability.aim {
            Aiming::User => AimKind::None,
            Aiming::Adjacent | Aiming::Enemy { .. } => AimKind::Enemy,
            Aiming::Direction => AimKind::Direction,
        },
        targets: enemy_targets(world, player, casting.ability.aim),
        active: false,
        refusal: casting.check_with_targets(world).err().map(|refusal| refusal.to_string()),
    }
}

pub(crate) fn item(world: &World, item: &Item) -> ItemView {
    let kind = &world.table()[item.kind];
    ItemView {
        id: item.kind.to_string(),
        look: item.observed(world).clone(),
        summary: combat::explain(world, &kind.parts, &[]).join(". "),
        slot: kind.slot.map(|slot| world.table()[slot].name.clone()),
        count: 1,
        equipped: item.equipped,
    }
}

fn stacks(world: &World, player: Entity) -> Vec<ItemView> {
    let mut stacks: Vec<ItemView> = Vec::new();
    for carried in Inventory::of(world, player) {
        match stacks.iter_mut().find(|stack| stack.id == carried.kind.as_str()) {
            Some(stack) => {
                stack.count += 1;
                stack.equipped |= carried.equipped;
            }
            None => stacks.push(item(world, carried)),
        }
    }
    stacks
}
