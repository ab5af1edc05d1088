use std::collections::BTreeSet;
use std::sync::LazyLock;

use cursedrl_rules::{Aim, AimKind, Command, Game, Rules, Ruleset, Seed, Setup, Source};
use proptest::prelude::*;
use territories::TerritoryView;

use crate::support::{CLASSIC, find, learn_everything, seeded, step_toward, walkable};

/// Enough Birth Points to survive what a random player walks into.
fn sturdy(ruleset: Ruleset) -> Rules {
    let pack = Source::new("sturdy.ron", b"(birth: (points: 1000))");
    ruleset.load(vec![vec![pack]]).expect("a sound pack")
}

static STURDY: LazyLock<Rules> = LazyLock::new(|| sturdy(Ruleset::classic()));
static HAUNTED: LazyLock<Rules> = LazyLock::new(|| sturdy(Ruleset::haunted()));

/// Pure chance never finds the stairs, so some moves have a purpose.
#[derive(Clone, Debug)]
enum Move {
    Say(String),
    Toward(char),
    Fight,
    Use(usize),
}

const ERRANDS: &str = "(buy|equip|unequip) (kamutoke|cursed_bandage|cursed_pin|steel_katana)|tool\
    |output (1|1\\.25|2)|(area|totality|vow hand_signs) (on|off)|vow divulge|upgrade (health|energy)\
    |finish_advancement|debug (reveal|points 4000000000)|use healing [1-9]0|pachinko (buy|launch) [0-3]";

/// A character who knows every ability of the clan.
fn begin(rules: &Rules, setup: &Setup) -> Game {
    let mut game = Game::new(rules, setup).expect("a legal setup");
    learn_everything(&mut game);
    game
}

fn moves(most: usize) -> impl Strategy<Value = Vec<Move>> {
    let word = "(limitless|gyokuken|ratio|unsummon|disaster_flames|bite|n|se|-?[0-9]{1,11}|[0-9]{1,2},[0-9]{1,2}|\\PC{0,4})";
    let one = prop_oneof![
        8 => Just(Move::Toward('>')),
        1 => Just(Move::Toward('<')),
        3 => Just(Move::Fight),
        3 => any::<usize>().prop_map(Move::Use),
        2 => "move (n|e|s|w|ne|nw|se|sw)|wait|stairs|reinforce [0-9] [0-3]".prop_map(Move::Say),
        1 => Just(Move::Toward('$')),
        2 => ERRANDS.prop_map(Move::Say),
        1 => ("use|move|reinforce|wait|tool|output|learn|vow|debug|pachinko|\\PC{0,5}", word, word)
            .prop_map(|(verb, a, b)| Move::Say(format!("{verb} {a} {b}"))),
    ];
    prop::collection::vec(one, most / 2..most)
}

fn setups() -> impl Strategy<Value = Setup> {
    (any::<u64>(), "gojo|zenin|jogo|nanami", 1..=15u32, 0..=1u32).prop_map(
        |(seed, clan, floor, serrated)| {
            let mut setup = Setup::default();
            (setup.seed, setup.clan, setup.floor) = (Seed(seed), clan, floor);
            let birth =
                [("health", 300), ("attack", 20), ("generation", 8), ("serrated", serrated)];
            setup.birth = birth.into_iter().map(|(name, times)| (name.into(), times)).collect();
            setup
        },
    )
}

/// The next territory at or below the setup's floor, if there is one.
fn haunted_setups() -> impl Strategy<Value = Setup> {
    setups().prop_map(|setup| {
        let on = |floor| {
            let mut moved = setup.clone();
            moved.floor = floor;
            moved
        };
        let is_territory = |setup: &Setup| {
            Game::new(&HAUNTED, setup)
                .is_ok_and(|game| game.observe().get::<TerritoryView>().is_some())
        };
        (setup.floor..=15).map(on).find(is_territory).unwrap_or(setup.clone())
    })
}

/// The same moves, with choices for scenes.
fn haunted_moves(most: usize) -> impl Strategy<Value = Vec<Move>> {
    moves(most).prop_map(|moves| {
        let with_choice = |(index, chosen)| match index % 9 {
            0 => Move::Say(format!("choose {}", index % 4)),
            _ => chosen,
        };
        moves.into_iter().enumerate().map(with_choice).collect()
    })
}

fn command(game: &Game, chosen: &Move) -> Command {
    let all = game.reveal();
    let here = all.player.unit.pos;
    let toward = |goal: Option<_>| goal.map_or(Command::wait(), |goal| step_toward(&all, goal));
    let nearest = all.enemies().map(|enemy| enemy.pos).min_by_key(|pos| pos.distance_squared(here));
    match chosen {
        Move::Say(text) => Command::new(text),
        Move::Toward(glyph) => toward(find(&all.map, *glyph)),
        Move::Fight => toward(nearest),
        Move::Use(index) => {
            let known = &all.player.abilities;
            let Some(ability) = known.get(index % known.len().max(1)) else {
                return Command::wait();
            };
            let aimed =
                nearest.filter(|_| matches!(ability.aim, AimKind::Enemy | AimKind::Direction));
            Command::ability(&ability.id, aimed.map_or(Aim::None, Aim::Tile))
        }
    }
}

