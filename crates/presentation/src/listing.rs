//! The files of pictures and sounds, among the built-in assets and in packs.

use std::borrow::Cow;
use std::io;
use std::path::{Path, PathBuf};

use content::Problem;
use text::{Text, text};

use crate::files;

/// The most bytes that a picture or a sound may have.
pub const LARGEST_FILE: usize = 16 << 20;

/// A kind of file: pictures or sounds.
pub trait Medium: Sized + Send + Sync + 'static {
    /// The folders of a pack that hold them.
    const FOLDERS: &[&str];
    /// Their extension, which may be in any letter case.
    const EXTENSION: &str;
    /// The extensions of formats that someone might hope to use instead.
    const FOREIGN: &[&str];

    /// Reads a file's bytes, or says what is wrong with them.
    fn decode(bytes: Cow<'static, [u8]>) -> Result<Self, Text>;

    /// The same for what came of reading a file, as far as one byte past [`LARGEST_FILE`].
    fn read(bytes: io::Result<Cow<'static, [u8]>>) -> Result<Self, Text> {
        files::within(LARGEST_FILE, bytes).and_then(Self::decode)
    }
}

/// One file of a medium.
pub struct Listed {
    /// Its path in lower case with no extension: `sprites/ronin`.
    pub name: String,
    /// The place of its folder in the list; none if it is built in.
    pub folder: Option<usize>,
    /// Its path within that folder.
    pub within: PathBuf,
}

/// Every file of one medium.
pub struct Listing {
    /// The lowest first.
    pub files: Vec<Listed>,
    /// The warnings of files in another format that have no usable twin beside them.
    pub strays: Vec<Problem>,
}

impl Listing {
    /// Looks through the built-in assets and these folders, the lowest first.
    pub fn of<M: Medium>(folders: &[PathBuf]) -> Self {
        let listed =
            |folder, within: &Path| Listed { name: name_of(within), folder, within: within.into() };
        let built_in = M::FOLDERS.iter().flat_map(|kind| files::built_in_under(kind));
        let built_in = built_in.filter(|path| has_extension(path, M::EXTENSION));
        let mut all =
            Self { files: built_in.map(|path| listed(None, path)).collect(), strays: Vec::new() };
        for (index, folder) in folders.iter().enumerate() {
            let kinds = M::FOLDERS.iter().filter_map(|kind| files::find(folder, kind));
            let (own, others): (Vec<_>, Vec<_>) = kinds
                .flat_map(|kind| files::on_disk_under(&kind))
                .partition(|path| has_extension(path, M::EXTENSION));
            for path in others.iter().filter(|it| M::FOREIGN.iter().any(|x| has_extension(it, x))) {
                if !own.iter().any(|twin| twin.with_extension("") == path.with_extension("")) {
                    let message = text!("foreign-format", extension = M::EXTENSION);
                    all.strays.push(files::problem(path, message).into_warning());
                }
            }
            all.files.extend(
                own.iter()
                    .map(|path| listed(Some(index), path.strip_prefix(folder).unwrap_or(path))),
            );
        }
        all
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
