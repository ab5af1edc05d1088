//! One who carries nothing can eat a find where it lies.

mod records;
mod view;

use abilities::{Casting, Target};
use combat::Sheets;
use dungeon::{Entered, Lying};
use engine::prelude::*;
use hunger::Feeds;
use items::{Carries, Item, choose_underfoot};
pub use view::DEVOUR;

use consumables::Use;
use loot::{Usage, sort_of};

static TEXT: TextFile =
    TextFile::new("devouring", include_str!("../../../../assets/text/en/devouring.ftl"));

/// Adds eating an item where it lies.
pub const MECHANIC: Mechanic =
    Mechanic::new("devouring", plugin).needing(&["consumables", "hunger"]);

static MESSAGES: TextFile = TextFile::new(
    "messages/devouring",
    include_str!("../../../../assets/text/en/messages/devouring.ftl"),
);

const OFFER: i32 = Entered::LEFT_LYING + 2;

/// Eating a find where it lies.
#[content::documented]
fn plugin(app: &mut App) {
    views::add_records(app, &records::DevouringRecords);
    app.add_messages(&MESSAGES);
    app.add_order::<Devour>().add_stage(OFFER, offer);
    view::plugin(app);
}

/// Whether the player could devour an item by standing on it.
pub fn can_devour(world: &World, item: &Item) -> bool {
    !world.sheet(world.player()).has::<Carries>()
        && !world.table()[item.kind].is_bound()
        && sort_of(world, item.kind).is_some()
}

/// Whether devouring it has the item's own effect.
fn works(world: &World, item: &Item) -> bool {
    sort_of(world, item.kind).is_some_and(|it| matches!(it.usage, Some(Usage::Read | Usage::Drink)))
}

fn food(world: &World, item: &Item) -> i32 {
    let feeds = world.table()[item.kind].parts.get::<Feeds>().filter(|_| item.is_known(world));
    feeds
        .map(|it| it.0)
        .or(sort_of(world, item.kind).map(|sort| sort.morsel))
        .map_or(0, Amount::get)
}

fn aftertaste(world: &World, item: &Item) -> Option<Casting> {
    let ability = sort_of(world, item.kind)?.devoured.filter(|_| !works(world, item))?;
    Some(Casting::new(world, world.player(), ability))
}

/// What devouring an item would do, as far as the player knows.
pub fn devoured_summary(world: &World, item: &Item) -> Text {
    let mut phrases = vec![text!("devoured-food", food = food(world, item))];
    phrases.extend(works(world, item).then(|| text!("takes-effect")));
    phrases.extend(aftertaste(world, item).map(|casting| casting.description(world)));
    Text::list(phrases)
}

fn offer(world: &mut World, &mut Entered(tile): &mut Entered) {
    let all = world.resource::<Lying<Item>>().all();
    let edible = all.filter(|&(pos, item)| pos == tile && can_devour(world, item));
    let edible: Vec<Item> = edible.map(|(_, item)| item.clone()).collect();
    let Some(top) = edible.last() else { return };
    let fresh = edible.iter().any(|item| !item.left);
    Event::new("could_devour").about(top.subject(world)).at(tile).with("fresh", fresh).tell(world);
    // So that exploring does not lead back to what was passed over.
    for item in world.resource_mut::<Lying<Item>>().on_mut(tile) {
        item.left |= edible.iter().any(|it| it.kind == item.kind);
    }
}

struct Devour(Item, Option<Use>);

impl Order for Devour {
    const VERB: &'static str = "devour";
    const USAGE: &'static str = "devour [ITEM]";

    fn plan(world: &World, player: Entity, words: &mut Words) -> Result<(Self, Quote), Refusal> {
        if world.sheet(player).has::<Carries>() {
            return Err(text!("carries-items").into());
        }
        let item = choose_underfoot(world, words, |item| can_devour(world, item))?;
        if !can_devour(world, &item) {
            return Err(text!("cannot-devour", item = &item.observed(world).name).into());
        }
        permit(world, player, [])?;
        // It feeds him even when its effect would be wasted, so that refusal is passed over.
        let usable = works(world, &item).then(|| item.check_foreseeable(world)).transpose()?;
        Ok(match usable.and_then(|()| Use::plan(world, &item, Aim::None).ok()) {
            Some((it, quote)) => (Self(item, Some(it)), quote),
            None => (Self(item, None), Quote::turn()),
        })
    }

    fn execute(self, world: &mut World, player: Entity) {
        let (Self(item, usage), centre) = (self, world.pos_of(player));
        items::lift(world, centre, |_, lying| lying.kind == item.kind);
        let gained = hunger::nourish(world, food(world, &item));
        let event = Event::new("devoured").by(world, player).about(item.subject(world));
        event.with("food", gained).tell(world);
        items::reveal(world, item.kind);
        usage.inspect(|usage| usage.perform(world));
        if let Some(casting) = aftertaste(world, &item) {
            let target = Target { centre, direction: None, tiles: vec![centre], victims: vec![] };
            casting.ability.effects.iter().for_each(|it| it.apply(world, &casting, &target));
        }
    }
}
