//! What is kept from one launch to the next, under names that must never change.

use bevy::prelude::*;
use session::remember;

/// Must follow the plugins that own these resources.
pub fn plugin(app: &mut App) {
    remember::<session::Settings>(app, "settings");
    remember::<controls::Bindings>(app, "bindings");
    remember::<guide::HintsSeen>(app, "hints_seen");
    remember::<session::OpeningReinforcement>(app, "opening_reinforcement");
    remember::<features::first_sight::KindsMet>(app, "kinds_met");
    remember::<orders::Hotbar>(app, "hotbar");
}
