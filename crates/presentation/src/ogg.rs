//! Ogg Vorbis files, checked from their pages alone so that no audio library is needed.

use std::borrow::Cow;
use std::ops::{Deref, RangeInclusive};
use std::sync::Arc;

use text::{Text, text};

use crate::Medium;

const MAGIC: &[u8] = b"OggS";
/// The length of a page's header, whose last byte counts the lengths that follow it.
const HEADER: usize = 27;
/// The flag of a stream's last page.
const LAST_PAGE: u8 = 4;
const SAMPLE_RATES: RangeInclusive<u64> = 8_000..=96_000;

/// The bytes of a whole sound. Cheap to clone.
#[derive(Clone)]
pub struct Ogg(Arc<Cow<'static, [u8]>>);

impl Ogg {
    /// The most seconds that a sound may last.
    pub const LONGEST: u64 = 300;
}

impl Deref for Ogg {
    type Target = [u8];
    fn deref(&self) -> &[u8] {
        &self.0
    }
}

impl Medium for Ogg {
    const FOLDERS: &[&str] = &["sounds"];
    const EXTENSION: &str = "ogg";
    const FOREIGN: &[&str] = &["wav", "mp3", "flac", "opus", "m4a", "aiff"];

    fn decode(bytes: Cow<'static, [u8]>) -> Result<Self, Text> {
        // Tests vouch for the built-in ones, which stay out of memory until they are heard.
        if let Cow::Owned(bytes) = &bytes {
            check(bytes)?;
        }
        Ok(Self(Arc::new(bytes)))
    }
}

fn check(mut rest: &[u8]) -> Result<(), Text> {
    if !MAGIC.starts_with(&rest[..rest.len().min(MAGIC.len())]) {
        return Err(text!("not-ogg"));
    }
    let mut page = Page::take(&mut rest)?;
    let Some([1, b'v', b'o', b'r', b'b', b'i', b's', .., a, b, c, d]) =
        page.body.first_chunk::<16>()
    else {
        return Err(text!("not-vorbis"));
    };
    let rate = u32::from_le_bytes([*a, *b, *c, *d]).into();
    if !SAMPLE_RATES.contains(&rate) {
        let (least, most) = SAMPLE_RATES.into_inner();
        return Err(text!("sample-rate", rate = rate, least = least, most = most));
    }
    while page.flags & LAST_PAGE == 0 {
        page = Page::take(&mut rest)?;
    }
    if page.samples_so_far > Ogg::LONGEST * rate {
        let seconds = page.samples_so_far.div_ceil(rate);
        return Err(text!("sound-too-long", seconds = seconds, limit = Ogg::LONGEST));
    }
    Ok(())
}

struct Page<'a> {
    flags: u8,
    samples_so_far: u64,
    body: &'a [u8],
}

impl<'a> Page<'a> {
    fn take(rest: &mut &'a [u8]) -> Result<Self, Text> {
        let cut_short = || text!("sound-cut-short");
        let mut header = *rest.first_chunk::<HEADER>().ok_or_else(cut_short)?;
        let start = HEADER + usize::from(header[HEADER - 1]);
        let lengths = rest.get(HEADER..start).ok_or_else(cut_short)?;
        let end = start + lengths.iter().copied().map(usize::from).sum::<usize>();
        let page = rest.split_off(..end).ok_or_else(cut_short)?;
        let stated = little_endian(&header[22..26]);
        header[22..26].fill(0);
        if stated != u64::from(checksum(header.iter().chain(&page[HEADER..]))) {
            return Err(text!("sound-damaged"));
        }
        let samples_so_far = little_endian(&header[6..14]);
        Ok(Self { flags: header[5], samples_so_far, body: &page[start..] })
    }
}

fn little_endian(bytes: &[u8]) -> u64 {
    bytes.iter().rfold(0, |number, &byte| number << 8 | u64::from(byte))
}

/// Ogg's CRC-32.
fn checksum<'a>(bytes: impl Iterator<Item = &'a u8>) -> u32 {
    let shift = |sum: u32, _| (sum << 1) ^ ((sum >> 31) * 0x04c1_1db7);
    let table: [u32; 256] = std::array::from_fn(|byte| (0..8).fold((byte as u32) << 24, shift));
    bytes.fold(0, |sum, &byte| (sum << 8) ^ table[usize::from((sum >> 24) as u8 ^ byte)])
}
