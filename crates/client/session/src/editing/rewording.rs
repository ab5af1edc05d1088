//! Reading the text files again. Wording is no part of the rules, so the run is left alone.

use bevy::prelude::*;
use launch::{Origin, read_language};
use rules::{Language, Problems, text};

use super::{Faults, FilesChanged, Folders, Notice};
use crate::Phase;

/// The owner of the faults.
const TEXT: &str = "text";

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, show_problems).add_systems(Update, reread.in_set(Phase::Apply));
}

/// Puts a language in force at launch. If only the checkout's files are faulty, the game opens
/// without them and the banner says why.
pub fn open_language(tag: &str, origin: &Origin) -> Result<(), Problems> {
    let folders = Vec::from_iter(origin.checkout.iter().chain(&origin.packs).cloned());
    let language = read_language(tag, &folders)
        .or_else(|problems| read_language(tag, &origin.packs).map_err(|_| problems));
    language.map(Language::make_present)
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
