//! What an ability's own parts do to the ground that it covers.

use combat::Affliction;
use engine::Subject;
use engine::prelude::*;

use crate::{Area, Casting, Target};

/// Work done when an ability that has parts, or a creature's explosion, has covered some ground.
pub struct AreaEffect {
    /// Whose it was. It may be gone.
    pub user: Entity,
    /// The parts of the ability, or of the creature.
    pub parts: Parts,
    /// How its hits are named.
    pub subject: Subject,
    /// Where it landed. Only a line has a direction.
    pub target: Target,
    /// The damage of its hardest hit.
    pub damage: i32,
    /// What an explosion leaves on its victims.
    pub on_hit: Option<Affliction>,
}

impl AreaEffect {
    /// The terrain reacts.
    pub const TERRAIN: i32 = 0;
}

/// What more would this use reach? Answers add to its quote.
pub struct AreaPreview(pub AreaEffect, pub Quote);

impl AreaPreview {
    /// What the terrain would pass on is added.
    pub const TERRAIN: i32 = 0;
}

impl Casting {
    /// None without parts, and for what covers only its user, such as a summons.
    pub(crate) fn area_effect(&self, world: &World, target: &Target) -> Option<AreaEffect> {
        let parts = &self.ability.parts;
        if parts.is_empty() || target.tiles == [world.pos_of(self.user)] {
            return None;
        }
        let direction = target.direction.filter(|_| matches!(self.ability.area, Area::Line { .. }));
        Some(AreaEffect {
            user: self.user,
            parts: parts.clone(),
            subject: self.subject(),
            target: Target { direction, ..target.clone() },
            damage: self.summary(world).damage,
            on_hit: None,
        })
    }

    /// What its parts do, as phrases for the middle of a sentence.
    pub(crate) fn describe_parts(&self, world: &World) -> Vec<Text> {
        combat::explain(world, &self.ability.parts, &[]).iter().map(Text::uncapitalized).collect()
    }
}
