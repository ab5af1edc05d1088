//! The instruments. Each turns a note into mono samples.

use std::f32::consts::{PI, TAU};

use serde::Deserialize;

use super::signal::{Band, Noise, Oscillator, RATE, decay, rise, sample, samples};

/// An instrument, or a kind of noise.
#[derive(Clone, Copy, Deserialize)]
pub enum Voice {
    /// A plucked silk string.
    Koto,
    /// A breathy bamboo flute.
    Shakuhachi,
    /// The reed organ's swelling chord of fifths and octaves.
    Sho,
    /// A drum whose skin slackens after the blow.
    Taiko,
    /// A temple bell.
    Bell,
    /// A small, pure bell.
    Chime,
    /// A blade or a steel ball.
    Steel,
    /// A bottle, a shard or an icicle.
    Glass,
    /// A wooden block.
    Wood,
    /// A soft tone that dies away.
    Tone,
    /// A rough, throaty tone.
    Growl,
    /// A human throat, wavering on an open vowel that closes.
    Moan,
    /// The buzz of a lamp or a wire.
    Hum,
    /// A rope or a hinge under strain. Its pitch is how often it slips.
    Creak,
    /// A string under a heavy bow.
    Bow,
    /// A rush of air that dies away.
    Gust,
    /// A rush of air that grows.
    Swell,
    /// Sparks, or rubble.
    Crackle,
    /// A bubble, a drop or a swallow.
    Drip,
    /// Words with no voice in them. Its pitch is that of the mouth.
    Whisper,
    /// Wings, or paper in a wind. Its pitch is how often they beat.
    Flutter,
}

/// What a voice is asked to play.
#[derive(Clone, Copy)]
pub struct Note {
    /// The pitch at the start, in hertz.
    pub from: f32,
    /// The pitch that it bends to. Struck voices cannot bend.
    pub to: f32,
    /// How long it sounds.
    pub seconds: f32,
}

impl Note {
    /// The pitch when this part of the bend is done.
    fn bent(self, part: f32) -> f32 {
        self.from * (self.to / self.from).powf(part)
    }

    fn glide(self, time: f32) -> f32 {
        self.bent(time / self.seconds)
    }
}

/// The overtones of struck things: a multiple of the pitch, a strength and a share of the length.
type Partials = [(f32, f32, f32)];
const BELL: &Partials = &[
    (0.5, 0.5, 1.0),
    (1.0, 1.0, 1.0),
    (1.006, 0.6, 1.0),
    (2.0, 0.5, 0.7),
    (2.67, 0.45, 0.5),
    (2.69, 0.3, 0.5),
    (4.1, 0.3, 0.3),
    (5.43, 0.2, 0.2),
    (8.2, 0.1, 0.08),
];
const CHIME: &Partials = &[(1.0, 1.0, 1.0), (1.003, 0.4, 1.0), (2.76, 0.22, 0.4), (5.4, 0.08, 0.2)];
const STEEL: &Partials =
    &[(1.0, 1.0, 1.0), (1.48, 0.7, 0.8), (2.13, 0.5, 0.6), (2.91, 0.35, 0.4), (3.87, 0.2, 0.3)];
const GLASS: &Partials = &[(1.0, 1.0, 1.0), (2.32, 0.6, 0.7), (4.25, 0.35, 0.45), (6.63, 0.2, 0.3)];
const WOOD: &Partials = &[(1.0, 1.0, 1.0), (1.62, 0.4, 0.6), (2.57, 0.4, 0.4), (4.2, 0.2, 0.25)];

