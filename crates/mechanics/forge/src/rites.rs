//! Rites: materials are pledged on a trial, which the next run carries. They are paid only if it is passed.

use std::sync::Arc;

use content::Number;
use engine::prelude::*;
use school::career::names;
use school::{
    Action, Card, Department, Earning, Needs, Outfit, Price, Shelf, Tally, Unlock, Visit,
};
use twists::{Twist, Twisting, Twists};

/// Adds rites.
pub const MECHANIC: Mechanic = Mechanic::new("rites", plugin).needing(&["forge"]);

/// The rank of a rite's twist while it is a trial, and once it is a gift.
const TRIAL: u32 = 1;
const GIFT: u32 = 2;
/// By rite, 1 for a run that carried its trial.
const TRIED: &str = "trials";

/// Rites, which pledge materials on a trial.
#[content::documented]
fn plugin(app: &mut App) {
    twists::add_twists::<Rite>(app);
    school::add_department(app, &Shrine);
    app.add_answer(Earning::SYSTEMS + 2, judge);
}

/// The rites. Each can be passed once.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Rite {
    /// Its name, icon and description.
    look: Arc<Look>,
    /// What opens it.
    #[serde(default)]
    needs: Needs,
    /// The materials that are pledged.
    pledge: Price,
    /// What the run that carries it must count, and how much: `("bosses", 2)`.
    trial: (Id<Tally>, Count),
    /// The hardship of that run, and then what every run has once the rite is passed, if anything.
    twists: Vec<Twist>,
    /// The sockets for gems that passing it gives.
    #[serde(default)]
    pub sockets: Number<0, 8>,
    /// How many more refined perks a run can then take along.
    #[serde(default)]
    pub refined_perks: Number<0, 8>,
}

impl Definition for Rite {
    const SECTION: &'static str = "rites";
    const NOUN: &'static str = "rite";

    fn check(&self, _: &Content) -> Result<(), Text> {
        (1..=2).contains(&self.twists.len()).then_some(()).ok_or(text!("rite-twists"))
    }
}

impl Twisting for Rite {
    fn heading() -> Text {
        text!("rite-heading")
    }

    fn look(&self) -> &Arc<Look> {
        &self.look
    }

    fn ranks(&self) -> &[Twist] {
        &self.twists
    }
}

impl Rite {
    fn summary(&self, world: &World) -> Text {
        let (sockets, perks) = (self.sockets.get(), self.refined_perks.get());
        let gifts = [
            (sockets > 0).then(|| text!("gift-sockets", count = sockets)),
            (perks > 0).then(|| text!("gift-perks", count = perks)),
            self.twists.get(1).map(|it| it.summary(world)),
        ];
        text!(
            "rite-does",
            what = &world.table()[self.trial.0].look.name,
            count = self.trial.1.get(),
            hardship = self.twists.first().map(|it| it.summary(world)).unwrap_or_default(),
            gift = Text::phrases(gifts.into_iter().flatten())
        )
    }
}

fn is_passed(visit: &Visit, id: Id<Rite>) -> bool {
    visit.is_all_open() || visit.career.bests.get(&twists::key(id)) > 0
}

/// The rites that a profile has passed.
pub(crate) fn passed<'a>(visit: &'a Visit) -> impl Iterator<Item = &'a Rite> {
    let all = visit.world.content().has::<Rite>().then(|| visit.world.table::<Rite>().iter());
    all.into_iter().flatten().filter(|it| is_passed(visit, it.0)).map(|it| it.1)
}

fn pledge_of(id: Id<Rite>) -> String {
    format!("{}/{}", names::PLEDGED, twists::key(id))
}

