//! A sound as it is written down. The opening comments of the score files explain the notation.

use serde::Deserialize;
use vorbis_rs::VorbisError;

use super::signal::Noise;
use super::track::Track;
use super::voices::{Note, Voice};

/// The in scale in semitones. From its third degree it is hirajoshi.
const SCALE: [u32; 5] = [0, 1, 5, 7, 8];
/// Degree 0: the D below middle C, in hertz.
const TONIC: f32 = 146.83;
/// A loop's first beat comes this late, so that its seam does not cut through an attack.
const UPBEAT: f32 = 0.04;
/// The encoder's usual setting, from 0 to 1.
const QUALITY: f32 = 0.6;

/// A piece of music or an effect.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Score {
    level: f32,
    hall: Option<f32>,
    loops: Option<f32>,
    quality: Option<f32>,
    #[serde(default)]
    step: f32,
    #[serde(default)]
    parts: Vec<Part>,
    #[serde(default)]
    strokes: Vec<Stroke>,
}

/// One free sound: its start, gain, voice, first and last pitch, and length.
#[derive(Deserialize)]
struct Stroke(f32, f32, Voice, f32, f32, f32);

/// A line for one player.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Part {
    voice: Voice,
    gain: f32,
    #[serde(default)]
    pan: f32,
    #[serde(default)]
    octave: i32,
    #[serde(default)]
    ring: f32,
    #[serde(default)]
    from: usize,
    pace: Option<f32>,
    times: Option<usize>,
    notes: String,
}

impl Score {
    /// Plays it into the bytes of an Ogg Vorbis file.
    pub fn record(&self) -> Result<Vec<u8>, VorbisError> {
        self.perform().encode(self.quality.unwrap_or(QUALITY))
    }

    /// Plays it, the same way every time.
    fn perform(&self) -> Track {
        let (mut track, mut noise) = (Track::new(self.loops), Noise::default());
        for &Stroke(at, gain, voice, from, to, seconds) in &self.strokes {
            track.add(at, gain, 0.0, &voice.play(Note { from, to, seconds }, &mut noise));
        }
        let start = if self.loops.is_some() { UPBEAT } else { 0.0 };
        for part in &self.parts {
            part.perform(start + part.from as f32 * self.step, self.step, &mut track, &mut noise);
        }
        if let Some(seconds) = self.hall {
            track.reverberate(seconds);
        }
        track.master(self.level);
        track
    }
}

impl Part {
    fn perform(&self, start: f32, step: f32, track: &mut Track, noise: &mut Noise) {
        let step = step * self.pace.unwrap_or(1.0);
        let line = self.notes.repeat(self.times.unwrap_or(1));
        let signs: Vec<char> = line.chars().filter(|sign| !sign.is_whitespace()).collect();
        for (index, sign) in signs.iter().enumerate() {
            let Some(degree) = sign.to_digit(36) else { continue };
            let held = signs[index + 1..].iter().take_while(|sign| matches!(sign, '-' | '^'));
            let bend = u32::from(held.clone().any(|&sign| sign == '^'));
            let seconds = (1 + held.count()) as f32 * step + self.ring;
            let note = Note { from: self.pitch(degree), to: self.pitch(degree + bend), seconds };

            // A player leans on the beat, and is never quite even.
            let stress = [1.0, 0.72, 0.86, 0.72][index % 4] * (1.0 + 0.1 * noise.draw());
            let at = start + index as f32 * step + 0.006 * noise.draw().abs();
            track.add(at, self.gain * stress, self.pan, &self.voice.play(note, noise));
        }
    }

    fn pitch(&self, degree: u32) -> f32 {
        let semitones = degree / 5 * 12 + SCALE[degree as usize % 5];
        TONIC * (self.octave as f32 + semitones as f32 / 12.0).exp2()
    }
}
