//! The step that spends Birth Points on stats and traits.

use bevy_egui::egui::{Align, Align2, Frame, Layout, Margin, Stroke, Ui, vec2};
use rules::{BirthChoice, label, text};
use widgets::card::Card;
use widgets::picture::Pictures;
use widgets::theme::{EDGE, GOLD, GOLD_LIGHT, GREEN, MUTED, OBSIDIAN, RED, TEXT, WHITE};
use widgets::{button, frame, layout, stat, text, theme, tip};

use super::draft::Draft;

pub fn show(ui: &mut Ui, draft: &mut Draft, pictures: &Pictures) {
    purse(ui, draft);
    let choices = draft.catalog.birth.clone();
    ui.spacing_mut().item_spacing.x = 18.0;
    ui.columns_const(|[stats, traits]| {
        frame::section(stats, label!("birth-stats"));
        layout::scroll("stats").show(stats, |ui| {
            for choice in choices.iter().filter(|choice| !choice.is_trait) {
                stat_row(ui, draft, choice);
            }
        });

        let tabs =
            [(label!("birth-positive-traits"), GREEN), (label!("birth-negative-traits"), RED)];
        button::tabs(traits, &tabs, &mut draft.trait_tab);
        traits.add_space(2.0);
        let negative = draft.trait_tab == 1;
        layout::scroll("traits").show(traits, |ui| {
            for choice in choices.iter().filter(|it| it.is_trait && (it.cost < 0) == negative) {
                trait_card(ui, draft, choice, pictures);
            }
        });
    });
}

/// The points left, as a number and as gems.
fn purse(ui: &mut Ui, draft: &Draft) {
    const MOST_GEMS: i32 = 12;
    let left = draft.points_left();
    let (rect, _) = layout::strip(ui, 34.0);
    let count = text::heading(text!("birth-birth-points-left", left = left), 22.0, GOLD_LIGHT);
    count.paint(ui, rect.left_center(), Align2::LEFT_CENTER);
    for gem in 0..left.max(draft.catalog.birth_points).min(MOST_GEMS) {
        let centre = rect.left_center() + vec2(214.0 + gem as f32 * 19.0, 0.0);
        let (rim, heart) = if gem < left { (GOLD, GOLD_LIGHT) } else { (EDGE, theme::INK) };
        ui.painter().extend([frame::diamond(centre, 8.0, rim), frame::diamond(centre, 5.0, heart)]);
    }
    let note = text::italic(label!("birth-need-not-spend"), 16.0, MUTED);
    note.paint(ui, rect.right_center(), Align2::RIGHT_CENTER);
}

fn stat_row(ui: &mut Ui, draft: &mut Draft, choice: &BirthChoice) {
    const CONTROLS: f32 = 124.0;
    let known = stat::ALL.into_iter().find(|stat| stat.id == choice.id);
    let colour = known.map_or(theme::of(&choice.look), |stat| stat.colour);
    let bought = draft.bought(choice);
    let (fill, edge) = if bought > 0 { (0.12, 0.6) } else { (0.0, 0.0) };
    let row = Frame::NONE
        .fill(theme::mix(OBSIDIAN, colour, fill))
        .stroke(Stroke::new(1.0, theme::mix(EDGE, colour, edge)))
        .inner_margin(Margin::symmetric(9, 6));
    row.show(ui, |ui| {
        ui.spacing_mut().item_spacing = vec2(10.0, 0.0);
        ui.horizontal(|ui| {
            let words = ui.vertical(|ui| {
                ui.set_width(ui.available_width() - CONTROLS);
                let price =
                    text::body(format!("  {}", text!("points", count = choice.cost)), 14.0, GOLD);
                let name = text::bold(&choice.look.name, 16.0, colour).then(price);
                name.fitted(ui, ui.available_width()).show_line(ui);
                text::body(&choice.summary, 14.0, MUTED).show(ui);
            });
            tip::titled(&words.response, &choice.look.name, colour, &[&choice.look.description]);

            let room = vec2(ui.available_width(), words.response.rect.height());
            ui.allocate_ui_with_layout(room, Layout::right_to_left(Align::Center), |ui| {
                let less = (bought == 0).then_some(label!("birth-no-points-spent"));
                let more = draft.shortfall(choice, 1).map(needs);
                if let Some(step) = button::stepper(ui, bought.into(), [less, more.as_deref()]) {
                    draft.trade(choice, step);
                }
                if let Some((stat, player)) = known.zip(draft.player()) {
                    text::bold((stat.value)(player), 18.0, colour).show_line(ui);
                }
            });
        });
    });
}

fn trait_card(ui: &mut Ui, draft: &mut Draft, choice: &BirthChoice, pictures: &Pictures) {
    let taken = draft.bought(choice) > 0;
    let step = if taken { -1 } else { 1 };
    let shortfall = draft.shortfall(choice, step);
    let (colour, price) = match choice.cost {
        cost if cost < 0 => (RED, text!("birth-gives-points", cost = -cost)),
        cost => (GREEN, text!("birth-points", cost = cost)),
    };
    let available = taken || shortfall.is_none();
    let card = Card { available, ..Card::new(&choice.look.name, colour, taken) };
    let response = card.show(ui, |ui| {
        ui.spacing_mut().item_spacing.x = 8.0;
        let icon = |ui: &mut Ui| pictures.icon(ui, &choice.look, 1.0);
        layout::beside(ui, icon, |ui| {
            let name = text::bold(&choice.look.name, 16.0, WHITE);
            layout::ends(ui, name, text::bold(price, 15.0, colour));
            text::body(&choice.summary, 15.0, TEXT).show(ui);
            text::body(&choice.look.description, 14.0, MUTED).show(ui);
            let state = match (taken, shortfall) {
                (true, None) => text!("birth-taken-click-give"),
                (true, Some(lacking)) => {
                    text!("birth-taken-give-back", lacking = lacking)
                }
                (false, Some(lacking)) => needs(lacking),
                (false, None) => text!("birth-click-take"),
            };
            ui.add_space(3.0);
            ui.set_opacity(1.0);
            text::italic(state, 15.0, if taken { GOLD_LIGHT } else { MUTED }).show(ui);
        });
    });
    if response.clicked() {
        draft.trade(choice, step);
    }
}

fn needs(lacking: i32) -> rules::Text {
    text!("birth-needs-more-birth", lacking = lacking)
}
