//! The five named curses, and the floors that they haunt. Each is a plugin of its own.

pub mod broodmother;
mod canvas;
pub mod kurotsume;
pub mod mahito;
pub mod passenger;
mod pursuit;
mod qualities;
pub mod shrine;

use engine::prelude::*;
pub use qualities::{UNTOUCHABLE, VEILS};

static TEXT: TextFile =
    TextFile::new("named_curses", include_str!("../../../../assets/text/en/named_curses.ftl"));
