use cursedrl_rules::{Ruleset, Source};

use crate::{duel, faults, load, marked, source};

fn ronin(fields: &str) -> String {
    format!("(creatures: {{\"ronin\": ({fields})}})")
}

#[track_caller]
fn assert_teaches(pack: &str, mark: &str, lesson: &str) {
    let found = faults(&[pack]);
    let [problem] = &found[..] else { panic!("{pack:.200} gave {found:#?}") };
    let fits = problem.file == "1.ron" && marked(problem).starts_with(mark);
    assert!(fits && problem.message.contains(lesson), "{pack:.200} gave {problem:#?}");
    assert!(problem.suggestion().is_some_and(|it| problem.render().contains(it)), "{problem}");
}

#[test]
fn each_slip_in_an_entry_is_marked_once_with_a_suggestion() {
    for (fields, mark, lesson) in [
        ("factoin: \"tower\"", "factoin", "did you mean `faction`?"),
        ("faction: tower", "tower", "write \"tower\""),
        ("faction: 'tower'", "'tower'", "double quotes"),
        ("faction: “tower”", "“tower”", "typographic quotes"),
        ("faction: \"tower”, classification: \"x\"", "\"tower”", "typographic quotes"),
        ("faction: \"tower, classification: \"x\"", "\"tower", "close its quotes"),
        ("faction = \"tower\"", "=", "`name: value`"),
        ("faction: \"tower\" classification: \"x\"", " ", "a comma is missing"),
        ("faction: \"tower\", faction: \"tower\"", "faction", "already defined on line 1"),
        ("faction: None", "(faction", "`faction` is missing"),
        ("faction: Add([\"tower\"])", "Add", "only a list"),
        ("inherits: \"samuri\"", "\"samuri\"", "did you mean `samurai`?"),
        ("inherits: \"ronin\"", "\"ronin\"", "inherits from itself"),
        ("parts: (corps: None)", "corps", "did you mean `corpse`?"),
        ("parts: (worth: 2000000)", "2000000", "from 0 to 1000000"),
        ("parts: (worth: \"2\")", "\"2\"", "no quotes"),
        ("parts: (worth: 1,000)", "1,000", "`1000`"),
        ("parts: (armour: (leaves: 0,75))", "0,75", "decimal comma: write `0.75`"),
        ("parts: (armour: (leaves: 75%))", "75%", "0.5 for 50%"),
        ("parts: (drops: [(\"kamutoke\", 0,5)])", "0,5", "decimal comma"),
        ("parts: (drops: [(\"kamutoke\",0,5)])", "(\"kamutoke\"", "decimal comma"),
        ("parts: (drops: Remove([\"kamutoke\"]))", "\"kamutoke\"", "nothing like this"),
        ("parts: (behaviour: [Hunt)", ")", "close that with `]`"),
        ("parts: (behaviour: [Hnut])", "Hnut", "did you mean `Hunt`?"),
        ("look: (colour: \"red\")", "\"red\"", "#rrggbb"),
        ("look: (name: \"\\u{1b}[2J\")", "\"", "control character"),
    ] {
        assert_teaches(&ronin(fields), mark, lesson);
    }
}

