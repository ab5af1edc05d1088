//! Cursed spirits: only cursed damage touches them, and exorcising one gives energy back.

use engine::prelude::*;

use crate::{Blow, Death, Explained, Hit, Qualities, Sheets, add_explained, gain_energy};

const SAY_WHY: i32 = Hit::HEALTH + 10;

pub(crate) fn plugin(app: &mut App) {
    add_explained::<Spirit>(app);
    app.save_resource::<Warned>("warned_of_spirits")
        .add_answer(Blow::CURSE, curse_blow)
        .add_stage(Hit::IMMUNITY, ignore_mundane)
        .add_stage(SAY_WHY, say_why)
        .add_stage(Death::ENERGY, give_energy_back);
}

/// Makes it ignore mundane damage, and makes its own strikes cursed.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Spirit {
    /// The share of its maximum energy that the player gains when it is exorcised.
    #[serde(deserialize_with = "engine::share")]
    gives_back: Fraction,
}

impl Part for Spirit {
    const NAME: &'static str = "spirit";
}

impl Explained for Spirit {
    fn note(&self, qualities: &mut Qualities) {
        qualities.spirit = true;
    }

    fn explain(&self, _: &World) -> Text {
        text!("spirit", percent = self.gives_back.as_percent())
    }
}

#[derive(Resource, Clone, Default, Serialize, Deserialize)]
struct Warned(bool);

fn curse_blow(world: &World, blow: &mut Blow) {
    blow.cursed |= world.sheet(blow.attacker).has::<Spirit>();
}

fn ignore_mundane(world: &mut World, hit: &mut Hit) {
    if !hit.cursed && !hit.stopped && world.sheet(hit.target).has::<Spirit>() {
        (hit.damage, hit.ignored) = (0, true);
        hit.sum.note(|| text!("term-ignored"), 0);
    }
}

fn say_why(world: &mut World, hit: &mut Hit) {
    let by_player = hit.attacker == Some(world.player());
    if hit.ignored && by_player && !std::mem::replace(&mut world.resource_mut::<Warned>().0, true) {
        let drained = world.stats(world.player()).reinforce_attack > 0;
        Event::new("mundane_lesson").on(world, hit.target).with("drained", drained).tell(world);
    }
}

fn give_energy_back(world: &mut World, death: &mut Death) {
    let sheet = world.sheet(death.victim);
    if let Some(spirit) = sheet.part::<Spirit>().filter(|_| death.by_players_side) {
        let amount = spirit.gives_back.floor(sheet.stats.energy);
        death.energy += gain_energy(world, world.player(), amount);
    }
}
