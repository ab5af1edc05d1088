use cursedrl_guide::{Builds, ConfigFile};
use rules::{Rules, Ruleset};

#[test]
fn every_clan_has_a_legal_build_that_spends_all_its_points() {
    for ruleset in Ruleset::all() {
        check_builds(ruleset.load(Vec::new()).unwrap());
    }
}

#[expect(clippy::unwrap_used, reason = "it is the body of a test")]
fn check_builds(rules: Rules) {
    let builds = Builds::bundled().unwrap().allowed_by(&rules);
    let catalog = rules.catalog();
    assert_eq!(builds.0.len(), catalog.clans.len());
    for clan in &catalog.clans {
        let build = &builds.0[&clan.id];
        let player = build.try_on(&rules, &clan.id).unwrap().observe().player;
        let cost = |id: &String| catalog.birth.iter().find(|it| it.id == *id).unwrap().cost;
        let spent: i32 = build.birth.iter().map(|(id, &times)| cost(id) * times as i32).sum();
        assert_eq!(spent, catalog.birth_points, "{}", clan.id);
        assert_eq!(
            (player.reinforcement.attack, player.reinforcement.defence),
            build.reinforcement
        );
        assert!(player.strike.cursed, "{} cannot harm a spirit", clan.id);
    }
}

#[test]
fn a_build_that_the_rules_refuse_is_not_suggested() {
    let mut builds = Builds::bundled().unwrap();
    builds.0.get_mut("gojo").unwrap().birth.insert("health".into(), 99);
    builds.0.get_mut("zenin").unwrap().reinforcement = (999, 0);
    let left = builds.allowed_by(&Rules::classic().unwrap());
    assert_eq!(left.0.keys().collect::<Vec<_>>(), ["jogo", "nanami"]);
}
