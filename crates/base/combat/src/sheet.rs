//! What a unit is made of. It stores only its kind, wounds and bonuses; the rest is gathered here
//! from the content whenever one of its sources changes.

use std::sync::Arc;

use engine::prelude::*;
use engine::snapshot::Restored;
use engine::{Identity, Permission, Player};

use crate::{
    Allegiance, Bonuses, CombatRules, Explained, Faction, Kind, Qualities, Stats, add_explained,
};

pub(crate) fn plugin(app: &mut App) {
    add_explained::<Forbids>(app);
    app.add_part::<Tags>()
        .add_derived::<Sheet>()
        .add_derived::<Identity>()
        .add_answer(Permission::PARTS, forbid)
        .add_stage(Restored::SHEETS, refresh_all);
}

/// The parts that one source gives a unit.
#[derive(Clone)]
pub struct Layer {
    /// The kind, status, item, trait or ability that gives them.
    pub source: Arc<Look>,
    /// The parts.
    pub parts: Parts,
    /// Whether the player has yet to learn what they are, so that nothing may be told of them.
    pub secret: bool,
}

/// What is this unit made of? It begins as its kind, and answers add to it.
pub struct SheetBuilder {
    /// The unit.
    pub unit: Entity,
    /// Its name and pictures.
    pub look: Arc<Look>,
    /// Such as "Grade 4 Cursed Spirit".
    pub classification: Text,
    /// Its kind first. Where only one part of a type can count, the last does.
    pub layers: Vec<Layer>,
    /// Stats beyond those of the layers.
    pub stats: Stats,
    /// The parts of `stats` whose sources are known, for the character sheet.
    pub extras: Vec<(Text, Stats)>,
    /// Whom it fights for, unless it has an [`Allegiance`].
    pub faction: Id<Faction>,
}

impl SheetBuilder {
    /// What the player has set, such as reinforcement, is added.
    pub const SETTINGS: i32 = 0;
    /// The unit gets a name of its own.
    pub const NAME: i32 = 10;
    /// The unit's rank adds to its stats and its name.
    pub const RANK: i32 = 15;
    /// The unit takes another shape.
    pub const FORM: i32 = 20;
    /// What the unit was born with is added.
    pub const TRAITS: i32 = 30;
    /// Equipped items are added.
    pub const EQUIPMENT: i32 = 40;
    /// Statuses are added.
    pub const STATUSES: i32 = 50;
    /// Abilities in force are added.
    pub const ABILITIES: i32 = 60;
    /// What the player has taken on during the run is added.
    pub const MODIFIERS: i32 = 70;
    /// Changes that a mechanic keeps count of are added.
    pub const CHANGES: i32 = 170;
    /// The stats so far are scaled, as by depth.
    pub const SCALING: i32 = 900;
    /// The faction or earlier parts are replaced.
    pub const OVERRIDES: i32 = 950;

    /// Adds the parts of one source.
    pub fn add(&mut self, source: &Arc<Look>, parts: &Parts) {
        self.layers.push(Layer { source: source.clone(), parts: parts.clone(), secret: false });
    }

    /// Adds parts that work, though the player does not know of them.
    pub fn add_secret(&mut self, disguise: &Arc<Look>, parts: &Parts) {
        self.layers.push(Layer { source: disguise.clone(), parts: parts.clone(), secret: true });
    }

    /// Adds stats that are worked out, and so are in no layer.
    pub fn add_stats(&mut self, source: &Look, stats: Stats) {
        self.stats += stats;
        self.extras.push((source.name.clone(), stats));
    }
}

/// A finished [`SheetBuilder`]. It is derived, and not saved.
#[derive(Component, Clone)]
pub struct Sheet {
    /// Its name and pictures.
    pub look: Arc<Look>,
    /// Such as "Grade 4 Cursed Spirit".
    pub classification: Text,
    /// Its kind first.
    pub layers: Vec<Layer>,
    /// The sum of all its stats.
    pub stats: Stats,
    /// Whom it fights for.
    pub faction: Id<Faction>,
    pub(crate) extras: Vec<(Text, Stats)>,
    foes: Arc<Faction>,
    /// Kept apart because every deed of every unit asks for them.
    bans: Vec<Arc<Forbids>>,
}

impl Sheet {
    /// Every part of one type, with its source.
    pub fn parts<T: Part>(&self) -> impl DoubleEndedIterator<Item = (&Look, &T)> {
        self.layers.iter().filter_map(|layer| Some((&*layer.source, layer.parts.get()?)))
    }

    /// The sources that the player knows of.
    pub fn known_layers(&self) -> impl Iterator<Item = &Layer> {
        self.layers.iter().filter(|layer| !layer.secret)
    }

    /// The last part of one type.
    pub fn part<T: Part>(&self) -> Option<&T> {
        self.layers.iter().rev().find_map(|layer| layer.parts.get())
    }

