//! The working that screens show: the sources of stats, the log's short form and the archive's figures.

use cursedrl_rules::{ArchiveCategory, Command, Rules, Ruleset, Term};

use crate::support::scenario;

fn read(terms: &[Term]) -> Vec<(String, i32)> {
    terms.iter().map(|term| (term.label.to_string(), term.change)).collect()
}

#[test]
fn a_stat_and_a_strike_are_the_sums_of_their_sources() {
    let armed =
        r#"(map: ["@."], player: (clan: "nanami", items: ["steel_katana", "training_uniform"]))"#;
    let mut game = scenario(&Rules::classic().unwrap(), armed).unwrap();
    game.play(&Command::reinforce(3, 0)).unwrap();
    let (player, strike) = (game.observe().player, read(&game.strike_terms().unwrap()));
    assert_eq!(strike.iter().map(|it| it.1).sum::<i32>(), player.strike.damage);
    assert!(
        strike.iter().any(|it| it.0.contains("Katana")) && strike.last().unwrap().1 == 3,
        "{strike:?}"
    );
    let sources = game.stat_sources();
    let efficiency = read(&sources.terms(|it| it.efficiency));
    assert_eq!(efficiency.iter().map(|it| it.1).sum::<i32>(), player.efficiency);
    assert_eq!(efficiency[0], ("At the start".into(), 100));
    assert_eq!(
        read(&sources.terms(|it| it.health)).iter().map(|it| it.1).sum::<i32>(),
        player.unit.max_hp
    );
}

#[test]
fn a_blocked_hit_has_a_short_form_and_a_plain_one_needs_none() {
    let duel = r#"(map: ["@a"], units: {'a': (kind: "ronin")})"#;
    let mut game = scenario(&Rules::classic().unwrap(), duel).unwrap();
    assert!(game.play(&Command::wait()).unwrap().messages[0].brief.is_empty());
    game.play(&Command::reinforce(0, 2)).unwrap();
    let message = game.play(&Command::wait()).unwrap().messages[0].clone();
    let brief = String::from_iter(message.brief.iter().map(|span| span.text.as_str()));
    assert!(message.to_string().contains("for 5; reinforcement blocks 2"), "{message}");
    assert!(brief.ends_with("for 3. 22/30 HP"), "{brief}");
}

#[test]
fn every_creature_that_the_archive_lists_has_figures() {
    for rules in Ruleset::all().into_iter().map(|it| it.load(Vec::new()).unwrap()) {
        let contents = rules.archive_contents();
        let creatures = contents.iter().filter(|it| {
            it.category == ArchiveCategory::Creature
                && !matches!(it.group, Some("territory" | "land" | "ending"))
        });
        let lacking = creatures.filter(|it| rules.specimen(&it.look.art).is_none());
        assert_eq!(Vec::from_iter(lacking.map(|it| &it.look.art)), [""; 0]);
        assert!(contents.iter().all(|it| it.look.name != "Gojo"));
        let (art, name) =
            if rules.name() == "rogue" { ("phantom", "Phantom") } else { ("ronin", "Ronin") };
        assert_eq!(rules.specimen(art).unwrap().look.name, name);
    }
}

#[test]
fn the_archive_lists_each_domain_and_no_ability_that_is_never_seen() {
    let contents = Ruleset::haunted().load(Vec::new()).unwrap().archive_contents();
    let names = ["Infinite Void", "Reversed Cursed Technique", "Domain Expansion", "Devouring"];
    let listed = names.map(|name| contents.iter().any(|it| it.look.name == name));
    assert_eq!(listed, [true, true, false, false]);
}

#[test]
fn a_status_that_counts_stacks_is_named_as_their_source() {
    let wounded = r#"(map: ["@."], player: (statuses: {"soul_wound": 2}))"#;
    let game = scenario(&Ruleset::haunted().load(Vec::new()).unwrap(), wounded).unwrap();
    let health = read(&game.stat_sources().terms(|it| it.health));
    assert_eq!(health[1..], [("Wounded Soul".into(), -2)]);
}
