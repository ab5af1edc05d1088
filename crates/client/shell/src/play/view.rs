//! What the parts of the play screen read, and what they ask for.

use bevy_egui::egui::{Context, Rect};
use orders::Aiming;
use rules::{AbilityView, AmountChoice, Observation, Pos};
use session::{Additions, Intent, MapProjection, Run};
use widgets::layout;
use widgets::picture::Pictures;

/// What the panels of the play screen read, and what they ask for.
pub(super) struct View<'a> {
    pub run: &'a Run,
    pub seen: &'a Observation,
    pub added: &'a Additions,
    pub aiming: Option<&'a Aiming>,
    pub inspected: Option<rules::Pos>,
    /// The base energy chosen for healing.
    pub amount: i32,
    pub keys: &'a session::KeyNames,
    /// Whether the directions move the inspection.
    pub looking: bool,
    /// Whether this is a recording, in which nothing can be done.
    pub watching: bool,
    /// Whether one click steps or strikes.
    pub one_click: bool,
    /// Whether the map is drawn in glyphs.
    pub is_ascii: bool,
    pub projection: &'a MapProjection,
    pub pictures: &'a Pictures<'a>,
    pub intents: Vec<Intent>,
}

impl View<'_> {
    /// Where the map shows a tile, in the interface's points.
    pub fn tile_rect(&self, ctx: &Context, tile: Pos) -> Rect {
        let corner = self.projection.origin
            + bevy::math::IVec2::new(tile.x, tile.y).as_vec2() * self.projection.tile;
        layout::in_points(
            ctx,
            bevy::math::Rect::from_corners(corner, corner + self.projection.tile),
        )
    }

    /// Whether the screen is laid out as on a terminal.
    pub fn is_terminal(&self) -> bool {
        session::Terminal::of(self.added).is_some()
    }

    /// What the present aim would cover and cost.
    pub fn quote(&self) -> Option<&rules::Quote> {
        self.aiming?.quote.as_ref().ok()
    }

    /// The key or button that uses an ability or the tool.
    pub fn key_of(&self, ability: &AbilityView) -> Option<&str> {
        let action = match &self.seen.player.tool {
            Some(tool) if tool.id == ability.id => "tool".into(),
            _ => session::KeyNames::ability_action(ability.key?),
        };
        Some(self.keys.of(&action)).filter(|key| !key.is_empty())
    }

    pub fn is_aiming(&self, ability: &AbilityView) -> bool {
        self.aiming.is_some_and(|aiming| aiming.ability() == Some(&ability.id))
    }

    /// The amount that an ability would be used with, if it takes one.
    pub fn amount_of<'a>(&self, ability: &'a AbilityView) -> Option<&'a AmountChoice> {
        ability.amounts.iter().min_by_key(|choice| choice.amount.abs_diff(self.amount))
    }

    /// What using an ability would cost at once. Ending one is free.
    pub fn cost_of(&self, ability: &AbilityView) -> i32 {
        let cost = self.amount_of(ability).map_or(ability.cost, |choice| choice.cost);
        if ability.active { 0 } else { cost }
    }
}
