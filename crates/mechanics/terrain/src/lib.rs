//! Doors, furniture, water and fire.

mod appearance;
mod breaking;
mod decoration;
mod doors;
mod elements;
mod fire;
mod fire_avoidance;
mod laying;
mod lurking;
mod techniques;
mod temporary;
mod view;
mod water;

pub use elements::part_at;
use engine::prelude::*;
pub use fire::{ignite, is_fire};
pub use laying::lay;
pub use lurking::Lurks;
pub use techniques::Element;
pub use temporary::change_beneath;
pub use water::{flood, is_water};

static TEXT: TextFile =
    TextFile::new("terrain", include_str!("../../../../assets/text/en/terrain.ftl"));

/// Adds them, and what techniques do to them.
pub const MECHANIC: Mechanic = Mechanic::new("terrain", plugin).needing(&["telegraphs"]);

static MESSAGES: TextFile = TextFile::new(
    "messages/terrain",
    include_str!("../../../../assets/text/en/messages/terrain.ftl"),
);

/// Doors, water, fire, and what techniques do to them.
#[content::documented]
fn plugin(app: &mut App) {
    app.add_messages(&MESSAGES);
    app.add_settings::<elements::Elements>().add_part::<Lurks>().add_plugins((
        appearance::plugin,
        breaking::plugin,
        doors::plugin,
        decoration::plugin,
        fire::plugin,
        laying::plugin,
        temporary::plugin,
        fire_avoidance::plugin,
        techniques::plugin,
        water::plugin,
    ));
    view::plugin(app);
}
