//! What packs do to the route.

use std::collections::BTreeSet;

use cursedrl_lands::LandView;
use rules::Rules;
use territories::TerritoryView;
use testing::{enemies, play, start, with_pack};

use crate::{land, offers};

/// It uses only what the first release had.
const TALL_TOWER: &str = r#"(
    tower: (floors: 20),
    lairs: (kinds: ["warlord"], floors: [
        (floor: 4, power: 1), (floor: 8, power: 2), (floor: 12, power: 3), (floor: 16, power: 4), (floor: 20, power: 5),
    ]),
    creatures: {
        "warlord": (inherits: "boss_nanami", look: (name: "Warlord")),
        "magpie": (inherits: "coin_cat", look: (name: "Magpie", glyph: 'v')),
    },
    natives: {"magpie": (kind: "magpie", floors: (1, 20), frequency: 500, health: (1, 1), aggression: (on_watch: 1))},
    territories: {"docks": (look: (name: "The Docks"), floors: [2], always: true, layout: Grid(
        width: 47, height: 32, rooms: (6, 9), smallest: (8, 5), loops: (1, 3), wall: "wall", floor: "floor", corridor: "corridor",
    ))},
)"#;

fn kinds(rules: &Rules, seed: u64, floor: u32) -> BTreeSet<String> {
    enemies(&start(rules, seed, floor)).into_iter().map(|it| it.kind).collect()
}

#[test]
fn a_pack_of_the_first_release_keeps_its_territory_lairs_natives_and_height() {
    let rules = with_pack(TALL_TOWER).unwrap();
    for seed in 0..4 {
        assert_eq!(start(&rules, seed, 2).observe().get::<TerritoryView>().unwrap().id, "docks");
        for floor in 1..=20 {
            let kinds = kinds(&rules, seed, floor);
            assert_eq!(kinds.contains("warlord"), floor % 4 == 0, "seed {seed}, floor {floor}");
            assert_eq!(kinds.contains("malevolent_divinity"), floor == 20);
            assert_eq!(land(&start(&rules, seed, floor).observe()) == "summit", floor > 16);
        }
        assert!(kinds(&rules, seed, 17).contains("magpie"));
    }
}

#[test]
fn a_boss_that_a_pack_adds_to_the_kinds_is_met_as_often_as_any_keeper() {
    let rules = r#"(
        lairs: (kinds: Add(["warlord"])),
        creatures: {"warlord": (inherits: "boss_nanami", look: (name: "Warlord"))},
    )"#;
    let rules = with_pack(rules).unwrap();
    let met = (0..60).filter(|&seed| kinds(&rules, seed, 3).contains("warlord")).count();
    assert!((5..=22).contains(&met), "{met} of 60");
}

#[test]
fn a_pack_of_the_first_release_can_take_away_what_the_lands_have_come_to_use() {
    let rules = r#"(
        lairs: (kinds: Remove(["boss_zenin"])),
        natives: {"ink_blot": None},
        creatures: {"boss_zenin": None, "ink_blot": None},
    )"#;
    let rules = with_pack(rules).unwrap();
    // The Grove goes with its boss, who was a Zenin keeper.
    assert_eq!(
        BTreeSet::from_iter(offers(&start(&rules, 1, 1))),
        ["baths", "manor"].map(String::from).into()
    );
    let own = r#"(natives: {"ink_blot": None}, creatures: {"ink_blot": None, "smear": (inherits: "ink_blot")})"#;
    assert!(with_pack(own).err().unwrap().contains("unknown id `ink_blot`"));
}

#[test]
fn a_pack_adds_a_land() {
    let rules = r#"(
        route: (offered: 4),
        creatures: {"wight": (inherits: "gaunt_hound", look: (name: "Wight"))},
        groups: {"barrow": (floors: (1, 3), members: [(kind: "wight", role: Front, count: 2)])},
        lands: {"moor": (
            look: (name: "The Moor"), fear: "the open", rule: "It is wet.", floors: (1, 3), groups: ["barrow"],
            layout: Fen(wall: "wall", floor: "floor", ground: "water", obstacle: "stone_jizo"),
        )},
    )"#;
    let rules = with_pack(rules).unwrap();
    for id in offers(&start(&rules, 1, 1)) {
        let mut game = start(&rules, 1, 1);
        play(&mut game, &format!("choose {id}"));
        assert_eq!(enemies(&game).iter().any(|it| it.kind == "wight"), id == "moor");
        play(&mut game, "debug floor 3");
        assert_eq!(enemies(&game).iter().any(|it| it.kind.starts_with("boss_")), id == "moor");
    }
    assert!(offers(&start(&rules, 1, 1)).contains(&"moor".into()));
}

#[test]
fn with_no_land_on_offer_every_floor_is_the_towers_own() {
    let rules = with_pack("(route: (offered: 0))").unwrap();
    for floor in [1, 8, 15] {
        let seen = start(&rules, 1, floor).observe();
        assert!(seen.get::<LandView>().is_none() && seen.prompt.is_none());
    }
}

#[test]
fn an_arena_that_could_trap_or_leak_is_refused() {
    for (map, fault) in [
        (r########"["#####", "+B#>#", "#####"]"########, "cannot be reached"),
        (r########"["######", "+.>.B#", "######"]"########, "cannot be reached"),
        (r########"["#####", "+B.>.", "#####"]"########, "walls all round"),
        (r########"["#####", "#B.>+", "#####"]"########, "left edge"),
        (r########"["#####", "+..>#", "#####"]"########, "one `B`"),
        (r########"["#####", "+B?>#", "#####"]"########, "`?`"),
        (r########"["#####", "+B>#", "#####"]"########, "equal length"),
    ] {
        let pack = format!(r#"(lands: {{"baths": Change(arena: (map: {map}))}})"#);
        assert!(with_pack(&pack).err().unwrap().contains(fault), "{map}");
    }
}
