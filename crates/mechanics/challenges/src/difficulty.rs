//! The steps of difficulty, which stack, and which each clan opens one at a time.

use std::sync::Arc;

use combat::Creature;
use content::Number;
use engine::prelude::*;
use engine::{Setup, SetupOption};
use school::career::names;
use school::{Action, Card, Department, Earning, Hardness, Need, Outfit, Shelf, Unlock, Visit};
use twists::{Twist, Twisting};
use views::{AddViews, Json, Observation, View};

/// Adds the steps of difficulty.
pub const MECHANIC: Mechanic = Mechanic::new("difficulty", plugin).needing(&["school"]);

/// Steps of difficulty that stack.
#[content::documented]
fn plugin(app: &mut App) {
    twists::add_twists::<Step>(app);
    school::add_department(app, &Stair);
    app.save_resource::<Difficulty>("difficulty")
        .add_setup_option::<Difficulty>()
        .add_view::<Difficulty>()
        .add_answer(0, |world, Hardness(step)| *step = world.resource::<Difficulty>().0)
        .add_answer(Earning::SHARES, |world, earning: &mut Earning| {
            earning
                .add_share("difficulty", more_experience(world, world.resource::<Difficulty>().0));
        });
}

/// The steps of difficulty, in order. A run at difficulty N has the first N.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Step {
    /// Its name, icon and description.
    look: Arc<Look>,
    /// What it changes.
    twist: Twist,
    /// The percentage that it adds to a run's experience.
    #[serde(default)]
    experience: Number<0, 100>,
}

impl Definition for Step {
    const SECTION: &'static str = "difficulty";
    const NOUN: &'static str = "step";
}

impl Twisting for Step {
    fn heading() -> Text {
        text!("difficulty-heading")
    }

    fn look(&self) -> &Arc<Look> {
        &self.look
    }

    fn ranks(&self) -> &[Twist] {
        std::slice::from_ref(&self.twist)
    }
}

/// How many steps a run has. It is a choice of its setup, and a view.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Difficulty(pub u32);

fn steps(world: &World) -> u32 {
    world.table::<Step>().iter().count() as u32
}

fn more_experience(world: &World, step: u32) -> u64 {
    world
        .table::<Step>()
        .iter()
        .take(step as usize)
        .map(|it| u64::from(it.1.experience.unsigned()))
        .sum()
}

impl SetupOption for Difficulty {
    const NAME: &'static str = "difficulty";

    fn apply(self, world: &mut World) -> Result<(), Refusal> {
        if self.0 > steps(world) {
            return Err(text!("no-such-difficulty", step = self.0, most = steps(world)).into());
        }
        let keys = world.table::<Step>().iter().take(self.0 as usize).map(|it| twists::key(it.0));
        Vec::from_iter(keys).iter().try_for_each(|key| twists::put_in_force(world, key, 1))?;
        world.insert_resource(self);
        Ok(())
    }
}

impl View for Difficulty {
    const NAME: &'static str = "difficulty";
    const STEADY: bool = true;

    fn observe(world: &World) -> Option<Self> {
        Some(*world.resource::<Self>()).filter(|it| it.0 > 0)
    }

    fn json(seen: &Observation, state: &mut Json) {
        state.set(<Self as View>::NAME, seen.get::<Self>().map_or(0, |it| it.0));
    }
}

/// Whether a world's ruleset has steps of difficulty.
pub fn is_in(world: &World) -> bool {
    world.content().has::<Step>()
}

/// The highest step that is open to the clan with this id.
pub fn highest(visit: &Visit, clan: &str) -> u32 {
    let (all, cleared) =
        (steps(visit.world), visit.career.bests.get(&format!("{}/{clan}", names::CLEARED)));
    if visit.is_all_open() { all } else { cleared.min(all.into()) as u32 }
}

