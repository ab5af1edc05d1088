use cursedrl_rules::{
    Aim, AimKind, Command, Direction, Effort, Forecast, Game, Kill, Observation, Outcome, Report,
    SpawnableKind, UnitId,
};
use proptest::prelude::*;
use proptest::sample::{select, subsequence};

use crate::support::{CLASSIC, HAUNTED, scenario, seeded};

/// A scenario with a wall around these rows.
fn room(rows: &[&str], player: &str, units: &str) -> String {
    let wall = "#".repeat(rows[0].len());
    let walled = [&[wall.as_str()], rows, &[wall.as_str()]].concat();
    let map: Vec<_> = walled.iter().map(|row| format!("#{row}#")).collect();
    format!("(map: {map:?}, player: ({player}), units: {{{units}}})")
}

fn duel(row: &str, player: &str, unit: &str) -> (Game, UnitId) {
    let text = room(&[row], player, &format!("'a': ({unit})"));
    let game = scenario(&CLASSIC, text).expect("a sound scenario");
    let enemy = game.observe().units[0].id;
    (game, enemy)
}

fn working(effort: &Effort) -> Vec<(&str, i32)> {
    effort.hits.iter().flat_map(|hit| &hit.terms).map(|it| (it.label.as_str(), it.change)).collect()
}

const TANTO: &str = r#"items: ["cursed_tanto"]"#;
const INSECT: &str = r#"kind: "insect_bite""#;

#[test]
fn three_plain_strikes_kill_an_insect_and_reinforcement_eight_takes_one() {
    let (mut game, insect) = duel("@a", TANTO, INSECT);
    let plain = game.forecast(insect, None).unwrap();
    assert_eq!(working(&plain.dealt), [("Attack", 5), ("Blocked by reinforcement", -5)]);
    assert_eq!(
        (plain.kill, plain.answer.energy(), plain.worst.effort.damage()),
        (Kill::In(3), 25, 7)
    );
    assert_eq!(plain.rounds.iter().map(|round| round.suffered).sum::<i32>(), 14);

    let finisher = game.finisher(insect).unwrap().unwrap();
    assert_eq!((finisher.reinforcement, finisher.energy), (8, 40));
    game.play(&Command::reinforce(8, 0)).unwrap();
    let reinforced = game.forecast(insect, None).unwrap();
    assert_eq!(
        (reinforced.kill, reinforced.dealt.energy(), reinforced.answer.damage()),
        (Kill::In(1), 40, 0)
    );
}

#[test]
fn a_mundane_strike_never_kills_a_spirit_and_says_why() {
    let (game, insect) = duel("@a", "", INSECT);
    let forecast = game.forecast(insect, None).unwrap();
    assert_eq!(forecast.kill, Kill::Never);
    assert_eq!(working(&forecast.dealt), [("Attack", 5), ("A spirit ignores mundane damage", -5)]);
}

