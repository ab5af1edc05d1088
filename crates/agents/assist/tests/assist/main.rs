//! Activities on small maps, and on generated floors.

mod delving;
mod floors;
mod haunted;
mod hunger;
mod stops;
mod support;