impl Voice {
    /// The note with a peak of 1, and with no click at either end.
    pub fn play(self, note: Note, noise: &mut Noise) -> Vec<f32> {
        let [from, to] = [note.from, note.to].map(|hz| hz.clamp(20.0, RATE * 0.4));
        let note = Note { from, to, ..note };
        let length = note.seconds;
        let mut wave = match self {
            Self::Koto => koto(note, noise),
            Self::Shakuhachi => shakuhachi(note, noise),
            Self::Sho => sho(note),
            Self::Taiko => taiko(note, noise),
            Self::Bell => struck(note, BELL),
            Self::Chime => struck(note, CHIME),
            Self::Steel => struck(note, STEEL),
            Self::Glass => struck(note, GLASS),
            Self::Wood => struck(note, WOOD),
            Self::Tone => tone(note),
            Self::Growl => growl(note, noise),
            Self::Moan => moan(note, noise),
            Self::Hum => hum(note),
            Self::Creak => creak(note, noise),
            Self::Bow => bow(note, noise),
            Self::Gust => air(note, noise, |t| rise(t, length * 0.12) * decay(t, length * 1.6)),
            Self::Swell => air(note, noise, |t| (t / length).powi(2)),
            Self::Crackle => crackle(note, noise),
            Self::Drip => drip(note),
            Self::Whisper => whisper(note, noise),
            Self::Flutter => flutter(note, noise),
        };
        let peak = wave.iter().fold(f32::EPSILON, |peak, value| value.abs().max(peak));
        for (index, value) in wave.iter_mut().enumerate() {
            let time = index as f32 / RATE;
            *value *= rise(time, 0.001) * rise(length - time, length * 0.15) / peak;
        }
        wave
    }
}

/// Karplus and Strong's string: a pluck goes round a delay of one period, and dulls each time.
fn koto(note: Note, noise: &mut Noise) -> Vec<f32> {
    const PLUCKED_AT: f32 = 0.14;
    let period = RATE / note.from;
    // A high string goes round more often, so it must lose less each time.
    let dulling = (60.0 / note.from).min(0.4);
    let mut wave: Vec<f32> = Vec::new();
    let mut last_echo = 0.0;
    for index in 0..samples(note.seconds) {
        let time = index as f32 / RATE;
        // The left hand presses the string after it has sounded.
        let hz = note.bent(rise(time - 0.2, 0.18));
        let echo = between(&wave, index as f32 - (RATE / hz - dulling));
        let pluck = match index as f32 / period {
            part if part < PLUCKED_AT => 1.0 - PLUCKED_AT + 0.3 * noise.draw(),
            part if part < 1.0 => -PLUCKED_AT + 0.1 * noise.draw(),
            _ => 0.0,
        };
        let kept = decay(1.0 / hz, note.seconds * 1.5);
        wave.push(pluck + kept * (echo + dulling * (last_echo - echo)));
        last_echo = echo;
    }
    let (mut body, mut board) = (Band::default(), Band::default());
    wave.iter().map(|&it| body.pass(it, 420.0, 0.5) + 0.5 * board.pass(it, 1900.0, 0.9)).collect()
}

/// The wave between its samples, by a cubic. It is silent outside them.
fn between(wave: &[f32], place: f32) -> f32 {
    let at = |offset: isize| {
        let index = usize::try_from(place.floor() as isize + offset).ok();
        index.and_then(|index| wave.get(index)).copied().unwrap_or(0.0)
    };
    let ([a, b, c, d], part) = ([-1, 0, 1, 2].map(at), place - place.floor());
    let cubic = 3.0 * (b - c) + d - a;
    b + 0.5 * part * (c - a + part * (2.0 * a - 5.0 * b + 4.0 * c - d + part * cubic))
}

fn shakuhachi(note: Note, noise: &mut Noise) -> Vec<f32> {
    let (mut pipe, mut bore, mut lips) = (Oscillator::default(), Band::default(), Band::default());
    let (length, mut drift) = (note.seconds, 0.0);
    sample(length, |time| {
        let breath = noise.draw();
        drift += (breath - drift) * 0.002;
        // A note is scooped from below, and the head begins to shake as it is held.
        let scoop = -0.045 * decay(time, 0.4);
        let vibrato = 0.009 * rise(time - 0.45, 1.2) * (TAU * (4.6 + 0.1 * time) * time).sin();
        let hz = note.bent(rise(time - length * 0.45, length * 0.2));
        let hz = hz * (1.0 + scoop + vibrato + 0.06 * drift);
        let force = 0.65 + 0.35 * (PI * time / length).sin() + 2.0 * drift + 8.0 * vibrato;
        let tone = pipe.tone(hz, &[1.0, 0.22 * force, 0.25 * force * force, 0.05, 0.04 * force]);
        let air = 1.1 * bore.pass(breath, hz * 2.0, 7.0)
            + (0.16 + 0.7 * decay(time, 0.6)) * lips.pass(breath, 2300.0, 1.1);
        let release = rise(length - time, length * 0.3);
        (tone * rise(time, 0.14) + air * rise(time, 0.04)) * force * release
    })
}

