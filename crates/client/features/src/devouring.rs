//! Eating what lies underfoot.

use ::devouring::DEVOUR;
use bevy::prelude::*;
use rules::text;
use session::{AddToWindow, ItemUse};

use crate::items;

/// Adds the feature.
pub fn plugin(app: &mut App) {
    app.add_to_window(|_, all| {
        let (question, lacking) =
            (text!("devouring-devour-what"), text!("devouring-there-nothing-devour"));
        all.push(ItemUse { question, lacking, ..ItemUse::new(DEVOUR, text!("devouring-devour")) });
    });
    app.add_to_window(|run, all| {
        all.extend(items::underfoot(&run.seen, DEVOUR, |name| {
            text!("devouring-devour-which-takes", name = name)
        }));
    });
}
