//! Lands, the route through them, and the arenas of their bosses.
//!
//! `map` works out from the seed what a run offers, `route` keeps what the player has taken, and
//! `choosing` asks. A run without a route, such as a scenario's, has the tower's own floors.

mod arena;
mod choosing;
mod debug;
mod duel;
mod endings;
mod land;
mod layouts;
mod map;
mod node;
mod outcomes;
mod pools;
mod records;
mod route;
mod scenario;
mod view;

pub use duel::ArenaDoor;
pub use endings::{Ending, EndingView};
use engine::prelude::*;
pub use land::Land;
pub use node::Node;
pub use route::{RouteRules, draw_in_land, introduce, land_here};
pub use view::{LandCard, LandView, PlaceView, RouteView};

static TEXT: TextFile =
    TextFile::new("lands", include_str!("../../../../assets/text/en/lands.ftl"));
static MESSAGES: TextFile =
    TextFile::new("messages/lands", include_str!("../../../../assets/text/en/messages/lands.ftl"));

/// Adds lands, the route, arenas and endings.
pub const MECHANIC: Mechanic = Mechanic::new("lands", plugin).needing(&[
    "bosses",
    "drafts",
    "elites",
    "ground",
    "scenes",
    "set_pieces",
    "spawn_groups",
    "territories",
    "vaults",
    "wildlife",
]);

/// Lands, the route through them, the arenas of their bosses, and endings.
#[content::documented]
fn plugin(app: &mut App) {
    views::add_records(app, &records::LandRecords);
    app.add_messages(&MESSAGES);
    app.add_plugins((land::plugin, layouts::plugin, node::plugin, pools::plugin, route::plugin));
    app.add_plugins((arena::plugin, duel::plugin, choosing::plugin, endings::plugin));
    app.add_plugins((outcomes::plugin, debug::plugin, scenario::plugin, view::plugin));
}
