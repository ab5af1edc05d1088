//! The seal on a boss's floor, its named gate, and the Gate of Heaven.

use dungeon::{Appearance, Arrived, Passage, Tower, TowerRules, Way};
use engine::prelude::*;
use engine::{Dice, Subject};
use items::{ItemKind, PickedUp};

use crate::is_boss;

pub(crate) fn plugin(app: &mut App) {
    engine::add_cause_names(app, |world, names| {
        names.add("gates", "gate", [&world.settings::<GateRules>().last_open.name]);
    });
    app.add_settings::<GateRules>()
        .save_floor_resource::<Seal>("seal")
        .add_answer(Passage::GATE, check_passage)
        .add_answer(Appearance::GATE, set_appearance)
        .add_stage(PickedUp::UNLOCK, use_key)
        .add_stage(Arrived::GATE, announce);
}

/// The seal on a boss's floor.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct GateRules {
    /// The item that breaks one seal when it is picked up. Each boss must drop it.
    pub key: Id<ItemKind>,
    /// One is put after a gate's name, another on each floor.
    names: Vec<Text>,
    /// A gate while it is sealed.
    locked: Look,
    /// A gate once it is open.
    open: Look,
    /// The last floor's gate while it is sealed.
    last_locked: Look,
    /// The last floor's gate once it is open.
    last_open: Look,
}

impl Settings for GateRules {
    const SECTION: &'static str = "gates";

    fn check(&self, content: &Content) -> Result<(), Text> {
        let for_all = content.table()[self.key].anyone_carries;
        for_all.then_some(()).ok_or(text!("key-not-for-all", key = self.key.as_str()))
    }
}

/// None on a floor with no gate.
#[derive(Resource, Clone, Default, Serialize, Deserialize)]
struct Seal(Option<Gate>);

/// The way on from a boss's floor.
#[derive(Clone, Serialize, Deserialize)]
pub struct Gate {
    /// The keys of this floor that are still to be taken.
    pub keys_missing: u32,
}

impl Gate {
    /// The name of the gate out of the tower, if this floor has it.
    pub fn final_one(world: &World) -> Option<Text> {
        Self::here(world).filter(|_| is_last_floor(world)).map(|_| Self::name(world))
    }

    /// The current floor's gate.
    pub fn here(world: &World) -> Option<&Self> {
        world.resource::<Seal>().0.as_ref()
    }

    /// What the current floor's gate is called, such as "Gate of Despair".
    pub fn name(world: &World) -> Text {
        let rules = world.settings::<GateRules>();
        if is_last_floor(world) {
            return rules.last_open.name.clone();
        }
        // One shuffle for the whole run gives each floor another name.
        let mut names: Vec<&Text> = rules.names.iter().collect();
        Dice::new(*world.resource(), "gates").shuffle(&mut names);
        let name = names.into_iter().cycle().nth(world.resource::<Tower>().floor as usize);
        text!("gate-name", gate = &rules.open.name, name = name.cloned().unwrap_or_default())
    }
}

fn is_last_floor(world: &World) -> bool {
    world.resource::<Tower>().floor == world.settings::<TowerRules>().floors.unsigned()
}

/// Gives a new floor a gate if it holds a boss or is the last, sealed by each boss's key.
pub fn seal_floor(world: &mut World) {
    let keys_missing = world.units().filter(|&unit| is_boss(world, unit)).count() as u32;
    if keys_missing > 0 || is_last_floor(world) {
        world.resource_mut::<Seal>().0 = Some(Gate { keys_missing });
    }
}

fn check_passage(world: &World, passage: &mut Passage) {
    let Some(gate) = Gate::here(world) else { return };
    let keys = gate.keys_missing;
    passage.refusal = (keys > 0).then(|| match passage.way {
        Way::Down => text!("gate-sealed", gate = Gate::name(world), keys = keys).into(),
        Way::Up => text!("stairs-sealed", keys = keys).into(),
    });
}

fn set_appearance(world: &World, appearance: &mut Appearance) {
    let (Some(gate), Some(way)) = (Gate::here(world), world.table()[appearance.terrain].leads)
    else {
        return;
    };
    appearance.sealed = gate.keys_missing > 0;
    if way == Way::Down {
        let rules = world.settings::<GateRules>();
        appearance.look.clone_from(match (is_last_floor(world), appearance.sealed) {
            (false, true) => &rules.locked,
            (false, false) => &rules.open,
            (true, true) => &rules.last_locked,
            (true, false) => &rules.last_open,
        });
        appearance.look.name = Gate::name(world);
    }
}

fn report(world: &mut World, kind: &'static str) {
    if let Some(gate) = Gate::here(world) {
        Event::new(kind)
            .about(Subject::new("gate", Gate::name(world)))
            .with("keys", gate.keys_missing)
            .tell(world);
    }
}

fn use_key(world: &mut World, picked_up: &mut PickedUp) {
    let is_key = picked_up.0 == world.settings::<GateRules>().key;
    let mut seal = world.resource_mut::<Seal>();
    if let Some(gate) = seal.0.as_mut().filter(|gate| is_key && gate.keys_missing > 0) {
        gate.keys_missing -= 1;
        let kind = if gate.keys_missing == 0 { "unsealed" } else { "seal_weakened" };
        report(world, kind);
    }
}

fn announce(world: &mut World, arrived: &mut Arrived) {
    if arrived.turns_away.is_none() {
        report(world, "sealed");
    }
}
