//! The week's sortie: one seed and a few quirks, which follow from the date and are the same for all.

use std::sync::Arc;

use content::Number;
use engine::prelude::*;
use engine::{Dice, Seed, Setup, SetupOption};
use school::career::names;
use school::{Action, Card, Department, Earning, Outfit, Shelf, Visit};
use twists::{Twist, Twisting};

/// Adds weekly sorties.
pub const MECHANIC: Mechanic = Mechanic::new("sorties", plugin).needing(&["school"]);

/// By week, the deepest floor of its sortie, and one more for a victory.
const REACHED: &str = "sorties";
const LONGEST_WEEK: usize = 32;

/// A sortie for each week, whose quirks come from the date.
#[content::documented]
fn plugin(app: &mut App) {
    twists::add_twists::<Quirk>(app);
    school::add_department(app, &Bell);
    app.add_settings::<SortieRules>()
        .save_resource::<Sortie>("sortie")
        .add_setup_option::<Sortie>()
        .add_answer(Earning::SHARES + 1, |world, earning: &mut Earning| {
            let Some(week) = Some(&world.resource::<Sortie>().0).filter(|it| !it.is_empty()) else {
                return;
            };
            let reached = earning.0.get(names::FLOOR) + earning.0.get(names::VICTORIES);
            earning.0.set(&format!("{REACHED}/{week}"), reached);
            earning
                .add_share("sortie", world.settings::<SortieRules>().experience.unsigned().into());
        });
}

/// What each week's sortie has.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct SortieRules {
    /// Its name, icon and description.
    look: Look,
    /// How many quirks that help.
    helps: Number<0, 8>,
    /// How many that hinder.
    hinders: Number<0, 8>,
    /// The percentage that is added to its experience.
    experience: Number<0, 1000>,
}

impl Settings for SortieRules {
    const SECTION: &'static str = "sortie";
}

/// The quirks from which a week's are drawn.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Quirk {
    /// Its name, icon and description.
    look: Arc<Look>,
    /// Whether it helps the player.
    #[serde(default)]
    helps: bool,
    /// What it changes.
    twist: Twist,
}

impl Definition for Quirk {
    const SECTION: &'static str = "quirks";
    const NOUN: &'static str = "quirk";
}

impl Twisting for Quirk {
    fn heading() -> Text {
        text!("quirk-heading")
    }

    fn look(&self) -> &Arc<Look> {
        &self.look
    }

    fn ranks(&self) -> &[Twist] {
        std::slice::from_ref(&self.twist)
    }
}

/// The week, such as `2027-W01`, whose sortie a setup asks for.
#[derive(Resource, Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sortie(pub String);

impl Sortie {
    /// The seed that everyone plays it on.
    pub fn seed(&self) -> Seed {
        Seed::from_text(&self.0)
    }

    fn quirks(&self, world: &World) -> Vec<Id<Quirk>> {
        let mut all = Vec::from_iter(world.table::<Quirk>().iter());
        Dice::new(self.seed(), "quirks").shuffle(&mut all);
        let rules = world.settings::<SortieRules>();
        let some = |helps: bool, count: i32| {
            all.iter().filter(move |it| it.1.helps == helps).take(count as usize).map(|it| it.0)
        };
        some(true, rules.helps.get()).chain(some(false, rules.hinders.get())).collect()
    }
}

impl SetupOption for Sortie {
    const NAME: &'static str = "sortie";

    fn apply(self, world: &mut World) -> Result<(), Refusal> {
        if self.0.len() > LONGEST_WEEK || *world.resource::<Seed>() != self.seed() {
            return Err(text!("sortie-has-its-seed").into());
        }
        self.quirks(world)
            .into_iter()
            .try_for_each(|id| twists::put_in_force(world, &twists::key(id), 1))?;
        world.insert_resource(self);
        Ok(())
    }
}

struct Bell;

impl Department for Bell {
    fn place(&self) -> &'static str {
        "sorties"
    }

    fn shelves(&self, visit: &Visit) -> Vec<Shelf> {
        let (world, week) = (visit.world, &visit.calendar.week);
        let (rules, last) =
            (world.settings::<SortieRules>(), world.settings::<dungeon::TowerRules>().floors);
        let record = |reached: u64| match reached > last.unsigned().into() {
            true => text!("sortie-won"),
            false => text!("sortie-reached", floor = reached),
        };
        let best = visit.career.bests.get(&format!("{REACHED}/{week}"));
        let set_out = Action {
            seed: Some(week.clone()),
            ..Action::new("begin", "sortie", text!("sortie-begin"))
        };
        let card = Card::new(&rules.look, text!("sortie-does", more = rules.experience.get()));
        let card = Card { figure: week.into(), terms: record(best), ..card }.with(set_out);
        let quirks = Sortie(week.clone()).quirks(world).into_iter().map(|id| &world.table()[id]);
        let quirks = quirks
            .map(|it| Card { is_lit: it.helps, ..Card::new(&it.look, it.twist.summary(world)) });
        let mut earlier =
            Vec::from_iter(visit.career.bests.under(REACHED).filter(|it| it.0 != week));
        earlier.reverse();
        let earlier = earlier.into_iter().take(10).map(|(week, reached)| Card {
            figure: week.into(),
            ..Card::new(&rules.look, record(reached))
        });
        let this_week = [card].into_iter().chain(quirks).filter(|_| !week.is_empty());
        vec![
            Shelf::new(text!("sortie-this-week"), text!("sortie-note"), this_week),
            Shelf::new(text!("sortie-earlier"), Text::default(), earlier),
        ]
    }

    fn vet(&self, visit: &Visit, setup: &Setup) -> Result<(), Refusal> {
        let card = Card::default().behind(visit, visit.needs_of(self.place()));
        match card.is_locked && setup.option::<Sortie>().is_some() {
            true => Err(text!("sorties-are-shut", needs = card.terms).into()),
            false => Ok(()),
        }
    }

    /// A run is a sortie by its seed, as a daily run is.
    fn outfit(&self, visit: &Visit, outfit: &mut Outfit) {
        let this_week = Some(Sortie(visit.calendar.week.clone())).filter(|it| !it.0.is_empty());
        let mut asked = outfit.setup.option().into_iter().chain(this_week);
        if let Some(sortie) = asked.find(|it| it.seed() == outfit.setup.seed) {
            outfit.share(visit, sortie);
        }
    }

    fn strip(&self, setup: Setup) -> Setup {
        setup.without::<Sortie>()
    }
}
