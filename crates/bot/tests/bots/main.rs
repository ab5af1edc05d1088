//! The bots on seeded runs and in small fights.

mod mechanics;
mod packs;
mod runs;
mod support;