#[test]
fn each_slip_in_a_section_is_marked_once_with_a_suggestion() {
    for (pack, mark, lesson) in [
        ("(customization: (outputs: [1, 1,25, 2]))", "1,25", "write `1.25`"),
        ("(customization: (outputs: [2]))", "outputs", "add 1"),
        ("(tower: (layout: (width: 129)))", "129", "from 16 to 128"),
        ("(tower: (layout: (width: 16, height: 16)))", "width", "lower `least_walkable`"),
        ("(tower: (layout: (rooms: (9, 3))))", "rooms", "wrong way round"),
        ("(tower: (layout: (corridor: \"stairs_up\")))", "\"stairs_up\"", "cannot be a floor"),
        ("(new_game: (name_limit: 1))", "name_limit", "`default_name`"),
        ("(new_game: (starting_items: []))", "starting_items", "cannot be chosen"),
        ("(spawns: {\"ronin\": (times: 100, spread: 1000)})", "times", "the limit is 2000"),
        ("(spawns: {\"ronn\": None})", "\"ronn\"", "did you mean `ronin`?"),
        ("(spawns: {\"ronn\": (times: 2)})", "(times", "should change `ronin`"),
        ("(tags: {\"fire ball\": \"\"})", "\"fire ball\"", "cannot be an id"),
        ("(replaces: \"classic/towr.ron\")", "\"classic", "did you mean `classic/tower.ron`?"),
        ("creatures: {}", "creatures", "must begin with `(`"),
        ("(creatures: {}", "(", "never closed"),
        ("# notes\n()", "#", "`//`"),
        ("(gates: (key: \"kamutoke\"), lairs: (kinds: []))", "\"kamutoke\"", "anyone_carries"),
    ] {
        assert_teaches(pack, mark, lesson);
    }
}

#[test]
fn a_boss_must_drop_its_key() {
    let keyless = r#"(creatures: {"boss_jogo": (parts: (drops: []))})"#;
    assert_teaches(keyless, "\"boss_jogo\"", "would leave its floor sealed");
}

#[test]
fn a_limit_is_stated_when_it_is_passed() {
    let nested = |depth| format!("(tags: {{\"a\": {}{}}})", "[".repeat(depth), "]".repeat(depth));
    assert!(!faults(&[&nested(62)])[0].message.contains("nested"));
    assert_teaches(&nested(63), "[", "the limit is 64");
    assert_teaches(&" ".repeat(Source::LIMIT + 1), " ", "4 MB");
    assert_teaches(&ronin(&format!("classification: \"{}\"", "x".repeat(4001))), "\"x", "4000");
    assert_teaches(&ronin(&format!("parts: (behaviour: [{}])", "Hunt,".repeat(1001))), "[", "1000");
    let effects = format!("(abilities: {{\"bite\": (effects: [{}])}})", "Melee,".repeat(17));
    assert_teaches(&effects, "effects", "the limit is 16");
    assert_eq!(
        faults(&[&ronin(&(0..5000).map(|n| format!("x{n}: 1,")).collect::<String>())]).len(),
        100
    );
}

#[test]
fn a_summon_may_not_summon_itself() {
    let casts = |kind: &str, ability: &str| {
        format!("\"{kind}\": (parts: (behaviour: Add([Cast(with: \"{ability}\")]))),")
    };
    assert_eq!(faults(&[&format!("(creatures: {{{}}})", casts("gyokuken", "nue"))]), []);
    let direct = format!("(creatures: {{{}}})", casts("nue", "nue"));
    assert_teaches(&direct, "\"nue\"", "a summon summons itself");
    let round =
        format!("(creatures: {{{}{}}})", casts("gyokuken", "nue"), casts("nue", "gyokuken"));
    assert_teaches(
        &round,
        "\"gyokuken\"",
        "`creatures/gyokuken` → `abilities/nue` → `creatures/nue`",
    );
}

