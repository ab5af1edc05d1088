//! What can be learned of a unit by looking at it.

use std::sync::Arc;

use abilities::{Ability, Casting};
use combat::{
    Explained, Kind, Qualities, Sheets, Spirit, Stats, Status, Statuses, explain,
    reinforcement_price,
};
use creatures::{Behaviour, Label};
use engine::Changes;
use engine::prelude::*;

use crate::bag::Bag;
use crate::cache::{Cache, UnitKey};
use crate::registry::Registry;
use crate::{Fact, List, StatusView, StrikeView, UnitView};

pub(crate) fn plugin(app: &mut App) {
    app.add_answer(UnitInspection::MAKEUP, add_makeup)
        .add_answer(UnitInspection::AWARENESS, add_awareness);
}

/// What is there to say of this unit? Answers must not depend on what is
/// [fleeting](Register::add_fleeting), nor on any other unit but the player.
pub struct UnitInspection {
    /// The unit.
    pub unit: Entity,
    /// The lines of its inspection panel.
    pub facts: Vec<Fact>,
    /// The id and look of each thing that is in force on it.
    pub in_force: Vec<(&'static str, Arc<Look>)>,
    /// The same as numbers.
    pub qualities: Qualities,
    /// Whether it is one of a kind.
    pub unique: bool,
}

impl UnitInspection {
    /// Its nature, its reinforcement, and what its gear and traits give it.
    pub const MAKEUP: i32 = 0;
    /// What mechanics have done to it, or know of it.
    pub const STATE: i32 = 100;
    /// How far it notices the player.
    pub const AWARENESS: i32 = 200;
    /// What killing it gives.
    pub const REWARD: i32 = 300;

