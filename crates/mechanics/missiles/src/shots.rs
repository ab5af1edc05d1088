//! What a trap shoots.

use abilities::{Casting, Effect, Target, Voice, add_effect};
use combat::{Hit, RolledBlow};
use content::Number;
use engine::prelude::*;
use items::{Item, ItemKind};
use rolls::{Effects, Roll};

pub(crate) fn plugin(app: &mut App) {
    add_effect::<Shoot>(app, "Shoot");
}

/// A blow from nobody at each victim, or else at the user, which is rolled as if by the victim's own level.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Shoot {
    /// Its dice.
    damage: Roll,
    /// Added to that level.
    #[serde(default)]
    level: Number<-100, 100>,
    /// Added to the roll.
    #[serde(default)]
    to_hit: Number<-100, 100>,
    /// What else a hit does.
    #[serde(default)]
    effects: Effects,
    /// What a miss leaves on the floor.
    #[serde(default)]
    leaves: Option<Id<ItemKind>>,
}

impl Effect for Shoot {
    fn apply(&self, world: &mut World, casting: &Casting, target: &Target) {
        for unit in rolls::affected(world, casting, target) {
            let own = rolls::prowess(world, unit);
            let chance = rolls::chance_to_hit(
                world,
                own.level + self.level.get() + self.to_hit.get(),
                own.class,
                unit,
            );
            let blow =
                RolledBlow { chance, count: self.damage.count, sides: self.damage.sides, bonus: 0 };
            if rolls::land(world, Hit::new(None, unit, casting.subject(), 0), blow) {
                abilities::apply_all(
                    &self.effects,
                    world,
                    casting,
                    &Target { victims: vec![unit], ..target.clone() },
                );
            } else if let Some(kind) = self.leaves {
                items::lay(world, world.pos_of(unit), Item::new(kind));
            }
        }
    }

    fn explain(&self, voice: &Voice) -> Option<Text> {
        let shot = text!("shoot", damage = self.damage.to_string());
        Some(Text::list([shot, abilities::explain_all(&self.effects, voice)]))
    }
}
