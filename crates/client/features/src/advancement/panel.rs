//! Grade Advancement: the point counters, and what points can buy.

use bevy_egui::egui::{Context, Margin, Ui, vec2};
use rules::{Lessons, Offer, ProgressView, Upgrades, label, text};
use shell::Panel;
use widgets::listing::Listing;
use widgets::text::Text;
use widgets::theme::{BLUE, GOLD, GOLD_LIGHT, GREEN, MUTED, ORANGE, PINK, TEXT, WHITE};
use widgets::{frame, layout, listing, stat, text, theme, tip};

const PADDING: Margin = Margin::symmetric(9, 1);
const BUTTON_WIDTH: f32 = 104.0;
/// From one upgrade to the next, before any padding.
const UPGRADE_PITCH: f32 = 39.0;
const UPGRADES_WIDTH: f32 = 430.0;
/// The lesson that goes by the name of the clan's own domain.
const DOMAIN: &str = "domain_expansion";

pub(super) fn show(ctx: &Context, panel: &Panel) {
    let player = panel.player;
    layout::modal(ctx, label!("advancement-grade-advancement"), 950.0, |ui| {
        counters(ui, ProgressView::of(player));
        standing(ui, ProgressView::of(player));
        let height = layout::modal_room(ui).min(440.0);
        let (body, _) = layout::strip(ui, height);
        let (left, right) = body.split_left_right_at_x(body.left() + UPGRADES_WIDTH);
        let right = right.with_min_x(right.left() + 18.0);
        let title = label!("advancement-upgrades-dearer-each");
        list(&mut layout::region(ui, "upgrades", left), title, |ui| {
            // The rows swell to fill a tall window.
            let pitch = ui.available_height() / player.list::<Upgrades>().len().max(1) as f32;
            let padding = ((pitch - UPGRADE_PITCH) / 2.0).clamp(1.0, 9.0) as i8;
            for offer in player.list::<Upgrades>() {
                ui.push_id(&offer.id, |ui| upgrade(ui, offer, padding, panel));
            }
        });
        list(&mut layout::region(ui, "lessons", right), label!("advancement-lessons"), |ui| {
            for offer in player.list::<Lessons>() {
                ui.push_id(&offer.id, |ui| lesson(ui, offer, panel));
            }
        });
        panel.close(
            ui,
            if ProgressView::of(player).can_advance {
                label!("advancement-finish-advancement")
            } else {
                label!("advancement-close")
            },
        );
    });
}

fn counters(ui: &mut Ui, progress: &ProgressView) {
    let goal = if progress.can_advance { String::new() } else { format!(" / {}", progress.needed) };
    let earned = format!("{}{goal}", progress.earned);
    let counters = [
        (
            label!("advancement-current-points"),
            progress.points.to_string(),
            GOLD_LIGHT,
            label!("advancement-what-spend"),
        ),
        (
            label!("advancement-earned-points"),
            earned,
            PINK,
            label!("advancement-way-next-advancement"),
        ),
        (
            label!("advancement-total-earned-points"),
            progress.total_earned.to_string(),
            BLUE,
            label!("advancement-everything-defeated-enemies"),
        ),
        (
            label!("advancement-spent-points"),
            progress.spent.to_string(),
            TEXT,
            label!("advancement-all-gone-advancements"),
        ),
    ];
    stat::tiles(ui, |columns: &mut [Ui; 4]| {
        for (ui, (name, value, colour, help)) in columns.iter_mut().zip(counters) {
            tip::titled(&stat::tile(ui, name, &value, colour), name, colour, &[help]);
        }
    });
}

/// Whether anything is on sale, and what comes next.
fn standing(ui: &mut Ui, progress: &ProgressView) {
    let grade = text::bold(&progress.grade_look.name, 16.0, theme::of(&progress.grade_look));
    let (colour, rest) = if progress.can_advance {
        (GOLD, text!("grade-is-yours"))
    } else {
        let lacking = progress.needed.saturating_sub(progress.earned);
        (
            MUTED,
            text!(
                "advancement-earn-more-points",
                lacking = lacking,
                next_grade = &progress.next_grade
            ),
        )
    };
    listing::banner(ui, colour, grade.then(text::body(rest, 16.0, TEXT)));
}

