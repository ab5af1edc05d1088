//! Words for people, kept as keys with arguments and worded by Fluent only when they are shown.
//!
//! A crate names its file of English once, as `TEXT` at its root, and then makes a [`Text`] with
//! [`text!`]. Showing the text words it in the present [`Language`].
//!
//! ```
//! use cursedrl_text::{TextFile, text};
//!
//! static TEXT: TextFile = TextFile::new("example", "heals = Heals { $health } health");
//!
//! fn main() {
//!     assert_eq!(text!("heals", health = 8).to_string(), "Heals 8 health");
//! }
//! ```

mod arg;
mod bundle;
mod cache;
mod file;
mod language;
mod limits;
mod made_up;
mod names;
mod parsed;
mod text;

pub use arg::Arg;
pub use cache::times_read;
pub use file::{Key, TextFile};
pub use language::Language;
pub use parsed::{Entry, ParsedFile, SyntaxError};
pub use text::Text;

static TEXT: TextFile =
    TextFile::new("common", include_str!("../../../../assets/text/en/common.ftl"));

/// A [`Text`] from a key of the calling crate's `TEXT`, and any `name = value` arguments.
#[macro_export]
#[expect(clippy::crate_in_macro_def, reason = "each crate has a file of its own")]
macro_rules! text {
    ($key:literal $(, $name:ident = $value:expr)* $(,)?) => {{
        static KEY: $crate::Key = $crate::Key::new(&crate::TEXT, $key);
        $crate::Text::keyed(&KEY, [$((stringify!($name), $crate::Arg::from($value))),*])
    }};
}

/// The wording of a key that has no arguments, as a `&'static str`. It is for screens, which word
/// their labels in every frame.
#[macro_export]
#[expect(clippy::crate_in_macro_def, reason = "each crate has a file of its own")]
macro_rules! label {
    ($key:literal) => {{
        static KEY: $crate::Key = $crate::Key::new(&crate::TEXT, $key);
        KEY.words()
    }};
}
