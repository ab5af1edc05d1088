//! The Descent: the floors without end that a victor can go down into.
//!
//! Each is drawn as a floor of the tower, so it has no more enemies than that, and those left behind
//! are forgotten. Only the numbers grow.

mod records;
mod view;

use std::sync::Arc;

use bosses::Gate;
use content::Number;
use dungeon::{Arrived, Drawing, Passage, Tower, TowerRules, Way, depth_beyond};
use engine::prelude::*;
use engine::{Dice, Seed, Subject};
use lands::{Land, Node, RouteRules};
use twists::{Scaling, Twist, Twisting, Twists};
pub use view::DescentView;

/// Adds the Descent.
pub const MECHANIC: Mechanic = Mechanic::new("descent", plugin).needing(&["school"]);

const PLACE: &str = "descent";
/// After the route has found that it has no place for the floor.
const SETTLE: i32 = Drawing::PLACE + 1;
const ANNOUNCE: i32 = Arrived::ANNOUNCEMENT + 3;
const REMIND: i32 = Passage::CAUTION + 3;

/// Floors without end after a victory, with a mutation every few.
#[content::documented]
fn plugin(app: &mut App) {
    twists::add_twists::<Mutation>(app);
    app.add_messages(&crate::MESSAGES).add_plugins((records::plugin, view::plugin));
    app.add_settings::<DescentRules>()
        .add_order::<Descend>()
        .add_stage(SETTLE, settle)
        .add_stage(ANNOUNCE, announce)
        .add_answer(REMIND, remind)
        .add_answer(0, |world, scaling: &mut Scaling| {
            let Scaling { health, damage } = strength(world);
            *scaling = Scaling {
                health: scaling.health.saturating_add(health),
                damage: scaling.damage.saturating_add(damage),
            };
        });
}

/// The floors past the last one. A stretch of them lies in one land, and ends with its boss.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct DescentRules {
    /// The floors of a stretch. Each stretch brings a mutation.
    stretch: Number<1, 100>,
    /// The most mutations that are in force together. A new one then ends the oldest.
    most_mutations: Number<1, 20>,
    /// The percentage that each floor adds to every enemy's health, besides its growth with depth.
    health: Number<0, 100>,
    /// The same for its Attack and technique damage.
    damage: Number<0, 100>,
    /// The lands that it passes through, again and again.
    lands: Lenient<DeepLand>,
    /// The kinds from which each floor but a boss's is drawn.
    nodes: Lenient<Id<Node>>,
}

impl Settings for DescentRules {
    const SECTION: &'static str = "descent";
}

/// A land of the Descent.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct DeepLand {
    /// Which.
    land: Id<Land>,
    /// The floor of the tower whose kinds and numbers of enemies its floors have.
    like: Count,
    /// The same for its boss's floor, which must be one of `lairs`.
    boss_like: Count,
}

/// What the Descent turns into as it goes on.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Mutation {
    /// Its name, icon and description.
    look: Arc<Look>,
    /// What it changes.
    twist: Twist,
}

impl Definition for Mutation {
    const SECTION: &'static str = "mutations";
    const NOUN: &'static str = "mutation";
}

impl Twisting for Mutation {
    fn heading() -> Text {
        text!("mutation-heading")
    }

    fn look(&self) -> &Arc<Look> {
        &self.look
    }

    fn ranks(&self) -> &[Twist] {
        std::slice::from_ref(&self.twist)
    }
}

/// What the depth adds to every enemy.
fn strength(world: &World) -> Scaling {
    let depth = i32::try_from(depth_beyond(world)).unwrap_or(i32::MAX);
    if depth == 0 {
        return Scaling::default();
    }
    let rules = world.settings::<DescentRules>();
    Scaling {
        health: rules.health.get().saturating_mul(depth),
        damage: rules.damage.get().saturating_mul(depth),
    }
}

/// The stretch that the player is in, from 0, and their floor in that, from 1.
fn whereabouts(world: &World) -> Option<(usize, u32)> {
    let (passed, length) =
        (depth_beyond(world).checked_sub(1)?, world.settings::<DescentRules>().stretch);
    Some(((passed / length.unsigned()) as usize, passed % length.unsigned() + 1))
}

