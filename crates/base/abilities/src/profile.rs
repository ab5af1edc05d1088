//! What an ability does, as numbers, for a reader that cannot read a tooltip.

use combat::{Affliction, Qualities, note_qualities};
use engine::prelude::*;

use crate::aiming::hole;
use crate::pattern::in_cone;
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
    /// The health that it costs its user, as a price or as recoil.
    #[serde(skip_serializing_if = "is_zero")]
    pub health_cost: i32,
    /// The shield that it gives its user.
    #[serde(skip_serializing_if = "is_zero")]
    pub shields: i32,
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

fn is_zero(number: &i32) -> bool {
    *number == 0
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
    /// A quarter circle of this length from the user.
    Cone(i32),
    /// The tiles beyond the first radius and within the second, in sight of the centre.
    Ring(i32, i32),
    /// A drawing, and whether it is anchored on the tile aimed at, and not turned.
    Pattern(crate::Pattern, bool),
}

impl Shape {
    /// Whether a cone, a ring or a pattern covers a tile, if no wall is in the way. Any other shape
    /// is taken for its centre.
    pub fn covers(self, user: Pos, centre: Pos, tile: Pos) -> bool {
        let way = Direction::towards(user, centre);
        match self {
            Self::Cone(length) => way.is_some_and(|way| in_cone(tile - user, way, length)),
            Self::Ring(hole, radius) => centre.within(radius, tile) && !centre.within(hole, tile),
            Self::Pattern(it, true) => it.offsets(Direction::North).any(|it| centre + it == tile),
            Self::Pattern(it, false) => {
                it.offsets(way.unwrap_or(Direction::North)).any(|it| user + it == tile)
            }
            _ => tile == centre,
        }
    }
}

impl Summary {
    /// Notes a status that the victims gain.
    pub fn add_affliction(&mut self, world: &World, dose: Affliction) {
        self.note_affliction(world, dose);
        self.phrases.push(dose.summary(world));
    }

    pub(crate) fn note_affliction(&mut self, world: &World, dose: Affliction) {
        note_qualities(world, &world.table()[dose.status].parts, &mut self.profile.inflicts);
        self.profile.turns = self.profile.turns.max(dose.amount.get());
        self.statuses.push(dose.status);
    }
}

impl Casting {
    /// Adds what the ability itself says to what its effects have said.
    pub(crate) fn complete_profile(&self, summary: &mut Summary) {
        let (profile, widen) = (&mut summary.profile, self.shaping.widen);
        (profile.cost, profile.upkeep, profile.healing) =
            (self.cost, summary.upkeep, summary.healing);
        profile.health_cost = profile.health_cost.saturating_add(self.occasion.health_lost);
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
            Area::Cone { length } => Shape::Cone(length.get() + widen),
            Area::Ring { radius, inner } => Shape::Ring(hole(radius, inner), radius.get() + widen),
            Area::Pattern(it) => {
                Shape::Pattern(it, matches!(self.ability.aim, Aiming::Enemy { .. }))
            }
        };
    }
}
