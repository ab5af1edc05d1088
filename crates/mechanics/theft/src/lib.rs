//! Thieves, and getting back what they took.

mod view;

use abilities::{Casting, Effect, Summary, Target, add_effect};
use combat::{Affliction, Left};
use dungeon::{Tower, Witnessed};
use engine::prelude::*;
use items::{CoinsDropped, CoinsTaken, Inventory, Item};

use abilities::note_strike;
use abilities::strike_each;

static TEXT: TextFile =
    TextFile::new("theft", include_str!("../../../../assets/text/en/theft.ftl"));

/// Adds enemies that steal items and coins.
pub const MECHANIC: Mechanic = Mechanic::new("theft", plugin).needing(&["advancement"]);

static MESSAGES: TextFile =
    TextFile::new("messages/theft", include_str!("../../../../assets/text/en/messages/theft.ftl"));

const LET_FALL: i32 = Left::GIVE_BACK + 1;

/// Enemies that steal items and coins.
#[content::documented]
fn plugin(app: &mut App) {
    app.add_messages(&MESSAGES);
    add_effect::<Snatch>(app, "Snatch");
    add_effect::<Pilfer>(app, "Pilfer");
    app.save_component::<Booty>("booty").add_stage(LET_FALL, let_fall);
    view::plugin(app);
}

/// What a unit lets fall when it leaves the floor.
#[derive(Component, Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Booty {
    /// An item.
    Item(Item),
    /// A number of coins.
    Coins(u32),
}

/// What a unit holds that killing it would give, in words.
pub fn booty(world: &World, unit: Entity) -> Option<Text> {
    Some(match world.get::<Booty>(unit)? {
        Booty::Item(item) => item.observed(world).name.clone(),
        Booty::Coins(count) => text!("coins", count = *count),
    })
}

/// Strikes, and robs the player unless a barrier stopped that or the thief's hands are full.
fn rob(
    world: &mut World,
    (casting, target): (&Casting, &Target),
    then: Affliction,
    take: impl Fn(&mut World, Event) -> Option<(Booty, Event)>,
) {
    let thief = casting.user;
    strike_each(world, casting, target, |world, hit| {
        if hit.target == world.player() && world.get::<Booty>(thief).is_none() {
            let event = Event::new("stolen").by(world, thief).on(world, hit.target);
            if let Some((booty, event)) = take(world, event) {
                world.entity_mut(thief).insert(booty);
                event.tell(world);
                then.inflict(world, thief);
            }
        }
    });
}

/// One strike that also takes the player's newest unequipped item, unless a barrier stops it. The
/// user steals once, never a key or a keepsake, and drops it when it dies.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Snatch {
    /// What it gains once it has it.
    then: Affliction,
}

impl Effect for Snatch {
    fn apply(&self, world: &mut World, casting: &Casting, target: &Target) {
        rob(world, (casting, target), self.then, |world, event| {
            let spare = |item: &Item| !item.equipped && !world.table()[item.kind].is_bound();
            let index = Inventory::of(world, world.player()).iter().rposition(spare)?;
            let item = items::remove(world, world.player(), index);
            let event = event.about(item.subject(world));
            Some((Booty::Item(item), event))
        });
    }

    fn summarise(&self, world: &World, casting: &Casting, summary: &mut Summary) {
        note_strike(world, casting, summary);
        summary
            .phrases
            .extend([text!("snatch"), text!("snatch-then", then = self.then.summary(world))]);
    }
}

/// One strike that also takes coins, unless a barrier stops it. The user steals once, and drops
/// them when it dies.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Pilfer {
    /// The most that it takes.
    coins: Amount,
    /// How many more for each floor of depth.
    #[serde(default)]
    per_floor: Fraction,
    /// The share that it adds to what it drops.
    #[serde(default, deserialize_with = "engine::share")]
    interest: Fraction,
    /// What it gains once it has them.
    then: Affliction,
}

impl Pilfer {
    fn most(&self, world: &World) -> i32 {
        self.coins.get() + self.per_floor.round(world.resource::<Tower>().floor as i32)
    }
}

impl Effect for Pilfer {
    fn apply(&self, world: &mut World, casting: &Casting, target: &Target) {
        rob(world, (casting, target), self.then, |world, event| {
            let most = self.most(world).unsigned_abs();
            let taken = run_stages(world, CoinsTaken { most, taken: 0 }).taken;
            // One that gives nothing must not be a way to make coins either.
            let pays = advancement::worth(world, casting.user) > 0;
            let interest = if pays { self.interest.floor(taken as i32).unsigned_abs() } else { 0 };
            let booty = Booty::Coins(taken.saturating_add(interest));
            (taken > 0).then(|| (booty, event.with("coins", taken)))
        });
    }

    fn summarise(&self, world: &World, casting: &Casting, summary: &mut Summary) {
        note_strike(world, casting, summary);
        let (then, more) = (self.then.summary(world), self.interest.as_percent());
        summary.phrases.extend([
            text!("pilfer", coins = self.most(world)),
            text!("pilfer-then", then = then, more = more),
        ]);
    }
}

fn let_fall(world: &mut World, &mut Left(unit): &mut Left) {
    let Some(booty) = world.entity_mut(unit).take::<Booty>() else { return };
    let (pos, event) = (world.pos_of(unit), Event::new("booty_dropped").by(world, unit));
    let event = event.at(items::resting_place(world, pos));
    match booty {
        Booty::Item(item) => {
            event.about(item.subject(world)).show(world);
            items::lay(world, pos, item);
        }
        Booty::Coins(count) => {
            event.with("coins", count).show(world);
            run_stages(world, CoinsDropped(pos, count));
        }
    }
}
