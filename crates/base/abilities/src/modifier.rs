//! The part by which a unit's abilities differ from everyone else's.

use std::sync::Arc;

use combat::{Explained, Qualities, Sheets, add_explained};
use content::{Labelled, Number, Signed};
use engine::prelude::*;

use crate::{Ability, Aiming, Area, Effect, Shaping, Voice, explain_all};

/// With those that modifiers add. It bounds the work of a turn.
const MOST_EFFECTS: usize = 64;

pub(crate) fn plugin(app: &mut App) {
    add_explained::<Modifies>(app);
}

/// Changes its bearer's abilities: `modifies: {"cheap": (tag: "innate", cost: 0.75)}`. The names are
/// yours. Those of all sources count, in order.
#[content::documented]
#[derive(Deserialize)]
#[serde(transparent)]
struct Modifies(Labelled<Modifier>);

/// A change to the abilities with an id or a tag. With neither it changes all of them.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Modifier {
    /// Only this ability.
    #[serde(default)]
    ability: Option<Id<Ability>>,
    /// Only those with this tag.
    #[serde(default)]
    tag: Option<Id<Tag>>,
    /// Multiplies the energy and the upkeep; 1 if left out.
    #[serde(default = "Fraction::one")]
    cost: Fraction,
    /// Added to the base energy first. It may be negative.
    #[serde(default)]
    extra_cost: Signed,
    /// Added to the health that it costs. It may be negative.
    #[serde(default)]
    extra_health_cost: Signed,
    /// Added to its range, and to the length of a line or a cone, where it has those.
    #[serde(default)]
    range: Number<-64, 64>,
    /// Added to the radius of a blast or a ring, to each side of a line, and to a cone's length.
    #[serde(default)]
    widen: Number<0, 16>,
    /// Takes the place of its area.
    #[serde(default)]
    area: Option<Area>,
    /// Multiplies what its `Damage` effects deal, unless that is `fixed`; 1 if left out.
    #[serde(default = "Fraction::one")]
    damage: Fraction,
    /// Done after its own effects.
    #[serde(default)]
    effects: Vec<Named<dyn Effect>>,
}

impl Part for Modifies {
    const NAME: &'static str = "modifies";
}

impl Modifier {
    fn phrase(&self, world: &World) -> Text {
        let which = match (self.ability, self.tag) {
            (Some(id), _) => world.table()[id].look.name.clone(),
            (_, Some(tag)) => world.table()[tag].0.capitalized(),
            _ => text!("every-ability"),
        };
        let factor = |by: Fraction| (by != Fraction::ONE).then(|| by.to_string());
        let change = |by: i32| (by != 0).then(|| format!("{by:+}"));
        let effects = explain_all(&self.effects, &Voice::of_ability(world));
        let changes = [
            factor(self.damage).map(|it| text!("modifies-damage", factor = it)),
            factor(self.cost).map(|it| text!("modifies-cost", factor = it)),
            change(self.extra_cost.get()).map(|it| text!("modifies-energy", change = it)),
            change(self.extra_health_cost.get()).map(|it| text!("modifies-health", change = it)),
            change(self.range.get()).map(|it| text!("modifies-range", change = it)),
            change(self.widen.get()).map(|it| text!("modifies-width", change = it)),
            self.area.map(|it| {
                text!("modifies-area", area = it.phrase(0, false).unwrap_or(text!("area-single")))
            }),
            (!self.effects.is_empty()).then(|| text!("modifies-effects", effects = effects)),
        ];
        text!("modifies", which = which, changes = Text::list(changes.into_iter().flatten()))
    }

    fn change(&self, shaping: &mut Shaping) {
        shaping.cost = shaping.cost * self.cost;
        shaping.boost = shaping.boost * self.damage;
        shaping.widen = (shaping.widen + self.widen.get()).min(64);
        let [energy, health, range] =
            [self.extra_cost.get(), self.extra_health_cost.get(), self.range.get()];
        if [energy, health, range] == [0; 3] && self.area.is_none() && self.effects.is_empty() {
            return;
        }
        let ability = Arc::make_mut(&mut shaping.ability);
        ability.cost = Amount::clamped(ability.cost.get() + energy);
        ability.pays.health = Amount::clamped(ability.pays.health.get() + health);
        ability.area = self.area.unwrap_or(ability.area);
        let lengthen = |reach: &mut Reach| *reach = Reach::clamped((reach.get() + range).max(1));
        if let Aiming::Enemy { range: Some(range) } = &mut ability.aim {
            lengthen(range);
        }
        if let Area::Line { length: Some(length), .. } | Area::Cone { length } = &mut ability.area {
            lengthen(length);
        }
        ability.effects.extend(self.effects.iter().cloned());
        ability.effects.truncate(MOST_EFFECTS);
    }
}

impl Explained for Modifies {
    fn explain(&self, world: &World) -> Text {
        Text::phrases(self.0.0.iter().map(|(_, it)| it.phrase(world)))
    }

    fn note(&self, qualities: &mut Qualities) {
        for (_, modifier) in &self.0.0 {
            qualities.boost = modifier.damage.floor(100 + qualities.boost) - 100;
        }
    }
}

/// Applies the user's modifiers of one ability.
pub(crate) fn modify(world: &World, id: Id<Ability>, shaping: &mut Shaping) {
    let all = world.sheet(shaping.user).parts::<Modifies>().flat_map(|(_, it)| &it.0.0);
    for (_, modifier) in all {
        let has_tag = modifier.tag.is_none_or(|tag| shaping.ability.tags.contains(&tag));
        if has_tag && modifier.ability.is_none_or(|it| it == id) {
            modifier.change(shaping);
        }
    }
}
