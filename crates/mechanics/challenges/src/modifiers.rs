//! Starting rules, of which a run may take one.

use std::sync::Arc;

use engine::prelude::*;
use engine::{Setup, SetupOption};
use school::{Card, Department, Needs, Outfit, Shelf, Unlock, Visit};
use twists::{Twist, Twisting};

/// Adds starting rules.
pub const MECHANIC: Mechanic = Mechanic::new("modifiers", plugin).needing(&["school"]);

/// Starting rules, which change how a run begins.
#[content::documented]
fn plugin(app: &mut App) {
    twists::add_twists::<Modifier>(app);
    school::add_department(app, &Gate);
    app.add_setup_option::<StartingRule>();
}

/// The starting rules. A run takes at most one.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Modifier {
    /// Its name, icon and description.
    look: Arc<Look>,
    /// What opens it.
    #[serde(default)]
    needs: Needs,
    /// What it changes.
    twist: Twist,
}

impl Definition for Modifier {
    const SECTION: &'static str = "modifiers";
    const NOUN: &'static str = "starting rule";
}

impl Twisting for Modifier {
    fn heading() -> Text {
        text!("modifier-heading")
    }

    fn look(&self) -> &Arc<Look> {
        &self.look
    }

    fn ranks(&self) -> &[Twist] {
        std::slice::from_ref(&self.twist)
    }
}

/// The id of the starting rule that a setup asks for.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct StartingRule(pub String);

impl SetupOption for StartingRule {
    const NAME: &'static str = "modifier";

    fn apply(self, world: &mut World) -> Result<(), Refusal> {
        let id = world.table::<Modifier>().resolve(&self.0)?;
        twists::put_in_force(world, &twists::key(id), 1)
    }
}

fn taken(visit: &Visit) -> Vec<Id<Modifier>> {
    visit.taken(1, |_, it: &Modifier| visit.meets(&it.needs))
}

struct Gate;

impl Department for Gate {
    fn place(&self) -> &'static str {
        "modifiers"
    }

    fn shelves(&self, visit: &Visit) -> Vec<Shelf> {
        let taken = taken(visit);
        let card = |(id, it): (_, &Modifier)| {
            let card = Card::new(&it.look, it.twist.summary(visit.world));
            let mut card = visit.takeable(card, id, &taken, 1).behind(visit, &it.needs);
            // Each has its price, so none simply makes a run stronger.
            card.actions.iter_mut().for_each(|it| it.is_advised = false);
            card
        };
        let cards = visit.world.table::<Modifier>().iter().map(card);
        vec![Shelf::new(text!("modifiers"), text!("modifiers-note"), cards)]
    }

    fn unlocks(&self, visit: &Visit) -> Vec<Unlock> {
        let unlock = |(id, it): (Id<Modifier>, &Modifier)| {
            Unlock::new(id, Modifier::heading(), &it.look, it.twist.summary(visit.world), &it.needs)
        };
        visit.world.table::<Modifier>().iter().map(unlock).collect()
    }

    fn vet(&self, visit: &Visit, setup: &Setup) -> Result<(), Refusal> {
        let Some(StartingRule(name)) = setup.option() else { return Ok(()) };
        let rule = &visit.world.table()[visit.world.table::<Modifier>().resolve(&name)?];
        let needs = [visit.needs_of(self.place()), &rule.needs].concat();
        let card = Card::default().behind(visit, &needs);
        match card.is_locked {
            true => {
                Err(text!("modifier-is-shut", name = &rule.look.name, needs = card.terms).into())
            }
            false => Ok(()),
        }
    }

    fn outfit(&self, visit: &Visit, outfit: &mut Outfit) {
        if let (None, &[id]) = (outfit.setup.option::<StartingRule>(), &taken(visit)[..]) {
            outfit.choose(StartingRule(id.to_string()));
        }
    }

    fn strip(&self, setup: Setup) -> Setup {
        setup.without::<StartingRule>()
    }
}
