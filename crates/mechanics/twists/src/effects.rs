//! What the twists in force do to units, to floors and to the start of a run.

use advancement::Progress;
use combat::{Allegiance, Layer, SheetBuilder, Stats};
use dungeon::{NewFloor, SettingOut};
use elites::{ModifierCount, Promotions};
use engine::Player;
use engine::prelude::*;

use crate::Twist;
use crate::in_force::active;

/// After an enemy has grown with depth, and has been made an elite.
const TWIST: i32 = SheetBuilder::SCALING + 20;
const SWELL_THE_CROWD: i32 = NewFloor::CROWD + 2;
const HAND_OUT: i32 = 10;
/// After the route has said whether the floor has any.
const MORE_ELITES: i32 = 10;

pub(crate) fn plugin(app: &mut App) {
    app.add_answer(TWIST, add_parts)
        .add_stage(SWELL_THE_CROWD, |world, new: &mut NewFloor| {
            new.crowd = new.crowd * share(sum(world, |it| it.crowd.get()).min(200));
        })
        .add_answer(MORE_ELITES, |world, Promotions(count)| {
            *count += usize::from(*count > 0) * sum(world, |it| it.more_elites.get()) as usize;
        })
        .add_answer(0, |world, ModifierCount(count)| {
            *count += sum(world, |it| it.elite_modifiers.get()) as usize;
        })
        .add_stage(HAND_OUT, hand_out);
}

/// What percentages are added to every enemy's numbers? They begin as those of the twists in force.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Scaling {
    /// To its health.
    pub health: i32,
    /// To its Attack and its technique damage.
    pub damage: i32,
}

fn sum(world: &World, figure: fn(&Twist) -> i32) -> i32 {
    active(world).map(|it| figure(it.twist)).fold(0, i32::saturating_add)
}

/// The whole, and so many percent more. A tenth always remains.
fn share(more: i32) -> Fraction {
    Fraction::percent(more.clamp(-90, 99_900) + 100)
}

fn add_parts(world: &World, builder: &mut SheetBuilder) {
    let is_player = world.get::<Player>(builder.unit).is_some();
    let faction = world.get::<Allegiance>(builder.unit).map_or(builder.faction, |it| it.0);
    if !is_player && world.table()[faction].side != Side::Enemy {
        return;
    }
    let mut scaling = Scaling::default();
    for it in active(world) {
        if is_player {
            add(it.look, &it.twist.player, builder);
            continue;
        }
        add(it.look, &it.twist.enemies, builder);
        add(it.look, of_its_rank(it.twist, &builder.layers), builder);
        scaling.health = scaling.health.saturating_add(it.twist.enemy_health.get());
        scaling.damage = scaling.damage.saturating_add(it.twist.enemy_damage.get());
    }
    if !is_player {
        scale(builder, ask(world, scaling));
    }
}

fn add(look: &std::sync::Arc<Look>, parts: &Parts, builder: &mut SheetBuilder) {
    if !parts.is_empty() {
        builder.add(look, parts);
    }
}

/// The unit has no sheet yet to ask.
fn of_its_rank<'a>(twist: &'a Twist, layers: &[Layer]) -> &'a Parts {
    fn has<T: Part>(layers: &[Layer]) -> bool {
        layers.iter().any(|it| it.parts.get::<T>().is_some())
    }
    if has::<bosses::Boss>(layers) || has::<territories::NamedCurse>(layers) {
        &twist.bosses
    } else if has::<triggers::Notable>(layers) {
        &twist.elites
    } else {
        &twist.ordinary
    }
}

fn scale(builder: &mut SheetBuilder, by: Scaling) {
    if by == Scaling::default() {
        return;
    }
    let mut own = builder.stats;
    builder.layers.iter().filter_map(|it| it.parts.get::<Stats>()).for_each(|it| own += *it);
    let more = |percent, of: i32| share(percent).round(of.max(0)).saturating_sub(of.max(0));
    builder.stats += Stats {
        health: more(by.health, own.health),
        attack: more(by.damage, own.attack),
        technique: more(by.damage, own.technique),
        ..Stats::default()
    };
}

fn hand_out(world: &mut World, _: &mut SettingOut) {
    let player = world.player();
    let goods =
        Vec::from_iter(active(world).map(|it| (it.twist.items.to_vec(), it.twist.drafts.to_vec())));
    for (kinds, drafts) in goods {
        for kind in kinds {
            if items::can_carry(world, player, kind) {
                items::give(world, player, kind, false);
            }
        }
        drafts.into_iter().for_each(|draft| drafts::owe(world, draft));
    }
    treasure::earn_coins(world, sum(world, |it| it.coins.get()).unsigned_abs());
    let points = sum(world, |it| it.points.get()).unsigned_abs();
    world.resource_mut::<Progress>().grant(points);
    combat::gain_energy(world, player, i32::MAX);
}
