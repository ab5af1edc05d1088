//! Everything that is wrong with the presentation of some packs, found in one go.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;

use content::{Problem, Source, unknown};
use rules::Rules;
use text::{Text, text};

use crate::{
    Builds, ConfigFile, Effects, Hints, LARGEST_FILE, Listed, Listing, Medium, Moods, Ogg, Picture,
    Sounds, files,
};

/// Checks the five files, pictures and sounds of these packs, the lowest first. Suggested builds
/// are tried on `rules`, if the packs' content could be loaded. What the game can use, though
/// hardly as it was meant, is only a warning.
pub fn check(packs: &[PathBuf], rules: Option<&Rules>) -> Vec<Problem> {
    let mut checker = Checker { packs, findings: Vec::new() };
    checker.config_file::<Effects>();
    checker.config_file::<Hints>();
    checker.moods_and_pictures();
    checker.sounds();
    checker.builds(rules);
    checker.findings
}

struct Checker<'a> {
    packs: &'a [PathBuf],
    findings: Vec<Problem>,
}

impl Checker<'_> {
    fn config_file<B: ConfigFile>(&mut self) -> B {
        B::read(None, self.packs).unwrap_or_else(|problems| {
            self.findings.extend(problems.0);
            B::default()
        })
    }

    /// The file in use for each name: the topmost that is sound, which `found` is shown.
    fn index<M: Medium>(&mut self, mut found: impl FnMut(&str, M)) -> BTreeMap<String, PathBuf> {
        let (Listing { files, strays }, mut index) =
            (Listing::of::<M>(self.packs), BTreeMap::new());
        for Listed { name, folder, within } in files {
            let path = folder.map_or(within.clone(), |folder| self.packs[folder].join(&within));
            let bytes = match folder {
                None => Ok(files::built_in(&within).unwrap_or_default().into()),
                Some(_) => files::read_past(&path, LARGEST_FILE).map(Into::into),
            };
            match M::read(bytes) {
                Ok(value) => {
                    found(&name, value);
                    index.insert(name, path);
                }
                Err(why) => self.findings.push(files::problem(&path, why)),
            }
        }
        self.findings.extend(strays);
        index
    }

    fn moods_and_pictures(&mut self) {
        let mut sizes = BTreeMap::new();
        let index = self.index(|name, picture: Picture| {
            sizes.insert(name.to_owned(), (picture.width, picture.height));
        });
        for (name, (width, height)) in sizes {
            if let Some(path) = index.get(&name)
                && width != height
                && !name.starts_with("pictures/")
            {
                let message = text!("picture-not-square", width = width, height = height);
                self.findings.push(files::problem(path, message).into_warning());
            }
        }
        let Moods(moods) = self.config_file();
        let props = moods.iter().flat_map(|it| it.wall_props.iter().chain(&it.floor_props));
        let props = props.filter(|name| !name.is_empty());
        self.expect::<Moods>(&index, "sprites/", "sprite", props);
        for mood in &moods {
            if !index.contains_key(&format!("{}/floor", mood.tiles).to_lowercase()) {
                let message = text!("floor-tile-missing", folder = &mood.tiles);
                self.warn::<Moods>(&mood.tiles, message);
            }
        }
    }

    fn sounds(&mut self) {
        let (index, sounds) = (self.index::<Ogg>(|_, _| ()), self.config_file::<Sounds>());
        let named = sounds.effects().map(|sound| &sound.file).chain(sounds.music.files());
        self.expect::<Sounds>(&index, "sounds/", "sound", named.filter(|it| !it.is_empty()));
    }

    fn builds(&mut self, rules: Option<&Rules>) {
        for (clan, build) in self.config_file::<Builds>().0 {
            let rules = rules.filter(|it| {
                !it.catalog().clans.is_empty()
                    && build.only_in.as_ref().is_none_or(|name| name == it.name())
            });
            if let Some(Err(refusal)) = rules.map(|rules| build.try_on(rules, &clan)) {
                let message = text!("build-refused", clan = &clan, reason = refusal);
                self.warn::<Builds>(&clan, message);
            }
        }
    }

    /// Warns of each name that has no file in a folder.
    fn expect<'a, B: ConfigFile>(
        &mut self,
        index: &BTreeMap<String, PathBuf>,
        folder: &str,
        noun: &str,
        names: impl Iterator<Item = &'a String>,
    ) {
        let known: BTreeSet<_> = index.keys().filter_map(|it| it.strip_prefix(folder)).collect();
        for name in names.collect::<BTreeSet<_>>() {
            if !known.contains(name.to_lowercase().as_str()) {
                self.warn::<B>(name, unknown(content::noun(noun), name, known.iter().copied()));
            }
        }
    }

    /// Warns at the place where the highest pack quotes a word, or else of the file as a whole.
    fn warn<B: ConfigFile>(&mut self, word: &str, message: Text) {
        let quoting = self.packs.iter().rev().find_map(|pack| {
            let path = files::find(pack, B::FILE).filter(|path| path.is_file())?;
            let source = Source::new(B::FILE, files::read(&path, Source::LIMIT).ok()?);
            let text = source.text().ok()?;
            let offset = text.find(&format!("\"{word}\""))?;
            Some(Problem::at(&path.display().to_string(), &text, offset, &message))
        });
        let problem = quoting.unwrap_or_else(|| Problem::at(B::FILE, "", 0, message));
        self.findings.push(problem.into_warning());
    }
}
