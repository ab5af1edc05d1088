//! What the player knows of the quest, and what only a tool may know of a level.

use engine::prelude::*;
use views::{AddViews, Errand, Json, Observation, Owner, TerrainInspection, View};

use crate::journey::Journey;
use crate::quest::{Quest, has_amulet};
use crate::stocking::Plan;

const TURN_THE_STAIRS: i32 = TerrainInspection::TRIGGERS + 10;

pub(crate) fn plugin(app: &mut App) {
    app.add_view::<QuestView>()
        .add_view::<LevelPlan>()
        .add_answer(TURN_THE_STAIRS, turn_the_stairs);
}

/// How the quest stands.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct QuestView {
    /// The look of the Amulet.
    pub amulet: Look,
    /// Whether the player has it.
    pub has_amulet: bool,
    /// The deepest level that they have reached.
    pub deepest: u32,
}

impl QuestView {
    /// Whether the Amulet is on this level, and has not been seen.
    pub fn lies_unseen(&self, seen: &Observation) -> bool {
        !self.has_amulet
            && seen.floor >= seen.floors
            && seen.things.iter().all(|it| it.look != self.amulet)
    }
}

impl View for QuestView {
    const NAME: &'static str = "quest";
    const OWNER: Owner = Owner::Player;
    const STEADY: bool = true;

    fn observe(world: &World) -> Option<Self> {
        let amulet = Look::clone(&world.table()[world.settings::<Quest>().amulet].look);
        Some(Self {
            amulet,
            has_amulet: has_amulet(world),
            deepest: world.resource::<Journey>().deepest,
        })
    }

    fn json(seen: &Observation, state: &mut Json) {
        if let Some(quest) = seen.get::<Self>() {
            state.player().set("amulet", quest.has_amulet).set("deepest", quest.deepest);
        }
    }

    fn errands(seen: &Observation, errands: &mut Vec<Errand>) {
        crate::hunches::errands(seen, errands);
    }

    fn leads(seen: &Observation, leads: &mut Vec<Errand>) {
        crate::hunches::leads(seen, leads);
    }
}

/// How a level was made.
#[derive(Serialize, Deserialize)]
#[non_exhaustive]
pub struct LevelPlan {
    /// How many rooms it has, mazes included.
    pub rooms: usize,
    /// Whether one is a treasure room.
    pub treasure_room: bool,
    /// Each hidden door and trap, with the id of its terrain.
    pub secrets: Vec<(Pos, String)>,
}

impl View for LevelPlan {
    const NAME: &'static str = "level_plan";
    const NAMES_THE_FLOOR: bool = true;
    const SECRET: bool = true;

    fn observe(world: &World) -> Option<Self> {
        let &Plan { rooms, has_treasure_room } = world.resource();
        let firsts = traps::secrets(world).iter().filter_map(|it| it.tiles.first());
        Some(Self {
            rooms,
            treasure_room: has_treasure_room,
            secrets: firsts.map(|(pos, id)| (*pos, id.to_string())).collect(),
        })
    }

    fn json(seen: &Observation, state: &mut Json) {
        if let Some(plan) = seen.get::<Self>() {
            let secrets = views::rows(&plan.secrets, |(pos, id)| views::record!(id: id, pos: pos));
            state
                .set("rooms", plan.rooms)
                .set("treasure_room", plan.treasure_room)
                .set("secrets", secrets);
        }
    }
}

/// With the Amulet, the way on is up.
fn turn_the_stairs(world: &World, TerrainInspection { view, .. }: &mut TerrainInspection) {
    if view.leads != 0 && has_amulet(world) {
        view.leads = -1;
    }
}
