//! Refined perks, which are offered more often and come a rank higher.

use drafts::{Held, Perk};
use engine::SetupOption;
use engine::prelude::*;
use school::career::names;
use school::{Action, Card, Outfit, Shelf, Visit};

use crate::smithy::ForgeRules;

pub(crate) fn plugin(app: &mut App) {
    app.add_setup_option::<Refined>();
}

/// The ids of the refined perks that a run takes along.
#[derive(Serialize, Deserialize)]
pub(crate) struct Refined(Vec<String>);

impl SetupOption for Refined {
    const NAME: &'static str = "refined";

    fn apply(self, world: &mut World) -> Result<(), Refusal> {
        let perks: Result<_, _> =
            self.0.iter().map(|id| world.table::<Perk>().resolve(id)).collect();
        world.resource_mut::<Held>().refined = perks?;
        Ok(())
    }
}

fn choice(id: Id<Perk>) -> String {
    format!("refined/{id}")
}

fn taken(visit: &Visit) -> Vec<Id<Perk>> {
    visit.taken(crate::room(visit).refined_perks, |id, _| visit.chosen(&choice(id)) > 0)
}

pub(crate) fn outfit(visit: &Visit, outfit: &mut Outfit) {
    let taken = taken(visit);
    outfit.setup = std::mem::take(&mut outfit.setup).without::<Refined>();
    if outfit.has_bonuses && !taken.is_empty() {
        outfit.choose(Refined(taken.iter().map(ToString::to_string).collect()));
    }
}

pub(crate) fn shelves(visit: &Visit) -> Vec<Shelf> {
    let (world, rules) = (visit.world, visit.world.settings::<ForgeRules>());
    if !visit.meets(&rules.refining_needs) {
        let mut look = Look::default();
        (look.name, look.art) = (text!("refining"), "place_forge".into());
        let card = Card::new(&look, text!("refining-does")).toward(visit, &rules.refining_needs);
        return vec![Shelf::new(text!("refining"), Text::default(), [card])];
    }
    let (taken, room) = (taken(visit), crate::room(visit).refined_perks);
    let card = |perk: &Perk| {
        let does = perk.at(2).map(|parts| Text::phrases(combat::explain(world, parts, &[])));
        let figure = perk.clan.map(|id| world.table()[id].look.name.clone()).unwrap_or_default();
        Card { figure, ..Card::new(&perk.look, does.unwrap_or_default()) }
    };
    let is_open = |&(id, it): &(Id<Perk>, &Perk)| {
        it.ranks.len() > 1
            && visit.has_perk(id)
            && it.clan.is_none_or(|clan| visit.clan_needs(clan.as_str()).is_none())
    };
    let all = world.table::<Perk>().iter().filter(is_open);
    let (owned, others): (Vec<_>, Vec<_>) = all.partition(|it| visit.chosen(&choice(it.0)) > 0);
    let wants_more = owned.len() < room;
    let for_sale = others.into_iter().map(|(id, perk)| {
        let refine = Action::new("refine", id, text!("refine")).setting(choice(id), 1);
        let refine = refine.advised(wants_more && perk.clan.is_none());
        card(perk).with(visit.charge(refine, &rules.refining, names::SPENT))
    });
    let note = Text::phrases([text!("refining-does"), visit.costs(&rules.refining)]).as_sentence();
    vec![
        Shelf::new(
            text!("refined"),
            text!("refined-note", room = room),
            owned.iter().map(|&(id, perk)| visit.takeable(card(perk), id, &taken, room)),
        ),
        Shelf::new(text!("refining"), note, for_sale),
    ]
}
