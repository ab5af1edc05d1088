//! Finding a pack's own folder, and what it is called.

use std::fs;
use std::path::{Path, PathBuf};

use rules::{Manifest, Problem, Ruleset, text};

use crate::files::{PRESENTATION, files_where, is_litter};
use crate::zipped::{as_given, unpack};
use crate::{LaunchError, read_pack};

/// What a pack keeps at its top besides RON.
const ASSET_FOLDERS: [&str; 7] =
    ["sprites", "portraits", "icons", "tiles", "pictures", "sounds", "text"];
/// Where the manifest usually is.
pub const MANIFEST_FILE: &str = "manifest.ron";
/// A pack with that file may keep its tests here.
pub const SCENARIO_FOLDER: &str = "scenarios";

fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().to_lowercase()
}

pub(crate) fn entries(folder: &Path) -> Vec<PathBuf> {
    let all = fs::read_dir(folder).into_iter().flatten().flatten().map(|it| it.path());
    all.filter(|it| !is_litter(it) && file_name(it) != "__macosx").collect()
}

/// Whether a path names something that counts only at the top of a pack.
fn belongs_at_top(path: &Path) -> bool {
    let name = file_name(path);
    name == MANIFEST_FILE
        || PRESENTATION.contains(&&*name)
        || (ASSET_FOLDERS.contains(&&*name) && path.is_dir())
}

/// The folder within a wrapping of one or two others, as unzipping leaves it.
fn unwrapped(folder: &Path, depth: usize) -> Option<PathBuf> {
    let all = entries(folder);
    if all.iter().any(|it| belongs_at_top(it)) {
        return Some(folder.into());
    }
    let mut inner = all.iter().filter(|it| it.is_dir() || file_name(it).ends_with(".ron"));
    let only = inner.next().filter(|it| it.is_dir() && inner.next().is_none() && depth < 2)?;
    unwrapped(only, depth + 1)
}

/// The folder of a pack that is given as a folder or as a zip file.
pub fn open_pack(path: &Path) -> Result<PathBuf, LaunchError> {
    let is_zip = path.is_file() && file_name(path).ends_with(".zip");
    let folder = if is_zip { unpack(path)? } else { path.into() };
    Ok(unwrapped(&folder, 0).unwrap_or(folder))
}

/// What a pack says of itself.
pub fn manifest_of(folder: &Path) -> Option<Manifest> {
    Manifest::find(&read_pack(folder, &Ruleset::classic()).ok()?).ok()?
}

/// What a pack without a manifest is called: as its folder or its zip file is.
pub fn plain_name(folder: &Path) -> String {
    let path = std::path::absolute(as_given(folder)).unwrap_or_default();
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let end = name.len() - if name.to_lowercase().ends_with(".zip") { ".zip".len() } else { 0 };
    name.get(..end).unwrap_or(&name).into()
}

/// Warnings of files that the game passes over, and of a folder in which it finds nothing.
pub fn check_files(folder: &Path) -> Vec<Problem> {
    const MOST_WARNINGS: usize = 100;
    let warn = |path: &Path, message| {
        Problem::at(&as_given(path).display().to_string(), "", 0, message).into_warning()
    };
    let named_ron = |path: &Path| file_name(path).contains(".ron");
    let files = files_where(folder, named_ron).unwrap_or_default();
    let (read, hidden): (Vec<_>, Vec<_>) =
        files.iter().partition(|it| file_name(it).ends_with(".ron"));
    let is_slip = |path: &&&PathBuf| {
        [".ron.txt", ".ron.rtf", ".ron.doc", ".ron.docx"]
            .iter()
            .any(|it| file_name(path).ends_with(it))
    };
    let slips = hidden.iter().filter(is_slip).take(MOST_WARNINGS);
    let mut warnings = Vec::from_iter(slips.map(|path| {
        let meant = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        warn(path, text!("not-read", name = name, meant = meant))
    }));
    let is_tests =
        |it: &Path| it.ends_with(SCENARIO_FOLDER) && it.with_file_name(MANIFEST_FILE).is_file();
    let is_in_tests = |path: &Path| path.ancestors().take_while(|it| *it != folder).any(is_tests);
    for (path, source) in read.iter().filter_map(|it| Some((it, crate::read_file(it).ok()?))) {
        let is_test = source.text().is_ok_and(|it| it.contains("steps:") && it.contains("map:"));
        if is_in_tests(path)
            && !source.sections().is_empty()
            && Ruleset::all().iter().any(|it| it.reads(&source))
        {
            warnings.push(warn(path, text!("content-among-tests")));
        } else if !is_in_tests(path) && is_test {
            warnings.push(warn(path, text!("test-among-content")));
        }
    }
    warnings.truncate(MOST_WARNINGS);
    let has_assets = entries(folder).iter().any(|it| it.is_dir() && belongs_at_top(it));
    if !has_assets && read.iter().all(|it| file_name(it) == MANIFEST_FILE && only_manifest(it)) {
        warnings.push(warn(folder, text!("no-content")));
    }
    warnings
}

fn only_manifest(path: &Path) -> bool {
    crate::read_file(path).is_ok_and(|source| source.sections() == [Manifest::SECTION])
}
