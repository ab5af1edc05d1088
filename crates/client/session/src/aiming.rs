//! Choosing where an ability goes, with the rules' own quote as its preview.

use bevy::prelude::*;
use rules::{AbilityView, Aim, AimKind, Command, Direction, Pos, Quote};

use crate::{Run, run};

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<ChosenAmount>();
}

/// The base energy that healing spends.
#[derive(Resource, Clone, Copy, Debug, PartialEq, Eq)]
pub struct ChosenAmount(pub i32);

impl Default for ChosenAmount {
    fn default() -> Self {
        Self(10)
    }
}

impl ChosenAmount {
    /// The nearest amount that an ability offers, since the offer follows maximum energy.
    fn offered_by(self, ability: &AbilityView) -> i32 {
        let offered = ability.amounts.iter().map(|choice| choice.amount);
        offered.min_by_key(|amount| amount.abs_diff(self.0)).unwrap_or(self.0)
    }
}

/// The ability or tool being aimed. Absent otherwise.
#[derive(Resource, Clone, Debug)]
pub struct Aiming {
    /// Its id.
    pub ability: String,
    /// Where it points now.
    pub aim: Aim,
    /// What it would cover and cost, or why it would be refused.
    pub quote: Result<Quote, String>,
}

impl Aiming {
    /// Whether it points at one of a unit's tiles.
    pub fn is_on(&self, unit: &rules::UnitView) -> bool {
        matches!(self.aim, Aim::Tile(tile) if unit.tiles().contains(&tile))
    }
}

/// Casts an ability, begins to aim it, or confirms its aim.
pub(crate) fn use_ability(world: &mut World, id: String) {
    if world.get_resource::<Aiming>().is_some_and(|aiming| aiming.ability == id) {
        return confirm(world);
    }
    let amount = *world.resource::<ChosenAmount>();
    let run = world.resource::<Run>();
    // The rules say why an ability that was never learned cannot be used.
    let Some(ability) = run.ability(&id).cloned() else {
        cast(world, &id, Aim::None);
        return;
    };
    if let Some(refusal) = ability.refusal {
        return run::refuse(world, refusal);
    }
    let aim = match ability.aim {
        _ if ability.active => Aim::None,
        AimKind::Amount => Aim::Amount(amount.offered_by(&ability)),
        AimKind::Direction => first_line(run, &ability),
        _ => choices(run, &ability).first().copied().unwrap_or(Aim::None),
    };
    let is_domain = ability.aim == AimKind::Around && !ability.active;
    if is_domain || matches!(aim, Aim::Tile(_) | Aim::Direction(_)) {
        set(world, id, aim);
    } else {
        cast(world, &id, aim);
    }
}

/// Uses the equipped tool as [`use_ability`] would.
pub(crate) fn use_tool(world: &mut World) {
    match world.resource::<Run>().seen.player.tool.as_ref().map(|tool| tool.id.clone()) {
        Some(id) => use_ability(world, id),
        None => _ = run::play(world, &Command::tool(Aim::None)),
    }
}

/// Casts the aimed ability. If that is refused, the player can aim again.
pub(crate) fn confirm(world: &mut World) {
    let Some(Aiming { ability, aim, .. }) = world.get_resource().cloned() else { return };
    let command = command(world.resource(), &ability, aim);
    if world.resource::<Run>().quote(&command).is_ok_and(|quote| quote.caution.is_some()) {
        stop(world);
        crate::modal::play_or_ask(world, command);
    } else if run::play(world, &command) {
        if let Aim::Direction(direction) = aim {
            world.resource_mut::<Run>().heading = direction;
        }
        stop(world);
    }
}

/// Stops aiming.
pub(crate) fn stop(world: &mut World) {
    world.remove_resource::<Aiming>();
}

/// Asks for a new quote, after a free action may have changed it or put the tool away.
pub(crate) fn refresh(world: &mut World) {
    if let Some(Aiming { ability, aim, .. }) = world.remove_resource()
        && world.resource::<Run>().ability(&ability).is_some()
    {
        set(world, ability, aim);
    }
}

