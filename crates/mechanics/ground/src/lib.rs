//! Ground with a rule of its own. Each rule is a part of terrain, and techniques act on it by their
//! `element`.

mod countdown;
mod cycles;
mod describing;
mod footing;
mod growth;
mod harm;
mod noise;
mod reacting;
mod upsets;
mod wind;

use combat::{Explained, Sheets, add_explained};
pub use countdown::{Countdown, Timetable};
use engine::prelude::*;

static TEXT: TextFile =
    TextFile::new("ground", include_str!("../../../../assets/text/en/ground.ftl"));
static MESSAGES: TextFile = TextFile::new(
    "messages/ground",
    include_str!("../../../../assets/text/en/messages/ground.ftl"),
);

/// Adds the rules of the ground.
pub const MECHANIC: Mechanic = Mechanic::new("ground", plugin).needing(&["terrain"]);

// After the player's action, and before passing terrain ages. What the player saw acts first, and
// only then changes.
const UPSETS: i32 = 11;
const WIND: i32 = 12;
const HARM: i32 = 13;
const CYCLES: i32 = 14;
const GROWTH: i32 = 15;

/// Tides, wind, ice, growth and other ground that changes a fight.
#[content::documented]
fn plugin(app: &mut App) {
    app.add_messages(&MESSAGES);
    add_explained::<AtHome>(app);
    app.add_plugins((countdown::plugin, cycles::plugin));
    app.add_plugins((describing::plugin, footing::plugin, growth::plugin));
    app.add_plugins((harm::plugin, noise::plugin, reacting::plugin, upsets::plugin, wind::plugin));
}

/// The rules of the ground do not hinder the unit, though what techniques do to the ground does.
#[content::documented]
#[derive(Deserialize)]
struct AtHome;

impl Part for AtHome {
    const NAME: &'static str = "at_home";
}

impl Explained for AtHome {
    fn explain(&self, _: &World) -> Text {
        text!("at-home")
    }
}

fn is_hindered(world: &World, unit: Entity) -> bool {
    world.side_of(unit) != Side::Neutral && !world.sheet(unit).has::<AtHome>()
}

/// A part of the terrain that a unit stands on.
fn underfoot<T: Part>(world: &World, unit: Entity) -> Option<&T> {
    terrain::part_at(world, world.pos_of(unit))
}

/// Those near the player whom a part of the terrain under them hinders, oldest first. Far from the
/// player the ground leaves everyone be.
fn standing_on<T: Part + Copy>(world: &World) -> Vec<(Entity, T)> {
    let sight = world.settings::<dungeon::TowerRules>().sight.get();
    let near = dungeon::occupants_around(world, world.pos_of(world.player()), sight);
    let caught =
        near.into_iter().filter_map(|(_, unit)| Some((unit, *underfoot::<T>(world, unit)?)));
    let mut caught = Vec::from_iter(caught.filter(|it| is_hindered(world, it.0)));
    caught.sort_by_key(|it| world.id_of(it.0));
    caught.dedup_by_key(|it| it.0);
    caught
}
