//! Coins that change hands. There are none unless a mechanic keeps them.

use engine::prelude::*;

/// Work done to take coins from the player.
pub struct CoinsTaken {
    /// The most to take.
    pub most: u32,
    /// How many a stage took.
    pub taken: u32,
}

impl CoinsTaken {
    /// They leave the player's purse.
    pub const PURSE: i32 = 0;
}

/// Work done to leave so many coins on a tile.
pub struct CoinsDropped(pub Pos, pub u32);

impl CoinsDropped {
    /// They become a heap.
    pub const HEAP: i32 = 0;
}
