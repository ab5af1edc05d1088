//! Curses that leave an announced blast where they die.

use combat::{Creature, Death, Explained, Hit, Sheets, add_explained, health};
use content::Number;
use dungeon::Witnessed;
use engine::prelude::*;
use telegraphs::Hazard;

/// After deaths that earn nothing are marked, and before every reward.
const CREDIT_FOR_BURST: i32 = 13;
const NOTE_THE_CAUGHT: i32 = Hit::DEATH - 13;
const SWELL: i32 = Death::EFFECTS + 3;

pub(crate) fn plugin(app: &mut App) {
    add_explained::<Bursts>(app);
    app.add_stage(NOTE_THE_CAUGHT, note_the_caught)
        .add_stage(CREDIT_FOR_BURST, credit_the_player)
        .add_stage(SWELL, swell);
}

/// When the unit dies, a hazard is announced around it. The player gets the points for what that
/// kills.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Bursts {
    /// What lands.
    hazard: Id<Hazard>,
    /// How far it reaches.
    radius: Reach,
    /// The actions that the player gets before it lands; 1 if left out.
    #[serde(default)]
    turns: Number<1, 10>,
}

impl Part for Bursts {
    const NAME: &'static str = "bursts";
}

impl Explained for Bursts {
    fn explain(&self, world: &World) -> Text {
        let (turns, radius) = (self.turns.get(), self.radius.get());
        let hazard = &world.table()[self.hazard];
        match world.units().next().map(|player| hazard.damage_to(world, player)) {
            Some(damage) => {
                text!("bursts-with-damage", turns = turns, radius = radius, damage = damage)
            }
            None => text!("bursts", turns = turns, radius = radius),
        }
    }
}

/// Killed by a burst. It lasts no longer than the dead unit, and so is not saved.
#[derive(Component)]
struct Caught;

fn note_the_caught(world: &mut World, hit: &mut Hit) {
    if hit.attacker.is_some() || health(world, hit.target) > 0 {
        return;
    }
    let struck = |bursts: &Bursts| bursts.hazard.as_str() == hit.subject.id;
    if world.table::<Creature>().iter().any(|(_, kind)| kind.parts.get().is_some_and(struck)) {
        world.entity_mut(hit.target).insert(Caught);
    }
}

/// Turning one on its friends must not cost the points for them.
fn credit_the_player(world: &mut World, death: &mut Death) {
    death.by_players_side |=
        world.get::<Caught>(death.victim).is_some() && world.side_of(death.victim) == Side::Enemy;
}

fn swell(world: &mut World, death: &mut Death) {
    let Some(bursts) = world.sheet(death.victim).shared::<Bursts>() else { return };
    let tiles = abilities::blast(world, world.pos_of(death.victim), bursts.radius.get());
    Event::new("swelled").on(world, death.victim).show(world);
    telegraphs::announce_hazard(world, bursts.hazard, tiles, bursts.turns.unsigned());
}
