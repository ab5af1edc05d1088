//! Saving throws.

use abilities::{Casting, Effect, Target, Voice, add_effect};
use dungeon::Witnessed;
use engine::prelude::*;

use crate::{Effects, RollRules};

pub(crate) fn plugin(app: &mut App) {
    add_effect::<Unless>(app, "Unless");
}

/// What a saving throw is made against.
#[content::documented]
#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
pub enum Save {
    /// Poison and the like.
    Plain,
    /// Magic, which is harder.
    Magic,
}

/// The chance in percent that a unit makes a saving throw.
pub fn save_chance(world: &World, unit: Entity, save: Save) -> i32 {
    let rules = world.settings::<RollRules>();
    let harder = if save == Save::Magic { rules.against_magic.get() } else { 0 };
    crate::at_least(rules.save.get() + harder - crate::prowess(world, unit).level / 2)
}

/// Rolls a saving throw, and says whether it succeeded. In a dry run it does.
pub fn saves(world: &mut World, unit: Entity, save: Save) -> bool {
    let fails = Fraction::percent(100 - save_chance(world, unit, save));
    !engine::happens(world, "saves", fails)
}

/// Has effects on each victim, or else on the user, who fails a saving throw.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Unless {
    /// What it is made against.
    save: Save,
    /// What is done if it fails.
    effects: Effects,
}

impl Effect for Unless {
    fn apply(&self, world: &mut World, casting: &Casting, target: &Target) {
        for unit in crate::affected(world, casting, target) {
            if saves(world, unit, self.save) {
                Event::new("saved").on(world, unit).show(world);
            } else {
                let target = Target { victims: vec![unit], ..target.clone() };
                abilities::apply_all(&self.effects, world, casting, &target);
            }
        }
    }

    fn explain(&self, voice: &Voice) -> Option<Text> {
        let (world, effects) = (voice.world, abilities::explain_all(&self.effects, voice));
        Some(match world.players().first() {
            Some(&player) => text!(
                "unless-saved",
                effects = effects,
                percent = save_chance(world, player, self.save)
            ),
            None => effects,
        })
    }
}
