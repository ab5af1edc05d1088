//! The real screens, controls and session together, worked by clicks, keys and a gamepad.

mod builds;
mod chasing;
mod comfort;
mod defaults;
mod floors;
mod ground;
mod haunted;
mod hotbar;
mod layout;
mod main_menu;
mod mods;
mod pack;
mod panels;
mod player;
mod records;
mod rogue;
mod school;
mod settings;
mod watching;
mod working;
