//! Activities on small maps, and on generated floors.

mod delving;
mod floors;
mod haunted;
mod hunger;
mod rogue;
mod stops;
mod support;
