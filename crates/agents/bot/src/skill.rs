//! How well a bot plays.

use std::fmt;
use std::str::FromStr;

/// How well a bot plays.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Skill {
    /// It explores, takes stairs and keys, and strikes. It spends nothing.
    Naive,
    /// It uses every mechanic.
    #[default]
    Expert,
    /// The expert, idling on each floor before it sets out.
    Dawdler,
    /// It casts its first technique at whatever it sees, buys only damage, and never dodges.
    Masher,
}

impl fmt::Display for Skill {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(match self {
            Self::Naive => "naive",
            Self::Expert => "expert",
            Self::Dawdler => "dawdler",
            Self::Masher => "masher",
        })
    }
}

impl FromStr for Skill {
    type Err = String;
    fn from_str(text: &str) -> Result<Self, String> {
        match text.trim().to_lowercase().as_str() {
            "naive" => Ok(Self::Naive),
            "expert" => Ok(Self::Expert),
            "masher" => Ok(Self::Masher),
            "dawdler" => Ok(Self::Dawdler),
            _ => Err("a bot is `naive`, `expert`, `dawdler` or `masher`".into()),
        }
    }
}
