//! Terrain that changes all at once, by the clock.

use dungeon::{Map, Terrain, Witnessed};
use engine::prelude::*;
use engine::{Clock, Subject};

pub(crate) fn plugin(app: &mut App) {
    app.add_section::<Cycle>().add_to_phase(Phase::Afflictions, crate::CYCLES, turn_all);
}

/// Kinds of plain ground that follow each other round, over the whole floor at once.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Cycle {
    /// Each terrain with its turns. A tile never skips one, so the one before can be a warning.
    pub stages: Vec<(Id<Terrain>, Count)>,
    /// Whether it leaves its first stage only while the player is in a fight.
    #[serde(default)]
    pub in_fights: bool,
}

impl Definition for Cycle {
    const SECTION: &'static str = "cycles";
    const NOUN: &'static str = "cycle";

    fn check(&self, content: &Content) -> Result<(), Text> {
        let unfit = self.stages.iter().find(|it| !content.table()[it.0].is_ground());
        unfit.map_or(Ok(()), |it| Err(text!("cycle-unfit", id = it.0.as_str())))
    }
}

impl Cycle {
    /// The place of the stage that begins in a turn, if one does.
    fn beginning(&self, turn: u64) -> Option<usize> {
        let lengths = || self.stages.iter().map(|it| u64::from(it.1.unsigned()));
        let now = turn.checked_rem(lengths().sum())?;
        lengths()
            .scan(0, |start, length| Some(std::mem::replace(start, *start + length)))
            .position(|it| it == now)
    }
}

fn turn_all(world: &mut World) {
    let turn = world.resource::<Clock>().turn + 1;
    let due = world.table::<Cycle>().iter().filter_map(|(id, it)| Some((id, it.beginning(turn)?)));
    for (id, stage) in Vec::from_iter(due) {
        begin(world, &world.def(id), stage);
    }
}

fn begin(world: &mut World, cycle: &Cycle, stage: usize) {
    // The first stage also gathers the tiles that have fallen out of step.
    let before = if stage == 0 { &cycle.stages[1..] } else { &cycle.stages[stage - 1..stage] };
    let (map, to) = (&world.resource::<Map>().0, cycle.stages[stage].0);
    if !before.iter().any(|it| map.cells().contains(&it.0))
        || cycle.in_fights && stage == 1 && !triggers::faces_enemy(world, world.player())
    {
        return;
    }
    let tiles = map.map(|id| before.iter().any(|it| it.0 == *id)).tiles();
    let changes = Vec::from_iter(tiles.iter().map(|&tile| (tile, to)));
    dungeon::change_terrain_openly(world, &changes);
    let seen = Vec::from_iter(tiles.into_iter().filter(|&it| dungeon::in_sight(world, it)));
    if !seen.is_empty() {
        let subject = Subject::of(to, &world.table()[to].look);
        Event::new("ground_turned").about(subject).over(seen).show(world);
    }
}
