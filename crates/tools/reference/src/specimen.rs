//! A unit that is put into a game, looked at, and taken out again.

use abilities::{Ability, Casting};
use combat::{Creature, Sheets, Stats, Status, set_status};
use engine::prelude::*;
use items::{Drops, ItemKind};
use rules::{Game, UnitView, inside};

use crate::markdown::{list, text};

/// An ability with one user's numbers.
#[derive(Clone, PartialEq)]
pub struct Technique {
    pub id: Id<Ability>,
    pub look: Look,
    /// What it does and costs.
    pub summary: String,
    /// The chance, in percent, that the user has it.
    pub chance: i32,
}

impl Technique {
    pub fn new(world: &World, user: Entity, id: Id<Ability>) -> Self {
        let casting = Casting::new(world, user, id);
        let (look, summary) = (Look::clone(&casting.look), casting.description(world));
        Self { id, look, summary: summary.into(), chance: 100 }
    }
}

/// What was seen of a unit.
pub struct Specimen {
    pub kind: Id<Creature>,
    pub view: UnitView,
    pub stats: Stats,
    pub worth: u32,
    pub techniques: Vec<Technique>,
    /// The phases of its fight, each as a title and what it then does.
    stages: Vec<(String, String)>,
    /// Each with its chance in percent.
    pub drops: Vec<(Id<ItemKind>, i32)>,
}

impl Specimen {
    /// Looks at a unit of a kind after `prepare` has changed it; none if the floor is full.
    pub fn take(
        game: &mut Game,
        kind: Id<Creature>,
        prepare: impl FnOnce(&mut World, Entity),
    ) -> Option<Self> {
        let mechanics = Vec::from_iter(crate::mechanics::of(game.rules()));
        let world = inside::world_mut(game);
        let tile = dungeon::nearest_open(world, world.pos_of(world.player()))?;
        let unit = combat::spawn(world, kind, tile, ());
        mechanics.iter().for_each(|it| it.prepare(world, unit));
        prepare(world, unit);
        let born_with = inside::abilities_of(world, unit);
        let gifts = bosses::gifts(world, unit);
        gifts.iter().for_each(|&(ability, _)| abilities::learn(world, unit, ability));

        let technique = |id| {
            let gift = gifts.iter().find(|gift| gift.0 == id && !born_with.contains(&id));
            let chance = gift.map_or(100, |gift| gift.1.as_percent());
            Technique { chance, ..Technique::new(world, unit, id) }
        };
        let mut techniques =
            Vec::from_iter(inside::abilities_of(world, unit).into_iter().map(technique));
        let stages = Vec::from_iter(mechanics.iter().flat_map(|it| it.stages(world, unit)));
        let stages = stages.into_iter().map(|it| stage(world, unit, it, &mut techniques)).collect();
        let drops = world.sheet(unit).parts::<Drops>().flat_map(|(_, drops)| &drops.0);
        let drops = drops.map(|&(item, chance)| (item, chance.as_percent().min(100))).collect();
        let (stats, worth) = (*world.stats(unit), advancement::worth(world, unit));
        let id = world.id_of(unit);
        let view = game.reveal().units.into_iter().find(|view| view.id == id);
        combat::withdraw(inside::world_mut(game), unit);
        Some(Self { kind, view: view?, stats, worth, techniques, stages, drops })
    }

    /// What its inspection panel says, and what it drops.
    pub fn facts(&self, world: &World) -> Vec<(String, String)> {
        let drop = |&(item, chance): &(Id<ItemKind>, i32)| {
            format!("{} ({chance}%)", text(&world.table()[item].look.name))
        };
        let facts = self.view.facts.iter().map(|fact| (text(&fact.title), text(&fact.text)));
        facts
            .chain(self.stages.iter().cloned())
            .chain([("Drops".into(), list(self.drops.iter().map(drop)))])
            .collect()
    }
}

/// Describes a phase, and adds its moves to `techniques`.
fn stage(
    world: &mut World,
    unit: Entity,
    (status, when): (Id<Status>, String),
    techniques: &mut Vec<Technique>,
) -> (String, String) {
    let always = inside::abilities_of(world, unit);
    set_status(world, unit, status, 1);
    let own = inside::abilities_of(world, unit).into_iter().filter(|it| !always.contains(it));
    let moves = Vec::from_iter(own.map(|id| Technique::new(world, unit, id)));
    set_status(world, unit, status, 0);
    let (look, names) =
        (&world.table()[status].look, list(moves.iter().map(|it| text(&it.look.name))));
    let names = if names.is_empty() { names } else { format!(" Its moves: {names}.") };
    for technique in moves {
        if techniques.iter().all(|it| it.id != technique.id) {
            techniques.push(technique);
        }
    }
    (format!("{}, {when}", text(&look.name)), text(&look.description) + &names)
}
