//! Which file stands for each picture or sound, and what has changed since the last look.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::marker::PhantomData;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use content::Problem;
use text::{Text, text};

use crate::files;

/// The most bytes that a picture or a sound may have.
const LIMIT: usize = 16 << 20;

/// A kind of file: pictures or sounds.
pub trait Medium: Sized {
    /// The folders of a pack that hold them.
    const FOLDERS: &[&str];
    /// Their extension, which may be in any letter case.
    const EXTENSION: &str;
    /// The extensions of formats that someone might hope to use instead.
    const FOREIGN: &[&str];

    /// Reads a file's bytes, or says what is wrong with them.
    fn decode(bytes: Cow<'static, [u8]>) -> Result<Self, Text>;
}

/// One of the files with some name.
#[derive(PartialEq)]
enum Origin {
    BuiltIn(&'static Path),
    OnDisk { path: PathBuf, length: u64, modified: Option<SystemTime> },
}

impl Origin {
    fn on_disk(path: PathBuf) -> Option<Self> {
        let about = path.metadata().ok()?;
        Some(Self::OnDisk { path, length: about.len(), modified: about.modified().ok() })
    }

    fn path(&self) -> &Path {
        match self {
            Self::BuiltIn(path) => path,
            Self::OnDisk { path, .. } => path,
        }
    }

    fn read<M: Medium>(&self) -> Result<M, Problem> {
        let bytes = match self {
            Self::BuiltIn(path) => Ok(files::built_in(path).unwrap_or_default().into()),
            Self::OnDisk { path, .. } => files::read(path, LIMIT).map(Cow::Owned),
        };
        bytes.and_then(M::decode).map_err(|message| files::problem(self.path(), message))
    }

    /// Two saves in quick succession can leave the same length and time.
    fn is_among(&self, touched: &[PathBuf]) -> bool {
        let is_namesake = |other: &PathBuf| other.file_name() == self.path().file_name();
        matches!(self, Self::OnDisk { .. }) && touched.iter().any(is_namesake)
    }
}

/// What is known of one name.
#[derive(Default)]
struct Slot {
    /// The lowest first.
    files: Vec<Origin>,
    /// The file whose last good version is in use.
    in_use: Option<PathBuf>,
    problem: Option<Problem>,
}

/// Every file of one medium, by its name in lower case with no extension: `sprites/ronin`.
pub struct AssetIndex<M> {
    slots: BTreeMap<String, Slot>,
    strays: Vec<Problem>,
    medium: PhantomData<fn() -> M>,
}

impl<M> Default for AssetIndex<M> {
    fn default() -> Self {
        Self { slots: BTreeMap::new(), strays: Vec::new(), medium: PhantomData }
    }
}

impl<M: Medium> AssetIndex<M> {
    /// Looks through the built-in assets and these folders, the lowest first. Tells `changed` of
    /// each name that is new, different or gone. A broken file leaves the last good one in use, or
    /// else the one beneath it. `touched` are files that may have changed without showing it.
    pub fn refresh(
        &mut self,
        folders: &[PathBuf],
        touched: &[PathBuf],
        mut changed: impl FnMut(&str, Option<M>),
    ) {
        let mut found = self.list(folders);
        for name in self.slots.keys() {
            found.entry(name.clone()).or_default();
        }
        for (name, files) in found {
            let slot = self.slots.entry(name.clone()).or_default();
            if files == slot.files && !files.iter().any(|file| file.is_among(touched)) {
                continue;
            }
            if let Some(value) = slot.fill(files) {
                changed(&name, value);
            }
        }
        self.slots.retain(|_, slot| !slot.files.is_empty());
    }

    /// The file in use for a name.
    pub fn source(&self, name: &str) -> Option<&Path> {
        self.slots.get(&name.to_lowercase())?.in_use.as_deref()
    }

    /// The names that have a file.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.slots.keys().map(String::as_str)
    }

    /// What is wrong with the files that cannot be used.
    pub fn problems(&self) -> impl Iterator<Item = Problem> {
        self.slots.values().filter_map(|slot| slot.problem.clone())
    }

    /// The files in another format that have no usable twin beside them.
    pub fn strays(&self) -> impl Iterator<Item = Problem> {
        self.strays.iter().cloned()
    }

    fn list(&mut self, folders: &[PathBuf]) -> BTreeMap<String, Vec<Origin>> {
        let mut found: BTreeMap<String, Vec<Origin>> = BTreeMap::new();
        for path in M::FOLDERS.iter().flat_map(|kind| files::built_in_under(kind)) {
            if has_extension(path, M::EXTENSION) {
                found.entry(name_of(path)).or_default().push(Origin::BuiltIn(path));
            }
        }
        self.strays.clear();
        for folder in folders {
            let kinds = M::FOLDERS.iter().filter_map(|kind| files::find(folder, kind));
            let (own, others): (Vec<_>, Vec<_>) = kinds
                .flat_map(|kind| files::on_disk_under(&kind))
                .partition(|path| has_extension(path, M::EXTENSION));
            for path in others.iter().filter(|it| M::FOREIGN.iter().any(|x| has_extension(it, x))) {
                if !own.iter().any(|twin| twin.with_extension("") == path.with_extension("")) {
                    let message = text!("foreign-format", extension = M::EXTENSION);
                    self.strays.push(files::problem(path, message).into_warning());
                }
            }
            for path in own {
                let name = name_of(path.strip_prefix(folder).unwrap_or(&path));
                found.entry(name).or_default().extend(Origin::on_disk(path));
            }
        }
        found
    }
}

impl Slot {
    /// Gives what the name now stands for, unless that is as it was.
    fn fill<M: Medium>(&mut self, files: Vec<Origin>) -> Option<Option<M>> {
        (self.files, self.problem) = (files, None);
        for file in self.files.iter().rev() {
            match file.read() {
                Ok(value) => {
                    self.in_use = Some(file.path().into());
                    return Some(Some(value));
                }
                Err(problem) => _ = self.problem.get_or_insert(problem),
            }
            if self.in_use.as_deref() == Some(file.path()) {
                return None;
            }
        }
        self.in_use.take().map(|_| None)
    }
}

fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|own| own.eq_ignore_ascii_case(extension))
}

fn name_of(path: &Path) -> String {
    let stem = path.with_extension("");
    let parts: Vec<_> = stem.iter().map(|part| part.to_string_lossy().to_lowercase()).collect();
    parts.join("/")
}
