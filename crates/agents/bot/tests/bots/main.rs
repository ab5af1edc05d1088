//! The bots on seeded runs and in small fights.

mod curses;
mod delving;
mod finds;
mod haunted;
mod mechanics;
mod packs;
mod rogue;
mod runs;
mod shrine;
mod support;
