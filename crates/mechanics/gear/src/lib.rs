//! The properties of weapons, garments and rings.

mod qualities;

use combat::{
    Affliction, Delivery, Explained, Hit, Qualities, Sheets, Strike, add_explained, afterwards,
    health, hostile, is_alive, own_max_health, status_amount,
};
use engine::prelude::*;
use engine::{Clock, Subject};
use items::{Equipped, Item, Release};
pub use qualities::REGENERATES;

static TEXT: TextFile = TextFile::new("gear", include_str!("../../../../assets/text/en/gear.ftl"));

/// After energy has returned.
const REGENERATION: i32 = 133;

/// Adds the properties of weapons, garments and rings.
pub const MECHANIC: Mechanic = Mechanic::new("gear", plugin);

const SHAPE_STRIKE: i32 = Strike::GEAR + 1;
const DRAW_BLOOD: i32 = Hit::HEALTH - 1;

/// The properties of weapons, garments and rings.
#[content::documented]
fn plugin(app: &mut App) {
    add_explained::<Unerring>(app);
    add_explained::<Ambushes>(app);
    add_explained::<Sweeps>(app);
    add_explained::<Leeches>(app);
    add_explained::<Afflicts>(app);
    add_explained::<Knits>(app);
    add_explained::<Clings>(app);
    app.add_stage(Strike::DELIVERY, make_sure)
        .add_stage(SHAPE_STRIKE, shape_strike)
        .add_stage(DRAW_BLOOD, draw_blood)
        .add_stage(Equipped::EFFECTS, cling)
        .add_answer(Release::STUCK, hold_on)
        .add_to_phase(Phase::Recovery, REGENERATION, knit);
}

macro_rules! parts {
    ($($type:ident: $name:literal,)*) => {$(
        impl Part for $type {
            const NAME: &'static str = $name;
        }
    )*};
}

parts! {
    Unerring: "unerring",
    Ambushes: "ambushes",
    Sweeps: "sweeps",
    Leeches: "leeches",
    Afflicts: "afflicts",
    Knits: "knits",
    Clings: "clings",
}

/// Its bearer's plain strikes are sure hits.
#[content::documented]
#[derive(Deserialize)]
struct Unerring;

impl Explained for Unerring {
    fn explain(&self, _: &World) -> Text {
        text!("unerring")
    }
}

/// Multiplies a plain strike at an enemy that is unaware or cannot act.
#[content::documented]
#[derive(Deserialize)]
#[serde(transparent)]
struct Ambushes(Fraction);

impl Explained for Ambushes {
    fn explain(&self, _: &World) -> Text {
        text!("ambushes", factor = self.0.to_string())
    }
}

/// The share of a plain strike that every other enemy beside its bearer takes.
#[content::documented]
#[derive(Deserialize)]
#[serde(transparent)]
struct Sweeps(Fraction);

impl Explained for Sweeps {
    fn explain(&self, _: &World) -> Text {
        text!("sweeps", share = self.0.as_percent())
    }
}

fn make_sure(world: &mut World, strike: &mut Strike) {
    if strike.plain && world.sheet(strike.attacker).has::<Unerring>() {
        strike.hit.delivery = Delivery::Sure;
    }
}

fn shape_strike(world: &mut World, strike: &mut Strike) {
    let (attacker, target) = (strike.attacker, strike.hit.target);
    let sheet = world.sheet(attacker);
    if !strike.plain {
        return;
    }
    if let Some((source, ambushes)) = sheet.parts::<Ambushes>().next_back() {
        let unaware = world.side_of(target) == Side::Enemy && !creatures::is_aware(world, target);
        if unaware || permit(world, target, []).is_err() {
            strike.multiply(&source.name, ambushes.0);
        }
    }
    let Some((source, sweeps)) = sheet.parts::<Sweeps>().next_back() else { return };
    let (subject, damage) =
        (Subject::new("sweep", &source.name), sweeps.0.round(strike.hit.damage));
    let mut others: Vec<Entity> = dungeon::units_beside(world, attacker).collect();
    others.retain(|&other| other != target && hostile(world, attacker, other));
    others.sort_by_cached_key(|&other| world.id_of(other));
    others.dedup();
    for other in others {
        let hit = Hit::new(Some(attacker), other, subject.clone(), damage);
        let hit = Hit { cursed: strike.hit.cursed, melee: true, ..hit };
        afterwards(world, move |world| _ = hit.land(world));
    }
}

