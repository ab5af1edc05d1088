//! The player's Strength.

use abilities::{Casting, Effect, Target, Voice, add_effect};
use combat::{Explained, Sheets, add_explained};
use content::Number;
use engine::Bounds;
use engine::prelude::*;
use items::Inventory;
use rolls::{AddsTo, Prowess};

use crate::experience::reaches_player;

pub(crate) fn plugin(app: &mut App) {
    add_explained::<SustainsStrength>(app);
    add_effect::<Weaken>(app, "Weaken");
    add_effect::<GainStrength>(app, "GainStrength");
    add_effect::<RestoreStrength>(app, "RestoreStrength");
    app.add_settings::<StrengthRules>()
        .save_resource::<Strength>("strength")
        .add_answer(Prowess::STRENGTH, add_bonuses);
}

type Bonus = Number<-100, 100>;

/// The player's Strength.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct StrengthRules {
    /// What a run begins with.
    pub start: Count,
    /// The least that it can fall to.
    pub least: Count,
    /// The most that it can rise to.
    pub most: Count,
    /// Each Strength from which on the bonuses are these, to hit and to damage, the lowest first.
    bonuses: Vec<(Count, Bonus, Bonus)>,
}

impl Settings for StrengthRules {
    const SECTION: &'static str = "strength";

    fn check(&self, _: &Content) -> Result<(), Text> {
        let is_sorted = self.bonuses.is_sorted_by(|a, b| a.0.get() < b.0.get());
        let is_within = (self.least.get()..=self.most.get()).contains(&self.start.get());
        (is_sorted && is_within).then_some(()).ok_or(text!("strength-out-of-order"))
    }
}

impl StrengthRules {
    fn limit(&self, strength: i32) -> i32 {
        strength.clamp(self.least.get(), self.most.get())
    }
}

/// How far Strength and its maximum are from what a run begins with.
#[derive(Resource, Clone, Default, Serialize, Deserialize)]
struct Strength(i32, i32);

/// Strength and its maximum, without rings.
pub(crate) fn own(world: &World) -> (i32, i32) {
    let (rules, &Strength(now, most)) = (world.settings::<StrengthRules>(), world.resource());
    (rules.limit(rules.start.get() + now), rules.limit(rules.start.get() + most))
}

/// Sets Strength without rings. Its maximum is at least that.
pub(crate) fn set(world: &mut World, now: i32, most: i32) {
    let rules = world.settings::<StrengthRules>();
    let [now, most] = [now, most.max(now)].map(|it| rules.limit(it) - rules.start.get());
    world.insert_resource(Strength(now, most));
}

/// Strength and its maximum, with the rings that are worn, or with those of them that the player knows.
pub(crate) fn strength(world: &World, as_known: bool) -> (i32, i32) {
    let adds = |item: &&items::Item| {
        item.equipped
            && world.table()[item.kind].parts.get() == Some(&AddsTo::Strength)
            && (!as_known || item.is_known(world) && !item.particulars.unstudied)
    };
    let rings: i32 = Inventory::of(world, world.player())
        .iter()
        .filter(adds)
        .map(|it| it.particulars.plus)
        .sum();
    let (rules, (now, most)) = (world.settings::<StrengthRules>(), own(world));
    (rules.limit(now + rings), rules.limit(most + rings))
}

fn add_bonuses(world: &World, own: &mut Prowess) {
    if own.unit == world.player() {
        let (rules, (now, _)) = (world.settings::<StrengthRules>(), strength(world, own.as_known));
        if let Some((_, to_hit, damage)) = rules.bonuses.iter().rfind(|it| it.0.get() <= now) {
            own.to_hit += to_hit.get();
            own.damage += damage.get();
        }
    }
}

fn change(world: &mut World, by: i32) {
    let (before, most) = own(world);
    set(world, before + by, most);
    let (after, shown) = (own(world).0, strength(world, true).0);
    if after != before {
        items::give_away(world);
        let kind = if by > 0 { "strength_gained" } else { "strength_lost" };
        Event::new(kind).on(world, world.player()).with("strength", shown).tell(world);
    }
}

/// On the player: nothing takes their Strength.
#[content::documented]
#[derive(Deserialize)]
struct SustainsStrength;

impl Part for SustainsStrength {
    const NAME: &'static str = "sustains_strength";
    const WORKS_ON: &'static [Holder] = Holder::PLAYER;
}

impl Explained for SustainsStrength {
    fn explain(&self, _: &World) -> Text {
        text!("sustains-strength")
    }
}

/// Takes Strength from the player. Its maximum stays.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Weaken {
    /// The least and the most.
    by: Bounds<100>,
}

impl Effect for Weaken {
    fn apply(&self, world: &mut World, casting: &Casting, target: &Target) {
        if !reaches_player(world, casting, target) {
            return;
        }
        if world.sheet(world.player()).has::<SustainsStrength>() {
            Event::new("strength_sustained").on(world, world.player()).tell(world);
        } else {
            let by = random(world, "strength").roll_within(self.by);
            change(world, -by);
        }
    }

    fn explain(&self, _: &Voice) -> Option<Text> {
        Some(match (self.by.0.get(), self.by.1.get()) {
            (least, most) if least < most => text!("weaken-between", least = least, most = most),
            (by, _) => text!("weaken", by = by),
        })
    }
}

/// Gives the player Strength, and raises its maximum if that is passed.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct GainStrength {
    /// How much.
    by: Count,
}

impl Effect for GainStrength {
    fn apply(&self, world: &mut World, casting: &Casting, target: &Target) {
        if reaches_player(world, casting, target) {
            change(world, self.by.get());
        }
    }

    fn explain(&self, _: &Voice) -> Option<Text> {
        Some(text!("gain-strength", by = self.by.get()))
    }
}

/// Brings the player's Strength back to its maximum.
#[content::documented]
#[derive(Deserialize)]
struct RestoreStrength;

impl Effect for RestoreStrength {
    fn apply(&self, world: &mut World, casting: &Casting, target: &Target) {
        if reaches_player(world, casting, target) {
            let (now, most) = own(world);
            change(world, most - now);
        }
    }

    fn explain(&self, _: &Voice) -> Option<Text> {
        Some(text!("restore-strength"))
    }
}
