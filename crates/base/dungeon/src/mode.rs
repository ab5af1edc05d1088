//! What sits above the floor: how a run begins, what follows a floor, and what wins.

use engine::prelude::*;
use engine::turn::CommandEnds;
use engine::{Cause, Clock, Outcome, Setup, Subject};

use crate::{TowerRules, Way};

/// The shape of a whole run. A ruleset has one, which a plugin names with [`set_mode`].
pub trait Mode: Send + Sync {
    /// Spawns a unit for the player, from the name and the kind that were typed. Either may be
    /// empty for the default one. A scenario begins with this.
    fn create_player(
        &self,
        world: &mut World,
        name: &str,
        kind: &str,
        pos: Pos,
    ) -> Result<Entity, Refusal>;

    /// Spawns and equips the player's units for a new run. The first floor is made afterwards.
    fn begin(&self, world: &mut World, setup: &Setup) -> Result<(), Refusal>;

    /// The floor that stairs lead to; none if this floor has no such stairs. By default the floors
    /// of the content are walked in order.
    fn next_floor(&self, world: &World, floor: u32, way: Way) -> Option<u32> {
        let next = if way == Way::Up { floor.saturating_sub(1) } else { floor.saturating_add(1) };
        let last = world.settings::<TowerRules>().floors.unsigned();
        match floor > last {
            // Whoever has been taken past the last floor can only go on.
            true => (way == Way::Down).then_some(next),
            false => (1..=last).contains(&next).then_some(next),
        }
    }

    /// Whether the floors past the last one are ordinary ones, on which nothing has been won yet.
    fn is_bottomless(&self) -> bool {
        false
    }

    /// Gives a scenario's player, who lists no items, whatever a new one carries.
    fn give_kit(&self, _world: &mut World, _player: Entity) {}

    /// What a new character may be called.
    fn naming(&self, _world: &World) -> Option<Naming> {
        None
    }

    /// What has won the run, if anything has. It is asked after each command, and for the stairs
    /// that the player may be `leaving` by.
    fn victory(&self, world: &World, leaving: Option<Way>) -> Option<Subject>;

    /// Whether the death of one of the player's units ends the run. By default only the last one's does.
    fn is_lost(&self, world: &World, fallen: Entity) -> bool {
        world.players() == [fallen]
    }
}

/// What a new character may be called.
pub struct Naming {
    /// The name of one who types none.
    pub default: String,
    /// The most characters.
    pub limit: usize,
}

impl Naming {
    /// The name for what was typed, or why there can be none.
    pub fn name(&self, typed: &str) -> Result<String, Text> {
        let name = Some(typed.trim()).filter(|name| !name.is_empty()).unwrap_or(&self.default);
        if name.chars().count() > self.limit {
            Err(text!("name-too-long", limit = self.limit))
        } else if name.chars().any(char::is_control) {
            Err(text!("name-has-controls"))
        } else {
            Ok(name.into())
        }
    }
}

#[derive(Resource)]
struct Chosen(&'static dyn Mode);

/// Before whatever follows the end of a run, and after all that the command has earned.
const JUDGE: i32 = CommandEnds::PROMOTION + 20;

/// Makes this the mode of a ruleset.
pub fn set_mode(app: &mut App, mode: &'static dyn Mode) {
    app.insert_resource(Chosen(mode)).add_stage(JUDGE, judge);
}

/// The mode of a run.
pub fn mode(world: &World) -> &'static dyn Mode {
    world.resource::<Chosen>().0
}

fn judge(world: &mut World, _: &mut CommandEnds) {
    if let Some(subject) = mode(world).victory(world, None) {
        win(world, subject);
    }
}

pub(crate) fn win(world: &mut World, subject: Subject) {
    if !world.resource::<Clock>().is_over() {
        let (cause, name) = (Cause::new(world, &subject, None), subject.name.clone());
        Event::new("won").by(world, world.player()).about(subject).tell(world);
        world.resource_mut::<Clock>().end(Outcome::Won, cause, name);
    }
}
