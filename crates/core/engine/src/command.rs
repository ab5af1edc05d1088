//! Commands: the only way to change a run.

use serde::{Deserialize, Serialize};
use std::fmt;

use crate::{Aim, Direction, Pos};

/// Something that the player does, in the words that the lab reads: `move ne`, `use ratio`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Command(String);

impl Command {
    /// A command from text. Letter case and extra spaces do not matter. Whether it means anything
    /// is for the game to say, since the ruleset decides which commands there are.
    pub fn new(text: &str) -> Self {
        let plain = |word: &str| {
            let fits =
                |byte: u8| byte.is_ascii_lowercase() || byte.is_ascii_digit() || byte == b'_';
            !word.is_empty() && word.bytes().all(fits)
        };
        // Every observation makes dozens that are already clean.
        if text.split(' ').all(plain) {
            return Self(text.into());
        }
        let words = text.split_whitespace().collect::<Vec<_>>().join(" ");
        Self(words.replace(" ,", ",").replace(", ", ",").to_lowercase())
    }

    /// A verb, and then `on` or `off`.
    pub fn switch(verb: &str, on: bool) -> Self {
        Self::new(&format!("{verb} {}", if on { "on" } else { "off" }))
    }

    /// Its text, in lower case with single spaces.
    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Step, strike or swap in a direction.
    pub fn step(direction: Direction) -> Self {
        Self(format!("move {direction}"))
    }

    /// Let a turn pass.
    pub fn wait() -> Self {
        Self::new("wait")
    }

    /// Take the stairs that the player stands on.
    pub fn stairs() -> Self {
        Self::new("stairs")
    }

    /// Take them up, where the same stairs lead both ways.
    pub fn stairs_up() -> Self {
        Self::new("stairs up")
    }

    /// Set attack and defence reinforcement.
    pub fn reinforce(attack: i32, defence: i32) -> Self {
        Self(format!("reinforce {attack} {defence}"))
    }

    /// Use an ability, or end it if it is in force.
    pub fn ability(id: &str, aim: Aim) -> Self {
        Self::new(&format!("use {id} {aim}"))
    }

    /// Use the equipped tool.
    pub fn tool(aim: Aim) -> Self {
        Self::new(&format!("tool {aim}"))
    }

    /// Put a carried item in its slot.
    pub fn equip(id: &str) -> Self {
        Self::new(&format!("equip {id}"))
    }

    /// Take an item out of its slot.
    pub fn unequip(id: &str) -> Self {
        Self::new(&format!("unequip {id}"))
    }

    /// Mark the whole floor as explored, which makes the run unranked.
    pub fn debug_reveal() -> Self {
        Self::new("debug reveal")
    }

    /// Make a creature, item or furnishing, on a tile or else beside the player, which makes the
    /// run unranked. Only a boss takes a Power.
    pub fn debug_spawn(id: &str, tile: Option<Pos>, power: Option<u32>) -> Self {
        let tile = tile.map(|tile| tile.to_string()).unwrap_or_default();
        let power = power.map(|power| format!("power {power}")).unwrap_or_default();
        Self::new(&format!("debug spawn {id} {tile} {power}"))
    }

    /// Go to a floor, which makes the run unranked.
    pub fn debug_floor(floor: u32) -> Self {
        Self(format!("debug floor {floor}"))
    }

    /// What stands in a recording for a reload of the content. It cannot be played,
    /// since the rules read no files.
    pub fn reload() -> Self {
        Self::new("reload")
    }
}

impl fmt::Display for Command {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}
