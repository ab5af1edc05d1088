//! Placing things: the whole screen, regions of it, rows, scrolling and modals.

use bevy_egui::egui::{
    Align, Align2, Context, Frame, Id, LayerId, Layout, Modal, Rect, Response, ScrollArea, Sense,
    Ui, UiBuilder, Vec2, WidgetInfo, WidgetType, pos2, vec2,
};

use crate::text::Text;
use crate::theme::GOLD_LIGHT;
use crate::{frame, text, theme};

/// A window too small for this is cropped, so that no layout has to cope with less.
const LEAST_ROOM: Vec2 = vec2(960.0, 560.0);

fn room(ctx: &Context) -> Rect {
    let window = ctx.viewport_rect();
    Rect::from_min_size(window.min, window.size().max(LEAST_ROOM))
}

/// The whole window, behind every floating panel.
pub fn screen(ctx: &Context, name: &str) -> Ui {
    let builder = UiBuilder::new().layer_id(LayerId::background()).max_rect(room(ctx));
    Ui::new(ctx.clone(), Id::new(name), builder)
}

/// A part of the screen, filled from its top.
pub fn region(ui: &mut Ui, name: &str, rect: Rect) -> Ui {
    let builder = UiBuilder::new().id_salt(name).max_rect(rect);
    ui.new_child(builder.layout(Layout::top_down(Align::Min)))
}

/// A rectangle in the middle of the screen, as near to `size` as there is room for.
pub fn centred(ui: &Ui, size: Vec2) -> Rect {
    let room = ui.max_rect().shrink(10.0);
    let rect = Rect::from_center_size(room.center(), size.min(room.size()));
    Rect::from_min_max(rect.min.round(), rect.max.round())
}

/// Takes the full width at a fixed height, for painting by hand.
pub fn strip(ui: &mut Ui, height: f32) -> (Rect, Response) {
    ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover())
}

/// A line with text at both ends. The left text wraps before it meets the right.
pub fn ends(ui: &mut Ui, left: Text, right: Text) -> Response {
    let right_size = right.clone().layout(ui).size();
    let left = left.wrapped(ui.available_width() - right_size.x - 6.0);
    let galley = left.clone().layout(ui);
    let first_line = galley.rows.first().map_or(0.0, |row| row.rect().height()).max(right_size.y);
    let (rect, response) = strip(ui, galley.size().y.max(right_size.y));
    left.paint(ui, rect.left_center(), Align2::LEFT_CENTER);
    right.paint(ui, rect.right_top() + vec2(0.0, first_line / 2.0), Align2::RIGHT_CENTER);
    response
}

/// Something of a fixed size, with closely set lines to its right.
pub fn beside<R>(ui: &mut Ui, left: impl FnOnce(&mut Ui) -> R, lines: impl FnOnce(&mut Ui)) {
    ui.horizontal_top(|ui| {
        left(ui);
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 1.0;
            lines(ui);
        });
    });
}

/// An area that takes all the room left, and scrolls if its contents need more.
pub fn scroll(name: &str) -> ScrollArea {
    ScrollArea::vertical().id_salt(name).auto_shrink(false).min_scrolled_height(0.0)
}

/// A titled panel over a darkened screen, which takes all clicks.
pub fn modal(ctx: &Context, title: &str, width: f32, contents: impl FnOnce(&mut Ui)) {
    let modal = Modal::new(Id::new(title)).frame(Frame::NONE).backdrop_color(theme::shade(215));
    modal.show(ctx, |ui| {
        frame::floating(ui, 26, |ui| {
            ui.set_width(width.min(room(ctx).width() - 72.0));
            text::heading(title, 28.0, GOLD_LIGHT).show_centred(ui);
            frame::flourish(ui);
            ui.add_space(4.0);
            contents(ui);
        });
    });
}

/// The part of a modal that scrolls once the modal would outgrow the window.
pub fn modal_body(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    scroll_up_to(modal_room(ui)).show(ui, contents);
}

/// The height that a modal can still take, keeping room for a row of buttons.
pub fn modal_room(ui: &Ui) -> f32 {
    const MARGINS_AND_BUTTONS: f32 = 122.0;
    let used = ui.cursor().top() - ui.min_rect().top();
    (room(ui.ctx()).height() - used - MARGINS_AND_BUTTONS).floor()
}

/// An area as tall as its contents, which scrolls beyond `height`.
pub fn scroll_up_to(height: f32) -> ScrollArea {
    ScrollArea::vertical().auto_shrink([false, true]).min_scrolled_height(height).max_height(height)
}

/// One of the equal parts of a row, with a gap between them.
pub fn column(row: Rect, index: usize, count: usize, gap: f32) -> Rect {
    let pitch = (row.width() + gap) / count.max(1) as f32;
    let left = row.left() + pitch * index as f32;
    Rect::from_x_y_ranges(left.round()..=(left + pitch - gap).round(), row.y_range())
}

/// Cuts a row of this height, and a gap, off the top of `room`.
pub fn take_top(room: &mut Rect, height: f32, gap: f32) -> Rect {
    let row = room.with_max_y(room.top() + height);
    room.min.y += height + gap;
    row
}

/// Makes a rectangle something that can have a tooltip, and names it for screen readers and tests.
pub fn named(ui: &Ui, rect: Rect, name: &str) -> Response {
    let response = ui.interact(
        rect,
        ui.id().with((name, rect.left() as i32, rect.top() as i32)),
        Sense::hover(),
    );
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Image, true, name));
    response
}

/// Where a rectangle of the window's logical pixels is, in the interface's points.
pub fn in_points(ctx: &Context, rect: bevy::math::Rect) -> Rect {
    Rect::from_min_max(pos2(rect.min.x, rect.min.y), pos2(rect.max.x, rect.max.y))
        / ctx.zoom_factor()
}

/// Has words that were painted in a place be read out as text, and gives that place's response.
pub fn caption(ui: &Ui, rect: Rect, words: &str) -> Response {
    let response = named(ui, rect, words);
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, words));
    response
}
