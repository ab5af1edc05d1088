//! What each offer would do to this character's numbers. It is tried on, and taken off again.

use abilities::{Casting, known_abilities};
use combat::{Sheets, refresh};
use engine::prelude::*;
use engine::snapshot::Restored;
use engine::turn::CommandEnds;

use crate::draft::{DEAL, Drafts};
use crate::{Boon, Held};

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Previews>()
        .add_stage(DEAL + 1, |world, _: &mut CommandEnds| renew(world))
        .add_stage(Restored::SHEETS + 50, |world, _: &mut Restored| renew(world));
}

/// One for each offer. It is derived, and not saved.
#[derive(Resource, Default)]
pub(crate) struct Previews(Vec<Text>);

impl Previews {
    pub fn of(world: &World, offer: usize) -> Text {
        world.resource::<Self>().0.get(offer).cloned().unwrap_or_default()
    }
}

/// The most changes that an offer lists.
const MOST_CHANGES: usize = 4;

/// Each figure of the character, under its name.
fn figures(world: &World) -> Vec<(Text, i32)> {
    let (player, stats) = (world.player(), world.stats(world.player()));
    let mut all = vec![
        (text!("figure-health"), stats.health),
        (text!("figure-energy"), stats.energy),
        (text!("figure-attack"), stats.attack),
        (text!("figure-generation"), stats.generation),
    ];
    for id in known_abilities(world, player).iter().copied() {
        let casting = Casting::new(world, player, id);
        let (name, summary) = (&casting.look.name, casting.summary(world));
        all.push((text!("figure-damage", name = name), summary.damage));
        all.push((text!("figure-cost", name = name), casting.cost));
        all.push((text!("figure-upkeep", name = name), summary.upkeep));
    }
    all
}

fn with(world: &mut World, boon: Boon) -> Vec<(Text, i32)> {
    let (player, held) = (world.player(), world.resource::<Held>().clone());
    // Its summons are refreshed with it, and a lower maximum would cut them short too.
    let wounds = Vec::from_iter(
        world
            .units()
            .filter(|&it| it == player || creatures::master_of(world, it) == Some(player))
            .map(|it| (it, combat::health(world, it))),
    );
    let energy = combat::energy(world, player);
    let read = |world: &mut World| {
        refresh(world, player);
        figures(world)
    };
    world.resource_mut::<Held>().add(boon);
    let figures = match boon {
        Boon::Vow(id) => vows::suppose(world, id, read),
        _ => read(world),
    };
    world.insert_resource(held);
    refresh(world, player);
    wounds.into_iter().for_each(|(unit, health)| combat::set_health(world, unit, health));
    let change = energy - combat::energy(world, player);
    if change > 0 {
        combat::gain_energy(world, player, change);
    } else if change < 0 {
        combat::spend(world, player, -change);
    }
    figures
}

pub(crate) fn renew(world: &mut World) {
    let offers = world.resource::<Drafts>().offers.clone();
    let can_try = world.players().first().is_some_and(|&it| combat::is_alive(world, it));
    if offers.is_empty() || !can_try || world.contains_resource::<engine::DryRun>() {
        return;
    }
    let before = figures(world);
    let preview = |boon| {
        let changed = with(world, boon).into_iter().filter_map(|(name, after)| {
            let (_, before) = before.iter().find(|it| it.0 == name && it.1 != after)?;
            Some(text!("figure-changes", name = name, before = *before, after = after))
        });
        Text::list(changed.take(MOST_CHANGES))
    };
    let all = offers.into_iter().map(preview).collect();
    world.insert_resource(Previews(all));
}
