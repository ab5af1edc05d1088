//! The shaping of a clan's technique, and the Black Flash.

mod customization;

use bevy::prelude::*;
use controls::{Action, AddAction};
use rules::{BlackFlashView, Colour, text};
use session::{AddToWindow, Layer, Modal, Run};
use shell::{AddPanel, Badge, EndFigure, PanelButton};
use widgets::theme::{PINK, RED};

/// Output, Expanded Area and Totality.
pub const PANEL: Modal = Modal::new("customize", Layer::Panel).readable();

/// Adds the feature.
pub fn plugin(app: &mut App) {
    app.add_panel(PANEL, customization::show).add_to_window(badges).add_to_window(figures);
    app.add_action(
        Action::panel(PANEL, text!("clans-technique-customization"))
            .keys(&["T"])
            .in_preset(controls::Preset::Rogue, &["Shift+G"])
            .button("LT+X"),
    );
    app.add_to_window(|run, all| {
        let button = || {
            PanelButton::new(PANEL, text!("clans-output"), text!("clans-technique-customization"))
        };
        all.extend(run.seen.player.get::<rules::CustomizationView>().map(|_| button()));
    });
}

fn badges(run: &Run, all: &mut Vec<Badge>) {
    let Some(&BlackFlashView { landed, chance, .. }) = run.seen.player.get() else { return };
    let mut look = run.seen.player.unit.look.clone();
    look.name = text!("clans-black-flash");
    look.description = text!("clans-comes-badly-wounded");
    (look.art, look.colour) = ("black_flash".into(), Colour([RED.r(), RED.g(), RED.b()]));
    let summary = text!("clans-landed-each-melee", landed = landed, chance = chance);
    all.push(Badge { look, figure: landed.to_string(), summary });
}

fn figures(run: &Run, all: &mut Vec<EndFigure>) {
    if run.seen.player.get::<rules::CustomizationView>().is_none() {
        return;
    }
    let value = run.seen.player.get::<BlackFlashView>().map_or(0, |flash| flash.landed);
    all.push(EndFigure { label: text!("clans-black-flashes"), value, colour: PINK });
}
