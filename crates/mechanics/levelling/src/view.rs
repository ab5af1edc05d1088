//! What the player knows of their level and Strength.

use engine::prelude::*;
use views::{AddViews, Json, Observation, Owner, View};

use crate::experience::{Experience, LevelRules};

pub(crate) fn plugin(app: &mut App) {
    app.add_view::<GrowthView>();
    views::add_records(app, &Report);
}

struct Report;

impl views::Records for Report {
    fn figures(&self, seen: &Observation) -> Option<Text> {
        let (own, me) = (seen.get::<GrowthView>()?, &seen.player.unit);
        Some(text!(
            "report-figures",
            level = own.level,
            experience = own.experience,
            health = me.hp,
            max_health = me.max_hp,
            strength = own.strength,
            max_strength = own.max_strength,
            armour = seen.get::<rolls::ProwessView>()?.armour
        ))
    }
}

/// The player's level and Strength.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct GrowthView {
    /// The experience level, from 1.
    pub level: i32,
    /// The points of experience.
    pub experience: i32,
    /// The points at which this level began.
    pub level_began: i32,
    /// The points at which the next begins; none at the highest.
    pub next_level: Option<i32>,
    /// Strength.
    pub strength: i32,
    /// What it would be if none had been lost.
    pub max_strength: i32,
    /// The turns without a fight that healing takes, and the most that it then gives.
    pub healing: (i32, i32),
}

impl View for GrowthView {
    const NAME: &'static str = "growth";
    const OWNER: Owner = Owner::Player;
    const STEADY: bool = true;

    fn observe(world: &World) -> Option<Self> {
        let (rules, level) = (world.settings::<LevelRules>(), crate::level(world));
        let (strength, max_strength) = crate::strength::strength(world, true);
        Some(Self {
            level,
            experience: world.resource::<Experience>().0,
            level_began: rules.start_of(level).unwrap_or(0),
            next_level: rules.start_of(level + 1),
            strength,
            max_strength,
            healing: crate::healing::rate(world),
        })
    }

    fn json(seen: &Observation, state: &mut Json) {
        if let Some(it) = seen.get::<Self>() {
            state
                .player()
                .set("level", it.level)
                .set("experience", it.experience)
                .set("strength", it.strength)
                .set("max_strength", it.max_strength);
        }
    }
}
