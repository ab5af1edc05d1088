//! What a system implements to have a place at the School.

use engine::prelude::*;

use crate::{Card, Need, Needs, Outfit, Place, Shelf, Visit};

/// A system's part in the School. Add it with [`add_department`].
pub trait Department: Sync {
    /// The id of the [`Place`] that shows it.
    fn place(&self) -> &'static str;

    /// What it shows there.
    fn shelves(&self, visit: &Visit) -> Vec<Shelf>;

    /// All that it has to open, whether or not this profile has.
    fn unlocks(&self, _: &Visit) -> Vec<Unlock> {
        Vec::new()
    }

    /// What the last run brought back for it, each with a number or a word as its figure.
    fn haul(&self, _: &Visit) -> Vec<Card> {
        Vec::new()
    }

    /// Gives the next run what the profile has here. It is asked only while its place is open.
    fn outfit(&self, _: &Visit, _: &mut Outfit) {}

    /// Refuses a run that asks for something which the profile has not opened.
    fn vet(&self, _: &Visit, _: &engine::Setup) -> Result<(), Refusal> {
        Ok(())
    }

    /// Takes its own choices out of a setup.
    fn strip(&self, setup: engine::Setup) -> engine::Setup {
        setup
    }
}

#[derive(Resource, Default)]
struct Departments(Vec<&'static dyn Department>);

/// Gives a system its part in the School.
pub fn add_department(app: &mut App, department: &'static dyn Department) {
    app.world_mut().get_resource_or_init::<Departments>().0.push(department);
}

pub(crate) fn departments(world: &World) -> &[&'static dyn Department] {
    &world.resource::<Departments>().0
}

/// One arrow of the map of what unlocks what.
#[derive(Clone)]
pub struct Unlock {
    /// The section of its entry.
    pub section: &'static str,
    /// The entry's id.
    pub id: String,
    /// What sort of thing it is, such as "Relic".
    pub sort: Text,
    /// Its name, icon and description.
    pub look: Look,
    /// What it is or does.
    pub summary: Text,
    /// What opens it.
    pub needs: Needs,
    /// The id of the place that must be open too.
    pub place: &'static str,
    /// Whether only doing it opens it, and not the switch that opens everything.
    pub is_deed: bool,
}

impl Unlock {
    /// An entry that opens once some needs are met.
    pub fn new<T: Definition>(
        id: Id<T>,
        sort: Text,
        look: &Look,
        summary: Text,
        needs: &[Need],
    ) -> Self {
        let (look, needs) = (look.clone(), needs.to_vec());
        Self {
            section: T::SECTION,
            id: id.to_string(),
            sort,
            look,
            summary,
            needs,
            place: "",
            is_deed: false,
        }
    }

    /// Whether a profile has it.
    pub fn is_open(&self, visit: &Visit) -> bool {
        match self.is_deed {
            true => self.needs.iter().all(|it| it.is_done(visit)),
            false => visit.has(self.place) && visit.meets(&self.needs),
        }
    }
}

/// The places that have a system, in the order of the content.
pub(crate) fn places(world: &World) -> impl Iterator<Item = (Id<Place>, &Place)> {
    let is_used =
        |id: &str| id == crate::goals::MAP || departments(world).iter().any(|it| it.place() == id);
    world.table::<Place>().iter().filter(move |it| is_used(it.0.as_str()))
}

/// Everything that has to be opened: the places, and then what each system has.
pub(crate) fn unlocks(visit: &Visit) -> Vec<Unlock> {
    let place = |(id, it): (Id<Place>, &Place)| {
        Unlock::new(id, text!("sort-place"), &it.look, it.look.description.as_phrase(), &it.needs)
    };
    let mut all =
        Vec::from_iter(places(visit.world).filter(|it| !it.1.needs.is_empty()).map(place));
    for department in departments(visit.world) {
        let own = department.unlocks(visit).into_iter();
        all.extend(own.map(|it| Unlock { place: department.place(), ..it }));
    }
    all
}
