//! What can be learned of a unit by looking at it.

use std::sync::Arc;

use abilities::Casting;
use combat::{Kind, Sheets, Stats, Status, Statuses, explain, reinforcement_price};
use creatures::{Behaviour, Label};
use engine::prelude::*;

use crate::{Fact, Profile, Qualities, StatusView, UnitView};

pub(super) fn unit(world: &World, unit: Entity) -> UnitView {
    let sheet = world.sheet(unit);
    let (techniques, profiles, hardest_hit) = techniques(world, unit);
    let in_force = in_force(world, unit);
    let equipped = items::Inventory::of(world, unit).iter().filter(|item| item.equipped);
    UnitView {
        id: world.id_of(unit),
        label: world.get::<Label>(unit).map(|label| label.0),
        kind: world.of::<Kind>(unit).0.to_string(),
        look: Look::clone(&sheet.look),
        classification: sheet.classification.to_string().into(),
        side: world.side_of(unit),
        pos: world.pos_of(unit),
        hp: combat::health(world, unit),
        max_hp: sheet.stats.health,
        ce: combat::energy(world, unit),
        max_ce: sheet.stats.energy,
        attack: hardest_hit.unwrap_or(sheet.stats.attack),
        generation: sheet.stats.generation,
        aware: world.side_of(unit) == Side::Enemy
            && (creatures::is_aware(world, unit) || shikigami::master_of(world, unit).is_some()),
        statuses: Statuses::of(world, unit).map(|(id, amount)| status(world, id, amount)).collect(),
        active: in_force.iter().map(|(id, _)| id.to_string()).collect(),
        in_force: in_force.into_iter().map(|(_, look)| look.clone()).collect(),
        equipment: equipped.map(|item| item.observed(world).clone()).collect(),
        boss_power: bosses::boss_power(world, unit),
        horror: sheet.has::<territories::NamedCurse>(),
        lurks: sheet.has::<terrain::Lurks>()
            || (sheet.has::<territories::NamedCurse>() && !creatures::is_aware(world, unit)),
        covers: dungeon::tiles_of(world, unit).filter(|_| dungeon::is_large(world, unit)).collect(),
        techniques,
        facts: facts(world, unit),
        qualities: qualities(world, unit),
        profiles,
        marks: clans::marks_on(world, unit),
    }
}

fn qualities(world: &World, unit: Entity) -> Qualities {
    let (sheet, mut all) = (world.sheet(unit), Qualities::default());
    sheet.layers.iter().for_each(|layer| combat::note_qualities(world, &layer.parts, &mut all));
    for id in abilities::active_abilities(world, unit) {
        let grants = Casting::new(world, unit, id).summary(world).profile.grants;
        all.counters |= grants.counters;
        all.pierces |= grants.pierces;
    }
    all.stats = sheet.stats;
    if all.corrodes > 0 {
        all.armour -= conditions::corrosion(world, unit).floor(all.armour);
    }
    all
}

fn in_force(world: &World, unit: Entity) -> Vec<(&'static str, &Look)> {
    let layers = &world.sheet(unit).layers;
    let abilities = abilities::active_abilities(world, unit);
    let mut all: Vec<_> =
        abilities.map(|id| (id.as_str(), &**world.table()[id].look_for(layers))).collect();
    if unit == world.player() && super::has_mechanic(world, "vows") {
        all.extend(vows::taken_vows(world).map(|(id, _)| (id.as_str(), &*world.table()[id].look)));
    }
    all
}

fn status(world: &World, id: Id<Status>, amount: u32) -> StatusView {
    let status = &world.table()[id];
    let mut look = Look::clone(&status.look);
    for phrase in explain(world, &status.parts, &[]) {
        look.description = format!("{} {phrase}.", look.description).trim_start().into();
    }
    let remaining = status.remaining(amount);
    let amount = if status.is_endless(amount) { 1 } else { amount };
    StatusView {
        id: id.to_string(),
        look,
        amount,
        remaining: remaining.into(),
        outline: status.outline,
    }
}

fn tactics(world: &World, unit: Entity) -> &[Named<dyn creatures::Tactic>] {
    world.sheet(unit).part::<Behaviour>().map_or(&[], |behaviour| &behaviour.0)
}

/// What a unit other than the player can use.
pub(crate) fn abilities_of(world: &World, unit: Entity) -> Vec<Id<abilities::Ability>> {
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

fn techniques(world: &World, unit: Entity) -> (Vec<Fact>, Vec<Profile>, Option<i32>) {
    let (mut facts, mut profiles, mut hardest) = (Vec::<Fact>::new(), Vec::new(), None);
    for id in abilities_of(world, unit) {
        let casting = Casting::new(world, unit, id);
        if casting.ability.aim == abilities::Aiming::Adjacent {
            hardest = hardest.max(Some(casting.summary(world).damage));
        }
        let (text, profile) = casting.profiled(world);
        let fact = Fact { title: casting.look.name.clone().into(), text: text.into() };
        if !facts.contains(&fact) {
            facts.push(fact);
            profiles.push(profile);
        }
    }
    (facts, profiles, hardest)
}

fn facts(world: &World, unit: Entity) -> Vec<Fact> {
    let sheet = world.sheet(unit);
    let mut facts = Vec::new();
    let mut add = |title: &str, phrases: Vec<String>| {
        if !phrases.is_empty() {
            facts.push(Fact { title: title.into(), text: (phrases.join(". ") + ".").into() });
        }
    };
    let mut nature = explain(world, &sheet.layers[0].parts, &[Stats::NAME, "knows"]);
    nature.extend(
        tactics(world, unit).iter().filter_map(|tactic| tactic.explain(world)).map(Text::from),
    );
    add("Nature", nature.into_iter().map(Into::into).collect());
    add("Reinforcement", reinforcement(world, unit));
    let is_status = |source| {
        Statuses::of(world, unit).any(|(id, _)| Arc::ptr_eq(&world.table()[id].look, source))
    };
    for layer in sheet.layers[1..].iter().filter(|layer| !is_status(&layer.source)) {
        add(
            &layer.source.name,
            explain(world, &layer.parts, &[]).into_iter().map(Into::into).collect(),
        );
    }
    add("Carries", theft::booty(world, unit).into_iter().map(Into::into).collect());
    if world.side_of(unit) == Side::Enemy && sheet.stats.awareness > 0 {
        let range = creatures::notice_range(world, unit);
        let plural = if range == 1 { "" } else { "s" };
        add("Awareness", vec![format!("It notices you within {range} tile{plural}")]);
        let points = advancement::worth(world, unit);
        add("Worth", vec![format!("{points} point{}", if points == 1 { "" } else { "s" })]);
    }
    facts
}

fn reinforcement(world: &World, unit: Entity) -> Vec<String> {
    let Stats { reinforce_attack: attack, reinforce_defence: defence, energy, .. } =
        *world.stats(unit);
    let price = |points| reinforcement_price(world, unit, points);
    let adds =
        (attack > 0).then(|| format!("Adds {attack} to a strike for {} energy", price(attack)));
    let blocks = (defence > 0).then(|| match price(defence) {
        full if full > energy => format!("Blocks all that it can, for {} energy a point", price(1)),
        full => format!("Blocks {defence} of a hit for {full} energy"),
    });
    adds.into_iter().chain(blocks).collect()
}
