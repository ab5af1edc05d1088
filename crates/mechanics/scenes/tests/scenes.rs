//! Choices, their prices, and the landmarks that open scenes.

use std::collections::BTreeSet;

use rules::{Game, ProgressView, Prompt, Rules};
use testing::{HAUNTED, first_entered, play, stage, with_pack};

const PACK: &str = r#"(
    terrain: { "altar": (parts: (tells: (scenes: ["test"]))) },
    scenes: {
        "test": (look: (name: "Test"), choices: [
            (id: "bleed", text: "", outcomes: [Health(percent: -50), Points(per_floor: 3)]),
            (id: "shrink", text: "", outcomes: [MaxHealth(fixed: -999), Stats(attack: 2)]),
            (id: "trade", text: "", outcomes: [Take(item: "cursed_pin"), Give(item: "kamutoke")]),
            (id: "burn", text: "", needs: (tag: "jogo"), outcomes: [Energy(fixed: -40)]),
            (id: "on", text: "", needs: (points: 1), outcomes: [Then(scene: "further")]),
            (id: "last", text: "", outcomes: [Health(fixed: -999), Points(fixed: -9)]),
        ]),
        "further": (look: (name: "Further"), choices: [
            (id: "call", text: "", outcomes: [
                Appear(kind: "ronin", count: 2), Status(status: "poison", amount: 2),
            ]),
        ]),
    },
)"#;

static TESTING: std::sync::LazyLock<Rules> =
    std::sync::LazyLock::new(|| with_pack(PACK).expect("a sound pack"));

/// A game in which the player has stepped onto the first of a row of landmarks.
fn at(rules: &Rules, landmarks: &str, player: &str, seed: u64) -> Game {
    let ground = ".".repeat(landmarks.len() + 7);
    let text = format!(r#"(map: ["@{landmarks}......", "{ground}"], player: ({player}))"#);
    let mut game = stage(rules, seed, &text);
    play(&mut game, "move e");
    game
}

fn scene(game: &Game) -> Prompt {
    game.observe().prompt.expect("an open scene")
}

#[test]
fn a_choice_states_its_price_and_its_points_are_no_score() {
    let mut game = at(&TESTING, "_", "", 1);
    assert_eq!(scene(&game).options[0].summary, "-15 health; +3 points");
    play(&mut game, "choose 1");
    let player = game.observe().player;
    assert_eq!(
        (player.unit.hp, ProgressView::of(&player).points, ProgressView::of(&player).total_earned),
        (15, 3, 0)
    );
}

#[test]
fn a_choice_that_cannot_be_paid_for_is_refused() {
    let refused = |player| {
        let choices = scene(&at(&TESTING, "_", player, 1)).options;
        choices.iter().map(|choice| choice.refusal.is_some()).collect::<Vec<_>>()
    };
    assert_eq!(refused("hp: 15"), [true, false, true, true, true, false]);
    assert_eq!(refused(r#"clan: "jogo", points: 1"#), [false, false, true, false, false, false]);
    assert!(refused(r#"clan: "jogo", ce: 30"#)[3]);
}

#[test]
fn no_choice_kills() {
    for command in ["choose shrink", "choose last", "wait"] {
        let mut game = at(&TESTING, "_", "hp: 9, points: 4", 1);
        play(&mut game, command);
        let seen = game.observe();
        assert_eq!((seen.player.unit.hp, seen.cause, seen.prompt), (1, None, None), "{command}");
    }
}

#[test]
fn items_change_hands() {
    let mut game = at(&TESTING, "_", r#"items: ["cursed_pin"]"#, 1);
    play(&mut game, "choose TRADE");
    let items: Vec<String> = game.observe().player.items.into_iter().map(|it| it.id).collect();
    assert_eq!(items, ["kamutoke"]);
}

#[test]
fn a_further_scene_survives_a_save_and_brings_creatures() {
    let mut game = at(&TESTING, "_", "points: 1", 1);
    play(&mut game, "choose on");
    let mut game = Game::restore(&TESTING, &game.snapshot()).expect("its own save");
    assert_eq!((&*scene(&game).id, scene(&game).options[0].enemies), ("further", 2));
    play(&mut game, "choose call");
    let seen = game.observe();
    assert_eq!((seen.enemies().count(), &*seen.player.unit.statuses[0].id), (2, "poison"));
}

#[test]
fn a_scene_that_could_trap_the_player_is_not_loaded() {
    let fault = |choices: &str| {
        let pack = format!(r#"(scenes: {{"s": (look: (name: "S"), choices: [{choices}])}})"#);
        with_pack(&pack).err().expect("a fault")
    };
    assert!(fault("").contains("from 1 to 6"));
    assert!(fault(r#"(id: "a", text: "", needs: (points: 1))"#).contains("take away its `needs`"));
    assert!(fault(r#"(id: "a", text: "", outcomes: [Then(scene: "s")])"#).contains("leads back"));
    assert!(fault(r#"(id: "2", text: "")"#).contains("cannot be typed"));
}

#[test]
fn every_landmark_scene_comes_once_gives_jogo_a_choice_and_does_what_it_says() {
    let jogo = r#"clan: "jogo", hp: 60, max_hp: 80, ce: 90, points: 40"#;
    let (mut game, mut told) = (at(&HAUNTED, "____00008888", jogo, 7), BTreeSet::new());
    for _ in 0..12 {
        let (before, Prompt { id, options: choices, .. }) = (game.observe().player, scene(&game));
        let open: Vec<_> = choices.iter().filter(|choice| choice.refusal.is_none()).collect();
        assert!(open.len() >= 3 && told.insert(id.clone()), "{id}");
        for choice in open {
            let mut copy = Game::restore(&HAUNTED, &game.snapshot()).expect("its own save");
            copy.play(&choice.command).expect("an open choice");
            let (after, more) = (copy.observe(), choice.qualities.stats.health);
            let (unit, points) =
                (&after.player.unit, ProgressView::of(&after.player).points as i32);
            assert_eq!(
                (unit.hp, unit.max_hp, points, after.enemies().count() as i32),
                (
                    before.unit.hp + choice.health + more,
                    before.unit.max_hp + more,
                    ProgressView::of(&before).points as i32 + choice.points,
                    choice.enemies
                ),
                "{id}: {}",
                choice.summary
            );
        }
        play(&mut game, "move e");
    }
}

#[test]
fn ordinary_floors_have_landmarks_of_every_kind() {
    let mut found = BTreeSet::new();
    for seed in 0..24 {
        let map = first_entered(seed, 2).reveal().map;
        found.extend(map.positions().filter_map(|pos| Some(map.terrain(pos)?.id.clone())));
    }
    assert!(["altar", "well", "statue"].iter().all(|&id| found.contains(id)), "{found:?}");
}
