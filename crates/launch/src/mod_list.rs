//! Which packs the player has switched on, and in what order.

use std::path::{Path, PathBuf};

use rules::{Problem, Problems, Rules, text};

use crate::{Mod, Origin, check_files, installed_mods};

/// A pack in a [`ModList`].
#[derive(Clone, Debug)]
pub struct Listed {
    /// The pack.
    pub pack: Mod,
    /// Whether new runs have it.
    pub is_on: bool,
    /// Whether it lies in the mods folder, rather than being named by a flag or a save.
    pub is_installed: bool,
    /// Why it could not be switched on, or the warnings about it.
    pub problems: Vec<Problem>,
}

impl Listed {
    fn new(pack: Mod, is_on: bool, is_installed: bool) -> Self {
        let fault = pack.folder.clone().err().map(|why| Problem::at("", "", 0, why));
        Self {
            is_on: is_on && fault.is_none(),
            is_installed,
            problems: Vec::from_iter(fault),
            pack,
        }
    }

    fn file(&self) -> String {
        self.pack.path.file_name().unwrap_or_default().to_string_lossy().into()
    }
}

/// The packs at hand, lowest first: a later one wins where two change the same thing.
#[derive(Clone)]
pub struct ModList {
    /// The ruleset and the checkout that they lie over.
    beneath: Origin,
    /// Each pack.
    pub rows: Vec<Listed>,
}

impl ModList {
    /// The name of the setting that lists the files which are on.
    pub const SETTING: &str = "mods";

    /// Those in the mods folder as the setting has them, under those of the origin.
    pub fn open(
        origin: &Origin,
        data_folder: &Path,
        setting: impl FnOnce() -> Option<String>,
    ) -> Self {
        let installed = installed_mods(data_folder);
        let setting = (!installed.is_empty()).then(setting).flatten();
        let on: Vec<String> =
            setting.and_then(|it| serde_json::from_str(&it).ok()).unwrap_or_default();
        let given =
            Vec::from_iter(origin.packs.iter().map(|it| Listed::new(Mod::at(it), true, false)));
        let mut rows = Vec::from_iter(installed.into_iter().map(|it| Listed::new(it, false, true)));
        rows.sort_by_key(|row| on.iter().position(|it| *it == row.file()).unwrap_or(usize::MAX));
        for row in &mut rows {
            let is_given = given.iter().any(|it| it.pack.is_called(&row.pack.manifest.name));
            row.is_on = on.contains(&row.file()) && row.pack.folder.is_ok() && !is_given;
        }
        rows.extend(given);
        Self { beneath: Origin { packs: Vec::new(), ..origin.clone() }, rows }
    }

    /// The text of the setting.
    pub fn setting(&self) -> String {
        let on = self.rows.iter().filter(|it| it.is_on && it.is_installed);
        serde_json::to_string(&Vec::from_iter(on.map(Listed::file))).unwrap_or_default()
    }

    /// Looks in the mods folder again, for packs that have come, changed or gone.
    pub fn refresh(&mut self, data_folder: &Path) {
        let mut found = installed_mods(data_folder);
        self.rows.retain_mut(|row| {
            let Some(at) = found.iter().position(|it| it.path == row.pack.path) else {
                return !row.is_installed;
            };
            let pack = found.remove(at);
            if pack != row.pack {
                *row = Listed::new(pack, row.is_on, true);
            }
            true
        });
        let at = self.rows.iter().rposition(|it| it.is_installed).map_or(0, |it| it + 1);
        self.rows.splice(at..at, found.into_iter().map(|it| Listed::new(it, false, true)));
    }

    /// The folders of those that are on.
    pub fn folders(&self) -> Vec<PathBuf> {
        self.rows
            .iter()
            .filter(|it| it.is_on)
            .filter_map(|it| it.pack.folder.clone().ok())
            .collect()
    }

    /// Where the content is with some packs.
    pub fn origin(&self, packs: Vec<PathBuf>) -> Origin {
        Origin { packs, ..self.beneath.clone() }
    }

