//! Keeps the presentation's RON files as resources, abreast of the [`Folders`].

use std::path::{Path, PathBuf};

use bevy::asset::io::file::FileAssetReader;
use bevy::prelude::*;
use presentation::ConfigFile;

use crate::{Faults, FilesChanged, Folders};

/// The last good reading of one of the five files, with every pack's merged in. It is marked as
/// changed only when it differs.
#[derive(Resource, Deref, PartialEq)]
pub struct Current<B: ConfigFile>(pub B);

/// The plugin that reads a book, and reads it again whenever a file of its name changes.
pub fn follow<B: ConfigFile>(app: &mut App) {
    // The map and the panels may both ask for one book.
    if app.world().contains_resource::<Current<B>>() {
        return;
    }
    let folders = &app.world().resource::<Folders>().0;
    let (book, problems) = match read::<B>(folders) {
        Ok(book) => (book, Vec::new()),
        // With no good reading to keep, the folders beneath the broken one serve.
        Err(problems) => {
            let lower = (0..folders.len()).rev().find_map(|count| read(&folders[..count]).ok());
            (lower.unwrap_or_default(), problems.0)
        }
    };
    app.world_mut().resource_mut::<Faults>().set(B::FILE, problems);
    app.insert_resource(Current(book)).add_systems(PreUpdate, read_again::<B>);
}

fn read<B: ConfigFile>(folders: &[PathBuf]) -> Result<B, rules::Problems> {
    // The checkout's file is the source of the built-in one, so what it drops must go.
    let checkout = FileAssetReader::get_base_path().join("assets");
    match folders.split_first() {
        Some((first, packs)) if *first == checkout => B::read(Some(first), packs),
        _ => B::read(None, folders),
    }
}

fn read_again<B: ConfigFile>(
    mut changes: MessageReader<FilesChanged>,
    folders: Res<Folders>,
    mut book: ResMut<Current<B>>,
    mut faults: ResMut<Faults>,
) {
    let is_it = |path: &Path| path.file_name().is_some_and(|it| it.eq_ignore_ascii_case(B::FILE));
    if changes.read().flat_map(|it| &it.paths).filter(|path| is_it(path)).count() > 0
        || (folders.is_changed() && !folders.is_added())
    {
        let outcome = read(&folders.0).map(|new| book.set_if_neq(Current(new)));
        faults.set(B::FILE, outcome.err().map(|problems| problems.0).unwrap_or_default());
    }
}
