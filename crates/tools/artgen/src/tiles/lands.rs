//! What each land is built of. Floors stay quiet, and the walls carry the land's picture.

mod baths;
mod bridges;
mod crematory;
mod grove;
mod manor;
mod marsh;
mod mirrors;
mod offices;
mod pass;
mod pattern;
mod summit;

use super::city::District;

/// Every land.
pub static LANDS: [District; 10] = [
    baths::BATHS,
    grove::GROVE,
    manor::MANOR,
    bridges::BRIDGES,
    crematory::CREMATORY,
    offices::OFFICES,
    pass::PASS,
    marsh::MARSH,
    mirrors::MIRRORS,
    summit::SUMMIT,
];
