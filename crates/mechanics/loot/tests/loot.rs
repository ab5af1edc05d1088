//! What floors and shops hold, and what it all comes to at the end.

use std::collections::{BTreeMap, BTreeSet};

use dungeon::Lying;
use engine::Rulebook;
use items::Item;
use rules::{Outcome, ProgressView, inside};
use shop::ShopView;
use testing::{HAUNTED, disguised, first, new_game, play, stage, told};
use treasure::ItemValue;

#[test]
fn every_floor_has_food_and_finds_and_every_kind_turns_up() {
    let mut found = BTreeSet::new();
    for (seed, floor) in (0..40).flat_map(|seed| (1..=15).map(move |floor| (seed, floor))) {
        let game = new_game(seed, floor, "gojo");
        let world = inside::world(&game);
        let kinds: Vec<_> = world.resource::<Lying<Item>>().all().map(|it| it.1.kind).collect();
        let feeds = |&&kind: &&_| {
            world.table::<items::ItemKind>()[kind].parts.get::<hunger::Feeds>().is_some()
        };
        assert!(
            kinds.len() >= 3 && kinds.iter().any(|it| feeds(&it)),
            "floor {floor} of seed {seed}"
        );
        found.extend(kinds.iter().map(ToString::to_string));
    }
    assert_eq!(disguised().into_iter().find(|kind| !found.contains(&kind.id)), None);
}

#[test]
fn a_shop_sells_unknown_things_at_one_price_for_a_sort() {
    let mut prices = BTreeMap::new();
    for seed in 0..30 {
        let mut game = new_game(seed, 4, "gojo");
        let map = game.reveal().map;
        let is_shop = |&pos: &_| map.terrain(pos).is_some_and(|it| it.id == "shop");
        let Some(shop) =
            map.positions().find(is_shop).filter(|&it| game.reveal().unit_at(it).is_none())
        else {
            continue;
        };
        let world = inside::world_mut(&mut game);
        dungeon::place(world, engine::Units::player(world), shop);
        treasure::earn_coins(inside::world_mut(&mut game), 14);
        let wares = game.observe().list::<ShopView>().to_vec().into_iter();
        let unknown: Vec<_> = wares.filter(|it| it.item.as_ref().unwrap().unknown).collect();
        for ware in &unknown {
            let sort = ware.item.clone().unwrap().sort;
            assert_eq!(*prices.entry(sort.to_string()).or_insert(ware.price), ware.price);
            assert!(ware.summary.is_empty() && ware.profile.is_none() && ware.qualities.is_empty());
        }
        if let Some(ware) = unknown.first() {
            game.play(&ware.command).unwrap();
            assert!(game.observe().player.items.iter().any(|it| it.id == ware.id && it.unknown));
        }
    }
    assert_eq!(prices.len(), 4);
}

#[test]
fn coins_are_picked_up_by_anyone_and_count_toward_the_score_but_not_the_points() {
    for clan in ["gojo", "jogo"] {
        let mut game = stage(&HAUNTED, 1, &format!(r#"(map: ["@."], player: (clan: "{clan}"))"#));
        treasure::drop_coins(inside::world_mut(&mut game), (1, 0).into(), 7);
        play(&mut game, "wait");
        assert!(game.observe().things[0].portable);
        assert!(told(&mut game, "move e").contains("7 coins"));
        let seen = game.observe();
        assert_eq!((seen.score(), ProgressView::of(&seen.player).points), (7, 0));
    }
}

#[test]
fn victory_cashes_the_pack_in_and_death_only_names_it() {
    let pack = r#"coins: 5, spare: ["might_ring", "rice_ball", "rice_ball", "oni_horn"]"#;
    let mut won = stage(&HAUNTED, 1, &format!(r#"(floor: 15, map: ["@>"], player: ({pack}))"#));
    assert_eq!((won.observe().score(), ItemValue::of(&first(&won))), (5, 0));
    assert!(told(&mut won, "move e").contains("adds 64 to your score"));
    assert_eq!((won.observe().outcome, won.observe().score()), (Outcome::Won, 69));

    let mut lost = stage(&HAUNTED, 1, &format!(r#"(map: ["@"], player: (food: 1, {pack}))"#));
    play(&mut lost, "wait");
    assert_eq!((lost.observe().outcome, lost.observe().score()), (Outcome::Dead, 5));
    assert_eq!(first(&lost).id, "might_ring");
}
