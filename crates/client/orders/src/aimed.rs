//! Something that can be aimed.

use rules::{Aim, Command, ItemVerb, Look};
use session::{ItemAim, Run};

/// Something that can be aimed, by its id.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Aimed {
    /// An ability, or the tool.
    Ability(String),
    /// An item, with how its command is aimed.
    Item(ItemVerb, String, ItemAim),
}

impl Aimed {
    /// Its name and colour, for as long as the player has it.
    pub fn look<'a>(&self, run: &'a Run) -> Option<&'a Look> {
        match self {
            Self::Ability(id) => run.ability(id).map(|ability| &ability.look),
            Self::Item(_, id, _) => run.item(id).map(|item| &item.look),
        }
    }

    /// Whether it can go to any tile, and not only to an enemy's.
    pub fn is_thrown(&self) -> bool {
        matches!(self, Self::Item(.., ItemAim::Tile))
    }

    pub(crate) fn command(&self, run: &Run, aim: Aim) -> Command {
        match (self, &run.seen.player.tool) {
            (Self::Item(verb, id, _), _) => verb.command(id, aim),
            (Self::Ability(id), Some(tool)) if tool.id == *id => Command::tool(aim),
            (Self::Ability(id), _) => Command::ability(id, aim),
        }
    }
}
