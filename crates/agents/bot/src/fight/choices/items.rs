//! The plans that use something up.

use pack::{PackView, ThrowDamage};
use rules::{Command, ItemView};

use super::{BOTHER, TRIFLE};
use crate::fight::attack::Means;
use crate::fight::habit::Habit;
use crate::fight::plan::{Move, Plan};
use crate::fight::search::Search;

/// What one use of a tool that does not heal is worth.
const TOOL: i64 = 300;
/// The most uses of one item in a row that are tried.
const MOST_USES: u32 = 3;

impl<'a> Search<'a, '_> {
    pub(super) fn weigh_items(&mut self, usual: &Plan<'a>) {
        let (now, me) = (self.fight.now, self.fight.now.me);
        let matters = (me.hp - self.wounds()) * 3 <= me.max_hp * 2 || self.wounds() * 4 >= me.hp;
        for item in &now.player.items {
            let Some((means, price)) = self.means_of(item) else { continue };
            let is_tool = matches!(means, Means::Tool);
            let setup =
                Vec::from_iter((is_tool && !item.equipped).then(|| Command::equip(&item.id)));
            let harms = item.profile.is_some_and(|it| it.damage > 0);
            if is_tool && harms && item.uses.is_none() {
                let habit = Habit { technique: Some(means), ..usual.habit };
                self.weigh(Plan { setup, habit, ..usual.opened(Vec::new(), BOTHER) });
            } else if matters || (is_tool && harms) {
                let most = item.uses.filter(|_| harms).map_or(1, |uses| uses.min(MOST_USES));
                for uses in if most > 1 { vec![1, most] } else { vec![1] } {
                    let opening = vec![Move::Use(means, None); uses as usize];
                    let plan = usual.opened(opening, price * i64::from(uses));
                    self.weigh(Plan { setup: setup.clone(), ..plan });
                }
            }
        }
    }

    /// How an item is used in a fight, and what it is worth.
    fn means_of(&self, item: &'a ItemView) -> Option<(Means<'a>, i64)> {
        let now = self.fight.now;
        let usage = now.usage(item);
        // A harmful elixir does to those whom it splashes what it would do to its drinker.
        let is_poison = item.harmful && usage == Some(consumables::DRINK);
        if (is_poison || ThrowDamage::of(item) > 0) && !item.equipped {
            let can_throw = now.player.get::<PackView>().is_some();
            return can_throw.then_some((Means::Item(pack::THROW, &item.id), TRIFLE));
        }
        // Where it would send anyone, or what it would show, is not known beforehand.
        let profile = item.profile.filter(|it| !item.harmful && !it.teleports && !it.for_good)?;
        let price = match profile.healing {
            0 => TOOL + i64::from(profile.restores) * 8,
            healing => i64::from(healing.min(now.me.max_hp)) * self.prices.health,
        };
        let harms = profile.damage > 0 || !profile.inflicts.is_empty();
        let helps = profile.healing + profile.restores + profile.shields + profile.cures > 0;
        let is_idle = !harms && !helps && profile.grants.is_empty() && profile.summons == 0;
        match usage {
            _ if is_idle || (profile.healing > 0 && !now.health_below(70)) => None,
            Some(verb) => item.unusable.is_none().then_some((Means::Item(verb, &item.id), price)),
            None => item.refusal.is_none().then_some((Means::Tool, price)),
        }
    }
}
