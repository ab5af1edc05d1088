//! Every action, with the keys and buttons that it has until the player chooses others.

use rules::Direction::*;
use session::Modal;

use crate::action::Action::{self, *};
use crate::{HintInput, Preset};

/// An action's stable name, what it does, its label, its keys and its gamepad button.
pub(crate) type Row = (&'static str, Action, &'static str, &'static [&'static str], &'static str);

/// The key and id of what any clan can learn. These keys answer before then, to say so.
pub(crate) const COMMON_ABILITIES: [(char, &str); 5] = [
    ('X', "simple_domain"),
    ('A', "domain_amplification"),
    ('V', "hollow_wicker_basket"),
    ('D', "domain_expansion"),
    ('H', "healing"),
];

/// The heading of the abilities, which a mod can add to.
pub(crate) const TECHNIQUES: &str = "Techniques";

/// The heading of the actions whose keys give way to a mod's and to the player's own.
pub(crate) const HAUNTED: &str = "In the haunted tower";

/// The actions under their headings.
#[rustfmt::skip]
pub(crate) const GROUPS: [(&str, &[Row]); 7] = [
    ("Moving", &[
        ("north", Step(North), "Move or attack north", &["Up", "Num 8"], ""),
        ("south", Step(South), "South", &["Down", "Num 2"], ""),
        ("west", Step(West), "West", &["Left", "Num 4"], ""),
        ("east", Step(East), "East", &["Right", "Num 6"], ""),
        ("north_west", Step(NorthWest), "North-west", &["Home", "Num 7"], ""),
        ("north_east", Step(NorthEast), "North-east", &["PgUp", "Num 9"], ""),
        ("south_west", Step(SouthWest), "South-west", &["End", "Num 1"], ""),
        ("south_east", Step(SouthEast), "South-east", &["PgDn", "Num 3"], ""),
        ("wait", Wait, "Wait, or cast what is aimed", &["Space", "Num 5"], "X"),
        ("confirm", Confirm, "Confirm, or use what is underfoot", &["Enter"], "A"),
        ("stairs", Stairs(0), "Go down or up the stairs", &[">", "<"], ""),
    ]),
    ("Getting about", &[
        ("explore", Explore, "Explore", &["O"], "Y"),
        ("rest", Rest, "Rest", &["Z"], "LB+X"),
        ("destinations", Panel(Modal::Destinations), "Travel to a known place", &["G"], "LB+Y"),
        ("look", Look, "Look around; confirm to go there", &["L"], "LB+B"),
        ("next_target", NextTarget, "Next enemy", &["Tab"], "RS"),
        ("zoom_in", Zoom(1), "Zoom in", &["+", "="], "LT+Up"),
        ("zoom_out", Zoom(-1), "Zoom out", &["-"], "LT+Down"),
        ("display", Display, "Tiles or ASCII", &["F4"], "LT+LS"),
    ]),
    ("Fighting", &[
        ("finish", Finish, "Strike with just enough to kill", &["F"], "LB+A"),
        ("attack_up", Reinforce(1, 0), "More attack reinforcement", &["]"], "LB+Up"),
        ("attack_down", Reinforce(-1, 0), "Less attack reinforcement", &["["], "LB+Down"),
        ("defence_up", Reinforce(0, 1), "More defence reinforcement", &["'"], "LB+Right"),
        ("defence_down", Reinforce(0, -1), "Less defence reinforcement", &[";"], "LB+Left"),
        ("forecast", Panel(Modal::Forecast), "Forecast", &["E"], "LS"),
        ("tool", Tool, "Use the equipped tool", &["Q"], "RB+B"),
    ]),
    (TECHNIQUES, &[
        ("ability_1", Ability('1'), "First clan technique", &["1"], "RB+A"),
        ("ability_2", Ability('2'), "Second clan technique", &["2"], "RB+X"),
        ("ability_3", Ability('3'), "Third clan technique", &["3"], "RB+Y"),
        ("ability_h", Ability('H'), "Healing", &["H"], "RB+Down"),
        ("ability_x", Ability('X'), "Simple Domain", &["X"], "RB+Left"),
        ("ability_a", Ability('A'), "Domain Amplification", &["A"], "RB+Right"),
        ("ability_v", Ability('V'), "Hollow Wicker Basket", &["V"], "RB+View"),
        ("ability_d", Ability('D'), "Domain Expansion", &["D"], "RB+Up"),
    ]),
    (HAUNTED, &[
        ("identify", Pick(identification::IDENTIFY), "Identify, with Insight", &["*"], ""),
        ("eat", Pick(hunger::EAT), "Eat", &["5"], ""),
        ("drink", Pick(consumables::DRINK), "Drink an elixir", &["6"], "LB+LS"),
        ("read", Pick(consumables::READ), "Read a talisman", &["7"], ""),
        ("zap", Pick(consumables::ZAP), "Zap a staff", &["8"], "RB+LS"),
        ("throw", Pick(pack::THROW), "Throw", &["9"], "LB+View"),
        ("search", Search, "Search", &["0"], "LB+RS"),
        ("drop", Pick(pack::DROP), "Drop", &["Delete"], ""),
        ("discoveries", Panel(Modal::Discoveries), "Discoveries", &["\\"], ""),
    ]),
    ("Panels", &[
        ("sidebar", Sidebar, "Reach the buttons around the map", &["S"], "View"),
        ("inventory", Panel(Modal::Inventory), "Inventory", &["I"], "LT+A"),
        ("customize", Panel(Modal::Customize), "Technique customization", &["T"], "LT+X"),
        ("vows", Panel(Modal::Vows), "Binding Vows", &["B"], "LT+B"),
        ("advancement", Panel(Modal::Advancement), "Grade Advancement", &["C"], "LT+Y"),
        ("history", Panel(Modal::History), "Message history", &["P"], "LT+Left"),
        ("debug", Panel(Modal::Debug), "Debug menu", &["`"], "LT+RS"),
    ]),
    ("Game", &[
        ("back", Back, "Cancel, close or pause", &["Esc"], "B"),
        ("help", Open(Modal::Controls), "Show these controls", &["?", "F1"], "LT+View"),
        ("manual", Open(Modal::Manual), "Manual", &["M", "F2"], "LT+Right"),
        ("dismiss_hint", Hint(HintInput::Dismiss), "Put the hint away", &["Backspace"], "RB+RS"),
        ("hints", Hint(HintInput::Switch), "Turn hints off or on", &["F3"], ""),
        ("restart", Restart, "After a run ends, start again", &["R"], ""),
    ]),
];

