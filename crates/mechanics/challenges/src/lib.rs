//! The ways to make a run harder or stranger: difficulty, starting rules, sorties and the Descent.
//! Each is a mechanic of its own.

pub mod descent;
pub mod difficulty;
pub mod modifiers;
pub mod sorties;

pub use descent::DescentView;
pub use difficulty::Difficulty;
use engine::prelude::*;
pub use modifiers::StartingRule;
pub use sorties::Sortie;

static TEXT: TextFile =
    TextFile::new("challenges", include_str!("../../../../assets/text/en/challenges.ftl"));
static MESSAGES: TextFile = TextFile::new(
    "messages/challenges",
    include_str!("../../../../assets/text/en/messages/challenges.ftl"),
);
