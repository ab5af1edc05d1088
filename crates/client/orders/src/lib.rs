//! What the player's [`Intent`](session::Intent)s do: stepping, aiming, walking, looking, using
//! items, and the questions and pauses that keep a slip from ending a run. It knows no mechanic.

mod aimed;
pub mod aiming;
mod caution;
mod clicks;
pub mod continuing;
mod dispatch;
mod ending;
mod forecast_state;
mod handling;
mod haste;
mod hotbar;
pub mod look;
mod reinforcing;
mod stepping;
mod targets;
pub mod walking;

use bevy::prelude::*;

pub use aimed::Aimed;
pub use aiming::{Aiming, ChosenAmount};
pub use caution::play_or_ask;
pub use clicks::one_click_acts;
pub use forecast_state::{Exchange, ForecastState, Pointed};
pub use hotbar::{Hotbar, Slotted};
pub use look::Looking;
pub use reinforcing::{finish, reinforce};
pub use stepping::take_stairs;
pub use walking::{UpkeepQuestion, Walking};

static TEXT: rules::TextFile =
    rules::TextFile::new("orders", include_str!("../../../../assets/text/en/orders.ftl"));

/// Adds the handling of intents.
pub fn plugin(app: &mut App) {
    app.add_plugins((
        dispatch::plugin,
        aiming::plugin,
        clicks::plugin,
        look::plugin,
        walking::plugin,
        haste::plugin,
        stepping::plugin,
        hotbar::plugin,
        ending::plugin,
        forecast_state::plugin,
    ));
}
