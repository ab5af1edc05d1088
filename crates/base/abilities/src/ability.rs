//! Abilities as content, and who knows them.

use std::sync::Arc;

use combat::{Explained, Layer, Sheets, add_explained, has_tag};
use engine::prelude::*;
use engine::{CauseNames, add_cause_names};

use crate::lasting::Lasting;
use crate::{Aiming, Area, Effect};

/// Each effect may strike a thousand times, so their number bounds the work of a turn.
const MOST_EFFECTS: usize = 16;

pub(crate) fn plugin(app: &mut App) {
    add_explained::<Knows>(app);
    add_cause_names(app, list_names);
    app.add_section::<Ability>().add_lint(lint).save_component::<Learned>("learned");
}

/// What a unit can do with its action. Clans, enemies and tools all use these.
#[content::documented]
#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Ability {
    /// Its name, icon, and the colour of its preview.
    pub look: Arc<Look>,
    /// The key that uses it. A clan's own techniques take `'1'`, `'2'` and `'3'`.
    #[serde(default)]
    pub key: Option<char>,
    /// Words by which statuses forbid it, and by which Output, Expanded Area and vows apply to it.
    #[serde(default)]
    pub tags: Vec<Id<Tag>>,
    /// Its energy, before Efficiency and Output.
    #[serde(default)]
    pub cost: Amount,
    /// What it costs besides energy.
    #[serde(default)]
    pub(crate) pays: crate::price::Price,
    /// What the user points it at; `User` if left out.
    #[serde(default)]
    pub aim: Aiming,
    /// The tiles that it covers from there; `Single` if left out.
    #[serde(default)]
    pub area: Area,
    /// Units with this tag are caught even if they are no enemies of the user.
    #[serde(default)]
    pub also_hits: Option<Id<Tag>>,
    /// What it does at once, in order.
    #[serde(default)]
    pub effects: Vec<Named<dyn Effect>>,
    /// Its other properties, such as what it does to the ground.
    #[serde(default)]
    pub parts: Parts,
    /// Makes it stay in force, as a toggle, an armed defence or a domain.
    #[serde(default)]
    pub(crate) lasting: Option<Lasting>,
    /// Other forms of it. A user gets the first whose tag it has, which is how each clan has a
    /// domain of its own.
    #[serde(default)]
    variants: Vec<Variant>,
}

/// The form that an ability takes for users with a tag.
#[content::documented]
#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
struct Variant {
    /// The tag of those who get this form.
    tag: Id<Tag>,
    /// Its name and icon for them.
    look: Arc<Look>,
    /// Parts that take the place of the lasting parts of the same name.
    #[serde(default)]
    parts: Parts,
}

impl Ability {
    /// One that costs and does nothing.
    pub(crate) fn blank(look: Arc<Look>) -> Self {
        let (key, tags, cost, pays, aim, area) = Default::default();
        let (also_hits, effects, parts, lasting, variants) = Default::default();
        Self {
            look,
            key,
            tags,
            cost,
            pays,
            aim,
            area,
            also_hits,
            effects,
            parts,
            lasting,
            variants,
        }
    }

    fn variant(&self, user: &[Layer]) -> Option<&Variant> {
        self.variants.iter().find(|variant| has_tag(user, variant.tag))
    }

    /// What it is called for a user made of these layers.
    pub fn look_for(&self, user: &[Layer]) -> &Arc<Look> {
        self.variant(user).map_or(&self.look, |variant| &variant.look)
    }

    /// The looks of its other forms.
    pub fn variant_looks(&self) -> impl ExactSizeIterator<Item = &Arc<Look>> {
        self.variants.iter().map(|variant| &variant.look)
    }

    /// What it gives such a user while it lasts. The last of a type counts.
    pub fn lasting_parts(&self, user: &[Layer]) -> Vec<&Parts> {
        let own = self.lasting.iter().map(|lasting| &lasting.parts);
        own.chain(self.variant(user).map(|variant| &variant.parts)).collect()
    }
}

impl Definition for Ability {
    const SECTION: &'static str = "abilities";
    const NOUN: &'static str = "ability";

    fn holder(_: &dyn Fn(&str) -> bool) -> Holder {
        Holder::Ability
    }

    fn check(&self, _: &Content) -> Result<(), Text> {
        let afterwards = self.lasting.as_ref().map_or(0, |lasting| lasting.afterwards.len());
        match self.effects.len() + afterwards <= MOST_EFFECTS {
            true => Ok(()),
            false => Err(text!("too-many-effects", most = MOST_EFFECTS)),
        }
    }
}

