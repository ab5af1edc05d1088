use cursedrl_combat::{Blow, Sheets, Stat, Stats, add_stat};
use engine::prelude::*;
use rules::{Command, Game, Ruleset, Source};

use crate::start;

static STRENGTH: Stat = Stat::new("strength", |change| text!("strength", change = change));

/// Each point of strength adds one to a blow.
fn strength(app: &mut App) {
    add_stat(app, &STRENGTH);
    app.add_answer(Blow::BONUS + 1, |world, blow: &mut Blow| {
        blow.damage += world.stats(blow.attacker).get(&STRENGTH);
    });
}

const PACK: &str = r#"(
    traits: { "brawny": (look: (name: "Brawny"), cost: 1, parts: (stats: (health: 1, strength: 2))) },
    upgrades: { "lifting": (look: (name: "Lifting"), birth_cost: 1, at_birth: (strength: 1),
                            price: 1, price_step: 0, gives: (strength: 10)) },
)"#;

const DUEL: &str = r#"(map: ["@a"], player: (attack: 1, traits: ["brawny"]),
                       units: { 'a': (kind: "samurai", inert: true) })"#;

fn strike(game: &mut Game) -> i64 {
    let report = game.play(&Command::new("move e")).expect("a strike");
    report.events.iter().map(|event| event.value("force")).sum()
}

#[test]
fn a_plugins_stat_is_summed_from_parts_and_bonuses_and_is_saved() {
    let mut game = start(strength, PACK, DUEL);
    assert_eq!(strike(&mut game), 1 + 2);
    game.play(&Command::new("debug points 500")).unwrap();
    game.play(&Command::new("upgrade lifting")).unwrap();
    let mut restored = Game::restore(game.rules(), &game.snapshot()).unwrap();
    assert_eq!([strike(&mut game), strike(&mut restored)], [1 + 2 + 10; 2]);
}

#[test]
fn a_tooltip_has_the_plugins_words() {
    let seen = start(strength, PACK, DUEL).observe();
    assert!(seen.player.unit.facts.iter().any(|it| it.text.contains("+1 Health, +2 Strength")));
}

#[test]
fn a_stat_that_comes_to_nothing_leaves_no_trace() {
    let mut stats = Stats::default().with(&STRENGTH, 3);
    assert_eq!(serde_json::to_value(stats).unwrap()["strength"], 3);
    stats += Stats::default().with(&STRENGTH, -3);
    assert_eq!(stats, Stats::default());
}

#[test]
fn a_stat_is_known_only_to_its_ruleset_and_a_misspelling_gets_a_suggestion() {
    let problem = |ruleset: Ruleset, pack: &str| {
        let loaded = ruleset.load(vec![vec![Source::new("pack.ron", pack.as_bytes().to_vec())]]);
        loaded.err().expect("a problem").to_string()
    };
    let misspelt = problem(
        Ruleset::classic().with("test", strength),
        &PACK.replace("strength: 2", "strenght: 2"),
    );
    assert!(misspelt.contains("did you mean `strength`"), "{misspelt}");
    assert!(problem(Ruleset::classic(), PACK).contains("unknown field `strength`"));
}
