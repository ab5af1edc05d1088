//! What the player is told of such ground.

use dungeon::{Appearance, Terrain};
use engine::prelude::*;
use telegraphs::Hazard;
use terrain::Element;

use crate::cycles::Cycle;
use crate::footing::{Footing, Reflects};
use crate::growth::{Exhales, Spreads};
use crate::harm::Harms;
use crate::noise::Resounds;
use crate::reacting::{Reaction, Reacts};
use crate::upsets::{Collapses, Slippery};
use crate::wind::Blows;

const RULES: i32 = Appearance::PROPERTIES - 1;

pub(crate) fn plugin(app: &mut App) {
    app.add_answer(RULES, describe);
}

fn name(world: &World, id: Id<Terrain>) -> &Text {
    &world.table()[id].look.name
}

fn damage(world: &World, id: Id<Hazard>) -> i32 {
    world.table()[id].damage_to(world, world.player())
}

fn describe(world: &World, appearance: &mut Appearance) {
    let (parts, phrases) = (&world.table()[appearance.terrain].parts, &mut appearance.summary);
    if let Some(&Harms(id)) = parts.get() {
        if crate::is_hindered(world, world.player()) {
            appearance.danger += damage(world, id);
        }
        phrases.push(text!("ground-harms", damage = damage(world, id)));
        let dose = world.table()[id].on_hit;
        phrases.extend(dose.map(|it| text!("ground-leaves", dose = it.summary(world))));
    }
    if let Some(&Footing { deals, takes }) = parts.get() {
        phrases.extend(
            (deals != Fraction::ONE).then(|| text!("footing-deals", share = deals.as_percent())),
        );
        phrases.extend(
            (takes != Fraction::ONE).then(|| text!("footing-takes", share = takes.as_percent())),
        );
    }
    if let Some(&Reflects { share, most }) = parts.get() {
        phrases.push(text!(
            "ground-reflects",
            share = share.as_percent(),
            most = most.as_percent()
        ));
    }
    if let Some(&Spreads { onto, every }) = parts.get() {
        phrases.push(text!("ground-spreads", onto = name(world, onto), turns = every.get()));
    }
    if let Some(&Exhales { terrain, turns, .. }) = parts.get() {
        phrases.push(text!("ground-exhales", name = name(world, terrain), turns = turns.get()));
        let harm = world.table()[terrain].parts.get().map(|&Harms(id)| damage(world, id));
        phrases.extend(
            harm.map(|it| text!("exhaled-harms", name = name(world, terrain), damage = it)),
        );
    }
    if let Some(&Resounds { reach, gives }) = parts.get() {
        phrases.push(text!("ground-resounds", tiles = reach.get(), dose = gives.summary(world)));
    }
    if let Some(&Blows { way, tiles, hazard }) = parts.get() {
        let damage = damage(world, hazard);
        phrases.push(text!("ground-blows", way = way.name(), tiles = tiles.get(), damage = damage));
    }
    if let Some(&Slippery { tiles, hazard }) = parts.get() {
        phrases.push(text!("ground-slippery", tiles = tiles.get(), damage = damage(world, hazard)));
    }
    if let Some(&Collapses { hazard, turns, .. }) = parts.get() {
        phrases.push(text!(
            "ground-collapses",
            turns = turns.get(),
            damage = damage(world, hazard)
        ));
    }
    phrases.extend(
        world.table::<Cycle>().iter().filter_map(|it| next_stage(world, it.1, appearance.terrain)),
    );
    let reactions = parts.get::<Reacts>().into_iter().flat_map(|it| &it.0);
    phrases.extend(reactions.map(|it| reaction(world, it)));
}

fn next_stage(world: &World, cycle: &Cycle, terrain: Id<Terrain>) -> Option<Text> {
    let place = cycle.stages.iter().position(|it| it.0 == terrain)?;
    let (turns, next) =
        (cycle.stages[place].1.get(), cycle.stages[(place + 1) % cycle.stages.len()].0);
    Some(match cycle.in_fights && place == 0 {
        true => text!("cycle-in-fights", next = name(world, next), turns = turns),
        false => text!("cycle-next", next = name(world, next), turns = turns),
    })
}

fn reaction(world: &World, reaction: &Reaction) -> Text {
    let noun = |element: &Element| match element {
        Element::Fire => text!("by-fire"),
        Element::Lightning => text!("by-lightning"),
        Element::Impact => text!("by-impact"),
        Element::Pull => text!("by-pull"),
        Element::Push => text!("by-push"),
    };
    let by = match reaction.to.as_slice() {
        [others @ .., last] if !others.is_empty() => {
            text!("by-any-of", others = Text::list(others.iter().map(noun)), last = noun(last))
        }
        one => Text::list(one.iter().map(noun)),
    };
    let name = name(world, reaction.becomes);
    match reaction.hazard {
        Some(id) => {
            text!("ground-reacts-harshly", by = by, name = name, damage = damage(world, id))
        }
        None => text!("ground-reacts", by = by, name = name),
    }
}