fn list(ui: &mut Ui, title: &str, rows: impl FnOnce(&mut Ui)) {
    frame::section(ui, title);
    layout::scroll(title).show(ui, |ui| {
        ui.spacing_mut().item_spacing = vec2(8.0, 3.0);
        rows(ui);
    });
}

fn upgrade(ui: &mut Ui, offer: &Offer, padding: i8, panel: &Panel) {
    let known = stat::ALL.into_iter().find(|stat| stat.id == offer.id);
    let colour = known.map_or(theme::of(&offer.look), |stat| stat.colour);
    let about = |ui: &mut Ui| {
        let name = known.map_or(offer.look.name.as_str(), |stat| stat.name());
        let gain = text::body(format!("   {}", offer.summary), 14.5, TEXT);
        let now = known.map(|stat| text!("advancement-now", player = (stat.value)(panel.player)));
        let now = text::body(now.unwrap_or_default(), 13.5, colour);
        let icon = |ui: &mut Ui| panel.pictures.icon(ui, &offer.look, 1.0);
        layout::beside(ui, icon, |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            line(ui, text::bold(name, 16.0, colour).then(gain));
            line(ui, now.then(terms(offer, panel, "")));
        });
    };
    let row =
        Listing { padding: Margin::symmetric(9, padding), ..Listing::new(None, BUTTON_WIDTH) };
    let response = row.show(ui, about, |ui| buy(ui, offer, panel));
    let help = known.map_or(offer.look.description.as_str(), |stat| stat.help());
    tip::titled(&response, &offer.look.name, colour, &[help]);
}

fn lesson(ui: &mut Ui, offer: &Offer, panel: &Panel) {
    let learned = panel.player.abilities.iter().any(|ability| ability.id == offer.id);
    let about = |ui: &mut Ui| {
        let icon = |ui: &mut Ui| {
            ui.vertical(|ui| {
                ui.add_space(11.0);
                panel.pictures.icon(ui, &offer.look, 1.0);
            })
        };
        layout::beside(ui, icon, |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            let kind = if offer.id == DOMAIN { label!("advancement-domain-expansion") } else { "" };
            line(ui, text::bold(format!("{kind}{}", offer.look.name), 16.0, WHITE));
            text::body(&offer.summary, 14.0, TEXT).leading(16.0).show(ui);
            let hint = text::italic(label!("advancement-yours-rest-run"), 13.5, MUTED);
            line(
                ui,
                if learned {
                    hint
                } else {
                    terms(offer, panel, label!("advancement-open-every-grade"))
                },
            );
        });
    };
    let action = |ui: &mut Ui| {
        if learned {
            ui.add_space(4.0);
            text::heading(label!("advancement-learned"), 16.0, GREEN).show_line(ui);
        } else {
            buy(ui, offer, panel);
        }
    };
    let row = Listing { padding: PADDING, ..Listing::new(learned.then_some(GREEN), BUTTON_WIDTH) };
    tip::about(&row.show(ui, about, action), &offer.look, "");
}

/// Why an offer is refused, or else its note. The banner speaks for all while none is on sale.
fn terms(offer: &Offer, panel: &Panel, otherwise: &str) -> Text {
    match &offer.refusal {
        Some(refusal) if ProgressView::of(panel.player).can_advance => {
            text::body(refusal, 13.5, ORANGE)
        }
        _ if offer.note.is_empty() => text::italic(otherwise, 13.5, MUTED),
        _ => text::italic(&offer.note, 13.5, MUTED),
    }
}

fn line(ui: &mut Ui, words: Text) {
    words.fitted(ui, ui.available_width()).leading(17.0).show_line(ui);
}

fn buy(ui: &mut Ui, offer: &Offer, panel: &Panel) {
    panel.command(
        ui,
        &text!("advancement-points-2", price = offer.price),
        &offer.command,
        offer.refusal.as_deref(),
    );
}