fn judge(world: &World, Earning(counts): &mut Earning) {
    let in_force = &world.resource::<Twists>().0;
    let is_carried = |id| in_force.get(&twists::key(id)) == Some(&TRIAL);
    for (id, rite) in world.table::<Rite>().iter().filter(|it| is_carried(it.0)) {
        counts.set(names::PLEDGE_CARRIED, 1);
        counts.set(&format!("{TRIED}/{id}"), 1);
        if school::tally_of(world, rite.trial.0).1 >= rite.trial.1.unsigned().into() {
            counts.set(&twists::key(id), 1);
            for (material, count) in &rite.pledge {
                counts.set(&format!("{}/{id}/{material}", names::PAID), count.unsigned().into());
            }
        }
    }
}

struct Shrine;

impl Department for Shrine {
    fn place(&self) -> &'static str {
        "rites"
    }

    fn shelves(&self, visit: &Visit) -> Vec<Shelf> {
        let pledged = Vec::from_iter(visit.career.choices.under(names::PLEDGED).map(|it| it.0));
        let withdraw = Action::new("withdraw", "pledge", text!("rite-withdraw"));
        let withdraw = pledged
            .iter()
            .fold(withdraw, |it, name| it.setting(format!("{}/{name}", names::PLEDGED), 0));
        let card = |(id, rite): (Id<Rite>, &Rite)| {
            let card = Card::new(&rite.look, rite.summary(visit.world));
            if is_passed(visit, id) {
                return Card { is_lit: true, figure: text!("rite-passed"), ..card };
            }
            let price = school::price_words(visit.world, &rite.pledge);
            let card = Card { terms: text!("rite-pledge-of", price = price), ..card };
            if visit.chosen(&pledge_of(id)) > 0 {
                return Card { is_lit: true, figure: text!("rite-pledged"), ..card }
                    .with(withdraw.clone());
            }
            let pledge = Action::new("pledge", id, text!("rite-pledge")).setting(pledge_of(id), 1);
            let pledge = pledge.only_if(pledged.is_empty(), text!("rite-one-at-a-time"));
            card.with(visit.charge(pledge, &rite.pledge, names::PLEDGED)).behind(visit, &rite.needs)
        };
        let mut cards = Vec::from_iter(visit.world.table::<Rite>().iter().map(card));
        // The rite may be of a pack that is off, and its materials must not be stuck.
        if !pledged.is_empty() && cards.iter().all(|it| !it.actions.contains(&withdraw)) {
            let mut look = Look::default();
            (look.name, look.art) = (text!("rite-pledged"), "place_rites".into());
            cards.insert(0, Card::new(&look, text!("rite-is-gone")).with(withdraw));
        }
        vec![Shelf::new(text!("rites"), text!("rites-note"), cards)]
    }

    fn unlocks(&self, visit: &Visit) -> Vec<Unlock> {
        let unlock = |(id, it): (Id<Rite>, &Rite)| {
            Unlock::new(id, Rite::heading(), &it.look, it.summary(visit.world), &it.needs)
        };
        visit.world.table::<Rite>().iter().map(unlock).collect()
    }

    fn haul(&self, visit: &Visit) -> Vec<Card> {
        let last = &visit.career.last;
        let tried = visit
            .world
            .table::<Rite>()
            .iter()
            .filter(|it| last.get(&format!("{TRIED}/{}", it.0)) > 0);
        let card = |(id, rite): (Id<Rite>, &Rite)| Card {
            figure: if last.get(&twists::key(id)) > 0 {
                text!("rite-passed")
            } else {
                text!("rite-failed")
            },
            ..Card::new(&rite.look, rite.summary(visit.world))
        };
        tried.map(card).collect()
    }

    fn outfit(&self, visit: &Visit, outfit: &mut Outfit) {
        for (id, rite) in visit.world.table::<Rite>().iter() {
            match is_passed(visit, id) {
                true => outfit.bonus(id, GIFT * u32::from(rite.twists.len() > 1)),
                false => outfit.twist(id, TRIAL * u32::from(visit.chosen(&pledge_of(id)) > 0)),
            }
        }
    }
}
