//! Reading the content, the data folder and all else that the flags name.

use std::path::{Path, PathBuf};

use bevy::prelude::*;
use launch::{LaunchError, ModList, Origin, PackPlaces};
use rules::{Game, Problems, Rules, Ruleset, text};
use session::{Folders, GivenSeed, Lobby, Packs, SaveState};
use storage::{Recording, Start, Store};

use crate::flags::Flags;
use crate::language;

/// Reads all that the flags name, so that bad input is reported before a window opens. Gives
/// the run that they begin.
pub fn prepare(
    app: &mut App,
    flags: &Flags,
    extend: fn(Ruleset) -> Ruleset,
) -> Result<Option<(Game, Start)>, LaunchError> {
    // `cargo play` names the checkout so.
    let checkout = std::env::var_os("BEVY_ASSET_ROOT").map(|it| PathBuf::from(it).join("assets"));
    let mut origin = flags.game.origin(checkout.filter(|assets| assets.is_dir()))?;
    origin.ruleset = extend(origin.ruleset);
    let data_folder = launch::data_folder(flags.game.data_dir.as_deref())?;
    let (mods, broken) = open_mods(flags, &origin, &data_folder);
    let given = std::mem::replace(&mut origin.packs, mods.folders());
    language::open_language(&flags.language.tag, &origin)?;
    if let Some(path) = &flags.replay {
        viewer::watch(app.world_mut(), Recording::open(path)?);
    }
    let only_watches = flags.replay.is_some() || flags.bot.is_some();
    let (skill, suggests, flags) = (flags.bot, flags.leave_ruleset_open(), &flags.game);
    app.insert_resource(Folders(origin.folders()));
    let (rules, others) = load(app, &origin, &data_folder).or_else(|problems| {
        // The menu can do with any ruleset that the packs fit.
        let mut others = origin.others().filter(|_| !flags.starts_at_once() && skill.is_none());
        others.find_map(|other| load(app, &other, &data_folder).ok()).ok_or(problems)
    })?;
    let mut setup = flags.setup()?;
    // Begun even for the menu, because that is what checks the choices.
    let has_profile = skill.is_none() && rules.has_school() && flags.starts_at_once();
    // A folder that cannot be read is told of once the window is open.
    let career = has_profile.then(|| Store::visit(&data_folder).career().unwrap_or_default());
    let opening = flags.start_as(&rules, career)?;
    if let Some(skill) = skill {
        viewer::watch_bot(app.world_mut(), skill, bots_start(skill, &rules, opening.1.clone()));
    }
    let mut save_state =
        if only_watches { SaveState::borrow(data_folder) } else { SaveState::open(data_folder) }?;
    save_state.report_crashes();
    save_state
        .notices
        .extend(broken.into_iter().map(|name| text!("mod-switched-off", name = name).into()));
    if !only_watches && !given.is_empty() {
        let (names, worker) = (rules.pack_names(), &save_state.worker);
        let known = worker.ask(|store| store.setting(PackPlaces::SETTING)).unwrap_or_default();
        let places = PackPlaces::read(known.as_deref())
            .with(&names[names.len().saturating_sub(given.len())..], &given);
        places.into_iter().for_each(|json| worker.set_setting(PackPlaces::SETTING, json));
    }
    app.insert_resource(Packs { list: mods, origin });
    app.insert_resource(save_state);
    if let Some(seed) = flags.seed.clone().filter(|_| !flags.starts_at_once()) {
        app.insert_resource(GivenSeed(seed));
    }
    setup.seed = launch::fresh_seed();
    let mut lobby = Lobby::new(rules, setup);
    others.into_iter().for_each(|rules| lobby.offer(rules));
    if suggests {
        lobby.choose(Lobby::SUGGESTED);
    }
    app.insert_resource(lobby);
    Ok((flags.starts_at_once() && skill.is_none()).then_some(opening))
}

/// The packs at hand, and the names of the mods that had to be switched off.
fn open_mods(flags: &Flags, origin: &Origin, data_folder: &Path) -> (ModList, Vec<String>) {
    let setting = || Store::visit(data_folder).setting(ModList::SETTING).ok()?;
    let mut mods = ModList::open(origin, data_folder, setting);
    let is_settled = flags.game.starts_at_once() || flags.bot.is_some();
    let broken = mods.drop_the_broken(|it| {
        if is_settled { it.load().map(drop) } else { it.load_all().map(drop) }
    });
    (mods, broken)
}

/// A bot makes its own character, unless the flags have spent its points or chosen its item.
fn bots_start(skill: bot::Skill, rules: &Rules, start: Start) -> Start {
    match start {
        Start::Setup(asked) if asked.birth.is_empty() && asked.item.is_none() => {
            let catalog = rules.catalog();
            let clan = catalog.clans.iter().find(|clan| clan.id == asked.clan);
            let clan = clan.or(catalog.clans.first()).map_or("", |clan| &clan.id);
            let own = bot::character(skill, &catalog, clan, asked.seed);
            let mut setup = asked;
            (setup.clan, setup.birth, setup.item) = (own.clan, own.birth, own.item);
            Start::Setup(setup)
        }
        other => other,
    }
}

/// Reads the ruleset that is asked for and the others that the packs fit, and has them watched.
#[cfg(feature = "dev")]
fn load(
    app: &mut App,
    origin: &Origin,
    data_folder: &Path,
) -> Result<(Rules, Vec<Rules>), Problems> {
    let (mut watched, rules) = dev::Watched::open(origin.clone(), data_folder)?;
    let others = watched.open_others(data_folder);
    app.insert_resource(watched);
    Ok((rules, others))
}

/// Reads the ruleset that is asked for and the others that the packs fit.
#[cfg(not(feature = "dev"))]
fn load(_: &mut App, origin: &Origin, _: &Path) -> Result<(Rules, Vec<Rules>), Problems> {
    Ok((origin.load()?, origin.others().filter_map(|it| it.load().ok()).collect()))
}
