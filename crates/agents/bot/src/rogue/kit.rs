//! What the adventurer eats, wears, uses up and leaves behind.

use enchantments::Enchanted;
use levelling::GrowthView;
use rolls::{Arms, Protection};
use rules::{Command, ItemView};

use super::{Adventurer, Now, kind};

const RINGS: [&str; 5] = [
    "ring_of_slow_digestion",
    "ring_of_increase_damage",
    "ring_of_dexterity",
    "ring_of_protection",
    "ring_of_strength",
];

const USELESS: [&str; 10] = [
    "short_bow",
    "potion_of_levitation",
    "potion_of_magic_detection",
    "potion_of_monster_detection",
    "scroll_of_food_detection",
    "stick_of_nothing",
    "stick_of_light",
    "stick_of_teleport_to",
    "stick_of_drain_life",
    "ring_of_adornment",
];

pub(super) fn eat(now: Now) -> Option<Command> {
    let meal = now.items().find(|it| hunger::Nutrition::of(it) > 0)?;
    (now.stomach() < 150).then(|| now.with("eat", meal)).flatten()
}

fn plus(item: &ItemView) -> Option<(i32, i32)> {
    item.get::<Enchanted>()?.plus
}

fn is_cursed(item: &ItemView) -> bool {
    item.get::<Enchanted>().is_some_and(|it| it.cursed == Some(true))
}

/// In tenths. What is not known may be cursed.
fn armour_worth(item: &ItemView) -> Option<i32> {
    Some(10 * item.get::<Protection>()?.0 + plus(item).map_or(-4, |it| 10 * it.0))
}

fn weapon_worth(item: &ItemView) -> Option<i32> {
    let dice = item.get::<Arms>()?.melee;
    Some(5 * (dice.count + dice.most()) + plus(item).map_or(-2, |it| 7 * it.0 + 10 * it.1))
}

fn best<'a>(now: Now<'a>, worth: fn(&ItemView) -> Option<i32>) -> Option<&'a ItemView> {
    let all = now.items().filter(|it| worth(it).is_some() && (it.equipped || !is_cursed(it)));
    all.max_by_key(|it| (worth(it), it.equipped))
}

fn wear_best(now: Now, worth: fn(&ItemView) -> Option<i32>) -> Option<Command> {
    let wanted = best(now, worth).filter(|it| !it.equipped)?;
    let worn = now.items().find(|it| it.equipped && worth(it).is_some());
    now.with("equip", wanted).or_else(|| now.with("unequip", worn?))
}

fn wear_rings(now: Now) -> Option<Command> {
    let is_good = |it: &ItemView| {
        let is_cheap = kind(it) == RINGS[0] || now.food() > 1200;
        RINGS.contains(&kind(it)) && is_cheap && plus(it).is_some_and(|it| it.0 >= 0)
    };
    let mut rings =
        now.items().filter(|it| kind(it).starts_with("ring_of") && is_good(it) != it.equipped);
    rings.find_map(|it| now.with(if it.equipped { "unequip" } else { "equip" }, it))
}

/// Puts on its best, uses what is good at any time, and keeps a slot free.
pub(super) fn tidy(now: Now) -> Option<Command> {
    let growth = now.seen.get::<GrowthView>();
    let is_weak = growth.is_some_and(|it| it.strength < it.max_strength && it.strength < 16);
    let is_stuck = now.items().any(|it| it.equipped && is_cursed(it));
    let scrolls = [
        "scroll_of_enchant_armour",
        "scroll_of_enchant_weapon",
        "scroll_of_protect_armour",
        "scroll_of_identify_potion",
        "scroll_of_identify_scroll",
        "scroll_of_identify_ring_or_stick",
        "scroll_of_identify_weapon",
        "scroll_of_identify_armour",
    ];
    let when =
        |holds: bool, verb, kinds: &[&str]| holds.then(|| now.use_any(verb, kinds)).flatten();
    let cures = ["potion_of_healing", "potion_of_extra_healing", "potion_of_see_invisible"];
    let is_lost = now.seen.floor > 9 && super::walking::stairs(now).is_none();
    (wear_best(now, armour_worth).or_else(|| wear_best(now, weapon_worth)))
        .or_else(|| wear_rings(now))
        .or_else(|| when(is_weak, "drink", &["potion_of_restore_strength"]))
        .or_else(|| when(is_stuck, "read", &["scroll_of_remove_curse"]))
        .or_else(|| when(is_lost, "read", &["scroll_of_magic_mapping"]))
        .or_else(|| when(now.has_status("blind"), "drink", &cures))
        .or_else(|| {
            when(!now.has_status("glowing_hands"), "read", &["scroll_of_monster_confusion"])
        })
        .or_else(|| now.use_any("drink", &["potion_of_gain_strength", "potion_of_raise_level"]))
        .or_else(|| now.use_any("read", &scrolls))
        .or_else(|| make_room(now))
}

fn make_room(now: Now) -> Option<Command> {
    now.seen.get::<pack::PackView>().filter(|it| it.used + 1 >= it.slots)?;
    let use_of = |it: &ItemView| match it {
        _ if it.harmful || USELESS.contains(&kind(it)) || it.uses == Some(0) => 0,
        _ if armour_worth(it).is_some() || weapon_worth(it).is_some() => 1,
        _ if it.slot.is_some() => 2,
        _ => 3,
    };
    let spare =
        now.items().filter(|it| !it.equipped && !it.keepsake && hunger::Nutrition::of(it) == 0);
    let least = spare.min_by_key(|it| use_of(it))?;
    now.allows(Command::new(&format!("drop {} {}", least.id, least.count)))
}

impl Adventurer {
    /// Tries what it does not know, while it is in good health.
    pub(super) fn experiment(&mut self, now: Now) -> Option<Command> {
        let is_safe = now.seen.floor >= 2 && !now.health_below(70);
        is_safe.then(|| self.try_unknown(now)).flatten()
    }

    /// Reads or drinks something that it has not tried, scrolls first.
    pub(super) fn try_unknown(&mut self, now: Now) -> Option<Command> {
        let untried = now.items().filter(|it| it.unknown && !self.tried.contains(&it.id));
        let with = |verb| untried.clone().find_map(|it| Some((it, now.with(verb, it)?)));
        let (item, command) = with("read").or_else(|| with("drink"))?;
        self.tried.insert(item.id.clone());
        Some(command)
    }
}