fn check_invariants(game: &Game) -> Result<(), TestCaseError> {
    let all = game.reveal();
    let mut tiles = BTreeSet::new();
    for unit in all.units.iter().chain([&all.player.unit]) {
        for &tile in unit.tiles() {
            prop_assert!(tiles.insert(tile), "two units on {}", tile);
            prop_assert!(walkable(&all.map, tile), "{} is in a wall", unit.kind);
        }
        prop_assert!((0..=unit.max_hp).contains(&unit.hp) && (0..=unit.max_ce).contains(&unit.ce));
    }
    prop_assert!(all.units.iter().all(|unit| unit.hp > 0));
    prop_assert!(all.units.is_sorted_by_key(|unit| unit.id));
    Ok(())
}

fn play_soundly(rules: &Rules, setup: &Setup, moves: &[Move]) -> Result<(), TestCaseError> {
    let mut game = begin(rules, setup);
    for chosen in moves {
        let command = command(&game, chosen);
        let (quote, turn) = (game.check(&command), game.observe().turn);
        prop_assert_eq!(quote.is_ok(), game.play(&command).is_ok());
        prop_assert_eq!(game.observe().turn > turn, quote.is_ok_and(|it| it.takes_turn));
        check_invariants(&game)?;
    }
    Ok(())
}

/// State that is not saved shows as a difference from the game that was never loaded.
fn play_through_saves(rules: &Rules, setup: &Setup, moves: &[Move]) -> Result<(), TestCaseError> {
    let mut kept = begin(rules, setup);
    let mut loaded = Game::restore(rules, &kept.snapshot()).expect("its own snapshot");
    for chosen in moves {
        let command = command(&kept, chosen);
        prop_assert_eq!(kept.play(&command), loaded.play(&command));
        loaded = Game::restore(rules, &loaded.snapshot()).expect("its own snapshot");
        prop_assert_eq!(kept.checksum(), loaded.checksum());
        prop_assert_eq!(kept.reveal(), loaded.reveal());
    }
    Ok(())
}

fn play_past_refusals(rules: &Rules, setup: &Setup, moves: &[Move]) -> Result<(), TestCaseError> {
    let mut game = begin(rules, setup);
    for chosen in moves {
        let before = game.snapshot();
        if game.play(&command(&game, chosen)).is_err() {
            prop_assert_eq!(before, game.snapshot());
        }
    }
    Ok(())
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn thousands_of_commands_break_nothing(setup in setups(), moves in moves(400)) {
        play_soundly(&STURDY, &setup, &moves)?;
    }
}

proptest! {
    #![proptest_config(seeded(10))]

    #[test]
    fn the_same_seed_and_commands_give_the_same_run(setup in setups(), moves in moves(300)) {
        let mut games = [0, 1].map(|_| begin(&STURDY, &setup));
        for chosen in &moves {
            let command = command(&games[0], chosen);
            prop_assert_eq!(games[0].play(&command), games[1].play(&command));
        }
        prop_assert_eq!(games[0].checksum(), games[1].checksum());
        let mut other = setup.clone();
        other.seed.0 ^= 1;
        let checksum = |setup| Game::new(&STURDY, setup).expect("a legal setup").checksum();
        prop_assert_ne!(checksum(&setup), checksum(&other));
    }

    #[test]
    fn saving_and_loading_after_any_turn_changes_nothing(setup in setups(), moves in moves(160)) {
        play_through_saves(&STURDY, &setup, &moves)?;
    }

    #[test]
    fn a_refused_command_changes_nothing(setup in setups(), moves in moves(160)) {
        play_past_refusals(&STURDY, &setup, &moves)?;
    }
}

proptest! {
    #![proptest_config(seeded(4))]

    #[test]
    fn the_game_plays_with_any_one_mechanic_left_out(setup in setups(), moves in moves(150)) {
        for mechanic in ["shop", "domains", "shikigami", "vows"] {
            let ruleset = Ruleset::classic().without(mechanic).expect("an optional mechanic");
            let rules = sturdy(ruleset);
            prop_assert_eq!(rules.catalog().clans.len(), 4);
            play_soundly(&rules, &setup, &moves)?;
        }
    }
}

proptest! {
    #![proptest_config(seeded(16))]

    #[test]
    fn haunted_runs_break_nothing(setup in haunted_setups(), moves in haunted_moves(500)) {
        play_soundly(&HAUNTED, &setup, &moves)?;
    }

    #[test]
    fn haunted_runs_save_all_their_state(setup in haunted_setups(), moves in haunted_moves(260)) {
        play_through_saves(&HAUNTED, &setup, &moves)?;
        play_past_refusals(&HAUNTED, &setup, &moves)?;
    }
}

#[test]
fn the_turn_has_no_ambiguous_order() {
    assert_eq!(CLASSIC.ambiguities(), Vec::<String>::new());
}
