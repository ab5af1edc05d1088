//! What a change to the character is worth, as the share by which it makes it stronger.

use rules::{AbilityView, CustomizationView, Profile, Qualities};

use crate::memory::Memory;
use crate::situation::Situation;

/// The health that enemies are taken to have until tougher ones are seen.
const LEAST_TOUGHNESS: i32 = 40;

/// A character, as far as its strength depends on it.
#[derive(Clone, Copy)]
pub struct Build {
    qualities: Qualities,
    /// The damage, without Technique Power, and the cost of its best technique at plain Output.
    technique: Option<(f64, f64)>,
    /// What its casting counts for against its melee.
    cast: f64,
    heals: bool,
    /// The damage of one action beyond which more does little.
    enough: f64,
    /// How far up the tower it is, from 0 to 1.
    depth: f64,
}

impl Build {
    pub fn new(qualities: Qualities, abilities: &[AbilityView], output: i32) -> Self {
        let plain = |figure: i32| f64::from(figure) * 100.0 / f64::from(output.max(1));
        let profiles = abilities.iter().map(|it| &it.profile);
        let casts = profiles.filter(|it| it.takes_output && it.upkeep == 0 && !it.strikes);
        let best = casts
            .filter(|it| it.damage > 0)
            .max_by_key(|it| i64::from(it.damage) * 100 / i64::from(it.cost.max(1)));
        let power = f64::from(qualities.stats.power);
        Self {
            qualities,
            technique: best.map(|it| (plain(it.damage) - power, plain(it.cost).max(1.0))),
            cast: CAST,
            heals: abilities.iter().any(|it| it.profile.healing > 0),
            enough: f64::from(LEAST_TOUGHNESS) * 1.3,
            depth: 0.0,
        }
    }

    /// The player, with the best of the weapons that it carries.
    pub fn of(now: &Situation, memory: &Memory) -> Self {
        let mut qualities = now.me.qualities;
        for item in now.player.items.iter().filter(|it| it.refusal.is_none()) {
            qualities.curses |= item.qualities.curses;
            qualities.weapon = qualities.weapon.max(item.qualities.weapon);
        }
        Self {
            enough: f64::from(memory.toughest.max(LEAST_TOUGHNESS)) * 1.3,
            depth: f64::from(now.seen.floor)
                / f64::from(now.seen.floors.max(now.seen.floor).max(1)),
            ..Self::new(qualities, &now.player.abilities, CustomizationView::of(now.player).output)
        }
    }

    /// The same for a style that lives by its technique, whose perks multiply that and not melee. A
    /// summon's bite or a marked strike stands in for a cast.
    pub fn led_by_technique(mut self, now: &Situation, memory: &Memory) -> Self {
        if crate::drafting::style(now, memory).is_some_and(|it| it.by_technique) {
            (self.cast, self.technique) = (1.0, self.technique.or(Some((10.0, 20.0))));
        }
        self
    }

    pub fn with(mut self, more: &Qualities) -> Self {
        let own = &mut self.qualities;
        own.stats += more.stats;
        own.armour = (own.armour + more.armour).min(90);
        own.weapon = own.weapon.max(more.weapon);
        own.reflects = own.reflects.saturating_add(more.reflects);
        own.extra_damage = own.extra_damage.saturating_add(more.extra_damage);
        own.curses |= more.curses;
        self
    }

    /// What gaining these qualities for good is worth.
    pub fn gain(&self, more: &Qualities) -> f64 {
        self.with(more).strength() / self.strength() - 1.0
    }

    /// What knowing this ability is worth.
    pub fn lesson(&self, profile: &Profile) -> f64 {
        let grants = &profile.grants;
        if f64::from(profile.cost.max(profile.upkeep)) > f64::from(self.qualities.stats.energy) {
            return 0.0;
        }
        // Barriers and domains belong to bosses, and grow deadlier with each.
        let uses = [
            (profile.healing > 0 && !self.heals, 0.5),
            (grants.pierces || grants.has(&domains::FREES), 2.5 * self.depth),
            (
                grants.has(&domains::SHELTER) && !grants.has(&domains::FREES),
                0.2 * self.depth * self.depth,
            ),
            (grants.barrier, 0.15),
            (grants.counters, 0.12),
            (profile.inflicts.stuns, 0.12),
            (profile.domain, 0.12),
        ];
        let damage = f64::from(profile.damage) / self.offence();
        let utility: f64 = uses.iter().filter(|it| it.0).map(|it| it.1).sum();
        utility + 0.1 * damage.min(5.0) + 0.3 * self.gain(grants).max(0.0)
    }

    /// The base energy that a full store pays for.
    fn means(&self) -> f64 {
        let stats = &self.qualities.stats;
        f64::from(stats.energy) * f64::from(stats.efficiency) / 100.0
    }

    /// The damage of one melee action against a well-defended enemy.
    pub fn melee(&self) -> f64 {
        let Qualities { stats, weapon, curses, extra_damage, .. } = self.qualities;
        let strike = f64::from(stats.attack) * (1.0 + f64::from(weapon) / 200.0);
        let landed = (strike + f64::from(extra_damage) - 5.0 * self.depth).max(strike / 2.0);
        // A mundane strike has to be reinforced before it harms a spirit.
        let paid = if curses { f64::MAX } else { (self.means() / 15.0).max(1.0) };
        landed * f64::from(stats.close_combat).min(paid)
    }

    /// The damage of its best technique, at the Output that it could keep up for a fight.
    fn casting(&self) -> f64 {
        let power = f64::from(self.qualities.stats.power);
        let cast = |(damage, cost): (f64, f64)| {
            (damage + power) * (self.means() / (cost * 8.0)).min(2.0) * self.cast
        };
        self.technique.map_or(0.0, cast)
    }

    fn offence(&self) -> f64 {
        let (melee, casting) = (self.melee(), self.casting());
        (melee.max(casting) + 0.15 * melee.min(casting)).max(0.1)
    }

    /// Killing sooner both ends a fight and spares its wounds, so offence counts twice until it
    /// is enough.
    fn strength(&self) -> f64 {
        let Qualities { stats, armour, reflects, .. } = self.qualities;
        let (offence, enough) = (self.offence(), self.enough);
        let flow = f64::from(stats.generation) * f64::from(stats.efficiency) / 100.0;
        let reserves =
            self.means() * (0.15 + 0.2 * self.depth) * (1.0 + f64::from(reflects) / 300.0)
                + flow * if self.heals { 5.0 } else { 3.0 };
        let staying = (f64::from(stats.health) + reserves).max(1.0);
        offence * offence / (offence * offence + enough * enough) * staying
            / f64::from(100 - armour.min(90))
    }
}

/// A technique has to be paid for and lined up, and Power adds to it where upgrades multiply melee.
const CAST: f64 = 0.4;

/// Whether more points would change nothing, so that the last floors need not be cleared.
pub fn has_outgrown_the_tower(now: &Situation, memory: &Memory) -> bool {
    let (floor, floors) = (now.seen.floor, now.seen.floors);
    let blow = i64::from(now.me.attack) * i64::from(now.player.close_combat);
    floor * 4 > floors * 3
        && blow > i64::from(memory.toughest) * 2
        && now.me.max_hp > memory.hardest.saturating_mul(3)
}
