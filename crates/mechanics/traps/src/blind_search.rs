//! Searching where nothing tells of a secret: each try may find what is next to the player.

use abilities::{Casting, Effect, Summary, Target, add_effect};
use combat::{Explained, Sheets, add_explained};
use dungeon::{Map, Terrain};
use engine::Command;
use engine::prelude::*;
use views::{AddViews, Errand, Json, Observation, Owner, View};

use crate::{Tells, is_trap, secrets, uncover};

/// After the enemies have acted.
const SEARCH_UNBIDDEN: i32 = 141;

pub(crate) fn plugin(app: &mut App) {
    add_explained::<Searcher>(app);
    add_effect::<MapLevel>(app, "MapLevel");
    app.add_settings::<SearchRules>()
        .save_floor_resource::<Searched>("searched")
        .add_fleeting::<Searched>()
        .add_order::<Search>()
        .add_to_phase(Phase::Recovery, SEARCH_UNBIDDEN, search_unbidden)
        .add_view::<Searches>();
}

/// The chances of a search, where secrets have no tells.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct SearchRules {
    /// The chance to find a hidden door on a tile beside the player.
    #[serde(deserialize_with = "engine::share")]
    door: Fraction,
    /// The same for a trap.
    #[serde(deserialize_with = "engine::share")]
    trap: Fraction,
    /// How often exploring searches one place before it tries the next.
    enough: Count,
}

impl Settings for SearchRules {
    const SECTION: &'static str = "searching";
}

/// How often the player has searched from each tile.
#[derive(Resource, Clone, Default, Serialize, Deserialize)]
struct Searched(Vec<(Pos, u32)>);

/// Rolls for each secret beside the player, and reports those that are found.
fn look_closely(world: &mut World) {
    let (here, rules) = (world.pos_of(world.player()), world.settings::<SearchRules>());
    let firsts = secrets(world).iter().filter_map(|secret| secret.tiles.first().copied());
    for (pos, id) in Vec::from_iter(firsts.filter(|&(pos, _)| here.steps_to(pos) <= 1)) {
        let trap = is_trap(&world.table()[id]);
        if engine::happens(world, "searching", if trap { rules.trap } else { rules.door }) {
            uncover(world, pos);
            let event = Event::new(if trap { "trap_found" } else { "door_found" });
            event.about(engine::Subject::of(id, &world.table()[id].look)).at(pos).tell(world);
        }
    }
}

struct Search;

impl Order for Search {
    const VERB: &'static str = "search";
    const USAGE: &'static str = "search";

    fn plan(world: &World, player: Entity, _: &mut Words) -> Result<(Self, Quote), Refusal> {
        permit(world, player, []).map(|()| (Self, Quote::turn()))
    }

    fn execute(self, world: &mut World, player: Entity) {
        let here = world.pos_of(player);
        let all = &mut world.resource_mut::<Searched>().into_inner().0;
        match all.iter_mut().find(|(pos, _)| *pos == here) {
            Some((_, times)) => *times = times.saturating_add(1),
            None => all.push((here, 1)),
        }
        Event::new("searched").by(world, player).with("radius", 1).tell(world);
        look_closely(world);
    }
}

/// The player searches in every turn, whatever else they do.
#[content::documented]
#[derive(Deserialize)]
struct Searcher;

impl Part for Searcher {
    const NAME: &'static str = "searches";
    const WORKS_ON: &'static [Holder] = Holder::PLAYER;
}

impl Explained for Searcher {
    fn explain(&self, _: &World) -> Text {
        text!("searches")
    }
}

fn search_unbidden(world: &mut World) {
    if world.sheet(world.player()).has::<Searcher>() {
        look_closely(world);
    }
}

/// Maps the level, with its hidden doors and traps.
#[content::documented]
#[derive(Deserialize)]
struct MapLevel;

impl Effect for MapLevel {
    fn apply(&self, world: &mut World, casting: &Casting, _: &Target) {
        let hidden =
            Vec::from_iter(secrets(world).iter().filter_map(|it| Some(it.tiles.first()?.0)));
        hidden.iter().for_each(|&pos| _ = uncover(world, pos));
        let open = world.resource::<Map>().0.map(|&id: &Id<Terrain>| world.table()[id].walkable);
        let drawn = |tile: &Pos| tile.disc(1).any(|near| open.has(near));
        dungeon::make_known(world, &Vec::from_iter(open.positions().filter(drawn)));
        Event::new("charted")
            .by(world, casting.user)
            .with("secrets", hidden.len() as u32)
            .tell(world);
    }

    fn summarise(&self, _: &World, _: &Casting, summary: &mut Summary) {
        summary.phrases.push(text!("chart"));
    }
}

/// Where the player has searched, in a ruleset whose secrets have no tells.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Searches {
    /// Each tile that was searched from, and how often.
    pub from: Vec<(Pos, u32)>,
    /// How often one place is worth searching before the next is tried.
    pub enough: u32,
}

impl Searches {
    /// How many searches have reached a tile.
    pub fn of(&self, tile: Pos) -> u32 {
        self.from.iter().filter(|(pos, _)| pos.steps_to(tile) <= 1).map(|it| it.1).sum()
    }

    /// The errand to search from a tile.
    pub fn errand(pos: Pos) -> Errand {
        Errand { pos, command: Some(Tells::search()) }
    }

    /// The command that searches again and again, until something is found.
    pub fn repeated(&self) -> Command {
        Command::new(&format!("search {}", self.enough))
    }
}

impl View for Searches {
    const NAME: &'static str = "searches";
    const OWNER: Owner = Owner::Map;

    fn observe(world: &World) -> Option<Self> {
        let enough = world.settings::<SearchRules>().enough.unsigned();
        Some(Self { from: world.resource::<Searched>().0.clone(), enough })
    }

    fn json(_: &Observation, _: &mut Json) {}
}
