//! The hints, the suggested builds and the manual, with no window.

mod builds;
mod hints;
mod manual;
