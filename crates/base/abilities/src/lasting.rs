//! Abilities that stay in force: toggles, armed defences and lasting areas.

use combat::{SheetBuilder, Sheets, explain, note_qualities, refresh};
use dungeon::Witnessed;
use engine::Clock;
use engine::prelude::*;

use crate::{Ability, Casting, Charge, Effect, SummaryBuilder, Target, UpkeepCharges};

pub(crate) fn plugin(app: &mut App) {
    app.save_component::<Active>("active")
        .add_answer(SheetBuilder::ABILITIES, add_parts)
        .add_answer(UpkeepCharges::ABILITIES, charge_upkeep)
        .add_answer(SummaryBuilder::PARTS, summarise)
        .add_stage(Suppressed::ABILITIES, end_suppressed);
}

#[content::documented]
#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Lasting {
    /// Its energy each turn. When that cannot be paid, it ends.
    #[serde(default)]
    pub upkeep: Amount,
    /// Whether it is paid for after summons, and not before them.
    #[serde(default)]
    paid_last: bool,
    /// Whether only being used up ends it, so that it cannot be switched off.
    #[serde(default)]
    pub until_used: bool,
    /// What it gives its user meanwhile.
    pub parts: Parts,
    /// What happens to the user when it ends.
    #[serde(default)]
    pub afterwards: Vec<Named<dyn Effect>>,
}

/// Each ability in force, oldest first, with the turn in which it began.
#[derive(Component, Clone, Default, Serialize, Deserialize)]
struct Active(Vec<(Id<Ability>, u64)>);

/// Work done when a lasting ability has come into force.
pub struct Began(pub Casting);

impl Began {
    /// Mechanics set up what the ability keeps going.
    pub const OPEN: i32 = 0;
}

/// Work done when a lasting ability has ended, before what follows from that.
pub struct Ended(pub Casting, pub Ending);

impl Ended {
    /// Mechanics take down what the ability kept going.
    pub const CLOSE: i32 = 0;
    /// Mechanics drop their notes about this use.
    pub const FORGET: i32 = 200;
}

/// Why a lasting ability ends.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ending {
    /// Its user let it go, or something else that the user did ended it.
    Released,
    /// Its upkeep could not be paid.
    Unpaid,
    /// It did its work.
    Used,
}

/// Work done to end whatever a unit sustains through abilities with a tag.
pub struct Suppressed(pub Entity, pub Id<Tag>);

impl Suppressed {
    /// Abilities in force end.
    pub const ABILITIES: i32 = 0;
    /// Summons leave.
    pub const SUMMONS: i32 = 100;
}

/// The abilities that a unit has in force, oldest first.
pub fn active_abilities(world: &World, unit: Entity) -> impl Iterator<Item = Id<Ability>> {
    world.get::<Active>(unit).into_iter().flat_map(|active| &active.0).map(|&(id, _)| id)
}

/// The units that have an ability in force, oldest first.
pub fn sustaining(world: &World) -> Vec<Entity> {
    let mut units = world.units_with::<Active>();
    units.retain(|&unit| !world.of::<Active>(unit).0.is_empty());
    units
}

/// Whether a unit has an ability in force.
pub fn is_active(world: &World, unit: Entity, ability: Id<Ability>) -> bool {
    active_abilities(world, unit).any(|id| id == ability)
}

pub(crate) fn begin(world: &mut World, casting: &Casting, id: Id<Ability>) {
    let (user, entry) = (casting.user, (id, world.resource::<Clock>().turn));
    world.entity_mut(user).entry::<Active>().or_default().get_mut().0.push(entry);
    refresh(world, user);
    Event::new("began_ability").by(world, user).about(casting.subject()).show(world);
    run_stages(world, Began(casting.clone()));
}

/// Ends an ability, if it is in force.
pub fn end(world: &mut World, user: Entity, ability: Id<Ability>, ending: Ending) {
    if !is_active(world, user, ability) {
        return;
    }
    world.entity_mut(user).entry::<Active>().or_default().get_mut().0.retain(|it| it.0 != ability);
    refresh(world, user);
    let casting = Casting::new(world, user, ability);
    let event = Event::new("ended_ability").by(world, user).about(casting.subject());
    event.with("unpaid", ending == Ending::Unpaid).with("used", ending == Ending::Used).show(world);

    let Ended(casting, _) = run_stages(world, Ended(casting, ending));
    let target =
        Target { centre: world.pos_of(user), direction: None, tiles: vec![], victims: vec![] };
    for effect in casting.ability.lasting.iter().flat_map(|lasting| &lasting.afterwards) {
        effect.apply(world, &casting, &target);
    }
}

fn end_suppressed(world: &mut World, &mut Suppressed(unit, tag): &mut Suppressed) {
    for id in active_abilities(world, unit).collect::<Vec<_>>() {
        if world.table()[id].tags.contains(&tag) {
            end(world, unit, id, Ending::Released);
        }
    }
}

fn add_parts(world: &World, builder: &mut SheetBuilder) {
    for id in active_abilities(world, builder.unit) {
        let ability = &world.table()[id];
        let look = ability.look_for(&builder.layers);
        ability
            .lasting_parts(&builder.layers)
            .into_iter()
            .for_each(|parts| builder.add(look, parts));
    }
}

fn charge_upkeep(world: &World, charges: &mut UpkeepCharges) {
    let turn = world.resource::<Clock>().turn;
    for payer in sustaining(world) {
        for &(id, _) in world.of::<Active>(payer).0.iter().filter(|&&(_, began)| began != turn) {
            let casting = Casting::new(world, payer, id);
            let last = casting.ability.lasting.as_ref().is_some_and(|it| it.paid_last);
            let rank = if last { Charge::LAST } else { Charge::FIRST };
            let lapse = Box::new(move |world: &mut World| end(world, payer, id, Ending::Unpaid));
            charges.0.push(Charge { payer, rank, amount: casting.upkeep, lapse });
        }
    }
}

fn summarise(world: &World, SummaryBuilder(casting, summary): &mut SummaryBuilder) {
    summary.upkeep = summary.upkeep.saturating_add(casting.upkeep);
    for parts in casting.ability.lasting_parts(&world.sheet(casting.user).layers) {
        summary.phrases.extend(explain(world, parts, &["forbids"]));
        note_qualities(world, parts, &mut summary.profile.grants);
    }
}
