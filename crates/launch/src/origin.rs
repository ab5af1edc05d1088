//! Where a game's content is on disk, so that it can be read again.

use std::path::{Path, PathBuf};

use rules::{Manifest, Problem, Problems, Rules, Ruleset, Source, text};

use crate::pack::plain_name;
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

    /// The checkout and the packs, lowest first.
    pub fn folders(&self) -> Vec<PathBuf> {
        self.checkout.iter().chain(&self.packs).cloned().collect()
    }

    /// Reads every file as it is now.
    pub fn load(&self) -> Result<Rules, Problems> {
        match &self.checkout {
            Some(assets) => {
                let own =
                    self.ruleset.folders().iter().map(|name| read_own(assets, name, &self.ruleset));
                self.load_over(own.collect::<Result<_, _>>()?)
            }
            None => self.load_with(|packs| self.ruleset.clone().load(packs)),
        }
    }

    /// Reads the packs, and lays them over some other copy of the ruleset's own folders.
    pub fn load_over(&self, own: Vec<Vec<Source>>) -> Result<Rules, Problems> {
        self.load_with(|packs| self.ruleset.clone().load_instead([own, packs].concat()))
    }

    /// The first ruleset that some packs are for.
    pub fn fitting(packs: &[PathBuf]) -> Ruleset {
        let origin = Self { ruleset: Ruleset::classic(), checkout: None, packs: packs.into() };
        origin.read_packs().map_or(origin.ruleset, |packs| Ruleset::fitting(&packs))
    }

    fn load_with(
        &self,
        load: impl FnOnce(Vec<Vec<Source>>) -> Result<Rules, Problems>,
    ) -> Result<Rules, Problems> {
        let packs = self.read_packs()?;
        let rules = load(packs.clone())
            .map_err(|problems| self.blame_ruleset(&packs).unwrap_or(problems))?;
        let manifests = rules.content().manifests().iter().rev();
        let name = |(folder, manifest): (&PathBuf, &Option<Manifest>)| {
            manifest.as_ref().map_or_else(|| plain_name(folder), |it| it.name.clone())
        };
        let mut names = Vec::from_iter(self.packs.iter().rev().zip(manifests).map(name));
        names.reverse();
        Ok(rules.with_pack_names(names))
    }

    /// Packs for a larger ruleset have many faults in this one, none of which is the cause.
    fn blame_ruleset(&self, packs: &[Vec<Source>]) -> Option<Problems> {
        let is_larger = |it: &Ruleset| it.folders().len() > self.ruleset.folders().len();
        let fitting = (!packs.is_empty()).then(|| Ruleset::fitting(packs)).filter(is_larger)?;
        let (name, asked) = (fitting.name(), self.ruleset.name());
        fitting.load(packs.into()).ok()?;
        Some(Problem::at("", "", 0, text!("for-other-ruleset", name = name, asked = asked)).into())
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
