//! Stats and traits bought before the run.

use std::collections::BTreeMap;
use std::sync::Arc;

use combat::{SheetBuilder, Stats, add_bonus, refresh};
use content::Number;
use engine::prelude::*;

pub(crate) fn plugin(app: &mut App) {
    app.add_settings::<BirthRules>()
        .add_section::<Upgrade>()
        .add_section::<Trait>()
        .save_component::<Traits>("traits")
        .add_answer(SheetBuilder::TRAITS, add_traits);
}

/// Character creation.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BirthRules {
    /// The Birth Points of a new character.
    pub points: Number<0, 1000>,
}

impl Settings for BirthRules {
    const SECTION: &'static str = "birth";

    fn check(&self, content: &Content) -> Result<(), Text> {
        let first = content.table::<crate::Grade>().iter().next();
        first.map(drop).ok_or(text!("no-grades"))
    }
}

/// Stats that can be bought, at birth and during an advancement.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Upgrade {
    /// Its name, icon and description.
    pub look: Look,
    /// Birth Points for one purchase.
    pub birth_cost: Count,
    /// What one purchase at birth gives.
    pub at_birth: Stats,
    /// The points for the first purchase during an advancement.
    pub price: Count,
    /// What each purchase adds to that price.
    pub price_step: Amount,
    /// What one such purchase gives.
    pub gives: Stats,
}

impl Definition for Upgrade {
    const SECTION: &'static str = "upgrades";
    const NOUN: &'static str = "upgrade";
}

/// What a character can be born with.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Trait {
    /// Its name, icon and description.
    pub look: Arc<Look>,
    /// Its Birth Points. A drawback has a negative cost.
    pub cost: Number<-1000, 1000>,
    /// What it gives for the whole run.
    #[serde(default)]
    pub parts: Parts,
    /// An ability that it teaches.
    #[serde(default)]
    pub teaches: Option<Id<abilities::Ability>>,
}

impl Definition for Trait {
    const SECTION: &'static str = "traits";
    const NOUN: &'static str = "trait";
}

/// A unit's traits.
#[derive(Component, Clone, Default, Serialize, Deserialize)]
pub struct Traits(std::collections::BTreeSet<Id<Trait>>);

impl Traits {
    /// The traits of a unit.
    pub fn of(world: &World, unit: Entity) -> impl Iterator<Item = &Trait> {
        Self::ids(world, unit).map(|id| &*world.table()[id])
    }

    /// Their ids.
    pub fn ids(world: &World, unit: Entity) -> impl Iterator<Item = Id<Trait>> {
        world.get::<Self>(unit).into_iter().flat_map(|it| &it.0).copied()
    }
}

fn add_traits(world: &World, builder: &mut SheetBuilder) {
    Traits::of(world, builder.unit).for_each(|it| builder.add(&it.look, &it.parts));
}

/// Gives a unit a trait, free.
pub fn give_trait(world: &mut World, unit: Entity, id: Id<Trait>) {
    world.entity_mut(unit).entry::<Traits>().or_default().get_mut().0.insert(id);
    if let Some(ability) = world.table()[id].teaches {
        abilities::learn(world, unit, ability);
    }
    refresh(world, unit);
}

/// Buys upgrades and traits by name, each so many times, if the Birth Points reach.
pub fn spend_birth_points(
    world: &mut World,
    unit: Entity,
    purchases: &BTreeMap<String, u32>,
) -> Result<(), Refusal> {
    let (upgrades, traits) = (world.table::<Upgrade>(), world.table::<Trait>());
    let (mut bought, mut taken) = (Vec::new(), Vec::new());
    let (mut available, mut spent) = (i64::from(world.settings::<BirthRules>().points.get()), 0);
    for (name, &times) in purchases {
        if let Ok(id) = upgrades.resolve(name) {
            spent += i64::from(upgrades[id].birth_cost.get()) * i64::from(times);
            bought.push((upgrades[id].at_birth, times));
        } else if let Ok(id) = traits.resolve(name) {
            if times > 1 || taken.contains(&id) {
                return Err(text!("trait-only-once", name = &traits[id].look.name).into());
            }
            let cost = i64::from(traits[id].cost.get()) * i64::from(times);
            (spent, available) = (spent + cost.max(0), available - cost.min(0));
            taken.extend((times == 1).then_some(id));
        } else {
            let names = upgrades.iter().map(|it| it.0.as_str());
            let names = names.chain(traits.iter().map(|it| it.0.as_str()));
            return Err(content::unknown(text!("upgrade-or-trait"), name, names).into());
        }
    }
    if spent > available {
        return Err(text!("needs-birth-points", cost = spent, have = available).into());
    }
    for (bonus, times) in bought {
        (0..times).for_each(|_| add_bonus(world, unit, bonus));
    }
    taken.into_iter().for_each(|id| give_trait(world, unit, id));
    Ok(())
}
