//! The perks and relics that the player has.

use combat::SheetBuilder;
use engine::prelude::*;

use crate::{Boon, Perk, Relic};

/// After vows.
const BOONS: i32 = SheetBuilder::MODIFIERS + 5;

pub(crate) fn plugin(app: &mut App) {
    app.save_resource::<Held>("boons").add_answer(BOONS, add_parts);
}

/// What the player has, in the order in which it was gained, which is that of its triggers.
#[derive(Resource, Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Held {
    pub(crate) perks: Vec<(Id<Perk>, u32)>,
    pub(crate) relics: Vec<Id<Relic>>,
    pub(crate) lifted: Vec<Id<Relic>>,
    /// The perks that come a rank higher, and are offered as often as one that is held.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub refined: Vec<Id<Perk>>,
}

impl Held {
    /// The rank that taking a perk now would give.
    pub(crate) fn next_rank(&self, perk: Id<Perk>) -> u32 {
        match self.rank(perk) {
            0 if self.refined.contains(&perk) => 2,
            rank => rank + 1,
        }
    }

    /// A perk's rank, or 0.
    pub fn rank(&self, perk: Id<Perk>) -> u32 {
        self.perks.iter().find(|it| it.0 == perk).map_or(0, |it| it.1)
    }

    /// Whether the player has a relic.
    pub fn has(&self, relic: Id<Relic>) -> bool {
        self.relics.contains(&relic)
    }

    /// The relics whose curses have not been lifted.
    pub fn cursed(world: &World) -> impl Iterator<Item = Id<Relic>> {
        let held = world.resource::<Self>();
        held.relics
            .iter()
            .copied()
            .filter(|&id| !world.table()[id].curse.is_empty() && !held.lifted.contains(&id))
    }

    pub(crate) fn add(&mut self, boon: Boon) {
        match boon {
            Boon::Perk(id) => match self.perks.iter_mut().find(|it| it.0 == id) {
                Some((_, rank)) => *rank += 1,
                None => self.perks.push((id, self.next_rank(id))),
            },
            Boon::Relic(id) if !self.has(id) => self.relics.push(id),
            Boon::Relic(_) | Boon::Vow(_) => {}
        }
    }
}

impl Perk {
    /// What it gives at a rank, or at its highest if it has fewer.
    pub fn at(&self, rank: u32) -> Option<&Parts> {
        self.ranks.get((rank as usize).min(self.ranks.len()).checked_sub(1)?)
    }
}

fn add_parts(world: &World, builder: &mut SheetBuilder) {
    if builder.unit != world.player() {
        return;
    }
    let held = world.resource::<Held>();
    for (perk, rank) in held.perks.iter().map(|&(id, rank)| (&world.table()[id], rank)) {
        perk.at(rank).into_iter().for_each(|parts| builder.add(&perk.look, parts));
    }
    for relic in held.relics.iter().map(|&id| &world.table()[id]) {
        builder.add(&relic.look, &relic.parts);
    }
    for relic in Held::cursed(world).map(|id| &world.table()[id]) {
        builder.add(&relic.look, &relic.curse);
    }
}

/// Gives the player a perk's next rank, a relic or a vow.
pub fn gain(world: &mut World, boon: Boon) {
    let again = matches!(boon, Boon::Perk(id) if world.resource::<Held>().rank(id) > 0);
    world.resource_mut::<Held>().add(boon);
    let event = match boon {
        Boon::Perk(id) => Some(
            Event::new("perk_gained")
                .with("rank", world.resource::<Held>().rank(id))
                .with("again", again),
        ),
        Boon::Relic(id) => {
            Some(Event::new("relic_gained").with("cursed", !world.table()[id].curse.is_empty()))
        }
        Boon::Vow(id) => {
            vows::swear(world, id);
            None
        }
    };
    combat::refresh(world, world.player());
    if let Some(event) = event {
        event.by(world, world.player()).about(boon.subject(world)).tell(world);
    }
    items::unequip_forbidden(world, world.player());
}

/// Frees a relic of its curse.
pub fn lift_curse(world: &mut World, id: Id<Relic>) {
    world.resource_mut::<Held>().lifted.push(id);
    combat::refresh(world, world.player());
    Event::new("curse_lifted")
        .by(world, world.player())
        .about(Boon::Relic(id).subject(world))
        .tell(world);
}
