//! The five named curses, and the floors that they haunt. Each is a plugin of its own.

pub mod broodmother;
pub mod kurotsume;
pub mod mahito;
pub mod passenger;
pub mod shrine;
