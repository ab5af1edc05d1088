//! What a mechanic from outside this project builds on. `examples/second_wind.rs` is one.
//!
//! A plugin is a function that registers with an [`App`] through [`Register`]; add it with
//! [`Ruleset::with`](crate::Ruleset::with).

pub use bevy_app::App;
pub use bevy_ecs::prelude::{Entity, Resource, World};
pub use combat::{
    Explained, Hit, Sheet, Sheets, add_explained, energy, heal, health, price, spend,
};
pub use content::{self, Amount, Part};
pub use engine::{Fraction, Order, Phase, Register, Units, Words};
pub use scenarios::{AddScenarioFields, Mistake, Record, ScenarioField};
pub use text::{Text, TextFile, text};
pub use views::{AddViews, Owner, Prompt, PromptOption, Prompter, View};
