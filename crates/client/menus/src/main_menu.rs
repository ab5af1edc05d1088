//! The title and its menu.

use crate::creation::OfferedSeed;
use bevy::prelude::*;
use bevy_egui::egui::{Align2, Color32, Direction, Rect, Shape, pos2, vec2};
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};
use orders::continuing;
use rules::{label, text};
use session::{Intent, Modal, Screen};
use widgets::picture::Pictures;
use widgets::theme::{GOLD_LIGHT, MUTED, TEXT};
use widgets::{Draw, button, frame, layout, text, theme, tip};

use crate::{ARCHIVE, BOTS, SCORES, rows};

pub fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        draw.in_set(Draw::Screen).run_if(in_state(Screen::MainMenu)),
    );
}

/// The game's name, in its two colours.
const NAME: (&str, &str) = ("Cursed", "RL");
const COLUMN: f32 = 400.0;
const BUTTON: f32 = 300.0;
/// The heights of the title above the buttons, and of the notice below them.
const HEAD: f32 = 190.0;
const FOOT: f32 = 50.0;
/// From one button to the next, while there is room.
const PITCH: f32 = button::HEIGHT + 14.0;

/// The rows under the ways into a run.
fn pairs() -> [[(&'static str, Intent); 2]; 3] {
    [
        [
            (label!("main-menu-scores"), Intent::Open(SCORES)),
            (label!("main-menu-archive"), Intent::Open(ARCHIVE)),
        ],
        [
            (label!("main-menu-settings"), Intent::Open(Modal::SETTINGS)),
            (label!("main-menu-controls"), Intent::Open(Modal::CONTROLS)),
        ],
        [
            (label!("main-menu-manual"), Intent::Open(Modal::MANUAL)),
            (label!("main-menu-watch-bot"), Intent::Open(BOTS)),
        ],
    ]
}

/// The top of the menu. The first entry is the one that Enter chooses.
fn entries(saves: usize, level: Option<u32>) -> Vec<(rules::Text, Intent)> {
    let new_game = (text!("main-menu-new-game"), Intent::Show(Screen::Creation));
    let list = (text!("main-menu-saved-runs", saves = saves), Intent::Open(Modal::SAVES));
    let mut all = match saves {
        0 => vec![new_game],
        _ => vec![(text!("main-menu-continue"), continuing::resume(None)), list, new_game],
    };
    all.extend(
        level.map(|it| (text!("school-with-level", level = it), Intent::Show(Screen::School))),
    );
    all
}

fn draw(
    mut contexts: EguiContexts,
    pictures: Pictures,
    save_state: Option<Res<session::SaveState>>,
    packs: Option<Res<session::Packs>>,
    profile: Option<Res<session::Profile>>,
    mut offered: ResMut<OfferedSeed>,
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

    let saves = save_state.as_ref().map_or(&[][..], |save_state| &save_state.saves);
    let entries = entries(saves.len(), profile.map(|it| it.standing().level));
    let rows = (entries.len() + 2 + pairs().len()) as f32;
    let pitch = ((room.height() - HEAD - FOOT) / rows).min(PITCH).floor();
    let height = HEAD + pitch * rows;
    let top = (room.center().y - height / 2.0).min(room.bottom() - FOOT - height).round();
    let column = Rect::from_min_size(pos2(left, top), vec2(COLUMN, height));
    layout::region(&mut screen, "menu", column).vertical_centered(|ui| {
        let (title, _) = layout::strip(ui, 86.0);
        let name = text::heading(NAME.0, 80.0, GOLD_LIGHT);
        let name = name.then(text::heading(NAME.1, 80.0, theme::RUBY));
        name.paint(ui, title.center(), Align2::CENTER_CENTER);
        text::italic(label!("main-menu-tower-malevolent-divinity"), 27.0, TEXT).show_centred(ui);
        ui.add_space(8.0);
        frame::flourish(ui);
        let (above, _) = layout::strip(ui, 30.0);
        if let Some(storage::Saved { score: it, .. }) = saves.first() {
            let about = text!(
                "last-run",
                name = &it.name,
                clan = &it.clan_name,
                ruleset = &it.ruleset,
                floor = it.floor,
                turn = it.turns,
                ranked = it.ranked
            );
            text::body(about, 16.0, GOLD_LIGHT).fitted(ui, COLUMN).paint(
                ui,
                above.center(),
                Align2::CENTER_CENTER,
            );
        }

        ui.spacing_mut().item_spacing.y = pitch - button::HEIGHT;
        for (index, (label, intent)) in entries.into_iter().enumerate() {
            let chosen = match index {
                0 => button::default(ui, &label, BUTTON).clicked(),
                _ => button::plain(ui, &label, BUTTON).clicked(),
            };
            if chosen {
                intents.write(intent);
            }
        }
        let daily = button::plain(
            ui,
            &text!("main-menu-daily-run", today = storage::today().to_string()),
            BUTTON,
        );
        tip::note(&daily, label!("main-menu-same-tower-everyone"));
        if daily.clicked() {
            intents.write(offered.new_game(storage::daily_seed().to_string()));
        }
        for pair in pairs() {
            intents.write_batch(rows::pair(ui, BUTTON, pair));
        }
        let on = packs.as_ref().map_or(0, |it| it.list.rows.iter().filter(|row| row.is_on).count());
        let mods = text!("main-menu-mods", on = on);
        intents.write_batch(rows::pair(
            ui,
            BUTTON,
            [(&mods, crate::mods::open()), (label!("main-menu-quit"), Intent::Quit)],
        ));
    });

    let notice = label!("main-menu-unofficial-non-commercial");
    let foot = room.bottom() - 28.0;
    let under_menu = pos2(column.center().x, foot);
    text::body(notice, 14.0, MUTED).paint(&screen, under_menu, Align2::CENTER_BOTTOM);
    let version = text::body(text!("version", number = env!("CARGO_PKG_VERSION")), 14.0, MUTED);
    version.paint(&screen, pos2(room.right() - 36.0, foot), Align2::RIGHT_BOTTOM);
    Ok(())
}
