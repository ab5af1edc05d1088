//! The order in which the devices are read.

use bevy::prelude::*;

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Reading {
    Mouse,
    Keyboard,
    Pad,
    Repeat,
}
