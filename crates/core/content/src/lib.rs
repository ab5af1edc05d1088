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
mod holder;
mod id;
mod inherit;
mod layering;
mod limits;
mod literal;
mod load;
mod loops;
mod manifest;
mod merge;
mod migrate;
mod number;
mod open;
pub mod outline;
mod outliving;
mod parse;
mod problem;
mod prose;
mod schema;
mod scope;
mod source;
mod stacking;
mod store;
mod suggest;
mod tree;
mod warnings;

pub use content_macros::documented;
pub use document::{Document, Spanned};
pub use extended::{Extended, Extensible};
pub use holder::Holder;
pub use id::{Id, Label};
pub use layering::{Knew, Layering, Renamed, Without};
pub use load::{load, load_layered};
pub use loops::ForbiddenLoop;
pub use manifest::Manifest;
pub use number::{Amount, Count, Number, Reach, Signed};
pub use open::{Family, Labelled, Lenient, Named, NumberOr, Part, Parts};
pub use problem::{Problem, Problems};
pub use prose::Prose;
pub use schema::{Definition, Schema, Settings};
pub use scope::{added_fields, current_entry, current_holder, current_id, doubt, meant_id};
pub use source::Source;
pub use store::{ArtRequest, Content, MissingId, Table};
pub use suggest::{noun, unknown};
pub use warnings::Warning;

static TEXT: text::TextFile =
    text::TextFile::new("content", include_str!("../../../../assets/text/en/content.ftl"));
