//! The content, as the world sees it.

use std::sync::Arc;

use bevy_ecs::prelude::*;
use content::{Content, Definition, Id, Settings, Table};

/// The content that a run is played by.
#[derive(Resource, Clone)]
pub struct Library(pub Arc<Content>);

/// Looking things up in the content.
pub trait Rulebook {
    /// All of the content.
    fn content(&self) -> &Content;

    /// The entries of a section.
    fn table<T: Definition>(&self) -> &Table<T> {
        self.content().table()
    }

    /// One entry, to keep while the world changes.
    fn def<T: Definition>(&self, id: Id<T>) -> Arc<T> {
        self.table()[id].clone()
    }

    /// A section of settings.
    fn settings<T: Settings>(&self) -> Arc<T> {
        self.content().settings()
    }
}

impl Rulebook for World {
    fn content(&self) -> &Content {
        &self.resource::<Library>().0
    }
}