fn sho(note: Note) -> Vec<f32> {
    // Slightly out of true, so that the pipes beat against each other.
    let mut pipes = [1.0, 1.499, 2.003, 2.996].map(|ratio| (ratio, Oscillator::default()));
    sample(note.seconds, |time| {
        let (hz, swell) = (note.glide(time), (PI * time / note.seconds).sin().abs());
        let reed = [1.0, 0.6 * swell, 0.3 * swell, 0.25 * swell * swell, 0.1 * swell];
        let chord = pipes.iter_mut().map(|(ratio, pipe)| pipe.tone(hz * *ratio, &reed) / *ratio);
        chord.sum::<f32>() * swell
    })
}

fn taiko(note: Note, noise: &mut Noise) -> Vec<f32> {
    let mut modes = [(1.0, 1.0), (1.59, 0.6), (2.3, 0.45), (3.6, 0.25)]
        .map(|(ratio, gain)| (ratio, gain, Oscillator::default()));
    let mut stick = Band::default();
    sample(note.seconds, |time| {
        let hz = note.glide(time) * (1.0 + 0.6 * decay(time, 0.14));
        let skin = modes.iter_mut().map(|(ratio, gain, mode)| {
            mode.tone(hz * *ratio, &[*gain]) * decay(time * *ratio, note.seconds * 1.2)
        });
        skin.sum::<f32>() + 2.0 * stick.pass(noise.draw(), hz * 9.0, 0.8) * decay(time, 0.07)
    })
}

fn struck(note: Note, partials: &Partials) -> Vec<f32> {
    sample(note.seconds, |time| {
        let audible = partials.iter().filter(|(ratio, ..)| note.from * ratio < 0.48 * RATE);
        let ring = |&(ratio, gain, share): &(f32, f32, f32)| {
            gain * (TAU * note.from * ratio * time).sin() * decay(time, note.seconds * share * 1.3)
        };
        audible.map(ring).sum()
    })
}

fn tone(note: Note) -> Vec<f32> {
    let mut source = Oscillator::default();
    sample(note.seconds, |time| {
        let envelope = rise(time, 0.008) * decay(time, note.seconds * 2.5);
        source.tone(note.glide(time), &[1.0, 0.25, 0.1]) * envelope
    })
}

fn growl(note: Note, noise: &mut Noise) -> Vec<f32> {
    let (mut throat, mut mouth) = (Oscillator::default(), Band::default());
    sample(note.seconds, |time| {
        let hz = note.glide(time);
        let buzz = (3.0 * throat.tone(hz, &[1.0, 0.7, 0.5])).tanh() + 0.4 * noise.draw();
        let rattle = 0.7 + 0.3 * (TAU * 31.0 * time).sin();
        mouth.pass(buzz * rattle, hz * 3.5, 1.5)
            * rise(time, 0.02)
            * decay(time, note.seconds * 3.0)
    })
}

/// A buzz through three resonances, which move from "ah" to "oo".
fn moan(note: Note, noise: &mut Noise) -> Vec<f32> {
    const FORMANTS: [(f32, f32, f32); 3] =
        [(820.0, 380.0, 1.0), (1250.0, 820.0, 0.6), (2900.0, 2600.0, 0.25)];
    let buzz: Vec<f32> = (1..=24).map(|number| 1.0 / number as f32).collect();
    let (mut throat, mut mouth) = (Oscillator::default(), FORMANTS.map(|_| Band::default()));
    sample(note.seconds, |time| {
        let (part, waver) = (time / note.seconds, (TAU * 6.3 * time).sin());
        let hz = note.glide(time) * (1.0 + 0.022 * part * waver);
        let source = throat.tone(hz, &buzz) + 0.3 * noise.draw();
        let vowel = mouth.iter_mut().zip(FORMANTS).map(|(band, (open, closed, gain))| {
            gain * band.pass(source, open + (closed - open) * part, 6.0)
        });
        vowel.sum::<f32>() * rise(part, 0.2) * rise(1.0 - part, 0.5) * (1.0 + 0.2 * waver)
    })
}

fn hum(note: Note) -> Vec<f32> {
    const BUZZ: [f32; 9] = [1.0, 0.7, 0.2, 0.4, 0.1, 0.25, 0.05, 0.15, 0.1];
    let mut source = Oscillator::default();
    sample(note.seconds, |time| {
        source.tone(note.glide(time), &BUZZ) * rise(time, note.seconds * 0.15)
    })
}

