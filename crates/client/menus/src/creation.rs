//! Character creation: a page of ready-made characters, and four steps for making one's own.

mod birth;
mod clan;
mod draft;
mod item;
mod name;
mod quick;
mod seed;
mod sheet;

use bevy::prelude::*;
use bevy_egui::egui::{Align, Align2, Key, Layout, Rect, Stroke, Ui, vec2};
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};
use draft::Step;
use rules::label;
use session::{Intent, Lobby, Modals, OpeningReinforcement, Screen};
use widgets::clipboard::Paste;
use widgets::picture::Pictures;
use widgets::theme::{EDGE, FAINT, GOLD, GOLD_DARK, GOLD_LIGHT, RED, TEXT, WHITE};
use widgets::{Draw, button, frame, layout, text};

pub use draft::Draft;
pub use seed::OfferedSeed;

pub fn plugin(app: &mut App) {
    app.add_plugins((draft::plugin, seed::plugin)).add_systems(
        EguiPrimaryContextPass,
        draw.in_set(Draw::Screen).run_if(in_state(Screen::Creation)),
    );
}

const SHEET_WIDTH: f32 = 226.0;
const GUTTER: f32 = 36.0;

fn draw(
    mut contexts: EguiContexts,
    pictures: Pictures,
    lobby: Res<Lobby>,
    modals: Res<Modals>,
    mut draft: ResMut<Draft>,
    mut opening: ResMut<OpeningReinforcement>,
    mut paste: Paste,
    mut was_covered: Local<bool>,
    mut intents: MessageWriter<Intent>,
) -> Result {
    let ctx = contexts.ctx_mut()?;
    // The Escape that has just closed a modal must not also go back a step.
    let covered = !modals.0.is_empty();
    let mut keys_free = !std::mem::replace(&mut *was_covered, covered) && !covered;

    let mut screen = layout::screen(ctx, "creation");
    pictures.backdrop(&screen, 130);
    let panel = layout::centred(&screen, vec2(1100.0, 700.0));
    screen.painter().add(frame::panel(panel));
    let inside = panel.shrink2(vec2(30.0, 22.0));
    let (body, mut foot) = inside.split_top_bottom_at_y(inside.bottom() - button::HEIGHT);
    let body = body.with_max_y(body.bottom() - 12.0);
    if draft.step == Step::Quick {
        intents.write_batch(quick::show(&mut screen, body, &mut draft, &lobby, &pictures));
        // Nor must the one that leaves the seed box.
        keys_free &= !seed::show(&mut screen, body, &mut draft.seed, &mut paste);
        draft.show_clan_tab();
    } else {
        foot.min.x += SHEET_WIDTH + GUTTER;
        screen.painter().vline(
            foot.left() - GUTTER / 2.0,
            inside.y_range(),
            Stroke::new(1.0, EDGE),
        );
        step(&mut screen, body.with_min_x(foot.left()), &mut draft, &pictures, !covered);
        let side = inside.with_max_x(inside.left() + SHEET_WIDTH);
        sheet::show(&mut layout::region(&mut screen, "sheet", side), &mut draft, &pictures);
    }

    let (previous, next) = draft.neighbours();
    layout::region(&mut screen, "buttons", foot).horizontal(|ui| {
        let tapped = |key| keys_free && button::tapped(ctx, key);
        if button::plain(ui, label!("creation-back"), 150.0).clicked() || tapped(Key::Escape) {
            match previous {
                Some(step) => draft.step = step,
                None => _ = intents.write(Intent::Show(Screen::MainMenu)),
            }
        }
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let label = if next.is_some() {
                label!("creation-continue")
            } else {
                label!("creation-begin-adventure")
            };
            if button::default(ui, label, 220.0).clicked() {
                match next {
                    Some(step) => draft.step = step,
                    None => {
                        let (attack, defence) = draft.reinforcement;
                        *opening = OpeningReinforcement(attack, defence);
                        intents.write(session::start(draft.setup(&lobby)));
                    }
                }
            }
            if draft.step == Step::Quick {
                quick::buttons(ui, &mut draft);
            }
            if let Some(refusal) = draft.refusal() {
                text::body(refusal, 14.0, RED).show(ui);
            }
        });
    });
    Ok(())
}

fn step(screen: &mut Ui, body: Rect, draft: &mut Draft, pictures: &Pictures, focused: bool) {
    let ui = &mut layout::region(screen, "step", body);
    trail(ui, draft);
    match draft.step {
        Step::Quick => {}
        Step::Name => name::show(ui, draft, focused),
        Step::Clan => clan::show(ui, draft, pictures),
        Step::Birth => birth::show(ui, draft, pictures),
        Step::Item => item::show(ui, draft, pictures),
    }
}

/// The steps in a row, each of which can be jumped to.
fn trail(ui: &mut Ui, draft: &mut Draft) {
    let steps = draft.steps();
    let width = ui.available_width() / steps.len() as f32;
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 0.0;
        for &step in steps {
            let (rect, response) = button::clickable(ui, vec2(width, 36.0), step.name(), true);
            let (ink, line) = match step.cmp(&draft.step) {
                std::cmp::Ordering::Less => (TEXT, GOLD_DARK),
                std::cmp::Ordering::Equal => (GOLD_LIGHT, GOLD),
                std::cmp::Ordering::Greater => (FAINT, EDGE),
            };
            let mark = rect.center_bottom() - vec2(0.0, 7.5);
            ui.painter().hline(rect.x_range(), mark.y, Stroke::new(1.0, line));
            ui.painter().add(frame::diamond(mark, if step == draft.step { 6.0 } else { 4.0 }, ink));
            let ink = if response.hovered() { WHITE } else { ink };
            text::capitals(step.name(), 13.0, ink).paint(ui, rect.center_top(), Align2::CENTER_TOP);
            if response.clicked() {
                draft.step = step;
            }
        }
    });
    ui.add_space(2.0);
}
