//! What a technique does to the place, by its `element`.

use std::collections::BTreeSet;

use abilities::{AreaEffect, AreaPreview, Target};
use combat::{Explained, add_explained};
use dungeon::is_walkable;
use engine::prelude::*;

use crate::appearance::report;
use crate::breaking::{Breaks, smash};
use crate::elements::{Elements, part_at};
use crate::fire::{self, Burns};
use crate::temporary::{self, Passes};
use crate::water;

pub(crate) fn plugin(app: &mut App) {
    add_explained::<Element>(app);
    app.add_stage(AreaEffect::TERRAIN, act).add_answer(AreaPreview::TERRAIN, foresee);
}

/// On an ability, or a creature that explodes: what it does to the ground that it covers.
#[content::documented]
#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
pub enum Element {
    /// Lights what burns, and boils water.
    Fire,
    /// Strikes everyone who stands in the water that it touches, friend or foe.
    Lightning,
    /// Breaks doors and furniture.
    Impact,
    /// Breaks them too, and drags the fire in or beside it onto its centre. With no fire, water
    /// there floods it.
    Pull,
    /// Breaks them too, blows out fire and steam, and throws water over the rest of its line.
    Push,
}

impl Part for Element {
    const NAME: &'static str = "element";
    const WORKS_ON: &'static [Holder] = &[Holder::Ability, Holder::Creature];
}

impl Explained for Element {
    fn explain(&self, _: &World) -> Text {
        match self {
            Self::Fire => text!("element-fire"),
            Self::Lightning => text!("element-lightning"),
            Self::Impact => text!("element-impact"),
            Self::Pull => text!("element-pull"),
            Self::Push => text!("element-push"),
        }
    }
}

/// The tiles covered, then the solid ones that end a line or stand inside a blast.
fn reached(world: &World, swept: &AreaEffect) -> Vec<Pos> {
    let Target { centre, direction, ref tiles, .. } = swept.target;
    let mut solid: BTreeSet<Pos> = match direction {
        Some(way) => {
            let path = tiles.iter().copied().chain([world.pos_of(swept.user)]);
            path.map(|tile| tile + way).collect()
        }
        None => {
            let covers = |&radius: &i32| tiles.iter().all(|&tile| centre.within(radius, tile));
            let radius = (0..=64).find(covers).unwrap_or(64);
            let rim = tiles.iter().flat_map(|&tile| tile.sides());
            rim.filter(|&tile| centre.within(radius, tile)).collect()
        }
    };
    solid.retain(|&tile| !is_walkable(world, tile));
    tiles.iter().copied().chain(solid).collect()
}

fn act(world: &mut World, swept: &mut AreaEffect) {
    let Some(&element) = swept.parts.get::<Element>() else { return };
    let tiles = reached(world, swept);
    match element {
        Element::Fire => fire::ignite(world, &tiles, 0),
        Element::Lightning => water::conduct(world, swept),
        Element::Impact => _ = smash(world, &tiles),
        // What it breaks and spills is dragged in with the rest.
        Element::Pull => {
            smash(world, &tiles);
            pull(world, &swept.target);
        }
        Element::Push => {
            push(world, &swept.target);
            smash(world, &tiles);
        }
    }
}

/// Fire in or beside the area is gathered on its centre. Failing that, water there floods it.
fn pull(world: &mut World, target: &Target) {
    let rules = world.settings::<Elements>();
    let near: BTreeSet<Pos> = target.tiles.iter().flat_map(|tile| tile.disc(1)).collect();
    let fires: Vec<Pos> = near.iter().copied().filter(|&it| fire::is_fire(world, it)).collect();
    if !fires.is_empty() {
        let dragged = temporary::end(world, &fires);
        report(world, "fire_dragged", dragged);
        fire::ignite(world, &[target.centre], rules.dragged_turns.unsigned());
    } else if near.iter().any(|&tile| water::is_water(world, tile)) {
        water::flood(world, &target.tiles, rules.spilt_turns.unsigned());
    }
}

/// Fire and steam are blown out, and water is thrown over the tiles beyond it.
fn push(world: &mut World, target: &Target) {
    let fleeting = |&tile: &Pos| part_at::<Passes>(world, tile).is_some();
    let blown: Vec<Pos> = target.tiles.iter().copied().filter(fleeting).collect();
    let blown = temporary::end(world, &blown);
    report(world, "blown_away", blown);
    if let Some(first) = target.tiles.iter().position(|&tile| water::is_water(world, tile)) {
        let turns = world.settings::<Elements>().spilt_turns.unsigned();
        water::flood(world, &target.tiles[first..], turns);
    }
}

fn foresee(world: &World, AreaPreview(swept, quote): &mut AreaPreview) {
    let Some(&element) = swept.parts.get::<Element>() else { return };
    let solid = || reached(world, swept).into_iter().skip(swept.target.tiles.len());
    match element {
        Element::Lightning => {
            let (body, waders) = water::current(world, &swept.target);
            quote.tiles.extend(body.into_iter().filter(|it| !swept.target.tiles.contains(it)));
            quote.units.extend(waders.iter().map(|&unit| world.id_of(unit)));
            if waders.contains(&swept.user) {
                let (name, damage) = (&swept.subject.name, swept.damage);
                quote.caution = Some(text!("lightning-caution", name = name, damage = damage));
            }
        }
        Element::Fire => {
            quote.tiles.extend(solid().filter(|&it| part_at::<Burns>(world, it).is_some()))
        }
        _ => quote.tiles.extend(solid().filter(|&it| part_at::<Breaks>(world, it).is_some())),
    }
}
