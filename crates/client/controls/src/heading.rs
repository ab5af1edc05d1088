//! One of eight directions from a thumb, which never lands on a diagonal all at once.

use std::f32::consts::FRAC_PI_4;
use std::time::Duration;

use bevy::prelude::*;
use rules::Direction;

/// How long the second half of a diagonal may lag behind the first.
const SETTLE: Duration = Duration::from_millis(70);

/// How long a new direction must last, so that letting go of a diagonal unevenly is no turn.
const TURN: Duration = Duration::from_millis(130);

/// How far a stick must lean to count, and how far it must come back to stop counting.
const LEAN: [f32; 2] = [0.6, 0.35];

/// The half-width of a diagonal's sector, in eighths of a turn. A straight one has the rest.
const DIAGONAL_REACH: f32 = 0.4;

/// What the thumb has decided.
#[derive(Clone, Copy)]
pub(crate) enum Thumb {
    Pushed(Direction),
    Turned(Direction),
}

/// Follows the stick or d-pad.
#[derive(Default)]
pub(crate) struct Heading {
    held: Option<Direction>,
    /// A direction that counts from this time on.
    pending: Option<(Direction, Duration)>,
}

impl Heading {
    /// Follows a change of lean, with y upward. A tap that ends before it settles counts at once.
    pub(crate) fn lean(&mut self, lean: Vec2, now: Duration) -> Option<Thumb> {
        let threshold = LEAN[usize::from(!self.is_centred())];
        let Some(direction) = nearest(lean).filter(|_| lean.length() >= threshold) else {
            let Self { held, pending } = std::mem::take(self);
            return pending.filter(|_| held.is_none()).map(|(tapped, _)| Thumb::Pushed(tapped));
        };
        self.pending = match (self.held, self.pending) {
            (None, None) => Some((direction, now + SETTLE)),
            (None, Some((first, due))) => {
                Some((if is_diagonal(first) { first } else { direction }, due))
            }
            (Some(held), _) if held == direction => None,
            (Some(_), Some((next, due))) if next == direction => Some((next, due)),
            (Some(_), _) => Some((direction, now + TURN)),
        };
        None
    }

    /// Gives a direction once it has lasted.
    pub(crate) fn settle(&mut self, now: Duration) -> Option<Thumb> {
        let (direction, _) = self.pending.take_if(|(_, due)| now >= *due)?;
        Some(match self.held.replace(direction) {
            None => Thumb::Pushed(direction),
            Some(_) => Thumb::Turned(direction),
        })
    }

    pub(crate) fn is_centred(&self) -> bool {
        self.held.is_none() && self.pending.is_none()
    }

    /// Whether the thumb is on its way to another direction.
    pub(crate) fn is_wavering(&self) -> bool {
        self.pending.is_some()
    }
}

fn is_diagonal(direction: Direction) -> bool {
    direction.offset().x != 0 && direction.offset().y != 0
}

fn nearest(lean: Vec2) -> Option<Direction> {
    Direction::ALL.into_iter().find(|&direction| {
        let way = Vec2::new(direction.offset().x as f32, -direction.offset().y as f32);
        let reach = if is_diagonal(direction) { DIAGONAL_REACH } else { 1.0 - DIAGONAL_REACH };
        way.angle_to(lean).abs() <= reach * FRAC_PI_4 + 1e-4
    })
}
