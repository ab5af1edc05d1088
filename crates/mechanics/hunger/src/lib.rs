//! Food, and what comes of going without.

mod calm;
mod fainting;
mod famishing;
mod food;
mod records;
mod satiety;
mod scenario;
mod view;

pub use calm::regained;
use engine::prelude::*;
pub use food::{Feeds, eat};
pub use satiety::{Appetite, HungerRules, appetite, food_left, nourish, step};
pub use view::{EAT, ExtraAppetite, HungerView, Nutrition};

static TEXT: TextFile =
    TextFile::new("hunger", include_str!("../../../../assets/text/en/hunger.ftl"));

/// Adds hunger, food and the `eat` command.
pub const MECHANIC: Mechanic = Mechanic::new("hunger", plugin);

static MESSAGES: TextFile = TextFile::new(
    "messages/hunger",
    include_str!("../../../../assets/text/en/messages/hunger.ftl"),
);

/// Food, the steps to starving, and energy that returns faster while nothing is aware.
#[content::documented]
fn plugin(app: &mut App) {
    views::add_records(app, &records::HungerRecords);
    app.add_messages(&MESSAGES);
    app.add_plugins((
        satiety::plugin,
        calm::plugin,
        fainting::plugin,
        famishing::plugin,
        food::plugin,
    ));
    scenario::plugin(app);
    view::plugin(app);
}
