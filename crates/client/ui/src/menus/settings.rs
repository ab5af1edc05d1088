//! The Settings screen. Every change takes effect at once.

use bevy::prelude::*;
use bevy_egui::egui::{Context, Margin, Ui};
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};
use guide::HintsSeen;
use rules::Ruleset;
use session::{Cue, Intent, Lobby, Modal, Palette, Run, Screen, Settings};

use super::dials;
use crate::backend::{Draw, SMALLEST_SIZE};
use crate::kit::card::Card;
use crate::kit::{button, frame, layout, text};
use crate::theme::{BLUE, GOLD, GREEN, MUTED, PURPLE, RED, TEXT, WHITE, YELLOW};

pub fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        draw.in_set(Draw::Modal).run_if(super::on_top(Modal::Settings)),
    );
}

const PALETTES: [(Palette, &str, &str); 4] = [
    (Palette::Standard, "Standard", "As drawn"),
    (Palette::Protanopia, "Protanopia", "Weak in red"),
    (Palette::Deuteranopia, "Deuteranopia", "Weak in green"),
    (Palette::Tritanopia, "Tritanopia", "Weak in blue"),
];

/// With less room to spare than this, the interface is at its largest.
const LEAST_GROWTH: f32 = 1.05;

fn draw(
    mut contexts: EguiContexts,
    mut settings: ResMut<Settings>,
    (run, lobby, screen): (Option<Res<Run>>, Res<Lobby>, Res<State<Screen>>),
    mut hints_seen: ResMut<HintsSeen>,
    mut cues: MessageWriter<Cue>,
    mut intents: MessageWriter<Intent>,
) -> Result {
    let mut wanted = *settings;
    let mut record = hints_seen.clone();
    let ruleset = super::ruleset_at_hand(run.as_deref(), &lobby, *screen.get());
    if panel(contexts.ctx_mut()?, &mut wanted, &mut record, &ruleset) {
        intents.write(Intent::Back);
    }
    hints_seen.set_if_neq(record);
    if wanted.effects != settings.effects {
        cues.write(Cue::Sample);
    }
    settings.set_if_neq(wanted.clamped());
    Ok(())
}

/// Says whether the player is done.
fn panel(
    ctx: &Context,
    wanted: &mut Settings,
    hints_seen: &mut HintsSeen,
    ruleset: &Ruleset,
) -> bool {
    let mut done = false;
    layout::modal(ctx, "Settings", 940.0, |ui| {
        layout::modal_body(ui, |ui| {
            ui.spacing_mut().item_spacing.x = 20.0;
            ui.columns_const(|[left, middle, right]| {
                left.spacing_mut().item_spacing.x = 8.0;
                middle.spacing_mut().item_spacing.x = 8.0;
                right.spacing_mut().item_spacing.x = 8.0;
                sound_and_display(left, wanted);
                motion(middle, wanted);
                play(right, wanted, ruleset);
                frame::section(right, "Learning");
                dials::switch(
                    right,
                    "Hints",
                    "Each appears once, when you need it.",
                    &mut wanted.hints,
                );
                let (width, any) = (right.available_width(), !hints_seen.ids.is_empty());
                if button::small(right, "Show all hints again", width, any).clicked() {
                    *hints_seen = default();
                    wanted.hints = true;
                }
            });
            ui.spacing_mut().item_spacing.x = 8.0;
            palettes(ui, &mut wanted.palette);
        });
        ui.add_space(6.0);
        ui.horizontal(|ui| {
            ui.add_space((ui.available_width() - 408.0) / 2.0);
            if button::plain(ui, "Restore Defaults", 200.0).clicked() {
                *wanted = default();
            }
            done = button::primary(ui, "Done", 200.0).clicked();
        });
    });
    done
}

