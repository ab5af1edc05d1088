use cursedrl_rules::{Command, Game, Rules, Ruleset, Scenario, Setup, UnitView};

use crate::{duel, faults, load, marked, source};

fn unit(rules: &Rules, kind: &str) -> UnitView {
    duel(rules, kind).observe().units.remove(0)
}

/// What a creature deals in one turn.
fn harm(packs: &[&str], kind: &str) -> i32 {
    let mut game = duel(&load(packs).expect("sound packs"), kind);
    game.play(&Command::wait()).expect("waiting is allowed");
    100 - game.observe().player.unit.hp
}

fn ronin(parts: &str) -> String {
    format!("(creatures: {{\"ronin\": (parts: ({parts}))}})")
}

fn kinds_on_first_floor(rules: &Rules) -> Vec<String> {
    let game = Game::new(rules, &Setup::default()).expect("a legal setup");
    game.reveal().units.into_iter().map(|unit| unit.kind).collect()
}

#[test]
fn a_pack_changes_only_the_fields_that_it_names() {
    let settings = "(tower: (floors: 4, layout: (width: 60)))";
    let rules =
        load(&[&ronin("stats: (health: 33)"), &ronin("stats: (energy: 7)"), settings]).unwrap();
    let changed = unit(&rules, "ronin");
    assert_eq!((changed.max_hp, changed.max_ce, &*changed.look.name), (33, 7, "Ronin"));
    let seen = Game::new(&rules, &Setup::default()).unwrap().observe();
    assert_eq!((seen.floors, seen.map.width()), (4, 60));
}

#[test]
fn lists_are_replaced_or_edited() {
    let behaving = |list: &str| harm(&[&ronin(&format!("behaviour: {list}"))], "ronin");
    let (slash, bite) = (harm(&[], "ronin"), harm(&[], "insect_bite"));
    assert_ne!(slash, bite);
    assert_eq!(behaving("[Hunt]"), 0);
    assert_eq!(behaving(r#"Add([Attack(with: "bite")])"#), slash);
    assert_eq!(behaving(r#"AddFirst([Attack(with: "bite")])"#), bite);
    assert_eq!(behaving(r#"Remove([Attack(with: "katana_slash")])"#), 0);
    assert_eq!(behaving(r#"[Remove([Attack]), Add([Attack(with: "bite")])]"#), bite);
    assert_eq!(faults(&[&ronin(r#"drops: Remove(["steel_katana"]), tags: Add(["human"])"#)]), []);
}

#[test]
fn none_takes_a_field_part_or_entry_away() {
    assert_eq!(harm(&[&ronin("behaviour: None")], "ronin"), 0);
    for parts in ["stats: (energy: None)", "stats: Replace((health: 3))"] {
        assert_eq!(unit(&load(&[&ronin(parts)]).unwrap(), "ronin").max_ce, 0);
    }
    let rules = load(&[r#"(spawns: {"ronin": None})"#]).unwrap();
    assert!(!kinds_on_first_floor(&rules).contains(&"ronin".into()));
}

#[test]
fn a_child_follows_its_ancestors_through_later_packs() {
    let family = r#"(creatures: {
        "king": (inherits: "ogre", look: (name: "King")),
        "ogre": (inherits: "ronin", parts: (stats: (health: 77))),
    })"#;
    let king = unit(&load(&[family, &ronin("stats: (health: 1, energy: 7)")]).unwrap(), "king");
    assert_eq!(
        (king.max_hp, king.max_ce, &*king.look.name, &*king.look.art),
        (77, 7, "King", "ronin")
    );
}

#[test]
fn a_long_line_of_heirs_loads_and_an_endless_one_is_refused() {
    let heirs = |first: &str| {
        let heir = |n: usize| format!("\"g{}\": (inherits: \"g{n}\"),", n + 1);
        format!("(spawns: {{{} \"g0\": ({first})}})", (0..4000).rev().map(heir).collect::<String>())
    };
    assert_eq!(faults(&[&heirs("kinds: [], times: 0")]), []);
    let kinds = format!("kinds: [{}], times: 0", "\"ronin\",".repeat(1000));
    assert!(faults(&[&heirs(&kinds)])[0].message.contains("the limit is 2000000"));
    let looped = faults(&[&heirs("inherits: \"g4000\"")]);
    assert!(looped.len() == 1 && looped[0].message.contains("inherits from itself"));
}

#[test]
fn a_fault_names_the_layer_that_wrote_it_and_only_once() {
    let found = faults(&[
        r#"(creatures: {"ogre": (inherits: "ronin", parts: (worth: -4))})"#,
        "(creatures: {\n\"ogre\": (faction: \"towr\"),\n\"king\": (inherits: \"ogre\")})",
    ]);
    let places: Vec<_> =
        found.iter().map(|it| (&*it.file, it.line, it.column, marked(it))).collect();
    assert_eq!(places, [("1.ron", 1, 57, "-4"), ("2.ron", 2, 19, "\"towr\"")]);
}

#[test]
fn what_is_deleted_from_a_replacing_file_is_gone() {
    let built_in = Rules::classic().unwrap();
    let file = built_in.sources()[0].iter().find(|it| it.name().ends_with("enemies.ron")).unwrap();
    let copy = file.replacement().unwrap();
    let edited = copy.replace(r#"behaviour: [Attack(with: "katana_slash"), Hunt],"#, "");
    assert!(harm(&[&copy], "ronin") > 0);
    assert_eq!(harm(&[&edited], "ronin"), 0);
    let twice = Ruleset::classic().load(vec![vec![source("a.ron", &copy), source("b.ron", &copy)]]);
    assert!(
        twice.err().unwrap().to_string().contains("a.ron replaces `classic/enemies.ron` already")
    );
}

#[test]
fn an_ally_that_possesses_outlives_the_bodies_it_saw() {
    let pack =
        r#"(creatures: {"insect_bite": (faction: "sorcerers", parts: (behaviour: [Possess]))})"#;
    let text = r#"(map: ["@a....b"], units: {'a': (kind: "ronin", hp: 1, inert: true), 'b': (kind: "insect_bite")})"#;
    let read = Scenario::read(&load(&[pack]).unwrap(), &source("hall.ron", text)).unwrap();
    let mut game = read[0].start(None, "").unwrap();
    for command in ["wait", "move e", "wait"] {
        game.play(&Command::new(command)).unwrap();
    }
    assert_eq!(game.observe().enemies().count(), 0);
}
