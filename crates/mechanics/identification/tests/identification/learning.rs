//! How unknown things become known.

use std::collections::BTreeSet;

use cursedrl_identification::{Discoveries, Guess};
use hunger::{HungerView, Nutrition};
use rules::{Command, Game};
use testing::{HAUNTED, disguised, first, new_game, play, stage, told, with_pack};

const TWO_AND_ONE: &str = r#"(map: ["@...."], drops: [(item: "fury_elixir", at: (4, 0))],
    player: (spare: ["fury_elixir", "fury_elixir", "hush_ring"], statuses: {"insight": 1}))"#;

#[test]
fn there_are_enough_kinds_of_each_sort_and_some_of_each_are_harmful() {
    for (sort, least) in [("Talismans", 12), ("Elixirs", 12), ("Rings", 8), ("Staves", 8)] {
        let kinds: Vec<_> = disguised().into_iter().filter(|it| it.sort == sort).collect();
        assert!(kinds.len() >= least && kinds.iter().any(|it| it.harmful), "{sort}");
    }
}

#[test]
fn looks_follow_from_the_seed_differ_between_seeds_and_are_never_shared() {
    let ids: Vec<_> = disguised().iter().map(|it| format!("{:?}", it.id)).collect();
    let text = format!(r#"(map: ["@"], player: (spare: [{}]))"#, ids.join(","));
    let looks = |seed| -> Vec<String> {
        stage(&HAUNTED, seed, &text).observe().player.items.into_iter().map(|it| it.id).collect()
    };
    assert_eq!(looks(1), looks(1));
    assert_eq!(BTreeSet::from_iter(looks(1)).len(), ids.len());
    assert!(BTreeSet::from_iter((0..40).map(|seed| looks(seed).remove(0))).len() >= 10);
}

#[test]
fn using_one_names_all_of_its_kind_wherever_they_are() {
    let mut game = stage(&HAUNTED, 1, TWO_AND_ONE);
    let disguise = first(&game);
    let log = told(&mut game, &format!("drink {}", disguise.id));
    assert!(
        log.contains(&*disguise.look.name) && log.contains("It is the Elixir of Fury"),
        "{log}"
    );
    let seen = game.observe();
    assert_eq!((&*seen.player.items[0].id, seen.player.items[0].count), ("fury_elixir", 1));
    assert_eq!(seen.things[0].look.name, "Elixir of Fury");
    assert!(seen.player.items[1].unknown);
    let learned: Vec<_> = game
        .view::<Discoveries>()
        .unwrap_or_default()
        .0
        .into_iter()
        .filter_map(|it| it.disguise)
        .collect();
    assert_eq!(learned, [disguise.look]);
}

#[test]
fn throwing_an_elixir_wearing_a_ring_and_insight_each_identify() {
    for (index, verb, turns) in [(0, "throw # 3,0", 1), (1, "equip #", 1), (1, "identify #", 0)] {
        let mut game = stage(&HAUNTED, 2, TWO_AND_ONE);
        let id = game.observe().player.items[index].clone().id;
        play(&mut game, &verb.replace('#', &id));
        assert_eq!(
            (game.observe().player.items[index].unknown, game.observe().turn),
            (false, turns)
        );
    }
}

#[test]
fn insight_is_spent() {
    let mut game = stage(&HAUNTED, 2, TWO_AND_ONE);
    let ids: Vec<_> = game.observe().player.items.into_iter().map(|it| it.id).collect();
    play(&mut game, &format!("identify {}", ids[0]));
    let refusal = game.play(&Command::new(&format!("identify {}", ids[1]))).unwrap_err();
    assert!(refusal.to_string().contains("Insight"));
}

#[test]
fn a_note_is_kept_as_text_on_every_item_of_the_kind_and_through_a_save() {
    let mut game = stage(&HAUNTED, 3, TWO_AND_ONE);
    let plain = first(&game);
    let report = game.play(&Guess::write(&plain.id, "<rank>{hp} 毒?")).unwrap();
    let name = format!("{} (<rank>{{hp}} 毒?)", plain.look.name);
    assert!(report.messages[0].to_string().contains(&name));
    let mut game = Game::restore(&HAUNTED, &game.snapshot()).unwrap();
    assert_eq!(
        (first(&game).look.name, &game.observe().things[0].look.name),
        (name.clone().into(), &name.into())
    );
    for bad in ["x".repeat(25), "a\u{1b}[2j".into()] {
        assert!(game.play(&Guess::write(&plain.id, &bad)).is_err());
    }
    game.play(&Guess::write(&plain.id, "")).unwrap();
    assert_eq!((first(&game), game.observe().turn), (plain, 0));
}

#[test]
fn a_reload_that_adds_a_kind_shuffles_nothing_and_hides_the_new_one_too() {
    let mut game = stage(&HAUNTED, 4, TWO_AND_ONE);
    let before = first(&game).id;
    game.reload(&with_pack(r#"(items: {"brine": (inherits: "fury_elixir")})"#).unwrap()).unwrap();
    play(&mut game, "debug spawn brine 1,0");
    assert_eq!(first(&game).id, before);
    assert!(game.observe().things.iter().all(|it| it.item.as_ref().unwrap().unknown));
}

#[test]
fn content_that_would_give_a_kind_away_is_refused() {
    let many: String =
        (0..2).map(|it| format!(r#""ring_{it}": (inherits: "hush_ring"),"#)).collect();
    let cases = [
        (format!("(items: {{{many}}})"), "13 kinds and only 12 looks"),
        (r#"(items: {"hush_ring": (slot: "tool")})"#.into(), "give itself away"),
        (r#"(abilities: {"frost_staff": (cost: 5)})"#.into(), "no cost"),
        (r#"(abilities: {"fury_elixir": (aim: Enemy())})"#.into(), "the aim User"),
    ];
    for (pack, cause) in cases {
        let why = with_pack(&pack).err().unwrap_or_default();
        assert!(why.contains(cause), "{pack}: {why}");
    }
}

#[test]
fn everyone_starts_with_food_and_one_who_carries_nothing_has_eaten_it() {
    let [gojo, jogo] = ["gojo", "jogo"].map(|clan| new_game(1, 1, clan).observe().player);
    assert!(gojo.items.iter().any(|item| Nutrition::of(item) > 0) && jogo.items.is_empty());
    assert!(jogo.get::<HungerView>().unwrap().food > gojo.get::<HungerView>().unwrap().food);
}

#[test]
fn a_saved_scenario_keeps_food_coins_and_what_is_known() {
    let player =
        r#"food: 150, coins: 9, spare: ["fury_elixir", "hush_ring"], identified: ["hush_ring"]"#;
    let game = stage(&HAUNTED, 5, &format!(r#"(map: ["@."], player: ({player}))"#));
    let again = stage(&HAUNTED, 5, &game.to_scenario().unwrap());
    assert_eq!(again.observe().player, game.observe().player);
}

#[test]
fn a_known_find_says_what_its_status_does() {
    let game = stage(
        &HAUNTED,
        1,
        r#"(map: ["@."], player: (spare: ["fury_elixir"], identified: ["fury_elixir"]))"#,
    );
    let summary = &game.observe().player.items[0].summary;
    assert!(
        summary.starts_with("Furious for 15 turns. Furious: ") && summary.contains("Attack ×1.5"),
        "{summary}"
    );
}
