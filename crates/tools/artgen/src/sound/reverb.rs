//! A hall, as a network of delays that feed each other.

use super::signal::{RATE, decay};

/// In samples. They are primes, so that their echoes seldom coincide.
const DELAYS: [usize; 8] = [557, 743, 941, 1153, 1399, 1657, 1951, 2273];
/// The part of the way that an echo follows its input each sample, which dulls the tail.
const BRIGHTNESS: f32 = 0.62;

struct Line {
    ring: Vec<f32>,
    kept: f32,
    echo: f32,
}

/// The sound that is still in the air.
pub struct Reverb {
    lines: [Line; 8],
    clock: usize,
}

impl Reverb {
    /// A silent hall in which a sound takes `seconds` to fall by 60 dB.
    pub fn new(seconds: f32) -> Self {
        let line = |delay: usize| {
            let kept = decay(delay as f32 / RATE, seconds.max(0.01));
            Line { ring: vec![0.0; delay], kept, echo: 0.0 }
        };
        Self { lines: DELAYS.map(line), clock: 0 }
    }

    /// Takes one stereo frame, and gives what the hall returns.
    pub fn answer(&mut self, input: [f32; 2]) -> [f32; 2] {
        let mut output = [0.0; 2];
        for (index, line) in self.lines.iter_mut().enumerate() {
            let arriving = line.ring[self.clock % line.ring.len()] * line.kept;
            line.echo += BRIGHTNESS * (arriving - line.echo);
            output[index % 2] += line.echo;
        }
        // Householder's reflection mixes every line into every other, and keeps the energy.
        let shared = (output[0] + output[1]) * 2.0 / DELAYS.len() as f32;
        for (index, line) in self.lines.iter_mut().enumerate() {
            let place = self.clock % line.ring.len();
            let sign = if index % 3 == 0 { -0.5 } else { 0.5 };
            line.ring[place] = line.echo - shared + sign * input[index / 2 % 2];
        }
        self.clock += 1;
        output
    }
}