    /// Adds a fact from phrases without full stops, unless there are none.
    pub fn add(&mut self, id: &str, title: Text, phrases: impl IntoIterator<Item = Text>) {
        let text = Text::phrases(phrases).as_sentence();
        if !text.is_empty() {
            self.facts.push(Fact { id: id.into(), title, text });
        }
    }
}

/// What is this unit doing about the player at this moment?
pub struct Awareness {
    /// The unit.
    pub unit: Entity,
    /// Whether it hunts the player, if it is an enemy.
    pub aware: bool,
    /// Whether it keeps its place or its distance.
    pub lurks: bool,
}

impl Awareness {
    /// Answers that know it to be lying in wait.
    pub const LURKING: i32 = 0;
}

/// Also gives its strike.
pub(crate) fn observe(
    world: &World,
    unit: Entity,
    cache: &mut Cache,
    changes: Changes,
) -> (UnitView, StrikeView) {
    let key = UnitKey::of(world, unit);
    let kept = cache.units.get_mut(&unit).filter(|(old, _)| *old == key && !changes.in_unit(unit));
    let mut view = match kept {
        Some((_, view)) => {
            if changes.in_component::<Statuses>(unit) {
                view.statuses = statuses(world, unit);
            }
            view.clone()
        }
        None => cache.units.entry(unit).insert_entry((key, describe(world, unit))).get().1.clone(),
    };
    let is_enemy = view.side == Side::Enemy;
    let awareness = Awareness { unit, aware: creatures::is_aware(world, unit), lurks: false };
    let Awareness { aware, lurks, .. } = ask(world, awareness);
    // A servant hunts for its master, whatever it has noticed itself.
    let hunts = is_enemy && (aware || creatures::master_of(world, unit).is_some());
    (view.aware, view.lurks, view.pos) = (hunts, lurks, world.pos_of(unit));
    (view.hp, view.ce) = (combat::health(world, unit), combat::energy(world, unit));
    if dungeon::is_large(world, unit) {
        view.covers = dungeon::tiles_of(world, unit).collect();
    }
    let details = world.resource::<Registry>().unit_details.iter();
    view.details = Bag(details.filter_map(|detail| detail(world, unit)).collect());
    (view, key.strike)
}

/// All but what [`observe`] fills in.
fn describe(world: &World, unit: Entity) -> UnitView {
    let sheet = world.sheet(unit);
    let in_force = abilities::active_abilities(world, unit)
        .map(|id| (id.as_str(), world.table()[id].look_for(&sheet.layers).clone()));
    let inspection = UnitInspection {
        unit,
        facts: Vec::new(),
        in_force: in_force.collect(),
        qualities: qualities_of(world, unit),
        unique: false,
    };
    let UnitInspection { facts, in_force, qualities, unique, .. } = ask(world, inspection);
    let equipped = items::Inventory::of(world, unit).iter().filter(|item| item.equipped);
    let (mut techniques, mut profiles, mut hardest) = (Vec::<Fact>::new(), Vec::new(), None);
    for id in abilities_of(world, unit) {
        let casting = Casting::new(world, unit, id);
        if casting.ability.aim == abilities::Aiming::Adjacent {
            hardest = hardest.max(Some(casting.summary(world).damage));
        }
        let (text, profile) = casting.profiled(world);
        let fact = Fact { id: String::new(), title: casting.look.name.clone(), text };
        if !techniques.contains(&fact) {
            techniques.push(fact);
            profiles.push(profile);
        }
    }
    UnitView {
        id: world.id_of(unit),
        label: world.get::<Label>(unit).map(|label| label.0),
        kind: world.of::<Kind>(unit).0.to_string(),
        look: Look::clone(&sheet.look),
        classification: sheet.classification.clone(),
        side: world.side_of(unit),
        max_hp: sheet.stats.health,
        max_ce: sheet.stats.energy,
        attack: hardest.unwrap_or(sheet.stats.attack),
        generation: sheet.stats.generation,
        statuses: statuses(world, unit),
        active: in_force.iter().map(|(id, _)| id.to_string()).collect(),
        in_force: in_force.iter().map(|(_, look)| Look::clone(look)).collect(),
        equipment: equipped.map(|item| item.observed(world).clone()).collect(),
        unique,
        techniques: techniques.into(),
        facts: facts.into(),
        qualities,
        profiles: profiles.into(),
        pos: Pos::default(),
        hp: 0,
        ce: 0,
        aware: false,
        lurks: false,
        illusory: false,
        covers: Vec::new(),
        details: Bag::default(),
    }
}

/// What some parts do, as numbers.
pub fn qualities(world: &World, parts: &Parts) -> Qualities {
    let mut qualities = Qualities::default();
    combat::note_qualities(world, parts, &mut qualities);
    qualities
}

/// What a unit is like, as numbers.
pub fn qualities_of(world: &World, unit: Entity) -> Qualities {
    let (sheet, mut all) = (world.sheet(unit), Qualities::default());
    sheet.known_layers().for_each(|layer| combat::note_qualities(world, &layer.parts, &mut all));
    for id in abilities::active_abilities(world, unit) {
        let grants = Casting::new(world, unit, id).summary(world).profile.grants;
        all.counters |= grants.counters;
        all.pierces |= grants.pierces;
    }
    all.stats = sheet.stats;
    all
}

fn statuses(world: &World, unit: Entity) -> List<StatusView> {
    Statuses::of(world, unit).map(|(id, amount)| status(world, id, amount)).collect()
}

fn status(world: &World, id: Id<Status>, amount: u32) -> StatusView {
    let status = &world.table()[id];
    let mut look = Look::clone(&status.look);
    let computed = Text::phrases(explain(world, &status.parts, &[])).as_sentence();
    look.description = Text::sentences([look.description, computed]);
    let Qualities { festers, hinders, .. } = qualities(world, &status.parts);
    StatusView {
        id: id.to_string(),
        look,
        amount: if status.is_endless(amount) { 1 } else { amount },
        remaining: status.remaining(amount),
        outline: status.outline,
        hurts: festers > 0,
        hinders,
    }
}

fn tactics(world: &World, unit: Entity) -> &[Named<dyn creatures::Tactic>] {
    world.sheet(unit).part::<Behaviour>().map_or(&[], |behaviour| &behaviour.0)
}

/// What a unit other than the player can use.
pub fn abilities_of(world: &World, unit: Entity) -> Vec<Id<Ability>> {
    let used = tactics(world, unit).iter().flat_map(|tactic| tactic.abilities(world, unit));
    let known =
        if unit == world.player() { Vec::new() } else { abilities::known_abilities(world, unit) };
    let mut all = Vec::new();
    for id in used.chain(known) {
        if !all.contains(&id) {
            all.push(id);
        }
    }
    all
}

fn add_makeup(world: &World, inspection: &mut UnitInspection) {
    let (unit, sheet) = (inspection.unit, world.sheet(inspection.unit));
    let mut nature = explain(world, &sheet.layers[0].parts, &[Stats::NAME, "knows", Spirit::NAME]);
    nature.extend(tactics(world, unit).iter().filter_map(|tactic| tactic.explain(world)));
    // What most curses share comes after what sets this one apart.
    nature.extend(sheet.layers[0].parts.get::<Spirit>().map(|it| it.explain(world)));
    inspection.add("nature", text!("fact-nature"), nature);
    inspection.add("reinforcement", text!("fact-reinforcement"), reinforcement(world, unit));
    let is_status = |source| {
        Statuses::of(world, unit).any(|(id, _)| Arc::ptr_eq(&world.table()[id].look, source))
    };
    for layer in sheet.known_layers().skip(1).filter(|layer| !is_status(&layer.source)) {
        inspection.add("", layer.source.name.clone(), explain(world, &layer.parts, &[]));
    }
}

fn add_awareness(world: &World, inspection: &mut UnitInspection) {
    let unit = inspection.unit;
    // No floor is this wide, so such a reach says nothing.
    const EVERYWHERE: i32 = 1000;
    if world.side_of(unit) == Side::Enemy && (1..EVERYWHERE).contains(&world.stats(unit).awareness)
    {
        let phrase = text!("notices-within", tiles = creatures::notice_range(world, unit));
        inspection.add("awareness", text!("fact-awareness"), [phrase]);
    }
}

fn reinforcement(world: &World, unit: Entity) -> impl Iterator<Item = Text> {
    let Stats { reinforce_attack: attack, reinforce_defence: defence, energy, .. } =
        *world.stats(unit);
    let price = |points| reinforcement_price(world, unit, points);
    let adds =
        (attack > 0).then(|| text!("reinforces-strike", points = attack, energy = price(attack)));
    let blocks = (defence > 0).then(|| match price(defence) {
        full if full > energy => text!("blocks-all", energy = price(1)),
        full => text!("blocks-some", points = defence, energy = full),
    });
    adds.into_iter().chain(blocks)
}
