//! What techniques do to ground that has a rule.

use abilities::{AreaEffect, AreaPreview};
use dungeon::{Map, Terrain, Witnessed};
use engine::prelude::*;
use engine::{Search, Subject, Visit};
use telegraphs::Hazard;
use terrain::Element;

/// After fire, water and force have done their own work.
const REACT: i32 = AreaEffect::TERRAIN + 10;

pub(crate) fn plugin(app: &mut App) {
    app.add_part::<Reacts>().add_stage(REACT, react).add_answer(REACT, foresee);
}

/// On terrain that can be walked on: what techniques that cover it do to it. The first that names
/// their `element` counts.
#[content::documented]
#[derive(Deserialize)]
#[serde(transparent)]
pub(crate) struct Reacts(pub Vec<Reaction>);

impl Part for Reacts {
    const NAME: &'static str = "reacts";
    const WORKS_ON: &'static [Holder] = &[Holder::Terrain];
}

/// What some elements do to a kind of terrain.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Reaction {
    /// The elements.
    pub to: Vec<Element>,
    /// What the tiles become.
    pub becomes: Id<Terrain>,
    /// The turns after which they are as they were; for good if left out.
    #[serde(default)]
    pub turns: Option<Count>,
    /// What everyone on them takes, the technique's user too. Nothing blocks it.
    #[serde(default)]
    pub hazard: Option<Id<Hazard>>,
    /// How many steps it runs on through terrain of the same kind.
    #[serde(default)]
    pub spread: Option<Reach>,
}

impl Reacts {
    fn to(&self, element: Element) -> Option<&Reaction> {
        self.0.iter().find(|it| it.to.contains(&element))
    }
}

/// Each kind of terrain that a technique sets off, with its tiles.
fn set_off(world: &World, swept: &AreaEffect) -> Vec<(Id<Terrain>, Element, Vec<Pos>)> {
    let Some(&element) = swept.parts.get::<Element>() else { return Vec::new() };
    let (map, covered) = (&world.resource::<Map>().0, &swept.target.tiles);
    let mut kinds = Vec::from_iter(covered.iter().filter_map(|&tile| map.get(tile).copied()));
    kinds.sort();
    kinds.dedup();
    let reach = |id: Id<Terrain>| {
        let reaction = world.table()[id].parts.get::<Reacts>()?.to(element)?;
        let starts = covered.iter().copied().filter(|&tile| map.get(tile) == Some(&id));
        let Some(spread) = reaction.spread else { return Some((id, element, starts.collect())) };
        let visit = |tile, steps| match map.get(tile) == Some(&id) && steps <= spread.get() {
            true => Visit::Cross,
            false => Visit::Avoid,
        };
        let search = Search::new(map, starts, |tile| dungeon::exits(world, tile), visit);
        Some((id, element, search.nearest_first().map(|it| it.0).collect()))
    };
    kinds.into_iter().filter_map(reach).collect()
}

fn caught(world: &World, tiles: &[Pos]) -> Vec<Entity> {
    let mut victims = Vec::from_iter(dungeon::occupants(world, tiles.iter().copied()));
    victims.retain(|&it| world.side_of(it) != Side::Neutral);
    victims.sort_by_key(|&it| world.id_of(it));
    victims.dedup();
    victims
}

fn react(world: &mut World, swept: &mut AreaEffect) {
    for (id, element, tiles) in set_off(world, swept) {
        let old = world.def(id);
        let Some(reaction) = old.parts.get::<Reacts>().and_then(|it| it.to(element)) else {
            continue;
        };
        terrain::lay(world, &tiles, reaction.becomes, reaction.turns);
        let victims = caught(world, &tiles);
        Event::new("ground_reacted").about(Subject::of(id, &old.look)).over(tiles).show(world);
        if let Some(hazard) = reaction.hazard {
            victims.into_iter().for_each(|victim| crate::harm::harm(world, victim, hazard));
        }
    }
}

fn foresee(world: &World, AreaPreview(swept, quote): &mut AreaPreview) {
    for (id, element, tiles) in set_off(world, swept) {
        let reaction = world.table()[id].parts.get::<Reacts>().and_then(|it| it.to(element));
        let hazard = reaction.and_then(|it| it.hazard).map(|id| &world.table()[id]);
        if let Some(hazard) = hazard.filter(|_| tiles.contains(&world.pos_of(swept.user))) {
            let (name, damage) = (&hazard.look.name, hazard.damage_to(world, swept.user));
            quote.caution = Some(text!("reaction-caution", name = name, damage = damage));
        }
        quote.tiles.extend(tiles.into_iter().filter(|it| !swept.target.tiles.contains(it)));
    }
}