#[test]
fn summons_of_summons_stop_after_three_generations() {
    let generation = |n: usize| {
        format!(
            r#"creatures: {{"c{n}": (inherits: "ronin", parts: (behaviour: [Cast(with: "a{n}")]))}},
            abilities: {{"a{n}": (look: (name: "Call"), effects: [Summon(kind: "c{}")])}},"#,
            n + 1
        )
    };
    let pack = format!(
        r#"({} creatures: {{"c6": (inherits: "ronin")}})"#,
        (0..6).map(generation).collect::<String>()
    );
    let scenario = source("hall.ron", r#"(map: ["@......a"], units: {'a': (kind: "c0")})"#);
    let read = cursedrl_rules::Scenario::read(&load(&[&pack]).unwrap(), &scenario).unwrap();
    let mut game = read[0].start(None, "").unwrap();
    game.play(&cursedrl_rules::Command::wait()).unwrap();
    assert_eq!(game.reveal().units.len(), 4);
}

#[test]
fn every_fault_is_reported_at_once_and_none_that_follows_from_another() {
    let broken = r#"(abilities: {"smash": (look: (name: "Smash"), effects: [Strike)})"#;
    let wrong = r#"(creatures: {"ogre": (
        look: (nmae: "Ogre", glyph: 5),
        classification: "Oni", faction: "towr",
        parts: (stats: (health: 0,5, atack: 1), behaviour: [Attack(with: "smash"), Hnut]),
    )},
    spawns: {"ogres": (kinds: ["ogre"], times: 1)},
    abilities: {"smash_hard": (inherits: "smash")},
    customization: (outputs: [2]))"#;
    let files = vec![source("a.ron", broken), source("b.ron", wrong)];
    let found = Ruleset::classic().load(vec![files]).err().unwrap().0;
    let marks: Vec<&str> = found.iter().map(marked).collect();
    assert_eq!(marks, [")", "nmae", "5", "\"towr\"", "0,5", "atack", "Hnut", "outputs"]);
}

#[test]
fn a_long_line_is_cut_and_cannot_steer_a_terminal() {
    let padding = format!("/* {} \u{1b}[2J */", "é".repeat(5000));
    let shown = faults(&[&ronin(&format!("{padding} oops: 1 {padding}"))])[0].render();
    assert!(shown.len() < 700 && shown.contains("oops: 1") && !shown.contains('\u{1b}'), "{shown}");
}

#[test]
fn a_pack_reads_the_same_however_it_was_saved() {
    let text = "// é\n(creatures: {\n\t\"Ronin\":\u{a0}(parts: (stats: (health: 33))),\n})\n";
    let utf_16 =
        |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
    let with_mark = format!("\u{feff}{text}");
    let variants: [Vec<u8>; 5] = [
        with_mark.clone().into_bytes(),
        text.replace('\n', "\r\n").into_bytes(),
        format!("#![enable(implicit_some)]\n{text}").into_bytes(),
        utf_16(&with_mark, u16::to_le_bytes),
        utf_16(&with_mark, u16::to_be_bytes),
    ];
    for bytes in variants {
        let rules = Ruleset::classic().load(vec![vec![Source::new("pack.ron", bytes)]]).unwrap();
        assert_eq!(duel(&rules, "ronin").observe().units[0].max_hp, 33);
    }
    let latin_1 = text.chars().map(|it| it as u8).collect();
    for bytes in [utf_16(text, u16::to_le_bytes), utf_16(text, u16::to_be_bytes), latin_1] {
        let loaded = Ruleset::classic().load(vec![vec![Source::new("pack.ron", bytes)]]);
        assert!(loaded.err().unwrap().render().contains("save it as UTF-8"));
    }
}

#[test]
fn no_slip_of_a_finger_panics() {
    let text = r#"(tags: {"a": "\u{e9}", "b": r"x"}, /* c */ spawns: {"é": (kinds: Add(['x']), times: -1)})"#;
    for (at, _) in text.char_indices() {
        for slip in ["\"", "'", "\\", "“", ",0", "(", "}", "/*"] {
            let changed = format!("{}{slip}{}", &text[..at], &text[at..]);
            let loaded =
                content::load(&content::Schema::default(), &[vec![source("x.ron", &changed)]]);
            assert!(loaded.err().unwrap().render().starts_with("error: "));
        }
    }
}

#[test]
fn a_condition_that_wraps_another_must_hold_exactly_one() {
    for wrong in ["Not", "Not()", "Other", "Not(Melee, Direct)", "Not(Other)"] {
        let trigger = format!("(on: Hurt, when: [{wrong}], effects: [Heal(amount: 1)])");
        let found = faults(&[&ronin(&format!("parts: (triggers: {{\"mend\": {trigger}}})"))]);
        assert!(found[0].message.contains("exactly one condition"), "{wrong}: {found:#?}");
    }
}
