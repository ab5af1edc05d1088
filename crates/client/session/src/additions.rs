//! What features add to the window, as plain data that is worked out from the run.

use std::any::{Any, TypeId};

use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use rules::Text;

use crate::{Intent, Phase, Run};

pub(crate) fn plugin(app: &mut App) {
    let refresh = || refresh.run_if(resource_exists_and_changed::<Run>);
    app.init_resource::<Additions>();
    app.add_systems(
        Update,
        (refresh().before(Phase::Input), refresh().after(Phase::GoOn).before(Phase::Draw)),
    );
}

/// The gauges, calls, marks and so on that the features see in the run as it is now.
#[derive(Resource, Default)]
pub struct Additions(HashMap<TypeId, Box<dyn AnyList>>);

impl Additions {
    /// Those of one type, in the order in which their features were added.
    pub fn all<T: 'static>(&self) -> &[T] {
        let list = self.0.get(&TypeId::of::<T>()).and_then(|it| (&**it as &dyn Any).downcast_ref());
        list.map_or(&[], |list: &List<T>| &list.present)
    }
}

struct List<T> {
    sources: Vec<fn(&Run, &mut Vec<T>)>,
    present: Vec<T>,
}

trait AnyList: Any + Send + Sync {
    fn refresh(&mut self, run: &Run);
}

impl<T: Send + Sync + 'static> AnyList for List<T> {
    fn refresh(&mut self, run: &Run) {
        self.present.clear();
        self.sources.iter().for_each(|source| source(run, &mut self.present));
    }
}

/// How a feature adds to the window.
pub trait AddToWindow {
    /// Has a function say what the feature adds of one type, whenever the run has changed.
    fn add_to_window<T: Send + Sync + 'static>(
        &mut self,
        source: fn(&Run, &mut Vec<T>),
    ) -> &mut Self;
}

impl AddToWindow for App {
    fn add_to_window<T: Send + Sync + 'static>(
        &mut self,
        source: fn(&Run, &mut Vec<T>),
    ) -> &mut Self {
        let lists = &mut self.world_mut().get_resource_or_init::<Additions>().into_inner().0;
        let empty =
            || Box::new(List::<T> { sources: Vec::new(), present: Vec::new() }) as Box<dyn AnyList>;
        let list: &mut dyn Any = &mut **lists.entry(TypeId::of::<T>()).or_insert_with(empty);
        if let Some(list) = list.downcast_mut::<List<T>>() {
            list.sources.push(source);
        }
        self
    }
}

pub(crate) fn refresh(world: &mut World) {
    world.resource_scope(|world, mut additions: Mut<Additions>| {
        additions.0.values_mut().for_each(|list| list.refresh(world.resource()));
    });
}

/// Something at hand that awaits the player. It is named at the foot of the map, with its key.
#[derive(Clone)]
pub struct Call {
    /// How pressing it is. Of those at hand only the lowest is shown.
    pub rank: i32,
    /// What would be done, such as "Take the stairs".
    pub label: Text,
    /// The stable name of the action whose key answers it. With `confirm`, Enter sends its intent.
    pub action: &'static str,
    /// What answers it.
    pub intent: Intent,
}

impl Call {
    /// The rules' prompt.
    pub const PROMPT: i32 = 0;
    /// The terrain underfoot, which a click on the player uses too.
    pub const LANDMARK: i32 = 10;
    /// Something that lies underfoot.
    pub const THING: i32 = 20;
    /// Something nearby.
    pub const NEARBY: i32 = 30;
    /// Something that keeps.
    pub const SPARE: i32 = 40;
    /// It has no place, and is shown besides the others.
    pub const STANDING: i32 = 100;

    /// The most pressing of those at hand.
    pub fn at_hand(additions: &Additions) -> Option<&Self> {
        additions
            .all::<Self>()
            .iter()
            .filter(|it| it.rank < Self::STANDING)
            .min_by_key(|it| it.rank)
    }
}
