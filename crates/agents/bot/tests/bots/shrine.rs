//! The expert against the Hanging Shrine, which it meets in every haunted run.

use cursedrl_bot::{Ending, Skill, play};
use rules::{Ruleset, Scenario, Source};

const HALL: [&str; 13] = [
    "#####EEEEKEEEEKEEE##",
    "####EEEEEEEEEEEEEEE#",
    "###EE...M......M..EE",
    "###EE.#...#..#....EE",
    "###EE.............EK",
    "###EE.............EE",
    "@.........M..a.....E",
    "###EE.............EE",
    "###EE.............EK",
    "###EE.#...#..#....EE",
    "###EE...M......M..EE",
    "####EEEEEEEEEEEEEEE#",
    "#####EEEEKEEEEKEEE##",
];

#[test]
fn every_clan_kills_the_spirits_first_and_wins() {
    let rules = Ruleset::haunted().load(Vec::new()).unwrap();
    let gear = r#"items: ["cursed_tanto", "training_uniform"]"#;
    for build in [
        format!(r#"clan: "gojo", attack: 14, power: 15, {gear}"#),
        format!(r#"clan: "zenin", attack: 14, power: 10, {gear}"#),
        format!(r#"clan: "nanami", attack: 20, {gear}"#),
        r#"clan: "jogo", attack: 12, power: 20"#.into(),
    ] {
        let text = format!(
            "(floor: 8, map: {HALL:?}, units: {{'a': (kind: \"hanging_shrine\")}},
            player: (max_hp: 100, max_ce: 200, generation: 3, close_combat: 2, {build}))"
        );
        let scenarios = Scenario::read(&rules, &Source::new("hall.ron", text.into_bytes()));
        let mut game = scenarios.and_then(|all| all[0].start(None, "")).unwrap();
        let mut wasted = 0;
        let run = play(&mut game, Skill::Expert, None, |command, report, _| {
            let struck = command.to_string().starts_with("move");
            let by_hand = |it: &&rules::Event| it.kind == "stopped" && it.value("melee") != 0;
            wasted += report.events.iter().filter(by_hand).filter(|_| struck).count();
        });
        assert!(matches!(run.ending, Ending::Cleared), "{build}: {:?}", run.ending);
        assert_eq!(wasted, 0, "{build}");
    }
}
