use cursedrl_guide::{Coach, ConfigFile, Hints, HintsSeen, Manual, Trigger};
use rules::{Command, Game, Rules, Scenario, Source};

struct Lesson {
    game: Game,
    coach: Coach,
    shown: HintsSeen,
}

impl Lesson {
    /// A corridor with these tiles, and the scenario's other fields.
    fn new(row: &str, fields: &str) -> Self {
        Self::under(&Rules::classic().expect("the rules load"), row, fields)
    }

    fn under(rules: &Rules, row: &str, fields: &str) -> Self {
        let wall = "#".repeat(row.len() + 2);
        let text = format!(r###"(map: ["{wall}", "#{row}#", "{wall}"], {fields})"###);
        let scenarios = Scenario::read(rules, &Source::new("lesson.ron", text.into_bytes()));
        let game = scenarios.expect("it is read")[0].start(None, "").expect("it starts");
        let coach = Coach::new(Hints::bundled().expect("the hints are read"));
        Self { game, coach, shown: HintsSeen::default() }
    }

    fn play(&mut self, command: &str) -> Option<String> {
        self.coach.hear(&self.game.play(&Command::new(command)).expect("it is accepted"));
        self.hint()
    }

    fn hint(&mut self) -> Option<String> {
        self.coach.review(&self.game.observe(), &mut self.shown);
        self.coach.hint().map(|hint| hint.id.clone())
    }

    /// Every hint that comes if each is dismissed at once, with no turn passing.
    fn all(mut self) -> Vec<String> {
        let mut seen = self.game.observe();
        let mut ids = Vec::new();
        loop {
            seen.turn += 100;
            self.coach.review(&seen, &mut self.shown);
            let Some(hint) = self.coach.hint() else { return ids };
            ids.push(hint.id.clone());
            self.coach.dismiss(seen.turn, &mut self.shown);
        }
    }
}

fn unit(fields: &str) -> String {
    format!("units: {{'a': (inert: true, {fields})}}")
}

#[test]
fn each_situation_brings_its_hints_once_and_no_others() {
    let cases = [
        ("@..", String::new(), "explore"),
        ("@.>", String::new(), "stairs explore"),
        ("@.$", String::new(), "shop explore"),
        ("@..", "player: (ce: 10)".into(), "rest explore"),
        ("@..", "player: (ce: 10, hp: 5)".into(), "rest explore wounded"),
        ("@..", r#"player: (statuses: {"poison": 2})"#.into(), "poison explore"),
        ("@.a", unit(r#"kind: "ronin""#), "technique forecast"),
        ("@a.", unit(r#"kind: "ronin""#), "reinforcement technique forecast finish"),
        ("@.a", unit(r#"kind: "insect_bite""#), "spirit technique forecast"),
        ("@.a", unit(r#"kind: "ronin", host_of: "insect_bite""#), "host technique forecast"),
        ("@.a", unit(r#"kind: "boss_gojo""#), "boss technique forecast"),
        ("@#a", unit(r#"kind: "insect_bite""#), "explore"),
    ];
    for (row, fields, expected) in cases {
        assert_eq!(Lesson::new(row, &fields).all().join(" "), expected, "{row} {fields}");
    }
}

#[test]
fn darkness_secrets_hunger_and_unknown_things_each_have_their_hint() {
    let haunted = rules::Ruleset::haunted().load(Vec::new()).unwrap();
    let habit = |status| unit(&format!(r#"kind: "ronin", statuses: {{"{status}": 9}}"#));
    let cases = [
        ("@..", String::new(), "explore"),
        ("@..", "dark: [(from: (1, 1), to: (3, 1))]".into(), "dark explore"),
        ("@..", r#"secrets: [(is: "bell_trap", at: (3, 1))]"#.into(), "tell explore"),
        ("@.T", r#"legend: {'T': "bell_trap"}"#.into(), "trap explore"),
        ("@..", r#"player: (food: 390, spare: ["rice_ball"])"#.into(), "hungry explore"),
        ("@..", r#"player: (clan: "jogo", food: 390)"#.into(), "hungry_spirit explore"),
        ("@..", "player: (food: 90)".into(), "fainting explore"),
        ("@..", r#"player: (spare: ["gluttony_ring"])"#.into(), "unknown explore"),
        ("@....a", habit("asleep"), "sleeper technique forecast"),
        ("@....a", habit("placid"), "placid technique forecast"),
    ];
    for (row, fields, expected) in cases {
        let mut lesson = Lesson::under(&haunted, row, &fields);
        lesson.play("wait");
        assert_eq!(lesson.all().join(" "), expected, "{fields}");
    }
    let find = r#"player: (clan: "jogo"), drops: [(item: "steel_katana", at: (2, 1))]"#;
    assert_eq!(Lesson::under(&haunted, "@..", find).play("move e").unwrap(), "devour");
}

#[test]
fn a_promotion_and_an_empty_slot_are_pointed_out() {
    let player = r#"player: (earned: 14, items: ["steel_katana"])"#;
    let mut lesson =
        Lesson::new("@.a", &format!("{player}, {}", unit(r#"kind: "centipede", hp: 1, ce: 0"#)));
    lesson.play("use limitless 3,1");
    lesson.play("unequip steel_katana");
    lesson.coach.start_over();
    assert_eq!(lesson.all(), ["grade", "equip", "explore"]);
}

#[test]
fn output_and_hand_signs_follow_a_cast_on_a_deeper_floor() {
    for (floor, expected) in [(1, false), (2, true)] {
        let victim = unit(r#"kind: "insect_bite", ce: 0"#);
        let mut lesson = Lesson::new("@.a", &format!("floor: {floor}, {victim}"));
        lesson.play("use limitless 3,1");
        assert_eq!(lesson.all().ends_with(&["output".into(), "hand_signs".into()]), expected);
    }
}

#[test]
fn a_hint_leaves_after_its_turns_but_not_before_it_can_be_read() {
    let book = Hints::bundled().unwrap();
    let mut hurried = Lesson::new("@..", "");
    let mut patient = Lesson::new("@..", "");
    assert_eq!(hurried.hint(), patient.hint());
    patient.coach.in_view_for(book.pace.seconds_to_read);
    for turn in 1..=book.pace.turns_shown {
        assert!(hurried.play("wait").is_some());
        assert_eq!(patient.play("wait").is_some(), turn < book.pace.turns_shown);
    }
    assert!(patient.shown.ids.contains("explore"));
}

#[test]
fn an_urgent_hint_pushes_an_unread_one_aside_without_using_it_up() {
    let mut lesson = Lesson::new("@........a", &unit(r#"kind: "insect_bite""#));
    assert_eq!(lesson.hint().unwrap(), "explore");
    assert_eq!(lesson.play("move e").unwrap(), "spirit");
    assert!(lesson.shown.ids.is_empty());
}

#[test]
fn hints_name_real_topics_and_type_no_numbers() {
    let (book, manual) = (Hints::bundled().unwrap(), Manual::bundled());
    let named = |id: &String| book.hints.iter().filter(|hint| hint.id == *id).count();
    for hint in &book.hints {
        assert_eq!(named(&hint.id), 1);
        assert!(manual.section(&hint.topic).is_some(), "{}", hint.topic);
        let mut words = cursedrl_guide::spans(&hint.text);
        words.retain(|span| span.style != cursedrl_guide::Style::Key);
        assert!(words.iter().all(|span| !span.text.contains(char::is_numeric)), "{}", hint.id);
        assert!(hint.when.iter().all(|it| !matches!(it, Trigger::After(id) if named(id) == 0)));
    }
}

#[test]
fn exploring_is_not_taught_to_one_who_has_explored() {
    let mut lesson = Lesson::new("@..", "");
    lesson.coach.note("explored");
    assert_eq!(lesson.hint(), None);
}

#[test]
fn an_edit_rewords_the_hint_that_is_showing_or_takes_it_away() {
    let (mut lesson, mut book) = (Lesson::new("@..", ""), Hints::bundled().unwrap());
    let showing = lesson.hint().unwrap();
    book.hints.reverse();
    book.hints.iter_mut().for_each(|hint| hint.title = format!("New {}", hint.id));
    lesson.coach.adopt(book.clone());
    assert_eq!(lesson.coach.hint().unwrap().title, format!("New {showing}"));
    book.hints.retain(|hint| hint.id != showing);
    lesson.coach.adopt(book);
    assert!(lesson.coach.hint().is_none());
}

#[test]
fn the_way_down_is_not_pointed_out_on_the_floor_below() {
    let mut lesson = Lesson::new("@>", "");
    assert_eq!(lesson.hint().unwrap(), "stairs");
    assert_ne!(lesson.play("move e").as_deref(), Some("stairs"));
    assert!(lesson.game.observe().floor == 2 && lesson.shown.ids.is_empty());
}
