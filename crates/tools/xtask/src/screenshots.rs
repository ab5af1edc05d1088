//! `cargo screenshots`: follows each [`Tour`] in the real game, and keeps what the screen shows.

use std::ffi::OsString;
use std::fs;
use std::path::{self, Path, PathBuf};
use std::process::Command;

use crate::desktop::{Desktop, Monitor};
use crate::game::{Game, Pace};
use crate::tours::{Step, TOURS, Tour};
use crate::{Outcome, build_game, root, run};

const USAGE: &str = "usage: cargo screenshots [--size WxH] [--scale F] [--only NAME,...] \
                     [--out FOLDER] [--readme] [--game PROGRAM]";
const README_FOLDER: &str = "docs/images";
/// Enough for a key to reach the screen, and for a panel to find its size and fade in.
const FRAMES_TO_REACT: u32 = 8;
const LARGEST_ANIMATION: u64 = 2_000_000;

#[derive(Debug, Default, PartialEq)]
struct Flags {
    monitor: Monitor,
    /// The pictures to take; all of them if there are none.
    only: Vec<String>,
    out: Option<PathBuf>,
    game: Option<PathBuf>,
}

impl Flags {
    fn parse(mut args: impl Iterator<Item = OsString>) -> Outcome<Self> {
        let mut flags = Self::default();
        while let Some(flag) = args.next() {
            if flag == "--readme" {
                let readme = fs::read_to_string(root()?.join("README.md"));
                flags.only = shown_in(&readme.map_err(|it| format!("README.md: {it}"))?);
                flags.out = Some(root()?.join(README_FOLDER));
                continue;
            }
            let value = args.next().ok_or(USAGE)?;
            let (text, path) = (value.to_string_lossy(), path::absolute(&value).ok());
            match flag.to_str() {
                Some("--size") => {
                    flags.monitor.size =
                        size(&text).ok_or("--size is like 1280x720, up to 8192")?;
                }
                Some("--scale") => {
                    let scale = text.parse().ok().filter(|scale| (0.5..=4.0).contains(scale));
                    flags.monitor.scale = scale.ok_or("--scale is a number from 0.5 to 4")?;
                }
                Some("--only") => flags.only.extend(text.split(',').map(str::to_owned)),
                Some("--out") => flags.out = Some(path.ok_or(USAGE)?),
                Some("--game") => flags.game = Some(path.ok_or(USAGE)?),
                _ => return Err(USAGE.into()),
            }
        }
        let names: Vec<_> = TOURS.iter().flat_map(|it| it.steps).filter_map(Step::name).collect();
        match flags.only.iter().find(|name| !names.contains(&name.as_str())) {
            Some(name) => Err(format!("no picture is called {name:?}: try {}", names.join(", "))),
            None => Ok(flags),
        }
    }

    fn wants(&self, step: &Step) -> bool {
        step.name().is_some_and(|it| self.only.is_empty() || self.only.iter().any(|one| one == it))
    }
}

fn size(text: &str) -> Option<[u32; 2]> {
    let side = |text: &str| text.parse().ok().filter(|side| (1..=8192).contains(side));
    let (width, height) = text.split_once('x')?;
    Some([side(width)?, side(height)?])
}

/// The names of the pictures that a page takes from [`README_FOLDER`].
fn shown_in(page: &str) -> Vec<String> {
    let paths = page.split(README_FOLDER).skip(1).filter_map(|rest| rest.strip_prefix('/'));
    paths.filter_map(|path| Some(path.split_once('.')?.0.to_owned())).collect()
}

