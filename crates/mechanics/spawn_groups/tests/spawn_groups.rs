//! Who starts on the ordinary floors.

use std::collections::BTreeSet;

use rules::{Game, Observation, Rules, Side, UnitView};
use testing::{CURSES, first_entered, start, step_toward, with_pack};

fn is_generic(unit: &UnitView) -> bool {
    CURSES.iter().any(|(kind, _)| *kind == unit.kind)
}

#[test]
fn floors_hold_fewer_enemies_than_classic_and_every_curse_is_met() {
    let (classic, mut met) = (Rules::classic().unwrap(), BTreeSet::new());
    for (seed, floor) in (1..=5).flat_map(|seed| (1..=15).map(move |floor| (seed, floor))) {
        let all = first_entered(seed, floor).reveal();
        let count =
            |all: &Observation| all.units.iter().filter(|it| it.side == Side::Enemy).count();
        let most = count(&start(&classic, seed, floor).reveal());
        assert!(floor == 1 || count(&all) < most, "seed {seed}, floor {floor}: {}", count(&all));
        for curse in all.units.iter().filter(|it| is_generic(it)) {
            assert!(!curse.aware, "seed {seed}, floor {floor}: {} is awake", curse.kind);
            met.insert(curse.kind.clone());
        }
    }
    assert_eq!(met.len(), CURSES.len(), "{met:?}");
}

#[test]
fn a_group_stands_together_and_wakes_together_but_for_its_lookout() {
    let rules = with_pack(
        r#"(
        route: (offered: 0),
        crowds: (first_floor: 4),
        wildlife: (loners: (first_floor: 0)),
        staging: (per_floor: (0, 0)),
        spawns: { "insects": None, "ronin": None },
        creatures: {
            "gutter_imp": (parts: (stats: (awareness: 0))),
            "lantern_head": (parts: (stats: (awareness: 0))),
        },
        groups: {
            "gutter_pack": None, "drain_dwellers": None, "bad_company": None,
            "bog": None, "screen": None, "walkies": None, "lone_toad": None, "lone_swelling": None,
            "night_watch": (members: [
                (kind: "gutter_imp", role: Front, count: 3), (kind: "lantern_head", role: Lookout),
            ]),
        },
    )"#,
    )
    .unwrap();
    for seed in 1..=10 {
        let mut group = start(&rules, seed, 1).reveal().units;
        group.retain(is_generic);
        assert_eq!(group.len(), 4, "seed {seed}");
        assert!(group[1..].iter().all(|it| it.pos.within(4, group[1].pos)), "seed {seed}");
        assert!(group[0].kind == "lantern_head" && group[0].pos.within(7, group[1].pos));
    }

    // Walks up to an imp, which cannot notice, and strikes it.
    let mut game = start(&rules, 1, 1);
    let group =
        |game: &Game| game.reveal().units.into_iter().filter(is_generic).collect::<Vec<_>>();
    let goal = group(&game)[3].pos;
    while group(&game).iter().all(|it| !it.aware) {
        game.play(&step_toward(&game.reveal(), goal)).unwrap();
    }
    let awake: Vec<bool> = group(&game).iter().map(|it| it.aware).collect();
    assert_eq!(awake, [false, true, true, true]);
}

#[test]
fn a_group_that_could_not_be_placed_is_an_error() {
    let complaint = |pack| with_pack(pack).err().unwrap_or_default();
    assert!(complaint(r#"(groups: {"bog": (members: [])})"#).contains("1 to 12 members"));
    assert!(complaint(r#"(groups: {"bog": (floors: (5, 2))})"#).contains("swap them"));
    assert!(complaint("(crowds: (per_floor: 900))").contains("lower `per_floor`"));
}
