//! The shape of the window's code.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

fn crates() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..")
}

fn sources(folder: &Path) -> Vec<(PathBuf, String)> {
    let paths = fs::read_dir(folder).expect("a folder").flatten().map(|entry| entry.path());
    let read = |path: PathBuf| {
        if path.is_dir() {
            sources(&path)
        } else {
            vec![(path.clone(), fs::read_to_string(path).expect("text"))]
        }
    };
    paths.flat_map(read).collect()
}

fn words(code: &str) -> BTreeSet<&str> {
    code.split(|letter: char| !letter.is_alphanumeric() && letter != '_').collect()
}

#[test]
fn the_shell_names_no_mechanic() {
    let mechanics = fs::read_dir(crates().join("mechanics")).unwrap().flatten();
    let mechanics = Vec::from_iter(mechanics.map(|it| it.file_name().into_string().unwrap()));
    // `rules` passes these on from the tower's mechanics.
    let rules = fs::read_to_string(crates().join("rules/src/lib.rs")).unwrap();
    let passed_on = rules
        .lines()
        .filter(|line| mechanics.iter().any(|it| line.starts_with(&format!("pub use {it}::"))));
    let views = BTreeSet::from_iter(
        passed_on.flat_map(words).filter(|it| it.starts_with(char::is_uppercase)),
    );
    assert!(views.contains("ProgressView"));
    for shell in ["session", "orders", "viewer", "controls", "widgets", "shell", "help", "menus"] {
        let folder = crates().join("client").join(shell);
        let manifest = fs::read_to_string(folder.join("Cargo.toml")).unwrap();
        assert_eq!(
            mechanics.iter().find(|it| manifest.contains(&format!("\n{it}."))),
            None,
            "{shell}"
        );
        for (path, code) in sources(&folder.join("src")) {
            assert_eq!(words(&code).intersection(&views).next(), None, "{}", path.display());
        }
    }
}

#[test]
fn no_files_of_the_session_import_each_other_in_a_circle() {
    for part in ["session", "orders"] {
        let mut files = BTreeMap::from_iter(
            sources(&crates().join("client").join(part).join("src"))
                .into_iter()
                .map(|(path, code)| (path.file_stem().unwrap().to_str().unwrap().to_owned(), code)),
        );
        let root = files.remove("lib").unwrap();
        let exports = Vec::from_iter(
            root.split(';').filter_map(|it| it.trim().strip_prefix("pub use ")?.split_once("::")),
        );
        let imports = |code: &str| -> BTreeSet<String> {
            let named = BTreeSet::from_iter(
                code.split("\nuse crate::")
                    .skip(1)
                    .flat_map(|it| words(it.split(';').next().unwrap()))
                    .filter(|it| !it.is_empty()),
            );
            let through_root = exports
                .iter()
                .filter(|(_, names)| !words(names).is_disjoint(&named))
                .map(|it| it.0);
            through_root
                .chain(named.iter().copied())
                .filter(|it| files.contains_key(*it))
                .map(Into::into)
                .collect()
        };
        let mut left =
            BTreeMap::from_iter(files.iter().map(|(name, code)| (name.clone(), imports(code))));
        assert!(left.values().any(|it| it.len() > 3));
        while let Some(leaf) = left
            .iter()
            .find(|(_, used)| used.iter().all(|it| !left.contains_key(it)))
            .map(|it| it.0.clone())
        {
            left.remove(&leaf);
        }
        assert!(left.is_empty(), "{left:?}");
    }
}
