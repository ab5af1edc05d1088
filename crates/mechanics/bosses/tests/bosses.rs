//! Bosses, keys and gates in whole games.

extern crate rules as cursedrl_rules;

#[path = "../../../rules/tests/game/support.rs"]
#[expect(dead_code, reason = "these tests need only some of the helpers")]
mod support;

use std::collections::BTreeSet;
use std::sync::LazyLock;

use proptest::prelude::*;
use rules::{
    Aim, AimKind, BossPower, Command, Direction, Game, GateView, Observation, Outcome, Pos, Rules,
    Seed, Setup,
};

use crate::support::{
    CLASSIC, first_entered, learn_everything, scenario, seeded, step_toward, with_pack,
};

/// Bosses alone, too weak to kill a character with this many Birth Points.
static DUELS: LazyLock<Rules> = LazyLock::new(|| {
    let none = ["insects", "centipedes", "spiders", "ronin", "samurai"]
        .map(|row| format!("\"{row}\": None"));
    let pack = format!(
        r#"(birth: (points: 1000), spawns: {{{}}},
            bosses: (per_power: Replace((close_combat: 1)), points_per_power: 1, grades: [], gifts: []))"#,
        none.join(", ")
    );
    with_pack(pack).expect("a sound pack")
});

fn bosses(seen: &Observation) -> Vec<Pos> {
    seen.units
        .iter()
        .filter(|unit| unit.get::<BossPower>().is_some())
        .map(|unit| unit.pos)
        .collect()
}

fn play(game: &mut Game, command: &Command) {
    game.play(command).or_else(|_| game.play(&Command::wait())).expect("waiting is always legal");
}

/// Uses one ability when it can, and otherwise closes in: by turns on the boss and on `lure`, so
/// that bosses follow onto stairs, shops and machines and die there too.
fn fight(game: &mut Game, ability: &str, lure: Pos, turn: usize) {
    let all = game.reveal();
    let here = all.player.unit.pos;
    let Some(boss) = bosses(&all).into_iter().min_by_key(|boss| boss.distance_squared(here)) else {
        return;
    };
    let known = all.player.abilities.iter().find(|it| it.id == ability);
    let aimed = known.is_some_and(|it| matches!(it.aim, AimKind::Enemy | AimKind::Direction));
    let cast = Command::ability(ability, if aimed { Aim::Tile(boss) } else { Aim::None });
    let open = known.is_some_and(|it| it.active);
    let worth_it =
        if open { turn.is_multiple_of(9) } else { here.within(4, boss) && turn.is_multiple_of(2) };
    if !worth_it || game.play(&cast).is_err() {
        let goal = if here.within(1, boss) || turn % 60 < 40 { boss } else { lure };
        play(game, &step_toward(&all, goal));
    }
}

proptest! {
    #![proptest_config(seeded(30))]

    #[test]
    fn every_key_and_gate_can_be_reached_however_a_boss_dies(
        seed: u64,
        floor in (1..=5u32).prop_map(|n| n * 3),
        way in "gojo (limitless|red|simple_domain|domain_expansion)|zenin (gyokuken|nue|domain_expansion)|jogo (disaster_flames|ember_insect|domain_expansion)|nanami (collapse|domain_expansion|none)",
        defence in 0..=5,
        lure: prop::sample::Index,
    ) {
        let (clan, ability) = way.split_once(' ').expect("two words");
        let mut setup = Setup::default();
        (setup.seed, setup.floor, setup.clan) = (Seed(seed), floor, clan.into());
        setup.birth = [("health", 850), ("generation", 60), ("power", 5), ("serrated", 1)]
            .map(|(name, times)| (name.into(), times))
            .into();
        let mut game = Game::new(&DUELS, &setup).expect("a legal setup");
        learn_everything(&mut game);
        play(&mut game, &Command::reinforce(1, defence));
        play(&mut game, &Command::debug_reveal());

        let map = game.observe().map;
        let landmarks: Vec<Pos> = map.positions().filter(|&it| map.terrain(it).is_some_and(|it| it.feature)).collect();
        let gate = crate::support::find(&map, '>').expect("a gate");
        let (lure, mut graves) = (*lure.get(&landmarks), BTreeSet::new());
        for turn in 0..1500 {
            let all = game.reveal();
            if all.floor != floor || all.outcome != Outcome::Playing {
                break;
            }
            let (here, alive) = (all.player.unit.pos, bosses(&all));
            let key = all.things.iter().find(|thing| thing.look.art == "cursed_key").map(|it| it.pos);
            prop_assert!(key.is_none_or(|key| !landmarks.contains(&key)));
            graves.retain(|&grave| !all.map.is_visible(grave));
            if !alive.is_empty() {
                fight(&mut game, ability, lure, turn);
                graves.extend(alive.into_iter().filter(|pos| !bosses(&game.reveal()).contains(pos)));
            } else if let Some(domain) = all.player.abilities.iter().find(|it| it.active && it.aim == AimKind::Around) {
                play(&mut game, &Command::ability(&domain.id, Aim::None));
            } else if all.get::<GateView>().is_some_and(|gate| gate.keys_missing > 0) {
                let goal = key.or(graves.first().copied());
                prop_assert!(goal.is_some(), "a key is nowhere to be found");
                play(&mut game, &step_toward(&all, goal.unwrap_or(here)));
            } else {
                play(&mut game, &if here == gate { Command::stairs() } else { step_toward(&all, gate) });
            }
        }
        let end = game.observe();
        prop_assert!(end.floor == floor + 1 || end.outcome == Outcome::Won, "{:?} on {}", end.outcome, end.floor);
    }
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn every_third_floor_has_its_bosses_and_a_named_gate(seed: u64) {
        let mut names = BTreeSet::new();
        for (floor, power, count) in [(2, 0, 0), (3, 1, 1), (6, 2, 1), (9, 3, 1), (12, 4, 1), (15, 5, 4)] {
            let seen = first_entered(seed, floor).reveal();
            let found: Vec<_> = seen.units.iter().filter(|unit| unit.get::<BossPower>().is_some()).collect();
            prop_assert!(found.iter().all(|boss| boss.get::<BossPower>().map(|power| power.0) == Some(power)));
            prop_assert_eq!(found.iter().map(|boss| &boss.kind).collect::<BTreeSet<_>>().len(), count);
            prop_assert_eq!(seen.get::<GateView>().map_or(0, |gate| gate.keys_missing as usize), count);
            names.extend(seen.get::<GateView>().map(|gate| gate.name.to_string()));

            let rooms: BTreeSet<Pos> = found.iter().map(|boss| room_of(&seen, boss.pos)).collect();
            prop_assert_eq!(rooms.len(), count, "each boss has a room of its own");
        }
        prop_assert!(names.len() == 5 && names.iter().all(|name| name.starts_with("Gate of ")));
    }
}

