//! Invariants of whole games, and the API's own promises. The rules one by one are tested by the
//! lab's scenario files.

mod bosses;
mod content;
mod floors;
mod forecasts;
mod pachinko;
mod runs;
mod setup;
mod support;
