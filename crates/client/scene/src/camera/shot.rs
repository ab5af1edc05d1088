//! Choosing the zoom and the shift that bring a fight into view.

use std::ops::RangeInclusive;

use bevy::math::{Rect, Vec2};

/// The room to spare, in units, before the view comes closer again. Without it, a step back and
/// forth would zoom in and out.
const SLACK: f32 = 64.0;

/// Where the camera is heading.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shot {
    /// A place in the list of zooms, which are the farthest first.
    pub zoom: usize,
    /// From the player to the middle of the view, in units.
    pub shift: Vec2,
}

impl Shot {
    /// The view that is centred on the player.
    pub fn centred(zoom: usize) -> Self {
        Self { zoom, shift: Vec2::ZERO }
    }

    /// Whether all of `subjects` is within `room`. Both are measured as for [`Self::next`].
    pub fn shows(self, subjects: Rect, room: Rect) -> bool {
        [subjects.min, subjects.max].iter().all(|&it| room.inflate(0.5).contains(it - self.shift))
    }

    /// The nearest of `zooms` that shows all of `subjects`, shifted as little as it can be. If none
    /// does, it is the farthest, and centred.
    ///
    /// `subjects` is measured from the player. `room` gives the uncovered part of the view at a
    /// zoom, measured from the view's middle.
    pub fn next(
        self,
        subjects: Rect,
        zooms: RangeInclusive<usize>,
        room: impl Fn(usize) -> Rect,
    ) -> Self {
        let farthest = *zooms.start();
        let fits = |&zoom: &usize| {
            let spare = if zoom > self.zoom.max(farthest) { SLACK } else { 0.0 };
            (subjects.size() + spare).cmple(room(zoom).size()).all()
        };
        let Some(zoom) = zooms.rev().find(fits) else { return Self::centred(farthest) };
        let room = room(zoom);
        Self { zoom, shift: Vec2::ZERO.max(subjects.max - room.max).min(subjects.min - room.min) }
    }
}
