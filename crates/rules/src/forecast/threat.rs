//! An enemy's worst turn: each of its abilities is tried, where it stands and from close by, and
//! then it is watched for a while.

use combat::{Ledger, Sheets};
use engine::prelude::*;

use super::stage::Stage;
use super::{Effort, Threat};
use crate::Command;
use views::abilities_of;

/// Long enough for an enemy to come up, announce its attack and make it.
const WATCHED_TURNS: usize = 12;

fn harm(threat: &Threat) -> (i32, usize, bool) {
    (threat.effort.damage(), threat.inflicts.len(), !threat.effort.hits.is_empty())
}

/// Leaves the stage at its start.
pub(super) fn worst(stage: &mut Stage, enemy: UnitId) -> Result<Threat, Refusal> {
    let (tried, watched) = (try_abilities(stage, enemy)?, watch(stage, enemy)?);
    Ok(if watched.effort.damage() > tried.effort.damage() { watched } else { tried })
}

/// Its worst turn against a player who only waits. Not all harm comes from an ability that it could
/// use now: there are blasts, trains, domains, and whatever follows a sleep.
fn watch(stage: &mut Stage, enemy: UnitId) -> Result<Threat, Refusal> {
    let (unit, player, mut worst) = (stage.find_enemy(enemy)?, stage.player(), Threat::default());
    stage.clear_the_ring(unit);
    creatures::provoke(&mut stage.world, unit);
    let post = stage.world.pos_of(unit);
    let (before, energy) =
        (stage.statuses(player), combat::energy(&stage.world, stage.world.player()));
    for _ in 0..WATCHED_TURNS {
        let mut ailments = stage.statuses(player);
        let supposed = stage.world.unit(enemy).is_some_and(|it| stage.world.pos_of(it) != post);
        let Ok(ledger) = stage.play(&Command::wait()) else { break };
        ailments.extend(stage.statuses(player));
        let effort = Effort::of_hits(&ledger, enemy, |hit| {
            // Fire counts. What a status does is told by its name.
            let is_a_status = ailments.iter().any(|(id, _)| id.as_str() == hit.subject);
            let is_a_hazard = hit.attacker.is_none() && !is_a_status;
            hit.target == player && (hit.attacker == Some(enemy) || is_a_hazard)
        });
        if effort.damage() > worst.effort.damage() {
            worst = Threat { effort, inflicts: stage.gained_since(player, &before), supposed };
        }
        let (player, world) = (stage.world.player(), &mut stage.world);
        combat::set_health(world, player, world.stats(player).health);
        // Each turn meets the player's present defences, and energy is one of them.
        combat::gain_energy(world, player, energy - combat::energy(world, player));
    }
    stage.rewind();
    Ok(worst)
}

fn try_abilities(stage: &mut Stage, enemy: UnitId) -> Result<Threat, Refusal> {
    let mut worst = Threat::default();
    for ability in abilities_of(&stage.world, stage.find_enemy(enemy)?) {
        for from_close_by in [false, true] {
            if from_close_by && !stage.bring_near(enemy).unwrap_or(false) {
                continue;
            }
            let (before, unit) = (stage.statuses(stage.player()), stage.find_enemy(enemy)?);
            let world = &mut stage.world;
            // Its every hit must land, and a dead player takes no more.
            combat::spare(world, world.player());
            let aims = [Aim::Tile(world.pos_of(world.player())), Aim::None];
            aims.into_iter().any(|aim| creatures::try_ability(world, unit, ability, aim));
            run_stages(world, engine::turn::ActionEnds(unit));
            let effort = Effort::of(&Ledger::take(world), enemy, stage.player());
            let inflicts = stage.gained_since(stage.player(), &before);
            let threat = Threat { effort, inflicts, supposed: from_close_by };
            if harm(&threat) > harm(&worst) {
                worst = threat;
            }
            stage.rewind();
        }
    }
    Ok(worst)
}
