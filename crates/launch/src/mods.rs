//! The packs in the data folder's `mods`, and those that a save asks for.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::{fs, io};

use rules::{Manifest, text};

use crate::files::{files_where, refusal, unreadable};
use crate::pack::{entries, manifest_of, open_pack, plain_name};
use crate::{LaunchError, as_given};

/// Each is opened to read its name.
const MOST_MODS: usize = 200;

/// A folder or a zip file that may be played as a pack.
#[derive(Clone, Debug, PartialEq)]
pub struct Mod {
    /// Where it is.
    pub path: PathBuf,
    /// Where its files are, or why it cannot be opened.
    pub folder: Result<PathBuf, String>,
    /// What it says of itself. Without a manifest it has only a name, which is its file's.
    pub manifest: Manifest,
}

impl Mod {
    /// The pack at a path.
    pub fn at(path: &Path) -> Self {
        let folder = open_pack(path).map_err(|error| error.0);
        let own = folder.as_deref().unwrap_or(path);
        let manifest = manifest_of(own).unwrap_or_else(|| {
            let mut plain = Manifest::default();
            plain.name = plain_name(own);
            plain
        });
        Self { path: path.into(), folder, manifest }
    }

    /// Whether a save or another pack would know it by this name.
    pub fn is_called(&self, name: &str) -> bool {
        Manifest::same_name(&self.manifest.name, name)
    }
}

/// The folder in which a player keeps packs.
pub fn mods_folder(data_folder: &Path) -> PathBuf {
    data_folder.join("mods")
}

fn is_pack(path: &Path) -> bool {
    path.is_dir()
        || (path.is_file() && path.extension().is_some_and(|it| it.eq_ignore_ascii_case("zip")))
}

/// Those in the mods folder, in the order of their files.
pub fn installed_mods(data_folder: &Path) -> Vec<Mod> {
    let mut paths = entries(&mods_folder(data_folder));
    paths.retain(|it| is_pack(it));
    paths.sort();
    paths.iter().take(MOST_MODS).map(|it| Mod::at(it)).collect()
}

/// Copies a folder or a zip file into the mods folder, under a name that nothing there has.
pub fn install(path: &Path, data_folder: &Path) -> Result<PathBuf, LaunchError> {
    let mods = mods_folder(data_folder);
    let whole = path.canonicalize().map_err(|error| unreadable(path, &error))?;
    if !is_pack(path) {
        return Err(refusal(path, text!("no-pack")));
    } else if mods.canonicalize().is_ok_and(|mods| whole.parent() == Some(&mods)) {
        return Ok(mods.join(whole.file_name().unwrap_or_default()));
    }
    let folder = open_pack(path)?;
    let files = files_where(&folder, |it| it.extension().is_some_and(is_used))?;
    if files.is_empty() {
        return Err(refusal(path, text!("no-content")));
    }
    let ending = if path.is_dir() { "" } else { ".zip" };
    let name = plain_name(path).trim_start_matches(['.', '#', '~']).to_owned();
    let names = (2..).map(|number| format!("{name} {number}{ending}"));
    let free = [format!("{name}{ending}")]
        .into_iter()
        .chain(names)
        .map(|it| mods.join(it))
        .find(|it| !it.exists());
    let target = free.unwrap_or_default();
    // It gets its name only once it is whole.
    let copy = || -> io::Result<()> {
        fs::create_dir_all(&mods)?;
        let draft = tempfile::TempDir::with_prefix_in(".", &mods)?;
        let copied = draft.path().join("pack");
        if !path.is_dir() {
            fs::copy(path, &copied)?;
        }
        for file in files.iter().filter(|_| path.is_dir()) {
            let to = copied.join(file.strip_prefix(&folder).unwrap_or(file));
            to.parent().map_or(Ok(()), fs::create_dir_all)?;
            fs::copy(file, to)?;
        }
        fs::rename(copied, &target)
    };
    copy().map_err(|error| unreadable(&target, &error)).map(|()| target.clone())
}

fn is_used(extension: &std::ffi::OsStr) -> bool {
    ["ron", "png", "ogg", "ftl"].iter().any(|it| extension.eq_ignore_ascii_case(it))
}

/// Where each pack that `--content` has named was last seen, by its name. It is kept as a setting.
#[derive(Clone, Default, PartialEq)]
pub struct PackPlaces(BTreeMap<String, PathBuf>);

impl PackPlaces {
    /// The name of the setting.
    pub const SETTING: &str = "pack_places";

    /// From the setting's text.
    pub fn read(setting: Option<&str>) -> Self {
        Self(setting.and_then(|it| serde_json::from_str(it).ok()).unwrap_or_default())
    }

    /// The setting's text with these packs in it, if that is a change.
    pub fn with(&self, names: &[String], folders: &[PathBuf]) -> Option<String> {
        let place = |folder: &PathBuf| {
            let given = as_given(folder);
            std::path::absolute(given.ancestors().find(|it| it.is_file()).unwrap_or(&given)).ok()
        };
        let mut all = self.0.clone();
        all.extend(
            names.iter().zip(folders).filter_map(|(name, it)| Some((name.clone(), place(it)?))),
        );
        serde_json::to_string(&all).ok().filter(|_| all != self.0)
    }

    /// The pack with a name: one of those at hand, or else the one that was last seen.
    pub fn find(&self, name: &str, at_hand: &[Mod]) -> Option<Mod> {
        let seen = || Some(Mod::at(self.0.get(name).filter(|it| it.exists())?));
        let is_it = |it: &Mod| it.is_called(name) && it.folder.is_ok();
        at_hand.iter().find(|it| is_it(it)).cloned().or_else(|| seen().filter(is_it))
    }
}
