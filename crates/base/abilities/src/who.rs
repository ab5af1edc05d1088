//! Whom a plain effect reaches.

use combat::{Sheets, hostile, is_alive, own_health};
use engine::prelude::*;

use crate::Voice;

/// Whom an effect reaches. A number is how many tiles from the user they may be, within its sight.
#[content::documented(shared)]
#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
pub enum Who {
    /// The user of the ability, or the bearer of the trigger.
    #[serde(rename = "Self")]
    Self_,
    /// Everyone whom the ability caught, or the other unit of the trigger's event.
    Other,
    /// Each enemy within reach of the user's strike, except `Other`.
    Neighbours,
    /// Each of the user's enemies.
    Enemies(Reach),
    /// Each other unit of the user's faction.
    Allies(Reach),
    /// Both.
    Everyone(Reach),
    /// The nearest enemy that the player sees. Of two, the older.
    Nearest(Reach),
    /// The one of those with the least health.
    Weakest(Reach),
    /// The one of those with the most health.
    Strongest(Reach),
    /// The ally in the player's sight that has lost the most health.
    WeakestAlly(Reach),
}

/// The other living units within a radius and in sight of a unit, oldest first.
fn around(world: &World, user: Entity, radius: Reach) -> Vec<Entity> {
    let tiles = dungeon::tiles_seen_from(world, world.pos_of(user), radius.get());
    oldest_first(world, dungeon::occupants(world, tiles).filter(|&it| it != user))
}

fn oldest_first(world: &World, units: impl Iterator<Item = Entity>) -> Vec<Entity> {
    let mut units = Vec::from_iter(units.filter(|&it| is_alive(world, it)));
    units.sort_by_cached_key(|&unit| world.id_of(unit));
    units.dedup();
    units
}

impl Who {
    pub(crate) fn user() -> Self {
        Self::Self_
    }

    pub(crate) fn other() -> Self {
        Self::Other
    }

    /// The living units that it stands for, oldest first.
    pub fn units(self, world: &World, user: Entity, others: &[Entity]) -> Vec<Entity> {
        let is_enemy = |&unit: &Entity| hostile(world, user, unit);
        let is_ally = |&unit: &Entity| world.sheet(unit).faction == world.sheet(user).faction;
        let near = |radius| around(world, user, radius).into_iter();
        // A choice that fell on someone unseen would make a forecast wrong.
        let seen = |radius| near(radius).filter(|&it| dungeon::is_seen(world, it));
        let here = world.pos_of(user);
        let distance =
            |&unit: &Entity| dungeon::nearest_tile(world, unit, here).distance_squared(here);
        let health = |&unit: &Entity| own_health(world, unit);
        match self {
            Self::Self_ => oldest_first(world, [user].into_iter()),
            Self::Other => others.iter().copied().filter(|&it| is_alive(world, it)).collect(),
            Self::Neighbours => {
                let beside = dungeon::units_beside(world, user).filter(is_enemy);
                oldest_first(world, beside.filter(|it| !others.contains(it)))
            }
            Self::Enemies(radius) => near(radius).filter(is_enemy).collect(),
            Self::Allies(radius) => near(radius).filter(is_ally).collect(),
            Self::Everyone(radius) => {
                near(radius).filter(|it| is_enemy(it) || is_ally(it)).collect()
            }
            Self::Nearest(radius) => {
                Vec::from_iter(seen(radius).filter(is_enemy).min_by_key(distance))
            }
            Self::Weakest(radius) => {
                Vec::from_iter(seen(radius).filter(is_enemy).min_by_key(health))
            }
            Self::Strongest(radius) => {
                Vec::from_iter(seen(radius).filter(is_enemy).min_by_key(|it| -health(it)))
            }
            Self::WeakestAlly(radius) => {
                let spare = |it: &Entity| health(it) - combat::own_max_health(world, *it);
                Vec::from_iter(seen(radius).filter(is_ally).min_by_key(spare))
            }
        }
    }

    pub(crate) fn needs(self) -> crate::Facts {
        match self {
            Self::Self_ => crate::Facts::USER,
            Self::Other => crate::Facts::VICTIM,
            _ => crate::Facts::NONE,
        }
    }

    /// Such as "each enemy within 2".
    pub fn phrase(self, voice: &Voice) -> Text {
        match self {
            Self::Self_ => text!("who-self"),
            Self::Other => voice.other.clone(),
            Self::Neighbours => text!("who-neighbours"),
            Self::Enemies(radius) => text!("who-enemies", radius = radius.get()),
            Self::Allies(radius) => text!("who-allies", radius = radius.get()),
            Self::Everyone(radius) => text!("who-everyone", radius = radius.get()),
            Self::Nearest(radius) => text!("who-nearest", radius = radius.get()),
            Self::Weakest(radius) => text!("who-weakest", radius = radius.get()),
            Self::Strongest(radius) => text!("who-strongest", radius = radius.get()),
            Self::WeakestAlly(radius) => text!("who-weakest-ally", radius = radius.get()),
        }
    }

    /// Such as "gain 5 energy", or "give the attacker 5 energy".
    pub(crate) fn gains(self, voice: &Voice, what: Text) -> Text {
        match self {
            Self::Self_ => text!("gain", what = what),
            _ => text!("give", what = what, who = self.phrase(voice)),
        }
    }

    /// Such as "lose 5 energy", or "take 5 energy from the attacker".
    pub(crate) fn loses(self, voice: &Voice, what: Text) -> Text {
        match self {
            Self::Self_ => text!("lose", what = what),
            _ => text!("take-from", what = what, who = self.phrase(voice)),
        }
    }
}
