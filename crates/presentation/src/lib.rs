//! How the game looks, sounds and teaches, as plain data: five RON files, each a [`ConfigFile`], and the
//! pictures and sounds on a [`Shelf`]. Packs lie over the built-in ones. Nothing here changes a
//! rule or needs a window, so the lab can [`check`] it all.

mod ascii;
mod book;
mod bounds;
mod builds;
mod check;
mod drawing;
mod effects;
mod files;
mod hints;
mod moods;
mod ogg;
mod picture;
mod shelf;
mod sounds;

pub use ascii::{Ascii, CellStyle, Weave};
pub use book::{ConfigFile, Layers};
pub use builds::{Build, Builds};
pub use check::check;
pub use drawing::{Drawing, Form, Place};
pub use effects::{Aura, Auras, Effects, Light, Part, Pattern, Recipe, Voice};
pub use files::built_in;
pub use hints::{Hint, Hints, Pace, Trigger};
pub use moods::{Mood, Moods};
pub use ogg::Ogg;
pub use picture::Picture;
pub use shelf::{Medium, Shelf};
pub use sounds::{Entry, Pieces, Sound, Sounds};
