//! Seeing every monster and item as some other, and a different one in each turn.

use combat::{Creature, Explained, Odds, OddsOf, Sheets, add_explained};
use engine::prelude::*;
use engine::turn::CommandEnds;
use engine::{Clock, Dice, Events, Seed};
use items::{Item, ItemKind};
use views::{Perceived, ThingView};

/// After every stage that reports anything.
const MISNAME: i32 = CommandEnds::RESET + 10;

pub(crate) fn plugin(app: &mut App) {
    add_explained::<Hallucinates>(app);
    app.add_answer(Perceived::DELUSION, distort)
        .add_stage(MISNAME, misname)
        .add_answer(OddsOf::DOUBT, doubt);
}

/// On the player: monsters and the items on the floor look like others, and nothing can be told of them.
#[content::documented]
#[derive(Deserialize)]
struct Hallucinates;

impl Part for Hallucinates {
    const NAME: &'static str = "hallucinates";
    const WORKS_ON: &'static [Holder] = Holder::PLAYER;
}

impl Explained for Hallucinates {
    fn explain(&self, _: &World) -> Text {
        text!("hallucinates")
    }
}

fn is_hallucinating(world: &World) -> bool {
    world.sheet(world.player()).has::<Hallucinates>() && !world.resource::<Clock>().is_over()
}

/// Dice that depend only on the turn and on what is looked at, and so tell nothing.
fn whim(world: &World, at: impl std::fmt::Display) -> Dice {
    Dice::new(Seed(world.resource::<Clock>().turn), &format!("hallucination/{at}"))
}

fn seeming(world: &World, unit: UnitId) -> Option<Id<Creature>> {
    let is_enemy = |kind: &Creature| world.table()[kind.faction].side == Side::Enemy;
    let kinds = world.table::<Creature>().iter().filter(|(_, kind)| is_enemy(kind));
    whim(world, unit.0).pick(&Vec::from_iter(kinds.map(|(id, _)| id))).copied()
}

fn distort(world: &World, Perceived(seen): &mut Perceived) {
    if !is_hallucinating(world) {
        return;
    }
    for unit in seen.units.iter_mut().filter(|unit| unit.side == Side::Enemy) {
        if let Some(kind) = seeming(world, unit.id) {
            unit.mistake_for(kind.as_str(), &world.table()[kind].look, text!("or-so-it-seems"));
        }
    }
    let kinds = Vec::from_iter(world.table::<ItemKind>().iter().map(|(id, _)| id));
    let here = seen.player.unit.pos;
    // What lies underfoot can be felt.
    let mistake = |thing: &ThingView| match whim(world, thing.pos)
        .pick(&kinds)
        .filter(|_| thing.pos != here)
    {
        Some(&kind) => {
            let mut seeming = ThingView::new(thing.pos, Item::new(kind).observed(world).clone());
            seeming.portable = thing.portable;
            seeming
        }
        None => thing.clone(),
    };
    seen.things = seen.things.iter().map(mistake).collect();
}

fn misname(world: &mut World, _: &mut CommandEnds) {
    if !is_hallucinating(world) {
        return;
    }
    let mut events = world.resource::<Events>().so_far().to_vec();
    for event in &mut events {
        for party in [&mut event.actor, &mut event.target]
            .into_iter()
            .flatten()
            .filter(|it| it.side == Side::Enemy)
        {
            if let Some(kind) = seeming(world, party.id) {
                party.name = world.table()[kind].look.name.clone();
            }
        }
        if event.target.as_ref().is_some_and(|it| it.side == Side::Enemy) {
            *event = event.clone().without(&["hp", "max_hp"]);
        }
    }
    world.resource_mut::<Events>().so_far_mut().swap_with_slice(&mut events);
}

fn doubt(world: &World, asked: &mut OddsOf) {
    if is_hallucinating(world) {
        asked.odds = asked.odds.as_ref().map(|_| Odds { unsure: true, ..Odds::default() });
    }
}
