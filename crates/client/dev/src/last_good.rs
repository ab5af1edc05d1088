//! Opening a checkout whose content is broken. `cargo play` builds that very content into the game,
//! so the data folder keeps the last copy that was sound.

use std::path::Path;

use launch::Origin;
use rules::{Problem, Problems, Rules, Source};
use storage::{SaveWorker, Store};

use crate::Watched;

fn setting(ruleset_folders: &[&str]) -> String {
    format!("last_good_content/{}", ruleset_folders.join("+"))
}

/// Stores the ruleset's own files, without the packs.
pub(super) fn keep(worker: &SaveWorker, rules: &Rules) {
    let folders = rules.ruleset().folders();
    let file = |source: &Source| Some((source.name().to_owned(), source.text().ok()?));
    let own = rules.sources().iter().take(folders.len());
    let own: Vec<Vec<_>> = own.map(|pack| pack.iter().filter_map(file).collect()).collect();
    if let Ok(json) = serde_json::to_string(&own) {
        worker.set_setting(&setting(folders), json);
    }
}

fn recall(origin: &Origin, data_folder: &Path) -> Option<Rules> {
    let json = Store::visit(data_folder).setting(&setting(origin.ruleset.folders())).ok()??;
    let own: Vec<Vec<(String, String)>> = serde_json::from_str(&json).ok()?;
    let source = |(name, text): (String, String)| Source::new(name, text.into_bytes());
    origin
        .load_over(own.into_iter().map(|pack| pack.into_iter().map(source).collect()).collect())
        .ok()
}

/// Reads the content, with what is wrong with it. If only the checkout's is broken, the built-in
/// copy serves, or else the last good one.
fn read(origin: &Origin, data_folder: &Path) -> Result<(Rules, Vec<Problem>), Problems> {
    let problems = match origin.load() {
        Ok(rules) => return Ok((rules, Vec::new())),
        Err(problems) if origin.checkout.is_none() => return Err(problems),
        Err(problems) => problems,
    };
    let built_in = Origin { checkout: None, ..origin.clone() }.load().ok();
    match built_in.or_else(|| recall(origin, data_folder)) {
        Some(rules) => Ok((rules, problems.0)),
        None => Err(problems),
    }
}

impl Watched {
    /// Reads the content of one ruleset at launch.
    pub fn open(origin: Origin, data_folder: &Path) -> Result<(Self, Rules), Problems> {
        let (rules, problems) = read(&origin, data_folder)?;
        let mut watched = Self { origin, problems: Default::default() };
        watched.problems.set(rules.name(), problems);
        Ok((watched, rules))
    }

    /// Reads that of the other rulesets, as far as the packs fit them.
    pub fn open_others(&mut self, data_folder: &Path) -> Vec<Rules> {
        let open = |origin: Origin| {
            let (rules, problems) = read(&origin, data_folder).ok()?;
            self.problems.set(rules.name(), problems);
            Some(rules)
        };
        self.origin.others().filter_map(open).collect()
    }
}
