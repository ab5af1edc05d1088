//! Exporting the profile to a file in the data folder, and importing it from there.

use bevy::prelude::World;
use bevy_egui::egui::Ui;
use rules::career::{Career, names};
use rules::{Text, label, text};
use session::{Intent, Profile, SaveState, Scope, profile, question};
use storage::profile_file;
use widgets::{button, tip};

const FILE: &str = "cursedrl-profile.json";

/// Adds both buttons, and gives what was asked for.
pub fn buttons(ui: &mut Ui) -> Option<Intent> {
    let both = [
        (
            label!("school-import"),
            text!("school-import-help", file = FILE),
            import as fn(&mut World),
        ),
        (label!("school-export"), text!("school-export-help", file = FILE), export),
    ];
    let asked = both.map(|(label, help, deed)| {
        let response = button::plain(ui, label, 200.0);
        tip::note(&response, &help);
        response.clicked().then(|| Intent::request("carry the profile", Scope::Anywhere, deed))
    });
    asked.into_iter().flatten().next()
}

fn tell(world: &mut World, notice: Text) {
    world.resource_mut::<SaveState>().notices.push(notice.into());
}

fn export(world: &mut World) {
    let path = world.resource::<SaveState>().folder.join(FILE);
    let done = profile_file::export(&world.resource::<Profile>().career, &path);
    tell(
        world,
        done.map_or_else(
            |why| why.capitalized().as_sentence(),
            |()| text!("school-exported", file = FILE),
        ),
    );
}

fn import(world: &mut World) {
    let path = world.resource::<SaveState>().folder.join(FILE);
    let source = launch::read_file(&path).map_err(|_| text!("school-import-missing", file = FILE));
    match source.and_then(|it| profile_file::read(&it)) {
        Ok(career) => {
            let runs = |it: &Career| it.totals.get(names::RUNS);
            let words = text!(
                "school-import-question",
                theirs = runs(&career),
                own = runs(&world.resource::<Profile>().career)
            );
            let answers = [text!("school-import"), text!("school-keep-mine")];
            question::ask(world, text!("school-import"), words, answers, move |world| {
                replace(world, career)
            });
        }
        Err(why) => tell(world, why.capitalized().as_sentence()),
    }
}

fn replace(world: &mut World, career: Career) {
    let notice = match world
        .resource::<SaveState>()
        .worker
        .ask(move |store| store.replace_career(&career))
    {
        Ok(kept) => {
            let name = kept
                .as_ref()
                .and_then(|it| it.file_name())
                .unwrap_or_default()
                .display()
                .to_string();
            text!("school-imported", is_kept = kept.is_some(), file = name)
        }
        Err(error) => text!("school-not-imported", error = error.to_string()),
    };
    profile::read(world);
    tell(world, notice);
}
