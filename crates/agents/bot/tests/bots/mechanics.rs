//! The expert uses each mechanic where it plainly helps.

use cursedrl_bot::{Ending, Skill, character, play};
use rules::{Game, ProgressView, Seed};

use crate::support::{BESIDE, HALLWAY, ROOM, assert_uses, classic, fight};

const RONIN: &str = r#"'a': (kind: "ronin")"#;
const SAMURAI: &str = r#"'a': (kind: "samurai")"#;
const THREE: &str = r#"'a': (kind: "samurai"), 'b': (kind: "samurai"), 'c': (kind: "samurai")"#;
/// A trait that leaves only what a test gives.
const PLAIN: &str = r#"traits: ["no_innate_technique"]"#;

#[track_caller]
fn uses(rows: &str, player: &str, units: &str, commands: &[&str]) {
    assert_uses(&fight(&classic(), Skill::Expert, rows, player, units), commands);
}

#[test]
fn it_reinforces_a_strike_to_harm_a_spirit() {
    uses(
        BESIDE,
        &format!("{PLAIN}, attack: 12"),
        r#"'a': (kind: "insect_bite")"#,
        &["reinforce 1"],
    );
}

#[test]
fn it_blocks_a_hit_that_would_kill() {
    uses(BESIDE, &format!("{PLAIN}, hp: 3, attack: 10, ce: 30"), RONIN, &["reinforce 0 20"]);
}

