//! A forecast of blows that are decided by dice.

use bevy_egui::egui::{Color32, Ui};
use rules::{Odds, RolledBlow, Text, label, text};
use widgets::theme::{GREEN, MUTED, ORANGE, RED, TEXT, WHITE, YELLOW};
use widgets::{frame, layout, text as words};

/// The chance of each blow, and the range of all of them together.
fn summed(blows: &[RolledBlow]) -> Text {
    let Some(first) = blows.first() else { return text!("odds-unknown") };
    let least = blows.iter().map(RolledBlow::least).min().unwrap_or(0);
    let most = blows.iter().map(RolledBlow::most).sum::<i32>();
    let range = if least < most { format!("{least}–{most}") } else { most.to_string() };
    text!("odds-blows", chance = first.chance, count = blows.len(), range = range, most = most)
}

fn of_chance(percent: i32) -> Color32 {
    match percent {
        90.. => GREEN,
        70..90 => YELLOW,
        40..70 => ORANGE,
        _ => RED,
    }
}

/// Each line's label, value and colour.
pub(crate) fn lines(odds: &Odds) -> Vec<(&'static str, Text, Color32)> {
    let percent = |chance: i32| text!("odds-percent", chance = chance);
    let mut all = vec![
        (label!("odds-you-hit"), summed(&odds.dealt), WHITE),
        (label!("odds-it-hits"), summed(&odds.answer), RED),
    ];
    all.extend((odds.kills > 0).then(|| (label!("odds-kills"), percent(odds.kills), WHITE)));
    all.extend(odds.wins.map(|wins| (label!("odds-wins"), percent(wins), of_chance(wins))));
    all
}

/// The same with each blow apart, and with what the figures leave out.
pub(crate) fn details(ui: &mut Ui, odds: &Odds) {
    for (title, blows) in
        [(label!("odds-you-hit"), &odds.dealt), (label!("odds-it-hits"), &odds.answer)]
    {
        frame::section(ui, title);
        for blow in blows {
            let dice = match (blow.sides, blow.bonus) {
                (1, bonus) => (blow.count + bonus).to_string(),
                (sides, 0) => format!("{}d{sides}", blow.count),
                (sides, bonus) => format!("{}d{sides}{bonus:+}", blow.count),
            };
            let odds = summed(std::slice::from_ref(blow));
            layout::ends(ui, words::body(dice, 16.0, TEXT), words::bold(odds, 16.0, WHITE));
        }
    }
    frame::section(ui, label!("odds-outcome"));
    for (name, value, colour) in lines(odds).into_iter().skip(2) {
        layout::ends(ui, words::body(name, 16.0, TEXT), words::bold(value, 16.0, colour));
    }
    words::italic(label!("odds-left-out"), 15.0, MUTED).show(ui);
    if odds.unsure {
        words::italic(label!("odds-unsure"), 15.0, ORANGE).show(ui);
    }
}
