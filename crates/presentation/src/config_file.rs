//! Reading one of the five RON files from the built-in assets and each pack, with the content's
//! loader and so by its rules of merging.

use std::path::{Path, PathBuf};

use content::{Content, Definition, Problems, Schema, Settings, Source};

use crate::files;

/// What one of the presentation's RON files says.
pub trait ConfigFile: Clone + Default + PartialEq + Send + Sync + 'static {
    /// Its name at the top of a pack.
    const FILE: &'static str;

    /// Adds its sections.
    fn describe(schema: &mut Schema);

    /// Takes them from the decoded files.
    fn gather(layers: &Layers) -> Self;

    /// The one that comes with the game.
    fn bundled() -> Result<Self, Problems> {
        Self::read(None, &[])
    }

    /// Lays each pack's file over the built-in one, or over the one in `checkout` if that has it.
    fn read(checkout: Option<&Path>, packs: &[PathBuf]) -> Result<Self, Problems> {
        let built_in = || Source::new(Self::FILE, files::built_in(Self::FILE).unwrap_or_default());
        let base = checkout.and_then(|folder| open(folder, Self::FILE)).transpose()?;
        let mut sources = vec![vec![base.unwrap_or_else(built_in)]];
        for source in packs.iter().filter_map(|folder| open(folder, Self::FILE)) {
            sources.push(vec![source?]);
        }
        let mut schema = Schema::default();
        Self::describe(&mut schema);
        let whole = content::load(&schema, &sources)?;
        let lower = (1..sources.len()).flat_map(|count| content::load(&schema, &sources[..count]));
        Ok(Self::gather(&Layers { whole, lower: lower.collect() }))
    }
}

fn open(folder: &Path, name: &str) -> Option<Result<Source, Problems>> {
    let path = files::find(folder, name).filter(|path| path.is_file())?;
    let source = match files::read(&path, Source::LIMIT) {
        Ok(bytes) => Source::new(path.display().to_string(), bytes),
        Err(message) => return Some(Err(files::problem(&path, message).into())),
    };
    // A designer may well keep abilities in a file called `effects.ron`.
    let is_content = rules::Ruleset::all().iter().any(|ruleset| ruleset.reads(&source));
    (!is_content).then_some(Ok(source))
}

/// The files of one [`ConfigFile`], decoded.
pub struct Layers {
    whole: Content,
    /// The first file alone, then the first two, and so on.
    lower: Vec<Content>,
}

impl Layers {
    pub(crate) fn settings<T: Settings + Clone>(&self) -> T {
        T::clone(&self.whole.settings())
    }

    /// A section's entries with their ids, in the order in which they were defined.
    pub(crate) fn entries<T: Definition + Clone>(&self) -> impl Iterator<Item = (String, T)> {
        self.whole.table::<T>().iter().map(|(id, entry)| (id.to_string(), entry.clone()))
    }

    /// A section's entries, with those that a pack adds before those that it lies over. Where the
    /// first that fits is used, that lets a pack make an exception to a general entry.
    pub(crate) fn newest_first<T: Definition + Clone>(&self) -> Vec<T> {
        let mut entries: Vec<_> = self.entries::<T>().collect();
        entries.sort_by_cached_key(|(id, _)| {
            self.lower.iter().filter(|layer| layer.table::<T>().find(id).is_some()).count()
        });
        entries.into_iter().map(|(_, entry)| entry).collect()
    }
}
