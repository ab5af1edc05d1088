//! From where an ability is pointed to whom it reaches.

use combat::{Sheets, hostile};
use dungeon::{
    TowerRules, can_step, nearest_tile, occupant, occupants, occupants_around, sees, tiles_of,
    tiles_seen_from, walkable,
};
use engine::prelude::*;

use crate::pattern::in_cone;
use crate::{Casting, Pattern};

/// What the user points an ability at.
#[content::documented]
#[derive(Clone, Copy, Default, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Aiming {
    /// Nothing: it is centred on the user.
    #[default]
    User,
    /// An enemy within reach of a strike.
    Adjacent,
    /// An enemy in sight. With no range, write `Enemy()`.
    Enemy {
        /// How many tiles away it may be, if fewer than sight.
        #[serde(default)]
        range: Option<Reach>,
    },
    /// One of the eight directions.
    Direction,
    /// Nothing, but the user chooses how much to spend, in multiples of the cost.
    Amount,
}

/// The tiles that an ability covers.
#[content::documented]
#[derive(Clone, Copy, Default, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Area {
    /// Only the tile aimed at.
    #[default]
    Single,
    /// The tiles in sight of the centre.
    Blast {
        /// How far it reaches: 1 is three tiles by three.
        radius: Reach,
    },
    /// A line from the user, which a wall ends. With no fields, write `Line()`.
    Line {
        /// How many tiles it runs, if not as far as the wall.
        #[serde(default)]
        length: Option<Reach>,
        /// Whether the first enemy ends it.
        #[serde(default)]
        stops_at_enemy: bool,
    },
    /// A quarter circle that opens from the user toward the aim, and that walls cut off.
    Cone {
        /// How far it reaches: 1 is the three tiles in front.
        length: Reach,
    },
    /// A `Blast` with a hole in it.
    Ring {
        /// How far it reaches.
        radius: Reach,
        /// The radius of the hole; one less if left out.
        #[serde(default)]
        inner: Option<Reach>,
    },
    /// A drawing, as in `Pattern(["###", ".#.", ".@."])`. `#` is covered, and `@` or else the middle
    /// is the anchor, at most 7 tiles from each. Aimed at an `Enemy`, it is anchored there. Otherwise
    /// it is anchored on the user, and its top points along the aim.
    Pattern(Pattern),
    /// Every tile around the centre, through walls. A domain needs this.
    Sphere {
        /// How far it reaches.
        radius: Reach,
    },
    /// Every enemy that the user sees. With none, the ability is refused.
    Sight,
}

/// Where a use of an ability lands.
#[derive(Clone)]
pub struct Target {
    /// The tile aimed at, or the user's.
    pub centre: Pos,
    /// The way it points, if it runs in a line.
    pub direction: Option<Direction>,
    /// The tiles covered.
    pub tiles: Vec<Pos>,
    /// The units caught, oldest first.
    pub victims: Vec<Entity>,
}

impl Target {
    /// One tile, with nobody caught.
    pub fn on(centre: Pos) -> Self {
        Self { centre, direction: None, tiles: vec![centre], victims: Vec::new() }
    }
}

fn reaches(world: &World, user: Entity, aiming: Aiming, tile: Pos) -> bool {
    tiles_of(world, user).any(|from| match aiming {
        Aiming::Adjacent => can_step(world, from, tile),
        Aiming::Enemy { range } => {
            range.is_none_or(|range| from.within(range.get(), tile))
                && sees(world, from, tile)
                && !(dungeon::is_shrouded(world, tile) && user == world.player())
        }
        Aiming::User | Aiming::Direction | Aiming::Amount => false,
    })
}

/// Where an aim at an enemy's tile lands: there, or else on its nearest tile that is in reach.
fn landing(world: &World, user: Entity, aiming: Aiming, tile: Pos) -> Option<Pos> {
    let enemy = occupant(world, tile).filter(|&other| hostile(world, user, other))?;
    let in_reach = tiles_of(world, enemy).filter(|&it| reaches(world, user, aiming, it));
    in_reach.min_by_key(|&it| (it != tile, it.distance_squared(world.pos_of(user))))
}

/// The enemies near a unit, found once for any number of aims.
pub struct Foes {
    user: Entity,
    near: Vec<(Pos, Entity)>,
}

impl Foes {
    /// Those that a unit could see if nothing stood between.
    pub fn of(world: &World, user: Entity) -> Self {
        let (from, sheet) = (world.pos_of(user), world.sheet(user));
        let mut near = occupants_around(world, from, world.settings::<TowerRules>().sight.get());
        near.retain(|&(_, other)| sheet.opposes(world.sheet(other)));
        Self { user, near }
    }

