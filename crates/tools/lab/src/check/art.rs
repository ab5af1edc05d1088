//! Looks that will not show the picture that their author expects.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use rules::{ArtRequest, Problem, Rules, text};

const KINDS: [&str; 3] = ["sprites", "icons", "portraits"];
const MOST_WARNINGS: usize = 100;

fn is_built_in(kind: &str, art: &str) -> bool {
    presentation::built_in(format!("{kind}/{}.png", art.to_lowercase())).is_some()
}

/// Each picture in a folder, as `sprites/ronin.png`.
fn pictures_in(folder: &Path) -> impl Iterator<Item = String> {
    let list = |folder: &Path| fs::read_dir(folder).into_iter().flatten().flatten();
    let name = |entry: &fs::DirEntry| entry.file_name().to_string_lossy().to_lowercase();
    let kinds = list(folder).filter(move |entry| KINDS.contains(&&*name(entry)));
    kinds.flat_map(move |kind| {
        list(&kind.path()).map(move |file| format!("{}/{}", name(&kind), name(&file)))
    })
}

/// Warns of each look that differs from the built-in ones and has no picture.
pub(super) fn missing(rules: &Rules, built_in: &Rules, folders: &[PathBuf]) -> Vec<Problem> {
    let on_disk: BTreeSet<String> = folders.iter().flat_map(|folder| pictures_in(folder)).collect();
    let is_on_disk =
        |kind, art: &str| on_disk.contains(&format!("{kind}/{}.png", art.to_lowercase()));
    let unchanged: BTreeSet<_> = built_in.art().map(|it| (it.section, it.id, it.art)).collect();
    // Where the built-in looks of a section have their pictures. Those of some have none.
    let mut votes: BTreeMap<&str, [usize; KINDS.len()]> = BTreeMap::new();
    for &(section, _, art) in &unchanged {
        let counts = votes.entry(section).or_default();
        (0..KINDS.len())
            .for_each(|index| counts[index] += usize::from(is_built_in(KINDS[index], art)));
    }
    let asked: BTreeSet<&str> = rules.art().map(|it| it.art).collect();
    let mut advised = BTreeSet::new();
    let warn = |request: ArtRequest| {
        let ArtRequest { section, id, art, .. } = request;
        let art = rules::plugin::content::Renamed::as_written(art);
        let counted = votes.get(section)?.iter().zip(KINDS).rev();
        let (_, kind) =
            counted.filter(|(count, _)| **count > 0).max_by_key(|(count, _)| **count)?;
        let message = if !asked.contains(id) && is_on_disk(kind, id) && !is_built_in(kind, id) {
            // An entry's own look comes first. The later ones are its corpse and the like.
            advised.insert((section, id.to_owned())).then_some(())?;
            text!("check-unused-picture", id = id, art = art, kind = kind)
        } else if KINDS.iter().any(|&kind| is_built_in(kind, art) || is_on_disk(kind, art)) {
            return None;
        } else {
            text!("check-missing-picture", art = art, kind = kind)
        };
        Some(request.warning(message))
    };
    let changed = rules.art().filter(|it| !unchanged.contains(&(it.section, it.id, it.art)));
    changed.filter_map(warn).take(MOST_WARNINGS).collect()
}
