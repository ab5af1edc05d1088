//! A stereo recording: mixing, mastering and encoding.

use std::f32::consts::FRAC_PI_4;
use std::num::{NonZeroU8, NonZeroU32};

use vorbis_rs::{VorbisBitrateManagementStrategy, VorbisEncoderBuilder, VorbisError};

use super::reverb::Reverb;
use super::signal::{RATE, rise, samples};

/// No peak passes this, which leaves room for sounds that play together.
const CEILING: f32 = 0.5;
/// How much of the hall is heard beside the direct sound.
const WET: f32 = 0.3;
/// An effect's loudness is that of its loudest stretch of this many seconds.
const MOMENT: f32 = 0.1;
/// An effect ends once it stays this far below its peak: 46 dB.
const INAUDIBLE: f32 = 0.005;

/// A recording that either grows as needed, or is a ring of a fixed length.
pub struct Track {
    frames: Vec<[f32; 2]>,
    looped: bool,
}

impl Track {
    /// Silence, as a ring if it has a length in seconds.
    pub fn new(ring: Option<f32>) -> Self {
        let length = samples(ring.unwrap_or(0.0).max(MOMENT));
        Self { frames: vec![[0.0; 2]; length], looped: ring.is_some() }
    }

    /// Mixes a wave in, at a `pan` from -1 (left) to 1. What passes a ring's end joins its start.
    pub fn add(&mut self, at: f32, gain: f32, pan: f32, wave: &[f32]) {
        let start = samples(at);
        if !self.looped {
            self.frames.resize(self.frames.len().max(start + wave.len()), [0.0; 2]);
        }
        let (right, left) = ((pan + 1.0) * FRAC_PI_4).sin_cos();
        let length = self.frames.len();
        for (index, value) in wave.iter().enumerate() {
            let frame = &mut self.frames[(start + index) % length];
            frame[0] += value * gain * left;
            frame[1] += value * gain * right;
        }
    }

    /// Puts it in a hall whose echo lasts `seconds`.
    pub fn reverberate(&mut self, seconds: f32) {
        let mut hall = Reverb::new(seconds);
        if self.looped {
            // The hall first hears the end, so that its tail lies over the start.
            let ending = self.frames.len().saturating_sub(samples(seconds * 2.0));
            self.frames[ending..].iter().for_each(|&frame| _ = hall.answer(frame));
        } else {
            self.frames.resize(self.frames.len() + samples(seconds), [0.0; 2]);
        }
        for frame in &mut self.frames {
            let [left, right] = hall.answer(*frame);
            *frame = [frame[0] + WET * left, frame[1] + WET * right];
        }
    }

    /// Brings it to an RMS level in dBFS, and rounds off the peaks.
    pub fn master(&mut self, level: f32) {
        if !self.looped {
            self.trim();
        }
        let stretch = if self.looped { self.frames.len() } else { samples(MOMENT) };
        let energy = |frames: &[[f32; 2]]| -> f64 {
            frames.as_flattened().iter().map(|&value| f64::from(value * value)).sum()
        };
        let loudest = self.frames.windows(stretch).step_by(120).map(energy).fold(1e-9, f64::max);
        let gain = 10_f32.powf(level / 20.0) / (loudest as f32 / (2 * stretch) as f32).sqrt();
        for value in self.frames.as_flattened_mut() {
            *value = CEILING * (*value * gain / CEILING).tanh();
        }
    }

    fn trim(&mut self) {
        let size = |frame: &[f32; 2]| frame[0].abs().max(frame[1].abs());
        let floor = self.frames.iter().map(size).fold(0.0, f32::max) * INAUDIBLE;
        let last = self.frames.iter().rposition(|frame| size(frame) > floor).unwrap_or(0);
        self.frames.truncate(last.max(samples(MOMENT)));
        for (index, frame) in self.frames.iter_mut().rev().enumerate() {
            *frame = frame.map(|value| value * rise(index as f32 / RATE, 0.03));
        }
    }

    /// The bytes of an Ogg Vorbis file.
    pub fn encode(&self, target_quality: f32) -> Result<Vec<u8>, VorbisError> {
        let rate = NonZeroU32::new(RATE as u32).unwrap_or(NonZeroU32::MIN);
        let stereo = NonZeroU8::MIN.saturating_add(1);
        let quality = VorbisBitrateManagementStrategy::QualityVbr { target_quality };
        // The serial number would otherwise be random, and every run would change every file.
        let mut builder = VorbisEncoderBuilder::new_with_serial(rate, stereo, Vec::new(), 1);
        let mut encoder = builder.bitrate_management_strategy(quality).build()?;
        for block in self.frames.chunks(1024) {
            let channel = |side: usize| block.iter().map(|frame| frame[side]).collect::<Vec<_>>();
            encoder.encode_audio_block([channel(0), channel(1)])?;
        }
        encoder.finish()
    }
}
