use std::fs;
use std::path::Path;

use rules::{Rules, Ruleset};

use crate::{ROOT, lab};

const RENEW: &str = "cargo run --bin cursedrl-lab -- docs docs/reference";

fn text(path: &Path) -> &str {
    path.to_str().expect("a temporary folder has a plain name")
}

fn written(rules: Rules, page: &str) -> String {
    let pages = reference::pages(&[rules], &|_| None).expect("the pages can be written");
    pages.into_iter().find(|(name, _)| name == page).expect("there is such a page").1
}

#[test]
fn the_committed_pages_are_those_of_the_content() {
    let (code, said) = lab(&["docs", &format!("{ROOT}/docs/reference"), "--check"]);
    assert!(code == 0, "{said}\nRenew them with: {RENEW}");
}

#[test]
fn every_name_has_a_meaning() {
    let load = |ruleset: Ruleset| ruleset.load(Vec::new()).unwrap();
    let missing = reference::gaps(&Ruleset::all().into_iter().map(load).collect::<Vec<_>>());
    assert!(
        missing.is_empty(),
        "Give each of these a doc comment, and its type or plugin `#[content::documented]`: \
         {missing:#?}\nThen renew the pages with: {RENEW}"
    );
}

#[test]
fn a_field_has_the_type_range_and_need_that_the_loader_gives_it() {
    let page = written(Rules::classic().unwrap(), "fields.md");
    for row in [
        "| `sight` | a whole number, 1 to 32 | Yes |",
        "| `layout` | one of the [layouts](#layouts) | Yes |",
        "| `aim.Enemy.range` | a whole number, 0 to 64 | No |",
        "| `area.Blast.radius` | a whole number, 0 to 64 | Yes |",
        "| `scale` | a decimal, 0 to 1000 | No |",
        "| `stock.item` | an id from [`items`](#section-items) | Yes |",
        "| `units.inert` | `true` or `false` | No |",
    ] {
        assert!(page.contains(row), "{row}");
    }
    assert!(!page.contains("any value"), "a type needs a call to `content::outline::mark`");
}

#[test]
fn a_ruleset_without_a_plugin_shows_it_off_and_gets_pages() {
    for plugin in ["shop", "pachinko", "domains", "shikigami", "vows"] {
        let without = Ruleset::classic().without(plugin).unwrap().load(Vec::new()).unwrap();
        let pages = reference::pages(&[Rules::classic().unwrap(), without], &|_| None).unwrap();
        let row = format!("| [{plugin}](#{plugin}) | **On** | Off |");
        assert!(pages.iter().any(|(name, page)| name == "plugins.md" && page.contains(&row)));
        assert!(pages.iter().any(|(name, _)| name == "classic/bestiary.md"));
    }
}

#[test]
fn a_pack_changes_the_pages_and_its_words_stay_words() {
    let folder = tempfile::tempdir().unwrap();
    let (pack, out) = (folder.path().join("my pack"), folder.path().join("out"));
    fs::create_dir_all(pack.join("sprites")).unwrap();
    fs::copy(format!("{ROOT}/assets/sprites/ronin.png"), pack.join("sprites/ronin.png")).unwrap();
    let ronin = r#"(look: (name: "<b>|\"]\n# R"), parts: (stats: (health: 77)))"#;
    fs::write(pack.join("a.ron"), format!(r#"(creatures: {{"ronin": {ronin}}})"#)).unwrap();

    assert_eq!(lab(&["docs", text(&out), "--content", text(&pack), "--ruleset", "classic"]).0, 0);
    let bestiary = fs::read_to_string(out.join("bestiary.md")).unwrap();
    let row = r#"| ![](../my%20pack/sprites/ronin.png) &lt;b&gt;\|"\] \# R | 77 |"#;
    assert!(bestiary.contains(row), "{bestiary}");
    assert!(!fs::read_to_string(out.join("unlocks.md")).unwrap().contains("<b>"));

    let (code, said) = lab(&["docs", text(&out), "--check", "--ruleset", "classic"]);
    assert!(code == 1 && said.contains("bestiary.md is out of date"), "{said}");
}

#[test]
fn only_pages_that_it_wrote_are_replaced_or_removed() {
    let folder = tempfile::tempdir().unwrap();
    let (index, old) = (folder.path().join("README.md"), folder.path().join("old.md"));
    fs::write(&index, "Mine").unwrap();
    fs::write(&old, reference::BANNER).unwrap();
    let (code, said) = lab(&["docs", text(folder.path())]);
    assert!(code == 2 && said.contains("not a reference page"), "{said}");
    assert_eq!(lab(&["docs", text(&index)]).0, 2);
    assert_eq!(lab(&["docs", text(folder.path()), "--ruleset", "none"]).0, 2);

    let notes = folder.path().join("notes.md");
    fs::rename(&index, &notes).unwrap();
    assert_eq!(lab(&["docs", text(folder.path())]).0, 0);
    assert_eq!(fs::read_to_string(notes).unwrap(), "Mine");
    assert!(index.exists() && !old.exists());
}
