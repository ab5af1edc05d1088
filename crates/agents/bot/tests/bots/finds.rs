//! The expert among food and finds, and the bot that dawdles.

use std::sync::LazyLock;

use cursedrl_bot::{Ending, Run, Skill, character, play};
use hunger::HungerView;
use rules::{Game, Rules, Ruleset, Seed};

use crate::support::{assert_uses, fight};

static HAUNTED: LazyLock<Rules> =
    LazyLock::new(|| Ruleset::haunted().load(Vec::new()).expect("sound content"));

#[test]
fn with_nobody_about_it_eats_tries_what_is_unknown_and_wears_what_helps() {
    let cases = [
        (r#"food: 300, spare: ["rice_ball"]"#, "eat rice_ball"),
        (r#"spare: ["fury_elixir"]"#, "drink"),
        (r#"spare: ["charting_talisman"]"#, "read"),
        (r#"spare: ["hush_ring"], statuses: {"insight": 1}"#, "identify"),
        (r#"spare: ["might_ring"], identified: ["might_ring"]"#, "equip might_ring"),
    ];
    for (player, wanted) in cases {
        assert_uses(&fight(&HAUNTED, Skill::Expert, "@....>", player, ""), &[wanted]);
    }
}

#[test]
fn it_leaves_alone_what_it_knows_to_be_harmful() {
    let kinds = r#"["venom_elixir", "luring_talisman", "gluttony_ring"]"#;
    let player = format!("spare: {kinds}, identified: {kinds}");
    let run = fight(&HAUNTED, Skill::Expert, "@....>", &player, "");
    let mut commands = run.commands.iter().map(ToString::to_string);
    assert!(
        commands.all(|it| it.starts_with("move") || it.starts_with("vow")),
        "{:?}",
        run.commands
    );
}

#[test]
fn with_no_energy_it_fights_with_a_staff() {
    let player = r#"ce: 0, spare: ["lightning_staff"], identified: ["lightning_staff"]"#;
    let run = fight(&HAUNTED, Skill::Expert, "@.....a", player, r#"'a': (kind: "samurai")"#);
    assert_uses(&run, &["zap lightning_staff"]);
}

#[test]
fn the_dawdler_starves_where_the_expert_does_not() {
    for clan in ["gojo", "jogo"] {
        let [expert, dawdler] = [Skill::Expert, Skill::Dawdler].map(|skill| {
            Vec::from_iter((1..=4).map(|seed| {
                let setup = character(skill, &HAUNTED.catalog(), clan, Seed(seed));
                play(&mut Game::new(&HAUNTED, &setup).unwrap(), skill, Some(9), |_, _, _| {})
            }))
        });
        let arrived = |run: &&Run| matches!(run.ending, Ending::Arrived);
        let starved = |run: &&Run| run.last.cause.as_deref() == Some("Starvation");
        let is_fed = |run: &Run| run.last.player.get::<HungerView>().unwrap().status.is_none();
        assert!(expert.iter().any(|it| arrived(&it)), "{clan}");
        assert!(expert.iter().all(is_fed), "{clan}");
        assert!(!dawdler.iter().any(|it| arrived(&it)), "{clan}");
        assert!(dawdler.iter().filter(starved).count() >= 2, "{clan}");
    }
}

#[test]
fn it_does_not_change_between_two_armours_for_ever() {
    let kinds = r#"["monks_robe", "lamellar_armour"]"#;
    for clan in ["gojo", "zenin", "nanami", "kamo", "inumaki"] {
        for hp in [30, 60, 120] {
            let player =
                format!(r#"clan: "{clan}", hp: {hp}, spare: {kinds}, identified: {kinds}"#);
            let run = fight(&HAUNTED, Skill::Expert, "@....>", &player, "");
            let changes = run.commands.iter().filter(|it| it.to_string().starts_with("equip"));
            assert!((1..=2).contains(&changes.count()), "{player}");
        }
    }
}
