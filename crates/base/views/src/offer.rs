//! Something on sale.

use abilities::Profile;
use combat::Qualities;
use engine::Command;
use engine::prelude::*;

use crate::ItemView;

/// Something that points buy: a ware, an upgrade or a lesson.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Offer {
    /// The id of the item, upgrade or ability.
    pub id: String,
    /// Its name, description and icon.
    pub look: Look,
    /// What it does, computed from its numbers.
    pub summary: Text,
    /// Its price now.
    pub price: u32,
    /// Such as "7 left", "Grade 2" or "Learned". It may be empty.
    pub note: Text,
    /// Why it cannot be bought now.
    pub refusal: Option<Text>,
    /// Buys it.
    pub command: Command,
    /// What an upgrade gives, or a ware while it is equipped.
    #[serde(default, skip_serializing_if = "Qualities::is_empty")]
    pub qualities: Qualities,
    /// What a lesson's ability does, or a tool.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub profile: Option<Profile>,
    /// For a ware, the name of the slot that it goes in.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub slot: Option<Text>,
    /// For a ware, all that the player knows of it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub item: Option<ItemView>,
}

impl Offer {
    /// What `VERB ID` buys. Its refusal is that command's own.
    pub fn new(
        world: &World,
        verb: &str,
        id: &str,
        look: &Look,
        summary: Text,
        price: u32,
    ) -> Self {
        let command = Command::new(&format!("{verb} {id}"));
        let refusal = refusal(world, &command);
        let (note, qualities, profile, slot, item) = Default::default();
        let (id, look) = (id.into(), look.clone());
        Self { id, look, summary, price, note, refusal, command, qualities, profile, slot, item }
    }
}

/// Why a command would be refused now.
pub fn refusal(world: &World, command: &Command) -> Option<Text> {
    engine::turn::check(world, command.as_str()).err().map(Text::from)
}
