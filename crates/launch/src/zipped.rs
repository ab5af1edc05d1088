//! Unpacking a zipped pack into a temporary folder, which the rest of the game reads as any other.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Component, Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::SystemTime;

use tempfile::TempDir;
use text::{Text, text};
use zip::ZipArchive;

use crate::LaunchError;
use crate::files::{DEEPEST, refusal};

/// The most bytes of the file, and of all that it holds.
const LARGEST: u64 = 256 << 20;
const MOST_FILES: usize = 10_000;

struct Unpacked {
    zip: PathBuf,
    /// The size and the date that the file had.
    stamp: (u64, Option<SystemTime>),
    folder: PathBuf,
    _temporary: TempDir,
}

fn unpacked() -> MutexGuard<'static, Vec<Unpacked>> {
    static ALL: Mutex<Vec<Unpacked>> = Mutex::new(Vec::new());
    ALL.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Deletes what was unpacked. Call it as the program ends.
pub fn remove_unpacked() {
    unpacked().clear();
}

/// A path as the user knows it: one in an unpacked folder is named after its zip file.
pub fn as_given(path: &Path) -> PathBuf {
    let inside = |it: &Unpacked| Some(it.zip.join(path.strip_prefix(&it.folder).ok()?));
    unpacked().iter().find_map(inside).map_or_else(|| path.into(), |it| it.components().collect())
}

/// The folder that has the files of a zip.
pub(crate) fn unpack(zip: &Path) -> Result<PathBuf, LaunchError> {
    let attempt = || {
        let file = File::open(zip).map_err(reason)?;
        let stamp = file.metadata().map(|it| (it.len(), it.modified().ok())).map_err(reason)?;
        if let Some(known) = unpacked().iter().find(|it| it.zip == zip && it.stamp == stamp) {
            return Ok(known.folder.clone());
        } else if stamp.0 > LARGEST {
            return Err(too_large());
        }
        let temporary = TempDir::with_prefix("cursedrl-").map_err(reason)?;
        let folder = temporary.path().join(zip.file_name().unwrap_or("pack.zip".as_ref()));
        extract(file, &folder)?;
        unpacked().push(Unpacked {
            zip: zip.into(),
            stamp,
            folder: folder.clone(),
            _temporary: temporary,
        });
        Ok(folder)
    };
    attempt().map_err(|why| refusal(zip, why))
}

fn reason(error: impl ToString) -> Text {
    error.to_string().into()
}

fn too_large() -> Text {
    text!("zip-too-large", megabytes = LARGEST >> 20)
}

/// None for a name that leads out of the folder on any system.
fn inner_path(name: &str) -> Option<PathBuf> {
    // Windows PowerShell writes backslashes.
    let path = PathBuf::from(name.replace('\\', "/"));
    let stays = path.components().all(|it| matches!(it, Component::Normal(_) | Component::CurDir));
    (stays && !name.contains([':', '\0'])).then_some(path)
}

fn extract(file: File, folder: &Path) -> Result<(), Text> {
    let mut archive =
        ZipArchive::new(file).map_err(|why| text!("no-zip", reason = why.to_string()))?;
    if archive.len() > MOST_FILES {
        return Err(text!("too-many-files", limit = MOST_FILES));
    } else if archive.decompressed_size().is_some_and(|size| size > LARGEST.into()) {
        return Err(too_large());
    }
    fs::create_dir(folder).map_err(reason)?;
    let mut room = LARGEST;
    for index in 0..archive.len() {
        let entry = archive.by_index(index).map_err(reason)?;
        let written = entry.name().map_err(reason)?.into_owned();
        let name = written.escape_debug().take(100).collect::<String>();
        let path = inner_path(&written).filter(|_| !entry.is_symlink());
        let path = path.ok_or_else(|| text!("zip-reaches-outside", name = &name))?;
        if path.components().count() > DEEPEST {
            return Err(text!("folders-too-deep", limit = DEEPEST));
        } else if written.ends_with(['/', '\\']) {
            continue;
        }
        let path = folder.join(path);
        // The sizes that a zip states may be false.
        let write = || {
            path.parent().map_or(Ok(()), fs::create_dir_all)?;
            io::copy(&mut entry.take(room + 1), &mut File::create_new(&path)?)
        };
        let written = write()
            .map_err(|why| text!("zip-entry-broken", name = name, reason = why.to_string()))?;
        room = room.checked_sub(written).ok_or_else(too_large)?;
    }
    Ok(())
}
