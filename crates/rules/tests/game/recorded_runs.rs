//! Twenty whole runs of each ruleset, whose checksums no other work may change.
//!
//! For each run a file has its setup as JSON, then a line for each command, with `= CHECKSUM` after
//! the last command on each floor. A blank line ends it.

use std::collections::{BTreeMap, BTreeSet};
use std::io::Read;

use cursedrl_rules::{
    Aim, Checksum, Command, Direction, Event, Game, Observation, Rehearsal, Rules, Setup, inside,
};

use crate::support::{CLASSIC, HAUNTED};

const CLASSIC_RUNS: &[u8] = include_bytes!("classic_runs.txt.gz");
const HAUNTED_RUNS: &[u8] = include_bytes!("haunted_runs.txt.gz");

/// One run, which `bot/examples/find_win.rs` found.
const ROGUE_WIN: &[u8] = include_bytes!("rogue_win.txt.gz");

/// Plays the first `count` runs, and shows `watch` the game after each command.
fn replay(
    rules: &Rules,
    file: &[u8],
    count: usize,
    mut watch: impl FnMut(&Game, &dyn Fn() -> String),
) {
    let mut text = String::new();
    flate2::read::GzDecoder::new(file).read_to_string(&mut text).expect("a gzip file");
    let runs: Vec<&str> = text.trim().split("\n\n").collect();
    assert_eq!(runs.len(), if file == ROGUE_WIN { 1 } else { 20 });
    let kinds = BTreeMap::from_iter(rules.event_kinds().into_iter().map(|it| (it.name, it.values)));
    let (mut last, mut unlisted) = (None::<Game>, BTreeSet::new());
    for run in &runs[..count] {
        let (setup, lines) = run.split_once('\n').expect("a setup and commands");
        let setup: Setup = serde_json::from_str(setup).expect("a setup");
        // The checksums were taken from new games, so this also shows that a restart leaves nothing.
        let game = last.map_or_else(|| Game::new(rules, &setup), |it| it.restart(&setup));
        let mut game = game.expect("a legal setup");
        for (number, line) in lines.lines().enumerate() {
            let place = || format!("seed {}, line {number}", setup.seed);
            match line.strip_prefix("= ") {
                Some(checksum) => assert_eq!(game.checksum().to_string(), checksum, "{}", place()),
                None => {
                    let report = game
                        .play(&Command::new(line))
                        .unwrap_or_else(|_| panic!("{}: {line}", place()));
                    unlisted.extend(report.events.iter().flat_map(|it| unlisted_in(it, &kinds)));
                    watch(&game, &place);
                }
            }
        }
        last = Some(game);
    }
    assert!(unlisted.is_empty(), "list these in assets/text/en/messages/: {unlisted:?}");
}

/// What the reference does not say of an event.
fn unlisted_in(event: &Event, kinds: &BTreeMap<&str, Vec<&str>>) -> Vec<String> {
    let Some(listed) = kinds.get(event.kind) else { return vec![event.kind.into()] };
    let lacks = |name: &&str| !listed.contains(name) && !listed.contains(&"TAG");
    event.names().filter(lacks).map(|it| format!("{} ({it})", event.kind)).collect()
}

#[test]
fn twenty_classic_runs_keep_their_checksums() {
    replay(&CLASSIC, CLASSIC_RUNS, 20, |_, _| {});
}

#[test]
fn twenty_haunted_runs_keep_their_checksums() {
    replay(&HAUNTED, HAUNTED_RUNS, 20, |_, _| {});
}

#[test]
fn the_amulet_is_fetched_from_level_26_with_no_debug_command() {
    let rules = cursedrl_rules::Ruleset::rogue().load(Vec::new()).unwrap();
    let (mut floors, mut last) = (Vec::new(), None);
    replay(&rules, ROGUE_WIN, 1, |game, place| {
        let seen = game.observe();
        if seen.turn.is_multiple_of(7) {
            assert!(seen == views::observe_afresh(inside::world(game)), "stale at {}", place());
        }
        if floors.last() != Some(&seen.floor) {
            floors.push(seen.floor);
            let restored = Game::restore(&rules, &game.snapshot()).unwrap();
            assert_eq!(restored.checksum(), game.checksum(), "{}", place());
        }
        last = Some(seen);
    });
    let last = last.unwrap();
    assert_eq!((last.outcome, last.unranked, last.floor), (cursedrl_rules::Outcome::Won, false, 1));
    assert!(floors.contains(&26) && floors.len() >= 51, "{floors:?}");
    assert!(last.score() > 1000);
}

