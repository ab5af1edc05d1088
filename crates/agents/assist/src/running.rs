//! Running: straight across a room, and along a corridor wherever it bends.

use std::iter;

use rules::{Direction, Observation, Pos};

use crate::Stop;
use crate::navigation::Ground;
use crate::peril::bystander;
use crate::walking::obstacle;
use crate::watch::sights;

/// A run in progress.
#[derive(Clone, Debug)]
pub(crate) struct Runner {
    heading: Direction,
    /// The tiles left behind, the latest last.
    trail: Vec<Pos>,
}

impl Runner {
    pub fn new(heading: Direction) -> Self {
        Self { heading, trail: Vec::new() }
    }

    /// How many steps the run would take, as far as the map is known.
    pub fn length(mut self, seen: &Observation) -> usize {
        let mut here = seen.player.unit.pos;
        iter::from_fn(|| self.step(seen, here).ok().inspect(|&way| here = here + way)).count()
    }

    /// The step to take from `here`.
    pub fn step(&mut self, seen: &Observation, here: Pos) -> Result<Direction, Stop> {
        let ground = Ground::new(&seen.map);
        if let Some(&behind) = self.trail.last() {
            let reached = |pos| ground.joins(here, pos) && !behind.within(1, pos);
            if let Some((_, name)) = sights(seen).find(|&(pos, _)| reached(pos)) {
                return Err(Stop::Beside(name.into()));
            }
            self.heading = self.steer(&ground, here, behind)?;
        }
        let next = here + self.heading;
        // A run that begins at a bystander goes past.
        let bystander = bystander(seen, next).filter(|_| !self.trail.is_empty());
        if !ground.joins(here, next) {
            Err(Stop::Wall)
        } else if let Some(name) = obstacle(seen, next) {
            Err(Stop::InTheWay(name.into()))
        } else if let Some(unit) = bystander {
            Err(Stop::Beside(unit.look.name.clone()))
        } else if self.trail.contains(&next) {
            Err(Stop::Circled)
        } else {
            self.trail.push(here);
            Ok(self.heading)
        }
    }

    fn steer(&self, ground: &Ground, here: Pos, behind: Pos) -> Result<Direction, Stop> {
        // After a diagonal step, both tiles that flank it are behind the player too.
        let onward = |&way: &Direction| {
            ground.is_open(here + way) && (here + way).distance_squared(behind) > 1
        };
        let ways: Vec<_> = Direction::ALL.into_iter().take(4).filter(onward).collect();
        let in_a_room = is_room(ground, here);
        match ways[..] {
            _ if in_a_room && ways.iter().all(|&way| is_room(ground, here + way)) => {
                Ok(self.heading)
            }
            _ if in_a_room => Err(Stop::Opening),
            [] => Err(Stop::Wall),
            [way] if is_room(ground, here + way) => Err(Stop::Opening),
            [way] => Ok(way),
            _ => Err(Stop::Junction),
        }
    }
}

/// A room is wherever four open tiles make a square, whatever they are paved with.
fn is_room(ground: &Ground, pos: Pos) -> bool {
    Direction::ALL[4..].iter().map(|corner| corner.offset()).any(|Pos { x, y }| {
        [(x, 0), (0, y), (x, y)].into_iter().all(|offset| ground.is_open(pos + Pos::from(offset)))
    })
}
