//! A whole floor, played by each device alone.

use assist::Click;
use bevy::prelude::{GamepadButton, KeyCode};
use orders::Walking;
use rules::{Direction, Pos};
use session::{Modal, Run};

use super::player::Player;

/// The few things that a floor asks for.
struct Hands {
    explore: fn(&mut Player),
    /// Steps or strikes toward a tile.
    approach: fn(&mut Player, Pos, Direction),
    /// Chooses the way down among the destinations.
    travel: fn(&mut Player),
    descend: fn(&mut Player),
    close: fn(&mut Player),
    /// Takes an option of the open prompt, whose first has these words.
    choose: fn(&mut Player, &str),
}

fn play(hands: Hands) {
    // These hands never cast or wait, and this is no test of whether that is wise.
    let pack = tempfile::tempdir().expect("a temporary folder");
    let sturdy = r#"(creatures: {"nanami": (parts: (stats: (health: 300), wards: ["poison"]))})"#;
    std::fs::write(pack.path().join("sturdy.ron"), sturdy).expect("a writable folder");
    let flags = [
        "--content",
        pack.path().to_str().expect("a plain path"),
        "--ruleset",
        "haunted",
        "--clan",
        "nanami",
        "--item",
        "cursed_tanto",
        "--seed",
        "3",
        "--birth",
        "attack=3,health=2",
    ];
    let mut player = Player::in_window([1280, 720], &flags, None);
    let mut approaches = 0;
    for _ in 0..300 {
        while player.find_resource::<Walking>().is_some() {
            player.settle();
        }
        player.pause();
        let seen = &player.get::<Run>().seen;
        if seen.floor == 2 {
            return assert!(approaches > 3, "nothing was fought");
        }
        let here = seen.player.unit.pos;
        let foes = seen.enemies().map(|it| it.pos).filter(|_| assist::ready(seen).is_err());
        let marks = player.get::<session::Additions>().all::<session::Mark>();
        let gap = |tile: &Pos| {
            marks.iter().flat_map(|it| &it.tiles).map(|it| it.distance_squared(*tile)).sum::<i64>()
        };
        let steps =
            here.neighbours().filter(|&it| matches!(Click::on(seen, it), Ok(Click::Step(_))));
        let refuge = steps.filter(|_| !marks.is_empty()).max_by_key(gap);
        let is_marked = marks.iter().any(|it| it.tiles.contains(&here));
        // With no enemy to blame, it is an announced attack that forbids exploring.
        let foe = foes.min_by_key(|it| it.distance_squared(here));
        let foe = refuge.filter(|_| is_marked).or(foe).or(refuge);
        match (player.modals().last(), foe.map(|tile| (tile, Click::on(seen, tile)))) {
            (Some(&Modal::DESTINATIONS), _) => (hands.travel)(&mut player),
            (Some(&Modal::PROMPT), _) => {
                let first = seen.prompt.as_ref().expect("a prompt").options[0].text.to_string();
                (hands.choose)(&mut player, &first);
            }
            (Some(_), _) => (hands.close)(&mut player),
            (_, Some((tile, Ok(Click::Strike(way) | Click::Step(way))))) => {
                (hands.approach)(&mut player, tile, way);
                approaches += 1;
            }
            _ if seen.map.terrain(here).is_some_and(|it| it.leads > 0) => {
                (hands.descend)(&mut player)
            }
            _ => (hands.explore)(&mut player),
        }
    }
    panic!(
        "the floor was never left: {:?}",
        player.get::<Run>().log.iter().rev().take(8).map(ToString::to_string).collect::<Vec<_>>()
    );
}

#[test]
fn by_mouse() {
    play(Hands {
        explore: |player| player.click("Explore"),
        approach: |player, tile, _| player.click_tile(tile),
        travel: |player| player.click_at(player.default_button().expect("a way down").center()),
        descend: |player| player.click("Take the"),
        choose: |player, first| player.click(first),
        close: |player| {
            let button = ["Leave", "Close"].into_iter().find_map(|it| player.find(it));
            player.click_at(button.unwrap_or_else(|| panic!("{:?}", player.modals())).center());
        },
    });
}

#[test]
fn by_keys() {
    use KeyCode::*;
    play(Hands {
        explore: |player| player.tap(&[KeyO]),
        approach: |player, _, way| {
            let keys =
                [Numpad7, Numpad8, Numpad9, Numpad4, Numpad5, Numpad6, Numpad1, Numpad2, Numpad3];
            player.tap(&[keys[(4 + way.offset().x + 3 * way.offset().y) as usize]]);
        },
        travel: |player| player.tap(&[Enter]),
        descend: |player| player.tap(&[Enter]),
        close: |player| player.tap(&[Escape]),
        choose: |player, _| player.tap(&[Digit1]),
    });
}

#[test]
fn by_pad() {
    play(Hands {
        explore: |player| player.push(&[GamepadButton::North]),
        approach: |player, _, way| player.flick(way.offset()),
        travel: |player| player.push(&[GamepadButton::South]),
        descend: |player| player.push(&[GamepadButton::South]),
        close: |player| player.push(&[GamepadButton::East]),
        choose: |player, _| {
            player.push(&[GamepadButton::DPadUp, GamepadButton::DPadUp, GamepadButton::South])
        },
    });
}

#[test]
fn a_click_on_the_route_chooses_the_next_floor() {
    let flags = ["--ruleset", "haunted", "--clan", "nanami", "--seed", "3"];
    let mut player = Player::in_window([1280, 720], &flags, None);
    player.pause();
    player.tap(&[KeyCode::Digit1]);
    player.pause();
    player.click("Route");
    let second = |player: &Player| {
        player.get::<Run>().seen.get::<lands::RouteView>().unwrap().row(2).to_vec()
    };
    for place in second(&player) {
        player.click(place.look.name.as_str());
        let taken =
            Vec::from_iter(second(&player).into_iter().filter(|it| it.is_taken).map(|it| it.node));
        assert_eq!(taken, [place.node]);
        assert_eq!(player.modals(), [features::lands::PANEL]);
    }
}