/// The keys in which a preset differs from [`GROUPS`], including what it has displaced.
#[rustfmt::skip]
pub(crate) fn changes(preset: Preset) -> &'static [(&'static str, &'static [&'static str])] {
    match preset {
        Preset::Numpad => &[],
        Preset::Laptop => &[
            ("north_west", &["U", "Home"]), ("north", &["I", "Up"]), ("north_east", &["O", "PgUp"]),
            ("west", &["J", "Left"]), ("wait", &["Space", "K"]), ("east", &["L", "Right"]),
            ("south_west", &["M", "End"]), ("south", &[",", "Down"]), ("south_east", &[".", "PgDn"]),
            ("inventory", &["N"]), ("explore", &["W"]), ("look", &["Y"]), ("manual", &["F2"]),
        ],
        Preset::Vi => &[
            ("north_west", &["Y", "Home"]), ("north", &["K", "Up"]), ("north_east", &["U", "PgUp"]),
            ("west", &["H", "Left"]), ("wait", &["Space", "."]), ("east", &["L", "Right"]),
            ("south_west", &["B", "End"]), ("south", &["J", "Down"]), ("south_east", &["N", "PgDn"]),
            ("ability_h", &["W"]), ("vows", &[","]), ("look", &["/"]),
        ],
    }
}
