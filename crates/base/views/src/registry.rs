//! The views that the plugins of a ruleset have added.

use std::sync::Arc;

use engine::Report;
use engine::prelude::*;
use items::Item;

use crate::bag::Entry;
use crate::{
    Alert, Errand, Hazard, ItemCheck, ItemDetail, Json, Observation, Owner, Prompter, UnitDetail,
    View, prompt,
};

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Registry>();
}

#[derive(Resource, Default)]
pub(crate) struct Registry {
    pub views: Vec<Observer>,
    pub unit_details: Vec<fn(&World, Entity) -> Option<Entry>>,
    pub item_details: Vec<fn(&World, &Item, bool) -> Option<Entry>>,
    pub item_checks: Vec<ItemCheck>,
    pub readers: Readers,
}

pub(crate) struct Observer {
    name: &'static str,
    pub owner: Owner,
    pub steady: bool,
    pub secret: bool,
    pub observe: fn(&World) -> Option<Entry>,
    pub is_stale: fn(&World, &Entry) -> bool,
}

#[derive(Clone, Copy)]
pub(crate) struct Reader {
    name: &'static str,
    pub names_the_floor: bool,
    pub json: fn(&Observation, &mut Json),
    pub alerts: fn(&Observation, &Report, &mut Vec<Alert>),
    pub hazards: fn(&Observation, &mut Vec<Hazard>),
    pub errands: fn(&Observation, &mut Vec<Errand>),
    pub leads: fn(&Observation, &mut Vec<Errand>),
    pub tiles: fn(&Observation, &mut Vec<Pos>),
    pub score: fn(&Observation) -> u32,
}

/// The functions of some [`View`]s that need only an observation. Each observation has its own.
#[derive(Clone, Default)]
pub struct Readers(Arc<Vec<Reader>>);

impl Readers {
    /// Those that a world's plugins have added.
    pub fn of(world: &World) -> Self {
        world.get_resource::<Registry>().map(|it| it.readers.clone()).unwrap_or_default()
    }

    /// Adds those of `others` that it lacks.
    pub fn extend(&mut self, others: &Self) {
        others.iter().for_each(|&reader| self.add(reader));
    }

    /// Makes these the readers of a world's observations. They must include its own.
    pub fn install(&self, world: &mut World) {
        world.resource_mut::<Registry>().readers = self.clone();
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = &Reader> {
        self.0.iter()
    }

    fn add(&mut self, reader: Reader) {
        if self.iter().all(|it| it.name != reader.name) {
            Arc::make_mut(&mut self.0).push(reader);
        }
    }
}

/// One view by itself; none if the ruleset lacks its mechanic.
pub fn view_if_added<V: View>(world: &World) -> Option<V> {
    let is_added = world.resource::<Registry>().views.iter().any(|it| it.name == V::NAME);
    is_added.then(|| V::observe(world)).flatten()
}

/// What a plugin calls on its `App` to show itself.
pub trait AddViews: Register {
    /// Adds a view to every observation.
    fn add_view<V: View>(&mut self) -> &mut Self {
        let mut registry = self.target().get_resource_or_init::<Registry>();
        registry.views.push(Observer {
            name: V::NAME,
            owner: V::OWNER,
            steady: V::STEADY,
            secret: V::SECRET,
            observe: |world| Some(Entry::new(V::NAME, V::observe(world)?)),
            is_stale: |world, kept| kept.get::<V>(V::NAME).is_some_and(|it| it.is_stale(world)),
        });
        registry.readers.add(Reader {
            name: V::NAME,
            names_the_floor: V::NAMES_THE_FLOOR,
            json: V::json,
            alerts: V::alerts,
            hazards: V::hazards,
            errands: V::errands,
            leads: V::leads,
            tiles: V::tiles,
            score: V::score,
        });
        self
    }

    /// Gives reasons to stop as [`View::alerts`] does, for a mechanic with no view of its own.
    fn add_alerts(
        &mut self,
        name: &'static str,
        alerts: fn(&Observation, &Report, &mut Vec<Alert>),
    ) -> &mut Self {
        let reader = Reader {
            name,
            alerts,
            names_the_floor: false,
            json: |_, _| {},
            hazards: |_, _| {},
            errands: |_, _| {},
            leads: |_, _| {},
            tiles: |_, _| {},
            score: |_| 0,
        };
        self.target().get_resource_or_init::<Registry>().readers.add(reader);
        self
    }

    /// Adds a detail to every unit's view.
    fn add_unit_detail<D: UnitDetail>(&mut self) -> &mut Self {
        let details =
            &mut self.target().get_resource_or_init::<Registry>().into_inner().unit_details;
        details.push(|world, unit| Some(Entry::new(D::NAME, D::observe(world, unit)?)));
        self
    }

    /// Adds a detail to every item's view.
    fn add_item_detail<D: ItemDetail>(&mut self) -> &mut Self {
        let details =
            &mut self.target().get_resource_or_init::<Registry>().into_inner().item_details;
        details
            .push(|world, item, known| Some(Entry::new(D::NAME, D::observe(world, item, known)?)));
        self
    }

    /// Adds a reason for a carried item to be [unusable](crate::ItemView::unusable).
    fn add_item_check(&mut self, check: ItemCheck) -> &mut Self {
        self.target().get_resource_or_init::<Registry>().item_checks.push(check);
        self
    }

    /// Lets a mechanic put questions to the player, and teaches the game `choose`.
    fn add_prompt<P: Prompter>(&mut self) -> &mut Self {
        prompt::add::<P>(self);
        self
    }
}

impl AddViews for App {}
