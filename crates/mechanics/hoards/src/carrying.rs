//! What monsters leave when they die.

use combat::{Death, Explained, Sheets, add_explained};
use dungeon::Witnessed;
use engine::prelude::*;

const LEAVE_THE_HOARD: i32 = Death::DROPS + 1;

pub(crate) fn plugin(app: &mut App) {
    add_explained::<Hoards>(app);
    add_explained::<DropsGold>(app);
    app.save_component::<Pocketed>("pocketed").add_stage(LEAVE_THE_HOARD, leave);
}

/// Is this a floor on which nothing new is to be found?
pub struct Barren(pub bool);

impl Barren {
    /// The mode says so.
    pub const MODE: i32 = 0;
}

/// The chance that it leaves a random find when it dies.
#[content::documented]
#[derive(Deserialize)]
#[serde(transparent)]
struct Hoards(#[serde(deserialize_with = "engine::share")] Fraction);

impl Part for Hoards {
    const NAME: &'static str = "hoards";
    const WORKS_ON: &'static [Holder] = &[Holder::Creature];
}

impl Explained for Hoards {
    fn explain(&self, _: &World) -> Text {
        text!("hoards", percent = self.0.as_percent())
    }
}

/// It leaves a heap of gold when it dies, or several if the player saves against magic.
#[content::documented]
#[derive(Deserialize)]
struct DropsGold;

impl Part for DropsGold {
    const NAME: &'static str = "drops_gold";
    const WORKS_ON: &'static [Holder] = &[Holder::Creature];
}

impl Explained for DropsGold {
    fn explain(&self, _: &World) -> Text {
        text!("drops-gold")
    }
}

/// The gold that a monster has picked up.
#[derive(Component, Clone, Default, Serialize, Deserialize)]
struct Pocketed(u32);

/// Has a monster pick up the gold that it stands on.
pub fn pocket_gold(world: &mut World, unit: Entity) {
    let coins = treasure::lift_coins(world, world.pos_of(unit));
    if coins > 0 {
        let had = world.get::<Pocketed>(unit).map_or(0, |it| it.0);
        world.entity_mut(unit).insert(Pocketed(had.saturating_add(coins)));
        Event::new("gold_pocketed").by(world, unit).show(world);
    }
}

fn leave(world: &mut World, &mut Death { victim, .. }: &mut Death) {
    let (pos, is_barren) = (world.pos_of(victim), ask(world, Barren(false)).0);
    let mut gold = world.get::<Pocketed>(victim).map_or(0, |it| it.0);
    if world.sheet(victim).has::<DropsGold>() && !is_barren {
        gold = gold.saturating_add(crate::gold::heaps(world, true));
    }
    treasure::drop_coins(world, pos, gold);
    let chance = world.sheet(victim).part::<Hoards>().map(|it| it.0).filter(|_| !is_barren);
    if chance.is_some_and(|chance| engine::happens(world, "hoards", chance)) {
        let mut dice = random(world, "hoards").clone();
        let found = enchantments::roll_item(world, &mut dice);
        *random(world, "hoards") = dice;
        found.into_iter().for_each(|item| _ = items::lay(world, pos, item));
    }
}
