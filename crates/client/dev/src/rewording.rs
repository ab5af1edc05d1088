//! Reading the text files again. Wording is no part of the rules, so the run is left alone.

use bevy::prelude::*;
use launch::read_language;
use rules::{Language, text};
use session::{Faults, FilesChanged, Folders, Phase};

use crate::Notice;

/// The owner of the faults.
const TEXT: &str = "text";

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, show_problems).add_systems(Update, reread.in_set(Phase::Apply));
}

fn read(folders: &Folders, faults: &mut Faults) -> Option<Language> {
    let read = read_language(&Language::present().tag(), &folders.0);
    faults.set(TEXT, read.as_ref().err().map_or(Vec::new(), |problems| problems.0.clone()));
    read.ok()
}

fn show_problems(folders: Res<Folders>, mut faults: ResMut<Faults>) {
    read(&folders, &mut faults);
}

fn reread(
    mut changes: MessageReader<FilesChanged>,
    folders: Res<Folders>,
    mut faults: ResMut<Faults>,
    mut notice: ResMut<Notice>,
) {
    if changes.read().filter(|change| change.touches("ftl")).count() == 0 {
        return;
    }
    match read(&folders, &mut faults) {
        Some(language) => {
            language.make_present();
            notice.tell(text!("text-reloaded"));
        }
        None => notice.clear(),
    }
}
