//! What a shop deals in besides its wares.

use drafts::{Boon, BoonView, Held};
use engine::prelude::*;
use items::Inventory;
use views::{AddViews, Json, Observation, Offer, View};

use crate::deals::{offer_for, on_sale};
use crate::{TradeRules, workbench};

pub(crate) fn plugin(app: &mut App) {
    app.add_view::<TradeView>().add_view::<TakesCoins>();
}

/// What the shop underfoot deals in besides its wares. Each price is in coins, as theirs are.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct TradeView {
    /// The relics on sale.
    pub relics: Vec<(Offer, BoonView)>,
    /// The curses that can be lifted.
    pub curses: Vec<Offer>,
    /// The gear that its workbench can merge.
    pub merges: Vec<Offer>,
    /// The player's items that it would buy, and what it pays for one.
    pub buys: Vec<Offer>,
}

impl View for TradeView {
    const NAME: &'static str = "trade";

    fn observe(world: &World) -> Option<Self> {
        shop::is_in_shop(world).then_some(())?;
        let relic = |(id, price)| {
            let view = drafts::describe(world, Boon::Relic(id));
            let mut offer =
                Offer::new(world, "buy_relic", &view.id, &view.look, view.summary.clone(), price);
            offer.note = view.sort.clone();
            (offer, view)
        };
        let curse = |id: Id<drafts::Relic>| {
            let (relic, price) =
                (&world.table()[id], world.settings::<TradeRules>().lifting.unsigned());
            let summary = text!(
                "ends-curse",
                what = Text::phrases(combat::explain(world, &relic.curse, &[]))
            );
            Offer::new(world, "lift_curse", id.as_str(), &relic.look, summary, price)
        };
        let kinds = std::collections::BTreeSet::from_iter(
            Inventory::of(world, world.player()).iter().map(|it| it.kind),
        );
        let merge = |kind| {
            let (view, price) = (
                views::item(world, &items::Item::new(kind)),
                world.settings::<TradeRules>().merging.unsigned(),
            );
            let summary = text!("merge-gives", what = workbench::step(world, kind)?.summary());
            workbench::can_merge(world, kind)
                .then(|| Offer::new(world, "merge", &view.id, &view.look, summary, price))
        };
        let merges = kinds.into_iter().filter_map(merge).collect();
        let mut buys = Vec::<Offer>::new();
        for item in Inventory::of(world, world.player()) {
            if let Some(price) =
                offer_for(world, item).filter(|_| buys.iter().all(|it| it.id != item.id(world)))
            {
                let view = views::item(world, item);
                let mut offer =
                    Offer::new(world, "sell", &view.id, &view.look, view.summary.clone(), price);
                offer.item = Some(view);
                buys.push(offer);
            }
        }
        Some(Self {
            relics: on_sale(world).into_iter().map(relic).collect(),
            curses: Held::cursed(world).map(curse).collect(),
            merges,
            buys,
        })
    }

    fn json(seen: &Observation, state: &mut Json) {
        let relics = seen
            .get::<Self>()
            .map(|it| Vec::from_iter(it.relics.iter().map(|(offer, _)| offer.clone())));
        let trade = seen.get::<Self>().zip(relics.as_ref()).map(|(it, relics)| {
            views::record!(buys: Offer::json(&it.buys), curses: Offer::json(&it.curses), merges: Offer::json(&it.merges), relics: Offer::json(relics))
        });
        state.set(Self::NAME, trade);
    }
}

/// Says that shops take coins, and not points.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TakesCoins {}

impl View for TakesCoins {
    const NAME: &'static str = "takes_coins";
    const OWNER: views::Owner = views::Owner::Player;
    const STEADY: bool = true;

    fn observe(_: &World) -> Option<Self> {
        Some(Self {})
    }

    fn json(_: &Observation, _: &mut Json) {}
}
