//! The widgets that every screen is built from. They know nothing of screens or intents.

pub mod bar;
pub mod button;
pub mod card;
pub mod focus;
pub mod frame;
pub mod item;
pub mod layout;
pub mod listing;
pub mod picture;
pub mod rulesets;
pub mod stat;
pub mod sums;
pub mod text;
pub mod tip;