/// Uneven slips, each of which rings the wood.
fn creak(note: Note, noise: &mut Noise) -> Vec<f32> {
    let (mut strain, mut body) = (0.0, [430.0, 870.0, 1730.0].map(|hz| (hz, Band::default())));
    sample(note.seconds, |time| {
        strain += note.glide(time) / RATE;
        let slip = f32::from(strain >= 1.0);
        strain -= slip * (1.0 + 0.15 * noise.draw());
        let wood = body.iter_mut().map(|(hz, band)| band.pass(slip, *hz, 14.0));
        wood.sum::<f32>() * rise(time, note.seconds * 0.3)
    })
}

fn bow(note: Note, noise: &mut Noise) -> Vec<f32> {
    let saw: Vec<f32> = (1..=14).map(|number| 1.0 / number as f32).collect();
    let (mut string, mut belly, mut bridge) =
        (Oscillator::default(), Band::default(), Band::default());
    sample(note.seconds, |time| {
        let vibrato = 0.005 * rise(time, 1.0) * (TAU * 5.2 * time).sin();
        let hz = note.bent(rise(time / note.seconds - 0.4, 0.5)) * (1.0 + vibrato);
        let drawn = string.tone(hz, &saw) + 0.12 * noise.draw();
        let body = belly.pass(drawn, 310.0, 0.8) + 0.5 * bridge.pass(drawn, 1500.0, 2.0);
        body * rise(time, note.seconds * 0.25) * rise(note.seconds - time, note.seconds * 0.35)
    })
}

fn air(note: Note, noise: &mut Noise, envelope: impl Fn(f32) -> f32) -> Vec<f32> {
    let (mut first, mut second) = (Band::default(), Band::default());
    sample(note.seconds, |time| {
        let hz = note.glide(time);
        second.pass(first.pass(noise.draw(), hz, 1.2), hz, 0.8) * envelope(time)
    })
}

fn crackle(note: Note, noise: &mut Noise) -> Vec<f32> {
    let (mut band, mut spark) = (Band::default(), 1.0);
    sample(note.seconds, |time| {
        spark = if noise.draw() > 0.993 { noise.draw().abs() } else { spark * 0.985 };
        band.pass(noise.draw() * spark, note.glide(time), 1.3) * decay(time, note.seconds * 2.5)
    })
}

/// A bubble rings at one pitch, which climbs ever faster as it nears the surface.
fn drip(note: Note) -> Vec<f32> {
    let mut bubble = Oscillator::default();
    sample(note.seconds, |time| {
        let hz = note.bent((time / note.seconds).powi(2));
        bubble.tone(hz, &[1.0]) * rise(time, 0.004) * decay(time, note.seconds * 2.2)
    })
}

/// Syllables of breath, each a hiss and then a vowel of its own.
fn whisper(note: Note, noise: &mut Noise) -> Vec<f32> {
    const SYLLABLE: f32 = 0.13;
    let [mut jaw, mut tongue, mut teeth] = [(); 3].map(|()| Band::default());
    let (mut spoken, mut vowel) = (-1.0, 0.0);
    sample(note.seconds, |time| {
        let (count, part) = ((time / SYLLABLE).floor(), (time / SYLLABLE).fract());
        if count > spoken {
            (spoken, vowel) = (count, noise.draw());
        }
        let (hz, breath) = (note.glide(time), noise.draw());
        let open = jaw.pass(breath, hz * (1.0 - 0.35 * vowel), 7.0)
            + 0.7 * tongue.pass(breath, hz * (2.3 + 0.7 * vowel), 9.0);
        let hiss = 0.2 * teeth.pass(breath, 5200.0, 3.0) * rise(0.35 - part, 0.2);
        (open * rise(part - 0.15, 0.3) + hiss * rise(part, 0.1)) * rise(1.0 - part, 0.3)
    })
}

fn flutter(note: Note, noise: &mut Noise) -> Vec<f32> {
    let (mut wing, mut body, mut edge) = (Oscillator::default(), Band::default(), Band::default());
    sample(note.seconds, |time| {
        let (beat, air) = (wing.tone(note.glide(time), &[1.0]).max(0.0), noise.draw());
        let rush = body.pass(air, 520.0, 1.5) + 0.3 * edge.pass(air, 2400.0, 1.5);
        rush * beat * beat * (PI * time / note.seconds).sin()
    })
}