    /// The last part of one type, to keep while the world changes.
    pub fn shared<T: Part>(&self) -> Option<Arc<T>> {
        self.layers.iter().rev().find_map(|layer| layer.parts.shared())
    }

    /// Whether it has a part of this type.
    pub fn has<T: Part>(&self) -> bool {
        self.part::<T>().is_some()
    }

    /// Whether any of its sources gives it this tag.
    pub fn is(&self, tag: Id<Tag>) -> bool {
        has_tag(&self.layers, tag)
    }

    /// Whether it would attack the other.
    pub fn opposes(&self, other: &Self) -> bool {
        self.foes.foes.contains(&other.faction)
    }
}

/// Whether any of these layers gives a tag.
pub fn has_tag(layers: &[Layer], tag: Id<Tag>) -> bool {
    layers.iter().filter_map(|layer| layer.parts.get::<Tags>()).any(|tags| tags.0.contains(&tag))
}

/// The tags that these parts give.
pub fn tags_of(parts: &Parts) -> &[Id<Tag>] {
    parts.get::<Tags>().map_or(&[], |tags| &tags.0)
}

/// Reading a unit's [`Sheet`].
pub trait Sheets {
    /// What a unit is made of.
    fn sheet(&self, unit: Entity) -> &Sheet;

    /// A unit's stats, with every bonus in force.
    fn stats(&self, unit: Entity) -> &Stats {
        &self.sheet(unit).stats
    }
}

impl Sheets for World {
    fn sheet(&self, unit: Entity) -> &Sheet {
        self.of(unit)
    }
}

/// Gathers a unit's [`Sheet`] again. Call it after changing anything that answers [`SheetBuilder`].
pub fn refresh(world: &mut World, unit: Entity) {
    let kind = world.def(world.of::<Kind>(unit).0);
    let mut builder = SheetBuilder {
        unit,
        look: kind.look.clone(),
        classification: kind.classification.clone(),
        layers: Vec::new(),
        extras: Vec::new(),
        stats: world.settings::<CombatRules>().base_stats,
        faction: kind.faction,
    };
    builder.add(&kind.look, &kind.parts);
    let SheetBuilder { look, classification, layers, extras, mut stats, faction, .. } =
        ask(world, builder);
    let bonuses = world.get::<Bonuses>(unit).map(|bonuses| &bonuses.0);
    for more in layers.iter().filter_map(|layer| layer.parts.get::<Stats>()).chain(bonuses) {
        stats += *more;
    }

    let faction = world.get::<Allegiance>(unit).map_or(faction, |allegiance| allegiance.0);
    let foes = world.def(faction);
    let side = if world.get::<Player>(unit).is_some() { Side::Player } else { foes.side };
    let identity = Identity { name: look.name.clone(), side };
    let bans = layers.iter().filter_map(|layer| layer.parts.shared()).collect();
    let sheet =
        Sheet { look, classification, layers, stats: stats.clamped(), faction, extras, foes, bans };
    let falling = world.get::<Sheet>(unit).is_some() && crate::health(world, unit) < 1;
    world.entity_mut(unit).insert((sheet, identity));
    crate::vitals::fit_to_maximums(world, unit, falling);
    run_stages(world, crate::happenings::Refreshed(unit));
}

fn refresh_all(world: &mut World, _: &mut Restored) {
    for unit in world.units().collect::<Vec<_>>() {
        refresh(world, unit);
    }
}

/// Words by which other content picks the unit out, such as a lesson's `only_for`.
#[content::documented]
#[derive(Deserialize)]
#[serde(transparent)]
struct Tags(Vec<Id<Tag>>);

impl Part for Tags {
    const NAME: &'static str = "tags";
}

/// Bars some deeds.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Forbids {
    /// An ability or deed with any of these is refused.
    tags: Vec<Id<Tag>>,
    /// What the player is told.
    because: Text,
}

impl Part for Forbids {
    const NAME: &'static str = "forbids";
}

impl Explained for Forbids {
    fn note(&self, qualities: &mut Qualities) {
        for tag in &self.tags {
            match tag.as_str() {
                Tag::MOVE => qualities.roots = true,
                Tag::ACT => qualities.stuns = true,
                _ => qualities.hinders = true,
            }
        }
    }

    fn explain(&self, world: &World) -> Text {
        text!("forbids", actions = Text::list(self.tags.iter().map(|&tag| &world.table()[tag].0)))
    }
}

fn forbid(world: &World, permission: &mut Permission) {
    let mut bans = world.sheet(permission.actor).bans.iter();
    if let Some(ban) = bans.find(|ban| ban.tags.iter().any(|it| it.as_str() == permission.tag)) {
        permission.refusal = Some(ban.because.clone().into());
    }
}
