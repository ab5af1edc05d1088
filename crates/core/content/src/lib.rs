//! RON in; typed definitions, or problems with their file and line, out.
//!
//! Plugins describe what they can read in a [`Schema`]. [`load`] lays packs of [`Source`] files
//! over each other, field by field, and decodes the result so that one run reports every fault.

mod decode;
mod digest;
mod document;
pub mod encoding;
mod extended;
mod failure;
mod faults;
mod gather;
mod id;
mod inherit;
mod limits;
mod literal;
mod load;
mod loops;
mod merge;
mod number;
mod open;
pub mod outline;
mod parse;
mod problem;
mod prose;
mod schema;
mod scope;
mod source;
mod store;
mod suggest;
mod tree;

pub use content_macros::documented;
pub use document::{Document, Spanned};
pub use extended::{Extended, Extensible};
pub use id::Id;
pub use load::load;
pub use loops::ForbiddenLoop;
pub use number::{Amount, Count, Number, Reach, Signed};
pub use open::{Family, Lenient, Named, Part, Parts};
pub use problem::{Problem, Problems};
pub use prose::Prose;
pub use schema::{Definition, Schema, Settings};
pub use scope::{added_fields, current_id};
pub use source::Source;
pub use store::{ArtRequest, Content, MissingId, Table};
pub use suggest::{noun, unknown};

static TEXT: text::TextFile =
    text::TextFile::new("content", include_str!("../../../../assets/text/en/content.ftl"));
