//! Activities on small maps, and on generated floors.

mod floors;
mod stops;
mod support;
