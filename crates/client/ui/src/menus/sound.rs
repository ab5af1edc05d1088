//! The Sound panel, and the click of every button.

use bevy::prelude::*;
use bevy_egui::egui::output::OutputEvent;
use bevy_egui::egui::{Color32, CursorIcon, Direction, Rect, Sense, Shape, Ui, pos2, vec2};
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};
use session::{Cue, Intent, Modal, Volumes};

use crate::backend::Draw;
use crate::kit::{button, frame, layout, text};
use crate::theme::{FAINT, GOLD, GOLD_DARK, GOLD_LIGHT, INK, TEXT, WHITE};

pub fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        (draw.in_set(Draw::Modal).run_if(super::on_top(Modal::Sound)), click.after(Draw::Modal)),
    );
}

const WIDTH: f32 = 360.0;
/// A volume is a multiple of this many percent.
const NOTCH: f32 = 5.0;
const KNOB: f32 = 10.0;

fn draw(
    mut contexts: EguiContexts,
    mut volumes: ResMut<Volumes>,
    mut cues: MessageWriter<Cue>,
    mut intents: MessageWriter<Intent>,
) -> Result {
    let mut wanted = *volumes;
    layout::modal(contexts.ctx_mut()?, "Sound", WIDTH, |ui| {
        slider(ui, "Music", &mut wanted.music);
        slider(ui, "Effects", &mut wanted.effects);
        if ui.vertical_centered(|ui| button::primary(ui, "Done", 240.0)).inner.clicked() {
            intents.write(Intent::Back);
        }
    });
    if wanted.effects != volumes.effects {
        cues.write(Cue::Sample);
    }
    volumes.set_if_neq(wanted);
    Ok(())
}

fn slider(ui: &mut Ui, name: &str, percent: &mut u8) {
    let reading = match *percent {
        0 => text::bold("Off", 17.0, FAINT),
        percent => text::bold(format!("{percent}%"), 17.0, GOLD_LIGHT),
    };
    layout::ends(ui, text::heading(name, 18.0, TEXT), reading);

    let size = vec2(ui.available_width(), 3.0 * KNOB);
    let (rect, response) = ui.allocate_exact_size(size, Sense::CLICK | Sense::DRAG);
    let rail = Rect::from_center_size(rect.center(), vec2(rect.width() - 2.0 * KNOB, 8.0));
    if let Some(pointer) = response.interact_pointer_pos() {
        let share = ((pointer.x - rail.left()) / rail.width()).clamp(0.0, 1.0);
        *percent = ((share * 100.0 / NOTCH).round() * NOTCH) as u8;
    }
    let lit = response.hovered() || response.dragged();
    paint_slider(ui, rail, *percent, if lit { WHITE } else { GOLD_LIGHT });
    response.on_hover_cursor(CursorIcon::PointingHand);
    ui.add_space(10.0);
}

fn paint_slider(ui: &Ui, rail: Rect, percent: u8, colour: Color32) {
    let x = (rail.left() + rail.width() * f32::from(percent) / 100.0).round();
    let (knob, filled) = (pos2(x, rail.center().y), rail.with_max_x(x));
    ui.painter().extend([
        frame::well(rail.expand(1.0), INK, GOLD_DARK),
        Shape::gradient_rect(filled, Direction::LeftToRight, [GOLD_DARK, GOLD]),
        frame::diamond(knob, KNOB + 2.0, INK),
        frame::diamond(knob, KNOB, colour),
        frame::diamond(knob, KNOB * 0.4, GOLD_DARK),
    ]);
}

/// Every button reports its clicks to egui for screen readers, so none needs to know of sound.
fn click(mut contexts: EguiContexts, mut cues: MessageWriter<Cue>) -> Result {
    let is_click = |event: &OutputEvent| {
        matches!(
            event,
            OutputEvent::Clicked(_) | OutputEvent::DoubleClicked(_) | OutputEvent::TripleClicked(_)
        )
    };
    if contexts.ctx_mut()?.output(|output| output.events.iter().any(is_click)) {
        cues.write(Cue::Click);
    }
    Ok(())
}
