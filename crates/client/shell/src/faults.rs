//! The list of all that is wrong with the files, which folds up to one line.

use bevy::prelude::*;
use bevy_egui::egui::text::LayoutJob;
use bevy_egui::egui::{
    Align, Align2, Area, Color32, Context, FontId, Frame, Id, Label, Layout, Margin, Order, Rect,
    Sense, Stroke, TextFormat, Ui, vec2,
};
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};
use rules::{Problem, label, text};
use session::{Faults, MapProjection, MapViewport, Modals, Screen};
use widgets::theme::{EDGE, GOLD_LIGHT, GREEN, INK, MUTED, ORANGE, RED, TEXT, VOID, WHITE};
use widgets::{Draw, button, frame, layout, text, theme};

const WIDTH: f32 = 680.0;
const FOLDED_WIDTH: f32 = 290.0;
/// What the frame and the heading take of the height.
const TRIMMINGS: f32 = 50.0;
const LEAST_LIST: f32 = 96.0;

pub(crate) fn plugin(app: &mut App) {
    let draw = draw.in_set(Draw::Modal).run_if(not(in_state(Screen::Loading)));
    app.add_systems(EguiPrimaryContextPass, draw);
}

/// It stands at the top of the map, or else of the window, and ends short of the middle.
fn draw(
    mut contexts: EguiContexts,
    (faults, viewport): (Res<Faults>, Res<MapViewport>),
    (projection, modals): (Res<MapProjection>, Res<Modals>),
    mut banner: Local<Banner>,
) -> Result {
    const CLEARANCE: f32 = 40.0;
    let ctx = contexts.ctx_mut()?;
    let (area, top) = match projection.area.is_empty() || !modals.0.is_empty() {
        true => (ctx.viewport_rect(), 4.0),
        false => {
            (layout::in_points(ctx, projection.area), layout::in_points(ctx, viewport.clear).top())
        }
    };
    let room = Rect::from_x_y_ranges(area.x_range().shrink(8.0), top..=area.center().y - CLEARANCE);
    banner.show(ctx, room, &faults);
    Ok(())
}

/// The problems that were folded away. Any others open it again.
#[derive(Default)]
struct Banner(Vec<Problem>);

impl Banner {
    /// Draws it at the top of `room` if anything is wrong.
    fn show(&mut self, ctx: &Context, room: Rect, faults: &Faults) {
        if faults.is_empty() {
            return self.0.clear();
        }
        let folded = faults.iter().eq(&self.0);
        let width = if folded { FOLDED_WIDTH } else { WIDTH }.min(room.width() - 24.0).floor();
        // Above a modal, since an edit can come at any time.
        let area = Area::new(Id::new(("faults", folded))).order(Order::Tooltip).fade_in(false);
        let area = area.pivot(Align2::CENTER_TOP).fixed_pos(room.center_top().round());
        area.show(ctx, |ui| {
            let colour = if faults.iter().all(|it| it.warning) { ORANGE } else { RED };
            let plate =
                Frame::NONE.fill(theme::mix(INK, colour, 0.1)).stroke(Stroke::new(1.0, colour));
            plate.inner_margin(Margin::symmetric(11, 5)).show(ui, |ui| {
                ui.set_width(width);
                ui.spacing_mut().item_spacing.y = 4.0;
                if heading(ui, faults, colour, folded) {
                    self.0 = if folded { Vec::new() } else { faults.iter().cloned().collect() };
                    ctx.request_repaint();
                }
                if !folded {
                    let height = (room.height() - TRIMMINGS).max(LEAST_LIST).floor();
                    let list = |ui: &mut Ui| faults.iter().for_each(|it| entry(ui, it));
                    layout::scroll_up_to(height).show(ui, list);
                    ui.add_space(2.0);
                }
            });
        });
    }
}

/// Says whether the player asked to fold or unfold.
fn heading(ui: &mut Ui, faults: &Faults, colour: Color32, folded: bool) -> bool {
    let row = vec2(ui.available_width(), 24.0);
    let parts = |ui: &mut Ui| {
        let (gem, _) = ui.allocate_exact_size(vec2(12.0, 24.0), Sense::hover());
        ui.painter().add(frame::diamond(gem.center(), 6.0, colour));
        let broken = faults.iter().any(|it| !it.warning);
        let count = faults.iter().count();
        let title = match broken {
            true => text!("faults-problems-files", count = count),
            false => text!("faults-warnings-files", count = count),
        };
        text::heading(title, 17.0, colour).show_line(ui);
        if broken && !folded {
            let aside = text::italic(label!("faults-last-good-version"), 14.0, MUTED);
            aside.fitted(ui, ui.available_width() - 56.0).show_line(ui);
        }
        let label = if folded { label!("faults-show") } else { label!("faults-hide") };
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| button::link(ui, label)).inner
    };
    ui.allocate_ui_with_layout(row, Layout::left_to_right(Align::Center), parts).inner.clicked()
}

fn entry(ui: &mut Ui, problem: &Problem) {
    let colour = if problem.warning { ORANGE } else { RED };
    let well = Frame::NONE.fill(VOID).stroke(Stroke::new(1.0, EDGE));
    let shown = well.inner_margin(Margin::symmetric(11, 5)).show(ui, |ui| {
        ui.take_available_width();
        ui.spacing_mut().item_spacing.y = 2.0;
        text::bold(sentence(problem.cause()), 15.0, WHITE).show(ui);
        if !problem.file.is_empty() {
            let file = rules::Text::verbatim(&problem.file);
            let place = if problem.excerpt.is_empty() {
                file
            } else {
                text!("faults-line", file = file, line = problem.line)
            };
            text::body(place, 14.0, GOLD_LIGHT).show(ui);
        }
        if !problem.excerpt.trim().is_empty() {
            ui.add(Label::new(marked_line(problem, colour)).wrap());
        }
        if let Some(suggestion) = problem.suggestion() {
            text::body(sentence(suggestion), 15.0, GREEN).show(ui);
        }
    });
    let rect = shown.response.rect;
    ui.painter().rect_filled(rect.with_max_x(rect.left() + 3.0), 0.0, colour);
}

fn sentence(words: &str) -> rules::Text {
    rules::Text::verbatim(words).capitalized()
}

/// The line without its indent, with the fault lit and underlined.
fn marked_line(problem: &Problem, colour: Color32) -> LayoutJob {
    let Problem { excerpt, marked, .. } = problem;
    let plain = TextFormat::simple(FontId::monospace(12.5), TEXT);
    let lit = TextFormat {
        color: WHITE,
        background: theme::mix(VOID, colour, 0.45),
        underline: Stroke::new(1.5, colour),
        ..plain.clone()
    };
    let part = |part: Option<&str>| part.unwrap_or_default().to_owned();
    let fault = part(excerpt.get(marked.clone()));
    let mut job = LayoutJob::default();
    job.append(part(excerpt.get(..marked.start)).trim_start(), 0.0, plain.clone());
    // Something that is missing is marked as a gap.
    job.append(if fault.is_empty() { " " } else { &fault }, 0.0, lit);
    job.append(&part(excerpt.get(marked.end..)), 0.0, plain);
    job
}
