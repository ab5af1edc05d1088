//! What is bought in shops. What is spent here is not there for upgrades, or for relics.

use hunger::Nutrition;
use rules::{Command, Offer, Pos, ProgressView, Qualities, Upgrades};
use shop::ShopView;

use crate::food;
use crate::memory::Memory;
use crate::situation::Situation;
use crate::worth::Build;

/// About what a coin gives when it is spent on a relic.
const RELIC_RATE: f64 = 0.003;

/// What has been learned of shops.
#[derive(Default)]
pub struct Shops {
    /// The id of their terrain, once one has been stood on.
    terrain: Option<String>,
    /// The cheapest cure that they sell to this character: its healing and price.
    cure: Option<(i32, u32)>,
    /// Whether this floor's has been seen from inside.
    visited: bool,
    sold_out: bool,
}

impl Shops {
    pub fn leave_floor(&mut self) {
        (self.visited, self.sold_out) = (false, false);
    }

    pub fn is_shop(&self, now: &Situation, pos: Pos) -> bool {
        now.seen.map.terrain(pos).is_some_and(|it| Some(&it.id) == self.terrain.as_ref())
    }

    pub fn is_worth_a_walk(&self, now: &Situation) -> bool {
        let curious =
            !self.visited && (now.is_sealed() || food::is_short(now)) && now.player.has_inventory;
        let is_rich = !self.visited && now.trades() && now.funds() >= crate::trading::WEALTH;
        is_rich
            || curious
            || self.affords_a_cure(now) && healing_carried(now) * 2 < healing_wanted(now)
    }

    fn affords_a_cure(&self, now: &Situation) -> bool {
        !self.sold_out && self.cure.is_some_and(|(_, price)| price <= now.funds())
    }
}

/// The shop to go to before anything else, when wounded with nothing to heal with.
pub fn urgent_shop(now: &Situation, memory: &Memory) -> Option<Pos> {
    let needy = now.health_below(65) && !now.heals() && now.cures().next().is_none();
    let mut landmarks = memory.known_map.landmarks.iter().copied();
    let shop = landmarks.find(|&pos| memory.shops.is_shop(now, pos));
    shop.filter(|_| needy && memory.shops.affords_a_cure(now))
}

/// Buys what is wanted from the shop underfoot.
pub fn shop(now: &Situation, memory: &mut Memory) -> Option<Command> {
    let (wares, build) = (now.seen.get::<ShopView>()?, Build::of(now, memory));
    // Only what goes in a slot is in every shop.
    let cures =
        wares.iter().filter(|it| it.profile.is_some_and(|it| it.healing > 0) && it.slot.is_some());
    let cure = cures.min_by_key(|it| it.price).filter(|_| now.player.has_inventory);
    let points = now.funds();
    memory.shops = Shops {
        terrain: now.seen.map.terrain(now.me.pos).map(|it| it.id.clone()),
        cure: cure.and_then(|it| Some((it.profile?.healing, it.price))),
        visited: true,
        sold_out: cure.is_none_or(|it| it.refusal.is_some() && it.price <= points),
    };
    let wanted = |ware: &&Offer| match ware.profile {
        _ if ware.item.as_ref().is_some_and(|it| Nutrition::of(it) > 0) => food::is_short(now),
        _ if ware.item.as_ref().is_some_and(|it| it.unknown || it.harmful) => false,
        Some(it) if it.for_good => is_a_bargain(now, &build, ware, &it.grants),
        Some(it) if it.healing > 0 => {
            (ware.slot.is_none() || cure.is_some_and(|it| it.id == ware.id))
                && healing_carried(now) < healing_wanted(now)
        }
        // A weapon that is used up is for the boss, and only while it rivals a melee action.
        Some(it) => {
            now.is_sealed()
                && now.count(&ware.id) == 0
                && f64::from(it.damage) > build.melee() / 2.0
        }
        None => is_a_bargain(now, &build, ware, &ware.qualities),
    };
    wares.iter().filter(|it| it.refusal.is_none()).find(wanted).map(|it| it.command.clone())
}

/// Whether gear adds more to what its slot holds than an upgrade would for the same points.
fn is_a_bargain(now: &Situation, build: &Build, ware: &Offer, gives: &Qualities) -> bool {
    let rate = |gain: f64, price: u32| gain / f64::from(price.max(1));
    let rivals = now.player.items.iter().filter(|it| it.slot == ware.slot);
    let held = rivals.map(|it| build.gain(&it.qualities)).fold(0.0, f64::max);
    let upgrades =
        now.player.list::<Upgrades>().iter().map(|it| rate(build.gain(&it.qualities), it.price));
    // The last upgrade of an advancement gives about half of what the first does.
    let usual = if now.trades() { RELIC_RATE } else { upgrades.fold(0.0, f64::max) / 2.0 };
    now.count(&ware.id) == 0 && rate(build.gain(gives) - held, ware.price) > usual
}

fn healing_carried(now: &Situation) -> i64 {
    let healing = now.cures().filter_map(|it| Some((it.profile?.healing, it.count)));
    healing.map(|(each, count)| i64::from(each) * i64::from(count)).sum()
}

/// Enough for the wounds that it has, and for those of a bad fight.
fn healing_wanted(now: &Situation) -> i64 {
    let (most, missing) = (i64::from(now.me.max_hp), i64::from(now.me.max_hp - now.me.hp));
    let first_grade =
        ProgressView::of(now.player).earned == ProgressView::of(now.player).total_earned;
    (missing + most * if first_grade { 30 } else { 80 } / 100).min(100)
}
