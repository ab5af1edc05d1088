//! What a shop shows.

use engine::prelude::*;
use views::{AddViews, Json, Observation, Offer, View, list_view};

use crate::{Ware, wares};

pub(crate) fn plugin(app: &mut App) {
    app.add_view::<ShopView>();
}

list_view! {
    /// What is for sale, while the player stands on a shop.
    ShopView(Offer)
}

impl View for ShopView {
    const NAME: &'static str = "shop";

    fn observe(world: &World) -> Option<Self> {
        Some(Self(wares(world)?.into_iter().map(|ware| offer(world, ware)).collect()))
    }

    fn json(seen: &Observation, state: &mut Json) {
        state.set(Self::NAME, seen.get::<Self>().map(|shop| Offer::json(shop)));
    }
}

fn offer(world: &World, ware: Ware) -> Offer {
    let item = views::item(world, &ware.item);
    let mut offer =
        Offer::new(world, "buy", &item.id, &item.look, item.summary.clone(), ware.price);
    offer.note = text!("wares-left", left = ware.left);
    (offer.qualities, offer.profile) = (item.qualities, item.profile);
    (offer.slot, offer.item) = (item.slot.clone(), Some(item));
    offer
}
