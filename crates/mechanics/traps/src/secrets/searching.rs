//! The ways of finding secrets: a search, keen senses and a chart.

use abilities::{Casting, Effect, Summary, Target, add_effect};
use combat::{Explained, Sheets, add_explained};
use dungeon::{Map, in_sight};
use engine::Subject;
use engine::prelude::*;
use engine::turn::CommandEnds;

use super::{SecretRules, Tell, all_tells, settle};

/// After sight is brought up to date, and before a tell that it settles would be noticed.
const KEEN_SENSES: i32 = -58;

pub(super) fn plugin(app: &mut App) {
    add_explained::<Keen>(app);
    add_effect::<Chart>(app, "Chart");
    app.add_order::<Search>().add_stage(KEEN_SENSES, sense);
}

fn reaches(world: &World, radius: i32, pos: Pos) -> bool {
    world.pos_of(world.player()).within(radius, pos) && in_sight(world, pos)
}

/// Whether the player could search now, and would settle a tell on this tile.
pub fn would_search(world: &World, pos: Pos) -> bool {
    reaches(world, world.settings::<SecretRules>().search.get(), pos)
        && permit(world, world.player(), []).is_ok()
}

fn tells_within(world: &World, radius: i32) -> Vec<Tell> {
    all_tells(world).into_iter().filter(|tell| reaches(world, radius, tell.pos)).collect()
}

/// Settles tells, and reports what each came to.
fn examine(world: &mut World, tells: Vec<Tell>) {
    for tell in tells {
        // One door may have had two tells in reach.
        if all_tells(world).iter().all(|it| (it.pos, it.sign) != (tell.pos, tell.sign)) {
            continue;
        }
        let found = settle(world, &tell);
        if found.is_empty() {
            let subject = Subject::of(tell.sign, &world.table()[tell.sign].look);
            Event::new("false_tell")
                .about(subject)
                .at(tell.pos)
                .with("trap", tell.trap)
                .tell(world);
        }
        for (pos, id) in found {
            let event = Event::new(if tell.trap { "trap_found" } else { "door_found" });
            event.about(Subject::of(id, &world.table()[id].look)).at(pos).tell(world);
        }
    }
}

struct Search;

impl Order for Search {
    const VERB: &'static str = "search";
    const USAGE: &'static str = "search";

    fn plan(world: &World, player: Entity, _: &mut Words) -> Result<(Self, Quote), Refusal> {
        permit(world, player, [])?;
        let mut quote = Quote::turn();
        let radius = world.settings::<SecretRules>().search.get();
        quote.tiles = dungeon::tiles_in_sight(world, radius).collect();
        Ok((Self, quote))
    }

    fn execute(self, world: &mut World, player: Entity) {
        let radius = world.settings::<SecretRules>().search.get();
        let (tells, tiles) = (tells_within(world, radius), dungeon::tiles_in_sight(world, radius));
        let event = Event::new("searched").by(world, player).over(tiles.collect());
        event.with("radius", radius).with("tells", tells.len() as u32).tell(world);
        examine(world, tells);
    }
}

/// The player finds the secrets in sight within this many tiles without searching. The highest
/// counts.
#[content::documented]
#[derive(Deserialize)]
#[serde(transparent)]
struct Keen(Reach);

impl Part for Keen {
    const NAME: &'static str = "keen";
    const WORKS_ON: &'static [Holder] = Holder::PLAYER;
}

impl Explained for Keen {
    fn explain(&self, _: &World) -> Text {
        let reach = self.0.get();
        text!("keen", reach = reach)
    }
}

fn sense(world: &mut World, _: &mut CommandEnds) {
    let keenest = world.sheet(world.player()).parts::<Keen>().map(|(_, it)| it.0.get()).max();
    if let Some(radius) = keenest {
        examine(world, tells_within(world, radius));
    }
}

/// Maps the floor, and finds all its hidden doors and traps.
#[content::documented]
#[derive(Deserialize)]
struct Chart;

impl Effect for Chart {
    fn apply(&self, world: &mut World, casting: &Casting, _: &Target) {
        if world.side_of(casting.user) == Side::Enemy {
            return;
        }
        let secrets = super::secrets(world).len() as u32;
        all_tells(world).iter().for_each(|tell| _ = settle(world, tell));
        let open = world.resource::<Map>().0.map(|&id| {
            let terrain = &world.table()[id];
            terrain.walkable || !terrain.opaque
        });
        let drawn = |tile: &Pos| tile.disc(1).any(|near| open.has(near));
        dungeon::make_known(world, &open.positions().filter(drawn).collect::<Vec<_>>());
        Event::new("charted").by(world, casting.user).with("secrets", secrets).tell(world);
    }

    fn summarise(&self, _: &World, _: &Casting, summary: &mut Summary) {
        summary.phrases.push(text!("chart"));
    }
}
