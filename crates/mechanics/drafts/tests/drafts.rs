//! What drafts offer, and the content as a whole. The scenarios beside this test each entry.

use std::collections::BTreeSet;

use cursedrl_drafts::{DraftView, Perk, Perks, Relic, Relics};
use rules::{Command, Game};
use testing::{HAUNTED, entries, play, stage};
use trade::TradeView;

fn drafting(seed: u64, player: &str) -> Game {
    stage(&HAUNTED, seed, &format!(r#"(map: ["@"], player: ({player}))"#))
}

fn offers(game: &Game) -> Vec<cursedrl_drafts::BoonView> {
    game.observe().get::<DraftView>().expect("an open draft").offers.clone()
}

#[test]
fn every_offer_of_a_long_run_is_new_fit_for_the_clan_and_survives_a_save() {
    let perks = HAUNTED.content().table::<Perk>();
    for (seed, clan) in (0..12).zip(["gojo", "zenin", "nanami", "jogo"].into_iter().cycle()) {
        let drafts = ["grade", "elite", "boss", "named_curse"].repeat(10);
        let mut game = drafting(seed, &format!("clan: {clan:?}, drafts: {drafts:?}"));
        for turn in 0..drafts.len() {
            let (all, seen) = (offers(&game), game.observe());
            assert_eq!(BTreeSet::from_iter(all.iter().map(|it| &it.id)).len(), 3);
            for offer in &all {
                let held = seen
                    .list::<Perks>()
                    .iter()
                    .chain(seen.list::<Relics>())
                    .find(|it| it.id == offer.id);
                assert!(
                    held.is_none_or(|it| offer.rank == it.rank + 1 && offer.rank <= 3),
                    "{}",
                    offer.id
                );
                let perk = perks.find(&offer.id).map(|id| &perks[id]);
                assert!(
                    perk.is_none_or(|it| it.clan.is_none_or(|it| it.as_str() == clan)
                        && it.needs.grade.is_none())
                );
                assert!(!offer.summary.is_empty(), "{}", offer.id);
            }
            let copy = Game::restore(&HAUNTED, &game.snapshot()).unwrap();
            assert_eq!((copy.checksum(), offers(&copy)), (game.checksum(), all));
            play(&mut game, &format!("choose {}", 1 + turn % 3));
        }
        assert!(game.observe().prompt.is_none());
    }
}

#[test]
fn a_reroll_shows_three_others_and_looking_changes_nothing() {
    for seed in 0..20 {
        let mut game = drafting(seed, r#"drafts: ["boss"], coins: 99, hp: 30, ce: 100"#);
        let before = offers(&game);
        play(&mut game, "choose reroll");
        assert!(offers(&game).iter().all(|it| before.iter().all(|old| old.id != it.id)));
        let unit = game.observe().player.unit;
        assert_eq!((unit.hp, unit.max_hp, unit.ce), (30, 30, 100));
    }
}

#[test]
fn what_an_offer_says_it_would_change_is_what_changes() {
    let mut told = 0;
    for seed in 0..60 {
        let mut game = drafting(seed, r#"drafts: ["boss"]"#);
        let (offer, before) = (offers(&game).remove(0), game.observe().player.unit.max_hp);
        play(&mut game, "choose 1");
        let after = game.observe().player.unit.max_hp;
        assert_eq!(
            offer.changes.contains(&format!("Health {before} → {after}")),
            before != after,
            "{}",
            offer.id
        );
        told += usize::from(!offer.changes.is_empty());
    }
    assert!(told > 5);
}

#[test]
fn a_shop_sells_its_relic_once_and_lifts_a_curse() {
    let relics = HAUNTED.content().table::<Relic>();
    let (cursed, _) = relics.iter().find(|(_, it)| !it.curse.is_empty()).unwrap();
    let player = format!(r#"coins: 500, max_hp: 9000, attack: 500, relics: ["{cursed}"]"#);
    let mut game = stage(&HAUNTED, 1, &format!(r#"(map: ["@$"], player: ({player}))"#));
    play(&mut game, "move e");
    play(&mut game, &format!("lift_curse {cursed}"));
    assert!(
        !game.observe().list::<Relics>()[0].has_price
            && game.observe().get::<TradeView>().unwrap().curses.is_empty()
    );

    play(&mut game, "debug floor 2");
    let map = game.reveal().map;
    let shop =
        map.positions().find(|&it| map.terrain(it).is_some_and(|it| it.id == "shop")).unwrap();
    for _ in 0..400 {
        if game.observe().player.unit.pos != shop {
            _ = game.play(&testing::step_toward(&game.reveal(), shop));
        }
    }
    let (offer, _) = game.observe().get::<TradeView>().expect("the shop").relics[0].clone();
    play(&mut game, offer.command.as_str());
    assert!(game.observe().list::<Relics>().iter().any(|it| it.id == offer.id));
    assert!(game.play(&Command::new(offer.command.as_str())).is_err());
}

#[test]
fn elites_wait_only_on_their_floors() {
    let elites = |seed, floor| {
        testing::start(&testing::LANDLESS, seed, floor)
            .reveal()
            .units
            .iter()
            .filter(|it| it.classification.starts_with("Elite"))
            .count()
    };
    for seed in 0..10 {
        assert_eq!([1, 2, 3, 4].map(|floor| elites(seed, floor)), [0, 1, 0, 1]);
    }
}

#[test]
fn each_entry_has_three_ranks_an_id_of_its_own_and_a_scenario() {
    let content = HAUNTED.content();
    assert!(content.table::<Perk>().iter().all(|(_, it)| it.ranks.len() == 3));
    let ids =
        Vec::from_iter(["perks", "relics", "vows"].into_iter().flat_map(|it| content.ids(it)));
    assert_eq!((ids.len(), BTreeSet::from_iter(&ids).len()), (222, 222));
    let tests: String =
        entries("tests/haunted").map(|it| std::fs::read_to_string(it).unwrap()).collect();
    assert_eq!(
        Vec::from_iter(ids.into_iter().filter(|id| !tests.contains(&format!("{id:?}")))),
        ["divulge", "hand_signs"]
    );
}
