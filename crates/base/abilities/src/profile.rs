//! What an ability does, as numbers, for a reader that cannot read a tooltip.

use combat::{Affliction, Qualities, note_qualities};
use engine::prelude::*;

use crate::{Aiming, Area, Casting, Summary};

/// What one use of an ability would do now. Everything is zero or false unless it applies.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Profile {
    /// The energy paid on use.
    pub cost: i32,
    /// The energy paid each turn while it, or its summon, lasts.
    pub upkeep: i32,
    /// The damage of all its hits on one victim. A domain or a summon deals it each turn.
    pub damage: i32,
    /// How many hits that is.
    pub hits: i32,
    /// Whether the hits are the user's own strike, to which weapon and reinforcement add.
    pub strikes: bool,
    /// Whether the hits pass barriers, counters and armour.
    pub sure: bool,
    /// The percentage to which its mark raises the next strike on a victim.
    pub marks: i32,
    /// The health that it restores.
    pub healing: i32,
    /// The energy that it restores.
    pub restores: i32,
    /// The turns of food that it gives.
    pub feeds: i32,
    /// How many of its user's present statuses it would end.
    pub cures: i32,
    /// The percentage of its user's remaining health that it takes.
    pub sickens: i32,
    /// Whether it moves its user, or its victims, far across the floor.
    pub teleports: bool,
    /// Whether the stats that it [`grants`](Self::grants) are gained for good.
    pub for_good: bool,
    /// The health that it restores to a friend.
    pub tends: i32,
    /// The percentage of a victim's maximum energy that it takes.
    pub drains: i32,
    /// How far away it can be aimed at an enemy; none if sight is the limit, or it is not so aimed.
    pub range: Option<i32>,
    /// The tiles that it covers.
    pub shape: Shape,
    /// What the statuses that it inflicts do.
    #[serde(skip_serializing_if = "Qualities::is_empty")]
    pub inflicts: Qualities,
    /// What it gives its user, while it lasts or by a status.
    #[serde(skip_serializing_if = "Qualities::is_empty")]
    pub grants: Qualities,
    /// The turns or stacks of the longest of those statuses.
    pub turns: i32,
    /// Whether it stays in force.
    pub lasts: bool,
    /// Whether only being used up ends it.
    pub until_used: bool,
    /// Whether it is a domain.
    pub domain: bool,
    /// The health of the creature that it summons.
    pub summons: i32,
    /// The radius within which that creature explodes.
    pub explodes: Option<i32>,
    /// Whether it sends the user's summons back.
    pub dismisses: bool,
    /// Whether Output multiplies its damage and its cost.
    pub takes_output: bool,
    /// Whether Expanded Area widens it.
    pub takes_area: bool,
}

/// The tiles that an ability covers, with Expanded Area if that is on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Shape {
    /// Only the tile aimed at, or the user's.
    #[default]
    Single,
    /// The tiles within a radius and in sight of the centre.
    Blast(i32),
    /// The tiles within a radius, through walls.
    Sphere(i32),
    /// A line from the user, which a wall ends.
    Line {
        /// How far it reaches, if not as far as the wall.
        length: Option<i32>,
        /// The tiles that it covers on each side.
        widen: i32,
        /// Whether the first enemy ends it.
        stops: bool,
    },
    /// Every enemy that the user sees.
    Sight,
}

impl Summary {
    /// Notes a status that the victims gain.
    pub fn add_affliction(&mut self, world: &World, dose: Affliction) {
        note_qualities(world, &world.table()[dose.status].parts, &mut self.profile.inflicts);
        self.profile.turns = self.profile.turns.max(dose.amount.get());
        self.phrases.push(dose.summary(world));
        self.statuses.push(dose.status);
    }
}

impl Casting {
    /// Adds what the ability itself says to what its effects have said.
    pub(crate) fn complete_profile(&self, summary: &mut Summary) {
        let (profile, widen) = (&mut summary.profile, self.shaping.widen);
        (profile.cost, profile.upkeep, profile.healing) =
            (self.cost, summary.upkeep, summary.healing);
        profile.lasts = self.ability.lasting.is_some();
        profile.until_used = self.ability.lasting.as_ref().is_some_and(|it| it.until_used);
        profile.range = match self.ability.aim {
            Aiming::Adjacent => Some(1),
            Aiming::Enemy { range } => range.map(Reach::get),
            _ => None,
        };
        profile.shape = match self.ability.area {
            Area::Single => Shape::Single,
            Area::Blast { radius } => Shape::Blast(radius.get() + widen),
            Area::Sphere { radius } => Shape::Sphere(radius.get()),
            Area::Line { length, stops_at_enemy: stops } => {
                Shape::Line { length: length.map(Reach::get), widen, stops }
            }
            Area::Sight => Shape::Sight,
        };
    }
}
