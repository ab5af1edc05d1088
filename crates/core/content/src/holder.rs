//! Where a part works, so that one which is written elsewhere can be pointed out.

use text::{Text, text};

/// What a list of parts belongs to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Holder {
    /// A creature that can be played.
    Clan,
    /// Any other creature.
    Creature,
    /// An item that has a slot, or is a keepsake.
    Gear,
    /// Any other item.
    Item,
    /// A status.
    Status,
    /// An ability, for as long as it is in force.
    Lasting,
    /// Anything else that gives a unit parts, such as a trait or a vow.
    #[default]
    Other,
    /// An ability itself.
    Ability,
    /// A kind of tile.
    Terrain,
}

impl Holder {
    /// Everything that gives a unit its parts.
    pub const UNIT: &[Self] =
        &[Self::Clan, Self::Creature, Self::Gear, Self::Status, Self::Lasting, Self::Other];
    /// Everything that gives the player parts.
    pub const PLAYER: &[Self] = &[Self::Clan, Self::Gear, Self::Status, Self::Lasting, Self::Other];
    /// Every item.
    pub const ITEM: &[Self] = &[Self::Gear, Self::Item];

    /// Such as "a status".
    pub fn noun(self) -> Text {
        match self {
            Self::Clan => text!("holder-clan"),
            Self::Creature => text!("holder-creature"),
            Self::Gear => text!("holder-gear"),
            Self::Item => text!("holder-item"),
            Self::Status => text!("holder-status"),
            Self::Lasting => text!("holder-lasting"),
            Self::Other => text!("holder-other"),
            Self::Ability => text!("holder-ability"),
            Self::Terrain => text!("holder-terrain"),
        }
    }

    /// Some holders in words.
    pub fn list(all: &[Self]) -> Text {
        Text::list(all.iter().map(|it| it.noun()))
    }
}
