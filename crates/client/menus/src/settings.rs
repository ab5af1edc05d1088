//! The Settings screen. Every change takes effect at once.

use bevy::prelude::*;
use bevy_egui::egui::{Context, Margin, Ui};
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};
use guide::HintsSeen;
use rules::{Ruleset, label, text};
use session::{Cue, Intent, Lobby, Modal, Palette, Run, Screen, Settings, modal};
use widgets::card::Card;
use widgets::theme::{BLUE, GOLD, GREEN, MUTED, PURPLE, RED, TEXT, WHITE, YELLOW};
use widgets::{Draw, SMALLEST_SIZE, button, frame, layout, text};

use crate::{dials, rulesets};

pub fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        draw.in_set(Draw::Modal).run_if(modal::on_top(Modal::SETTINGS)),
    );
}

fn all_palettes() -> [(Palette, &'static str, &'static str); 4] {
    [
        (Palette::Standard, label!("settings-standard"), label!("settings-as-drawn")),
        (Palette::Protanopia, label!("settings-protanopia"), label!("settings-weak-red")),
        (Palette::Deuteranopia, label!("settings-deuteranopia"), label!("settings-weak-green")),
        (Palette::Tritanopia, label!("settings-tritanopia"), label!("settings-weak-blue")),
    ]
}

/// With less room to spare than this, the interface is at its largest.
const LEAST_GROWTH: f32 = 1.05;

fn draw(
    mut contexts: EguiContexts,
    mut settings: ResMut<Settings>,
    (run, lobby, screen): (Option<Res<Run>>, Res<Lobby>, Res<State<Screen>>),
    mut hints_seen: ResMut<HintsSeen>,
    added: Res<session::Additions>,
    mut cues: MessageWriter<Cue>,
    mut intents: MessageWriter<Intent>,
) -> Result {
    let mut wanted = *settings;
    let mut record = hints_seen.clone();
    let ruleset = rulesets::at_hand(run.as_deref(), &lobby, *screen.get());
    let is_terminal = *screen.get() == Screen::Playing && session::Terminal::of(&added).is_some();
    if panel(contexts.ctx_mut()?, &mut wanted, &mut record, &ruleset, is_terminal) {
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
    is_terminal: bool,
) -> bool {
    let mut done = false;
    layout::modal(ctx, label!("settings"), 940.0, |ui| {
        layout::modal_body(ui, |ui| {
            ui.spacing_mut().item_spacing.x = 20.0;
            ui.columns_const(|[left, middle, right]| {
                left.spacing_mut().item_spacing.x = 8.0;
                middle.spacing_mut().item_spacing.x = 8.0;
                right.spacing_mut().item_spacing.x = 8.0;
                sound_and_display(left, wanted, is_terminal);
                motion(middle, wanted);
                play(right, wanted, ruleset);
                frame::section(right, label!("settings-learning"));
                dials::switch(
                    right,
                    label!("settings-hints"),
                    label!("settings-each-appears-once"),
                    &mut wanted.hints,
                );
                let (width, any) = (right.available_width(), !hints_seen.ids.is_empty());
                if button::small(right, label!("settings-show-all-hints"), width, any).clicked() {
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
            if button::plain(ui, label!("settings-restore-defaults"), 200.0).clicked() {
                *wanted = default();
            }
            done = button::close(ui, label!("settings-done"), 200.0).clicked();
        });
    });
    done
}

fn sound_and_display(ui: &mut Ui, settings: &mut Settings, is_terminal: bool) {
    frame::section(ui, label!("settings-sound"));
    super::sound::volumes(ui, settings);
    frame::section(ui, label!("settings-display"));
    let room = ui.ctx().viewport_rect().size();
    let growth = (Vec2::new(room.x, room.y) / SMALLEST_SIZE).min_element();
    let full = (growth < LEAST_GROWTH).then_some(label!("settings-as-large-as"));
    dials::stepped(
        ui,
        label!("settings-interface-scale"),
        &mut settings.interface_scale,
        Settings::SCALES,
        10,
        full,
    );
    text::body(full.unwrap_or(label!("settings-size-text-panels")), 14.0, MUTED).show(ui);
    ui.add_space(2.0);
    dials::switch(
        ui,
        label!("settings-full-screen"),
        label!("settings-fill-monitor"),
        &mut settings.full_screen,
    );
    dials::switch(
        ui,
        label!("settings-ascii-map"),
        label!("settings-glyphs-coloured-light"),
        settings.ascii_mut(is_terminal),
    );
}

fn play(ui: &mut Ui, settings: &mut Settings, ruleset: &Ruleset) {
    frame::section(ui, &text!("settings-play"));
    let before = settings.one_click_in(ruleset);
    let (mut on, effect) = (before, text!("one-click-effect", on = before));
    dials::switch(ui, &text!("one-click"), &effect, &mut on);
    if on != before {
        settings.one_click = Some(on);
    }
    let (name, effect) = (text!("always-dismiss"), text!("always-dismiss-effect"));
    dials::switch(ui, &name, &effect, &mut settings.always_dismiss_upkeep);
}

fn motion(ui: &mut Ui, settings: &mut Settings) {
    frame::section(ui, label!("settings-motion"));
    dials::stepped(
        ui,
        label!("settings-animation-speed"),
        &mut settings.animation_speed,
        Settings::SPEEDS,
        25,
        None,
    );
    let still = label!("settings-no-shaking-gliding");
    dials::switch(ui, label!("settings-reduced-motion"), still, &mut settings.reduced_motion);
    let steady = label!("settings-figures-floors-do");
    dials::switch(ui, label!("settings-reduced-flashes"), steady, &mut settings.reduced_flashes);
}

fn palettes(ui: &mut Ui, chosen: &mut Palette) {
    frame::section(ui, label!("settings-colour-vision"));
    ui.columns_const(|columns: &mut [Ui; 4]| {
        for (ui, (palette, name, whom)) in columns.iter_mut().zip(all_palettes()) {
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
    let samples = [
        (label!("settings-enemy"), RED),
        (label!("settings-ally"), GREEN),
        (label!("settings-wounded"), YELLOW),
        (label!("settings-gojo"), BLUE),
        (label!("settings-zenin"), PURPLE),
    ];
    let lead = text::italic(label!("settings-choose-one-which"), 16.0, MUTED);
    let sample = |(name, colour)| text::bold(format!("    ◆ {name}"), 16.0, colour);
    samples.into_iter().map(sample).fold(lead, text::Text::then).show_centred(ui);
}
