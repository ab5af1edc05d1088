//! The path that a click on the hovered tile would take, and the one being travelled.

use assist::Plan;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use orders::{Aiming, Walking};
use rules::Pos;
use session::{Inspection, Modals, Run};

use crate::space::{linear, palette};

/// Works out the path to show, again only when the run or the goal has changed.
#[derive(SystemParam)]
pub struct Trail<'w, 's> {
    run: Res<'w, Run>,
    walking: Option<Res<'w, Walking>>,
    aiming: Option<Res<'w, Aiming>>,
    modals: Res<'w, Modals>,
    inspection: Res<'w, Inspection>,
    known: Local<'s, (Option<Pos>, Vec<Pos>)>,
}

impl Trail<'_, '_> {
    /// Each tile to put a dot on, with its tint. Where a click takes one step, the rest are faint.
    pub fn dots(&mut self, hovered: Option<Pos>) -> Vec<(Pos, LinearRgba)> {
        let seen = &self.run.seen;
        let goal = match self.walking.as_ref().map(|walking| walking.plan()) {
            Some(Plan::Travel(goal)) => Some(goal),
            None if self.run.is_recorded() => None,
            None if self.aiming.is_none() && self.modals.0.is_empty() => {
                hovered.or(self.inspection.0)
            }
            _ => None,
        };
        if self.run.is_changed() || self.known.0 != goal {
            let route = goal.and_then(|goal| assist::route(seen, goal).ok());
            *self.known = (goal, route.unwrap_or_default());
        }
        let chosen = self.walking.is_some() || goal == self.inspection.0;
        let colour = linear(if chosen { palette::GOLD } else { palette::WHITE });
        let whole_way = assist::ready(seen).is_ok();
        let dot = |(index, &tile)| {
            (tile, colour.with_alpha(if whole_way || index == 0 { 0.85 } else { 0.2 }))
        };
        self.known.1.iter().enumerate().map(dot).collect()
    }
}
