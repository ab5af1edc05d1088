//! The ladder of techniques that any clan can take along, and the tiers that the forge gives them.

use std::sync::Arc;

use engine::prelude::*;
use school::career::names;
use school::{Action, Card, Department, Needs, Outfit, Price, Shelf, Unlock, Visit};
use twists::{Twist, Twisting};

/// Adds the ladder.
pub const MECHANIC: Mechanic = Mechanic::new("ladder", plugin).needing(&["school"]);

/// A ladder of techniques for any clan.
#[content::documented]
fn plugin(app: &mut App) {
    twists::add_twists::<Rung>(app);
    school::add_department(app, &Dojo);
}

/// The techniques of the ladder. A run takes one along.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Rung {
    /// Its name, icon and description.
    look: Arc<Look>,
    /// What earns it.
    needs: Needs,
    /// The ability that it is, whose numbers its card shows.
    ability: Id<abilities::Ability>,
    /// What it gives as it is earned, and then at each of the forge's tiers, in place of the one before.
    tiers: Vec<Twist>,
}

impl Definition for Rung {
    const SECTION: &'static str = "ladder";
    const NOUN: &'static str = "technique";
}

impl Twisting for Rung {
    fn heading() -> Text {
        text!("ladder-heading")
    }

    fn look(&self) -> &Arc<Look> {
        &self.look
    }

    fn ranks(&self) -> &[Twist] {
        &self.tiers
    }
}

/// One of the forge's tiers, which each technique buys for itself.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Tier {
    /// What puts it on sale.
    #[serde(default)]
    pub needs: Needs,
    /// Its materials.
    pub price: Price,
}

fn choice(id: Id<Rung>) -> String {
    format!("tiers/{id}")
}

fn tier(visit: &Visit, id: Id<Rung>) -> usize {
    (visit.chosen(&choice(id)) as usize).min(visit.world.table()[id].tiers.len().saturating_sub(1))
}

fn taken(visit: &Visit) -> Vec<Id<Rung>> {
    visit.taken(1, |_, it: &Rung| visit.meets(&it.needs))
}

/// The ability as it is earned, and what a tier adds to that.
fn summary(world: &World, rung: &Rung, tier: usize) -> Text {
    let casting = abilities::Casting::new(world, world.player(), rung.ability);
    let plain = casting.profiled(world).0;
    Text::phrases([plain].into_iter().chain(added(world, rung, tier)))
}

fn added(world: &World, rung: &Rung, tier: usize) -> Option<Text> {
    Some(rung.tiers.get(tier)?.players_parts(world, &["knows"])).filter(|it| !it.is_empty())
}

fn card(visit: &Visit, id: Id<Rung>) -> Card {
    let (rung, tier) = (&visit.world.table()[id], tier(visit, id));
    let figure = if tier > 0 { text!("tier", tier = tier) } else { Text::default() };
    Card { figure, ..Card::new(&rung.look, summary(visit.world, rung, tier)) }
}

/// The forge's cards, one for each technique that has been earned.
pub(crate) fn for_sale(visit: &Visit, tiers: &[Tier]) -> Vec<Card> {
    let world = visit.world;
    let card = |(id, rung): (Id<Rung>, &Rung)| {
        let (card, now) = (card(visit, id), tier(visit, id));
        let Some((next, does)) = tiers.get(now).zip(added(world, rung, now + 1)) else {
            return Card { is_lit: true, ..card };
        };
        let forge = Action::new("forge", id, text!("forge-tier", tier = now + 1));
        let forge = forge.setting(choice(id), now as u64 + 1).advised(taken(visit).contains(&id));
        let gate = Card::default().behind(visit, &next.needs);
        let forge = forge.only_if(!gate.is_locked, gate.terms.as_sentence());
        let terms = [
            text!("tier-gives", tier = now + 1, what = does),
            visit.costs(&next.price),
            gate.terms,
        ];
        Card {
            terms: Text::phrases(terms.into_iter().filter(|it| !it.is_empty())),
            is_lit: now > 0,
            ..card
        }
        .with(visit.charge(forge, &next.price, names::SPENT))
    };
    let all =
        world.content().has::<Rung>().then(|| world.table::<Rung>().iter()).into_iter().flatten();
    all.filter(|it| visit.has(Dojo.place()) && visit.meets(&it.1.needs)).map(card).collect()
}

struct Dojo;

impl Department for Dojo {
    fn place(&self) -> &'static str {
        "ladder"
    }

    fn shelves(&self, visit: &Visit) -> Vec<Shelf> {
        let taken = taken(visit);
        let all = visit.world.table::<Rung>().iter();
        let cards = all.map(|(id, it)| {
            visit.takeable(card(visit, id), id, &taken, 1).behind(visit, &it.needs)
        });
        vec![Shelf::new(text!("ladder"), text!("ladder-note"), cards)]
    }

    fn unlocks(&self, visit: &Visit) -> Vec<Unlock> {
        let unlock = |(id, it): (Id<Rung>, &Rung)| {
            Unlock::new(id, text!("technique"), &it.look, summary(visit.world, it, 0), &it.needs)
        };
        visit.world.table::<Rung>().iter().map(unlock).collect()
    }

    fn outfit(&self, visit: &Visit, outfit: &mut Outfit) {
        taken(visit).into_iter().for_each(|id| outfit.bonus(id, tier(visit, id) as u32 + 1));
    }
}