/// The share of the health taken by its bearer's melee that the bearer gains.
#[content::documented]
#[derive(Deserialize)]
#[serde(transparent)]
struct Leeches(Fraction);

impl Explained for Leeches {
    fn explain(&self, _: &World) -> Text {
        text!("leeches", share = self.0.as_percent())
    }
}

/// A status for whoever its bearer's melee wounds, unless they have it: `afflicts: (status:
/// "burning", amount: 4)`.
#[content::documented]
#[derive(Deserialize)]
#[serde(transparent)]
struct Afflicts(Affliction);

impl Explained for Afflicts {
    fn explain(&self, world: &World) -> Text {
        text!("afflicts", dose = self.0.summary(world))
    }
}

fn draw_blood(world: &mut World, hit: &mut Hit) {
    let wounds = hit.melee && !hit.stopped && hit.damage > 0;
    let Some(attacker) = hit.attacker.filter(|_| wounds) else { return };
    let (sheet, target) = (world.sheet(attacker), hit.target);
    let dose = sheet.part::<Afflicts>().map(|it| it.0);
    let gain =
        sheet.part::<Leeches>().map_or(0, |it| it.0.round(hit.damage.min(health(world, target))));
    if dose.is_none() && gain == 0 {
        return;
    }
    afterwards(world, move |world| {
        let hurt =
            is_alive(world, attacker) && health(world, attacker) < world.stats(attacker).health;
        if gain > 0 && hurt {
            combat::heal(world, attacker, gain, 0);
        }
        let fresh = dose.filter(|dose| status_amount(world, target, dose.status) == 0);
        fresh.inspect(|dose| dose.inflict(world, target));
    });
}

/// On the player: health comes back by itself.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Knits {
    /// The share of maximum health, rounded up.
    share: Fraction,
    /// The turns between two such gains.
    every: Count,
}

impl Explained for Knits {
    fn explain(&self, _: &World) -> Text {
        text!("knits", share = self.share.as_percent(), turns = self.every.get())
    }

    fn note(&self, qualities: &mut Qualities) {
        qualities.add(&REGENERATES, (self.share.as_percent() * 100 / self.every.get()).max(1));
    }
}

fn knit(world: &mut World) {
    let (player, turn) = (world.player(), world.resource::<Clock>().turn);
    let due = |it: &Knits| (turn + 1).is_multiple_of(it.every.unsigned().into());
    let Some(knits) = world.sheet(player).part::<Knits>().filter(|it| due(it)) else { return };
    let gain = knits.share.ceil(own_max_health(world, player));
    combat::set_health(world, player, health(world, player).saturating_add(gain));
}

/// On an item: equipping it gives this status, and it will not come off until that ends.
#[content::documented]
#[derive(Deserialize)]
#[serde(transparent)]
struct Clings(Affliction);

impl Explained for Clings {
    fn explain(&self, _: &World) -> Text {
        text!("clings", turns = self.0.amount.get())
    }
}

fn cling(world: &mut World, &mut Equipped(unit, kind): &mut Equipped) {
    if let Some(&Clings(dose)) = world.table()[kind].parts.get() {
        dose.inflict(world, unit);
    }
}

fn hold_on(world: &World, release: &mut Release) {
    let Some(Clings(dose)) = world.table()[release.kind].parts.get() else { return };
    if let turns @ 1.. = status_amount(world, release.unit, dose.status) {
        let name = Item::new(release.kind).observed(world).name.clone();
        let left = world.table()[dose.status].remaining(turns);
        release.refusal = Some(text!("will-not-come-off", name = name, left = left).into());
    }
}
