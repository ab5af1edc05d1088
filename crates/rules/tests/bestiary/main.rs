//! The bestiary of `haunted`, over many seeds. Its single rules are scenarios in the lab's tests.

mod conditions;
mod creatures;
mod floors;

use std::sync::LazyLock;

use cursedrl_rules::{
    Command, Game, Rules, Ruleset, Scenario, Seed, Setup, Side, Source, UnitView,
};

/// The kinds that only the table of ordinary kinds and its groups bring, with words of each tooltip.
const LONERS: [(&str, &str); 10] = [
    ("dizzy_moth", "Confused for 4 turns"),
    ("coin_cat", "steals up to 30 coins"),
    ("sleeve_snatcher", "no key or keepsake"),
    ("rust_tongue", "1 stack of Corroded"),
    ("hungry_ghost", "takes 50 food"),
    ("ink_blot", "into 4 at most"),
    ("false_relic", "with Drool beside it"),
    ("snow_bride", "Frozen for 2 turns"),
    ("bedside_widow", "up to 30% of your health"),
    ("grave_ox", "in one turn of 2 it does not walk"),
];

const OTHERS: &str = "insect_bite insect_claws insect_stinger centipede spider_ghoul ronin samurai \
    lantern_head gutter_imp spitting_toad swollen_one paper_mask gaunt_hound pale_nurse mouth_leech \
    mirror_face hook_arm drowned_woman thousand_thorns ash_monk";

fn kinds() -> impl Iterator<Item = &'static str> {
    LONERS.iter().map(|it| it.0).chain(OTHERS.split_whitespace())
}

static HAUNTED: LazyLock<Rules> = LazyLock::new(|| with_pack("()").expect("sound content"));

fn with_pack(pack: &str) -> Result<Rules, String> {
    let packs = vec![vec![Source::new("pack.ron", pack.as_bytes().to_vec())]];
    Ruleset::haunted().load(packs).map_err(|problems| problems.to_string())
}

fn start(rules: &Rules, seed: u64, floor: u32) -> Game {
    let mut setup = Setup::default();
    (setup.seed, setup.floor) = (Seed(seed), floor);
    Game::new(rules, &setup).expect("a legal setup")
}

fn staged(rules: &Rules, seed: u64, text: &str) -> Game {
    let read = Scenario::read(rules, &Source::new("case.ron", text.as_bytes().to_vec()));
    read.and_then(|all| all[0].start(Some(Seed(seed)), "")).unwrap_or_else(|why| panic!("{why}"))
}

fn play(game: &mut Game, command: &str) {
    game.play(&Command::new(command)).unwrap_or_else(|why| panic!("{command}: {why}"));
}

/// Every enemy of the floor, seen or not.
fn enemies(game: &Game) -> Vec<UnitView> {
    game.reveal().units.into_iter().filter(|it| it.side == Side::Enemy).collect()
}

fn amount(unit: &UnitView, status: &str) -> u32 {
    unit.statuses.iter().find(|it| it.id == status).map_or(0, |it| it.amount)
}

fn has(unit: &UnitView, status: &str) -> bool {
    amount(unit, status) > 0
}

fn is_worthless(unit: &UnitView) -> bool {
    unit.facts.iter().any(|it| it.title == "Worth" && it.text == "0 points.")
}
