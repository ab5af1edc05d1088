//! What a run brings back.

use std::collections::BTreeSet;

use rules::{Feats, Game};
use testing::{HAUNTED, play, scenario};

use crate::{begin, counts, setup, veteran};

#[test]
fn a_run_has_three_feats_that_count_different_things_and_each_of_forty_comes_up() {
    let (school, mut seen) = (veteran(&[]), BTreeSet::new());
    let mut setup = school.outfit(setup(0)).unwrap();
    let mut game = begin(&school, setup.clone());
    for seed in 0..120 {
        setup.seed.0 = seed;
        game = game.restart(&setup).unwrap();
        let feats = game.view::<Feats>().unwrap();
        assert_eq!(BTreeSet::from_iter(feats.iter().map(|it| it.what.to_string())).len(), 3);
        seen.extend(feats.iter().map(|it| it.id.clone()));
    }
    assert!(seen.len() >= 40 && seen.len() == HAUNTED.content().ids("feats").count(), "{seen:?}");
}

#[test]
fn a_forecast_earns_nothing() {
    let text = r#"(map: ["@a"], player: (attack: 900), units: {'a': (kind: "boss_nanami", hp: 1, ce: 0)})"#;
    let mut game = scenario(&HAUNTED, text);
    let (before, strike) = (game.earnings(), rules::Command::new("move e"));
    game.forecast(testing::enemies(&game)[0].id, Some(&strike)).unwrap();
    game.prospect(&[strike]).unwrap();
    assert_eq!(game.earnings(), before);
    play(&mut game, "move e");
    let earned = Game::restore(&HAUNTED, &game.snapshot()).unwrap().earnings();
    let names = ["slain/boss_nanami", "experience/bosses", "materials/keepers_ember"];
    assert_eq!(names.map(|it| earned.get(it)), [1, 20, 1]);
}

#[test]
fn an_achievement_shows_its_progress() {
    let mut school = veteran(&[("tallies/kills", 70)]);
    let cards = |school: &rules::career::School| {
        Vec::from_iter(
            school.page("achievements").unwrap().shelves.into_iter().flat_map(|it| it.cards),
        )
    };
    let before = cards(&school);
    assert!(before.len() >= 60);
    let card = before.iter().find(|it| it.progress.is_some_and(|it| it.0 == 70)).unwrap();
    school.career.add_run(&counts(&[("tallies/kills", card.progress.unwrap().1)]));
    assert!(!card.is_lit && cards(&school).iter().any(|it| it.look == card.look && it.is_lit));
    assert!(school.homecoming().opened.iter().any(|it| it.look == card.look));
}
