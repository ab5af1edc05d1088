//! Commands for testing, after which a run no longer counts.

mod spawning;

use advancement::Progress;
use dungeon::{Explored, Tower};
use engine::prelude::*;
use spawning::Spawn;
pub use spawning::{Spawnable, SpawnableKind};
use territories::Territory;

use crate::{Rules, TerritoryView};

pub(crate) fn plugin(app: &mut App) {
    app.add_order::<Debug>();
}

impl Rules {
    /// Every territory, of which a run has only some.
    pub fn territories(&self) -> Vec<TerritoryView> {
        if crate::ruleset::plugins(self)[1].iter().all(|it| it.name != "territories") {
            return Vec::new();
        }
        let all = self.content.table::<Territory>().iter();
        all.map(|(id, it)| TerritoryView { id: id.to_string(), look: it.look.clone() }).collect()
    }
}

/// The floor that a territory has in this run.
fn floor_of(world: &World, id: &str) -> Result<u32, Refusal> {
    let all = Rules::of(world).territories();
    let ids = all.iter().map(|it| it.id.as_str());
    let wanted =
        all.iter().find(|it| it.id == id).ok_or_else(|| content::unknown("territory", id, ids))?;
    let found = territories::itinerary(world).into_iter().find(|(_, it)| it.as_str() == id);
    let absent =
        || format!("This run's tower has no {}: try another seed.", wanted.look.name).into();
    found.map(|(floor, _)| floor).ok_or_else(absent)
}

enum Debug {
    Points(u32),
    Reveal,
    Spawn(Spawn),
    Floor(u32),
}

impl Order for Debug {
    const VERB: &'static str = "debug";
    const USAGE: &'static str = "debug points N, debug reveal, debug spawn ID [X,Y] [power N], debug floor N, or debug territory ID";

    fn plan(world: &World, player: Entity, words: &mut Words) -> Result<(Self, Quote), Refusal> {
        let order = match words.word()? {
            "points" => Self::Points(words.parse::<std::num::NonZeroU32>()?.get()),
            "reveal" => Self::Reveal,
            "spawn" => Self::Spawn(Spawn::plan(world, player, words)?),
            verb @ ("floor" | "territory") => {
                let floor =
                    if verb == "floor" { words.parse()? } else { floor_of(world, words.word()?)? };
                crate::setup::check_floor(world, floor)?;
                if floor == world.resource::<Tower>().floor {
                    return Err(format!("You are on floor {floor} already.").into());
                }
                // A domain cannot be left behind while it is open.
                permit(world, player, [Tag::MOVE])?;
                Self::Floor(floor)
            }
            _ => return Err(words.misuse()),
        };
        Ok((order, Quote::free()))
    }

    fn execute(self, world: &mut World, _: Entity) {
        let event = Event::new("debugged").with("first", advancement::unrank(world));
        match self {
            Self::Points(points) => {
                world.resource_mut::<Progress>().grant(points);
                event.with("points", points).tell(world);
            }
            Self::Reveal => {
                let explored = &mut world.resource_mut::<Explored>().0;
                *explored = explored.map(|_| true);
                event.with("revealed", true).tell(world);
            }
            Self::Spawn(spawn) => event.about(spawn.execute(world)).tell(world),
            Self::Floor(floor) => {
                event.with("floor", floor).tell(world);
                dungeon::leap_to(world, floor);
            }
        }
    }
}
