//! `cargo measure`: the window's speed, memory and appetite when idle, in software rendering.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::thread::sleep;
use std::time::{Duration, Instant};

use crate::desktop::{Desktop, Monitor};
use crate::game::{Game, Pace};
use crate::{Outcome, build_game};

const SCENARIO: &str = "--scenario benchmark.ron";
const OPEN_DOMAIN: &str = "d d";
const HINTS_OFF: &str = "F3";
const ASCII: &str = "F4";
const SPAN: Duration = Duration::from_secs(10);
/// Short enough that the effects of one turn are still playing when the next begins.
const TURN: Duration = Duration::from_millis(400);
const LAUNCHES: usize = 3;
/// The unit of the times in `/proc`, which Linux keeps the same everywhere.
const TICKS_A_SECOND: f64 = 100.0;

pub fn report(args: impl Iterator<Item = OsString>) -> Outcome {
    let program = match &args.collect::<Vec<_>>()[..] {
        [] => build_game()?,
        [flag, path] if flag == "--game" => fs::canonicalize(path).unwrap_or(PathBuf::from(path)),
        _ => return Err("usage: cargo measure [--game PROGRAM]".into()),
    };
    let desktop = Desktop::start(Monitor::default())?;

    let launches = (0..LAUNCHES).map(|_| launch_to_menu(&desktop, &program));
    let mut launches = launches.collect::<Outcome<Vec<_>>>()?;
    let first = launches[0];
    launches.sort_by(f64::total_cmp);
    let median = launches[LAUNCHES / 2];
    println!(
        "Launch to menu:      {median:.2} s (median of {LAUNCHES}; the first took {first:.2} s)"
    );

    play(&desktop, &program)?;
    rest(&desktop, &program)
}

fn launch_to_menu(desktop: &Desktop, program: &Path) -> Outcome<f64> {
    let launched = Instant::now();
    let drawn = Game::start(desktop, program, "", Pace::Continuous)?.reach("MainMenu")?;
    Ok((drawn - launched).as_secs_f64())
}

/// Counts frames while a domain strikes a crowd, turn after turn.
fn play(desktop: &Desktop, program: &Path) -> Outcome {
    let mut game = Game::start(desktop, program, SCENARIO, Pace::Continuous)?;
    game.reach("Playing")?;
    game.bring_forward()?;
    game.press(OPEN_DOMAIN)?;
    game.window("turn.1$")?;

    // The domain's first frames compile its shaders, which happens once.
    game.frames.try_iter().for_each(drop);
    game.pass(5)?;

    // A new data folder has every hint still to show, and their card is painted over the map.
    let turn = count_frames(&mut game, "Domain, with a hint:", 1)?;
    game.press(HINTS_OFF)?;
    let turn = count_frames(&mut game, "Domain, hints off:", turn)?;
    let (now, peak) = (megabytes(&game, "VmRSS:")?, megabytes(&game, "VmHWM:")?);
    println!("Resident memory:     {now:.0} MB (at most {peak:.0} MB)");
    game.press(ASCII)?;
    game.frames.try_iter().for_each(drop);
    game.pass(5)?;
    count_frames(&mut game, "The same in ASCII:", turn).map(drop)
}

/// Takes turns for [`SPAN`], from a turn, and gives the one that it came to.
fn count_frames(game: &mut Game, case: &str, first_turn: u32) -> Outcome<u32> {
    let (began, used_before, mut turns) = (Instant::now(), seconds_used(game)?, 0);
    while began.elapsed() < SPAN {
        game.press("space")?;
        turns += 1;
        sleep((TURN * turns).saturating_sub(began.elapsed()));
    }
    let used = seconds_used(game)? - used_before;
    let counted = began..began + SPAN;
    let frames = game.frames.try_iter().filter(|frame| counted.contains(&frame.at)).count();
    // A figure from a game that ignored the keys would flatter it.
    game.window(&format!("turn.{}$", first_turn + turns))?;
    let (rate, each) = (frames as f64 / SPAN.as_secs_f64(), used * 1000.0 / frames.max(1) as f64);
    println!("{case:<20} {rate:.1} frames a second, each {each:.0} ms of processor time");
    Ok(first_turn + turns)
}

/// Leaves the game alone with a domain open, first with the focus and then without.
fn rest(desktop: &Desktop, program: &Path) -> Outcome {
    let mut game = Game::start(desktop, program, SCENARIO, Pace::OnDemand)?;
    game.window("turn.0$")?;
    game.bring_forward()?;
    game.press(OPEN_DOMAIN)?;
    game.window("turn.1$")?;
    sleep(SPAN);
    println!("Left alone for 10 s: {:.1}% of a core", share_of_a_core(&game)?);

    game.press(ASCII)?;
    game.press("space")?;
    game.window("turn.2$")?;
    sleep(SPAN);
    println!("The same in ASCII:   {:.1}% of a core", share_of_a_core(&game)?);
    game.press(ASCII)?;

    // A fresh turn, so that it is the loss of focus that quiets the game and not the wait.
    game.press("space")?;
    game.window("turn.3$")?;
    let backdrop = desktop.xdotool("search --maxdepth 0 --name .*")?;
    desktop.xdotool(&format!("windowfocus {backdrop}"))?;
    sleep(Duration::from_secs(2));
    println!("Unfocused for 2 s:   {:.1}% of a core", share_of_a_core(&game)?);
    Ok(())
}

/// The percentage of one core that all of its threads use over the next [`SPAN`].
fn share_of_a_core(game: &Game) -> Outcome<f64> {
    let (before, began) = (seconds_used(game)?, Instant::now());
    sleep(SPAN);
    Ok((seconds_used(game)? - before) / began.elapsed().as_secs_f64() * 100.0)
}

fn seconds_used(game: &Game) -> Outcome<f64> {
    Ok(ticks(&about(game, "stat")?).ok_or("cannot read the game's times")? / TICKS_A_SECOND)
}

/// User and system time from a `stat` file, whose second field is a name that may hold anything.
fn ticks(stat: &str) -> Option<f64> {
    let fields = stat.rsplit_once(')')?.1.split_whitespace();
    fields.skip(11).take(2).map(|field| field.parse::<f64>().ok()).sum()
}

fn megabytes(game: &Game, field: &str) -> Outcome<f64> {
    let status = about(game, "status")?;
    let value = status.lines().find_map(|line| line.strip_prefix(field)?.strip_suffix("kB"));
    let kibibytes = value.and_then(|value| value.trim().parse::<f64>().ok());
    Ok(kibibytes.ok_or("cannot read the game's memory use")? * 1024.0 / 1e6)
}

fn about(game: &Game, file: &str) -> Outcome<String> {
    let path = format!("/proc/{}/{file}", game.process.0.id());
    fs::read_to_string(&path).map_err(|error| format!("cannot read {path}: {error}"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn times_are_found_after_any_name() {
        assert_eq!(ticks("7 (a) b) S 1 7 7 0 -1 4194304 90 0 0 0 250 31 5 6 20 0"), Some(281.0));
    }
}
