//! Saving and recording. Kills, a full disk and two programs at once are in the lab's tests.

mod crashes;
mod damage;
mod flips;
mod folders;
mod frozen;
mod haunted;
mod profile;
mod ranking;
mod recordings;
mod rewording;
mod runs;
mod save_worker;
mod support;
