//! What the voices are made of: noise, a filter, an oscillator and envelopes.

use std::f32::consts::{PI, TAU};

/// Samples a second. The game holds sounds decoded, so a higher rate would cost memory.
pub const RATE: f32 = 24_000.0;

/// The longest that any sound may be, in seconds.
const LONGEST: f32 = 600.0;

/// The number of samples in a time.
pub fn samples(seconds: f32) -> usize {
    (seconds.min(LONGEST) * RATE).round() as usize
}

/// Samples a function of the time in seconds.
pub fn sample(seconds: f32, mut at: impl FnMut(f32) -> f32) -> Vec<f32> {
    (0..samples(seconds)).map(|index| at(index as f32 / RATE)).collect()
}

/// Falls from 1 by 60 dB in `seconds`.
pub fn decay(time: f32, seconds: f32) -> f32 {
    (-6.9 * time / seconds).exp()
}

/// Rises smoothly from 0 to 1 in `seconds`.
pub fn rise(time: f32, seconds: f32) -> f32 {
    let part = (time / seconds).clamp(0.0, 1.0);
    part * part * (3.0 - 2.0 * part)
}

/// Repeatable white noise.
pub struct Noise(u32);

impl Default for Noise {
    fn default() -> Self {
        Self(0x2545_f491)
    }
}

impl Noise {
    /// The next value, from -1 to 1.
    pub fn draw(&mut self) -> f32 {
        self.0 ^= self.0 << 13;
        self.0 ^= self.0 >> 17;
        self.0 ^= self.0 << 5;
        self.0 as i32 as f32 / i32::MAX as f32
    }
}

/// A band-pass filter that stays stable while its centre moves.
#[derive(Default)]
pub struct Band {
    band: f32,
    low: f32,
}

impl Band {
    /// Filters one sample. A higher `sharpness` narrows the band.
    pub fn pass(&mut self, input: f32, hz: f32, sharpness: f32) -> f32 {
        let gain = (PI * (hz / RATE).min(0.45)).tan();
        let band =
            (self.band + gain * (input - self.low)) / (1.0 + gain * (gain + 1.0 / sharpness));
        self.low += 2.0 * gain * band;
        self.band = 2.0 * band - self.band;
        band / sharpness
    }
}

/// An oscillator whose pitch can move.
#[derive(Default)]
pub struct Oscillator(f32);

impl Oscillator {
    /// The next sample of a tone with these strengths of harmonics, less any that would alias.
    pub fn tone(&mut self, hz: f32, harmonics: &[f32]) -> f32 {
        self.0 = (self.0 + hz / RATE).fract();
        let audible = harmonics.iter().take((0.48 * RATE / hz) as usize);
        audible.zip(1..).map(|(gain, number)| gain * (TAU * self.0 * number as f32).sin()).sum()
    }
}