    /// Switches one on or off. On, it brings those that it needs, which go under it. Off, it
    /// takes with it those that need it. Another version of it goes off.
    pub fn switch(&mut self, path: &Path, on: bool) {
        let Some(row) = self.rows.iter_mut().find(|it| it.pack.path == path && it.is_on != on)
        else {
            return;
        };
        row.is_on = on && row.pack.folder.is_ok();
        let (pack, on) = (row.pack.clone(), row.is_on);
        if !on {
            let needs_it =
                |it: &&Listed| it.pack.manifest.needs.iter().any(|name| pack.is_called(name));
            let above =
                Vec::from_iter(self.rows.iter().filter(needs_it).map(|it| it.pack.path.clone()));
            return above.iter().for_each(|path| self.switch(path, false));
        }
        let twins = self
            .rows
            .iter_mut()
            .filter(|it| it.pack.path != path && it.pack.is_called(&pack.manifest.name));
        twins.for_each(|it| it.is_on = false);
        for name in &pack.manifest.needs {
            let called = self.rows.iter().filter(|it| it.pack.is_called(name));
            let Some(needed) = called.min_by_key(|it| !it.is_on).map(|it| it.pack.path.clone())
            else {
                continue;
            };
            self.switch(&needed, true);
            if let (Some(own), Some(under)) = (self.place_of(path), self.place_of(&needed))
                && own < under
            {
                self.rows[own..=under].rotate_left(1);
            }
        }
    }

    /// Swaps one with the next, or with a step of -1 with the one before.
    pub fn shift(&mut self, path: &Path, step: isize) {
        let Some(at) = self.place_of(path) else { return };
        let other = at.saturating_add_signed(step).min(self.rows.len() - 1);
        self.rows.swap(at, other);
    }

    /// Where the pack at a path is in the list.
    pub fn place_of(&self, path: &Path) -> Option<usize> {
        self.rows.iter().position(|it| it.pack.path == path)
    }

    /// Switches off each installed pack that keeps the content from loading, and gives their
    /// names. `load` says whether it loads.
    pub fn drop_the_broken(
        &mut self,
        load: impl Fn(&Origin) -> Result<(), Problems>,
    ) -> Vec<String> {
        let is_chosen = |row: &Listed| row.is_on && row.is_installed;
        let chosen = Vec::from_iter((0..self.rows.len()).filter(|&at| is_chosen(&self.rows[at])));
        if chosen.is_empty() || load(&self.origin(self.folders())).is_ok() {
            return Vec::new();
        }
        let mut trial = self.clone();
        trial.rows.iter_mut().for_each(|it| it.is_on = false);
        // Then the fault is the checkout's, which has a banner of its own.
        if load(&self.beneath).is_err() {
            return Vec::new();
        }
        let mut dropped = Vec::new();
        for &at in &chosen {
            trial.rows[at].is_on = true;
            if let Err(Problems(problems)) = load(&self.origin(trial.folders())) {
                (trial.rows[at].is_on, self.rows[at].is_on, self.rows[at].problems) =
                    (false, false, problems);
                dropped.push(self.rows[at].pack.manifest.name.clone());
            }
        }
        dropped
    }

    /// Gives each pack that is on the warnings that lie in its files.
    pub fn note_warnings(&mut self, rules: &Rules) {
        let all = rules.warnings();
        for row in self.rows.iter_mut().filter(|it| it.is_on) {
            let Ok(folder) = &row.pack.folder else { continue };
            let given = crate::as_given(folder);
            let own = all.iter().filter(|it| Path::new(&it.file).starts_with(&given)).cloned();
            row.problems = own.chain(check_files(folder)).collect();
        }
    }
}

impl Origin {
    /// Each ruleset that the packs fit. If there is none, the faults are those in the likeliest.
    pub fn load_all(&self) -> Result<Vec<Rules>, Problems> {
        let all = Vec::from_iter(
            [self.clone()]
                .into_iter()
                .chain(self.others())
                .map(|it| (it.ruleset.name(), it.load())),
        );
        if all.iter().any(|(_, it)| it.is_ok()) {
            return Ok(all.into_iter().flat_map(|(_, it)| it).collect());
        }
        let likeliest = Self::fitting(&self.packs).name();
        let faults =
            all.into_iter().min_by_key(|(name, _)| *name != likeliest).and_then(|(_, it)| it.err());
        Err(faults.unwrap_or_else(|| Problem::at("", "", 0, text!("no-content")).into()))
    }
}
