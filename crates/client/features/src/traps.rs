//! Searching the tells of hidden doors and traps.

use ::traps::Searches;
use ::traps::Tells;
use bevy::prelude::*;
use controls::Preset;
use controls::{Action, AddAction, Group};
use orders::play_or_ask;
use rules::text;
use session::{AddToWindow, Call, Intent, Run, Scope};

/// Adds the feature.
pub fn plugin(app: &mut App) {
    let key = Action::new("search", Group::GettingAbout, text!("traps-search"), search());
    let long =
        Action::new("search_long", Group::GettingAbout, text!("traps-search-long"), search_long());
    app.add_action(key.repeating().keys(&["0"]).button("LB+RS").in_preset(Preset::Rogue, &["S"]));
    app.add_action(long.keys(&["Shift+0"]).in_preset(Preset::Rogue, &["Shift+S"]));
    app.add_to_window(calls).add_to_window(buttons);
}

fn search() -> Intent {
    Intent::request("search", Scope::Turn, |world| _ = play_or_ask(world, Tells::search()))
}

fn search_long() -> Intent {
    Intent::request("search_long", Scope::OnMap, |world| {
        match world.resource::<Run>().seen.get::<Searches>().map(|it| it.enough) {
            Some(times) => orders::walking::propose(world, assist::Plan::Search(times)),
            None => session::commands::refuse(world, text!("traps-nothing-to-search")),
        }
    })
}

fn buttons(run: &Run, all: &mut Vec<shell::ActionButton>) {
    all.extend(run.seen.get::<Searches>().map(|it| shell::ActionButton {
        action: "search_long",
        label: text!("traps-search"),
        help: text!("traps-search-long-help", times = it.enough),
        intent: search_long(),
    }));
}

fn calls(run: &Run, all: &mut Vec<Call>) {
    if let Some(tell) = run.seen.map.list::<Tells>().iter().find(|tell| tell.in_reach) {
        let label = text!("traps-search-which-takes", name = &tell.name);
        all.push(Call { rank: Call::NEARBY, label, action: "search", intent: search() });
    }
}