fn sound_and_display(ui: &mut Ui, settings: &mut Settings) {
    frame::section(ui, "Sound");
    super::sound::volumes(ui, settings);
    frame::section(ui, "Display");
    let room = ui.ctx().viewport_rect().size();
    let growth = (Vec2::new(room.x, room.y) / SMALLEST_SIZE).min_element();
    let full = (growth < LEAST_GROWTH).then_some("As large as this window has room for.");
    dials::stepped(
        ui,
        "Interface scale",
        &mut settings.interface_scale,
        Settings::SCALES,
        10,
        full,
    );
    text::body(full.unwrap_or("The size of text and panels."), 14.0, MUTED).show(ui);
    ui.add_space(2.0);
    dials::switch(ui, "Full screen", "Fill the monitor.", &mut settings.full_screen);
    dials::switch(ui, "ASCII map", "Glyphs and coloured light, not tiles.", &mut settings.ascii);
}

fn play(ui: &mut Ui, settings: &mut Settings, ruleset: &Ruleset) {
    frame::section(ui, &rules::text!("settings-play"));
    let before = settings.one_click_in(ruleset);
    let (mut on, effect) = (before, rules::text!("one-click-effect", on = before));
    dials::switch(ui, &rules::text!("one-click"), &effect, &mut on);
    if on != before {
        settings.one_click = Some(on);
    }
    let (name, effect) = (rules::text!("always-dismiss"), rules::text!("always-dismiss-effect"));
    dials::switch(ui, &name, &effect, &mut settings.always_dismiss_upkeep);
}

fn motion(ui: &mut Ui, settings: &mut Settings) {
    frame::section(ui, "Motion");
    dials::stepped(
        ui,
        "Animation speed",
        &mut settings.animation_speed,
        Settings::SPEEDS,
        25,
        None,
    );
    let still = "No shaking, gliding, lunging, sparks or pulsing.";
    dials::switch(ui, "Reduced motion", still, &mut settings.reduced_motion);
    let steady = "Figures and floors do not flash or flare.";
    dials::switch(ui, "Reduced flashes", steady, &mut settings.reduced_flashes);
}

fn palettes(ui: &mut Ui, chosen: &mut Palette) {
    frame::section(ui, "Colour vision");
    ui.columns_const(|columns: &mut [Ui; 4]| {
        for (ui, (palette, name, whom)) in columns.iter_mut().zip(PALETTES) {
            let card = Card::new(name, GOLD, *chosen == palette);
            let response = Card { padding: Margin::symmetric(12, 5), ..card }.show(ui, |ui| {
                ui.spacing_mut().item_spacing.y = 0.0;
                text::bold(name, 16.0, if *chosen == palette { WHITE } else { TEXT }).show(ui);
                text::body(whom, 14.0, MUTED).show(ui);
            });
            if response.clicked() {
                *chosen = palette;
            }
        }
    });
    let samples =
        [("Enemy", RED), ("Ally", GREEN), ("Wounded", YELLOW), ("Gojo", BLUE), ("Zenin", PURPLE)];
    let lead = text::italic("Choose the one in which these differ most:", 16.0, MUTED);
    let sample = |(name, colour)| text::bold(format!("    ◆ {name}"), 16.0, colour);
    samples.into_iter().map(sample).fold(lead, text::Text::then).show_centred(ui);
}

#[cfg(test)]
mod tests {
    use egui_kittest::kittest::Queryable;

    use super::*;
    use crate::test_screen::showing;

    #[test]
    fn clicks_change_settings_and_bring_the_hints_back() {
        let seen = HintsSeen { ids: ["spirit".into()].into() };
        let mut screen = showing((Settings::default(), seen), |ui, (settings, seen)| {
            panel(ui.ctx(), settings, seen, &Ruleset::haunted());
        });
        let mut click = |label| {
            screen.get_by_role_and_label(bevy_egui::egui::accesskit::Role::Button, label).click();
            screen.run_steps(3);
            screen.state().clone()
        };
        assert!(click("Reduced motion").0.reduced_motion);
        assert!(click("ASCII map").0.ascii);
        assert_eq!(click("One click acts").0.one_click, Some(false));
        assert_eq!(click("Tritanopia").0.palette, Palette::Tritanopia);
        assert!(!click("Hints").0.hints);
        let (settings, seen) = click("Show all hints again");
        assert!(settings.hints && seen.ids.is_empty());
        assert_eq!(click("Restore Defaults").0, Settings::default());
    }
}
