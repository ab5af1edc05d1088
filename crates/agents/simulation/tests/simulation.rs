//! The statistics against known values, the invariants, and runs that go wrong.

use bot::Skill;
use cursedrl_simulation::statistics::{Estimate, Mean, Spread, change_in_rate, wilson};
use cursedrl_simulation::{
    Fate, Findings, Plan, Report, Series, Simulation, Summary, check_state, check_step,
};
use rules::plugin::{App, Hit, Register, World};
use rules::{Command, Observation, Pos, Rules, Ruleset, Scenario, Seed, Source};

const DUEL: &str = r#####"(map: ["####", "#@a#", "####"], units: { 'a': (kind: "ronin") })"#####;

fn ends(estimate: Estimate) -> String {
    format!("{:.3} {:.3} {:.3}", estimate.low, estimate.value, estimate.high)
}

#[test]
fn intervals_have_their_known_values() {
    assert_eq!(ends(wilson(81, 263)), "0.255 0.308 0.366");
    assert_eq!(ends(wilson(0, 20)), "0.000 0.000 0.161");
    assert_eq!(ends(wilson(20, 20)), "0.839 1.000 1.000");
    let mean_up_to = |last: u8| {
        let mut mean = Mean::default();
        (1..=last).for_each(|number| mean.add(number.into()));
        mean.estimate()
    };
    assert_eq!(mean_up_to(1), None);
    assert_eq!(ends(mean_up_to(5).unwrap()), "1.037 3.000 4.963");
    assert!((mean_up_to(10).unwrap().high - 7.666).abs() < 0.002);
}

#[test]
fn a_few_flips_are_noise_and_many_one_way_are_not() {
    assert!(change_in_rate(0, 0, 100).is_noise());
    assert!(change_in_rate(3, 0, 100).is_noise());
    assert!(change_in_rate(30, 22, 100).is_noise());
    assert_eq!(ends(change_in_rate(2, 12, 100)), "-0.173 -0.100 -0.024");
}

#[test]
fn a_spread_keeps_three_digits_and_an_exact_mean() {
    let mut spread = Spread::default();
    [7, 999, 12_345, 12_399].into_iter().for_each(|number| spread.add(number));
    assert_eq!([0.0, 0.5, 1.0].map(|it| spread.quantile(it).unwrap()), [7, 999, 12_300]);
    assert_eq!((spread.within(1000..), spread.mean()), (2, 6437.5));
}

#[test]
fn each_invariant_notices_its_breach() {
    let source = Source::new("duel.ron", DUEL.as_bytes());
    let scenarios = Scenario::read(&Rules::classic().unwrap(), &source).unwrap();
    let mut game = scenarios[0].start(None, "").unwrap();
    game.play(&Command::wait()).unwrap();
    let before = game.observe();
    let (report, sound) = (game.play(&Command::wait()).unwrap(), game.observe());
    let check = |seen: &Observation| {
        check_state(seen).and(check_step(game.rules(), &before, &report, seen))
    };
    assert_eq!(check(&sound), Ok(()));
    let breaches: [(fn(&mut Observation), &str); 7] = [
        (|seen| seen.units[0].hp = 21, "Ronin at 2,1 has 21 of 20 health"),
        (|seen| seen.player.unit.hp = 0, "has 0 of 30 health"),
        (|seen| seen.player.unit.ce = -1, "has -1 of 100 energy"),
        (|seen| seen.units[0].pos = Pos::new(1, 1), "shares its tile"),
        (|seen| seen.units[0].pos = Pos::new(1, 0), "is in a wall"),
        (give_a_point, "has 1 points, and should have 0"),
        (|seen| seen.turn = 0, "the turn went back"),
    ];
    for (breach, complaint) in breaches {
        let mut seen = sound.clone();
        breach(&mut seen);
        assert!(check(&seen).unwrap_err().contains(complaint), "{:?}", check(&seen));
    }
}

fn give_a_point(seen: &mut Observation) {
    let mut recorded = serde_json::to_value(&*seen).expect("an observation");
    recorded["player"]["progress"]["points"] = 1.into();
    *seen = serde_json::from_value(recorded).expect("an observation");
}

fn fights(ruleset: Ruleset, scenario: &str, runs: u64) -> (Vec<Summary>, Findings, Report) {
    let mut plan = Plan::new(ruleset.load(Vec::new()).expect("sound rules"), Skill::Naive);
    plan.scenario = Some(("fight.ron".into(), scenario.into()));
    let series = Series { first: Seed(1), runs, clans: plan.clans().expect("a fight") };
    let simulation = Simulation { plan: &plan, before: None, threads: 2, recordings: None };
    let mut all = Vec::new();
    let findings = simulation.run(series.entries(), |run| {
        all.push(run.clone());
        Ok(())
    });
    let findings = findings.expect("nothing is written");
    let report = Report::new(&simulation, &findings);
    (all, findings, report)
}

#[test]
fn a_run_that_panics_is_reported_and_the_others_go_on() {
    fn plugin(app: &mut App) {
        app.add_stage(Hit::RETALIATION + 50, |world: &mut World, _: &mut Hit| {
            assert!(*world.resource::<Seed>() != Seed(2), "an unlucky seed");
        });
    }
    let (runs, findings, report) = fights(Ruleset::classic().with("bomb", plugin), DUEL, 3);
    let outcomes: Vec<_> = runs.iter().map(|run| run.outcome).collect();
    assert_eq!((outcomes, findings.faults), (vec![Fate::Won, Fate::Panicked, Fate::Won], 1));
    assert!(report.text().contains("Seed 2, gojo, panicked on floor 1, turn 0: an unlucky seed"));
}

#[test]
fn results_keep_their_order_beyond_the_jobs_in_hand() {
    let (runs, ..) = fights(Ruleset::classic(), DUEL, 80);
    assert!(runs.iter().map(|run| run.seed.clone()).eq((1..=80).map(|seed| seed.to_string())));
}

#[test]
fn a_boss_fight_says_how_long_it_took_and_whether_it_was_sudden() {
    let fight = |player: &str, boss: &str| {
        let units = format!("units: {{ 'a': (kind: \"boss_nanami\", {boss}) }}");
        let scenario = format!("(map: [\"@a\"], player: ({player}), {units})");
        let line = fights(Ruleset::classic(), &scenario, 1).0[0].json();
        let run: serde_json::Value = serde_json::from_str(&line).unwrap();
        let fight = &run["bosses"][0];
        format!("{} {} {} {}", fight["result"], fight["turns"], fight["in_one_turn"], run["killer"])
    };
    assert_eq!(fight("attack: 900", "inert: true"), r#""slain" 1 true null"#);
    assert_eq!(fight("attack: 500", "hp: 1000, inert: true"), r#""slain" 3 false null"#);
    assert!(fight("max_hp: 1", "").ends_with(r#"true "boss_nanami""#));
}
