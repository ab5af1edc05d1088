//! Technique Customization, beside what it makes of each technique.

use bevy_egui::egui::{Context, Margin, Ui};
use rules::{AbilityView, AimKind, Command, CustomizationView, label};
use session::Intent;
use shell::Panel;
use shikigami::TotalityView;
use widgets::card::Card;
use widgets::listing::Listing;
use widgets::theme::{FAINT, GOLD_LIGHT, ICE, MUTED, ORANGE, TEXT, WHITE};
use widgets::{ability, frame, layout, listing, text, theme, tip};

pub(super) fn show(ctx: &Context, panel: &Panel) {
    let customization = CustomizationView::of(panel.player);
    layout::modal(ctx, label!("customization-technique-customization"), 900.0, |ui| {
        match &customization.refusal {
            Some(refusal) => listing::banner(ui, ORANGE, text::body(refusal, 16.0, ORANGE)),
            None => text::italic(label!("customization-changing-these-takes"), 16.0, MUTED)
                .show_centred(ui),
        };
        let (body, _) = layout::strip(ui, layout::modal_room(ui).min(276.0));
        let (left, right) = body.split_left_right_at_fraction(0.46);
        let right = right.with_min_x(right.left() + 20.0);
        layout::scroll("settings")
            .show(&mut layout::region(ui, "settings", left), |ui| settings(ui, panel));
        results(&mut layout::region(ui, "results", right), panel);
        panel.close(ui, label!("customization-close"));
    });
}

fn settings(ui: &mut Ui, panel: &Panel) {
    let now = CustomizationView::of(panel.player);
    frame::section(ui, label!("customization-technique-output"));
    text::body(label!("customization-raises-technique-power"), 14.5, TEXT).show(ui);
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        ui.columns(now.outputs.len().max(1), |columns| {
            for (ui, &percent) in columns.iter_mut().zip(&now.outputs) {
                let label = format!("{}.{:02}×", percent / 100, percent % 100);
                let chosen = percent == now.output;
                let words = text::bold(&label, 17.0, if chosen { WHITE } else { TEXT });
                let command = CustomizationView::set_output(percent);
                let refusal = now.refusal.as_deref();
                if option(ui, &label, chosen, refusal, panel, |ui| _ = words.show_centred(ui)) {
                    panel.ask(Intent::Play(command));
                }
            }
        });
    });
    ui.add_space(6.0);
    frame::section(ui, label!("customization-form"));
    switch(
        ui,
        label!("customization-expanded-area"),
        &now.area_summary,
        now.area,
        CustomizationView::set_area(!now.area),
        panel,
    );
    if let Some(on) = panel.player.get::<TotalityView>().map(|it| it.0) {
        let summary = label!("customization-summon-one-fused");
        switch(ui, label!("customization-totality"), summary, on, TotalityView::set(!on), panel);
    }
}

/// A setting that is on or off. `command` changes it.
fn switch(ui: &mut Ui, name: &str, summary: &str, on: bool, command: Command, panel: &Panel) {
    let refusal = panel.refusal(&command);
    let clicked = option(ui, name, on, refusal.as_deref(), panel, |ui| {
        ui.spacing_mut().item_spacing.y = 1.0;
        let (state, colour) = if on {
            (label!("customization-on"), GOLD_LIGHT)
        } else {
            (label!("customization-off"), FAINT)
        };
        layout::ends(ui, text::bold(name, 17.0, WHITE), text::capitals(state, 14.0, colour));
        text::body(summary, 14.5, TEXT).show(ui);
        // The banner already says why when nothing at all can be changed.
        if let (Some(refusal), None) = (&refusal, &CustomizationView::of(panel.player).refusal) {
            ui.set_opacity(1.0);
            text::body(refusal, 14.0, ORANGE).show(ui);
        }
    });
    if clicked {
        panel.ask(Intent::Play(command));
    }
}

/// A card in the clan's colour. Says whether it was clicked while it was available.
fn option(
    ui: &mut Ui,
    name: &str,
    chosen: bool,
    refusal: Option<&str>,
    panel: &Panel,
    contents: impl FnOnce(&mut Ui),
) -> bool {
    let card = Card {
        available: refusal.is_none(),
        padding: Margin::symmetric(10, 8),
        ..Card::new(name, theme::of(&panel.player.unit.look), chosen)
    };
    card.show(ui, contents).clicked() && refusal.is_none()
}

fn results(ui: &mut Ui, panel: &Panel) {
    frame::section(ui, label!("customization-these-settings"));
    let abilities = &panel.player.abilities;
    let innate: Vec<_> = abilities.iter().filter(|ability| is_innate(ability)).collect();
    if innate.is_empty() {
        text::italic(label!("customization-no-technique-shape"), 16.0, MUTED).show(ui);
    }
    layout::scroll("results").show(ui, |ui| {
        for ability in innate {
            let about = |ui: &mut Ui| {
                let icon = |ui: &mut Ui| panel.pictures.icon(ui, &ability.look, 1.0);
                layout::beside(ui, icon, |ui| {
                    let name = text::bold(&ability.look.name, 16.0, WHITE);
                    name.fitted(ui, ui.available_width()).show_line(ui);
                    text::body(&ability.summary, 15.0, ICE).show(ui);
                });
            };
            let price = |ui: &mut Ui| {
                ui.add_space(5.0);
                ability::price(ability).fitted(ui, ui.available_width()).show_line(ui);
            };
            tip::about(&Listing::new(None, 108.0).show(ui, about, price), &ability.look, "");
        }
    });
}

/// The clan's own techniques sit on the number keys. Its domain is the only other.
fn is_innate(ability: &AbilityView) -> bool {
    ability.key.is_some_and(|key| key.is_ascii_digit()) || ability.aim == AimKind::Around
}
