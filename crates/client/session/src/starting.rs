//! Putting a run in play.

use bevy::prelude::*;
use rules::{Command, Game, Rules, Setup};
use storage::{RunLog, Start};

use crate::{
    Arrived, Intent, Lobby, Modals, Profile, Run, SaveState, Scope, Screen, additions, commands,
    modal, profile, screen,
};

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<OpeningReinforcement>().init_resource::<GivenSeed>();
    app.add_systems(OnEnter(Screen::Playing), |mut arrivals: MessageWriter<Arrived>| {
        arrivals.write(Arrived);
    });
}

/// The intent to begin a run.
pub fn start(setup: Setup) -> Intent {
    Intent::request("start", Scope::Anywhere, move |world| begin(world, setup.clone()))
}

/// The intent to have new runs use the ruleset with this name.
pub fn choose_ruleset(name: &str) -> Intent {
    let name = name.to_owned();
    Intent::request("ruleset", Scope::Anywhere, move |world| {
        world.resource_mut::<Lobby>().choose(&name)
    })
}

/// The intent to follow a run that has ended with another like it, whatever New Game has been set to since.
pub fn restart() -> Intent {
    Intent::request("restart", Scope::Anywhere, |world| {
        let in_view = modal::top(world).is_none()
            && matches!(screen::current(world), Screen::Playing | Screen::GameOver);
        if let Some(ended) = world.get_resource::<Run>().filter(|run| in_view && run.is_over()) {
            let ruleset = ended.rules().map_or("", Rules::name);
            world.resource_mut::<Lobby>().choose(ruleset);
            begin(world, world.resource::<Lobby>().setup.clone());
        }
    })
}

/// Puts a stored run in play.
pub fn resume_run(world: &mut World, game: Game, run_log: RunLog) {
    enter(world, game, run_log, true);
}

/// The command line's seed, which New Game offers until a run has begun.
#[derive(Resource, Default)]
pub struct GivenSeed(pub String);

/// The attack and defence reinforcement that a new run is given, by an ordinary command.
#[derive(Resource, Clone, Copy, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct OpeningReinforcement(pub i32, pub i32);

/// Begins a run, and remembers its choices for the next.
fn begin(world: &mut World, mut setup: Setup) {
    profile::read(world);
    let rules = &world.resource::<Lobby>().rules;
    let outfit = |it: &Profile| it.outfit(rules, setup.clone());
    let outfitted = world.get_resource::<Profile>().map_or_else(|| Ok(setup.clone()), outfit);
    match outfitted.and_then(|it| Ok((Game::new(rules, &it)?, Start::Setup(it)))) {
        Ok((game, start)) => {
            setup.seed = launch::fresh_seed();
            world.resource_mut::<Lobby>().setup = setup;
            world.insert_resource(GivenSeed::default());
            begin_run(world, game, start);
            let opening @ OpeningReinforcement(attack, defence) = *world.resource();
            // The first land is asked for at once, and that question stays open.
            let is_free = world.resource::<Modals>().0.iter().all(|&it| it == crate::Modal::PROMPT);
            if opening != default() && is_free {
                commands::play(world, &Command::reinforce(attack, defence));
            }
        }
        Err(refusal) => warn!("The run cannot begin: {refusal}"),
    }
}

/// Puts a game that has had no command yet in play.
pub fn begin_run(world: &mut World, game: Game, start: Start) {
    let run_log = RunLog::begin(start, &game);
    enter(world, game, run_log, false);
}

/// Shows a run, and saves it from now on.
fn enter(world: &mut World, game: Game, run_log: RunLog, resumed: bool) {
    let (log, is_setup) = (run_log.messages().clone(), matches!(run_log.start(), Start::Setup(_)));
    // That a scenario is unranked goes without saying.
    let forfeited = run_log.has_forfeited_rank() || (is_setup && !run_log.score(&game).ranked);
    if let Some(mut save_state) = world.get_resource_mut::<SaveState>() {
        save_state.follow(&game, run_log, resumed);
    }
    let mut run = Run::new(game);
    run.log = log;
    if forfeited {
        run.forfeit_rank();
    }
    world.insert_resource(run);
    additions::refresh(world);
    world.write_message(Arrived);
    screen::show(world, Screen::Playing);
    commands::present_prompt(world);
}