pub fn take(args: impl Iterator<Item = OsString>) -> Outcome {
    let flags = Flags::parse(args)?;
    let program = flags.game.clone().map_or_else(build_game, Ok)?;
    let out = flags.out.clone().unwrap_or(root()?.join("target/screenshots"));
    fs::create_dir_all(&out).map_err(|error| format!("cannot make {}: {error}", out.display()))?;
    let desktop = Desktop::start(flags.monitor)?;
    for Tour { flags: game_flags, opens_on, steps } in TOURS {
        let Some(last) = steps.iter().rposition(|step| flags.wants(step)) else { continue };
        let mut game = Game::start(&desktop, &program, game_flags, Pace::Stepped)?;
        game.bring_forward()?;
        game.reach(opens_on)?;
        if *opens_on == "Playing" {
            // Hints would cover what the pictures are of.
            game.press("F3")?;
        }
        for step in &steps[..=last] {
            follow(&mut game, step, flags.wants(step).then_some(out.as_path()))?;
        }
    }
    Ok(())
}

/// Takes a step. Its picture, if it has one, is kept only when there is a folder for it.
fn follow(game: &mut Game, step: &Step, out: Option<&Path>) -> Outcome {
    match (step, out) {
        (Step::Keys(keys), _) => {
            game.press(keys)?;
            game.pass(FRAMES_TO_REACT)
        }
        (Step::Click(offset), _) => {
            let [x, y] = game.desktop.monitor.pixel(*offset);
            for words in [&format!("mousemove {x} {y}"), "mousedown 1", "mouseup 1"] {
                game.desktop.xdotool(words)?;
                game.pass(2)?;
            }
            game.park_pointer()?;
            game.pass(FRAMES_TO_REACT)
        }
        (Step::Frames(count), _) => game.pass(*count),
        (Step::Reach(screen), _) => game.reach(screen).map(drop),
        (Step::Shot(name), Some(out)) => {
            let path = out.join(format!("{name}.png"));
            capture(game, &path)?;
            println!("{}", path.display());
            Ok(())
        }
        (Step::Film(name, beats), Some(out)) => film(game, beats, &out.join(format!("{name}.gif"))),
        (Step::Shot(_) | Step::Film(..), None) => Ok(()),
    }
}

fn capture(game: &Game, path: &Path) -> Outcome {
    let mut import = game.desktop.command("import");
    run(import.args(["-silent", "-window", "root", "-depth", "8", "-strip"]).arg(path))
}

/// Presses each beat's keys, and keeps every second frame of those that follow.
fn film(game: &mut Game, beats: &[(&str, u32)], path: &Path) -> Outcome {
    let folder = root()?.join("target/xtask").join(format!("frames-{}", std::process::id()));
    let cannot = |error| format!("cannot write {}: {error}", path.display());
    fs::create_dir_all(&folder).map_err(cannot)?;
    let mut stills = Vec::new();
    for &(keys, frames) in beats {
        game.press(keys)?;
        for _ in 0..frames / 2 {
            game.pass(2)?;
            let still = folder.join(format!("{}.ppm", stills.len()));
            capture(game, &still)?;
            stills.push(still);
        }
    }
    // Dithering and faint changes of light would have most pixels stored again in every frame.
    let squeeze = "+dither -fuzz 4% -layers OptimizeFrame -layers OptimizeTransparency";
    let mut convert = Command::new("convert");
    convert.args(["-delay", "10", "-loop", "0"]).args(&stills).args(squeeze.split(' '));
    let converted = run(convert.arg(path));
    fs::remove_dir_all(&folder).map_err(cannot)?;
    converted?;
    let bytes = fs::metadata(path).map_err(cannot)?.len();
    println!("{} ({} kB)", path.display(), bytes / 1000);
    if bytes > LARGEST_ANIMATION {
        eprintln!("warning: that is too large for the README");
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parse(words: &str) -> Outcome<Flags> {
        Flags::parse(words.split(' ').map(OsString::from))
    }

    #[test]
    fn every_picture_in_the_readme_can_be_taken_again() {
        assert!(!parse("--readme").unwrap().only.is_empty());
    }

    #[test]
    fn bad_flags_are_refused() {
        for words in ["--size 0x9", "--size 800", "--scale NaN", "--only nothing", "--out", "-x 1"]
        {
            assert!(parse(words).is_err(), "{words}");
        }
        let monitor = parse("--size 2560x1440 --scale 2").unwrap().monitor;
        assert_eq!(monitor.pixel([10, -10]), [1300, 700]);
    }
}
