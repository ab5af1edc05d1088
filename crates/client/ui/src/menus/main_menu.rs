//! The title and its menu.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Color32, Direction, Key, Rect, Shape, pos2, vec2};
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};
use session::{Intent, Modal, Modals, Screen};

use crate::backend::Draw;
use crate::kit::picture::Pictures;
use crate::kit::{button, frame, layout, text};
use crate::theme::{self, GOLD_LIGHT, MUTED, TEXT};

pub fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        draw.in_set(Draw::Screen).run_if(in_state(Screen::MainMenu)),
    );
}

const COLUMN: f32 = 400.0;
const BUTTON: f32 = 250.0;

fn draw(
    mut contexts: EguiContexts,
    pictures: Pictures,
    modals: Res<Modals>,
    mut intents: MessageWriter<Intent>,
) -> Result {
    let ctx = contexts.ctx_mut()?;
    let mut screen = layout::screen(ctx, "main menu");
    let room = screen.max_rect();
    pictures.backdrop(&screen, 0);
    let left = (room.width() * 0.23 - COLUMN / 2.0).max(24.0).round();
    let veil = room.with_max_x(left + COLUMN * 1.4);
    let fade = [theme::shade(150), Color32::TRANSPARENT];
    screen.painter().add(Shape::gradient_rect(veil, Direction::LeftToRight, fade));
    screen.painter().add(frame::border(room.shrink(5.0)));

    let top = (room.center().y - 210.0).round();
    let column = Rect::from_min_size(pos2(left, top), vec2(COLUMN, 420.0));
    layout::region(&mut screen, "menu", column).vertical_centered(|ui| {
        let (title, _) = layout::strip(ui, 86.0);
        let name = text::heading("Cursed", 80.0, GOLD_LIGHT);
        let name = name.then(text::heading("RL", 80.0, theme::RUBY));
        name.paint(ui, title.center(), Align2::CENTER_CENTER);
        text::italic("Tower of Malevolent Divinity", 27.0, TEXT).show_centred(ui);
        ui.add_space(8.0);
        frame::flourish(ui);
        ui.add_space(34.0);

        ui.spacing_mut().item_spacing.y = 14.0;
        let enter = modals.0.is_empty() && button::tapped(ui.ctx(), Key::Enter);
        if button::primary(ui, "New Game", BUTTON).clicked() || enter {
            intents.write(Intent::Show(Screen::Creation));
        }
        if button::plain(ui, "Sound", BUTTON).clicked() {
            intents.write(Intent::Open(Modal::Sound));
        }
        if button::plain(ui, "Controls", BUTTON).clicked() {
            intents.write(Intent::Open(Modal::Controls));
        }
        if button::plain(ui, "Quit", BUTTON).clicked() {
            intents.write(Intent::Quit);
        }
    });

    let notice = "An unofficial, non-commercial Jujutsu Kaisen fan work.";
    let foot = room.bottom() - 28.0;
    let under_menu = pos2(column.center().x, foot);
    text::body(notice, 14.0, MUTED).paint(&screen, under_menu, Align2::CENTER_BOTTOM);
    let version = text::body(concat!("Version ", env!("CARGO_PKG_VERSION")), 14.0, MUTED);
    version.paint(&screen, pos2(room.right() - 36.0, foot), Align2::RIGHT_BOTTOM);
    Ok(())
}
