//! What the player asks for, applied strictly in order.
//!
//! A key's meaning can depend on the key before it, in the same frame. So the controls send what
//! was pressed, and only here is it decided whether that moves, aims or does nothing.

use assist::{Plan, Upkeep, Watch};
use bevy::ecs::message::MessageCursor;
use bevy::prelude::*;
use rules::{Command, Direction, ItemVerb, Pos, Setup, Tone};
use traps::Tells;

use crate::question::play_or_ask;
use crate::{Aiming, ChosenAmount, Inspection, Lobby, Modal, Modals, Phase, Run, Screen};
use crate::{
    aiming, continuing, handling, haste, modal, reinforcing, run, screen, viewer, walking,
};

pub(crate) fn plugin(app: &mut App) {
    app.add_message::<Intent>().add_systems(Update, apply_intents.in_set(Phase::Apply));
}

/// Something that the player asked for, by key or by button.
#[derive(Message, Clone, Debug)]
pub enum Intent {
    /// Begin a run.
    Start(Setup),
    /// Have new runs use the ruleset with this name.
    ChooseRuleset(String),
    /// Take up the run that was played last.
    Continue,
    /// Take up this run.
    Resume(storage::RunId),
    /// Watch the recording of the finished run with this number.
    Watch(i64),
    /// Watch a bot play the clan with this id.
    WatchBot(bot::Skill, String),
    /// Work the viewer of a recording.
    Transport(crate::Transport),
    /// Give this run up, after a question.
    Abandon(storage::RunId),
    /// After a run has ended, begin another with the same character.
    Restart,
    /// Change screens, closing every modal.
    Show(Screen),
    /// Give the game a command, even from a modal.
    Play(Command),
    /// Take one of the choices of the open scene or picker, counted from 0.
    Choose(usize),
    /// Step this way, or turn the aim.
    Step(Direction),
    /// Let a turn pass, or confirm the aim.
    Wait,
    /// Say yes to a question, confirm the aim, use the stairs, shop or machine underfoot, go to
    /// the inspected tile, or take or devour what lies underfoot.
    Confirm,
    /// Take the stairs underfoot, if they lead this way: 1 for down, -1 for up, and 0 for either.
    Stairs(i32),
    /// Explore until something stops it.
    Explore,
    /// Go to a known tile: travel, take one step, strike, or use what is underfoot.
    Travel(Pos),
    /// Run this way, following corridors.
    Run(Direction),
    /// Rest until energy is full.
    Rest,
    /// Set out without dismissing the upkeep that was asked about.
    GoAnyway,
    /// Stop exploring, travelling, running or resting.
    Interrupt,
    /// Change attack and defence reinforcement by these amounts.
    Reinforce(i32, i32),
    /// Strike the enemy in reach with the least reinforcement that kills it.
    Finish,
    /// Use the ability with this id: cast it, begin to aim it, or confirm the aim.
    UseAbility(String),
    /// Use the equipped tool, begin to aim it, or confirm the aim.
    UseTool,
    /// Offer the items that fit a command, or confirm its aim.
    Pick(ItemVerb),
    /// Do something with the item that has this id, or begin to aim it or to write on it.
    Item(ItemVerb, String),
    /// Write this guess on the item that is being noted.
    Note(String),
    /// Search for hidden doors and traps.
    Search,
    /// Set the [`ChosenAmount`].
    ChooseAmount(i32),
    /// Aim at the next enemy; when not aiming, inspect it.
    NextTarget,
    /// Begin or stop moving the inspection with the directions.
    Look,
    /// A left click on a tile: [`Self::Travel`] if one click acts, and otherwise [`Self::Select`].
    Click(Pos),
    /// A right click on a tile: [`Self::Inspect`] if one click acts, and otherwise [`Self::Deselect`].
    RightClick(Pos),
    /// Aim at a tile, or confirm an aim that is there already; when not aiming, inspect it, or go
    /// to it if it is being inspected.
    Select(Pos),
    /// Stop aiming and close the inspection.
    Deselect,
    /// Open a modal.
    Open(Modal),
    /// Open a panel of the run, or close it if it is on top.
    Toggle(Modal),
    /// Close the topmost modal, else stop aiming, else close the inspection, else pause.
    Back,
    /// Pin the inspection to a tile, or clear it.
    Inspect(Option<Pos>),
    /// Spawn something on each tile that is chosen from now on.
    Place(crate::Placing),
    /// Save the present situation as a scenario.
    SaveScenario,
    /// Leave the program.
    Quit,
}

