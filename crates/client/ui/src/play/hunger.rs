//! The bar of food, with the purse beside it.

use bevy_egui::egui::{Align2, Rect, Sense, Stroke, Ui, vec2};
use hunger::HungerView;
use rules::PlayerView;
use session::Intent;
use treasure::Coins;

use super::View;
use crate::kit::bar::Bar;
use crate::kit::text::counted;
use crate::kit::{focus, layout, text, tip};
use crate::theme::{self, GOLD_LIGHT, INK, ORANGE, WOOD, YELLOW};

const HEIGHT: f32 = 16.0;
const PURSE: f32 = 74.0;

/// The room that it takes in the sidebar.
pub(super) fn height(view: &View) -> f32 {
    if view.seen.player.get::<HungerView>().is_some() { HEIGHT + 4.0 } else { 0.0 }
}

pub(super) fn show(ui: &mut Ui, view: &mut View) {
    let player = &view.seen.player;
    let Some(hunger) = player.get::<HungerView>() else { return };
    let (row, _) = layout::strip(ui, HEIGHT);
    let width = row.width() - player.get::<Coins>().map(|it| it.0).map_or(0.0, |_| PURSE);
    let (gauge, rest) = row.split_left_right_at_x(row.left() + width);
    if food(&mut layout::region(ui, "food", gauge), hunger, player) && !view.watching {
        view.intents.push(Intent::Pick(hunger::EAT));
    }
    if let Some(coins) = player.get::<Coins>().map(|it| it.0) {
        purse(ui, rest, coins, view.run.seen.score());
    }
}

/// Says whether it was clicked.
fn food(ui: &mut Ui, hunger: &HungerView, player: &PlayerView) -> bool {
    let step = player.unit.statuses.iter().find(|it| Some(&it.id) == hunger.status.as_ref());
    let name = step.map_or("Fed", |status| &status.look.name);
    let fill =
        step.map_or(theme::mix(WOOD, ORANGE, 0.25), |it| theme::mix(theme::of(&it.look), INK, 0.2));
    let caption = format!("{name}: {}", counted(hunger.turns_left(), "turn"));
    let bar = Bar { value: hunger.food, max: hunger.most, pending: 0, fill };
    let mut response = bar.show_slim(ui, &caption).interact(Sense::CLICK);
    focus::reach(&mut response);
    let rect = response.rect.shrink(1.0);
    for &at in &hunger.steps {
        let x = (rect.left() + rect.width() * at as f32 / hunger.most as f32).round();
        ui.painter().vline(x, rect.y_range(), Stroke::new(1.0, INK));
    }

    let mut state = format!("You have {} food, of at most {}.", hunger.food, hunger.most);
    if hunger.appetite != 100 {
        state += &format!(" With your gear you use {}% of the usual.", hunger.appetite);
    }
    let steps = hunger.steps.iter().map(i32::to_string).collect::<Vec<_>>().join(", ");
    let warning = format!("Hunger grows worse at {steps}. At 0 you starve to death.");
    let source = match hunger.per_curse {
        0 => "Click to eat.".into(),
        food => format!("Each spirit that you exorcise gives {food}, and finds can be devoured."),
    };
    tip::titled(&response, "Food", GOLD_LIGHT, &[&state, &warning, &source]);
    response.clicked() && hunger.per_curse == 0
}

fn purse(ui: &mut Ui, rect: Rect, coins: u32, score: u32) {
    let words = text::bold(counted(coins, "coin"), 14.0, YELLOW).fitted(ui, rect.width() - 6.0);
    words.paint(ui, rect.right_center() - vec2(1.0, 0.0), Align2::RIGHT_CENTER);
    let response = ui.interact(rect, ui.id().with("purse"), Sense::hover());
    let help =
        "The score is your earned points and your coins. At victory, what you carry is added.";
    tip::titled(&response, "Coins", YELLOW, &[&format!("Your score is {score}."), help]);
}