    fn in_reach(&self, world: &World, aiming: Aiming) -> impl Iterator<Item = (Pos, Entity)> {
        self.near.iter().copied().filter(move |&(tile, _)| reaches(world, self.user, aiming, tile))
    }

    /// Whether any can be aimed at in this way.
    pub fn any(&self, world: &World, aiming: Aiming) -> bool {
        self.in_reach(world, aiming).next().is_some()
    }

    /// The tiles at which they can be aimed at in this way, nearest first.
    pub fn targets(&self, world: &World, aiming: Aiming) -> Vec<Pos> {
        let ranked = |(tile, other): (Pos, Entity)| {
            (world.id_of(other), tile.distance_squared(world.pos_of(self.user)), tile)
        };
        let mut found: Vec<_> = self.in_reach(world, aiming).map(ranked).collect();
        // A large unit is aimed at by its nearest tile.
        found.sort_unstable();
        found.dedup_by_key(|(id, ..)| *id);
        found.sort_by_key(|&(_, distance, _)| distance);
        found.into_iter().map(|(.., tile)| tile).collect()
    }
}

/// The tiles of the enemies at which a unit could aim in this way, nearest first.
pub fn enemy_targets(world: &World, user: Entity, aiming: Aiming) -> Vec<Pos> {
    Foes::of(world, user).targets(world, aiming)
}

impl Casting {
    /// Works out where this aim lands, or why it cannot be taken.
    pub fn target(&self, world: &World, aim: Aim) -> Result<Target, Refusal> {
        let name = &self.look.name;
        let from = match aim {
            Aim::Tile(tile) => nearest_tile(world, self.user, tile),
            _ => world.pos_of(self.user),
        };
        let no_enemy = || text!("needs-enemy-tile", name = name);
        let centre = match (self.ability.aim, aim) {
            (Aiming::User, Aim::None) | (Aiming::Amount, Aim::None | Aim::Amount(_)) => from,
            (Aiming::Amount, _) => return Err(text!("needs-amount", name = name).into()),
            (Aiming::User, _) => return Err(text!("not-aimed", name = name).into()),
            (Aiming::Direction, Aim::Direction(direction)) => from + direction,
            (Aiming::Direction, Aim::Tile(tile)) if tile != from => tile,
            (Aiming::Direction, _) => return Err(text!("needs-direction", name = name).into()),
            (aiming, Aim::Tile(tile)) => {
                landing(world, self.user, aiming, tile).ok_or_else(no_enemy)?
            }
            _ => return Err(no_enemy().into()),
        };
        let direction = Direction::towards(from, centre);
        let tiles = match self.ability.area {
            Area::Single => vec![centre],
            Area::Blast { radius } => blast(world, centre, radius.get() + self.shaping.widen),
            Area::Line { length, stops_at_enemy } => {
                let widen = self.shaping.widen;
                let mut tiles =
                    direction.map_or(Vec::new(), |it| line(world, from, it, length, widen));
                let stops =
                    |tile: &Pos| stops_at_enemy && !self.victims(world, &[*tile]).is_empty();
                tiles.truncate(tiles.iter().position(stops).map_or(usize::MAX, |index| index + 1));
                tiles
            }
            Area::Cone { length } => {
                let length = length.get() + self.shaping.widen;
                let mut tiles = blast(world, from, length);
                tiles.retain(|&it| direction.is_some_and(|way| in_cone(it - from, way, length)));
                tiles
            }
            Area::Ring { radius, inner } => {
                let mut tiles = blast(world, centre, radius.get() + self.shaping.widen);
                tiles.retain(|&it| !centre.within(hole(radius, inner), it));
                tiles
            }
            Area::Pattern(pattern) => {
                let (anchor, way) = match self.ability.aim {
                    Aiming::Enemy { .. } => (centre, None),
                    _ => (from, direction),
                };
                let tiles = pattern.offsets(way.unwrap_or(Direction::North)).map(|it| anchor + it);
                tiles.filter(|&it| walkable(world).has(it) && sees(world, anchor, it)).collect()
            }
            Area::Sphere { radius } => {
                let mut tiles = Vec::new();
                walkable(world).around(centre, radius.get()).for_each(|(tile, &open)| {
                    tiles.extend((open && centre.within(radius.get(), tile)).then_some(tile));
                });
                tiles
            }
            Area::Sight => enemy_targets(world, self.user, Aiming::Enemy { range: None }),
        };
        let victims = self.victims(world, &tiles);
        Ok(Target { centre, direction, tiles, victims })
    }

