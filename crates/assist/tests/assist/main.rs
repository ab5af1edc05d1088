//! Activities on small maps, and on generated floors.

mod floors;
mod haunted;
mod stops;
mod support;
