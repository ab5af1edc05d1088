//! Applies the intents of a frame, strictly in order.

use assist::{Click, Plan, Upkeep, Watch};
use bevy::ecs::message::MessageCursor;
use bevy::prelude::*;
use rules::plugin::run_stages;
use rules::{Command, Pos, Tone, label};
use session::{
    Additions, Call, Input, Inspection, Intent, Modal, Phase, Run, Scope, Screen, commands, modal,
    question, screen,
};

use crate::{Aiming, aiming, handling, look, play_or_ask, stepping, take_stairs, walking};

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(Update, apply_intents.in_set(Phase::Apply));
}

fn apply_intents(world: &mut World, mut cursor: Local<MessageCursor<Intent>>) {
    let intents: Vec<_> = cursor.read(world.resource::<Messages<Intent>>()).cloned().collect();
    let mut queue = intents.into_iter();
    while let Some(intent) = queue.next() {
        let run = world.get_resource::<Run>().filter(|run| queue.len() > 0 && !run.is_recorded());
        let before = run.map(|run| (run.seen.turn, Watch::new(&run.seen)));
        let Some(intent) = run_stages(world, Input(Some(intent))).0 else { continue };
        apply(world, intent);
        if before
            .zip(world.get_resource())
            .is_some_and(|((turn, watch), run)| met_danger(run, turn, &watch))
        {
            commands::note(world, Tone::Warning, label!("dispatch-danger-keys-pressed"));
            let quit = queue.find(|intent| matches!(intent, Intent::Quit));
            return quit.into_iter().for_each(|quit| apply(world, quit));
        }
    }
}

/// Whether a turn has shown something that the keys still in the queue were pressed too early for.
fn met_danger(run: &Run, turn_before: u64, watch: &Watch) -> bool {
    run.seen.turn > turn_before && !run.is_over() && watch.danger(&run.seen).is_some()
}

fn apply(world: &mut World, intent: Intent) {
    let (screen, top) = (screen::current(world), modal::top(world));
    let goes_on = world.get_resource::<Run>().is_some_and(|run| !run.is_over());
    let aiming = world.contains_resource::<Aiming>();
    match intent {
        Intent::Quit => _ = world.write_message(AppExit::Success),
        _ if screen == Screen::Loading || intent.has_scope(Scope::Watching) => {}
        Intent::Do(request) if request.scope == Scope::Anywhere => request.apply(world),
        Intent::Confirm if top == Some(Modal::QUESTION) => question::agree(world),
        Intent::Show(screen) => screen::show(world, screen),
        Intent::Open(modal) => modal::open(world, modal),
        Intent::Back => back(world),

        // These need a run that goes on.
        _ if screen != Screen::Playing || !goes_on => {}
        Intent::Do(request) if matches!(request.scope, Scope::InRun | Scope::Answer) => {
            request.apply(world)
        }
        Intent::Play(command) => _ = play_or_ask(world, command),
        Intent::Choose(index) => choose(world, index),
        Intent::Pick(verb) => handling::pick(world, verb),
        Intent::Item(verb, id) => handling::handle(world, verb, id),
        Intent::Toggle(modal) => modal::toggle(world, modal),
        Intent::Confirm if top == Some(walking::UPKEEP) => walking::answer(world, Upkeep::Dismiss),

        // The rest also need nothing in front of the map.
        _ if top.is_some() => {}
        Intent::Do(request) => request.apply(world),
        Intent::Step(direction) | Intent::Run(direction) if aiming => {
            aiming::steer(world, direction)
        }
        Intent::Wait | Intent::Confirm if aiming => aiming::confirm(world),
        Intent::Select(tile) if aiming => aiming::point_at(world, tile),
        Intent::NextTarget if aiming => aiming::cycle(world, 1),
        Intent::NextTarget => look::next_enemy(world),
        Intent::Look => look::begin(world),
        Intent::UseAbility(id) => aiming::use_ability(world, id),
        Intent::Step(direction) => stepping::step(world, direction),
        Intent::Wait => _ = play_or_ask(world, Command::wait()),
        Intent::Confirm => confirm(world),
        Intent::Select(tile) if world.resource::<Inspection>().0 == Some(tile) => {
            go_to(world, tile)
        }
        Intent::Select(tile) => Inspection::pin(world, Some(tile)),
        Intent::Inspect(tile) => Inspection::pin(world, tile),
        Intent::Travel(tile) => go_to(world, tile),
        Intent::Run(direction) => walking::propose(world, Plan::Run(direction)),
        Intent::Interrupt | Intent::Click(_) | Intent::RightClick(_) => {}
        Intent::Deselect => {
            aiming::stop(world);
            Inspection::pin(world, None);
        }
    }
}

/// Closes the innermost thing that is open, or else pauses.
fn back(world: &mut World) {
    let closed = modal::close(world)
        || world.remove_resource::<Aiming>().is_some()
        || world.resource_mut::<Inspection>().0.take().is_some();
    if !closed && screen::current(world) == Screen::Playing {
        modal::open(world, Modal::PAUSE);
    }
}

fn choose(world: &mut World, index: usize) {
    let top = modal::top(world);
    if let Some(verb) = top.and_then(Modal::picks) {
        return handling::choose(world, verb, index);
    }
    let prompt =
        world.resource::<Run>().seen.prompt.as_ref().filter(|_| top == Some(Modal::PROMPT));
    if let Some(command) = prompt.and_then(|it| Some(it.options.get(index)?.command.clone())) {
        commands::play(world, &command);
    }
}

/// A landmark underfoot comes first, so that an open inspection never keeps the player from fleeing.
fn confirm(world: &mut World) {
    let seen = &world.resource::<Run>().seen;
    if seen.prompt.is_some() {
        return commands::present_prompt(world);
    } else if seen.map.terrain(seen.player.unit.pos).is_some_and(|terrain| terrain.feature) {
        return use_landmark(world);
    }
    let call = Call::at_hand(world.resource()).filter(|call| call.action == "confirm");
    match (world.resource::<Inspection>().0, call.map(|call| call.intent.clone())) {
        (Some(tile), _) => go_to(world, tile),
        (None, Some(intent)) => apply(world, intent),
        (None, None) => commands::refuse(world, label!("dispatch-there-nothing-use")),
    }
}

/// Where no call is about it, the rules say why it is no stairs that can be taken.
fn use_landmark(world: &mut World) {
    let calls = world.resource::<Additions>().all::<Call>();
    let call = calls.iter().find(|call| call.rank == Call::LANDMARK);
    apply(world, call.map_or_else(|| take_stairs(0), |call| call.intent.clone()));
}

/// Does what a click that sends the player to a tile means now.
fn go_to(world: &mut World, tile: Pos) {
    aiming::stop(world);
    let click = match Click::on(&world.resource::<Run>().seen, tile) {
        Ok(click) => click,
        Err(stop) => return commands::refuse(world, stop.to_string()),
    };
    // An enemy stays pinned, so that each further step or strike is one click.
    if !world.resource::<Run>().seen.enemies().any(|it| it.tiles().contains(&tile)) {
        world.resource_mut::<Inspection>().0 = None;
    }
    match click {
        Click::Wait => _ = play_or_ask(world, Command::wait()),
        Click::Use => use_landmark(world),
        Click::Strike(way) | Click::Step(way) => _ = play_or_ask(world, Command::step(way)),
        Click::Travel(_) => walking::propose(world, Plan::Travel(tile)),
    }
}