/// `OBSERVED_RUNS=20` checks them all.
#[test]
fn what_one_observation_keeps_for_the_next_is_never_stale() {
    let count = std::env::var("OBSERVED_RUNS").map_or(4, |count| count.parse().unwrap());
    // The first place at which each line differed, whatever its numbers.
    let mut stale = BTreeMap::new();
    let mut compare = |game: &Game, place: &dyn Fn() -> String| {
        let kept = game.observe();
        let fresh = views::observe_afresh(inside::world(game));
        if kept != fresh {
            let (kept, fresh) = (format!("{kept:#?}"), format!("{fresh:#?}"));
            let (kept, fresh) = kept.lines().zip(fresh.lines()).find(|(a, b)| a != b).unzip();
            let line = fresh.unwrap_or_default().trim().replace(char::is_numeric, "");
            stale.entry(line).or_insert_with(|| format!("{}: {kept:?}", place()));
        }
    };
    replay(&CLASSIC, CLASSIC_RUNS, count, &mut compare);
    replay(&HAUNTED, HAUNTED_RUNS, count, &mut compare);
    assert!(stale.is_empty(), "{stale:#?}");
}

#[test]
fn playing_and_observing_whole_runs_reads_no_wording() {
    let (classic, haunted, before) = (&*CLASSIC, &*HAUNTED, text::times_read());
    let observe = |game: &Game, place: &dyn Fn() -> String| {
        game.observe();
        assert_eq!(text::times_read(), before, "{}", place());
    };
    replay(classic, CLASSIC_RUNS, 4, observe);
    replay(haunted, HAUNTED_RUNS, 8, observe);
}

/// Uses every ability on the first enemy, and then walks about.
fn rehearse(rehearsal: &mut Rehearsal, seen: &Observation, first: usize) -> Vec<Checksum> {
    let target = seen.enemies().next().map_or(Aim::None, |it| Aim::Tile(it.pos));
    let uses = seen.player.abilities.iter();
    let uses = uses.flat_map(|it| [target, Aim::None].map(|aim| Command::ability(&it.id, aim)));
    let steps = Direction::ALL.into_iter().cycle().skip(first).take(6).map(Command::step);
    let play = |command: Command| rehearsal.play(&command).ok().map(|()| rehearsal.checksum());
    uses.skip(first).chain(steps).filter_map(play).collect()
}

#[test]
fn a_rehearsal_that_was_reused_and_rewound_plays_as_a_new_one_does() {
    for (rules, runs) in [(&*CLASSIC, CLASSIC_RUNS), (&*HAUNTED, HAUNTED_RUNS)] {
        let (mut kept, mut fights) = (None, 0);
        replay(rules, runs, 4, |game, place| {
            let seen = game.observe();
            if seen.enemies().next().is_none() || !seen.turn.is_multiple_of(11) {
                return;
            }
            let mut used = game.foresight().rehearse(kept.take());
            rehearse(&mut used, &seen, 3);
            used.rewind();
            let fresh = rehearse(&mut game.foresight().rehearse(None), &seen, 0);
            assert_eq!(rehearse(&mut used, &seen, 0), fresh, "{}", place());
            (kept, fights) = (Some(used), fights + usize::from(!fresh.is_empty()));
        });
        assert!(fights > 100, "only {fights} fights were rehearsed");
    }
}

#[test]
fn a_rehearsal_holds_only_the_units_in_sight() {
    let (mut kept, mut hidden) = (None, 0);
    replay(&HAUNTED, HAUNTED_RUNS, 1, |game, place| {
        let (seen, rehearsal) = (game.observe(), game.foresight().rehearse(kept.take()));
        let shown =
            BTreeSet::from_iter(seen.units.iter().chain([&seen.player.unit]).map(|it| it.id));
        assert_eq!(BTreeSet::from_iter(rehearsal.units().map(|it| it.id)), shown, "{}", place());
        hidden += game.reveal().units.len() - seen.units.len();
        kept = Some(rehearsal);
    });
    assert!(hidden > 0);
}
