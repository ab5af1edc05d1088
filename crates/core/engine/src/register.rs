//! Everything that a plugin can add to a ruleset.

use bevy_app::App;
use bevy_ecs::prelude::*;
use bevy_ecs::schedule::IntoScheduleConfigs;
use bevy_ecs::system::ScheduleSystem;
use content::{Definition, Part, Schema, Settings};
use serde::Serialize;
use serde::de::DeserializeOwned;
use text::TextFile;

use crate::{Order, Phase, checkpoint, message, order, snapshot, stages, turn};

/// What the plugins added so far can read from content files.
#[derive(Resource, Default)]
pub struct Vocabulary(pub Schema);

/// What a plugin calls on its `App`. Lower priorities run first.
pub trait Register: Sized {
    /// The world being set up.
    fn target(&mut self) -> &mut World;

    /// The schema being built.
    fn schema(&mut self) -> &mut Schema {
        &mut self.target().get_resource_or_init::<Vocabulary>().into_inner().0
    }

    /// Reads a section of entries from the content.
    fn add_section<T: Definition>(&mut self) -> &mut Self {
        self.schema().add_section::<T>();
        self
    }

    /// Reads a section of settings from the content.
    fn add_settings<T: Settings>(&mut self) -> &mut Self {
        self.schema().add_settings::<T>();
        self
    }

    /// Lets content list this part.
    fn add_part<T: Part>(&mut self) -> &mut Self {
        self.schema().add_part::<T>();
        self
    }

    /// Lets a [`Setup`](crate::Setup) have a choice.
    fn add_setup_option<T: crate::SetupOption>(&mut self) -> &mut Self {
        crate::setup::add_option::<T>(self.target());
        self
    }

    /// Words the log from this file. A template in the content names a message of it as `{@key}`,
    /// and an event with no template is told by the message `event-KIND`.
    fn add_messages(&mut self, file: &'static TextFile) -> &mut Self {
        message::add_file(self.target(), file);
        self
    }

    /// Gives the messages of one kind of event a [short form](crate::Message::brief): the words
    /// for the event that `brief` makes of it.
    fn add_brief(&mut self, kind: &'static str, brief: message::Brief) -> &mut Self {
        message::add_brief(self.target(), kind, brief);
        self
    }

    /// Has `check` look for a mistake that only the whole content shows.
    fn add_lint(&mut self, lint: crate::Lint) -> &mut Self {
        self.target().get_resource_or_init::<crate::lint::Lints>().0.push(lint);
        self
    }

    /// Teaches the game a command.
    fn add_order<T: Order>(&mut self) -> &mut Self {
        order::add::<T>(self.target());
        self
    }

    /// Adds a step to the work `T`; see [`run_stages`](crate::run_stages).
    fn add_stage<T: 'static>(&mut self, priority: i32, stage: stages::Stage<T>) -> &mut Self {
        stages::add(self.target(), priority, stage);
        self
    }

    /// Adds an answer to the question `T`; see [`ask`](crate::ask).
    fn add_answer<T: 'static>(&mut self, priority: i32, answer: stages::Answer<T>) -> &mut Self {
        stages::add(self.target(), priority, answer);
        self
    }

    /// Runs a system in a phase of every turn.
    fn add_to_phase<M>(
        &mut self,
        phase: Phase,
        priority: i32,
        system: impl IntoScheduleConfigs<ScheduleSystem, M>,
    ) -> &mut Self {
        turn::add(self.target(), phase, priority, system);
        self
    }

    /// Says that a component or resource changes in most turns, and that no tooltip and no steady
    /// view depends on it. Observations are then not made afresh for its sake, which is only faster.
    fn add_fleeting<T: Component>(&mut self) -> &mut Self {
        crate::changes::add_fleeting::<T>(self.target());
        self
    }

    /// Says that tooltips or steady views do depend on a part of something fleeting. They are made
    /// afresh whenever this number changes.
    fn add_lasting_part(&mut self, part: fn(&World) -> u64) -> &mut Self {
        crate::changes::add_lasting_part(self.target(), part);
        self
    }

    /// Saves a component of units under a name that must never change.
    fn save_component<T: Component + Clone + Serialize + DeserializeOwned>(
        &mut self,
        name: &'static str,
    ) -> &mut Self {
        snapshot::add_component::<T>(self.target(), name);
        checkpoint::add_component::<T>(self.target(), false);
        self
    }

    /// Says that a component is derived from the saved ones. A [checkpoint] then keeps a copy,
    /// where it would otherwise take the component away.
    fn add_derived<T: Component + Clone>(&mut self) -> &mut Self {
        checkpoint::add_component::<T>(self.target(), true);
        self
    }

    /// Says that [`Restored`](snapshot::Restored) derives something from a saved resource, so that a
    /// [checkpoint] runs it after putting that back.
    fn derive_from<T: Resource>(&mut self) -> &mut Self {
        checkpoint::derive_from::<T>(self.target());
        self
    }

    /// Adds a resource that belongs to the run, saved under a name that must never change.
    fn save_resource<T: Resource + Clone + Default + Serialize + DeserializeOwned>(
        &mut self,
        name: &'static str,
    ) -> &mut Self {
        snapshot::add_resource::<T>(self.target(), name, snapshot::Lifetime::Run);
        checkpoint::add_resource::<T>(self.target());
        self
    }

    /// Leaves a saved resource out of forecasts, which it would let tell of what is hidden.
    fn keep_secret<T: Resource>(&mut self) -> &mut Self {
        checkpoint::keep_secret::<T>(self.target());
        self
    }

    /// Has the scratch world of each forecast prepared from the real one; see [`DryRun::prepare`].
    ///
    /// [`DryRun::prepare`]: crate::DryRun::prepare
    fn prepare_dry_runs(&mut self, prepare: fn(&World, &mut World)) -> &mut Self {
        self.target().get_resource_or_init::<crate::dry_run::Preparations>().0.push(prepare);
        self
    }

    /// Adds a resource that each floor has its own of, and keeps while the player is away.
    fn save_floor_resource<T: Resource + Clone + Default + Serialize + DeserializeOwned>(
        &mut self,
        name: &'static str,
    ) -> &mut Self {
        snapshot::add_resource::<T>(self.target(), name, snapshot::Lifetime::Floor);
        checkpoint::add_resource::<T>(self.target());
        self
    }
}

impl Register for App {
    fn target(&mut self) -> &mut World {
        self.world_mut()
    }
}
