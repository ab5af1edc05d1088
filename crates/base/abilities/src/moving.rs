//! The effects that move units.

use combat::{Hit, SafeTile, is_alive};
use dungeon::{Witnessed, can_step, is_open};
use engine::prelude::*;

use crate::{
    Aiming, Casting, Effect, Facts, Quantity, Target, Voice, Who, add_effect, enemy_targets,
};

pub(crate) fn plugin(app: &mut App) {
    add_effect::<Push>(app, "Push");
    add_effect::<Pull>(app, "Pull");
    add_effect::<Blink>(app, "Blink");
}

fn is_movable(world: &World, unit: Entity) -> bool {
    is_alive(world, unit) && !dungeon::is_large(world, unit)
}

/// Moves a unit over open tiles for as long as `way` gives a direction, and returns where it stood
/// and how far it went.
fn slide(
    world: &mut World,
    unit: Entity,
    tiles: Reach,
    way: impl Fn(Pos) -> Option<Direction>,
) -> Option<(Pos, usize)> {
    let from = is_movable(world, unit).then(|| world.pos_of(unit))?;
    let next = |&tile: &Pos| {
        Some(tile + way(tile)?).filter(|&to| can_step(world, tile, to) && is_open(world, to))
    };
    let path = std::iter::successors(Some(from), next).skip(1).take(tiles.get() as usize);
    let (last, to) = path.enumerate().last()?;
    dungeon::place(world, unit, to);
    Some((from, last + 1))
}

/// Pushes a victim along the aim, or else away from the centre or the user. The user goes backwards.
/// Gives the tile that stopped it short, if one did.
pub(crate) fn push(
    world: &mut World,
    target: &Target,
    user: Entity,
    victim: Entity,
    tiles: Reach,
) -> Option<Pos> {
    if tiles.get() == 0 || !is_movable(world, victim) {
        return None;
    }
    let away = |from| Direction::towards(from, world.pos_of(victim));
    let way = match target.victims.contains(&victim) {
        true => target.direction.or_else(|| away(target.centre)),
        false => away(if victim == user { target.centre } else { world.pos_of(user) }),
    };
    let way = way.or_else(|| away(world.pos_of(user)))?;
    shove(world, victim, way, tiles)
}

/// Pushes a unit one way. Gives the tile that stopped it short, if one did.
pub fn shove(world: &mut World, victim: Entity, way: Direction, tiles: Reach) -> Option<Pos> {
    let slid = slide(world, victim, tiles, |_| Some(way));
    if let Some((from, _)) = slid {
        Event::new("repelled").on(world, victim).at(from).show(world);
    }
    let is_short = slid.map_or(0, |(_, steps)| steps) < tiles.get() as usize;
    (is_short && is_movable(world, victim)).then(|| world.pos_of(victim) + way)
}

/// Pushes units back until something is in the way, unless a barrier keeps it off. Pushing `Self`
/// throws the user back from its aim.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Push {
    /// The most tiles.
    tiles: Reach,
    /// Whom; `Other` if left out.
    #[serde(default = "Who::other")]
    to: Who,
    /// The damage to one who is stopped short, and to any unit that stops it.
    #[serde(default)]
    impact: Option<Quantity>,
}

impl Push {
    fn collide(
        &self,
        world: &mut World,
        casting: &Casting,
        target: &Target,
        unit: Entity,
        ahead: Pos,
    ) {
        let Some(impact) = self.impact else { return };
        let damage = impact.value(world, &casting.context(&target.victims, Some(unit)));
        for victim in [unit].into_iter().chain(dungeon::occupant(world, ahead)) {
            let attacker = Some(casting.user).filter(|&it| it != victim);
            Hit {
                cursed: true,
                triggered: true,
                ..Hit::new(attacker, victim, casting.subject(), damage)
            }
            .land(world);
        }
    }
}

impl Effect for Push {
    fn needs(&self) -> Facts {
        self.to.needs() | self.impact.map_or(Facts::NONE, |it| it.needs())
    }

    fn apply(&self, world: &mut World, casting: &Casting, target: &Target) {
        for unit in self.to.units(world, casting.user, &target.victims) {
            if casting.reaches(world, unit)
                && let Some(ahead) = push(world, target, casting.user, unit, self.tiles)
            {
                self.collide(world, casting, target, unit, ahead);
            }
        }
    }

