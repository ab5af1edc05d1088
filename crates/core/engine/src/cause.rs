//! What ended a run, saved as ids so that it can be worded again in any language.

use bevy_app::App;
use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};
use text::Text;

use crate::Subject;
use crate::snapshot::{SavedUnit, save_unit};

/// The cause of a death or a victory.
#[derive(Clone, Serialize, Deserialize)]
pub struct Cause {
    /// The key of a name in [`CauseNames`], or the subject's id if no plugin lists its name.
    subject: String,
    /// The killer as it was then. Its name may depend on any of its saved components.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub killer: Option<SavedUnit>,
}

impl Cause {
    /// The cause for the subject of a fatal hit or of a victory.
    pub fn new(world: &World, subject: &Subject, killer: Option<Entity>) -> Self {
        let names = CauseNames::all(world, killer);
        let own = || names.iter().filter(|it| it.id == subject.id);
        // A reflection has an id of its own, but the name of whatever caused it.
        let listed = own().chain(&names).find(|it| it.is_name_of(subject)).or(own().next());
        let subject = listed.map_or(subject.id.into(), ListedName::key);
        Self { subject, killer: killer.map(|unit| save_unit(world, unit)) }
    }

    /// The subject's name, or its key if the content no longer has it.
    pub fn subject_name(&self, world: &World, killer: Option<Entity>) -> Text {
        let listed = CauseNames::all(world, killer).into_iter().find(|it| it.key() == self.subject);
        listed.map_or_else(|| Text::verbatim(&self.subject), |it| it.name)
    }
}

/// Every name that the subject of a [`Cause`] can have.
pub struct CauseNames {
    /// Who dealt the fatal hit.
    pub killer: Option<Entity>,
    names: Vec<ListedName>,
}

struct ListedName {
    group: &'static str,
    id: &'static str,
    index: usize,
    name: Text,
}

impl ListedName {
    fn is_name_of(&self, subject: &Subject) -> bool {
        self.name.source().is_some_and(|name| subject.name.source() == Some(name))
    }

    fn key(&self) -> String {
        format!("{}/{}/{}", self.group, self.id, self.index)
    }
}

#[derive(Resource, Default)]
struct Listers(Vec<fn(&World, &mut CauseNames)>);

/// Lists the names of a plugin's hits. Without this, a restored run shows their ids instead.
pub fn add_cause_names(app: &mut App, list: fn(&World, &mut CauseNames)) {
    app.world_mut().get_resource_or_init::<Listers>().0.push(list);
}

impl CauseNames {
    /// Adds the names that subjects with one id can have. The group, the id and a name's place
    /// among these are saved.
    pub fn add(
        &mut self,
        group: &'static str,
        id: &'static str,
        names: impl IntoIterator<Item = impl Into<Text>>,
    ) {
        let listed = |(index, name)| ListedName { group, id, index, name };
        self.names.extend(names.into_iter().map(Into::into).enumerate().map(listed));
    }

    /// A key to save in place of a subject's name. Subjects that content names alike share it.
    pub fn key_of(world: &World, subject: &Subject) -> String {
        let first = Self::all(world, None).into_iter().find(|it| it.is_name_of(subject));
        first.map_or(subject.id.into(), |it| it.key())
    }

    fn all(world: &World, killer: Option<Entity>) -> Vec<ListedName> {
        let mut all = Self { killer, names: Vec::new() };
        let listers = world.get_resource::<Listers>().into_iter().flat_map(|it| &it.0);
        listers.for_each(|list| list(world, &mut all));
        all.names
    }
}
