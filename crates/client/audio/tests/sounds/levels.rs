//! Measures each file as the game decodes it. `--nocapture` prints the figures.

use std::collections::BTreeSet;

use bevy_kira_audio::prelude::Frame;
use cursedrl_audio::decode;

use crate::{asset, book};

fn read(file: &str) -> Vec<u8> {
    std::fs::read(asset(&format!("sounds/{file}.ogg"))).expect("a readable file")
}

fn size(frame: Frame) -> f32 {
    frame.left.abs().max(frame.right.abs())
}

/// In dBFS.
fn peak(frames: &[Frame]) -> f32 {
    20.0 * frames.iter().copied().map(size).fold(0.0, f32::max).log10()
}

/// The RMS in dBFS.
fn loudness(frames: &[Frame]) -> f32 {
    let energy: f32 = frames.iter().map(|it| it.left.powi(2) + it.right.powi(2)).sum();
    10.0 * (energy / (2 * frames.len()) as f32).log10()
}

#[test]
fn music_is_long_level_and_seamless() {
    for file in book().music.files() {
        let sound = decode(&read(file)).unwrap();
        let (frames, second) = (&*sound.frames, sound.sample_rate as usize);
        let (seconds, peak, level) =
            (sound.duration().as_secs_f32(), peak(frames), loudness(frames));
        let quietest = frames.chunks_exact(second).map(loudness).fold(0.0, f32::min);

        // The 20 ms on each side of the seam.
        let (ending, opening) = (&frames[frames.len() - second / 50..], &frames[..second / 50]);
        let step = size(frames[0] - frames[frames.len() - 1]);
        let steps = ending.windows(2).chain(opening.windows(2)).map(|it| size(it[1] - it[0]));
        let usual = steps.fold(0.0, f32::max);
        let change = loudness(opening) - loudness(ending);
        println!(
            "{file}: {seconds:.3} s, peak {peak:.1}, RMS {level:.1}, quietest second \
             {quietest:.1}, seam step {step:.4} (beside it {usual:.4}), seam change {change:.1} dB"
        );

        assert!(seconds >= 60.0, "{file} is short");
        assert!(size_of_val(frames) < 16 << 20, "{file} takes too much memory");
        assert!(peak < -3.0, "{file} leaves no headroom");
        assert!((-27.0..-17.0).contains(&level), "{file} is too loud or too quiet");
        assert!(quietest > -50.0, "{file} has a gap");
        assert!(step <= usual * 1.25, "{file} clicks at its seam");
        assert!(change.abs() < 4.0, "{file} jumps in level at its seam");
    }
}

#[test]
fn effects_are_short_level_and_end_in_silence() {
    let (book, mut memory) = (book(), 0);
    let files = book.effects().map(|sound| (&sound.file, sound.is_occasional()));
    for (file, is_occasional) in files.collect::<BTreeSet<_>>() {
        let sound = decode(&read(file)).unwrap();
        let (frames, moment) = (&*sound.frames, sound.sample_rate as usize / 10);
        let moments = frames.windows(moment.min(frames.len())).step_by(moment / 10);
        let level = moments.map(loudness).fold(f32::MIN, f32::max);
        let seconds = sound.duration().as_secs_f32();
        println!("{file}: {seconds:.2} s, peak {:.1}, loudest RMS {level:.1}", peak(frames));
        memory += if is_occasional { 0 } else { size_of_val(frames) };

        assert!((0.03..4.5).contains(&seconds), "{file} is too long or too short");
        assert!(peak(frames) < -3.0, "{file} leaves no headroom");
        assert!((-36.0..-12.0).contains(&level), "{file} is too loud or too quiet");
        assert!(peak(&frames[frames.len() - 24..]) < -50.0, "{file} is cut off");
    }
    println!("{memory} bytes stay decoded");
    assert!(memory < 14 << 20, "the effects take too much memory");
}

#[test]
fn music_that_is_no_ogg_file_is_an_error() {
    assert!(decode(b"").is_err());
    assert!(decode(&read("music/menu")[..100]).is_err());
}
