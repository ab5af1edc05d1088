//! Everything that is wrong with the presentation of some packs, found in one go.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;

use content::{Problem, Source, unknown};
use rules::Rules;

use crate::{
    Builds, ConfigFile, Effects, Hints, Medium, Moods, Ogg, Picture, Shelf, Sounds, files,
};

/// Checks the five files, pictures and sounds of these packs, the lowest first. Suggested builds
/// are tried on `rules`, if the packs' content could be loaded. What the game can use, though
/// hardly as it was meant, is only a warning.
pub fn check(packs: &[PathBuf], rules: Option<&Rules>) -> Vec<Problem> {
    let mut checker = Checker { packs, findings: Vec::new() };
    checker.book::<Effects>();
    checker.book::<Hints>();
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
    fn book<B: ConfigFile>(&mut self) -> B {
        B::read(None, self.packs).unwrap_or_else(|problems| {
            self.findings.extend(problems.0);
            B::default()
        })
    }

    fn shelf<M: Medium>(&mut self, found: impl FnMut(&str, Option<M>)) -> Shelf<M> {
        let mut shelf = Shelf::default();
        shelf.refresh(self.packs, &[], found);
        self.findings.extend(shelf.problems());
        self.findings.extend(shelf.strays());
        shelf
    }

    fn moods_and_pictures(&mut self) {
        let mut sizes = BTreeMap::new();
        let shelf = self.shelf(|name, picture: Option<Picture>| {
            sizes.extend(picture.map(|it| (name.to_owned(), (it.width, it.height))));
        });
        for (name, (width, height)) in sizes {
            if let Some(path) = shelf.source(&name)
                && width != height
                && !name.starts_with("pictures/")
            {
                let message = format!("the picture is {width}×{height}, and will be drawn square");
                self.findings.push(files::problem(path, message).into_warning());
            }
        }
        let Moods(moods) = self.book();
        let props = moods.iter().flat_map(|it| it.wall_props.iter().chain(&it.floor_props));
        let props = props.filter(|name| !name.is_empty());
        self.expect::<Moods, _>(&shelf, "sprites/", "sprite", props);
        for mood in &moods {
            if shelf.source(&format!("{}/floor", mood.tiles)).is_none() {
                let message = format!("there is no {}/floor.png: a plain one serves", mood.tiles);
                self.warn::<Moods>(&mood.tiles, message);
            }
        }
    }

    fn sounds(&mut self) {
        let (shelf, sounds) = (self.shelf::<Ogg>(|_, _| ()), self.book::<Sounds>());
        let named = sounds.effects().map(|sound| &sound.file).chain(sounds.music.files());
        self.expect::<Sounds, _>(&shelf, "sounds/", "sound", named.filter(|it| !it.is_empty()));
    }

    fn builds(&mut self, rules: Option<&Rules>) {
        for (clan, build) in self.book::<Builds>().0 {
            if let Some(Err(refusal)) = rules.map(|rules| build.try_on(rules, &clan)) {
                let message = format!("the build for `{clan}` will not be suggested: {refusal}");
                self.warn::<Builds>(&clan, message);
            }
        }
    }

    /// Warns of each name that has no file in a folder.
    fn expect<'a, B: ConfigFile, M: Medium>(
        &mut self,
        shelf: &Shelf<M>,
        folder: &str,
        noun: &str,
        names: impl Iterator<Item = &'a String>,
    ) {
        let known: BTreeSet<_> = shelf.names().filter_map(|it| it.strip_prefix(folder)).collect();
        for name in names.collect::<BTreeSet<_>>() {
            if !known.contains(name.to_lowercase().as_str()) {
                self.warn::<B>(name, unknown(noun, name, known.iter().copied()).into());
            }
        }
    }

    /// Warns at the place where the highest pack quotes a word, or else of the book as a whole.
    fn warn<B: ConfigFile>(&mut self, word: &str, message: String) {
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
