//! Activities on small maps, and on generated floors.

mod delving;
mod floors;
mod haunted;
mod stops;
mod support;