#[test]
fn it_draws_the_weapon_that_suits_the_enemy() {
    let player = format!(r#"{PLAIN}, attack: 14, items: ["cursed_tanto", "steel_katana"]"#);
    uses(BESIDE, &player, RONIN, &["equip steel_katana"]);
}

#[test]
fn gojo_casts_limitless_with_more_output() {
    uses(HALLWAY, "power: 15, attack: 1, max_ce: 200", SAMURAI, &["output", "use limitless"]);
}

#[test]
fn gojo_casts_red_and_strikes_from_behind_neutral_limitless() {
    uses(BESIDE, r#"power: 8, hp: 5, attack: 1, ce: 80, knows: ["red"]"#, SAMURAI, &["use red"]);
    let player = r#"hp: 5, attack: 70, knows: ["neutral_limitless"]"#;
    let boss = r#"'a': (kind: "boss_nanami", power: 3)"#;
    uses(BESIDE, &format!("{player}, max_ce: 120"), boss, &["use neutral_limitless"]);
}

#[test]
fn jogo_swears_hand_signs_and_widens_his_flames_for_a_crowd() {
    let player = r#"clan: "jogo", power: 30, attack: 1"#;
    let commands = ["vow hand_signs on", "area on", "use disaster_flames"];
    uses("..a, @.b, ..c", player, THREE, &commands);
}

#[test]
fn jogo_sends_an_ember_insect_when_surrounded() {
    let player = r#"clan: "jogo", power: 30, attack: 1, knows: ["ember_insect"]"#;
    uses(".a., b@c, ...", player, THREE, &["use ember_insect"]);
}

#[test]
fn nanami_marks_an_enemy_that_one_strike_would_not_kill() {
    uses(HALLWAY, r#"clan: "nanami", attack: 25"#, SAMURAI, &["use ratio"]);
}

#[test]
fn nanami_collapses_a_queue() {
    let player = r#"clan: "nanami", attack: 25, knows: ["collapse"]"#;
    uses("@abc", player, THREE, &["use collapse"]);
}

#[test]
fn zenin_fuses_his_wolves_against_a_hard_hitter() {
    let player = r#"clan: "zenin", attack: 3, power: 6, max_ce: 200"#;
    uses(ROOM, player, SAMURAI, &["totality on", "use gyokuken"]);
}

#[test]
fn zenin_stuns_a_crowd_with_nue() {
    let player = r#"clan: "zenin", attack: 50, knows: ["nue"]"#;
    uses("ab., c@., ...", player, THREE, &["use nue"]);
}

#[test]
fn it_divulges_when_energy_is_short() {
    uses(BESIDE, &format!("{PLAIN}, hp: 10, attack: 17, max_ce: 150"), SAMURAI, &["vow divulge"]);
}

#[test]
fn it_arms_simple_domain_against_a_heavy_blow() {
    let player = format!(r#"{PLAIN}, attack: 25, knows: ["simple_domain"]"#);
    uses(HALLWAY, &player, SAMURAI, &["use simple_domain"]);
}

#[test]
fn it_amplifies_to_strike_through_a_barrier() {
    let player =
        format!(r#"{PLAIN}, attack: 40, close_combat: 4, knows: ["domain_amplification"]"#);
    uses(HALLWAY, &player, r#"'a': (kind: "boss_gojo", power: 2)"#, &["use domain_amplification"]);
}

#[test]
fn it_outlasts_a_domain_in_the_basket() {
    let player = r#"attack: 40, close_combat: 8, max_hp: 80, knows: ["hollow_wicker_basket"]"#;
    let boss = r#"'a': (kind: "boss_nanami", power: 4, knows: ["domain_expansion"])"#;
    uses("@...a", player, boss, &["use hollow_wicker_basket"]);
}

#[test]
fn it_leaves_the_basket_to_fight_a_crowd_once_the_domain_is_spent() {
    let player = r#"attack: 40, close_combat: 8, max_hp: 250, knows: ["hollow_wicker_basket"]"#;
    let boss = r#"'d': (kind: "boss_nanami", power: 4, knows: ["domain_expansion"])"#;
    let rows = "..............@...d, ..................., abc................";
    let crowd = THREE.replace("samurai", "ronin");
    uses(rows, player, &format!("{crowd}, {boss}"), &["use hollow_wicker_basket"]);
}

#[test]
fn it_opens_a_domain_on_a_crowd_and_to_clash() {
    let player = r#"clan: "nanami", attack: 15, max_ce: 400, knows: ["domain_expansion"]"#;
    uses("a.., .@b, c..", player, THREE, &["use domain_expansion"]);
    let boss = r#"'a': (kind: "boss_jogo", power: 4, knows: ["domain_expansion"])"#;
    uses("@...a", &format!("{player}, close_combat: 8"), boss, &["use domain_expansion"]);
}

#[test]
fn it_heals_and_bandages_between_fights() {
    uses("@...>", r#"hp: 5, knows: ["healing"]"#, "", &["use healing"]);
    uses("@...>", r#"hp: 5, items: ["cursed_bandage"]"#, "", &["tool"]);
}

#[test]
fn it_strikes_from_afar_with_kamutoke() {
    let player = format!(r#"{PLAIN}, hp: 10, attack: 1, items: ["kamutoke"]"#);
    uses(HALLWAY, &player, SAMURAI, &["tool"]);
}

#[test]
fn it_buys_bandages_when_wounded() {
    uses("@.$.., ....>", "hp: 10, points: 5", "", &["buy cursed_bandage", "tool"]);
}

#[test]
fn it_spends_an_advancement_on_upgrades_and_lessons() {
    let (player, prey) =
        (r#"grade: "3", points: 80, earned: 49"#, r#"'a': (kind: "ronin", hp: 1)"#);
    uses("@a..>", player, prey, &["upgrade", "learn healing", "finish_advancement"]);
}

#[test]
fn it_spends_every_birth_point_and_keeps_its_technique() {
    let catalog = classic().catalog();
    for clan in &catalog.clans {
        let setup = character(Skill::Expert, &catalog, &clan.id, Seed(1));
        let bought =
            catalog.birth.iter().filter_map(|it| Some((it.cost, setup.birth.get(&it.id)?)));
        let spent: i32 = bought.map(|(cost, times)| cost * times.cast_signed()).sum();
        assert_eq!(spent, catalog.birth_points);
        assert!(!setup.birth.contains_key("no_innate_technique"));
    }
}

#[test]
fn it_plays_pachinko_only_on_a_machine_that_pays() {
    let gambles = |payouts: &str| {
        let pack = format!("(pachinko: (floors: [1], layouts: [(weight: 1, payouts: {payouts})]))");
        let mut game = Game::new(&crate::packs::with(&pack), &Default::default()).unwrap();
        game.play(&ProgressView::debug_grant(14)).unwrap();
        let run = play(&mut game, Skill::Expert, Some(2), |_, _, _| {});
        assert!(matches!(run.ending, Ending::Arrived), "{:?}", run.ending);
        run.commands.iter().any(|it| it.to_string().starts_with("pachinko exchange"))
    };
    assert!(gambles("[5, 0, 0, 5, 0, 0, 10, 0, 0, 5, 0, 0, 5]"));
    assert!(!gambles("[0, 0, 1, 0, 2, 0, 5, 0, 2, 0, 1, 0, 0]"));
}
