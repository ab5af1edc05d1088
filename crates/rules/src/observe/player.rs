//! What the player knows of their own character.

use abilities::{Aiming, Area, Casting, Summary, enemy_targets, is_active, known_abilities};
use advancement::{Grade, Progress, Traits};
use combat::{CombatRules, Kind, Sheets, reinforcement_price};
use engine::Player;
use engine::prelude::*;
use items::{Carries, Inventory, Slot};

use super::{choices, has_mechanic, pack};
use crate::{
    AbilityView, AimKind, AmountChoice, BlackFlashView, PlayerView, ProgressView,
    ReinforcementView, StrikeView,
};

const MOST_AMOUNTS: usize = 100;

pub(super) fn player(world: &World, offers: bool) -> PlayerView {
    let player = world.player();
    let (stats, blow) = (world.stats(player), combat::blow(world, player, None));
    let known = known_abilities(world, player).into_iter();
    let castings: Vec<Casting> = known.map(|id| Casting::new(world, player, id)).collect();
    let purse = world.get_resource::<treasure::Purse>();
    let landed = clans::black_flashes_landed(world);
    PlayerView {
        unit: super::unit::unit(world, player),
        given_name: world.of::<Player>(player).given_name.clone(),
        clan_name: world.table()[world.of::<Kind>(player).0].look.name.clone().into(),
        upkeep: abilities::upkeep_of(world, player),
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
            point_cost: world.settings::<CombatRules>().reinforcement_cost.get(),
        },
        progress: progress(world),
        abilities: castings.iter().map(|casting| ability(world, casting)).collect(),
        has_inventory: world.sheet(player).has::<Carries>(),
        items: pack::stacks(world, player),
        traits: Traits::of(world, player).map(|it| Look::clone(&it.look)).collect(),
        technique_damage: castings.first().map_or(0, |lapse| lapse.summary(world).damage),
        slots: world
            .table::<Slot>()
            .iter()
            .flat_map(|(_, slot)| vec![Text::from(&slot.name); slot.holds.get() as usize])
            .collect(),
        tool: items::equipped_tool(world, player).map(|(index, id)| AbilityView {
            id: Inventory::of(world, player)[index].id(world).into(),
            ..ability(world, &Casting::new(world, player, id))
        }),
        upgrades: if offers { choices::upgrades(world) } else { Vec::new() },
        lessons: if offers { choices::lessons(world, player) } else { Vec::new() },
        customization: choices::customization(world, player),
        vows: choices::vows(world),
        black_flash: (landed > 0).then(|| BlackFlashView {
            landed,
            chance: clans::black_flash_chance(world).as_percent(),
        }),
        cannot_move: permit(world, player, [Tag::MOVE]).is_err(),
        cannot_strike: permit(world, player, [Tag::MELEE]).is_err(),
        regains: if has_mechanic(world, "hunger") {
            hunger::regained(world)
        } else {
            stats.generation
        },
        hunger: pack::hunger(world),
        pack: pack::limits(world),
        coins: purse.map(|purse| purse.coins),
        cashed: purse.map_or(0, |purse| purse.cashed),
    }
}

fn progress(world: &World) -> ProgressView {
    let &Progress { points, earned, total_earned, spent, advancing, .. } = world.resource();
    let (Some(id), Some(next)) = (Grade::current(world), Grade::next(world)) else {
        return ProgressView { points, earned, total_earned, spent, ..ProgressView::default() };
    };
    let grade = &world.table()[id];
    let mut grade_look = grade.look.clone();
    let even_floor = world.resource::<dungeon::Tower>().floor.is_multiple_of(2);
    grade_look.colour = grade.alternate_colour.filter(|_| even_floor).unwrap_or(grade_look.colour);
    ProgressView {
        grade: id.to_string(),
        grade_look,
        points,
        earned,
        total_earned,
        spent,
        needed: grade.advances_at.unsigned(),
        next_grade: world.table()[next].look.name.clone().into(),
        can_advance: advancing,
    }
}

fn ability(world: &World, casting: &Casting) -> AbilityView {
    let (summary, ability) = (casting.summary(world), &casting.ability);
    let aim = match (ability.aim, ability.area) {
        (Aiming::User, Area::Single | Area::Sight) => AimKind::None,
        (Aiming::User, _) => AimKind::Around,
        (Aiming::Adjacent | Aiming::Enemy { .. }, _) => AimKind::Enemy,
        (Aiming::Direction, _) => AimKind::Direction,
        (Aiming::Amount, _) => AimKind::Amount,
    };
    let affordable =
        |it: &Casting| aim == AimKind::Amount && it.cost <= world.stats(it.user).energy;
    let amount = |it: Casting| {
        let Summary { healing, phrases, .. } = it.summary(world);
        AmountChoice {
            amount: it.base_cost,
            cost: it.cost,
            healing,
            summary: phrases.join(", ").into(),
        }
    };
    let refusal = casting.check_with_targets(world).err().filter(|_| !casting.would_release(world));
    AbilityView {
        id: casting.shaping.id.to_string(),
        look: Look::clone(&casting.look),
        key: ability.key,
        summary: summary.phrases.join(", ").into(),
        cost: casting.cost,
        upkeep: summary.upkeep,
        aim,
        targets: if aim == AimKind::Enemy {
            enemy_targets(world, casting.user, ability.aim)
        } else {
            Vec::new()
        },
        active: is_active(world, casting.user, casting.shaping.id),
        refusal: refusal.map(|refusal| refusal.to_string()).map(Into::into),
        amounts: casting
            .amounts(world)
            .take(MOST_AMOUNTS)
            .take_while(affordable)
            .map(amount)
            .collect(),
        profile: summary.profile,
    }
}
