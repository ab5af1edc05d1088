//! Packs that lie over the built-in presentation, whole and broken.

mod config_files;
mod files;

use std::fs;
use std::path::PathBuf;

use cursedrl_presentation::check;
use rules::{Problem, Rules};
use tempfile::TempDir;

struct Findings {
    errors: Vec<Problem>,
    warnings: Vec<Problem>,
}

struct Pack(TempDir);

impl Pack {
    fn new() -> Self {
        Self(tempfile::tempdir().expect("a temporary folder"))
    }

    fn with(self, name: &str, bytes: impl AsRef<[u8]>) -> Self {
        self.write(name, bytes);
        self
    }

    fn write(&self, name: &str, bytes: impl AsRef<[u8]>) -> PathBuf {
        let path = self.0.path().join(name);
        fs::create_dir_all(path.parent().expect("a folder")).expect("a writable folder");
        fs::write(&path, bytes).expect("a writable folder");
        path
    }

    fn folders(&self) -> Vec<PathBuf> {
        vec![self.0.path().into()]
    }

    fn check(&self) -> Findings {
        let found = check(&self.folders(), Some(&Rules::classic().expect("the built-in rules")));
        let (warnings, errors) = found.into_iter().partition(|problem| problem.warning);
        Findings { errors, warnings }
    }
}

#[test]
fn the_shipped_files_pass_the_check_as_a_pack_of_their_own() {
    // Tests run in their package's folder.
    assert_eq!(check(&["../../assets".into()], Some(&Rules::classic().unwrap())), []);
}
