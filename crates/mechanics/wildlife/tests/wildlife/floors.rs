//! Who is found on a floor, doing what, and who comes later.

use std::collections::{BTreeMap, BTreeSet};

use rules::Game;
use testing::{HAUNTED, enemies, has, is_worthless, play, stage, start, with_pack};

use crate::kinds;

fn listed(kind: &str, floor: u32) -> rules::UnitView {
    let text = format!(r#"(floor: {floor}, map: ["@a"], units: {{ 'a': (kind: "{kind}") }})"#);
    enemies(&stage(&HAUNTED, 1, &text)).remove(0)
}

#[test]
fn each_ordinary_kind_has_a_letter_of_its_own() {
    let letters: BTreeSet<char> = kinds().map(|kind| listed(kind, 1).look.glyph).collect();
    assert!(letters.len() == kinds().count() && letters.len() >= 26, "{letters:?}");
    assert!(letters.iter().all(char::is_ascii_alphabetic), "{letters:?}");
    let table = include_str!("../../../../../assets/content/haunted/natives.ron");
    assert_eq!(table.matches("(kind: ").count(), kinds().count(), "this test lacks a kind");
}

#[test]
fn every_kind_and_habit_is_met_with_health_near_the_listed() {
    let (mut met, mut habits) = (BTreeSet::new(), BTreeMap::<&str, u32>::new());
    let (mut healths, mut varied, mut all) = (BTreeMap::new(), 0, 0);
    for (seed, floor) in (1..=8).flat_map(|seed| (1..=15).map(move |floor| (seed, floor))) {
        let game = start(&HAUNTED, seed, floor);
        // No observation shows one before it springs.
        if game.snapshot().as_json().contains("false_relic") {
            met.insert("false_relic");
        }
        for unit in enemies(&game).into_iter().filter(|it| !it.classification.starts_with("Elite"))
        {
            let Some(kind) = kinds().find(|&it| it == unit.kind) else { continue };
            let place = format!("seed {seed}, floor {floor}: {kind}");
            let usual = *healths.entry((kind, floor)).or_insert_with(|| listed(kind, floor).max_hp);
            assert!((unit.max_hp - usual).abs() * 5 <= usual * 2, "{place} has {}", unit.max_hp);
            assert!(unit.hp == unit.max_hp && !unit.aware && kind != "false_relic", "{place}");
            let habit = ["asleep", "wandering", "placid"].into_iter().find(|it| has(&unit, it));
            assert!(unit.lurks || !matches!(habit, Some("asleep" | "placid")), "{place}");
            assert!(kind != "grave_ox" || habit == Some("placid"), "{place}");
            *habits.entry(habit.unwrap_or("on watch")).or_default() += 1;
            (varied, all) = (varied + u32::from(unit.max_hp != usual), all + 1);
            met.insert(kind);
        }
    }
    assert_eq!(met, kinds().collect());
    assert!(varied * 2 > all, "{varied} of {all} have other than the listed health");
    assert!(habits.len() == 4 && habits["on watch"] * 3 > all, "{habits:?}");
    assert!(habits["asleep"] * 10 > all && habits["wandering"] * 10 > all, "{habits:?}");
}

#[test]
fn wanderers_move_and_sleepers_do_not() {
    let mut moved = 0;
    for seed in 1..=6 {
        let mut game = start(&HAUNTED, seed, 4);
        let before = enemies(&game);
        (0..10).for_each(|_| _ = play(&mut game, "wait"));
        for (old, new) in before.iter().flat_map(|old| {
            enemies(&game).into_iter().find(|it| it.id == old.id).map(|new| (old, new))
        }) {
            assert!(!has(&new, "asleep") || new.pos == old.pos, "seed {seed}: {}", new.kind);
            moved += u32::from(has(old, "wandering") && new.pos != old.pos);
        }
    }
    assert!(moved >= 6, "only {moved} wandered");
}

#[test]
fn latecomers_arrive_unseen_and_worthless_up_to_a_cap_also_after_a_save() {
    let rules = with_pack("(wildlife: (arrivals: (after: 5, every: 5)))").unwrap();
    let text = r#"(floor: 9, player: (hp: 90000),
        map: ["...................@", ".###################", "...................."])"#;
    for seed in 1..=12 {
        let (mut game, mut known) = (stage(&rules, seed, text), Vec::new());
        let mut copy = Game::restore(&rules, &game.snapshot()).unwrap();
        for turn in 1..=40 {
            play(&mut game, "wait");
            play(&mut copy, "wait");
            copy = Game::restore(&rules, &copy.snapshot()).unwrap();
            for unit in enemies(&game) {
                assert!(has(&unit, "latecomer") && is_worthless(&unit), "seed {seed}");
                if !known.contains(&unit.id) {
                    let hidden = !game.observe().map.is_visible(unit.pos);
                    assert!(hidden && !unit.aware && turn % 5 == 0, "seed {seed}, turn {turn}");
                    known.push(unit.id);
                }
            }
        }
        assert_eq!((enemies(&game).len(), game.checksum()), (3, copy.checksum()), "seed {seed}");
    }
}

#[test]
fn an_unsound_kind_is_an_error() {
    let complaint = |change: &str| {
        with_pack(&format!(r#"(natives: {{"ronin": ({change})}})"#)).err().unwrap_or_default()
    };
    assert!(complaint("floors: (5, 2)").contains("swap them"));
    assert!(complaint("health: (2, 1)").contains("swap them"));
    assert!(complaint("aggression: Replace(())").contains("allows nothing"));
    assert!(complaint(r#"kind: "mahito""#).contains("name an ordinary enemy"));
    assert!(complaint(r#"kind: "samurai""#).contains("another entry"));
}

#[test]
fn no_two_stages_tie() {
    assert_eq!(HAUNTED.ambiguities(), Vec::<String>::new());
}
