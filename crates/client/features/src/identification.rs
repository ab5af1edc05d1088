//! Unknown items: what they could be, the player's guesses, and Insight.

mod discoveries;
mod note;

use ::identification::{Discoveries, Discovery, IDENTIFY, NOTE};
use bevy::prelude::*;
use controls::{Action, AddAction};
use rules::plugin::Register;
use rules::{Game, Observation, label, text};
use session::{
    AddToWindow, AfterCommand, Call, Input, Intent, ItemUse, Keys, Layer, Modal, Run, Scope,
    commands, fitting, modal,
};
use shell::AddPanel;

/// The kinds that are disguised, and which of them are known.
pub const DISCOVERIES: Modal = Modal::new("discoveries", Layer::Panel);
/// A guess at an unknown item.
pub const NOTING: Modal = Modal::new("note", Layer::Menu).with_keys(Keys::Typing);

/// The id of the item that [`NOTING`] is about.
#[derive(Resource)]
struct Noted(String);

/// Adds the feature.
pub fn plugin(app: &mut App) {
    app.add_panel_system(DISCOVERIES, discoveries::show).add_panel_system(NOTING, note::show);
    app.add_action(Action::pick(IDENTIFY, text!("identification-identify-insight")).keys(&["*"]))
        .add_action(
            Action::panel(DISCOVERIES, text!("identification-discoveries"))
                .keys(&["\\"])
                .in_preset(controls::Preset::Rogue, &["Shift+D", "\\"]),
        );
    app.add_action(
        Action::pick(NOTE, text!("identification-note"))
            .keys(&["Shift+C"])
            .in_preset(controls::Preset::Rogue, &["C"]),
    );
    app.add_stage(Input::FEATURES, intercept).add_stage(AfterCommand::FEATURES, offer_insight);
    app.add_to_window(uses).add_to_window(calls);
}

/// The kinds that are disguised in this run. A recording does not hold them.
fn all_kinds(run: &Run) -> Vec<Discovery> {
    run.game().ok().and_then(Game::view::<Discoveries>).unwrap_or_default().0
}

fn can_identify(seen: &Observation) -> bool {
    !fitting(seen, IDENTIFY).is_empty()
}

fn uses(_: &Run, all: &mut Vec<ItemUse>) {
    let identify = ItemUse {
        question: text!("identification-identify-what"),
        lacking: text!("identification-needs-insight-something"),
        remark: text!("identification-insight-keeps-until"),
        ..ItemUse::new(IDENTIFY, text!("identification-identify"))
    };
    let note = ItemUse {
        question: text!("identification-note-what"),
        lacking: text!("identification-nothing-to-note"),
        ..ItemUse::new(NOTE, text!("identification-note"))
    };
    all.extend([identify, note]);
}

fn calls(run: &Run, all: &mut Vec<Call>) {
    if can_identify(&run.seen) {
        let label = text!("identification-identify-unknown-thing");
        all.push(Call {
            rank: Call::SPARE,
            label,
            action: IDENTIFY.0,
            intent: Intent::Pick(IDENTIFY),
        });
    }
}

fn intercept(world: &mut World, input: &mut Input) {
    input.filter(|intent| {
        match intent {
            Intent::Item(NOTE, id) => {
                world.insert_resource(Noted(id));
                modal::open(world, NOTING);
            }
            Intent::Toggle(DISCOVERIES)
                if world.get_resource().is_some_and(|run| all_kinds(run).is_empty()) =>
            {
                commands::refuse(world, label!("identification-nothing-tower-disguised"));
            }
            other => return Some(other),
        }
        None
    });
}

/// The intent to write a guess on the item that is being noted. The panel closes unless the rules refuse it.
pub fn write_guess(guess: String) -> Intent {
    Intent::request("note", Scope::InRun, move |world| {
        let noted = world.get_resource::<Noted>().filter(|_| modal::top(world) == Some(NOTING));
        let command = noted.map(|it| ::identification::Guess::write(&it.0, &guess));
        if command.is_some_and(|command| commands::play(world, &command)) {
            modal::close(world);
        }
    })
}

/// Asks what to identify, when a talisman has just made that possible.
fn offer_insight(world: &mut World, after: &mut AfterCommand) {
    let run = world.resource::<Run>();
    if after.has("cast")
        && !run.is_over()
        && can_identify(&run.seen)
        && !can_identify(&after.before)
    {
        modal::prompt(world, Modal::picker(IDENTIFY));
    }
}