/// Some things in an order that follows from the seed, round and round.
fn in_turn<T: Copy>(world: &World, mut all: Vec<T>, name: &str, turn: usize) -> Option<T> {
    Dice::new(*world.resource(), name).shuffle(&mut all);
    all.get(turn.checked_rem(all.len())?).copied()
}

fn mutation(world: &World, stretch: usize) -> Option<Id<Mutation>> {
    in_turn(world, world.table::<Mutation>().iter().map(|it| it.0).collect(), "mutations", stretch)
}

fn mutate(world: &mut World, stretch: usize) {
    let oldest = (stretch + 1)
        .saturating_sub(world.settings::<DescentRules>().most_mutations.get() as usize);
    let due = Vec::from_iter((oldest..=stretch).filter_map(|it| mutation(world, it)));
    for id in Vec::from_iter(world.table::<Mutation>().iter().map(|it| it.0)) {
        let key = twists::key(id);
        match (world.resource::<Twists>().0.contains_key(&key), due.contains(&id)) {
            (true, false) => twists::take_out_of_force(world, &key),
            (false, true) => _ = twists::put_in_force(world, &key, 1),
            _ => {}
        }
    }
}

fn settle(world: &mut World, drawing: &mut Drawing) {
    let Some((stretch, floor)) = whereabouts(world) else { return };
    mutate(world, stretch);
    let (rules, route) = (world.settings::<DescentRules>(), world.settings::<RouteRules>());
    drawing.seed = Seed::from_text(&format!("{}/descent/{}", drawing.seed, drawing.floor));
    let is_last = floor == rules.stretch.unsigned();
    let Some(deep) = in_turn(world, rules.lands.iter().collect(), "descent", stretch) else {
        drawing.floor = 1;
        return;
    };
    let open = Vec::from_iter(rules.nodes.iter().filter(|&&it| !engine::is_withheld(world, it)));
    let drawn = Dice::new(drawing.seed, "node").pick(&open).map_or(route.opening, |&&it| it);
    let (like, node) = if is_last { (deep.boss_like, route.boss) } else { (deep.like, drawn) };
    drawing.floor = like.unsigned().min(world.settings::<TowerRules>().floors.unsigned());
    lands::draw_in_land(world, drawing, deep.land, node);
}

fn announce(world: &mut World, _: &mut Arrived) {
    let Some((stretch, floor)) = whereabouts(world) else { return };
    world.resource_mut::<Tower>().forget_floors();
    if floor > 1 {
        return;
    }
    lands::land_here(world).inspect(|&land| lands::introduce(world, land));
    if let Some(id) = mutation(world, stretch) {
        let it = world.def(id);
        let name = text!("mutation-named", name = &it.look.name, what = it.twist.summary(world));
        Event::new("mutated").about(Subject::new(id.as_str(), name)).tell(world);
    }
}

/// Whether the last gate would let the player through, and the run has the Descent.
fn is_open(world: &World) -> bool {
    let is_last =
        world.resource::<Tower>().floor == world.settings::<TowerRules>().floors.unsigned();
    let passage = Passage { way: Way::Down, refusal: None, caution: None, victory: None };
    is_last
        && school::is_open(world, PLACE)
        && Gate::here(world).is_some()
        && ask(world, passage).refusal.is_none()
}

fn remind(world: &World, passage: &mut Passage) {
    if passage.victory.is_some() && school::is_open(world, PLACE) {
        passage.caution.get_or_insert(text!("descent-reminder"));
    }
}

struct Descend;

impl Order for Descend {
    const VERB: &'static str = "descend";
    const USAGE: &'static str = "descend";

    fn plan(world: &World, player: Entity, _: &mut Words) -> Result<(Self, Quote), Refusal> {
        if !is_open(world) {
            return Err(text!("descent-is-shut", is_known = school::is_open(world, PLACE)).into());
        }
        permit(world, player, [Tag::MOVE])?;
        let mut quote = Quote::free();
        quote.caution = Some(text!("descent-caution"));
        Ok((Self, quote))
    }

    fn execute(self, world: &mut World, player: Entity) {
        Event::new("descended").by(world, player).tell(world);
        dungeon::leap_to(world, world.resource::<Tower>().floor + 1);
    }
}
