//! Presses that were made before the player could have seen what they would meet. Each is ignored,
//! and starts the wait again, so no pace of tapping gets through.

use std::mem::discriminant;
use std::time::Duration;

use bevy::prelude::*;
use bevy::window::RequestRedraw;
use rules::plugin::Register;
use rules::{Tone, label};
use session::{
    AfterCommand, Input, Intent, Modal, Modals, Phase, Run, Scope, Screen, Unread, commands, modal,
    screen,
};

use crate::caution;

/// A frame that hangs is no pause: the presses that were made meanwhile are still to come.
const LONGEST_FRAME: Duration = Duration::from_millis(100);
/// How many different presses of a burst are remembered.
const BURST: usize = 8;

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Burst>().add_systems(Update, pass_time.before(Phase::Input));
    app.add_stage(Input::HASTE, |world, input: &mut Input| {
        _ = input.0.take_if(|it| is_hasty(world, it))
    });
    app.add_stage(AfterCommand::HASTE, halt_at_danger);
}

/// The presses since the player last paused.
#[derive(Resource, Default)]
struct Burst {
    presses: Vec<Intent>,
    left: Duration,
    /// Whether danger has come since it began.
    halted: bool,
}

fn pass_time(world: &mut World) {
    let frame = world.resource::<Time<Real>>().delta().min(LONGEST_FRAME);
    let (top, in_view) = (modal::top(world), screen::current(world) != Screen::Loading);
    let open = world.resource::<Modals>().0.clone();
    if let Some(mut unread) =
        world.remove_resource::<Unread>().filter(|it| open.contains(&it.modal))
    {
        if in_view && top == Some(unread.modal) {
            unread.left = unread.left.saturating_sub(frame);
        }
        if !unread.left.is_zero() {
            world.insert_resource(unread);
        }
        world.write_message(RequestRedraw);
    }
    let mut burst = world.resource_mut::<Burst>();
    burst.left = burst.left.saturating_sub(frame);
    if burst.left.is_zero() {
        *burst = default();
    } else {
        world.write_message(RequestRedraw);
    }
}

/// Takes note of a press, and says whether it is to be ignored.
fn is_hasty(world: &mut World, intent: &Intent) -> bool {
    let top = modal::top(world);
    if let Some(mut unread) = world.get_resource_mut::<Unread>().filter(|it| Some(it.modal) == top)
    {
        // Going back costs nothing, but from a notice, which is then gone.
        let answers =
            answers(intent) || (top == Some(Modal::NOTICE) && matches!(intent, Intent::Back));
        // One who is still tapping at the map has not begun to read.
        if answers || can_pass_a_turn(intent) {
            *unread = Unread::new(unread.modal);
        }
        return answers;
    }
    if top.is_some() || !can_pass_a_turn(intent) {
        return false;
    }
    let mut burst = world.resource_mut::<Burst>();
    let is_repeated = burst.presses.iter().any(|it| is_same(it, intent));
    burst.left = Unread::PAUSE;
    if burst.halted && is_repeated {
        let warning = label!("haste-danger-keys-pressed");
        if world.resource::<Run>().log.back().is_none_or(|last| last.to_string() != warning) {
            commands::note(world, Tone::Warning, warning);
        }
        return true;
    } else if std::mem::take(&mut burst.halted) {
        burst.presses.clear();
    }
    if !is_repeated {
        burst.presses.insert(0, intent.clone());
        burst.presses.truncate(BURST);
    }
    false
}

/// Ignores the keys of the present burst until the player pauses.
fn halt_at_danger(world: &mut World, after: &mut AfterCommand) {
    if after.took_turn
        && caution::calls_for_a_pause(&after.before, world.resource(), world.resource())
    {
        let mut burst = world.resource_mut::<Burst>();
        (burst.halted, burst.left) = (true, Unread::PAUSE);
    }
}

fn answers(intent: &Intent) -> bool {
    use Intent::*;
    intent.has_scope(Scope::Answer)
        || matches!(intent, Confirm | Choose(_) | Play(_) | Item(..) | Travel(_))
}

fn can_pass_a_turn(intent: &Intent) -> bool {
    use Intent::*;
    intent.has_scope(Scope::Turn)
        || matches!(
            intent,
            Step(_) | Run(_) | Wait | Confirm | Select(_) | Travel(_) | UseAbility(_)
        )
}

fn is_same(one: &Intent, other: &Intent) -> bool {
    use Intent::*;
    match (one, other) {
        (Step(one) | Run(one), Step(other) | Run(other)) => one == other,
        (Do(one), Do(other)) => one.name == other.name,
        (UseAbility(one), UseAbility(other)) => one == other,
        _ => discriminant(one) == discriminant(other),
    }
}
