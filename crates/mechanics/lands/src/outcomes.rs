//! The outcomes by which a scene is a market, a workbench or a chapel.

use content::Signed;
use drafts::{Draft, Held};
use engine::prelude::*;
use scenes::{Outcome, Terms, add_outcome};

pub(crate) fn plugin(app: &mut App) {
    add_outcome::<Coins>(app, "Coins");
    add_outcome::<OpenDraft>(app, "Draft");
    add_outcome::<LiftCurses>(app, "LiftCurses");
}

/// Gives coins, or takes them and refuses a player who has too few: `Coins(-25)`.
#[content::documented]
#[derive(Deserialize)]
struct Coins(Signed);

impl Outcome for Coins {
    fn plan(&self, world: &World, terms: &mut Terms) {
        let count = self.0.get().unsigned_abs();
        terms.coins = terms.coins.saturating_add(self.0.get());
        if self.0.get() >= 0 {
            return terms.add(text!("gain-coins", coins = count), move |world, _| {
                treasure::find_coins(world, count)
            });
        }
        terms.require(treasure::afford_coins(world, terms.coins.min(0).unsigned_abs()));
        terms.add(text!("pay-coins", coins = count), move |world, _| {
            // The last choice is never refused, and takes what there is.
            let left = world.resource::<treasure::Purse>().coins;
            treasure::spend_coins(world, count.min(left));
        });
    }
}

/// Opens a draft: `Draft("elite")`.
#[content::documented]
#[derive(Deserialize)]
struct OpenDraft(Id<Draft>);

impl Outcome for OpenDraft {
    fn plan(&self, world: &World, terms: &mut Terms) {
        let draft = self.0;
        terms.boons += 1;
        terms.add(world.table()[draft].summary(), move |world, _| drafts::owe(world, draft));
    }
}

/// Frees every relic of its curse, and refuses a player who has no cursed one.
#[content::documented]
#[derive(Deserialize)]
struct LiftCurses;

impl Outcome for LiftCurses {
    fn plan(&self, world: &World, terms: &mut Terms) {
        let cursed = Vec::from_iter(Held::cursed(world));
        if cursed.is_empty() {
            terms.require(Err(text!("no-curse-to-lift").into()));
        }
        terms.boons += i32::from(!cursed.is_empty());
        terms.add(text!("lift-curses"), |world, _| {
            cursed.into_iter().for_each(|relic| drafts::lift_curse(world, relic));
        });
    }
}
