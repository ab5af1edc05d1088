//! An enemy's worst action: each of its abilities is tried, where it stands and from close by.

use combat::Ledger;
use engine::prelude::*;

use super::stage::Stage;
use super::{Effort, Threat};
use crate::observe::abilities_of;

/// Leaves the stage at its start.
pub(super) fn worst(stage: &mut Stage, enemy: UnitId) -> Result<Threat, Refusal> {
    let harm = |it: &Threat| (it.effort.damage(), it.inflicts.len(), !it.effort.hits.is_empty());
    let mut worst = Threat::default();
    for ability in abilities_of(&stage.world, stage.find_enemy(enemy)?) {
        for from_close_by in [false, true] {
            if from_close_by && !stage.bring_near(enemy).unwrap_or(false) {
                continue;
            }
            let (before, unit) = (stage.statuses(), stage.find_enemy(enemy)?);
            let world = &mut stage.world;
            // Its every hit must land, and a dead player takes no more.
            combat::spare(world, world.player());
            let aims = [Aim::Tile(world.pos_of(world.player())), Aim::None];
            aims.into_iter().any(|aim| creatures::try_ability(world, unit, ability, aim));
            let effort = Effort::of(&Ledger::take(world), enemy, stage.player());
            let inflicts = stage.gained_since(&before);
            let threat = Threat { effort, inflicts, supposed: from_close_by };
            if harm(&threat) > harm(&worst) {
                worst = threat;
            }
            stage.rewind()?;
        }
    }
    Ok(worst)
}
