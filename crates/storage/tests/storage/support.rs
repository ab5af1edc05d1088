use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use cursedrl_storage::{RunLog, Start, Store};
use rules::{Command, Game, Rules, Ruleset, Seed, Setup};
use tempfile::TempDir;

pub static CLASSIC: LazyLock<Rules> = LazyLock::new(|| Rules::classic().expect("sound content"));

pub static HAUNTED: LazyLock<Rules> =
    LazyLock::new(|| Ruleset::haunted().load(Vec::new()).expect("sound content"));

pub fn folder() -> TempDir {
    tempfile::Builder::new().prefix("données de jeu ").tempdir().expect("a temporary folder")
}

pub fn database(folder: &TempDir) -> PathBuf {
    folder.path().join("cursedrl.db")
}

pub fn backup(folder: &TempDir) -> PathBuf {
    folder.path().join("cursedrl.db.backup")
}

/// Changes a file behind the game's back.
pub fn execute(file: &Path, sql: &str) {
    rusqlite::Connection::open(file).and_then(|it| it.execute_batch(sql)).expect("sound SQL");
}

pub fn files_named(folder: &Path, part: &str) -> Vec<PathBuf> {
    let files = folder.read_dir().expect("a folder").flatten();
    files
        .filter(|file| file.file_name().to_string_lossy().contains(part))
        .map(|file| file.path())
        .collect()
}

/// A game with its log.
pub struct Run(pub Game, pub RunLog);

impl Run {
    pub fn begin(rules: &Rules, start: Start) -> Self {
        let game = start.begin(rules).expect("a sound start");
        let run_log = RunLog::begin(start, &game);
        Self(game, run_log)
    }

    pub fn named(name: &str) -> Self {
        let mut setup = Setup::default();
        (setup.name, setup.seed) = (name.into(), Seed(u64::MAX));
        Self::begin(&CLASSIC, Start::Setup(setup))
    }

    /// Beside a Samurai, who kills in two turns, and an Insect Curse that one strike kills.
    pub fn doomed(name: &str) -> Self {
        let text = r#"(map: ["a@b"], player: (attack: 20, items: ["cursed_tanto"]),
            units: {'a': (kind: "samurai"), 'b': (kind: "insect_bite")})"#;
        let (file, text, name) = (String::new(), text.into(), name.into());
        Self::begin(&CLASSIC, Start::Scenario { file, text, seed: Some(Seed(u64::MAX)), name })
    }

    pub fn load(store: &mut Store) -> Self {
        let (game, run_log) = store.load(&CLASSIC).expect("a sound save").expect("a save");
        Self(game, run_log)
    }

    /// Commands with commas between.
    pub fn play(mut self, commands: &str) -> Self {
        for command in commands.split(", ").map(Command::new) {
            let report = self.0.play(&command).expect("a legal command");
            self.1.note(&self.0, &command, &report);
        }
        self
    }

    pub fn save(mut self, store: &mut Store) -> Self {
        store.save(&mut self.1, &self.0).expect("a writable folder");
        self
    }
}
