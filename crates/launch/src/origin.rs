//! Where a game's content is on disk, so that it can be read again.

use std::path::{Path, PathBuf};

use rules::{Problem, Problems, Rules, Ruleset, Source};

use crate::read_pack;

/// A ruleset, and the folders that its content is read from.
#[derive(Clone)]
pub struct Origin {
    /// The mechanics.
    pub ruleset: Ruleset,
    /// A checkout's `assets/`, whose content takes the place of the built-in copy.
    pub checkout: Option<PathBuf>,
    /// The packs, lowest first.
    pub packs: Vec<PathBuf>,
}

impl Origin {
    /// The same folders under each of the other built-in rulesets.
    pub fn others(&self) -> impl Iterator<Item = Self> {
        let others = Ruleset::all().into_iter().filter(|it| it.name() != self.ruleset.name());
        others.map(|ruleset| Self { ruleset, ..self.clone() })
    }

    /// Reads every file as it is now.
    pub fn load(&self) -> Result<Rules, Problems> {
        match &self.checkout {
            Some(assets) => {
                let own =
                    self.ruleset.folders().iter().map(|name| read_own(assets, name, &self.ruleset));
                self.load_over(own.collect::<Result<_, _>>()?)
            }
            None => self.ruleset.clone().load(self.read_packs()?),
        }
    }

    /// Reads the packs, and lays them over some other copy of the ruleset's own folders.
    pub fn load_over(&self, mut own: Vec<Vec<Source>>) -> Result<Rules, Problems> {
        own.extend(self.read_packs()?);
        self.ruleset.clone().load_instead(own)
    }

    fn read_packs(&self) -> Result<Vec<Vec<Source>>, Problem> {
        self.packs.iter().map(|folder| read_folder(folder, &self.ruleset)).collect()
    }
}

fn read_folder(folder: &Path, ruleset: &Ruleset) -> Result<Vec<Source>, Problem> {
    Ok(read_pack(folder, ruleset)?)
}

/// A folder of the checkout's content, with its files named from the checkout's top.
fn read_own(assets: &Path, name: &str, ruleset: &Ruleset) -> Result<Vec<Source>, Problem> {
    let top = assets.parent().unwrap_or(assets);
    let shorten = |source: Source| match (Path::new(source.name()).strip_prefix(top), source.text())
    {
        (Ok(short), Ok(text)) => Source::new(short.display().to_string(), text.into_bytes()),
        _ => source,
    };
    Ok(read_folder(&assets.join("content").join(name), ruleset)?.into_iter().map(shorten).collect())
}
