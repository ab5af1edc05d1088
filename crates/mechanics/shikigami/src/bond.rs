//! What ties a shikigami to its master.

use std::sync::Arc;

use abilities::{Ability, Casting, Charge, Suppressed, UpkeepCharges};
use combat::{Death, Kind, SheetBuilder, Sheets, ThreatOwner, ThreatOwners, is_alive, price};
use dungeon::{Departing, Witnessed};
use engine::prelude::*;

/// Summons are paid for after toggles.
pub(crate) const UPKEEP_RANK: i32 = Charge::FIRST + 100;

const TAKE_FORM: i32 = SheetBuilder::FORM + 5;

pub(crate) fn plugin(app: &mut App) {
    app.add_part::<Shikigami>()
        .save_component::<Bond>("bond")
        .add_answer(TAKE_FORM, take_form)
        .add_answer(UpkeepCharges::SUMMONS, charge_upkeep)
        .add_answer(Departing::ALLIES, follow_on_stairs)
        .add_answer(ThreatOwners::SUMMONS, name_masters)
        .add_stage(Suppressed::SUMMONS, vanish_when_suppressed)
        .add_stage(Death::FOLLOWERS, vanish_with_master);
}

/// Lets a creature be summoned.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Shikigami {
    /// What shapes this ability, such as Output, shapes the summon's upkeep and damage.
    pub ability: Id<Ability>,
    /// The energy that its master pays each turn.
    #[serde(default)]
    pub upkeep: Amount,
    /// The looks of the second, third and later ones that are out at once.
    #[serde(default)]
    other_forms: Vec<Arc<Look>>,
}

impl Part for Shikigami {
    const NAME: &'static str = "shikigami";
    const WORKS_ON: &'static [Holder] = &[Holder::Creature];
}

impl Shikigami {
    pub fn upkeep(&self, world: &World, master: Entity) -> i32 {
        let factor = Casting::new(world, master, self.ability).shaping.cost;
        price(world, master, self.upkeep.get(), factor)
    }
}

#[derive(Component, Clone, Serialize, Deserialize)]
pub(crate) struct Bond {
    pub master: UnitId,
    /// Which of its kind's looks it has, from 0.
    pub form: usize,
}

/// Who summoned a unit.
pub fn master_of(world: &World, unit: Entity) -> Option<Entity> {
    world.unit(world.get::<Bond>(unit)?.master)
}

/// A unit's shikigami, oldest first.
pub(crate) fn summons_of(world: &World, master: Entity) -> Vec<Entity> {
    let id = world.id_of(master);
    let mut bound = world.units_with::<Bond>();
    bound.retain(|&unit| world.of::<Bond>(unit).master == id);
    bound
}

pub(crate) fn count_out(world: &World, master: Entity, kind: Id<combat::Creature>) -> usize {
    summons_of(world, master).into_iter().filter(|&unit| world.of::<Kind>(unit).0 == kind).count()
}

/// The bond for one more of a kind, in the first form that is not out.
pub(crate) fn new_bond(world: &World, master: Entity, kind: Id<combat::Creature>) -> Bond {
    let same = summons_of(world, master).into_iter().filter(|&it| world.of::<Kind>(it).0 == kind);
    let taken: Vec<usize> = same.map(|unit| world.of::<Bond>(unit).form).collect();
    let form = (0..taken.len()).find(|form| !taken.contains(form)).unwrap_or(taken.len());
    Bond { master: world.id_of(master), form }
}

/// Makes a unit that a scenario placed the player's own, if it is a shikigami.
pub fn adopt(world: &mut World, unit: Entity) {
    let Some(shikigami) = world.sheet(unit).shared::<Shikigami>() else { return };
    let bond = new_bond(world, world.player(), world.of::<Kind>(unit).0);
    world.entity_mut(unit).insert(bond);
    combat::refresh(world, unit);
    crate::exploding::prime(world, unit, &Casting::new(world, world.player(), shikigami.ability));
}

/// Sends a shikigami back. `unpaid` says that its upkeep was the cause.
pub(crate) fn dismiss(world: &mut World, unit: Entity, unpaid: bool) {
    if is_alive(world, unit) {
        combat::withdraw(world, unit);
        let event = Event::new("dismissed").on(world, unit).with("unpaid", unpaid);
        if world.side_of(unit) == Side::Ally { event.tell(world) } else { event.show(world) }
    }
}

fn take_form(world: &World, builder: &mut SheetBuilder) {
    let Some(index) = world.get::<Bond>(builder.unit).and_then(|it| it.form.checked_sub(1)) else {
        return;
    };
    if let Some(look) =
        builder.layers[0].parts.get::<Shikigami>().and_then(|it| it.other_forms.get(index))
    {
        builder.look = look.clone();
    }
}

fn charge_upkeep(world: &World, charges: &mut UpkeepCharges) {
    for unit in world.units_with::<Bond>() {
        let Some(payer) = master_of(world, unit) else { continue };
        if let Some(shikigami) = world.sheet(unit).part::<Shikigami>() {
            let lapse = Box::new(move |world: &mut World| dismiss(world, unit, true));
            let amount = shikigami.upkeep(world, payer);
            charges.0.push(Charge { payer, rank: UPKEEP_RANK, amount, lapse });
        }
    }
}

fn name_masters(world: &World, owners: &mut ThreatOwners) {
    let seen = world.units_with::<Bond>().into_iter().filter(|&it| dungeon::is_seen(world, it));
    let masters = seen.filter_map(|unit| master_of(world, unit));
    owners.0.extend(masters.map(|unit| ThreatOwner { unit, has_announced: false }));
}

fn follow_on_stairs(world: &World, departing: &mut Departing) {
    departing.0.extend(summons_of(world, world.player()));
}

fn vanish_with_master(world: &mut World, death: &mut Death) {
    for unit in summons_of(world, death.victim) {
        dismiss(world, unit, false);
    }
}

fn vanish_when_suppressed(world: &mut World, &mut Suppressed(master, tag): &mut Suppressed) {
    for unit in summons_of(world, master) {
        let source = world.sheet(unit).part::<Shikigami>().map(|it| &world.table()[it.ability]);
        if source.is_some_and(|ability| ability.tags.contains(&tag)) {
            dismiss(world, unit, false);
        }
    }
}
