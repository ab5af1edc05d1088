//! Things to click. Keys and gamepads reach them through the [`focus`] ring.

use bevy_egui::egui::response::Flags;
use bevy_egui::egui::{
    Align, Align2, Color32, Context, CursorIcon, Direction, Event, Key, Layout, Rect, Response,
    Sense, Shape, Stroke, StrokeKind, Ui, Vec2, WidgetInfo, WidgetType, vec2,
};

use crate::text::Text;
use crate::theme::{
    EDGE, EDGE_LIGHT, FAINT, GOLD, GOLD_DARK, GOLD_LIGHT, INK, MUTED, OBSIDIAN, TEXT, WHITE,
};
use crate::{focus, frame, layout, text, theme, tip};

/// The height of a button.
pub const HEIGHT: f32 = 36.0;
/// The height of a button inside a list.
pub const SMALL_HEIGHT: f32 = 28.0;
/// The side of a key cap, and of a stepper's buttons.
pub const CAP: f32 = 20.0;

/// Whether a key went down this frame. Holding it does not count again, and Enter and Space do
/// not count while they press what the focus ring is on.
pub fn tapped(ctx: &Context, wanted: Key) -> bool {
    let asked = focus::with(ctx, |ring| ring.asked);
    match wanted {
        Key::Enter | Key::Space if asked.owns_enter => return false,
        Key::Escape if asked.cancel => return true,
        _ => {}
    }
    // On AZERTY the digits need Shift, so they go by their place.
    let is_digit = wanted.name().parse::<u8>().is_ok();
    let is_tap = |event: &Event| match event {
        Event::Key { key, physical_key, pressed: true, repeat: false, .. } => {
            *key == wanted || is_digit && *physical_key == Some(wanted)
        }
        _ => false,
    };
    ctx.input(|input| input.events.iter().any(is_tap))
}

/// Takes room for something to click, and names it for screen readers and tests.
pub fn clickable(ui: &mut Ui, size: Vec2, name: &str, enabled: bool) -> (Rect, Response) {
    let sense = if enabled { Sense::CLICK } else { Sense::hover() };
    let (rect, mut response) = ui.allocate_exact_size(size, sense);
    focus::reach(&mut response);
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, enabled, name));
    (rect, if enabled { response.on_hover_cursor(CursorIcon::PointingHand) } else { response })
}

/// An ordinary button.
pub fn plain(ui: &mut Ui, label: &str, width: f32) -> Response {
    tablet(ui, label, width, [OBSIDIAN, GOLD_DARK, TEXT])
}

/// The default button, which Enter presses. It alone is red, and no screen has two.
pub fn default(ui: &mut Ui, label: &str, width: f32) -> Response {
    let mut response = yes(ui, label, width);
    // The Enter that opened a screen must not also leave it.
    if focus::was_in_front(&response) && tapped(ui.ctx(), Key::Enter) {
        response.flags.insert(Flags::FAKE_PRIMARY_CLICKED);
    }
    response
}

/// The default button of a question. Enter reaches that as [`session::Intent::Confirm`], which waits
/// until the question could be read.
pub fn yes(ui: &mut Ui, label: &str, width: f32) -> Response {
    let response = tablet(ui, label, width, [theme::mix(INK, theme::RUBY, 0.4), GOLD, GOLD_LIGHT]);
    focus::prefer(&response);
    response
}

/// The button that does what Escape does. A gamepad's ring begins on it, if nothing else is preferred.
pub fn close(ui: &mut Ui, label: &str, width: f32) -> Response {
    let response = plain(ui, label, width);
    focus::prefer(&response);
    response
}

fn tablet(ui: &mut Ui, label: &str, width: f32, [fill, edge, ink]: [Color32; 3]) -> Response {
    let (mut rect, response) = clickable(ui, vec2(width, HEIGHT), label, true);
    if response.is_pointer_button_down_on() {
        rect = rect.translate(vec2(0.0, 1.0));
    }
    let (fill, edge, ink) = if response.hovered() {
        (theme::mix(fill, GOLD, 0.2), GOLD_LIGHT, WHITE)
    } else {
        (fill, edge, ink)
    };
    ui.painter().extend([
        frame::tablet(rect, fill, edge),
        frame::diamond(rect.left_center() + vec2(14.0, 0.0), 3.0, edge),
        frame::diamond(rect.right_center() - vec2(14.0, 0.0), 3.0, edge),
    ]);
    let label = text::heading(label, 18.0, ink).fitted(ui, width - 44.0);
    label.paint(ui, rect.center(), Align2::CENTER_CENTER);
    response
}

/// A button inside a list.
pub fn small(ui: &mut Ui, label: &str, width: f32, enabled: bool) -> Response {
    let (mut rect, response) = clickable(ui, vec2(width, SMALL_HEIGHT), label, enabled);
    if enabled && response.is_pointer_button_down_on() {
        rect = rect.translate(vec2(0.0, 1.0));
    }
    let [fill, edge, ink] = match (enabled, response.hovered()) {
        (false, _) => [INK, EDGE, FAINT],
        (true, true) => [theme::mix(OBSIDIAN, GOLD, 0.4), GOLD_LIGHT, WHITE],
        (true, false) => [theme::mix(OBSIDIAN, GOLD, 0.18), GOLD, GOLD_LIGHT],
    };
    ui.painter().add(frame::tablet(rect, fill, edge));
    let label = text::bold(label, 15.0, ink).fitted(ui, width - 22.0);
    label.paint(ui, rect.center(), Align2::CENTER_CENTER);
    response
}

