//! What a mechanic from outside this project builds on. `examples/second_wind.rs` is one.
//!
//! A plugin is a function that registers with an [`App`] through [`Register`], [`AddViews`] and
//! [`AddScenarioFields`]; add it with [`Ruleset::with`](crate::Ruleset::with).

pub use bevy_app::App;
pub use bevy_ecs::prelude::{Component, Entity, Resource, World};
pub use combat::{
    Explained, Hit, Quality, Sheet, Sheets, add_explained, energy, heal, health, price, spend,
};
pub use content::{self, Amount, Part};
pub use dungeon::{Mode, Way, set_mode};
pub use engine::{
    Event, Fraction, Mechanic, Order, Phase, Player, Register, SetupOption, Units, Words, ask,
    run_stages,
};
pub use scenarios::{AddScenarioFields, Mistake, Record, ScenarioField};
pub use text::{Text, TextFile, text};
pub use views::{
    AddViews, Alert, ItemDetail, Json, Owner, Prompt, PromptOption, Prompter, Trigger, UnitDetail,
    View, add_records,
};
