//! Coins in shops. They pay for the wares, for relics and for lifting a curse, and items fetch them.

mod deals;
mod view;
mod workbench;

use std::collections::BTreeMap;

use drafts::Rarity;
use engine::prelude::*;
pub use view::{TakesCoins, TradeView};

static TEXT: TextFile =
    TextFile::new("trade", include_str!("../../../../assets/text/en/trade.ftl"));
static MESSAGES: TextFile =
    TextFile::new("messages/trade", include_str!("../../../../assets/text/en/messages/trade.ftl"));

/// Makes shops take coins, and deal in relics and in the player's items.
pub const MECHANIC: Mechanic =
    Mechanic::new("trade", plugin).needing(&["shop", "treasure", "drafts"]);

/// Shops that take coins, sell relics, lift curses, buy items and merge gear.
#[content::documented]
fn plugin(app: &mut App) {
    app.add_messages(&MESSAGES);
    app.insert_resource(shop::Currency {
        afford: treasure::afford_coins,
        spend: treasure::spend_coins,
        is_coins: true,
    });
    app.add_settings::<TradeRules>().add_plugins((deals::plugin, view::plugin, workbench::plugin));
}

/// What shops ask and pay, in coins.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct TradeRules {
    /// How many relics each shop has.
    relics: content::Number<0, 12>,
    /// The price of a relic of each rarity that is sold.
    prices: BTreeMap<Rarity, Amount>,
    /// The price of lifting a curse.
    lifting: Amount,
    /// The share of an item's value that is paid for it. An unknown one fetches a single coin, and
    /// nothing fetches as much as the shop asks for it.
    #[serde(deserialize_with = "engine::share")]
    pays: Fraction,
    /// The price of merging two pieces of gear at the workbench.
    merging: Amount,
    /// How often one kind can be merged.
    most_merges: Amount,
    /// What each merging adds to a piece, by its slot. No other gear can be merged.
    merged: BTreeMap<Id<items::Slot>, combat::Stats>,
}

impl Settings for TradeRules {
    const SECTION: &'static str = "trade";
}
