//! Domains: the area that one holds and strikes, the clash of two, and the defences against them.

mod clash;
mod expansion;
mod holding;
mod qualities;
mod records;
mod shelter;
mod simple_domain;
mod tactics;
mod view;

use engine::prelude::*;
pub use expansion::{Field, fields};
pub use qualities::{FREES, SHELTER};
pub use view::{DomainView, Domains};

static TEXT: TextFile =
    TextFile::new("domains", include_str!("../../../../assets/text/en/domains.ftl"));

/// Adds Domain Expansion, clashes, Simple Domain, Amplification and Hollow Wicker Basket.
pub const MECHANIC: Mechanic = Mechanic::new("domains", plugin);

static MESSAGES: TextFile = TextFile::new(
    "messages/domains",
    include_str!("../../../../assets/text/en/messages/domains.ftl"),
);

/// Domains, clashes, and the defences against them.
#[content::documented]
fn plugin(app: &mut App) {
    views::add_records(app, &records::DomainsRecords);
    app.add_messages(&MESSAGES);
    app.add_plugins((
        expansion::plugin,
        clash::plugin,
        holding::plugin,
        shelter::plugin,
        simple_domain::plugin,
        tactics::plugin,
    ));
    view::plugin(app);
}
