//! How the game looks, sounds and teaches, as plain data: five RON files, each a [`ConfigFile`], and the
//! pictures and sounds in an [`AssetIndex`]. Packs lie over the built-in ones. Nothing here changes a
//! rule or needs a window, so the lab can [`check`] it all.

mod ascii;
mod asset_index;
mod bounds;
mod builds;
mod check;
mod config_file;
mod drawing;
mod effects;
mod files;
mod hints;
mod moods;
mod ogg;
mod picture;
mod sounds;

pub use ascii::{Ascii, CellStyle, Weave};
pub use asset_index::{AssetIndex, Medium};
pub use builds::{Build, Builds};
pub use check::check;
pub use config_file::{ConfigFile, Layers};
pub use drawing::{Drawing, Form, Place};
pub use effects::{Aura, Auras, Effects, Light, Part, Pattern, Recipe, Voice};
pub use files::built_in;
pub use hints::{Hint, Hints, Pace, Trigger};
pub use moods::{Mood, Moods};
pub use ogg::Ogg;
pub use picture::Picture;
pub use sounds::{Entry, Pieces, Sound, Sounds};

static TEXT: text::TextFile =
    text::TextFile::new("presentation", include_str!("../../../assets/text/en/presentation.ftl"));
