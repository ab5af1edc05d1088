//! Every item is used and thrown at every kind of target, known and unknown.

use std::collections::BTreeSet;

use engine::Rulebook;
use hunger::HungerView;
use rules::{Command, Game, Outcome, Side, SpawnableKind, inside};
use testing::{HAUNTED, play, stage};

/// Room for the largest creature, and for whatever is hurled or called up.
const ARENA: &str = r#"(floor: 7, player: (clan: "CLAN", max_hp: 400, statuses: {"insight": 1}), map: [
    "............>", ".............", ".............", "@............", ".............", ".............",
    "<............",
])"#;

const TARGET: &str = "3,3";

const AT_ONESELF: [&str; 9] = [
    "eat #",
    "drink #",
    "read #",
    "equip #",
    "identify #",
    "drop #",
    "throw # 0,3",
    "throw # w",
    "zap # w",
];

const AIMED: [&str; 3] = ["throw # 3,3", "zap # e", "read #"];

fn ids(wanted: fn(SpawnableKind) -> bool) -> Vec<String> {
    HAUNTED.spawnables().into_iter().filter(|it| wanted(it.kind)).map(|it| it.id).collect()
}

fn check(game: &Game, case: &str) {
    let (all, mut taken) = (game.reveal(), BTreeSet::new());
    let living = Some(&all.player.unit).filter(|_| all.outcome == Outcome::Playing);
    for unit in living.into_iter().chain(&all.units) {
        assert!(
            (1..=unit.max_hp).contains(&unit.hp) && (0..=unit.max_ce).contains(&unit.ce),
            "{case}"
        );
        for &tile in unit.tiles() {
            assert!(
                all.map.terrain(tile).is_some_and(|it| it.walkable) && taken.insert(tile),
                "{case}"
            );
        }
    }
    let lying = all.things.iter().filter(|it| it.item.is_some());
    assert!(
        lying.map(|it| all.map.terrain(it.pos)).all(|it| it.is_some_and(|it| it.walkable)),
        "{case}"
    );
    assert!(
        all.player.get::<HungerView>().is_some_and(|it| (0..=it.most).contains(&it.food)),
        "{case}"
    );
}

/// Tries each command with each item, and says how many were accepted.
fn try_all(start: &Game, commands: &[&str], target: &str) -> usize {
    let (snapshot, mut accepted) = (start.snapshot(), 0);
    let bystanders = |game: &Game| -> Vec<_> {
        let neutral = game.reveal().units.into_iter().filter(|it| it.side == Side::Neutral);
        neutral.map(|it| it.max_hp - it.hp).collect()
    };
    let kinds: Vec<_> =
        inside::world(start).table::<items::ItemKind>().iter().map(|it| it.0).collect();
    let mut game = Game::restore(&HAUNTED, &snapshot).expect("a fresh snapshot");
    let blank = engine::snapshot::save_run(inside::world(&game));
    for (index, (&kind, text)) in
        kinds.iter().flat_map(|it| commands.iter().map(move |text| (it, text))).enumerate()
    {
        let world = inside::world_mut(&mut game);
        engine::snapshot::replace_run(world, &blank).expect("its own snapshot");
        if (index + target.len()).is_multiple_of(2) {
            identification::identify_all(world, &[kind]);
        }
        let player = engine::Units::player(world);
        match text.starts_with("devour") {
            true => _ = items::lay(world, (0, 3).into(), items::Item::new(kind)),
            false => items::give(world, player, kind, false),
        }
        let command = Command::new(&text.replace('#', items::Item::new(kind).id(world)));
        let case = format!("`{command}` with {kind} at {target}");
        if game.play(&command).is_ok() {
            accepted += 1;
            check(&game, &case);
            assert!(bystanders(&game).iter().all(|&lost| lost == 0), "{case}");
            if game.play(&Command::wait()).is_ok() {
                check(&game, &case);
            }
        }
    }
    let restored = Game::restore(&HAUNTED, &game.snapshot()).expect("a save of a played game");
    assert_eq!(restored.checksum(), game.checksum());
    accepted
}

fn try_at_each(targets: Vec<String>) {
    for (seed, target) in targets.iter().enumerate() {
        let mut game = stage(&HAUNTED, seed as u64, &ARENA.replace("CLAN", "gojo"));
        play(&mut game, &format!("debug spawn {target} {TARGET}"));
        assert!(try_all(&game, &AIMED, target) >= 20, "{target}");
    }
}

#[test]
fn at_every_ordinary_enemy() {
    try_at_each(ids(|kind| matches!(kind, SpawnableKind::Enemy | SpawnableKind::Host)));
}

#[test]
fn at_every_boss_named_curse_ally_bystander_and_furnishing() {
    use SpawnableKind::{Enemy, Host, Item};
    try_at_each(ids(|kind| !matches!(kind, Enemy | Host | Item)));
}

#[test]
fn at_oneself_walls_stairs_and_nothing() {
    let game = stage(&HAUNTED, 1, &ARENA.replace("CLAN", "gojo"));
    assert!(try_all(&game, &AT_ONESELF, "oneself") > 200);
    assert!(
        try_all(&game, &["throw # 0,6", "throw # 99,99", "throw # -1,-1", "zap # s"], "stairs")
            > 80
    );
    assert!(try_all(&game, &AIMED, "nothing") > 80);
}

#[test]
fn devoured() {
    assert!(
        try_all(&stage(&HAUNTED, 1, &ARENA.replace("CLAN", "jogo")), &["devour #"], "Jogo") > 70
    );
}
