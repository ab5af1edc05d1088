//! The two curses that come after the player from floor to floor.

use rules::{Command, Game, GateView, ProgressView, Ruleset, Scenario, Side, Source, UnitView};
use territories::TerritoryView;
use testing::{HAUNTED, of_kind, play, stage, told};

/// Saves and loads, waits, and gives what was said.
fn linger(game: &mut Game, turns: usize) -> String {
    *game = Game::restore(&HAUNTED, &game.snapshot()).expect("its own save");
    (0..turns).map(|_| told(game, "wait")).collect()
}

fn find(game: &Game, kind: &str) -> Option<UnitView> {
    let mut found = of_kind(&game.reveal(), kind);
    assert!(found.len() <= 1, "{kind} is in two places");
    found.pop()
}

fn is_taken(game: &Game) -> bool {
    let all = game.reveal();
    all.get::<TerritoryView>().is_some() || all.get::<GateView>().is_some()
}

fn passenger() -> Game {
    stage(
        &HAUNTED,
        1,
        r#"(floor: 2, map: ["@a"], units: {'a': (kind: "weeping_passenger", hp: 1, ce: 0)},
            player: (max_hp: 100000, attack: 500, items: ["cursed_tanto"], spare: ["lost_ticket"]))"#,
    )
}

#[test]
fn beaten_she_returns_stronger_two_or_more_floors_down() {
    let mut game = passenger();
    let first = find(&game, "weeping_passenger").expect("she is staged").max_hp;
    for command in ["wait", "choose keep", "move e"] {
        play(&mut game, command);
    }
    assert!(find(&game, "weeping_passenger").is_none());
    let returns = (3..=14).find(|floor| {
        play(&mut game, &format!("debug floor {floor}"));
        linger(&mut game, 22).contains("A station chime")
    });
    let floor = returns.expect("she returns");
    assert!(floor >= 4 && !is_taken(&game), "floor {floor}");
    let grown = find(&game, "weeping_passenger").expect("she is here").max_hp - first;
    assert_eq!(grown, 35 * (floor - 2) + 40);
}

#[test]
fn laid_to_rest_she_never_returns() {
    let mut game = passenger();
    play(&mut game, "wait");
    play(&mut game, "choose give");
    for floor in 3..=14 {
        play(&mut game, &format!("debug floor {floor}"));
        assert!(!linger(&mut game, 22).contains("A station chime"), "floor {floor}");
    }
}

#[test]
fn kurotsume_follows_with_its_wounds_but_shuns_a_floor_that_has_a_master() {
    let mut game = stage(
        &HAUNTED,
        1,
        r#"(floor: 1, map: ["@.......a"], player: (max_hp: 100000),
            units: {'a': (kind: "kurotsume", hp: 60)})"#,
    );
    let wounds = |unit: UnitView| unit.max_hp - unit.hp;
    let before = find(&game, "kurotsume").map(wounds);
    let mut followed = 0;
    for floor in [2, 3, 13, 14, 15] {
        play(&mut game, &format!("debug floor {floor}"));
        assert!(find(&game, "kurotsume").is_none(), "it is not on the stairs");
        let heard = linger(&mut game, 17).contains("It has followed you");
        assert_eq!(heard, !is_taken(&game), "floor {floor}");
        if let Some(found) = find(&game, "kurotsume") {
            assert_eq!((found.side, Some(wounds(found.clone()))), (Side::Neutral, before));
            followed += 1;
        }
    }
    assert!(followed >= 2);
}

#[test]
fn she_returns_although_kurotsume_is_following() {
    let mut game = stage(
        &HAUNTED,
        1,
        r#"(floor: 11, map: ["@a......b"], player: (max_hp: 100000),
            units: {'a': (kind: "weeping_passenger", hp: 1, ce: 0), 'b': (kind: "kurotsume")})"#,
    );
    play(&mut game, "wait");
    play(&mut game, "wait");
    play(&mut game, "reinforce 5 0");
    play(&mut game, "move e");
    let mut free = [13, 14].into_iter().filter_map(|floor| {
        play(&mut game, &format!("debug floor {floor}"));
        (!is_taken(&game)).then(|| linger(&mut game, 22))
    });
    assert!(free.next().expect("a floor with no master").contains("A station chime"));
}

#[test]
fn her_own_train_ends_her_for_full_points() {
    let pack = vec![Source::new("pack", "(passenger: (defeats: 1))".as_bytes())];
    let rules = Ruleset::haunted().load(vec![pack]).expect("sound");
    let text = r#"(map: ["...", "...", "...", ".@.", ".a."], player: (max_hp: 9000),
        units: {'a': (kind: "weeping_passenger", hp: 1, ce: 0)})"#;
    let scenario = Scenario::read(&rules, &Source::new("case.ron", text.as_bytes()));
    let mut game = scenario.expect("sound")[0].start(None, "").expect("it starts");
    let log: String = (0..9).map(|_| told(&mut game, "wait")).collect();
    assert!(log.contains("This is my stop"), "{log}");
    assert_eq!(ProgressView::of(&game.observe().player).points, 16);
}

#[test]
fn her_keepsake_is_not_given_once_she_has_fled() {
    let mut game = stage(
        &HAUNTED,
        1,
        r#"(map: ["@a", "_."], legend: {'_': "altar"}, drops: [(item: "lost_ticket", at: (0, 1))],
            units: {'a': (kind: "weeping_passenger", hp: 1, ce: 0)},
            player: (max_hp: 9000, items: ["cursed_tanto"]))"#,
    );
    // Her scene waits behind the altar's.
    for command in ["wait", "wait", "move s", "move ne"] {
        play(&mut game, command);
    }
    assert!(find(&game, "weeping_passenger").is_none());
    assert_eq!(game.observe().prompt.map(|it| it.id), Some("her_ticket".into()));
    assert!(game.play(&Command::new("choose give")).is_err());
}

#[test]
fn a_forecast_takes_her_train_from_the_players_own_health() {
    let mut game = stage(
        &HAUNTED,
        1,
        r#"(map: ["...", "...", "...", ".@.", ".a."], units: {'a': (kind: "weeping_passenger")},
            player: (max_hp: 200, attack: 4, items: ["cursed_tanto"]))"#,
    );
    linger(&mut game, 2);
    let id = find(&game, "weeping_passenger").expect("she rages").id;
    let rounds = game.forecast(id, Some(&Command::new("move s"))).expect("a forecast").rounds;
    assert_eq!(rounds.iter().map(|round| round.suffered).max(), Some(70));
}
