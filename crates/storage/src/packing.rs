//! Gzip, whose checksum also tells when stored bytes have changed.

use std::io::{Read, Write};

use flate2::Compression;
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;

use crate::Error;

/// Far more than a run comes to.
const LARGEST_SAVE: u64 = 64 << 20;

pub(crate) fn pack(text: &str, level: Compression) -> Result<Vec<u8>, Error> {
    let mut encoder = GzEncoder::new(Vec::new(), level);
    encoder.write_all(text.as_bytes())?;
    Ok(encoder.finish()?)
}

pub(crate) fn unpack(bytes: &[u8]) -> Result<String, Error> {
    let mut text = String::new();
    let read = GzDecoder::new(bytes).take(LARGEST_SAVE).read_to_string(&mut text);
    read.map(|_| text).map_err(|error| Error::Damaged(error.to_string().into()))
}
