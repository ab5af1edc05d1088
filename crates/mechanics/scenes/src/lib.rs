//! Short scenes with choices. A choice is a list of outcomes, to which other mechanics add with
//! [`add_outcome`]; they open a scene with [`open`], and hear what came of it through [`Chosen`].

mod choosing;
mod landmark;
mod needs;
mod outcome;
mod records;
mod scene;
mod story;
mod view;
mod vitals;

pub use choosing::{Chosen, current, open};
use engine::prelude::*;
pub use outcome::{Outcome, Terms, add_outcome};
pub use scene::{Choice, Scene};
pub use view::SceneView;

static TEXT: TextFile =
    TextFile::new("scenes", include_str!("../../../../assets/text/en/scenes.ftl"));

/// Adds scenes, the `choose` command, the common outcomes, and landmarks that open scenes.
pub const MECHANIC: Mechanic = Mechanic::new("scenes", plugin).needing(&["advancement"]);

static MESSAGES: TextFile = TextFile::new(
    "messages/scenes",
    include_str!("../../../../assets/text/en/messages/scenes.ftl"),
);

/// Short scenes with choices, and the landmarks that open them.
#[content::documented]
fn plugin(app: &mut App) {
    views::add_records(app, &records::ScenesRecords);
    app.add_messages(&MESSAGES);
    app.add_section::<Scene>().add_plugins((
        choosing::plugin,
        landmark::plugin,
        story::plugin,
        vitals::plugin,
    ));
    view::plugin(app);
}
