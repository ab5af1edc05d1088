//! The upgrades and lessons that are on sale during an advancement.

use std::collections::BTreeMap;

use abilities::{Ability, Casting};
use combat::Sheets;
use engine::Subject;
use engine::prelude::*;

use crate::grades::check_advancing;
use crate::{Grade, Upgrade, afford_points, spend_points};

pub(crate) fn plugin(app: &mut App) {
    app.add_section::<Lesson>()
        .save_resource::<Bought>("upgrades")
        .add_order::<Buy>()
        .add_order::<Learn>();
}

#[derive(Resource, Clone, Default, Serialize, Deserialize)]
struct Bought(BTreeMap<Id<Upgrade>, u32>);

/// How often an upgrade was bought with points.
pub fn times_upgraded(world: &World, id: Id<Upgrade>) -> u32 {
    world.resource::<Bought>().0.get(&id).copied().unwrap_or(0)
}

/// What an upgrade costs now.
pub fn upgrade_price(world: &World, id: Id<Upgrade>) -> u32 {
    let upgrade = &world.table()[id];
    let climb = upgrade.price_step.unsigned().saturating_mul(times_upgraded(world, id));
    upgrade.price.unsigned().saturating_add(climb)
}

struct Buy(Id<Upgrade>);

impl Order for Buy {
    const VERB: &'static str = "upgrade";
    const USAGE: &'static str = "upgrade UPGRADE";

    fn plan(world: &World, _: Entity, words: &mut Words) -> Result<(Self, Quote), Refusal> {
        let id = words.id(world)?;
        check_advancing(world)?;
        afford_points(world, upgrade_price(world, id))?;
        Ok((Self(id), Quote::free()))
    }

    fn execute(self, world: &mut World, player: Entity) {
        let (upgrade, price) = (world.def(self.0), upgrade_price(world, self.0));
        spend_points(world, price);
        *world.resource_mut::<Bought>().0.entry(self.0).or_default() += 1;
        combat::add_bonus(world, player, upgrade.gives);
        let subject = Subject::new(self.0.as_str(), upgrade.gives.summary());
        Event::new("upgraded").by(world, player).about(subject).with("price", price).tell(world);
    }
}

/// Abilities that are on sale during an advancement.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lesson {
    /// What it teaches.
    pub ability: Id<Ability>,
    /// Its price in points.
    pub price: Amount,
    /// The lowest grade that may learn it; any, if left out.
    #[serde(default)]
    pub grade: Option<Id<Grade>>,
    /// Only characters with this tag are offered it.
    #[serde(default)]
    only_for: Option<Id<Tag>>,
    /// Whatever forbids this tag also forbids learning it.
    #[serde(default)]
    tag: Option<Id<Tag>>,
}

impl Definition for Lesson {
    const SECTION: &'static str = "lessons";
    const NOUN: &'static str = "lesson";
}

impl Lesson {
    /// The lessons that the player's clan is taught.
    pub fn offered(world: &World) -> impl Iterator<Item = &Self> {
        let sheet = world.sheet(world.player());
        let lessons = world.table::<Self>().iter().map(|(_, lesson)| lesson);
        lessons.filter(|lesson| lesson.only_for.is_none_or(|tag| sheet.is(tag)))
    }
}

struct Learn(Casting, u32);

impl Order for Learn {
    const VERB: &'static str = "learn";
    const USAGE: &'static str = "learn ABILITY";

    fn plan(world: &World, player: Entity, words: &mut Words) -> Result<(Self, Quote), Refusal> {
        let id = words.id::<Ability>(world)?;
        let casting = Casting::new(world, player, id);
        let name = &casting.look.name;
        if abilities::known_abilities(world, player).contains(&id) {
            return Err(text!("already-known", name = name).into());
        }
        let lesson = Lesson::offered(world).find(|lesson| lesson.ability == id);
        let lesson = lesson.ok_or_else(|| text!("not-taught", name = name))?;
        lesson.tag.map_or(Ok(()), |tag| engine::allows(world, player, tag.as_str()))?;
        if let Some(grade) = lesson.grade.filter(|&grade| !Grade::reached(world, grade)) {
            return Err(text!("needs-grade", grade = &world.table()[grade].look.name).into());
        }
        check_advancing(world)?;
        afford_points(world, lesson.price.unsigned())?;
        Ok((Self(casting, lesson.price.unsigned()), Quote::free()))
    }

    fn execute(self, world: &mut World, player: Entity) {
        let Self(casting, price) = self;
        spend_points(world, price);
        casting.id.inspect(|&id| abilities::learn(world, player, id));
        Event::new("learned")
            .by(world, player)
            .about(casting.subject())
            .with("price", price)
            .tell(world);
    }
}
