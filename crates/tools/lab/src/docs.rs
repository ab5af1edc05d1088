//! `docs`: the reference pages, written to a folder or compared with it.

use std::path::{Component, Path, PathBuf};
use std::process::ExitCode;
use std::{fs, io};

use launch::{LaunchError, RulesFlags};
use rules::{Ruleset, text};

use crate::{Stop, print, shown, unusable};

/// Write the reference pages from the content, as Markdown
#[derive(clap::Args)]
pub struct Docs {
    /// The folder for the pages
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// Write nothing, and exit with 1 if the pages there differ
    #[arg(long)]
    check: bool,
    /// The ruleset [default: each that the packs are for]
    #[arg(long, value_name = "NAME")]
    ruleset: Option<String>,
    /// A pack's folder or zip file, to lay over the built-in content; may be repeated
    #[arg(long, value_name = "PATH", value_parser = launch::pack_folder())]
    content: Vec<PathBuf>,
}

impl Docs {
    pub fn run(self) -> Result<ExitCode, Stop> {
        let names = match &self.ruleset {
            Some(name) => vec![name.as_str()],
            None => {
                let least = launch::Origin::fitting(&self.content).name();
                let all = Ruleset::all()
                    .into_iter()
                    .filter(|it| self.content.is_empty() || it.folders().contains(&least));
                all.map(|it| it.name()).collect()
            }
        };
        let load = |name| RulesFlags::new(name, &self.content).rules();
        let rulesets = names.into_iter().map(load).collect::<Result<Vec<_>, _>>()?;
        if !self.check {
            fs::create_dir_all(&self.folder).map_err(cannot_use(&self.folder))?;
        }
        let folder = self.folder.canonicalize().map_err(cannot_use(&self.folder))?;
        let art = self.art_folders(&folder);
        let pages = reference::pages(&rulesets, &|picture| link(&folder, &art, picture))?;

        let pages: Vec<_> =
            pages.iter().map(|(name, text)| (self.folder.join(name), text)).collect();
        let differing: Vec<_> =
            pages.iter().filter(|(path, text)| read(path).as_ref() != Some(*text)).collect();
        let mut stale = written_pages(&self.folder);
        stale.retain(|old| pages.iter().all(|(path, _)| path != old));
        if self.check {
            for path in differing.iter().map(|(path, _)| path).chain(&stale) {
                print(text!("docs-out-of-date", path = shown(path)))?;
            }
            return Ok(ExitCode::from(u8::from(differing.len() + stale.len() > 0)));
        }

        if let Some((path, _)) = differing.iter().find(|(it, _)| it.exists() && !is_written(it)) {
            let why = text!("docs-not-a-page", path = shown(path));
            return Err(unusable(why).into());
        }
        for (path, text) in &differing {
            let made = path.parent().map_or(Ok(()), fs::create_dir_all);
            made.and_then(|()| fs::write(path, text)).map_err(cannot_use(path))?;
        }
        stale.iter().try_for_each(|path| fs::remove_file(path).map_err(cannot_use(path)))?;
        let (count, changed) = (pages.len(), differing.len());
        print(text!(
            "docs-written",
            count = count,
            folder = shown(&self.folder),
            changed = changed
        ))?;
        Ok(ExitCode::SUCCESS)
    }

    /// Where pictures may be, the first that has one winning: the packs, then a checkout's assets.
    fn art_folders(&self, pages: &Path) -> Vec<PathBuf> {
        let checkouts = pages.ancestors().chain([Path::new(".")]).map(|it| it.join("assets"));
        let all = self.content.iter().rev().cloned().chain(checkouts);
        all.filter_map(|folder| folder.canonicalize().ok()).collect()
    }
}

fn cannot_use(path: &Path) -> impl Fn(io::Error) -> LaunchError {
    move |error| unusable(text!("cannot-use", path = shown(path), error = error.to_string()))
}

fn read(path: &Path) -> Option<String> {
    path.is_file().then(|| launch::read_file(path).ok())??.text().ok()
}

fn is_written(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension == "md")
        && read(path).is_some_and(|text| text.starts_with(reference::BANNER))
}

/// The pages that this command left in a folder, or in a ruleset's folder there.
fn written_pages(folder: &Path) -> Vec<PathBuf> {
    let rulesets = Ruleset::all().into_iter().map(|ruleset| folder.join(ruleset.name()));
    // A folder with an index of its own was written by another call.
    let folders = rulesets.filter(|it| !it.join("README.md").exists()).chain([folder.into()]);
    let entries = folders.flat_map(fs::read_dir).flatten().flatten();
    entries.map(|entry| entry.path()).filter(|path| is_written(path)).collect()
}

/// The path from the pages' folder to a picture, if it exists on the same drive.
fn link(from: &Path, art: &[PathBuf], picture: &str) -> Option<String> {
    if !Path::new(picture).components().all(|it| matches!(it, Component::Normal(_))) {
        return None;
    }
    let file = art.iter().map(|folder| folder.join(picture)).find(|file| file.is_file())?;
    let shared = from.components().zip(file.components()).take_while(|(a, b)| a == b).count();
    let up = from.components().skip(shared).map(|_| Some(".."));
    let down = file.components().skip(shared).map(|it| it.as_os_str().to_str());
    let steps: Vec<&str> = up.chain(down).collect::<Option<_>>()?;
    (shared > 0).then(|| steps.join("/"))
}