#[test]
fn hits_to_kill_count_healing() {
    let (game, host) =
        duel("@a", r#"attack: 9, max_hp: 900"#, r#"kind: "ronin", host_of: "insect_bite""#);
    let forecast = game.forecast(host, None).unwrap();
    assert!(forecast.rounds.iter().any(|round| round.healed > 0));
    assert!(matches!(forecast.kill, Kill::In(4..) | Kill::Never), "{:?}", forecast.kill);
}

#[test]
fn a_technique_runs_out_of_energy_and_a_domain_goes_on() {
    let (game, samurai) =
        duel("@..a", r#"ce: 60, knows: ["domain_expansion"]"#, r#"kind: "samurai""#);
    let tile = Aim::Tile(game.observe().units[0].pos);
    let cast = game.forecast(samurai, Some(&Command::ability("limitless", tile))).unwrap();
    assert_eq!((cast.dealt.damage(), cast.dealt.energy(), cast.kill), (10, 25, Kill::Exhausted(2)));
    assert!(cast.worst.supposed && cast.answer.hits.is_empty());

    let (game, ronin) = duel("@..a", r#"knows: ["domain_expansion"]"#, r#"kind: "ronin""#);
    let domain = game.forecast(ronin, Some(&Command::ability("domain_expansion", Aim::None)));
    assert_eq!(domain.unwrap().kill, Kill::In(2));
}

#[test]
fn the_worst_turn_names_its_status() {
    let (game, centipede) = duel("@..a", TANTO, r#"kind: "centipede""#);
    let worst = game.forecast(centipede, None).unwrap().worst;
    assert_eq!((worst.effort.damage(), worst.inflicts), (10, vec!["Poison".to_owned()]));
}

#[test]
fn the_cheapest_kill_counts_every_strike_and_may_not_exist() {
    let (game, ronin) = duel("@a", "close_combat: 2", r#"kind: "ronin", hp: 12"#);
    let finisher = game.finisher(ronin).unwrap().unwrap();
    assert_eq!((finisher.reinforcement, finisher.energy), (1, 10));
    let (game, samurai) = duel("@a", "", r#"kind: "samurai""#);
    assert_eq!(game.finisher(samurai), Ok(None));
}

#[test]
fn a_forecast_tells_nothing_of_the_unseen_and_changes_nothing() {
    let behind_the_wall = |row: &str, more: &str| {
        let text = room(&["@a...", "####.", row], "", &format!(r#"'a': (kind: "ronin"), {more}"#));
        let game = scenario(&CLASSIC, text).unwrap();
        let (before, seen) = (game.checksum(), game.observe());
        assert!(game.forecast(UnitId(seen.units[0].id.0 + 1), None).is_err());
        let forecast = game.forecast(seen.units[0].id, None).unwrap();
        assert_eq!(game.checksum(), before);
        forecast
    };
    let lurker = r#"'b': (kind: "boss_jogo", power: 5, knows: ["domain_expansion"])"#;
    assert_eq!(behind_the_wall("b....", lurker), behind_the_wall("####.", ""));
}

#[test]
fn a_domain_on_nobody_comes_with_a_question() {
    let open = Command::ability("domain_expansion", Aim::None);
    let caution = |map| {
        let (game, _) = duel(map, r#"knows: ["domain_expansion"]"#, r#"kind: "ronin""#);
        game.check(&open).unwrap().caution
    };
    assert!(caution("@......a").is_some());
    assert!(caution("@....a").is_none());
}

const CLANS: [(&str, &str); 4] = [
    ("gojo", r#""red", "neutral_limitless""#),
    ("zenin", r#""nue""#),
    ("jogo", r#""ember_insect""#),
    ("nanami", r#""collapse""#),
];

const ENEMIES: [&str; 13] = [
    r#"kind: "insect_bite""#,
    r#"kind: "insect_claws""#,
    r#"kind: "insect_stinger""#,
    r#"kind: "centipede""#,
    r#"kind: "spider_ghoul""#,
    r#"kind: "ronin""#,
    r#"kind: "samurai""#,
    r#"kind: "ronin", host_of: "insect_claws""#,
    r#"kind: "samurai", host_of: "spider_ghoul""#,
    r#"kind: "boss_gojo", power: 4, knows: ["red", "domain_expansion"]"#,
    r#"kind: "boss_zenin", power: 2, knows: ["simple_domain"]"#,
    r#"kind: "boss_jogo", power: 3"#,
    r#"kind: "boss_nanami", power: 3, knows: ["healing", "simple_domain"]"#,
];

/// Every kind that can be put in a room, as the fields of a unit.
fn haunted_creatures() -> Vec<String> {
    let is_a_unit =
        |kind| !matches!(kind, SpawnableKind::Item | SpawnableKind::Terrain | SpawnableKind::Host);
    let all = HAUNTED.spawnables().into_iter().filter(|it| is_a_unit(it.kind));
    all.map(|it| format!("kind: {:?}", it.id)).collect()
}

const PREPARATIONS: &str = "reinforce [0-9] [0-4]|output (1|1\\.25|1\\.75)|area on|vow divulge\
    |vow hand_signs on|use (simple_domain|ratio|gyokuken|neutral_limitless)|wait";

/// A small lit room, so that nothing is unseen, with a player too healthy for Black Flash.
fn arenas(enemies: Vec<String>) -> impl Strategy<Value = String> {
    let gear =
        subsequence(vec![r#""steel_katana""#, r#""cursed_tanto""#, r#""training_uniform""#], 0..=3);
    let player = (select(&CLANS[..]), gear, 1..30, 0..12, 1..4, 100..160, 0..400, any::<bool>());
    let rows = select(vec!["@a..", "@.a.", "@..a"]);
    (player, rows, select(enemies.clone()), prop::option::of(select(enemies))).prop_map(
        |(((clan, knows), gear, attack, power, strikes, efficiency, ce, serrated), row, first, second)| {
            let items = if clan == "jogo" { String::new() } else { gear.join(", ") };
            let traits = if serrated { r#""serrated""# } else { "" };
            let (letter, second) = second.map_or((".", String::new()), |it| ("b", format!("'b': ({it})")));
            let player = format!(
r#"clan: "{clan}", knows: [{knows}, "simple_domain", "domain_expansion"],
                items: [{items}], traits: [{traits}], max_hp: 90000, max_ce: 400, ce: {ce},
                attack: {attack}, power: {power}, close_combat: {strikes}, efficiency: {efficiency}"#);
room(&[row, &format!("..{letter}.")], &player, &format!("'a': ({first}), {second}"))
},)
}

/// A strike at an adjacent enemy, or else one of the abilities, aimed at it.
fn attack(seen: &Observation, choice: usize) -> Option<(UnitId, Command)> {
    let enemy = seen.enemies().next()?;
    let (here, known) = (seen.player.unit.pos, &seen.player.abilities);
    let command = match known.get(choice % (2 * known.len())) {
        Some(it) if matches!(it.aim, AimKind::Enemy | AimKind::Direction) => {
            Command::ability(&it.id, Aim::Tile(enemy.pos))
        }
        Some(it) => Command::ability(&it.id, Aim::None),
        None if here.within(1, enemy.pos) => Command::step(Direction::towards(here, enemy.pos)?),
        None => Command::wait(),
    };
    Some((enemy.id, command))
}

fn hits(report: &Report, from: UnitId, on: UnitId) -> Vec<i32> {
    let between = |event: &&cursedrl_rules::Event| {
        matches!(event.kind, "hit" | "stopped" | "mirrored")
            && event.actor.as_ref().is_some_and(|it| it.id == from)
            && event.target.as_ref().is_some_and(|it| it.id == on)
    };
    report.events.iter().filter(between).map(|event| event.value("damage") as i32).collect()
}

fn check_sums(forecast: &Forecast) -> Result<(), TestCaseError> {
    for hit in
        [&forecast.dealt, &forecast.answer, &forecast.worst.effort].iter().flat_map(|it| &it.hits)
    {
        prop_assert_eq!(hit.terms.iter().map(|term| term.change).sum::<i32>(), hit.damage);
        prop_assert!(hit.terms.iter().all(|term| term.label != "Other effects"), "{:?}", hit);
    }
    Ok(())
}

fn compare_with_play(mut game: Game, turns: Vec<(String, usize)>) -> Result<(), TestCaseError> {
    for (preparation, choice) in turns {
        _ = game.play(&Command::new(&preparation));
        let before = game.observe();
        let Some((enemy, command)) = attack(&before, choice) else { break };
        compare_one(&mut game, enemy, &command)?;
    }
    Ok(())
}

/// Says whether the command could be forecast.
fn compare_one(game: &mut Game, enemy: UnitId, command: &Command) -> Result<bool, TestCaseError> {
    let before = game.observe();
    let (forecast, health) = (game.forecast(enemy, Some(command)), game.health_after(command));
    let report = game.play(command);
    prop_assert_eq!(forecast.is_ok(), report.is_ok());
    let (Ok(forecast), Ok(report)) = (forecast, report) else { return Ok(false) };
    check_sums(&forecast)?;

    let (after, player) = (game.reveal(), before.player.unit.id);
    let damage = |effort: &Effort| effort.hits.iter().map(|hit| hit.damage).collect::<Vec<_>>();
    prop_assert_eq!(damage(&forecast.dealt), hits(&report, player, enemy));
    prop_assert_eq!(damage(&forecast.answer), hits(&report, enemy, player));
    prop_assert!(forecast.worst.effort.damage() >= forecast.answer.damage());
    let survivor = after.units.iter().find(|unit| unit.id == enemy);
    prop_assert_eq!(forecast.health_left, survivor.map_or(0, |unit| unit.hp));
    prop_assert_eq!(forecast.own_health_left, after.player.unit.hp);
    prop_assert_eq!(health, Ok(after.player.unit.hp));

    // A kill, a won clash or an elixir gives energy back, and a split shares it out.
    let gains = ["rewarded", "clash_won", "invigorated", "strengthened", "split"];
    let gained = report.events.iter().any(|it| gains.contains(&it.kind));
    let pairs = [
        (before.units.iter().find(|it| it.id == enemy), survivor, &forecast.answer),
        (Some(&before.player.unit), Some(&after.player.unit), &forecast.dealt),
    ];
    for (old, new, effort) in pairs {
        if let (Some(old), Some(new), false) = (old, new, gained || after.turn == before.turn) {
            let regains = if new.id == player { after.player.regains } else { new.generation };
            prop_assert_eq!(new.ce, (old.ce - effort.energy() + regains).min(new.max_ce));
        }
    }
    Ok(true)
}

/// A lit hall with room for the largest creature.
fn hall(unit: &str, player: &str) -> Game {
    let open = "........";
    let rows = [open, open, "@...a...", open, open];
    let text =
        room(&rows, &format!("max_hp: 9000, max_ce: 400, {player}"), &format!("'a': ({unit})"));
    scenario(&HAUNTED, format!("(floor: 7, {}", &text[1..])).expect("a sound scenario")
}

#[test]
fn no_creature_has_a_worse_turn_than_was_foretold() {
    let (mut fought, mut worse) = (0, Vec::new());
    for creature in haunted_creatures() {
        for approaches in [false, true] {
            let mut game = hall(&creature, TANTO);
            for turn in 0..14 {
                let seen = game.observe();
                let Some(enemy) = seen.enemies().next().filter(|_| seen.prompt.is_none()) else {
                    _ = game.play(&Command::new("move e"));
                    continue;
                };
                let way = Direction::towards(
                    seen.player.unit.pos,
                    enemy.nearest_tile(seen.player.unit.pos),
                );
                let step = way.filter(|_| approaches).map(Command::step);
                let command = step.filter(|it| game.check(it).is_ok()).unwrap_or(Command::wait());
                // What the card shows while the enemy is only pointed at.
                let worst = game.forecast(enemy.id, None).map(|it| it.worst.effort.damage());
                let copy = &mut Game::restore(&HAUNTED, &game.snapshot()).unwrap();
                let suffered: i32 =
                    hits(&copy.play(&command).unwrap(), enemy.id, seen.player.unit.id).iter().sum();
                let case = format!("{creature}, turn {turn}: {command}");
                if worst.as_ref().is_ok_and(|&it| it < suffered) {
                    worse.push(format!("{case}: {worst:?}, {suffered}"));
                }
                fought += usize::from(compare_one(&mut game, enemy.id, &command).expect(&case));
            }
        }
    }
    assert_eq!(worse, [""; 0]);
    assert!(fought > 1000, "{fought}");
}

#[test]
fn the_forecast_of_every_item_is_what_then_happens() {
    let mut used = 0;
    for item in HAUNTED.spawnables().into_iter().filter(|it| it.kind == SpawnableKind::Item) {
        let id = item.id.trim_start_matches("item:");
        for unit in ["samurai", "mirror_face", "thousand_thorns"] {
            let player = format!("hp: 8000, spare: [{id:?}], identified: [{id:?}]");
            let start = hall(&format!("kind: {unit:?}"), &player);
            let seen = start.observe();
            let (enemy, tile) = (seen.units[0].id, Aim::Tile(seen.units[0].pos));
            for &verb in seen.player.items.iter().flat_map(|it| &it.verbs) {
                let mut game = Game::restore(&HAUNTED, &start.snapshot()).unwrap();
                let aim =
                    if matches!(verb, consumables::ZAP | pack::THROW) { tile } else { Aim::None };
                let first = verb.command(id, aim);
                let fight = [
                    Command::tool(tile),
                    Command::tool(Aim::None),
                    Command::wait(),
                    Command::wait(),
                ];
                let strikes = std::iter::repeat_n(Command::step(Direction::East), 3);
                for command in [first].into_iter().chain(fight).chain(strikes) {
                    if game.observe().enemies().any(|it| it.id == enemy) {
                        let case = format!("{id} at {unit}: {command}");
                        used += usize::from(compare_one(&mut game, enemy, &command).expect(&case));
                    }
                }
            }
        }
    }
    assert!(used > 2000, "{used}");
}

#[test]
fn a_forecast_shows_what_is_thrown_back_and_what_is_inflicted() {
    let game = hall(r#"kind: "mirror_face""#, "hp: 10, power: 70");
    let (mirror, cast) = (game.observe().units[0].id, Command::new("use limitless 5,3"));
    let forecast = game.forecast(mirror, Some(&cast)).unwrap();
    assert_eq!((forecast.dealt.damage(), forecast.thrown_back.damage()), (0, 40));
    assert_eq!(game.prospect(&[cast]).unwrap().death.unwrap(), "Mirror Face's Lapse: Limitless");

    let game = hall(r#"kind: "samurai""#, r#"spare: ["frost_staff"], identified: ["frost_staff"]"#);
    let zap = Command::new("zap frost_staff e");
    assert_eq!(game.forecast(game.observe().units[0].id, Some(&zap)).unwrap().inflicts, ["Frozen"]);
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_forecast_is_what_then_happens(
        arena in arenas(ENEMIES.map(String::from).into()),
        turns in prop::collection::vec((PREPARATIONS, any::<usize>()), 4),
    ) {
        compare_with_play(scenario(&CLASSIC, arena).unwrap(), turns)?;
    }

    #[test]
    fn a_forecast_is_what_then_happens_among_haunted_curses(
        arena in arenas(haunted_creatures().into_iter().filter(|it| !it.contains("hanging_shrine")).collect()),
        turns in prop::collection::vec((PREPARATIONS, any::<usize>()), 5),
    ) {
        compare_with_play(scenario(&HAUNTED, arena).unwrap(), turns)?;
    }
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn hits_to_kill_are_the_strikes_then_needed(
        enemy in select(&ENEMIES[..]), attack in 3..25, points in 0..9, cursed in any::<bool>(),
    ) {
        let player = format!("max_hp: 90000, attack: {attack}, {}", if cursed { TANTO } else { "" });
        let (mut game, id) = duel("@a", &player, enemy);
        let (strike, start) = (Command::step(Direction::East), game.snapshot());
        game.play(&Command::reinforce(points, 0)).unwrap();
        let forecast = game.forecast(id, None).unwrap();
        let alive = |game: &Game| game.observe().units.iter().any(|unit| unit.id == id);
        let mut strikes = 0;
        while strikes < 150 && alive(&game) && game.observe().outcome == Outcome::Playing && game.play(&strike).is_ok() {
            strikes += 1;
        }
        match forecast.kill {
            Kill::In(turns) if turns <= 150 => prop_assert_eq!((strikes, alive(&game)), (turns, false)),
            _ => prop_assert!(alive(&game)),
        }

        let fresh = || Game::restore(&CLASSIC, &start).unwrap();
        let kills = |points| {
            let mut game = fresh();
            game.play(&Command::reinforce(points, 0)).unwrap();
            game.play(&strike).is_ok() && !alive(&game)
        };
        let finisher = fresh().finisher(id).unwrap();
        prop_assert_eq!(finisher.map(|it| it.reinforcement), (0..=20).find(|&points| kills(points)));
    }
}
