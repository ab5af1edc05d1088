//! The places on the School's grounds. Each opens one system, and introduces it.

use content::Number;
use engine::Withheld;
use engine::prelude::*;

use crate::Needs;

/// The places of the School. A system's page is at the place with its id: `hall`, `tree`, `feats`,
/// `achievements`, `difficulty`, `modifiers`, `sorties`, `descent`, `ladder`, `forge`, `gems`,
/// `storehouse`, `rites` or `map`. While a place is shut, runs have nothing of its system.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Place {
    /// Its name and icon. Its description introduces the system.
    pub look: Look,
    /// Where it lies in the picture of the School, which is 640 by 360.
    pub at: (Number<0, 640>, Number<0, 360>),
    /// What opens it.
    #[serde(default)]
    pub needs: Needs,
}

impl Definition for Place {
    const SECTION: &'static str = "places";
    const NOUN: &'static str = "place";
}

/// Whether a run has the system of the place with this id.
pub fn is_open(world: &World, place: &str) -> bool {
    !Withheld::names(world, Place::SECTION, place)
}
