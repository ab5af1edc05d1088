use std::fs;

use rules::{Ruleset, Source};

use crate::{ROOT, lab};

#[test]
fn each_recipe_loads_without_a_warning_and_does_what_it_says() {
    let page = fs::read_to_string(format!("{ROOT}/docs/cookbook.md")).unwrap();
    let tests = fs::read_to_string("tests/designing/cookbook.ron").unwrap();
    let tests = Vec::from_iter(
        tests.split("\n    (\n").skip(1).map(|it| it.split("\n    ),").next().unwrap()),
    );
    let recipes = Vec::from_iter(page.split("\n### ").skip(1));
    assert!(recipes.len() >= 30 && recipes.len() == tests.len());
    for (recipe, test) in recipes.into_iter().zip(tests) {
        let title = recipe.lines().next().unwrap();
        assert!(test.contains(title), "{title}: {test}");
        let text = recipe.split("```ron").nth(1).and_then(|it| it.split("```").next()).unwrap();
        let files = [("manifest.ron", r#"(manifest: (name: "Recipe"))"#), ("recipe.ron", text)];
        let pack = Vec::from(files.map(|(name, text)| Source::new(name, text.as_bytes().to_vec())));
        let rules =
            Ruleset::haunted().load(vec![pack]).unwrap_or_else(|it| panic!("{title}: {it}"));
        assert_eq!(rules.warnings(), [], "{title}");

        let (pack, own) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
        fs::write(pack.path().join("recipe.ron"), text).unwrap();
        fs::write(own.path().join("test.ron"), format!("({test})")).unwrap();
        let [pack, own] = [&pack, &own].map(|it| it.path().to_str().unwrap());
        let (code, said) = lab(&["test", own, "--content", pack, "--ruleset", "haunted"]);
        assert!(code == 0, "{title}: {said}");
    }
}
