//! `check`: everything that is wrong with a folder of content.

mod art;
mod trial;

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use launch::{Origin, read_pack};
use rules::{Problem, Problems, Rules, Ruleset, Source, text};

use crate::{Stop, print, remark};

/// Report every problem in a folder of content: a pack, an export, or the game's own `assets`
#[derive(clap::Args)]
pub struct Check {
    /// The folder or zip file. It lies over any that --content names
    #[arg(value_name = "PATH", value_parser = launch::pack_folder())]
    folder: PathBuf,
    /// The ruleset that it is for [default: each that it fits]
    #[arg(long, value_name = "NAME")]
    ruleset: Option<String>,
    /// A pack that lies under it; may be repeated
    #[arg(long, value_name = "PATH", value_parser = launch::pack_folder())]
    content: Vec<PathBuf>,
}

/// The folder as one ruleset reads it.
struct Reading {
    ruleset: Ruleset,
    loaded: Result<Rules, Problems>,
    /// Those that lie over the built-in assets, lowest first.
    folders: Vec<PathBuf>,
    files: usize,
    /// Whether the folder is for another ruleset, so that what fails only here is a warning.
    is_optional: bool,
}

impl Check {
    fn read(&self, ruleset: Ruleset) -> Result<Reading, Stop> {
        let mut folders = self.content.clone();
        let packs = folders.iter().map(|folder| read_pack(folder, &ruleset));
        let mut packs: Vec<_> = packs.collect::<Result<_, _>>()?;
        let files;
        let loaded = if let Some(assets) = checkout(&self.folder) {
            let own = own_content(&assets, &ruleset)?;
            files = own.iter().flatten().count();
            folders.insert(0, assets);
            ruleset.clone().load_instead(own.into_iter().chain(packs).collect())
        } else {
            let pack = read_pack(&self.folder, &ruleset)?;
            files = pack.len();
            packs.push(pack);
            folders.push(self.folder.clone());
            ruleset.clone().load(packs)
        };
        Ok(Reading { ruleset, loaded, folders, files, is_optional: false })
    }

    fn readings(&self) -> Result<Vec<Reading>, Stop> {
        if let Some(name) = &self.ruleset {
            return Ok(vec![self.read(Ruleset::named(name)?)?]);
        }
        if checkout(&self.folder).is_some() {
            return Ruleset::all().into_iter().map(|ruleset| self.read(ruleset)).collect();
        }
        let fitting =
            Origin::fitting(&[&self.content[..], std::slice::from_ref(&self.folder)].concat());
        if fitting.name() != Ruleset::classic().name() {
            remark(format_args!(
                "{}
",
                text!("check-other-ruleset", name = fitting.name())
            ));
        }
        let is_larger =
            |it: &Ruleset| it.name() != fitting.name() && it.folders().contains(&fitting.name());
        let mut all = vec![self.read(fitting.clone())?];
        for ruleset in Ruleset::all().into_iter().filter(is_larger) {
            let larger = Reading { is_optional: true, ..self.read(ruleset)? };
            if all[0].loaded.is_ok() {
                all.push(larger);
            } else if larger.loaded.is_ok() {
                remark(format_args!(
                    "{}
",
                    text!("check-needs-ruleset", name = larger.ruleset.name())
                ));
            }
        }
        Ok(all)
    }

    pub fn run(self) -> Result<ExitCode, Stop> {
        let (mut problems, mut files) = (launch::check_files(&self.folder), 0);
        let mut told = BTreeSet::new();
        for reading in self.readings()? {
            let (name, built_in) = (reading.ruleset.name(), reading.ruleset.load(Vec::new())?);
            let mut found = examine(reading.loaded, &built_in, &reading.folders);
            found.retain(|problem| told.insert(problem.render()));
            for problem in found.iter_mut().filter(|_| reading.is_optional) {
                problem.message = text!("check-only-in", name = name, message = &problem.message);
                problem.warning = true;
            }
            problems.extend(found);
            files = reading.files.max(files);
        }
        problems.iter().for_each(|problem| remark(problem.render() + "\n"));

        let warnings = problems.iter().filter(|problem| problem.warning).count();
        let errors = problems.len() - warnings;
        let verdict =
            print(text!("check-tally", files = files, errors = errors, warnings = warnings));
        // A closed pipe must not turn a failure into a success.
        if errors > 0 { Ok(ExitCode::FAILURE) } else { verdict.map(|()| ExitCode::SUCCESS) }
    }
}

/// Each kind of check. `folders` lie over the built-in assets, lowest first.
fn examine(loaded: Result<Rules, Problems>, built_in: &Rules, folders: &[PathBuf]) -> Vec<Problem> {
    let (rules, mut problems) = match loaded {
        Ok(rules) => (Some(rules), Vec::new()),
        Err(Problems(problems)) => (None, problems),
    };
    if let Some(rules) = &rules {
        problems.extend(trial::play(rules));
        problems.extend(rules.warnings());
        problems.extend(art::missing(rules, built_in, folders));
    }
    problems.extend(launch::check_text(folders));
    problems.extend(presentation::check(folders, rules.as_ref()));
    problems
}

/// The game's own `assets`, if the folder is that or the `content` in it.
fn checkout(folder: &Path) -> Option<PathBuf> {
    let is_content =
        |path: &Path| path.canonicalize().is_ok_and(|it| it.ends_with("assets/content"));
    if is_content(folder) {
        let parent = folder.parent().filter(|it| is_content(&it.join("content")));
        return Some(parent.map_or(folder.join(".."), Path::to_owned));
    }
    is_content(&folder.join("content")).then(|| folder.to_owned())
}

/// What the next build will have in place of the built-in content.
fn own_content(assets: &Path, ruleset: &Ruleset) -> Result<Vec<Vec<Source>>, Stop> {
    let read = |name| Ok(read_pack(&assets.join("content").join(name), ruleset)?);
    ruleset.folders().iter().map(read).collect()
}
