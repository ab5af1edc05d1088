//! The player's step, which may turn out to be a strike or a swap, and waiting.

use dungeon::Witnessed;
use engine::Subject;
use engine::prelude::*;

use crate::happenings::{Stepped, Waited};
use crate::{CombatRules, blow, hostile, melee};

pub(crate) fn plugin(app: &mut App) {
    app.add_order::<Move>().add_order::<Wait>();
}

/// Moves a unit to an open tile, and reports it.
pub fn step(world: &mut World, unit: Entity, to: Pos) {
    let from = dungeon::place(world, unit, to);
    if world.pos_of(unit) == to && dungeon::is_seen(world, unit) {
        Event::new("moved").by(world, unit).at(from).tell(world);
    }
}

/// Work done as a unit sets out on a step of its own, which may take it elsewhere.
pub struct Walk {
    /// Who walks.
    pub unit: Entity,
    /// An open tile beside it.
    pub to: Pos,
}

impl Walk {
    /// The step may be turned aside.
    pub const REDIRECT: i32 = 0;
}

/// May a step that goes astray end on this tile? Whatever the player knows to be there says no.
pub struct SafeTile {
    /// The tile.
    pub tile: Pos,
    /// Cleared by an answer that knows of harm there.
    pub safe: bool,
}

impl SafeTile {
    /// Known hazards mark the tile as unsafe.
    pub const HAZARDS: i32 = 0;
}

/// A [`step`] that a unit has chosen to take, and that may go astray.
pub fn walk(world: &mut World, unit: Entity, to: Pos) {
    let Walk { to, .. } = run_stages(world, Walk { unit, to });
    step(world, unit, to);
    run_stages(world, Stepped(unit));
}

/// Work done when the player has walked into something solid.
pub struct Bumped {
    /// Its tile.
    pub wall: Pos,
    /// Set by a stage that has done something to it.
    pub gave_way: bool,
}

impl Bumped {
    /// The obstacle may be broken.
    pub const BREAK: i32 = 0;
}

/// Work done as the player sets out to step or to strike, which may turn them another way.
pub struct Heading(pub Direction);

impl Heading {
    /// One who is confused may go any way.
    pub const CONFUSION: i32 = 0;
}

struct Move(Direction, Deed);

enum Deed {
    Step(Pos),
    Strike(Entity),
    Swap(Entity),
    Bump(Pos),
}

impl Order for Move {
    const VERB: &'static str = "move";
    const USAGE: &'static str = "move n|ne|e|se|s|sw|w|nw";

    fn plan(world: &World, player: Entity, words: &mut Words) -> Result<(Self, Quote), Refusal> {
        let way = words.parse()?;
        Deed::plan(world, player, way).map(|(deed, quote)| (Self(way, deed), quote))
    }

    fn execute(self, world: &mut World, player: Entity) {
        let Self(meant, deed) = self;
        let is_free = matches!(deed, Deed::Bump(_)) && world.settings::<CombatRules>().free_bumps;
        let way = if is_free { meant } else { run_stages(world, Heading(meant)).0 };
        if way == meant {
            deed.execute(world, player);
        } else if let Ok((deed, _)) = Deed::plan(world, player, way) {
            deed.execute(world, player);
        }
    }
}

impl Deed {
    fn plan(world: &World, player: Entity, way: Direction) -> Result<(Self, Quote), Refusal> {
        let from = world.pos_of(player);
        let to = from + way;
        let mut quote = Quote::turn();
        let planned = match dungeon::occupant(world, to) {
            _ if !dungeon::can_step(world, from, to) => Self::Bump(to),
            Some(other) if hostile(world, player, other) => {
                quote.energy = blow(world, player, None).cost;
                quote.units.push(world.id_of(other));
                Self::Strike(other)
            }
            Some(other) if dungeon::is_large(world, other) => Self::Bump(to),
            Some(other) => Self::Swap(other),
            None => Self::Step(to),
        };
        if matches!(planned, Self::Step(_) | Self::Swap(_)) {
            quote.caution = dungeon::caution_at(world, to);
        }
        quote.takes_turn =
            !(matches!(planned, Self::Bump(_)) && world.settings::<CombatRules>().free_bumps);
        let tag = if matches!(planned, Self::Strike(_)) { Tag::MELEE } else { Tag::MOVE };
        permit(world, player, [tag])?;
        Ok((planned, quote))
    }

    fn execute(self, world: &mut World, player: Entity) {
        match self {
            Self::Step(to) => {
                walk(world, player, to);
                dungeon::enter_tile(world);
            }
            Self::Swap(other) => {
                dungeon::swap(world, player, other);
                for (unit, partner) in [(player, other), (other, player)] {
                    Event::new("moved").by(world, unit).at(world.pos_of(partner)).show(world);
                }
                run_stages(world, Stepped(player));
                dungeon::enter_tile(world);
            }
            Self::Strike(target) => {
                let subject = Subject::new("strike", &world.settings::<CombatRules>().strike_name);
                melee(world, player, target, &subject);
            }
            Self::Bump(wall) => {
                if !run_stages(world, Bumped { wall, gave_way: false }).gave_way {
                    Event::new("bumped").by(world, player).at(wall).tell(world);
                }
            }
        }
    }
}

struct Wait;

impl Order for Wait {
    const VERB: &'static str = "wait";
    const USAGE: &'static str = "wait";

    fn plan(_: &World, _: Entity, _: &mut Words) -> Result<(Self, Quote), Refusal> {
        Ok((Self, Quote::turn()))
    }

    fn execute(self, world: &mut World, player: Entity) {
        run_stages(world, Waited(player));
    }
}
