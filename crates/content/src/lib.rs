//! RON in; typed definitions, or problems with their file and line, out.
//!
//! Plugins describe what they can read in a [`Schema`]. [`load`] lays packs of [`Source`] files
//! over each other and decodes each entry by itself, so that one run reports every bad entry.

mod document;
mod id;
mod load;
mod number;
mod open;
mod problem;
mod raw;
mod schema;
mod scope;
mod source;
mod store;

pub use document::{Document, Spanned};
pub use id::Id;
pub use load::load;
pub use number::{Amount, Count, Number, Reach, Signed};
pub use open::{Family, Lenient, Named, Part, Parts};
pub use problem::{Problem, Problems, unknown};
pub use schema::{Definition, Schema, Settings};
pub use scope::current_id;
pub use source::Source;
pub use store::{Content, Table};
