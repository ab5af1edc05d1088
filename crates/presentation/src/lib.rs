//! How the game looks, sounds and teaches, as plain data: five RON files, each a [`ConfigFile`], and the
//! pictures and sounds in a [`Listing`]. Packs lie over the built-in ones. Nothing here changes a
//! rule or needs a window, so the lab can [`check`] it all.

mod ascii;
mod bounds;
mod builds;
mod check;
mod config_file;
mod drawing;
mod effects;
mod files;
mod hints;
mod listing;
mod moods;
mod ogg;
mod picture;
mod png_file;
mod sounds;

pub use ascii::{Ascii, CellStyle, Weave};
pub use builds::{Build, Builds};
pub use check::check;
pub use config_file::{ConfigFile, Layers};
pub use drawing::{Drawing, Form, Place};
pub use effects::{Aura, Auras, Effects, Light, Part, Pattern, Recipe, Voice};
pub use files::{all_built_in, built_in, problem};
pub use hints::{Hint, Hints, Pace, Trigger};
pub use listing::{LARGEST_FILE, Listed, Listing, Medium};
pub use moods::{Mood, Moods};
pub use ogg::Ogg;
pub use picture::Picture;
pub use png_file::PngFile;
pub use sounds::{Entry, Pieces, Sound, Sounds};

static TEXT: text::TextFile =
    text::TextFile::new("presentation", include_str!("../../../assets/text/en/presentation.ftl"));
