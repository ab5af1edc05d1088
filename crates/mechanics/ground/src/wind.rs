//! Ground on which the wind throws everyone one way.

use dungeon::Witnessed;
use engine::prelude::*;
use telegraphs::Hazard;

pub(crate) fn plugin(app: &mut App) {
    app.add_part::<Blows>().add_to_phase(Phase::Afflictions, crate::WIND, blow);
}

/// On terrain: after each action of the player's, whoever stands on it is pushed.
#[content::documented]
#[derive(Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Blows {
    /// Where to.
    pub way: Quarter,
    /// The most tiles.
    pub tiles: Reach,
    /// What one takes who is thrown against ground that cannot be walked on.
    pub hazard: Id<Hazard>,
}

impl Part for Blows {
    const NAME: &'static str = "blows";
    const WORKS_ON: &'static [Holder] = &[Holder::Terrain];
}

/// Where a wind blows to.
#[content::documented]
#[derive(Clone, Copy, Deserialize)]
pub(crate) enum Quarter {
    /// Up the map.
    North,
    /// To the right.
    East,
    /// Down the map.
    South,
    /// To the left.
    West,
}

impl Quarter {
    fn direction(self) -> Direction {
        match self {
            Self::North => Direction::North,
            Self::East => Direction::East,
            Self::South => Direction::South,
            Self::West => Direction::West,
        }
    }

    pub fn name(self) -> Text {
        match self {
            Self::North => text!("wind-north"),
            Self::East => text!("wind-east"),
            Self::South => text!("wind-south"),
            Self::West => text!("wind-west"),
        }
    }
}

/// Pushes a unit, which is hurt if the terrain stops it short.
pub(crate) fn throw(
    world: &mut World,
    unit: Entity,
    way: Direction,
    tiles: Reach,
    hazard: Id<Hazard>,
) {
    if abilities::shove(world, unit, way, tiles).is_some_and(|it| !dungeon::is_walkable(world, it))
    {
        crate::harm::harm(world, unit, hazard);
    }
}

fn blow(world: &mut World) {
    let mut caught = crate::standing_on::<Blows>(world);
    // Those downwind go first, and make room.
    caught.sort_by_key(|&(unit, wind)| {
        let (pos, way) = (world.pos_of(unit), wind.way.direction().offset());
        -(pos.x * way.x + pos.y * way.y)
    });
    for (unit, Blows { way, tiles, hazard }) in caught {
        if unit == world.player() {
            Event::new("ground_blew").on(world, unit).show(world);
        }
        throw(world, unit, way.direction(), tiles, hazard);
    }
}
