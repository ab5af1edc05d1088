//! Searching the tells of hidden doors and traps.

use ::traps::Tells;
use bevy::prelude::*;
use controls::{Action, AddAction, Group};
use orders::play_or_ask;
use rules::text;
use session::{AddToWindow, Call, Intent, Run, Scope};

/// Adds the feature.
pub fn plugin(app: &mut App) {
    let key = Action::new("search", Group::GettingAbout, text!("traps-search"), search());
    app.add_action(key.keys(&["0"]).button("LB+RS")).add_to_window(calls);
}

fn search() -> Intent {
    Intent::request("search", Scope::Turn, |world| _ = play_or_ask(world, Tells::search()))
}

fn calls(run: &Run, all: &mut Vec<Call>) {
    if let Some(tell) = run.seen.map.list::<Tells>().iter().find(|tell| tell.in_reach) {
        let label = text!("traps-search-which-takes", name = &tell.name);
        all.push(Call { rank: Call::NEARBY, label, action: "search", intent: search() });
    }
}
