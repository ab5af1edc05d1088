//! The actions that every game has, with the keys and buttons that they have until the player
//! chooses others.

use orders::{aiming, walking};
use rules::Direction::*;
use rules::text;
use session::{Intent, Modal};

use crate::Preset::{Laptop, Vi};
use crate::action::Effect::*;
use crate::action::Group::*;
use crate::bindings::Preset;
use crate::{Action, HintInput};

/// Those whose keys give way to no other's.
#[rustfmt::skip]
pub(crate) fn actions() -> Vec<Action> {
    let new = Action::with_effect;
    vec![
        new("north", Moving, text!("north"), Step(North)).keys(&["Up", "Num 8"])
            .in_preset(Laptop, &["I", "Up"])
            .in_preset(Vi, &["K", "Up"]),
        new("south", Moving, text!("south"), Step(South)).keys(&["Down", "Num 2"])
            .in_preset(Laptop, &[",", "Down"])
            .in_preset(Vi, &["J", "Down"]),
        new("west", Moving, text!("west"), Step(West)).keys(&["Left", "Num 4"])
            .in_preset(Laptop, &["J", "Left"])
            .in_preset(Vi, &["H", "Left"]),
        new("east", Moving, text!("east"), Step(East)).keys(&["Right", "Num 6"])
            .in_preset(Laptop, &["L", "Right"])
            .in_preset(Vi, &["L", "Right"]),
        new("north_west", Moving, text!("north-west"), Step(NorthWest)).keys(&["Home", "Num 7"])
            .in_preset(Laptop, &["U", "Home"])
            .in_preset(Vi, &["Y", "Home"]),
        new("north_east", Moving, text!("north-east"), Step(NorthEast)).keys(&["PgUp", "Num 9"])
            .in_preset(Laptop, &["O", "PgUp"])
            .in_preset(Vi, &["U", "PgUp"]),
        new("south_west", Moving, text!("south-west"), Step(SouthWest)).keys(&["End", "Num 1"])
            .in_preset(Laptop, &["M", "End"])
            .in_preset(Vi, &["B", "End"]),
        new("south_east", Moving, text!("south-east"), Step(SouthEast)).keys(&["PgDn", "Num 3"])
            .in_preset(Laptop, &[".", "PgDn"])
            .in_preset(Vi, &["N", "PgDn"]),
        new("wait", Moving, text!("wait"), Repeat(Intent::Wait)).keys(&["Space", "Num 5"]).button("X")
            .in_preset(Laptop, &["Space", "K"])
            .in_preset(Vi, &["Space", "."]),
        new("confirm", Moving, text!("confirm"), Send(Intent::Confirm)).keys(&["Enter"]).button("A"),
        new("stairs", Moving, text!("stairs"), Stairs).keys(&[">", "<"]),
        new("explore", GettingAbout, text!("explore"), Send(walking::explore())).keys(&["O"]).button("Y")
            .in_preset(Laptop, &["W"]),
        new("rest", GettingAbout, text!("rest"), Send(walking::rest())).keys(&["Z"]).button("LB+X")
            .in_preset(Preset::Rogue, &["Shift+Z"]),
        new("destinations", GettingAbout, text!("destinations"), Send(Intent::Toggle(Modal::DESTINATIONS))).keys(&["G"]).button("LB+Y"),
        new("look", GettingAbout, text!("look"), Send(Intent::Look)).keys(&["L"]).button("LB+B")
            .in_preset(Laptop, &["Y"])
            .in_preset(Vi, &["/"]),
        new("next_target", GettingAbout, text!("next-target"), Send(Intent::NextTarget)).keys(&["Tab"]).button("RS"),
        new("zoom_in", GettingAbout, text!("zoom-in"), Zoom(1)).keys(&["+", "="]).button("LT+Up"),
        new("zoom_out", GettingAbout, text!("zoom-out"), Zoom(-1)).keys(&["-"]).button("LT+Down"),
        new("display", GettingAbout, text!("display"), Display).keys(&["F4"]).button("LT+LS"),
        new("finish", Fighting, text!("finish"), Send(orders::finish())).keys(&["F"]).button("LB+A"),
        new("attack_up", Fighting, text!("attack-up"), Repeat(orders::reinforce(1, 0))).keys(&["]"]).button("LB+Up"),
        new("attack_down", Fighting, text!("attack-down"), Repeat(orders::reinforce(-1, 0))).keys(&["["]).button("LB+Down"),
        new("defence_up", Fighting, text!("defence-up"), Repeat(orders::reinforce(0, 1))).keys(&["'"]).button("LB+Right"),
        new("defence_down", Fighting, text!("defence-down"), Repeat(orders::reinforce(0, -1))).keys(&[";"]).button("LB+Left"),
        new("forecast", Fighting, text!("forecast"), Send(Intent::Toggle(Modal::FORECAST))).keys(&["E"]).button("LS")
            .in_preset(Preset::Rogue, &["Shift+E"]),
        new("tool", Fighting, text!("tool"), Send(aiming::use_tool())).keys(&["Q"]).button("RB+B")
            .in_preset(Preset::Rogue, &["Shift+Q"]),
        new("ability_1", Techniques, text!("ability-1"), Ability('1', None)).keys(&["1"]).button("RB+A"),
        new("ability_2", Techniques, text!("ability-2"), Ability('2', None)).keys(&["2"]).button("RB+X"),
        new("ability_3", Techniques, text!("ability-3"), Ability('3', None)).keys(&["3"]).button("RB+Y"),
        new("sidebar", Panels, text!("sidebar"), Sidebar).keys(&["S"]).button("View")
            .in_preset(Preset::Rogue, &["Shift+I"]),
        new("history", Panels, text!("history"), Send(Intent::Toggle(Modal::HISTORY))).keys(&["P"]).button("LT+Left"),
        new("back", Game, text!("back"), Send(Intent::Back)).keys(&["Esc"]).button("B"),
        new("help", Game, text!("help"), Send(Intent::Open(Modal::CONTROLS))).keys(&["?", "F1"]).button("LT+View"),
        new("manual", Game, text!("manual"), Send(Intent::Open(Modal::MANUAL))).keys(&["M", "F2"]).button("LT+Right")
            .in_preset(Laptop, &["F2"]),
        new("dismiss_hint", Game, text!("dismiss-hint"), Hint(HintInput::Dismiss)).keys(&["Backspace"]).button("RB+RS"),
        new("hints", Game, text!("hints"), Hint(HintInput::Switch)).keys(&["F3"]),
        new("restart", Game, text!("restart"), Send(session::restart())).keys(&["R"])
            .in_preset(Preset::Rogue, &["Shift+A"]),
    ]
}

/// Those whose keys give way to any other's: the character sheet, and each slot of the hotbar.
/// Items fill that from the right, so the last eight have F5 to F12.
pub(crate) fn yielding() -> impl Iterator<Item = Action> {
    const WITHOUT_A_KEY: usize = orders::Hotbar::SLOTS - 8;
    let sheet = Action::panel(Modal::SHEET, text!("sheet")).keys(&["@"]);
    std::iter::once(sheet).chain((0..orders::Hotbar::SLOTS).map(|slot| {
        let (number, intent) = (slot + 1, orders::Hotbar::press(slot));
        let action =
            Action::new(&format!("slot_{number}"), Hotbar, text!("slot", number = number), intent);
        Action {
            keys: Vec::from_iter(slot.checked_sub(WITHOUT_A_KEY).map(|it| format!("F{}", it + 5))),
            ..action
        }
    }))
}
