//! The tactic of taking several moves in turn.

use abilities::Ability;
use creatures::{Actor, Tactic};
use engine::prelude::*;

pub(crate) fn plugin(app: &mut App) {
    telegraphs::add_announcing_tactic::<Rotate>(app, "Rotate");
    app.save_component::<LastMove>("last_move").add_fleeting::<LastMove>();
}

/// Takes some tactics in turn, passing over those that do not apply, and never takes one twice
/// running: `Rotate([Announce(…), Cast(…)])`. List it first.
#[content::documented]
#[derive(Deserialize)]
struct Rotate(Lenient<Named<dyn Tactic>>);

/// The place in the list of the tactic that a unit took last.
#[derive(Component, Clone, Serialize, Deserialize)]
struct LastMove(usize);

impl Tactic for Rotate {
    fn attempt(&self, world: &mut World, actor: &Actor) -> bool {
        let count = self.0.len();
        let turns = match world.get::<LastMove>(actor.unit).filter(|it| it.0 < count && count > 1) {
            Some(&LastMove(last)) => last + 1..last + count,
            None => 0..count,
        };
        let taken = turns.map(|turn| turn % count).find(|&place| {
            self.0[place].may_apply(world, actor) && self.0[place].attempt(world, actor)
        });
        taken.map(|place| world.entity_mut(actor.unit).insert(LastMove(place)).id()).is_some()
    }

    fn abilities(&self, world: &World, unit: Entity) -> Vec<Id<Ability>> {
        self.0.iter().flat_map(|it| it.abilities(world, unit)).collect()
    }

    fn explain(&self, world: &World) -> Option<Text> {
        let each = self.0.iter().filter_map(|it| it.explain(world));
        Some(Text::phrases([text!("rotates")].into_iter().chain(each)))
    }
}
