use std::collections::BTreeSet;
use std::fs;
use std::path::PathBuf;

use bot::Skill;
use launch::RulesFlags;
use rules::{BossPower, Game, ProgressView, Rules, Seed, Setup};

use crate::{ROOT, lab};

/// The pack as it was when its format was fixed. It is never changed.
const FROZEN: &str = "tests/fixtures/pack_v1";

fn pack() -> String {
    format!("{ROOT}/examples/fifth_clan")
}

fn rules(folder: &str) -> Rules {
    RulesFlags::new("classic", &[PathBuf::from(folder)]).rules().expect("the pack loads")
}

/// How often the expert tolls the bell on its way past the first boss, and the points that it earns.
fn expert_plays(rules: &Rules) -> (usize, u32) {
    let setup = bot::character(Skill::Expert, &rules.catalog(), "kanemori", Seed(1));
    let mut game = Game::new(rules, &setup).expect("a legal character");
    let run = bot::play(&mut game, Skill::Expert, Some(4), |_, _, _| {});
    assert!(matches!(run.ending, bot::Ending::Arrived), "{:?}", run.ending);
    let tolls = run.commands.iter().filter(|it| it.as_str() == "use toll").count();
    (tolls, ProgressView::of(&run.last.player).total_earned)
}

#[test]
fn its_scenarios_pass_in_both_rulesets_and_so_do_those_of_its_first_version() {
    for (pack, ruleset) in
        [&pack(), FROZEN].into_iter().flat_map(|it| [(it, "classic"), (it, "haunted")])
    {
        let tests = format!("{ROOT}/examples/fifth_clan/scenarios");
        let (code, said) = lab(&["test", &tests, "--content", pack, "--ruleset", ruleset]);
        assert!(code == 0, "{pack} in {ruleset}: {said}");
    }
}

#[test]
fn the_expert_plays_it() {
    let (tolls, points) = expert_plays(&rules(&pack()));
    assert!(tolls > 0 && points > 0, "{tolls} tolls, {points} points");
}

#[test]
fn its_boss_and_its_cricket_turn_up_in_the_tower() {
    let (rules, mut met) = (rules(&pack()), BTreeSet::new());
    for seed in 1..=5 {
        let mut setup = Setup::default();
        (setup.seed, setup.floor) = (Seed(seed), 15);
        let units = Game::new(&rules, &setup).unwrap().reveal().units;
        assert_eq!(units.iter().filter(|unit| unit.get::<BossPower>().is_some()).count(), 4);
        met.extend(units.into_iter().map(|unit| unit.kind));
    }
    assert!(met.contains("boss_kanemori") && met.contains("bell_cricket"), "{met:?}");
}

#[test]
fn each_snippet_of_the_walk_through_is_in_the_pack() {
    let squeezed = |text: &str| text.split_whitespace().collect::<String>();
    let files = fs::read_dir(pack()).unwrap().map(|entry| entry.unwrap().path());
    let files =
        files.chain([format!("{}/scenarios/tests.ron", pack()).into()]).filter(|it| it.is_file());
    let files: Vec<_> = files.map(|path| squeezed(&fs::read_to_string(path).unwrap())).collect();
    let page = fs::read_to_string(format!("{ROOT}/docs/fifth-clan.md")).unwrap();
    let snippets: Vec<_> =
        page.split("```ron").skip(1).flat_map(|it| it.split("```").next()).collect();
    assert!(snippets.len() > 10);
    for snippet in snippets {
        assert!(files.iter().any(|file| file.contains(&squeezed(snippet))), "{snippet}");
    }
}

#[test]
fn the_frozen_pack_of_format_1_loads_and_plays() {
    let rules = rules(FROZEN);
    assert!(rules.catalog().clans.iter().any(|clan| clan.id == "kanemori"));
    assert!(expert_plays(&rules).1 > 0);
}