    fn explain(&self, voice: &Voice) -> Option<Text> {
        let push = match self.to {
            Who::Self_ => text!("recoil", tiles = self.tiles.get()),
            who => text!("push", who = who.phrase(voice), tiles = self.tiles.get()),
        };
        let impact = |it: Quantity| {
            text!("impact", push = &push, what = it.phrase(voice, text!("noun-damage")))
        };
        Some(self.impact.map_or(push.clone(), impact))
    }

    fn outlives_user(&self) -> bool {
        true
    }
}

/// Drags units toward the user until something is in the way, unless a barrier keeps it off.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Pull {
    /// The most tiles.
    tiles: Reach,
    /// Whom; `Other` if left out.
    #[serde(default = "Who::other")]
    to: Who,
}

impl Effect for Pull {
    fn needs(&self) -> Facts {
        self.to.needs()
    }

    fn apply(&self, world: &mut World, casting: &Casting, target: &Target) {
        let user = casting.user;
        for unit in self.to.units(world, user, &target.victims) {
            let anchor = dungeon::nearest_tile(world, user, world.pos_of(unit));
            let way =
                |tile: Pos| Direction::towards(tile, anchor).filter(|_| !tile.within(1, anchor));
            if casting.reaches(world, unit)
                && let Some((from, tiles)) = slide(world, unit, self.tiles, way)
            {
                let event = Event::new("hauled").by(world, user).on(world, unit).at(from);
                event.about(casting.subject()).with("tiles", tiles as i64).show(world);
            }
        }
    }

    fn explain(&self, voice: &Voice) -> Option<Text> {
        Some(text!("pull", who = self.to.phrase(voice), tiles = self.tiles.get()))
    }

    fn outlives_user(&self) -> bool {
        true
    }
}

/// Moves the user at once to a free tile that it and the player see, past whoever stands between.
/// It keeps off landmarks and known harm, and is refused to one who may not move.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Blink {
    /// The most steps. It goes as far along an aimed direction as it can, or else as near as it can
    /// to the target, the other unit or the nearest enemy.
    tiles: Reach,
    /// Whether it goes as far as it can from them instead.
    #[serde(default)]
    away: bool,
}

impl Blink {
    fn landing(&self, world: &World, casting: &Casting, target: &Target) -> Option<Pos> {
        let (user, reach) = (casting.user, self.tiles.get());
        let here = world.pos_of(user);
        let nearest = || enemy_targets(world, user, Aiming::Enemy { range: None }).first().copied();
        let goal = match target.direction {
            Some(way) if casting.ability.aim == Aiming::Direction && !self.away => {
                (0..reach).fold(here, |tile, _| tile + way)
            }
            _ => Some(target.centre).filter(|&it| it != here).or_else(nearest)?,
        };
        let fits = |&tile: &Pos| {
            tile.steps_to(here) <= reach
                && is_open(world, tile)
                && dungeon::in_sight(world, tile)
                && dungeon::terrain_at(world, tile).is_some_and(|it| !it.feature)
                && ask(world, SafeTile { tile, safe: true }).safe
        };
        let tiles = dungeon::tiles_seen_from(world, here, reach + reach / 2 + 1).filter(fits);
        let gap = |tile: Pos| tile.distance_squared(goal) * if self.away { -1 } else { 1 };
        let best = tiles.min_by_key(|&tile| (gap(tile), tile.distance_squared(here)))?;
        (gap(best) < gap(here)).then_some(best)
    }
}

impl Effect for Blink {
    fn check(&self, world: &World, casting: &Casting) -> Result<(), Refusal> {
        engine::allows(world, casting.user, Tag::MOVE)
    }

    fn apply(&self, world: &mut World, casting: &Casting, target: &Target) {
        let is_free = is_movable(world, casting.user) && self.check(world, casting).is_ok();
        if let Some(to) = is_free.then(|| self.landing(world, casting, target)).flatten() {
            let from = dungeon::place(world, casting.user, to);
            Event::new("blinked").on(world, casting.user).at(from).show(world);
        }
    }

    fn explain(&self, _: &Voice) -> Option<Text> {
        let tiles = self.tiles.get();
        Some(if self.away {
            text!("blink-away", tiles = tiles)
        } else {
            text!("blink", tiles = tiles)
        })
    }
}