/// A word to click, for corners where a button would be too loud.
pub fn link(ui: &mut Ui, label: &str) -> Response {
    let size = text::body(label, 14.0, MUTED).layout(ui).size() + vec2(6.0, 4.0);
    let (rect, response) = clickable(ui, size, label, true);
    let colour = if response.hovered() { GOLD_LIGHT } else { MUTED };
    text::body(label, 14.0, colour).paint(ui, rect.center(), Align2::CENTER_CENTER);
    response
}

/// A row of tabs that share the width, each with its label and colour.
pub fn tabs(ui: &mut Ui, tabs: &[(&str, Color32)], open: &mut usize) {
    let width = ui.available_width() / tabs.len().max(1) as f32;
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 0.0;
        for (index, &(label, colour)) in tabs.iter().enumerate() {
            let (rect, response) = clickable(ui, vec2(width, 30.0), label, true);
            if response.clicked() {
                *open = index;
            }
            let (glow, line, ink) = match (*open == index, response.hovered()) {
                (true, _) => (0.26, 2.0, colour),
                (false, true) => (0.14, 1.0, colour),
                (false, false) => (0.04, 1.0, theme::mix(FAINT, colour, 0.4)),
            };
            let fill = [theme::PANEL, theme::mix(theme::PANEL, colour, glow)];
            let underline = rect.with_min_y(rect.bottom() - line);
            ui.painter().add(Shape::gradient_rect(rect, Direction::TopDown, fill));
            ui.painter().rect_filled(underline, 0.0, theme::mix(EDGE, colour, glow * 3.5));
            text::heading(label, 17.0, ink).fitted(ui, width - 8.0).paint(
                ui,
                rect.center(),
                Align2::CENTER_CENTER,
            );
        }
    });
}

fn paint_cap(ui: &Ui, rect: Rect, label: Text, fill: Color32, edge: Color32) {
    ui.painter().rect(rect, 3.0, fill, Stroke::new(1.0, edge), StrokeKind::Inside);
    label.paint(ui, rect.center(), Align2::CENTER_CENTER);
}

const LIT: [Color32; 3] = [EDGE, GOLD, GOLD_LIGHT];
const UNLIT: [Color32; 3] = [OBSIDIAN, EDGE_LIGHT, FAINT];

/// The width of the picture of a key.
pub fn cap_width(ui: &Ui, key: &str) -> f32 {
    (text::bold(key, 14.0, TEXT).layout(ui).size().x + 10.0).max(CAP).round()
}

/// The picture of a key.
pub fn key_cap(ui: &mut Ui, key: &str, lit: bool) -> Response {
    let [fill, edge, ink] = if lit { LIT } else { UNLIT };
    let label = text::bold(key, 14.0, ink);
    let (rect, response) = ui.allocate_exact_size(vec2(cap_width(ui, key), CAP), Sense::hover());
    paint_cap(ui, rect, label, fill, edge);
    response
}

/// A small square button that bears one sign. It is disabled while there is a `refusal`.
pub fn square(ui: &mut Ui, sign: &str, refusal: Option<&str>) -> Response {
    let (rect, response) = clickable(ui, Vec2::splat(CAP), sign, refusal.is_none());
    let [fill, edge, ink] = match refusal {
        Some(_) => UNLIT,
        None if response.hovered() => [GOLD_DARK, GOLD_LIGHT, WHITE],
        None => LIT,
    };
    paint_cap(ui, rect, text::bold(sign, 19.0, ink), fill, edge);
    if let Some(reason) = refusal {
        tip::note(&response, reason);
    }
    response
}

/// A number between − and +, each disabled while it has a refusal. Gives the step asked for.
pub fn stepper(ui: &mut Ui, value: i64, [less, more]: [Option<&str>; 2]) -> Option<i32> {
    let parts = |ui: &mut Ui| {
        ui.spacing_mut().item_spacing.x = 0.0;
        let down = square(ui, "−", less).clicked();
        let (rect, _) = ui.allocate_exact_size(vec2(32.0, CAP), Sense::hover());
        ui.painter().add(frame::well(rect, INK, EDGE));
        text::bold(value.to_string(), 16.0, WHITE).paint(ui, rect.center(), Align2::CENTER_CENTER);
        let up = square(ui, "+", more).clicked();
        (down != up).then_some(if up { 1 } else { -1 })
    };
    let layout = Layout::left_to_right(Align::Center);
    ui.allocate_ui_with_layout(vec2(32.0 + 2.0 * CAP, CAP), layout, parts).inner
}

/// A flat button that names its key. The tuple is its label and its full name.
pub fn flat(
    ui: &mut Ui,
    rect: Rect,
    key: &str,
    (label, name): (&str, &str),
    tone: Flat,
) -> Response {
    let (_, response) = clickable(&mut layout::region(ui, name, rect), rect.size(), name, true);
    let (glow, edge, cap, ink) = match (tone, response.hovered()) {
        (Flat::Dim, _) => (0.0, EDGE, FAINT, FAINT),
        (_, true) => (0.25, GOLD_LIGHT, GOLD_LIGHT, WHITE),
        (Flat::Lit, false) => (0.3, GOLD, GOLD_LIGHT, WHITE),
        (Flat::Plain, false) => (0.0, EDGE_LIGHT, GOLD_LIGHT, TEXT),
    };
    ui.painter().add(frame::well(rect, theme::mix(OBSIDIAN, GOLD, glow), edge));
    let key = if key.is_empty() { String::new() } else { format!("{key} ") };
    let words = text::bold(key, 14.0, cap).then(text::body(label, 14.0, ink));
    words.fitted(ui, rect.width() - 4.0).paint(ui, rect.center(), Align2::CENTER_CENTER);
    response
}

/// How a [`flat`] button looks.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Flat {
    /// It would do nothing now.
    Dim,
    /// As usual.
    Plain,
    /// Something awaits the player there.
    Lit,
}
