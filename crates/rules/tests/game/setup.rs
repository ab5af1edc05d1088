use cursedrl_rules::{
    BlackFlashView, Command, Direction, Game, PlayerView, ProgressView, Setup, Tone,
};

use crate::support::{CLASSIC, scenario};

fn born(change: impl FnOnce(&mut Setup)) -> Result<PlayerView, String> {
    let mut setup = Setup::default();
    change(&mut setup);
    Game::new(&CLASSIC, &setup).map(|game| game.observe().player).map_err(|it| it.to_string())
}

fn buying(purchases: &[(&str, u32)]) -> Result<PlayerView, String> {
    born(|setup| setup.birth = purchases.iter().map(|&(name, n)| (name.into(), n)).collect())
}

#[test]
fn birth_points_buy_stats() {
    let all = [("health", 1), ("attack", 1), ("energy", 1), ("efficiency", 1), ("power", 1)];
    let PlayerView { unit, efficiency, power, .. } = buying(&all).unwrap();
    assert_eq!((unit.hp, unit.attack, unit.ce, efficiency, power), (40, 6, 110, 105, 2));
    let player = buying(&[("generation", 1), ("close_combat", 1)]).unwrap();
    assert_eq!((player.unit.generation, player.close_combat), (2, 2));
}

#[test]
fn birth_points_cannot_be_overspent() {
    assert!(buying(&[("serrated", 1), ("health", 2)]).is_ok());
    assert!(buying(&[("serrated", 1), ("health", 3)]).unwrap_err().contains("costs 6"));
    assert_eq!(buying(&[("no_innate_technique", 1), ("health", 10)]).unwrap().unit.hp, 130);
    assert!(buying(&[("no_innate_technique", 2)]).unwrap_err().contains("only once"));
    assert!(buying(&[("close_combat", u32::MAX)]).is_err());
    assert!(buying(&[("helth", 1)]).unwrap_err().contains("did you mean `health`"));
}

#[test]
fn a_sorcerer_starts_with_one_item_equipped_and_jogo_with_none() {
    let items = |player: PlayerView| -> Vec<_> {
        player.items.into_iter().map(|item| (item.id, item.equipped)).collect()
    };
    assert_eq!(items(born(|_| {}).unwrap()), [("cursed_tanto".into(), true)]);
    let katana = born(|setup| setup.item = Some("steel_katana".into())).unwrap();
    assert_eq!((katana.strike.damage, katana.strike.cursed), (8, false));
    assert_eq!(items(born(|setup| setup.clan = "jogo".into()).unwrap()), []);
    assert!(born(|it| (it.clan, it.item) = ("jogo".into(), Some("steel_katana".into()))).is_err());
    assert!(born(|setup| setup.clan = "ronin".into()).unwrap_err().contains("unknown clan"));
}

#[test]
fn a_name_stays_text() {
    let mut setup = Setup::default();
    setup.name = " {target}<damage>悟 ".into();
    let game = Game::new(&CLASSIC, &setup).unwrap();
    assert!(game.opening().messages[0].to_string().starts_with("{target}<damage>悟 Gojo enters"));
    assert!(born(|setup| setup.name = "a\u{1b}[2J".into()).is_err());
    assert!(born(|setup| setup.name = "a".repeat(33)).is_err());
}

#[test]
fn the_catalog_shows_each_clans_lapse_with_its_real_numbers() {
    let cards: Vec<_> = (CLASSIC.catalog().clans.iter())
        .map(|clan| format!("{}: {}", clan.id, clan.abilities[0].summary))
        .collect();
    let expected = [
        "gojo: 10 damage, 3×3 area",
        "zenin: 5 damage, 15 HP, up to 2",
        "nanami: Critical strike of 10 (×2), marks all in sight",
        "jogo: 10 damage, in a line",
    ];
    assert_eq!(cards, expected);
}

#[test]
fn remaining_health_is_toned_by_how_much_is_left() {
    let text = r#"(map: ["@a"], player: (max_hp: 24), units: {'a': (kind: "ronin")})"#;
    let mut game = scenario(&CLASSIC, text).unwrap();
    let mut tone = || {
        let report = game.play(&Command::step(Direction::North)).unwrap();
        report.messages.last().unwrap().spans.last().unwrap().tone
    };
    assert_eq!([tone(), tone(), tone()], [Tone::HealthHigh, Tone::HealthMiddle, Tone::HealthLow]);
}

#[test]
fn special_grade_changes_colour_with_each_floor() {
    let colour = |grade: &str, floor: u32| {
        let text = format!(r#"(floor: {floor}, map: ["@"], player: (grade: "{grade}"))"#);
        ProgressView::of(&scenario(&CLASSIC, text).unwrap().observe().player).grade_look.colour
    };
    assert_ne!(colour("special", 9), colour("special", 10));
    assert_eq!(colour("special", 9), colour("special", 11));
    assert_eq!(colour("1", 9), colour("1", 10));
}

#[test]
fn simple_domain_can_be_bought_at_birth_and_black_flash_is_hidden_at_first() {
    let player = buying(&[("simple_domain", 1), ("health", 2)]).unwrap();
    assert!(player.abilities.iter().any(|ability| ability.id == "simple_domain"));
    assert_eq!(player.get::<BlackFlashView>(), None);
    assert!(buying(&[("simple_domain", 1), ("serrated", 1)]).is_err());
}

#[test]
fn a_restarted_game_is_the_same_as_a_new_one() {
    for rules in [&*crate::support::CLASSIC, &*crate::support::HAUNTED] {
        let mut setup = Setup::default();
        let mut used = Game::new(rules, &setup).unwrap();
        for (seed, clan) in (1..=30).zip(["gojo", "zenin", "jogo", "nanami"].iter().cycle()) {
            (setup.seed, setup.floor) = (cursedrl_rules::Seed(seed), seed as u32 % 15 + 1);
            setup.clan = (*clan).into();
            used = used.restart(&setup).unwrap();
            let mut new = Game::new(rules, &setup).unwrap();
            assert_eq!(used.opening(), new.opening());
            for way in cursedrl_rules::Direction::ALL {
                assert_eq!((used.checksum(), used.observe()), (new.checksum(), new.observe()));
                let step = cursedrl_rules::Command::step(way);
                assert_eq!(used.play(&step), new.play(&step));
            }
        }
    }
}
