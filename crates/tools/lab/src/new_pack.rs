//! `new-pack`: a small pack that works, to start from.

use std::fs;
use std::path::PathBuf;
use std::process::ExitCode;

use launch::{MANIFEST_FILE, SCENARIO_FOLDER};
use rules::{Ruleset, text};

use crate::{Stop, print, shown, unusable};

const MANIFEST: &str = include_str!("../../../../assets/new_pack/manifest.ron");
const CONTENT: &str = include_str!("../../../../assets/new_pack/content.ron");
/// The manifest, the content and the tests for a ruleset that has none of the tower's.
const ROGUE: (&str, &str, &str) = (
    include_str!("../../../../assets/new_rogue_pack/manifest.ron"),
    include_str!("../../../../assets/new_rogue_pack/content.ron"),
    include_str!("../../../../assets/new_rogue_pack/scenarios/tests.ron"),
);
const TESTS: &str = include_str!("../../../../assets/new_pack/scenarios/tests.ron");

/// Make a small pack that works, with a manifest and tests, to start from
#[derive(clap::Args)]
pub struct NewPack {
    /// The folder, which must be new or empty
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// What the pack is called [default: as its folder]
    #[arg(long, value_name = "TEXT")]
    name: Option<String>,
    /// The ruleset that it needs. A pack for classic also plays in haunted
    #[arg(long, value_name = "NAME", default_value = "classic")]
    ruleset: String,
}

impl NewPack {
    pub fn run(self) -> Result<ExitCode, Stop> {
        let (ruleset, folder) = (Ruleset::named(&self.ruleset)?, shown(&self.folder));
        if self.folder.exists()
            && !fs::read_dir(&self.folder).is_ok_and(|mut it| it.next().is_none())
        {
            return Err(unusable(text!("new-pack-in-the-way", folder = folder)).into());
        }
        let own = || {
            std::path::absolute(&self.folder)
                .ok()?
                .file_name()
                .map(|it| it.to_string_lossy().into_owned())
        };
        let name =
            self.name.clone().or_else(own).unwrap_or_default().replace(char::is_control, " ");
        if name.trim().is_empty() {
            return Err(unusable(text!("new-pack-nameless")).into());
        }
        let quoted = ron::to_string(name.trim()).unwrap_or_default();
        let (manifest, content, cases) =
            if ruleset.folders().contains(&"classic") { (MANIFEST, CONTENT, TESTS) } else { ROGUE };
        let manifest =
            manifest.replace("ruleset: \"classic\"", &format!("ruleset: \"{}\"", ruleset.name()));
        let manifest = manifest.replacen("\"My Pack\"", &quoted, 1);
        let tests = format!("{SCENARIO_FOLDER}/tests.ron");

        for (file, text) in [(MANIFEST_FILE, &*manifest), ("content.ron", content), (&tests, cases)]
        {
            crate::export::write(&self.folder.join(file), text)?;
        }
        print(text!("new-pack-written", folder = folder))?;
        Ok(ExitCode::SUCCESS)
    }
}
