//! The log's templates in packs, and a plugin's own messages.

use cursedrl_rules::plugin::{App, Event, Register};
use cursedrl_rules::{Command, Rules, Ruleset, Subject, TextFile, Tone};

use crate::{duel, faults, load, marked};

fn spans(rules: &Rules, event: &Event) -> Vec<(Tone, String)> {
    let spans = rules.narrate(event).map_or(Vec::new(), |message| message.spans);
    spans.into_iter().map(|span| (span.tone, span.text)).collect()
}

/// What the log says of two turns of poison, under a pack with these messages.
fn poisoned(messages: &str) -> String {
    let rules = load(&[&format!("(messages: {{{messages}}})")]).expect("a sound pack");
    let event =
        Event::new("status_gained").about(Subject::new("poison", "Poison")).with("amount", 2);
    spans(&rules, &event).into_iter().map(|(_, text)| text).collect()
}

#[test]
fn a_pack_replaces_extends_and_silences_a_built_in_message() {
    const BUILT_IN: &str = "Something is poisoned for 2 turns.";
    let with = |template: &str| poisoned(&format!("\"status_gained\": {template}"));
    assert_eq!(poisoned(""), BUILT_IN);
    assert_eq!(with(r#"[("", "{subject}: {amount|turn|turns}")]"#), "Poison: 2 turns");
    assert_eq!(with(r#"Add([("is:poison", " Ugh.")])"#), format!("{BUILT_IN} Ugh."));
    assert_eq!(with(r#"AddFirst([("", "Ugh. ")])"#), format!("Ugh. {BUILT_IN}"));
    assert_eq!(with(r#"[("", "({@status-gained-poison})")]"#), format!("({BUILT_IN})"));
    assert_eq!([with("None"), with("[]"), with(r#"Remove(["is:poison"])"#)], ["", "", ""]);
}

#[test]
fn a_pack_removes_a_clause_by_the_words_that_it_had_in_ron() {
    let by_words = r#"[Remove([("is:poison", "<poison>{target} is poisoned for {amount|turn|turns}.")]),
        Add([("is:poison", "Venom!")])]"#;
    assert_eq!(poisoned(&format!("\"status_gained\": {by_words}")), "Venom!");

    let rules =
        load(&[r#"(messages: {"Healed": Remove(["cost"]), "cast": Remove(["!melee cost"])})"#]);
    let cast = Event::new("cast").about(Subject::new("red", "Red")).with("cost", 9);
    assert_eq!(spans(&rules.unwrap(), &cast), [(Tone::Warning, "Something uses Red.".into())]);

    let wrong = faults(&[r#"(messages: {"cast": Remove(["!melee cost", "nonsense"])})"#]);
    assert_eq!(Vec::from_iter(wrong.iter().map(marked)), ["\"nonsense\""]);
}

#[test]
fn a_name_that_holds_marks_stays_a_name() {
    const NAME: &str = "<damage>{ $target } <lt> <";
    let event = Event::new("picked_up").about(Subject::new("odd", NAME));
    let expected = [(Tone::Reward, format!("You pick up: {NAME}."))];
    assert_eq!(spans(&load(&[]).unwrap(), &event), expected);
}

#[test]
fn a_plugin_words_its_own_events_and_a_pack_wins_over_it() {
    static MESSAGES: TextFile = TextFile::new(
        "bells",
        "event-rang = { $actor_side } { $subject_id } <rank>{ $times } < { $never }<health>!",
    );
    fn bells(app: &mut App) {
        app.add_messages(&MESSAGES);
    }
    let load = |pack: &str| {
        let packs = vec![vec![crate::source("1.ron", pack)]];
        Ruleset::classic().with("bells", bells).load(packs).expect("a sound pack")
    };
    let rang = Event::new("rang").about(Subject::new("gong", "Gong")).with("times", 3);
    let expected =
        [(Tone::Plain, "unseen gong "), (Tone::Rank, "3 < 0"), (Tone::HealthMiddle, "!")];
    assert_eq!(spans(&load("()"), &rang), expected.map(|(tone, text)| (tone, text.into())));
    assert_eq!(spans(&load(r#"(messages: {"rang": []})"#), &rang), []);
}

#[test]
fn messages_are_worded_when_read_and_outlast_a_change_to_the_events() {
    let mut report = duel(&load(&[]).unwrap(), "ronin").play(&Command::wait()).unwrap();
    report.events.clear();
    let before = text::times_read();
    assert!(report.messages[0].to_string().starts_with("Ronin hits"));
    assert!(text::times_read() > before);
    assert_eq!(report.messages[0].turn, 1);
    let stored = serde_json::to_string(&report).unwrap();
    assert_eq!(serde_json::from_str::<cursedrl_rules::Report>(&stored).unwrap(), report);
}
