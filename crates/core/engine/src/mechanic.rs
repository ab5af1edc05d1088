//! What a ruleset knows of each mechanic.

use bevy_app::App;

use crate::LabTool;

/// A plugin with a name, and the mechanics without which it cannot be played.
#[derive(Clone, Copy)]
pub struct Mechanic {
    /// The name by which a ruleset leaves it out.
    pub name: &'static str,
    /// Registers its rules, its state and what it reads from content.
    pub plugin: fn(&mut App),
    /// The names of the mechanics that a ruleset must list before it. It is left out with any of them.
    pub needs: &'static [&'static str],
    /// The commands that it adds to the lab.
    pub tools: &'static [LabTool],
}

impl Mechanic {
    /// A mechanic that needs only the base.
    pub const fn new(name: &'static str, plugin: fn(&mut App)) -> Self {
        Self { name, plugin, needs: &[], tools: &[] }
    }

    /// The same mechanic, which cannot be played without these others.
    pub const fn needing(self, needs: &'static [&'static str]) -> Self {
        Self { needs, ..self }
    }

    /// The same mechanic, with commands for the lab.
    pub const fn with_tools(self, tools: &'static [LabTool]) -> Self {
        Self { tools, ..self }
    }
}
