//! Enemies that a blow splits in two. The halves share all that the whole had, so it never pays.

mod qualities;

use advancement::Bounty;
use combat::{
    Affliction, Death, Explained, Hit, Kind, Qualities, Sheets, Stats, add_bonus, add_explained,
    afterwards, health, is_alive, set_health,
};
use content::Number;
use dungeon::Witnessed;
use engine::prelude::*;
pub use qualities::SPLITS;

use creatures::safe_steps;

static TEXT: TextFile =
    TextFile::new("splitting", include_str!("../../../../assets/text/en/splitting.ftl"));

/// Adds enemies that a blow splits in two.
pub const MECHANIC: Mechanic = Mechanic::new("splitting", plugin).needing(&["advancement"]);

static MESSAGES: TextFile = TextFile::new(
    "messages/splitting",
    include_str!("../../../../assets/text/en/messages/splitting.ftl"),
);

const DENY_CREDIT: i32 = Death::NO_CREDIT + 1;
const SHARE_BOUNTY: i32 = Bounty::SHARE + 1;
const ANSWER_BLOW: i32 = Hit::RETALIATION + 81;

/// Enemies that a blow splits in two.
#[content::documented]
fn plugin(app: &mut App) {
    app.add_messages(&MESSAGES);
    add_explained::<Splits>(app);
    app.save_component::<Portion>("portion")
        .save_component::<Offshoot>("offshoot")
        // Before every stage that rewards a kill.
        .add_stage(DENY_CREDIT, |world, death: &mut Death| {
            death.counts_as_kill &= world.get::<Offshoot>(death.victim).is_none();
        })
        .add_answer(SHARE_BOUNTY, share_bounty)
        .add_stage(ANSWER_BLOW, answer_blow);
}

/// A melee wound splits the unit in two, which share its health, energy and worth.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Splits {
    /// How often the whole can be halved.
    times: Number<1, 4>,
    /// What the new half gains.
    reels: Affliction,
}

impl Part for Splits {
    const NAME: &'static str = "splits";
}

impl Explained for Splits {
    fn note(&self, qualities: &mut Qualities) {
        qualities.set(&SPLITS, true);
    }

    fn explain(&self, _: &World) -> Text {
        text!("splits", most = 1 << self.times.get())
    }
}

/// What a piece has of the whole.
#[derive(Component, Clone, Copy, Serialize, Deserialize)]
struct Portion {
    worth: u32,
    halved: i32,
}

/// Marks every piece but the first.
#[derive(Component, Clone, Serialize, Deserialize)]
struct Offshoot;

fn share_bounty(world: &World, Bounty(unit, points): &mut Bounty) {
    *points = world.get::<Portion>(*unit).map_or(*points, |portion| portion.worth);
}

fn answer_blow(world: &mut World, hit: &mut Hit) {
    let unit = hit.target;
    if hit.melee && hit.damage > 0 && unit != world.player() && world.sheet(unit).has::<Splits>() {
        afterwards(world, move |world| split(world, unit));
    }
}

fn split(world: &mut World, unit: Entity) {
    let Some(splits) = world.sheet(unit).shared::<Splits>() else { return };
    let halved = world.get::<Portion>(unit).map_or(0, |it| it.halved) + 1;
    let (left, from, kind) = (health(world, unit), world.pos_of(unit), world.of::<Kind>(unit).0);
    if !is_alive(world, unit) || left < 2 || halved > splits.times.get() {
        return;
    }
    let player = world.pos_of(world.player());
    // Only where the player sees that there is room, so that a forecast knows whether it splits.
    let seen = |&tile: &Pos| dungeon::in_sight(world, tile) && combat::has_room(world, kind, tile);
    let tile = safe_steps(world, from).filter(seen).min_by_key(|it| it.distance_squared(player));
    let Some(tile) = tile else { return };

    let (worth, energy) = (advancement::worth(world, unit), world.stats(unit).energy);
    let half = combat::spawn(world, kind, tile, (Portion { worth: worth / 2, halved }, Offshoot));
    let born = *world.stats(half);
    let (health, spare) = (left / 2 - born.health, energy / 2 - born.energy);
    add_bonus(world, half, Stats { health, energy: spare, ..Stats::default() });
    world.entity_mut(unit).insert(Portion { worth: worth - worth / 2, halved });
    add_bonus(world, unit, Stats { energy: -(energy / 2), ..Stats::default() });
    set_health(world, unit, left - left / 2);

    run_stages(world, creatures::Cloned { original: unit, copy: half });
    creatures::provoke(world, half);
    Event::new("split").by(world, unit).on(world, half).show(world);
    splits.reels.inflict(world, half);
}
