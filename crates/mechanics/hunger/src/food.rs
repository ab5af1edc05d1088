//! Where food comes from, and eating it.

use abilities::{Casting, Effect, Summary, Target, add_effect};
use combat::{Death, Explained, Sheets, add_explained};
use dungeon::NewFloor;
use engine::prelude::*;
use items::{Carries, Inventory, Item, StartingGear};

use crate::{HungerRules, food_left, nourish, step};

const FEED_ON_CURSE: i32 = Death::AFTER_POINTS + 1;

pub(crate) fn plugin(app: &mut App) {
    add_explained::<Feeds>(app);
    add_effect::<Nourish>(app, "Nourish");
    app.add_order::<Eat>()
        .add_stage(StartingGear::SUPPLIES, provision)
        .add_stage(NewFloor::FOOD, stock)
        .add_stage(FEED_ON_CURSE, feed_on_curse);
}

/// On an item: it can be eaten, for this much food.
#[content::documented]
#[derive(Deserialize)]
#[serde(transparent)]
pub struct Feeds(pub Amount);

impl Part for Feeds {
    const NAME: &'static str = "feeds";
    const WORKS_ON: &'static [Holder] = Holder::ITEM;
}

impl Explained for Feeds {
    fn explain(&self, world: &World) -> Text {
        match world.settings::<HungerRules>().meal_spread.get() {
            0 => text!("feeds", food = self.0.get()),
            spread => text!("feeds-between", least = self.0.get(), most = self.0.get() + spread),
        }
    }
}

/// Gives the player food from an item, and reports it.
pub fn eat(world: &mut World, item: &Item, turns: i32) {
    let was_hungry = step(world).is_some();
    let event = Event::new("ate").by(world, world.player()).about(item.subject(world));
    let gained = nourish(world, turns);
    event.with("food", gained).with("sated", was_hungry && step(world).is_none()).tell(world);
}

/// One who carries nothing has eaten the provisions already, as far as there is room.
fn provision(world: &mut World, &mut StartingGear(player): &mut StartingGear) {
    for &kind in &world.settings::<HungerRules>().provisions {
        if items::can_carry(world, player, kind) {
            items::give(world, player, kind, false);
        } else {
            nourish(world, world.table()[kind].parts.get::<Feeds>().map_or(0, |it| it.0.get()));
        }
    }
}

fn stock(world: &mut World, new: &mut NewFloor) {
    let (rules, mut dice) = (world.settings::<HungerRules>(), new.dice("food"));
    let tiles = new.plain_tiles(world);
    for _ in 0..dice.roll(rules.per_floor.0.get()..=rules.per_floor.1.get()) {
        let kind = dice.weighted(&rules.larder, |(_, weight)| weight.get());
        if let Some((&(kind, _), &tile)) = kind.zip(dice.pick(&tiles)) {
            items::lay(world, tile, Item::new(kind));
        }
    }
}

/// What is worth no points feeds nobody, or waiting for more to come would pay.
fn feed_on_curse(world: &mut World, death: &mut Death) {
    let (rules, player) = (world.settings::<HungerRules>(), world.player());
    let prey =
        death.is_rewarded_kill() && rules.prey.is_some_and(|tag| world.sheet(death.victim).is(tag));
    if prey && !world.sheet(player).has::<Carries>() {
        let was_hungry = step(world).is_some();
        let event = Event::new("fed_on").by(world, player).with("hungry", was_hungry);
        event.with("food", nourish(world, rules.per_curse.get())).tell(world);
    }
}

struct Eat(usize, i32);

impl Order for Eat {
    const VERB: &'static str = "eat";
    const USAGE: &'static str = "eat ITEM";

    fn plan(world: &World, player: Entity, words: &mut Words) -> Result<(Self, Quote), Refusal> {
        let index = items::carried(world, player, words)?;
        let item = &Inventory::of(world, player)[index];
        let name = &item.observed(world).name;
        let feeds = world.table()[item.kind].parts.get::<Feeds>().filter(|_| item.is_known(world));
        let turns = feeds.ok_or_else(|| text!("no-food", name = name))?.0.get();
        permit(world, player, [])?;
        let mut quote = Quote::turn();
        let wasted = food_left(world) + turns - world.settings::<HungerRules>().most.get();
        quote.caution =
            (wasted > 0).then(|| text!("too-full", name = name, wasted = wasted, turns = turns));
        Ok((Self(index, turns), quote))
    }

    fn execute(self, world: &mut World, player: Entity) {
        let item = items::remove(world, player, self.0);
        let spread = world.settings::<HungerRules>().meal_spread.get();
        let is_rolled = spread > 0 && !world.contains_resource::<engine::DryRun>();
        let more = if is_rolled { random(world, "meals").roll(0..=spread) } else { 0 };
        eat(world, &item, self.1 + more);
    }
}

/// Gives the user food, if that is the player.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Nourish {
    /// How much.
    turns: Amount,
}

impl Effect for Nourish {
    fn apply(&self, world: &mut World, casting: &Casting, _: &Target) {
        if casting.user == world.player() {
            nourish(world, self.turns.get());
        }
    }

    fn summarise(&self, _: &World, _: &Casting, summary: &mut Summary) {
        summary.profile.feeds += self.turns.get();
        summary.phrases.push(text!("nourish", food = self.turns.get()));
    }
}