/// The step that the profile has set for the clan with this id.
pub fn chosen(visit: &Visit, clan: &str) -> u32 {
    visit.chosen(&choice(clan)).min(highest(visit, clan).into()) as u32
}

fn choice(clan: &str) -> String {
    format!("steps/{clan}")
}

/// The actions that lower and raise a clan's step.
pub fn stepper(visit: &Visit, clan: &str) -> [Action; 2] {
    let (now, open) = (chosen(visit, clan), highest(visit, clan));
    let shut = match open < steps(visit.world) {
        true => text!("step-is-shut", step = open),
        false => text!("step-is-last"),
    };
    let to =
        |verb, label, step: u32| Action::new(verb, clan, label).setting(choice(clan), step.into());
    [
        to("easier", text!("step-down"), now.saturating_sub(1))
            .only_if(now > 0, text!("step-is-first")),
        to("harder", text!("step-up"), now + 1).only_if(now < open, shut),
    ]
}

/// The id of the clan that a setup would play.
fn clan_of(world: &World, setup: &Setup) -> String {
    match setup.clan.trim() {
        "" => world.settings::<tower::NewGameRules>().default_clan.to_string(),
        clan => clan.to_lowercase(),
    }
}

fn opened_by(number: i32) -> [Need; 1] {
    [Need::Win(Number::clamped(number - 1))]
}

struct Stair;

impl Department for Stair {
    fn place(&self) -> &'static str {
        "difficulty"
    }

    fn shelves(&self, visit: &Visit) -> Vec<Shelf> {
        let world = visit.world;
        let clan = |id: Id<Creature>| {
            let (now, open) = (chosen(visit, id.as_str()), highest(visit, id.as_str()));
            let summary = text!("clan-at-step", step = now, more = more_experience(world, now));
            Card {
                figure: text!("steps-open", open = open, all = steps(world)),
                is_lit: now > 0,
                actions: stepper(visit, id.as_str()).into(),
                ..Card::new(&world.table()[id].look, summary)
            }
        };
        let clans = tower::clan_ids(world.content()).into_iter();
        let clans = clans.filter(|id| visit.clan_needs(id.as_str()).is_none()).map(clan);
        let step = |(number, (_, it)): (i32, (_, &Step))| {
            let card = Card::new(&it.look, it.twist.summary(world));
            Card { figure: text!("step-number", step = number), ..card }
                .behind(visit, &opened_by(number))
        };
        vec![
            Shelf::new(text!("steps-of-clans"), text!("steps-of-clans-note"), clans),
            Shelf::new(
                text!("steps"),
                text!("steps-note"),
                (1..).zip(world.table::<Step>().iter()).map(step),
            ),
        ]
    }

    fn unlocks(&self, visit: &Visit) -> Vec<Unlock> {
        let step = |(number, (id, it)): (i32, (_, &Step))| {
            let (sort, summary) =
                (text!("step-number", step = number), it.twist.summary(visit.world));
            Unlock::new::<Step>(id, sort, &it.look, summary, &opened_by(number))
        };
        (1..).zip(visit.world.table::<Step>().iter()).map(step).collect()
    }

    fn vet(&self, visit: &Visit, setup: &Setup) -> Result<(), Refusal> {
        let clan = clan_of(visit.world, setup);
        match (setup.option(), highest(visit, &clan)) {
            (Some(Difficulty(step)), open) if step > open && step <= steps(visit.world) => {
                Err(text!("difficulty-is-shut", step = step, clan = clan, open = open).into())
            }
            _ => Ok(()),
        }
    }

    fn outfit(&self, visit: &Visit, outfit: &mut Outfit) {
        let step = chosen(visit, &clan_of(visit.world, &outfit.setup));
        if step > 0 && outfit.setup.option::<Difficulty>().is_none() {
            outfit.choose(Difficulty(step));
        }
    }

    fn strip(&self, setup: Setup) -> Setup {
        setup.without::<Difficulty>()
    }
}
