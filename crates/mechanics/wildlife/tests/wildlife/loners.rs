//! What scenarios cannot say of the loners: tooltips, forecasts, saves, and what must add up.

use rules::{Aim, Command, Direction, Game, Pos, ProgressView};
use testing::{HAUNTED, enemies, play, stage};

use crate::LONERS;

fn meeting(kind: &str, statuses: &str, seed: u64) -> Game {
    let text = format!(
        r#"(floor: 5, map: ["........", "........", "..@a....", "......b.", "........"],
            player: (max_hp: 900, max_ce: 300, attack: 6, coins: 50, items: ["cursed_tanto"],
                spare: ["steel_katana"]),
            units: {{ 'a': (kind: "{kind}", statuses: {{{statuses}}}), 'b': (kind: "gutter_imp") }})"#
    );
    stage(&HAUNTED, seed, &text)
}

#[test]
fn each_tooltip_teaches_the_rule() {
    for (kind, lesson) in LONERS {
        let unit = meeting(kind, "", 1).observe().units.remove(0);
        let facts = unit.facts.iter().chain(&unit.techniques);
        let text: String = facts.map(|fact| &*fact.text).collect();
        assert!(text.contains(lesson), "{kind}: {text}");
    }
}

/// Waits, casts and strikes by turns. Every turn is forecast first, and played from a save too.
#[test]
fn each_forecast_is_what_then_happens_also_after_a_save() {
    let moods = [r#""asleep": 1000000"#, r#""frozen": 2"#, r#""discord": 6"#, r#""placid": 1"#];
    let plain = LONERS.map(|(kind, _)| (kind, ""));
    for (kind, statuses) in plain.into_iter().chain(moods.map(|it| ("rust_tongue", it))) {
        let mut game = meeting(kind, statuses, 1);
        let id = game.observe().units[0].id;
        let mut turns = 0;
        while let Some(unit) = game.observe().units.into_iter().find(|it| it.id == id && turns < 12)
        {
            let here = game.observe().player.unit.pos;
            let wanted = match (turns, Direction::towards(here, unit.pos)) {
                (..3, _) => Command::wait(),
                (_, Some(way)) if turns % 3 != 2 && here.within(1, unit.pos) => Command::step(way),
                _ => Command::ability("limitless", Aim::Tile(unit.pos)),
            };
            let command = if game.check(&wanted).is_ok() { wanted } else { Command::wait() };
            let forecast = game.forecast(id, Some(&command)).unwrap();
            let mut copy = Game::restore(&HAUNTED, &game.snapshot()).unwrap();
            game.play(&command).unwrap();
            copy.play(&command).unwrap();

            let (all, case) =
                (game.reveal(), format!("{kind} {statuses}, turn {turns}: {command}"));
            let health = all.units.iter().find(|it| it.id == id).map_or(0, |it| it.hp);
            let foretold = (forecast.health_left, forecast.own_health_left);
            assert_eq!(foretold, (health, all.player.unit.hp), "{case}");
            assert_eq!(copy.checksum(), game.checksum(), "{case}");
            turns += 1;
        }
        assert!(turns > 3, "{kind} was never fought");
    }
}

/// Walks at the nearest enemy and strikes it, until there is none.
fn clear(game: &mut Game) -> u32 {
    for turn in 0..400 {
        let here = game.observe().player.unit.pos;
        let all = enemies(game).into_iter().map(|it| it.pos);
        let Some(goal) = all.min_by_key(|it| it.distance_squared(here)) else { return turn };
        let way = Direction::ALL.into_iter().min_by_key(|&it| goal.distance_squared(here + it));
        game.play(&Command::step(way.expect("a step"))).expect("an open way");
    }
    panic!("the floor was never cleared");
}

fn arena(kind: &str, attack: i32, statuses: &str) -> Game {
    let open = r#""..............................","#.repeat(4);
    let text = format!(
        r#"(floor: 6, map: [{open} "..............@a..............", {open}],
            player: (hp: 9000, attack: {attack}, items: ["cursed_tanto"], spare: ["steel_katana"]),
            units: {{ 'a': (kind: "{kind}", statuses: {{{statuses}}}) }})"#
    );
    stage(&HAUNTED, 1, &text)
}

#[test]
fn an_ink_blot_is_worth_the_same_however_it_is_cut_up() {
    for attack in [1, 3, 7, 20, 45, 200] {
        for (statuses, worth) in [("", 6), (r#""latecomer": 1"#, 0)] {
            let mut game = arena("ink_blot", attack, statuses);
            for _ in 0..3 {
                let before: i32 = enemies(&game).iter().map(|it| it.hp).sum();
                play(&mut game, "move e");
                assert!(enemies(&game).iter().map(|it| it.hp).sum::<i32>() <= before);
                assert!(enemies(&game).len() <= 4);
            }
            clear(&mut game);
            assert_eq!(
                ProgressView::of(&game.observe().player).total_earned,
                worth,
                "attack {attack}"
            );
        }
    }
}

#[test]
fn a_thief_is_caught_in_the_open_and_drops_what_it_took() {
    for head_start in 1..8 {
        let mut game = arena("sleeve_snatcher", 20, "");
        (0..head_start).for_each(|_| _ = play(&mut game, "wait"));
        let carries = |it: &rules::Fact| it.title == "Carries" && it.text.contains("Katana");
        assert!(enemies(&game)[0].facts.iter().any(carries));
        assert!(clear(&mut game) < 30);
        assert!(game.observe().things.iter().any(|it| it.look.name == "Steel Katana"));
    }
}

#[test]
fn only_its_tell_gives_a_false_relic_away() {
    let text = r#"(map: [".....", "@.a..", "....."], units: { 'a': (kind: "false_relic") })"#;
    for seed in 1..=10 {
        let mut game = stage(&HAUNTED, seed, text);
        let (seen, tile) = (game.observe(), Pos::new(2, 1));
        assert!(seen.units.is_empty() && !format!("{seen:?}").contains("False Relic"));
        assert!(seen.things.iter().any(|it| it.pos == tile && it.item.is_some()));
        let tell = seen.things.iter().find(|it| it.sign).expect("a tell");
        assert!(tell.pos != tile && tell.pos.within(1, tile));
        assert_eq!(game.health_after(&Command::new("move e")), Ok(30));

        game = Game::restore(&HAUNTED, &game.snapshot()).unwrap();
        play(&mut game, "move e");
        let seen = game.observe();
        assert_eq!((seen.units[0].pos, seen.player.unit.hp, seen.things.len()), (tile, 30, 0));
    }
}

#[test]
fn an_ink_blot_in_pieces_is_one_kill_to_the_onis_horn() {
    let text = r#"(floor: 4, map: [".......", ".......", "...@a..", ".......", "......."],
        player: (clan: "jogo", attack: 10, max_hp: 500, hp: 200, items: ["oni_horn"]),
        units: { 'a': (kind: "ink_blot", hp: 60, ce: 0) })"#;
    let mut game = stage(&HAUNTED, 1, text);
    let commands =
        ["reinforce 1 0", "move e", "move e", "move s", "move e", "move s", "move n", "move w"];
    let events = commands.map(|it| game.play(&Command::new(it)).unwrap().events).concat();
    let count = |kind| events.iter().filter(|event| event.kind == kind).count();
    assert_eq!((count("died"), count("healed")), (4, 1));
}
