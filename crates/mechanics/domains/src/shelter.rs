//! Defences against a hostile domain: Amplification and Hollow Wicker Basket.

use combat::{Delivery, Explained, Hit, Qualities, Sheets, add_explained};
use engine::prelude::*;

const STOP: i32 = Hit::BARRIER - 10;

pub(crate) fn plugin(app: &mut App) {
    add_explained::<Shelter>(app);
    app.add_stage(STOP, stop);
}

/// Keeps a domain's strikes off.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Shelter {
    /// Whether a domain does not hold the bearer either.
    #[serde(default)]
    pub frees: bool,
    /// Attackers with this tag are a domain's own doing, and are stopped too.
    also_stops: Id<Tag>,
}

impl Part for Shelter {
    const NAME: &'static str = "shelter";
}

impl Explained for Shelter {
    fn note(&self, qualities: &mut Qualities) {
        qualities.set(&crate::SHELTER, true);
        qualities.set(&crate::FREES, qualities.has(&crate::FREES) || self.frees);
    }

    fn explain(&self, _: &World) -> Text {
        if self.frees { text!("shelter-frees") } else { text!("shelter") }
    }
}

fn stop(world: &mut World, hit: &mut Hit) {
    let from_domain = |shelter: &Shelter| {
        let made = hit.attacker.is_some_and(|it| world.sheet(it).is(shelter.also_stops));
        hit.delivery == Delivery::Sure || (made && hit.delivery == Delivery::Direct)
    };
    let shelter = world.sheet(hit.target).parts::<Shelter>().find(|(_, it)| from_domain(it));
    if let Some(name) = shelter.map(|(source, _)| source.name.clone()) {
        hit.stop(world, name);
    }
}
