//! Gems, which bosses drop, and the sockets that take them along.

use std::sync::Arc;

use engine::prelude::*;
use engine::{Subject, share};
use school::{Card, Department, Felled, Outfit, Quarry, Shelf, Visit};
use twists::{Twist, Twisting};

/// Adds gems.
pub const MECHANIC: Mechanic = Mechanic::new("gems", plugin).needing(&["forge"]);

const PLACE: &str = "gems";

/// Gems from bosses, for a few sockets.
#[content::documented]
fn plugin(app: &mut App) {
    twists::add_twists::<Gem>(app);
    school::add_department(app, &Stall);
    app.add_settings::<GemRules>().add_stage(1, drop_gem);
}

/// How gems are found, and how they grow.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct GemRules {
    /// The chance that a boss drops one, of any kind.
    #[serde(deserialize_with = "share")]
    chance: Fraction,
    /// How many of one kind must have been found for each of its ranks.
    found: Vec<Count>,
}

impl Settings for GemRules {
    const SECTION: &'static str = "gem_cutting";
}

/// The gems. A profile has one socket, and rites give it more.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Gem {
    /// Its name, icon and description.
    look: Arc<Look>,
    /// What it gives at each rank, in place of what it gave at the rank before.
    ranks: Vec<Twist>,
}

impl Definition for Gem {
    const SECTION: &'static str = "gems";
    const NOUN: &'static str = "gem";
}

impl Twisting for Gem {
    fn heading() -> Text {
        text!("gem-heading")
    }

    fn look(&self) -> &Arc<Look> {
        &self.look
    }

    fn ranks(&self) -> &[Twist] {
        &self.ranks
    }
}

fn drop_gem(world: &mut World, &mut Felled(quarry, _): &mut Felled) {
    if quarry != Quarry::Boss || !school::is_open(world, PLACE) {
        return;
    }
    let all = Vec::from_iter(world.table::<Gem>().iter().map(|it| it.0));
    let chance = world.settings::<GemRules>().chance;
    let dice = random(world, "gems");
    if let Some(&id) = dice.chance(chance).then(|| dice.pick(&all)).flatten() {
        school::earn(world, &twists::key(id), 1);
        Event::new("gem_found").about(Subject::of(id, &world.table()[id].look)).tell(world);
    }
}

fn found(visit: &Visit, id: Id<Gem>) -> u64 {
    if visit.is_all_open() { u64::MAX } else { visit.career.totals.get(&twists::key(id)) }
}

fn rank(visit: &Visit, id: Id<Gem>) -> usize {
    let (rules, found) = (visit.world.settings::<GemRules>(), found(visit, id));
    let reached = rules.found.iter().take_while(|it| found >= it.unsigned().into()).count();
    reached.min(visit.world.table()[id].ranks.len())
}

fn socketed(visit: &Visit) -> Vec<Id<Gem>> {
    visit.taken(crate::room(visit).gems, |id, _| rank(visit, id) > 0)
}

struct Stall;

impl Department for Stall {
    fn place(&self) -> &'static str {
        PLACE
    }

    fn shelves(&self, visit: &Visit) -> Vec<Shelf> {
        let (world, rules) = (visit.world, visit.world.settings::<GemRules>());
        let (socketed, room) = (socketed(visit), crate::room(visit).gems);
        let card = |(id, gem): (_, &Gem)| {
            let rank = rank(visit, id);
            let does = |rank: usize| gem.ranks.get(rank).map(|it| it.summary(world));
            let card = Card::new(&gem.look, does(rank.saturating_sub(1)).unwrap_or_default());
            if rank == 0 {
                return Card { terms: text!("gem-not-found"), is_locked: true, ..card };
            }
            let next = rules.found.get(rank).zip(does(rank));
            let card = Card {
                figure: text!("gem-rank", rank = rank),
                progress: next.as_ref().map(|it| (found(visit, id), it.0.unsigned().into())),
                terms: next
                    .map(|(count, does)| text!("gem-next", count = count.get(), what = does))
                    .unwrap_or_default(),
                ..card
            };
            visit.takeable(card, id, &socketed, room)
        };
        let note = text!(
            "gems-note",
            used = socketed.len(),
            room = room,
            chance = rules.chance.as_percent()
        );
        vec![Shelf::new(text!("gem-heading"), note, world.table::<Gem>().iter().map(card))]
    }

    fn haul(&self, visit: &Visit) -> Vec<Card> {
        let card = |(id, gem): (Id<Gem>, &Gem)| {
            let count = Some(visit.career.last.get(&twists::key(id))).filter(|&it| it > 0)?;
            let does = gem.ranks.get(rank(visit, id).saturating_sub(1))?.summary(visit.world);
            Some(Card { figure: count.to_string().into(), ..Card::new(&gem.look, does) })
        };
        visit.world.table::<Gem>().iter().filter_map(card).collect()
    }

    fn outfit(&self, visit: &Visit, outfit: &mut Outfit) {
        socketed(visit).into_iter().for_each(|id| outfit.bonus(id, rank(visit, id) as u32));
    }
}