/// The first tile of the room around a tile.
fn room_of(seen: &Observation, pos: Pos) -> Pos {
    let in_room = |pos| seen.map.terrain(pos).is_some_and(|it| it.walkable && it.id != "corridor");
    let (mut room, mut open) = (BTreeSet::from([pos]), vec![pos]);
    while let Some(tile) = open.pop() {
        open.extend(tile.neighbours().filter(|&next| in_room(next) && room.insert(next)));
    }
    room.first().copied().unwrap_or(pos)
}

#[test]
fn optional_abilities_are_rolled_from_power_three_and_a_domain_is_certain_from_four() {
    let knowing = |floor, name: &str| {
        let knows = |&seed: &u64| {
            let seen = first_entered(seed, floor).reveal();
            let boss = seen.units.iter().find(|unit| unit.get::<BossPower>().is_some()).unwrap();
            boss.techniques
                .iter()
                .any(|fact| format!("{} {}", fact.title, fact.text).contains(name))
        };
        (0..100).filter(knows).count()
    };
    for ability in ["Simple Domain", "Amplification", "Wicker Basket", "Heals"] {
        assert_eq!(knowing(6, ability), 0);
        assert!((35..=65).contains(&knowing(9, ability)), "{ability}");
    }
    assert_eq!((knowing(9, "radius 5"), knowing(12, "radius 5")), (0, 100));
}

#[test]
fn only_the_first_step_onto_a_boss_floor_is_questioned() {
    let asks = |floor: u32| {
        let game = scenario(&CLASSIC, format!(r#"(floor: {floor}, map: ["@>"])"#)).unwrap();
        game.check(&Command::step(Direction::East)).unwrap().caution.is_some()
    };
    assert_eq!((1..15).filter(|&floor| asks(floor)).collect::<Vec<_>>(), [2, 5, 8, 11, 14]);
    let mut back = scenario(&DUELS, r#"(floor: 3, map: ["@<"])"#).unwrap();
    back.play(&Command::step(Direction::East)).unwrap();
    assert_eq!(back.check(&Command::stairs()).unwrap().caution, None);
}

#[test]
fn humans_drop_each_item_half_the_time_and_only_a_host_the_tanto() {
    let drops = |unit: &str, item: &str| {
        let dropped = |seed: &u32| {
            let text = format!(
                r#"(seed: {seed}, map: ["@a"], player: (attack: 99), units: {{'a': ({unit})}})"#
            );
            let mut game = scenario(&CLASSIC, text).unwrap();
            game.play(&Command::step(Direction::East)).unwrap();
            game.observe().things.iter().any(|thing| thing.look.art == item)
        };
        (0..200).filter(dropped).count()
    };
    for item in ["steel_katana", "training_uniform"] {
        assert!((75..=125).contains(&drops(r#"kind: "ronin""#, item)));
        assert!((75..=125).contains(&drops(r#"kind: "samurai""#, item)));
    }
    assert_eq!(drops(r#"kind: "ronin""#, "cursed_tanto"), 0);
    assert!((75..=125).contains(&drops(r#"kind: "ronin", host_of: "centipede""#, "cursed_tanto")));
}
