//! Decodes a sound straight into memory of the right size. kira's loader grows a buffer and then
//! copies it, which leaves the process up to three times a piece's size larger.

use std::iter;
use std::sync::Arc;

use bevy::prelude::default;
use bevy_kira_audio::prelude::{Frame, StaticSoundData};
use presentation::Ogg;
use vorbis_rs::{VorbisDecoder, VorbisError};

/// Decodes an Ogg Vorbis file: once to count its frames, and once to keep them.
pub fn decode(ogg: &[u8]) -> Result<StaticSoundData, VorbisError> {
    let mut length = 0;
    let sample_rate = visit_frames(ogg, |_| length += 1)?;
    // kira cannot loop a sound of no length.
    let mut frames: Arc<[Frame]> = iter::repeat_n(Frame::ZERO, length.max(1)).collect();
    let mut places = Arc::make_mut(&mut frames).iter_mut();
    visit_frames(ogg, |frame| places.next().into_iter().for_each(|place| *place = frame))?;
    Ok(StaticSoundData { sample_rate, frames, settings: default(), slice: None })
}

/// Gives the sample rate. It stops at the longest that a sound may be, whatever the file claimed.
fn visit_frames(ogg: &[u8], mut visit: impl FnMut(Frame)) -> Result<u32, VorbisError> {
    let mut decoder = VorbisDecoder::<&[u8]>::new(ogg)?;
    let sample_rate = decoder.sampling_frequency().get();
    let mut room = Ogg::LONGEST * u64::from(sample_rate);
    while room > 0
        && let Some(block) = decoder.decode_audio_block()?
    {
        if let [left @ right] | [left, right, ..] = block.samples() {
            iter::zip(*left, *right).for_each(|(&left, &right)| visit(Frame { left, right }));
            room = room.saturating_sub(left.len() as u64);
        }
    }
    Ok(sample_rate)
}