/// Turns a line this way. Among targets, right and down go forward, and left and up go back.
pub(crate) fn steer(world: &mut World, direction: Direction) {
    let Some(Aiming { ability, aim, .. }) = world.get_resource().cloned() else { return };
    let Pos { x, y } = direction.offset();
    match aim {
        Aim::Direction(_) => set(world, ability, Aim::Direction(direction)),
        _ => cycle(world, if x == 0 { y } else { x }),
    }
}

/// Moves the aim along the enemies in sight, nearest first.
pub(crate) fn cycle(world: &mut World, by: i32) {
    let Some(Aiming { ability, aim, .. }) = world.get_resource().cloned() else { return };
    let run = world.resource::<Run>();
    let choices = run.ability(&ability).map(|view| choices(run, view)).unwrap_or_default();
    let next = match choices.iter().position(|&choice| choice == aim) {
        Some(index) => (index as i32 + by).rem_euclid(choices.len() as i32) as usize,
        None => 0,
    };
    if let Some(&aim) = choices.get(next) {
        set(world, ability, aim);
    }
}

/// Aims at a clicked tile, or casts if the aim is there already.
pub(crate) fn point_at(world: &mut World, tile: Pos) {
    let Some(Aiming { ability, aim, .. }) = world.get_resource().cloned() else { return };
    let run = world.resource::<Run>();
    let pointed = match aim {
        Aim::Direction(_) => Direction::towards(run.seen.player.unit.pos, tile).map(Aim::Direction),
        _ => {
            // Any tile of a large unit stands for the one that can be aimed at.
            let same =
                run.seen.unit_at(tile).map_or(std::slice::from_ref(&tile), rules::UnitView::tiles);
            let targets = run.ability(&ability).into_iter().flat_map(|view| &view.targets);
            let fitting = targets.filter(|target| same.contains(target));
            fitting.min_by_key(|target| target.distance_squared(tile)).map(|&it| Aim::Tile(it))
        }
    };
    match pointed {
        Some(pointed) if pointed == aim => confirm(world),
        Some(pointed) => set(world, ability, pointed),
        None => {}
    }
}

fn set(world: &mut World, ability: String, aim: Aim) {
    let run = world.resource::<Run>();
    let quote = run.quote(&command(run, &ability, aim));
    world.insert_resource(Aiming { ability, aim, quote });
}

fn cast(world: &mut World, id: &str, aim: Aim) -> bool {
    let command = command(world.resource(), id, aim);
    run::play(world, &command)
}

pub(crate) fn command(run: &Run, id: &str, aim: Aim) -> Command {
    match &run.seen.player.tool {
        Some(tool) if tool.id == id => Command::tool(aim),
        _ => Command::ability(id, aim),
    }
}

/// The aims that point at an enemy, nearest first.
fn choices(run: &Run, ability: &AbilityView) -> Vec<Aim> {
    if ability.aim != AimKind::Direction {
        return ability.targets.iter().copied().map(Aim::Tile).collect();
    }
    let origin = run.seen.player.unit.pos;
    let mut enemies: Vec<_> =
        run.seen.enemies().flat_map(rules::UnitView::tiles).copied().collect();
    enemies.sort_by_key(|enemy| enemy.distance_squared(origin));
    let mut lines = Vec::new();
    for direction in enemies.into_iter().filter_map(|enemy| Direction::towards(origin, enemy)) {
        if !lines.contains(&Aim::Direction(direction)) {
            lines.push(Aim::Direction(direction));
        }
    }
    lines
}

/// Toward the nearest enemy that a line would hit, else the nearest of all, else straight ahead.
fn first_line(run: &Run, ability: &AbilityView) -> Aim {
    let lines = choices(run, ability);
    let hitting = lines.iter().find(|&&aim| {
        run.quote(&command(run, &ability.id, aim)).is_ok_and(|quote| !quote.units.is_empty())
    });
    hitting.or(lines.first()).copied().unwrap_or(Aim::Direction(run.heading))
}