impl Ability {
    /// The keys that do something else unless the player rebinds them.
    pub const TAKEN_KEYS: &str = "!'*+-/056789;<=>?@BCEFGILMOPQRSTZ[\\]`";
    /// Those that nothing has.
    pub const FREE_KEYS: &str = "JKUWY";
    /// The one that uses the tool in hand.
    pub const TOOL_KEY: char = 'Q';

    /// A warning about its key, if that is taken.
    pub fn key_warning(
        &self,
        world: &World,
        id: Id<Self>,
        is_taken: impl Fn(char) -> bool,
    ) -> Option<content::Warning> {
        let key = self.key.filter(|it| is_taken(it.to_ascii_uppercase()))?;
        let free = Text::list(Self::FREE_KEYS.chars().map(String::from));
        let message = text!("key-in-use", key = key.to_string(), free = free);
        Some(world.content().warning(Self::SECTION, id.as_str(), "key", message))
    }
}

fn lint(world: &World, warnings: &mut Vec<content::Warning>) {
    for (id, ability) in world.table::<Ability>().iter() {
        let is_taken = |key: char| key != Ability::TOOL_KEY && Ability::TAKEN_KEYS.contains(key);
        warnings.extend(ability.key_warning(world, id, is_taken));
        let needs = crate::Facts::of_effects(&ability.effects);
        let catches_nobody =
            matches!((ability.aim, ability.area), (Aiming::User | Aiming::Amount, Area::Single));
        let lacks = [
            (catches_nobody && needs.has(crate::Facts::OTHER))
                .then(|| text!("ability-catches-nobody")),
            (needs.has(crate::Facts::STACKS_PAID) && ability.pays.stacks.is_empty())
                .then(|| text!("ability-pays-no-stacks")),
        ];
        let warn =
            |message| world.content().warning(Ability::SECTION, id.as_str(), "effects", message);
        warnings.extend(lacks.into_iter().flatten().map(warn));
        let has_no_way = matches!(ability.aim, Aiming::User | Aiming::Amount);
        if has_no_way && matches!(ability.area, Area::Line { .. } | Area::Cone { .. }) {
            let message = text!("area-needs-aim");
            warnings.push(world.content().warning(Ability::SECTION, id.as_str(), "area", message));
        }
    }
}

fn list_names(world: &World, names: &mut CauseNames) {
    for (id, ability) in world.table::<Ability>().iter() {
        let variants = ability.variants.iter().map(|variant| &variant.look.name);
        let hits = ability.effects.iter().filter_map(|effect| effect.hit_name());
        let all = std::iter::once(&ability.look.name).chain(variants).chain(hits);
        names.add("abilities", id.as_str(), all);
    }
}

/// The abilities that it is born with. A clan's first is its Lapse.
#[content::documented]
#[derive(Deserialize)]
#[serde(transparent)]
struct Knows(Lenient<Id<Ability>>);

impl Part for Knows {
    const NAME: &'static str = "knows";
}

impl Explained for Knows {
    fn explain(&self, world: &World) -> Text {
        let names = Text::list(self.0.iter().map(|&id| &world.table()[id].look.name));
        if names.is_empty() { names } else { text!("knows", abilities = names) }
    }
}

#[derive(Component, Clone, Default, Serialize, Deserialize)]
struct Learned(Vec<Id<Ability>>);

/// What a unit was born with, then what it has learned.
pub fn known_abilities(world: &World, unit: Entity) -> Vec<Id<Ability>> {
    let innate = world.sheet(unit).parts::<Knows>().flat_map(|(_, knows)| knows.0.iter());
    let mut known = Vec::new();
    for &id in innate.chain(world.get::<Learned>(unit).into_iter().flat_map(|it| &it.0)) {
        if !known.contains(&id) {
            known.push(id);
        }
    }
    known
}

/// What a unit has learned, in that order.
pub fn learned_abilities(world: &World, unit: Entity) -> &[Id<Ability>] {
    world.get::<Learned>(unit).map_or(&[], |learned| &learned.0)
}

/// Teaches a unit an ability for good.
pub fn learn(world: &mut World, unit: Entity, ability: Id<Ability>) {
    if !known_abilities(world, unit).contains(&ability) {
        world.entity_mut(unit).entry::<Learned>().or_default().get_mut().0.push(ability);
    }
}
