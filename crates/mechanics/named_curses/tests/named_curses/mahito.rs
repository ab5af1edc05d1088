use rules::{Command, Game, GateView, Observation, Pos};
use territories::TerritoryView;
use testing::{
    HAUNTED, first_entered, of_kind, play, seeds, stage, start, step_toward, told, with_pack,
};

fn apartments(seed: u64) -> Option<Game> {
    let is_his =
        |game: &Game| game.observe().get::<TerritoryView>().is_some_and(|it| it.id == "apartments");
    [4, 5, 7, 8].into_iter().map(|floor| first_entered(seed, floor)).find(is_his)
}

/// The walkable tiles that cannot be reached without crossing one of `blocked`.
fn cut_off(seen: &Observation, blocked: &[Pos]) -> Vec<Pos> {
    let open = |pos: Pos| seen.map.terrain(pos).is_some_and(|it| it.walkable);
    let mut left: std::collections::BTreeSet<Pos> =
        seen.map.positions().filter(|pos| open(*pos) && !blocked.contains(pos)).collect();
    let mut edge = vec![seen.player.unit.pos];
    while let Some(from) = edge.pop() {
        let joins = |to: &Pos| open(Pos::new(from.x, to.y)) || open(Pos::new(to.x, from.y));
        edge.extend(from.neighbours().filter(joins).filter(|to| left.remove(to)));
    }
    left.into_iter().collect()
}

#[test]
fn the_apartments_are_connected_round_every_tenant_and_he_waits_unseen_by_the_stairs() {
    let floors: Vec<_> = (0..seeds().end.max(80)).filter_map(apartments).collect();
    assert!(floors.len() >= 25);
    for game in floors {
        let all = game.reveal();
        let (host, tenants) = (of_kind(&all, "mahito"), of_kind(&all, "tenant"));
        assert_eq!((host.len(), tenants.len()), (1, 7), "seed {}", all.seed);
        let seats: Vec<Pos> = tenants.iter().chain(&host).map(|unit| unit.pos).collect();
        assert_eq!(cut_off(&all, &seats), [], "seed {}", all.seed);
        let descends = |&pos: &Pos| all.map.terrain(pos).is_some_and(|it| it.leads > 0);
        assert!(all.map.positions().find(descends).is_some_and(|it| it.within(4, host[0].pos)));
        assert!(of_kind(&game.observe(), "mahito").is_empty());
    }
}

#[test]
fn three_signs_are_passed_on_the_way_to_him() {
    let rules = with_pack(r#"(territories: {"apartments": (crowd: 0)})"#).unwrap();
    let floors: Vec<_> = (0..80).filter_map(apartments).map(|game| game.observe()).collect();
    assert!(floors.len() >= 25);
    for Observation { seed, floor, .. } in floors {
        let mut game = start(&rules, seed.0, floor);
        let seat = of_kind(&game.reveal(), "mahito")[0].pos;
        while of_kind(&game.observe(), "mahito").is_empty() {
            game.play(&step_toward(&game.reveal(), seat)).unwrap();
        }
        let signs = game.observe().things.iter().filter(|thing| thing.sign).count();
        assert!(signs >= 3, "seed {seed}: {signs}");
    }
}

#[test]
fn left_alone_he_follows_changed_brings_those_left_behind_and_is_never_in_two_places() {
    let mut game = stage(
        &HAUNTED,
        1,
        r#"(floor: 4, map: ["@.........abc"], player: (max_hp: 100000),
            units: {'a': (kind: "mahito"), 'b': (kind: "tenant"), 'c': (kind: "tenant")})"#,
    );
    let mut meetings = Vec::new();
    for floor in 5..=14 {
        play(&mut game, &format!("debug floor {floor}"));
        assert!(
            of_kind(&game.reveal(), "mahito").is_empty()
                || game.observe().get::<TerritoryView>().is_some()
        );
        let log: String = (0..8).map(|_| told(&mut game, "wait")).collect();
        game = Game::restore(&HAUNTED, &game.snapshot()).expect("its own save");
        if log.contains("Mahito is on this floor") {
            let all = game.reveal();
            let host = &of_kind(&all, "mahito")[0];
            assert!(host.look.art == "mahito_changed" && all.get::<TerritoryView>().is_none());
            assert!(all.get::<GateView>().is_none());
            assert!(of_kind(&all, "transfigured_human").len() >= 2);
            meetings.push(host.statuses.iter().any(|status| status.id == "last_shape"));
        }
    }
    assert_eq!(meetings, [false, true]);
    assert!(told(&mut game, "debug floor 4").contains("Their shoes"));
    assert!(game.reveal().units.is_empty());
}

#[test]
fn forecasts_equal_what_then_happens() {
    let shape = |shape| format!(r#"kind: "mahito", statuses: {{"{shape}": 1}}"#);
    let plain = ["mahito", "transfigured_human", "mourner"].map(|it| format!(r#"kind: "{it}""#));
    for enemy in plain.into_iter().chain(["second_shape", "last_shape"].map(shape)) {
        let mut game = stage(
            &HAUNTED,
            1,
            &format!(
                r#"(floor: 7, map: ["......b", "....@a.", "c.....d"],
                player: (max_hp: 900, attack: 24, items: ["cursed_tanto", "stitched_heart"]),
                units: {{'a': ({enemy}), 'b': (kind: "tenant"), 'c': (kind: "tenant"), 'd': (kind: "tenant")}})"#
            ),
        );
        let (id, strike) = (game.observe().units[0].id, Command::new("move e"));
        let health =
            |game: &Game| game.observe().units.iter().find(|it| it.id == id).map(|it| it.hp);
        for turn in 0..14 {
            let Ok(forecast) = game.forecast(id, Some(&strike)) else { break };
            game.play(&strike).expect("a strike");
            assert_eq!(
                (forecast.health_left, forecast.own_health_left),
                (health(&game).unwrap_or(0), game.observe().player.unit.hp),
                "{enemy}, turn {turn}"
            );
        }
    }
}

#[test]
fn his_worst_is_far_from_killing_a_healthy_player() {
    for (floor, shape, health) in
        [(4, "savouring", 40), (7, "second_shape", 70), (11, "last_shape", 110)]
    {
        let game = stage(
            &HAUNTED,
            1,
            &format!(
                r#"(floor: {floor}, map: ["@a"], player: (max_hp: {health}, statuses: {{"patched": 1}}),
                units: {{'a': (kind: "mahito", statuses: {{"{shape}": 1}})}})"#
            ),
        );
        let forecast = game.forecast(game.observe().units[0].id, None).expect("a forecast");
        assert!((1..health * 2 / 3).contains(&forecast.worst.effort.damage()), "{shape}");
    }
}

#[test]
fn those_whom_he_reshaped_are_gone_once_he_has_moved_on() {
    let mut game = stage(
        &HAUNTED,
        1,
        r#"(floor: 4, map: ["@.........a#b"], player: (max_hp: 100000),
            units: {'a': (kind: "mahito"), 'b': (kind: "transfigured_human")})"#,
    );
    let returned = (7..=14).any(|floor| {
        play(&mut game, &format!("debug floor {floor}"));
        (0..8).any(|_| told(&mut game, "wait").contains("Mahito is on this floor"))
    });
    play(&mut game, "debug floor 4");
    assert!(returned && game.reveal().units.is_empty());
}