pub(crate) fn apply_intents(world: &mut World, mut cursor: Local<MessageCursor<Intent>>) {
    let intents: Vec<_> = cursor.read(world.resource::<Messages<Intent>>()).cloned().collect();
    let mut queue = intents.into_iter();
    while let Some(intent) = queue.next() {
        // Whatever stops a walk does nothing else.
        if walking::interrupt(world) && !matches!(intent, Intent::Quit) {
            continue;
        }
        let intent = crate::clicks::interpret(world, intent);
        let Some(intent) = crate::debugging::intercept(world, intent) else { continue };
        let Some(intent) = crate::look::intercept(world, intent) else { continue };
        if world.contains_resource::<viewer::Viewer>() {
            viewer::obey(world, intent);
            continue;
        }
        if haste::is_hasty(world, &intent) {
            continue;
        }
        let run = world.get_resource::<Run>().filter(|_| queue.len() > 0);
        let before = run.map(|run| (run.seen.turn, Watch::new(&run.seen)));
        apply(world, intent);
        if before.is_some_and(|(turn, watch)| met_danger(world.resource(), turn, &watch)) {
            run::note(world, Tone::Warning, "Danger: keys pressed ahead are ignored.".into());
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
    let screen = screen::current(world);
    let uncovered = world.resource::<Modals>().0.is_empty();
    let over = world.get_resource::<Run>().map(Run::is_over);
    let aiming = world.contains_resource::<Aiming>();
    match intent {
        Intent::Quit => {
            world.write_message(AppExit::Success);
        }
        _ if screen == Screen::Loading => {}
        Intent::Start(setup) => run::start(world, setup),
        Intent::Restart => {
            let in_view = uncovered && matches!(screen, Screen::Playing | Screen::GameOver);
            if in_view && over == Some(true) {
                run::restart(world);
            }
        }
        Intent::ChooseRuleset(name) => world.resource_mut::<Lobby>().choose(&name),
        Intent::Continue => continuing::continue_run(world, None),
        Intent::Resume(run) => continuing::continue_run(world, Some(run)),
        Intent::Watch(number) => viewer::watch_stored(world, number),
        Intent::WatchBot(skill, clan) => viewer::watch_clan(world, skill, &clan),
        Intent::Transport(_) => {}
        Intent::Abandon(run) => continuing::propose_abandoning(world, run),
        Intent::Confirm if modal::top(world) == Some(Modal::Confirm) => modal::agree(world),
        Intent::Show(screen) => screen::show(world, screen),
        Intent::Open(modal) => modal::open(world, modal),
        Intent::Back => modal::back(world),

        // These need a run that goes on.
        _ if screen != Screen::Playing || over != Some(false) => {}
        Intent::Play(command) => _ = play_or_ask(world, command),
        Intent::Choose(index) => match modal::top(world) {
            Some(Modal::Pick(verb)) => handling::choose(world, verb, index),
            _ => crate::choosing::choose(world, index),
        },
        Intent::Pick(verb) => handling::pick(world, verb),
        Intent::Item(verb, id) => handling::handle(world, verb, id),
        Intent::Note(guess) => handling::note(world, &guess),
        Intent::Toggle(modal) => modal::toggle(world, modal),
        Intent::ChooseAmount(amount) => world.insert_resource(ChosenAmount(amount)),
        Intent::Place(placing) => crate::debugging::begin_placing(world, placing),
        Intent::SaveScenario => crate::debugging::save_scenario(world),
        Intent::GoAnyway => walking::answer(world, Upkeep::Keep),
        Intent::Confirm if world.resource::<Modals>().0.last() == Some(&Modal::Upkeep) => {
            walking::answer(world, Upkeep::Dismiss);
        }
        Intent::Confirm if !uncovered => modal::agree(world),

        // The rest also need nothing in front of the map.
        _ if !uncovered => {}
        Intent::Step(direction) if aiming => aiming::steer(world, direction),
        Intent::Wait | Intent::Confirm if aiming => aiming::confirm(world),
        Intent::Select(tile) if aiming => aiming::point_at(world, tile),
        Intent::NextTarget if aiming => aiming::cycle(world, 1),
        Intent::NextTarget => crate::look::next_enemy(world),
        Intent::Look => crate::look::begin(world),
        Intent::UseAbility(id) => aiming::use_ability(world, id),
        Intent::UseTool => aiming::use_tool(world),
        Intent::Step(direction) => step(world, direction),
        Intent::Wait => _ = play_or_ask(world, Command::wait()),
        Intent::Search => _ = play_or_ask(world, Tells::search()),
        Intent::Confirm => confirm(world),
        Intent::Stairs(way) => take_stairs(world, way),
        Intent::Select(tile) if world.resource::<Inspection>().0 == Some(tile) => {
            walking::go_to(world, tile);
        }
        Intent::Select(tile) => inspect(world, Some(tile)),
        Intent::Inspect(tile) => inspect(world, tile),
        Intent::Explore => walking::propose(world, Plan::Explore),
        Intent::Travel(tile) => walking::go_to(world, tile),
        Intent::Run(direction) if aiming => aiming::steer(world, direction),
        Intent::Run(direction) => walking::propose(world, Plan::Run(direction)),
        Intent::Rest => walking::propose(world, Plan::Rest),
        Intent::Interrupt | Intent::Click(_) | Intent::RightClick(_) => {}

        Intent::Reinforce(attack, defence) => reinforcing::adjust(world, attack, defence),
        Intent::Finish => reinforcing::finish(world),
        Intent::Deselect => {
            aiming::stop(world);
            inspect(world, None);
        }
    }
}

fn step(world: &mut World, direction: Direction) {
    let is_walled = |world: &World, tile| {
        let seen = &world.resource::<Run>().seen;
        seen.unit_at(tile).is_none() && seen.map.terrain(tile).is_some_and(|it| !it.walkable)
    };
    world.resource_mut::<Run>().heading = direction;
    let ahead = world.resource::<Run>().seen.player.unit.pos + direction.offset();
    let was_walled = is_walled(world, ahead);
    // The rules say nothing of it, and it would pass for a key that was dropped.
    if play_or_ask(world, Command::step(direction)) && was_walled && is_walled(world, ahead) {
        let words = "The way is blocked, and a turn passes.";
        if world.resource::<Run>().log.back().is_none_or(|last| last.to_string() != words) {
            run::note(world, Tone::Plain, words.into());
        }
    }
}

fn take_stairs(world: &mut World, way: i32) {
    let seen = &world.resource::<Run>().seen;
    match seen.map.terrain(seen.player.unit.pos).map_or(0, |it| it.leads) * way {
        ..0 if way > 0 => run::refuse(world, "These stairs lead up, not down.".into()),
        ..0 => run::refuse(world, "These stairs lead down, not up.".into()),
        _ => _ = play_or_ask(world, Command::stairs()),
    }
}

/// What is underfoot comes first, so that an open inspection never keeps the player from fleeing.
fn confirm(world: &mut World) {
    let seen = &world.resource::<Run>().seen;
    if seen.prompt.is_some() {
        return crate::choosing::present(world);
    }
    let here = seen.player.unit.pos;
    if seen.map.terrain(here).is_some_and(|terrain| terrain.feature) {
        return modal::use_tile(world);
    }
    match world.resource::<Inspection>().0 {
        Some(tile) => walking::go_to(world, tile),
        None => match handling::underfoot(world.resource()) {
            Some((_, intent)) => apply(world, intent),
            None => run::refuse(world, "There are no stairs, shop or machine underfoot.".into()),
        },
    }
}

pub(crate) fn inspect(world: &mut World, tile: Option<Pos>) {
    let known = tile.filter(|&tile| world.resource::<Run>().seen.map.terrain(tile).is_some());
    world.resource_mut::<Inspection>().0 = known;
}
