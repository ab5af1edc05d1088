//! Decodes music straight into memory of the right size. kira's loader grows a buffer and then
//! copies it, which leaves the process up to three times a piece's size larger.

use std::sync::Arc;
use std::{io, iter};

use bevy::asset::io::Reader;
use bevy::asset::{AssetLoader, LoadContext};
use bevy::prelude::*;
use bevy_kira_audio::prelude::{Frame, StaticSoundData};
use vorbis_rs::{VorbisDecoder, VorbisError};

pub(crate) fn plugin(app: &mut App) {
    app.init_asset::<Piece>().register_asset_loader(PieceLoader);
}

/// A decoded piece of music.
#[derive(Asset, TypePath)]
pub struct Piece(pub StaticSoundData);

impl Piece {
    /// Decodes an Ogg Vorbis file: once to count its frames, and once to keep them.
    pub fn decode(ogg: &[u8]) -> Result<Self, VorbisError> {
        let mut length = 0;
        let sample_rate = visit_frames(ogg, |_| length += 1)?;
        // kira cannot loop a sound of no length.
        let mut frames: Arc<[Frame]> = iter::repeat_n(Frame::ZERO, length.max(1)).collect();
        let mut places = Arc::make_mut(&mut frames).iter_mut();
        visit_frames(ogg, |frame| places.next().into_iter().for_each(|place| *place = frame))?;
        Ok(Self(StaticSoundData { sample_rate, frames, settings: default(), slice: None }))
    }
}

/// Gives the sample rate.
fn visit_frames(ogg: &[u8], mut visit: impl FnMut(Frame)) -> Result<u32, VorbisError> {
    let mut decoder = VorbisDecoder::<&[u8]>::new(ogg)?;
    while let Some(block) = decoder.decode_audio_block()? {
        if let [left @ right] | [left, right, ..] = block.samples() {
            iter::zip(*left, *right).for_each(|(&left, &right)| visit(Frame { left, right }));
        }
    }
    Ok(decoder.sampling_frequency().get())
}

#[derive(TypePath)]
struct PieceLoader;

impl AssetLoader for PieceLoader {
    type Asset = Piece;
    type Settings = ();
    type Error = io::Error;

    async fn load(
        &self,
        reader: &mut dyn Reader,
        _: &(),
        _: &mut LoadContext<'_>,
    ) -> io::Result<Piece> {
        let mut ogg = Vec::new();
        reader.read_to_end(&mut ogg).await?;
        Piece::decode(&ogg).map_err(io::Error::other)
    }
}
