//! Choosing where an ability, a staff or a throw goes, with the rules' own quote as its preview.

use crate::play_or_ask;
use bevy::prelude::*;
use rules::plugin::Register;
use rules::{AbilityView, Aim, AimKind, Command, Direction, ItemVerb, Pos, Quote};
use session::{AfterCommand, Intent, ItemAim, Modal, Run, Scope, ScreenChanged, commands, modal};

use crate::{Aimed, targets};

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<ChosenAmount>().add_stage(AfterCommand::AIM, follow_command);
    app.add_stage(ScreenChanged::FORGET, |world, _: &mut ScreenChanged| stop(world));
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
    /// The intent to choose an amount.
    pub fn choose(amount: i32) -> Intent {
        Intent::request("amount", Scope::InRun, move |world| world.insert_resource(Self(amount)))
    }

    /// The nearest amount that an ability offers, since the offer follows maximum energy.
    fn offered_by(self, ability: &AbilityView) -> i32 {
        let offered = ability.amounts.iter().map(|choice| choice.amount);
        offered.min_by_key(|amount| amount.abs_diff(self.0)).unwrap_or(self.0)
    }
}

/// What is being aimed. Absent otherwise.
#[derive(Resource, Clone, Debug)]
pub struct Aiming {
    /// The ability, tool or item.
    pub what: Aimed,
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

    /// The ability or tool, unless an item is being aimed.
    pub fn ability(&self) -> Option<&str> {
        match &self.what {
            Aimed::Ability(id) => Some(id),
            Aimed::Item(..) => None,
        }
    }
}

/// Casts an ability, begins to aim it, or confirms its aim.
pub(crate) fn use_ability(world: &mut World, id: String) {
    if world.get_resource::<Aiming>().is_some_and(|aiming| aiming.ability() == Some(&id)) {
        return confirm(world);
    }
    let amount = *world.resource::<ChosenAmount>();
    let run = world.resource::<Run>();
    let (ability, what) = (run.ability(&id).cloned(), Aimed::Ability(id));
    // The rules say why an ability that was never learned cannot be used.
    let Some(ability) = ability else { return cast(world, &what, Aim::None) };
    if let Some(refusal) = ability.refusal {
        return commands::refuse(world, refusal);
    }
    let aim = match ability.aim {
        _ if ability.active => Aim::None,
        AimKind::Amount => Aim::Amount(amount.offered_by(&ability)),
        AimKind::Direction => targets::first_line(run, &what),
        _ => targets::choices(run, &what).first().copied().unwrap_or(Aim::None),
    };
    let is_domain = ability.aim == AimKind::Around && !ability.active;
    if is_domain || matches!(aim, Aim::Tile(_) | Aim::Direction(_)) {
        set(world, what, aim);
    } else {
        cast(world, &what, aim);
    }
}

/// The intent to use the equipped tool, as any ability is used.
pub fn use_tool() -> Intent {
    Intent::request("tool", Scope::Turn, tool)
}

pub(crate) fn tool(world: &mut World) {
    match world.resource::<Run>().seen.player.tool.as_ref().map(|tool| tool.id.clone()) {
        Some(id) => use_ability(world, id),
        None => _ = play_or_ask(world, Command::tool(Aim::None)),
    }
}

/// Begins to aim an item.
pub(crate) fn use_item(world: &mut World, verb: ItemVerb, id: String, aim: ItemAim) {
    let (run, what) = (world.resource::<Run>(), Aimed::Item(verb, id, aim));
    let first = if what.is_thrown() { targets::first_landing } else { targets::first_line };
    if what.look(run).is_some() {
        let aim = first(run, &what);
        set(world, what, aim);
    }
}

/// Does what is aimed. If that is refused, the player can aim again.
pub(crate) fn confirm(world: &mut World) {
    let Some(Aiming { what, aim, .. }) = world.get_resource().cloned() else { return };
    let command = what.command(world.resource(), aim);
    if play_or_ask(world, command) || modal::top(world) == Some(Modal::QUESTION) {
        if let Aim::Direction(direction) = aim {
            world.resource_mut::<Run>().heading = direction;
        }
        stop(world);
    }
}

/// Stops aiming.
pub fn stop(world: &mut World) {
    world.remove_resource::<Aiming>();
}

/// A turn ends the aim. A free action may have changed its quote, or put the tool away.
fn follow_command(world: &mut World, after: &mut AfterCommand) {
    if let Some(Aiming { what, aim, .. }) = world.remove_resource()
        && !after.took_turn
        && what.look(world.resource()).is_some()
    {
        set(world, what, aim);
    }
}

/// Turns a line this way, or moves a throw by a tile. Among targets, right and down go forward,
/// and left and up go back.
pub(crate) fn steer(world: &mut World, direction: Direction) {
    let Some(Aiming { what, aim, .. }) = world.get_resource().cloned() else { return };
    let Pos { x, y } = direction.offset();
    match aim {
        Aim::Direction(_) => set(world, what, Aim::Direction(direction)),
        Aim::Tile(tile) if what.is_thrown() => {
            if world.resource::<Run>().seen.map.is_visible(tile + direction) {
                set(world, what, Aim::Tile(tile + direction));
            }
        }
        _ => cycle(world, if x == 0 { y } else { x }),
    }
}

/// Moves the aim along the enemies in sight, nearest first.
pub(crate) fn cycle(world: &mut World, by: i32) {
    let Some(Aiming { what, aim, .. }) = world.get_resource().cloned() else { return };
    let choices = targets::choices(world.resource(), &what);
    let next = match choices.iter().position(|&choice| choice == aim) {
        Some(index) => (index as i32 + by).rem_euclid(choices.len() as i32) as usize,
        None => 0,
    };
    if let Some(&aim) = choices.get(next) {
        set(world, what, aim);
    }
}

/// Aims at a clicked tile, or casts if the aim is there already.
pub(crate) fn point_at(world: &mut World, tile: Pos) {
    let Some(Aiming { what, aim, .. }) = world.get_resource().cloned() else { return };
    let run = world.resource::<Run>();
    let pointed = match aim {
        Aim::Direction(_) => Direction::towards(run.seen.player.unit.pos, tile).map(Aim::Direction),
        _ if what.is_thrown() => run.seen.map.is_visible(tile).then_some(Aim::Tile(tile)),
        _ => targets::standing_for(run, &what, tile),
    };
    match pointed {
        Some(pointed) if pointed == aim => confirm(world),
        Some(pointed) => set(world, what, pointed),
        None => {}
    }
}

fn set(world: &mut World, what: Aimed, aim: Aim) {
    let run = world.resource::<Run>();
    let quote = run.quote(&what.command(run, aim));
    world.insert_resource(Aiming { what, aim, quote });
}

fn cast(world: &mut World, what: &Aimed, aim: Aim) {
    let command = what.command(world.resource(), aim);
    play_or_ask(world, command);
}