    /// The tiles that the player expects it to cover. A line that an enemy in the dark would end
    /// seems to go on.
    pub(crate) fn expected_tiles(&self, world: &World, target: &Target) -> Vec<Pos> {
        let shrouded = |tile: &Pos| dungeon::is_shrouded(world, *tile);
        match (self.ability.area, target.direction) {
            (Area::Line { length, stops_at_enemy: true }, Some(way))
                if target.tiles.last().is_some_and(shrouded) =>
            {
                let mut tiles =
                    line(world, world.pos_of(self.user), way, length, self.shaping.widen);
                let stops =
                    |tile: &Pos| !shrouded(tile) && !self.victims(world, &[*tile]).is_empty();
                tiles.truncate(tiles.iter().position(stops).map_or(usize::MAX, |index| index + 1));
                tiles
            }
            _ => target.tiles.clone(),
        }
    }

    /// The units on these tiles that this would affect, oldest first.
    pub fn victims(&self, world: &World, tiles: &[Pos]) -> Vec<Entity> {
        let own = world.sheet(self.user);
        let caught = |&unit: &Entity| {
            let sheet = world.sheet(unit);
            let stray = self.ability.also_hits.is_some_and(|tag| sheet.is(tag));
            own.opposes(sheet) || (stray && unit != self.user)
        };
        let mut victims: Vec<Entity> =
            occupants(world, tiles.iter().copied()).filter(caught).collect();
        victims.sort_by_cached_key(|&unit| world.id_of(unit));
        victims.dedup();
        victims
    }
}

/// The radius of the hole in a ring.
pub(crate) fn hole(radius: Reach, inner: Option<Reach>) -> i32 {
    inner.map_or(radius.get() - 1, Reach::get).max(0)
}

impl Area {
    pub(crate) fn phrase(self, widen: i32, marks: bool) -> Option<Text> {
        match self {
            Area::Cone { length } => Some(text!("area-cone", length = length.get() + widen)),
            Area::Ring { radius, inner } => {
                Some(text!("area-ring", from = hole(radius, inner) + 1, to = radius.get() + widen))
            }
            Area::Pattern(it) => {
                Some(text!("area-pattern", tiles = it.offsets(Direction::North).count() as i32))
            }
            Area::Single => None,
            Area::Blast { radius } if radius.get() + widen == 1 => Some(text!("area-small")),
            Area::Blast { radius } => Some(text!("area-radius", radius = radius.get() + widen)),
            Area::Sphere { radius } => Some(text!("area-radius", radius = radius.get())),
            Area::Line { stops_at_enemy: true, .. } => Some(text!("area-first-in-line")),
            Area::Line { length: Some(it), .. } => {
                Some(text!("area-short-line", width = 1 + 2 * widen, length = it.get()))
            }
            Area::Line { .. } if widen == 0 => Some(text!("area-line")),
            Area::Line { .. } => Some(text!("area-wide-line", width = 1 + 2 * widen)),
            Area::Sight if marks => Some(text!("area-marks-sight")),
            Area::Sight => Some(text!("area-sight")),
        }
    }
}

/// The open ground within `radius` and in sight of `centre`.
pub fn blast(world: &World, centre: Pos, radius: i32) -> Vec<Pos> {
    let ground = walkable(world);
    tiles_seen_from(world, centre, radius).filter(|&tile| ground.has(tile)).collect()
}

fn line(world: &World, from: Pos, way: Direction, length: Option<Reach>, widen: i32) -> Vec<Pos> {
    let Pos { x, y } = way.offset();
    // A diagonal widens by its flanks, which leaves no gaps for an enemy to stand in.
    let sides = if x != 0 && y != 0 { [(-x, 0), (0, -y)] } else { [(y, x), (-y, -x)] };
    let run = |start: Pos, step: Pos| {
        let next = move |&tile: &Pos| can_step(world, tile, tile + step).then_some(tile + step);
        std::iter::successors(Some(start), next).skip(1)
    };
    run(from, way.offset())
        .take(length.map_or(usize::MAX, |it| it.get() as usize))
        .flat_map(|tile| {
            let flank = move |side: (i32, i32)| run(tile, side.into()).take(widen as usize);
            std::iter::once(tile).chain(sides.into_iter().flat_map(flank))
        })
        .collect()
}
