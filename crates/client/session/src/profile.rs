//! The player's profile at the School, kept as the data folder has it.

use bevy::prelude::*;
use rules::career::{Action, Career, School};
use rules::{Checksum, Refusal, Rules, Setup, text};

use crate::{Cue, Intent, Layer, Lobby, Modal, Phase, SaveState, Scope, Screen, question};

pub(crate) fn plugin(app: &mut App) {
    for screen in [Screen::MainMenu, Screen::Creation, Screen::School, Screen::GameOver] {
        app.add_systems(OnEnter(screen), read.in_set(ProfileRead));
    }
    let follow =
        follow_content.run_if(resource_exists::<Profile>).run_if(resource_changed::<Lobby>);
    app.add_systems(Update, follow.in_set(Phase::Draw));
}

/// What a run that was given up has brought back.
pub const HOMECOMING: Modal = Modal::new("homecoming", Layer::Menu);

/// Reads the profile after a run was given up, and shows what that earned, if anything.
pub fn welcome_back(world: &mut World) {
    let experience = |world: &World| Some(world.get_resource::<Profile>()?.standing().experience);
    let before = experience(world);
    read(world);
    if before.is_some() && experience(world) > before {
        world.write_message_batch([Intent::Show(Screen::School), Intent::Open(HOMECOMING)]);
    }
}

/// Reads the profile as a screen opens. What shows it runs after this.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct ProfileRead;

/// The profile at its School. It is absent with no data folder, or if no loaded ruleset has a School.
#[derive(Resource, Deref)]
pub struct Profile {
    #[deref]
    school: School,
    /// Of the rules that it is read by.
    edition: Checksum,
}

fn rules(lobby: &Lobby) -> Option<&Rules> {
    lobby.all().find(|it| it.has_school())
}

/// Reads the profile again. One that cannot be read counts as new, and nothing is written over it.
pub fn read(world: &mut World) {
    if let Some(save_state) = world.get_resource::<SaveState>() {
        let career = save_state.worker.ask(|store| store.career());
        set(world, career.unwrap_or_default());
    }
}

fn set(world: &mut World, career: Career) {
    let (rules, calendar) =
        (rules(world.resource::<Lobby>()).cloned(), storage::calendar_for(None));
    let known = world.remove_resource::<Profile>();
    let profile = rules.and_then(|rules| match known.filter(|it| it.edition == rules.edition()) {
        Some(mut known) => {
            (known.school.career, known.school.calendar) = (career, calendar);
            Some(known)
        }
        None => Some(Profile { school: rules.school(career, calendar)?, edition: rules.edition() }),
    });
    profile.into_iter().for_each(|it| world.insert_resource(it));
}

fn follow_content(world: &mut World) {
    let profile = world.resource::<Profile>();
    if rules(world.resource::<Lobby>()).map(Rules::edition) != Some(profile.edition) {
        set(world, profile.career.clone());
    }
}

impl Profile {
    /// A setup with what the profile gives a run under some rules, or why it cannot play that.
    pub fn outfit(&self, rules: &Rules, setup: Setup) -> Result<Setup, Refusal> {
        if !rules.has_school() {
            return Ok(self.bare(setup));
        }
        self.outfit_on(&storage::calendar_for(Some(setup.seed)), rules::career::reseeded(setup))
    }
}

/// The intent to do something at the School, after its question if it has one.
pub fn act(action: Action) -> Intent {
    Intent::request("school action", Scope::Anywhere, move |world| {
        let action = action.clone();
        match action.caution.clone() {
            Some(caution) => {
                let answers = [action.label.clone(), text!("profile-not-now")];
                question::ask(
                    world,
                    text!("profile-are-you-sure"),
                    caution,
                    answers,
                    move |world| store(world, action),
                );
            }
            None => store(world, action),
        }
    })
}

/// Stores a choice that the player need not hear of, even if it fails.
pub fn note(world: &mut World, action: Action) {
    _ = write(world, action);
}

fn write(world: &mut World, action: Action) -> Result<(), storage::Error> {
    let career =
        world.resource::<SaveState>().worker.ask(move |store| store.choose(&action.changes))?;
    set(world, career);
    Ok(())
}

fn store(world: &mut World, action: Action) {
    let Some(profile) = world.get_resource::<Profile>() else { return };
    // Two clicks in one frame were both drawn from the profile before the first.
    let Ok(action) = profile.action(&action.command) else { return };
    let is_paid = action.changes.iter().any(|it| it.0.starts_with(rules::career::names::SPENT));
    let bare = profile.bare(world.resource::<Lobby>().setup.clone());
    match write(world, action) {
        Ok(()) => {
            // What is chosen here takes the place of what the command line asked for.
            world.resource_mut::<Lobby>().setup = bare;
            world.write_message(if is_paid { Cue::Forged } else { Cue::Chosen });
        }
        Err(error) => {
            let notice = text!("profile-not-stored", error = error.to_string());
            world.resource_mut::<SaveState>().notices.push(notice.into());
        }
    }
}
