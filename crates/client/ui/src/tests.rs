//! The real screens, controls and session together, worked by clicks, keys and a gamepad.

mod comfort;
mod haunted;
mod menus;
mod pack;
mod panels;
mod player;
mod records;
mod watching;
