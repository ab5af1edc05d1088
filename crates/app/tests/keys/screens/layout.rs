//! The worst cases of the play screen, judged from what is laid out and painted.

use bevy::prelude::KeyCode::{Digit1, Escape, Space};
use bevy_egui::egui::accesskit::Role;
use bevy_egui::egui::{Pos2, Rect};
use orders::Aiming;
use rules::{Language, Pos};
use session::{Additions, Mark, Run};

use super::player::Player;

const CROWD: &str = include_str!("../../../../tools/xtask/scenarios/crowd.ron");
const SIZES: [[u32; 2]; 4] = [[1024, 600], [1280, 720], [1920, 1080], [3840, 2160]];

/// Whether a triangle and a rectangle overlap: no axis of either parts them.
fn overlap(triangle: [Pos2; 3], rect: Rect) -> bool {
    let corners = [rect.left_top(), rect.right_top(), rect.left_bottom(), rect.right_bottom()];
    let parts = |index: usize| {
        let (from, to, third) =
            (triangle[index], triangle[(index + 1) % 3], triangle[(index + 2) % 3]);
        let side = |point: Pos2| (to - from).rot90().dot(point - from);
        corners.iter().all(|&corner| side(corner) * side(third) < 0.0)
    };
    rect.is_positive() && Rect::from_points(&triangle).intersects(rect) && !(0..3).any(parts)
}

/// Every unit, marked tile and tile of the aim is on the map, with nothing painted over it.
fn assert_fight_shows(player: &mut Player, case: &str) {
    player.pause();
    let (seen, paint) = (&player.get::<Run>().seen, player.paint());
    let units = seen.units.iter().chain([&seen.player.unit]).flat_map(|unit| unit.tiles());
    let marked = player.get::<Additions>().all::<Mark>().iter().flat_map(|mark| &mark.tiles);
    let reaches = player.get::<Additions>().all::<session::Reach>().iter();
    let marked = marked.chain(reaches.filter(|it| it.announced).flat_map(|it| &it.tiles));
    let aimed = player
        .find_resource::<Aiming>()
        .into_iter()
        .flat_map(|it| &it.quote)
        .flat_map(|it| &it.tiles);
    let tiles: Vec<Pos> =
        units.chain(marked.chain(aimed).filter(|&&it| seen.map.is_visible(it))).copied().collect();
    for tile in tiles {
        let rect = player.tile(tile);
        assert!(player.map().contains_rect(rect), "{case}: {tile} is off the map");
        let over =
            paint.iter().find(|(triangle, clip, _)| overlap(*triangle, rect.intersect(*clip)));
        assert!(over.is_none(), "{case}: {tile} at {rect:?} is under {over:?}");
    }
}

/// The sidebar and the hotbar show all that they must, with no two things in one place.
fn assert_panels_fit(player: &Player, case: &str) {
    let (seen, window) = (&player.get::<Run>().seen, player.ctx().viewport_rect());
    let in_sidebar = |it: &(String, Rect)| it.1.left() > player.map().right();
    let all = |role| Vec::from_iter(player.all(role).into_iter().filter(in_sidebar));
    let (buttons, pictures, bars) =
        (all(Role::Button), all(Role::Image), all(Role::ProgressIndicator));

    for kind in seen.enemies().map(|enemy| &enemy.look.name) {
        let count = seen.enemies().filter(|enemy| enemy.look.name == *kind).count();
        let listed = |name: &str| buttons.iter().filter(|it| it.0 == name).count();
        assert!(
            listed(kind) == count || listed(&format!("{kind} ×{count}")) == 1,
            "{case}: {kind} is not listed"
        );
    }
    for status in seen.player.unit.statuses.iter() {
        let icon = pictures.iter().find(|it| it.0 == *status.look.name);
        assert!(
            icon.is_some_and(|it| it.1.size().min_elem() >= 24.0),
            "{case}: {} has no icon",
            status.id
        );
    }
    let minimap = pictures.iter().map(|it| it.1).max_by(|a, b| a.area().total_cmp(&b.area()));
    assert!(minimap.is_some_and(|it| it.height() >= 72.0) && bars.len() >= 4, "{case}: {bars:?}");

    let below_map = Vec::from_iter(
        player
            .all(Role::Button)
            .into_iter()
            .filter(|it| !in_sidebar(it) && it.1.top() > player.map().bottom()),
    );
    for ability in &seen.player.abilities {
        assert!(
            below_map.iter().any(|it| it.0 == *ability.look.name && it.1.width() >= 32.0),
            "{case}: {} has no slot",
            ability.id
        );
    }
    let things = [buttons, pictures, bars, below_map].concat();
    for (index, (name, rect)) in things.iter().enumerate() {
        assert!(window.contains_rect(*rect), "{case}: {name} is outside the window");
        let other = things[..index].iter().find(|it| it.1.shrink(0.6).intersects(*rect));
        assert!(other.is_none(), "{case}: {name} at {rect:?} meets {other:?}");
    }
}

