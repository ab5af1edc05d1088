//! The dangers and areas that features add to the map.

use rules::{Look, Pos, Text};

use crate::Additions;

/// Tiles on which something is about to land. The camera keeps them in view.
pub struct Mark {
    /// What will land.
    pub name: Text,
    /// Where.
    pub tiles: Vec<Pos>,
    /// When and how hard, such as "24 damage in 2 turns".
    pub threat: Text,
    /// The warning before a step onto it, if it lands before the player can step off again.
    pub imminent: Option<Text>,
}

impl Mark {
    /// Those on a tile, the soonest first.
    pub fn on(additions: &Additions, tile: Pos) -> impl Iterator<Item = &Self> {
        additions.all::<Self>().iter().filter(move |mark| mark.tiles.contains(&tile))
    }
}

/// Tiles over which something holds sway. The minimap tints them, and a held key stops when one
/// opens or closes.
pub struct Reach {
    /// Its name and colour.
    pub look: Look,
    /// The tiles.
    pub tiles: Vec<Pos>,
    /// Whether it is yet to take them. The camera then keeps them in view, to show the way out.
    pub announced: bool,
}

/// Something besides the units and marks in sight could hurt the player in the next turn, so each
/// command is tried first.
pub struct Threatened;
