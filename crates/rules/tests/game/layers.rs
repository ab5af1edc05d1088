//! Which crates may depend on which. A crate's tests may use any other.

use std::path::Path;
use std::process::Command;

use serde_json::Value;

/// Each crate's folder under `crates/`, with that of each crate of ours that it is built from.
fn dependencies() -> Vec<(String, String)> {
    let flags = ["metadata", "--no-deps", "--offline", "--format-version", "1"];
    let output = Command::new(env!("CARGO")).args(flags).output().expect("cargo runs");
    let workspace: Value = serde_json::from_slice(&output.stdout).expect("JSON");
    let crates = Path::new(workspace["workspace_root"].as_str().expect("a path")).join("crates");
    let folder = |path: &Value| {
        let path = Path::new(path.as_str()?).strip_prefix(&crates).ok()?.to_str()?;
        Some(path.replace('\\', "/").trim_end_matches("/Cargo.toml").to_owned())
    };
    let mut all = Vec::new();
    for package in workspace["packages"].as_array().expect("a list") {
        let used = package["dependencies"]
            .as_array()
            .expect("a list")
            .iter()
            .filter(|it| it["kind"] != "dev");
        all.extend(
            used.filter_map(|it| folder(&package["manifest_path"]).zip(folder(&it["path"]))),
        );
    }
    all
}

#[test]
fn no_crate_depends_on_a_later_layer() {
    let layer = |folder: &str| {
        let layers = ["core/", "base/", "mechanics/"];
        layers.iter().position(|it| folder.starts_with(it)).unwrap_or(layers.len())
    };
    let mut all = dependencies();
    assert!(all.contains(&("base/combat".into(), "core/engine".into())));
    all.retain(|(user, used)| layer(used) > layer(user));
    assert_eq!(all, []);
}

#[test]
fn the_crates_that_serve_every_ruleset_depend_on_no_mechanic() {
    let all = dependencies();
    for general in ["agents/assist", "agents/simulation", "storage", "tools/lab"] {
        let used = Vec::from_iter(all.iter().filter(|(user, _)| user == general).map(|it| &it.1));
        assert!(used.iter().any(|it| *it == "rules"), "{general} has moved");
        assert!(!used.iter().any(|it| it.starts_with("mechanics/")), "{general} uses {used:?}");
    }
}
