//! Rising in rank, and finishing an advancement.

use engine::prelude::*;
use engine::turn::CommandEnds;
use engine::{Colour, Subject};

use crate::Progress;

pub(crate) fn plugin(app: &mut App) {
    app.add_section::<Grade>().add_order::<Finish>().add_stage(CommandEnds::PROMOTION, promote);
}

/// The ranks, lowest first. The last repeats.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Grade {
    /// Its name and colour.
    pub look: Look,
    /// Its colour on even floors, if that is another.
    #[serde(default)]
    pub alternate_colour: Option<Colour>,
    /// The Earned Points that lead from it to the next advancement.
    pub advances_at: content::Number<1, 1_000_000>,
}

impl Definition for Grade {
    const SECTION: &'static str = "grades";
    const NOUN: &'static str = "grade";
}

impl Grade {
    /// The player's grade.
    pub fn current(world: &World) -> Option<Id<Self>> {
        let first = || world.table::<Self>().iter().next().map(|(id, _)| id);
        world.resource::<Progress>().grade.or_else(first)
    }

    /// The grade that the next advancement gives.
    pub fn next(world: &World) -> Option<Id<Self>> {
        Self::from_current(world).take(2).last()
    }

    /// Whether the player has this grade or a higher one.
    pub fn reached(world: &World, grade: Id<Self>) -> bool {
        !Self::from_current(world).skip(1).any(|higher| higher == grade)
    }

    fn from_current(world: &World) -> impl Iterator<Item = Id<Self>> {
        let current = Self::current(world);
        world.table::<Self>().iter().map(|(id, _)| id).skip_while(move |&id| Some(id) != current)
    }
}

fn promote(world: &mut World, _: &mut CommandEnds) {
    let progress = world.resource::<Progress>();
    let earned =
        |grade: &Id<Grade>| progress.earned >= world.table()[*grade].advances_at.unsigned();
    let due = !progress.advancing && Grade::current(world).filter(earned).is_some();
    let Some(next) = due.then(|| Grade::next(world)).flatten() else { return };
    let subject = Subject::of(next, &world.table()[next].look);
    let again = Grade::current(world) == Some(next);
    Event::new("promoted")
        .on(world, world.player())
        .about(subject)
        .with("again", again)
        .tell(world);
    let mut progress = world.resource_mut::<Progress>();
    (progress.grade, progress.advancing) = (Some(next), true);
}

pub(crate) fn check_advancing(world: &World) -> Result<(), Refusal> {
    match world.resource::<Progress>().advancing {
        true => Ok(()),
        false => Err(text!("not-advancing").into()),
    }
}

/// Work done when the player has finished an advancement.
pub struct Advanced;

struct Finish;

impl Order for Finish {
    const VERB: &'static str = "finish_advancement";
    const USAGE: &'static str = "finish_advancement";

    fn plan(world: &World, _: Entity, _: &mut Words) -> Result<(Self, Quote), Refusal> {
        check_advancing(world).map(|()| (Self, Quote::free()))
    }

    fn execute(self, world: &mut World, _: Entity) {
        let mut progress = world.resource_mut::<Progress>();
        (progress.advancing, progress.earned) = (false, 0);
        run_stages(world, Advanced);
    }
}