fn stage_the_worst_cases() {
    for size in SIZES {
        let case = format!("{size:?}");
        let mut player = Player::in_window(size, &["--ruleset", "haunted"], Some(CROWD));
        let pixels = player.ctx().viewport_rect().size() * player.ctx().zoom_factor();
        assert_eq!(<[f32; 2]>::from(pixels.round()), size.map(|it| it as f32));
        let (seen, added) = (&player.get::<Run>().seen, player.get::<Additions>());
        let counts =
            [seen.enemies().count(), seen.player.unit.statuses.len(), seen.player.abilities.len()];
        let bosses = std::collections::BTreeSet::from_iter(
            added.all::<shell::BossGauge>().iter().map(|it| it.unit),
        );
        assert_eq!((counts, bosses.len()), ([16, 15, 10], 4));
        let (mut spoke, mut hinted) = (false, false);
        for turn in 0..4 {
            assert_fight_shows(&mut player, &format!("{case}, turn {turn}"));
            assert_panels_fit(&player, &format!("{case}, turn {turn}"));
            spoke |= player.is_spoken();
            let hint = player.get::<guide::Coach>().hint().map(|it| it.title.to_string());
            hinted |= hint.is_some_and(|title| player.find(&title).is_some());
            player.tap(&[Space]);
        }
        assert!(spoke && hinted, "{case}: spoke {spoke}, hinted {hinted}");

        player.pause();
        player.tap(&[Digit1]);
        assert!(player.find_resource::<Aiming>().is_some());
        assert_fight_shows(&mut player, &format!("{case}, aiming"));
        player.tap(&[Escape]);
        let far = player.get::<Run>().seen.units[1].pos;
        player.send(session::Intent::Inspect(Some(far)));
        assert_fight_shows(&mut player, &format!("{case}, inspecting"));
    }
}

#[test]
fn the_worst_cases_hide_nothing() {
    stage_the_worst_cases();
}

#[test]
fn announced_domains_show_whole() {
    let keepers = include_str!("../../../../tools/xtask/scenarios/keepers.ron");
    let mut player = Player::in_window([1280, 720], &[], Some(keepers));
    player.tap(&[Space]);
    let reaches = player.get::<Additions>().all::<session::Reach>();
    assert_eq!(reaches.iter().filter(|it| it.announced).count(), 4);
    assert_fight_shows(&mut player, "announced");
}

/// A language holds for the whole process, so this runs itself in another.
#[test]
fn nor_do_they_in_the_made_up_language() {
    const ALONE: &str = "CURSEDRL_TEST_ALONE";
    if std::env::var_os(ALONE).is_some() {
        Language::new(Language::MADE_UP).unwrap().make_present();
        stage_the_worst_cases();
        return assert_no_label_is_plain();
    }
    let mut again = std::process::Command::new(std::env::current_exe().unwrap());
    let output = again.env(ALONE, "1").arg("nor_do_they_in_the_made_up_language").output().unwrap();
    let said = String::from_utf8_lossy(&output.stdout);
    assert!(output.status.success() && said.contains("1 passed"), "{said}");
}

/// A word that is left in plain letters has not come from a text file.
fn assert_no_label_is_plain() {
    use session::{Intent, Modal};
    let mut player = Player::in_window([1280, 720], &["--ruleset", "haunted"], Some(CROWD));
    let panels = [
        Modal::PAUSE,
        Modal::SETTINGS,
        Modal::CONTROLS,
        Modal::SHEET,
        Modal::FORECAST,
        Modal::DESTINATIONS,
        menus::ARCHIVE,
        menus::SCORES,
        features::items::PANEL,
        features::vows::PANEL,
        features::clans::PANEL,
        features::advancement::PANEL,
    ];
    for panel in panels {
        player.send(Intent::Open(panel));
        let labels = [Role::Button, Role::Label, Role::ProgressIndicator]
            .map(|role| player.all(role))
            .concat();
        let is_plain = |name: &String| {
            name.is_ascii()
                && name
                    .split_whitespace()
                    .any(|word| word.chars().filter(char::is_ascii_lowercase).count() > 2)
        };
        let plain = Vec::from_iter(labels.into_iter().map(|it| it.0).filter(is_plain));
        assert_eq!(plain, [""; 0], "in {}", panel.name);
        player.send(Intent::Back);
    }
}

#[test]
fn no_button_moves_when_an_aim_is_refused_or_a_fight_begins() {
    let scenario = r#"(map: ["@......"], player: (clan: "jogo", ce: 12))"#;
    let mut player = Player::in_window([1024, 600], &[], Some(scenario));
    let fixed = |player: &Player| {
        let mut all = player.all(Role::Button);
        all.retain(|it| {
            !player.map().expand(8.0).contains_rect(it.1)
                && !["Ronin", "Forecast"].contains(&it.0.as_str())
        });
        all
    };
    let before = fixed(&player);
    player.send(session::Intent::Play(rules::Command::debug_spawn(
        "ronin",
        Some(Pos::new(6, 0)),
        None,
    )));
    player.pause();
    player.tap(&[Digit1, Digit1, Digit1]);
    assert!(player.character().abilities[0].refusal.is_some());
    assert_eq!(fixed(&player), before);
}
