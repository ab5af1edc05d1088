//! Obsidian-and-gold ornament: frames, plaques and rules.

use bevy_egui::egui::{
    Align2, Color32, Direction, Frame, Pos2, Rect, Response, Shape, Stroke, StrokeKind, Ui, Vec2,
    pos2, vec2,
};

use crate::theme::{EDGE, GOLD, GOLD_DARK, GOLD_LIGHT, INK, OBSIDIAN, PANEL, RUBY, VOID};
use crate::{layout, text, theme};

/// The thickness of a frame's border.
pub const BORDER: f32 = 6.0;

/// A frame around whatever is already drawn in `rect`.
pub fn border(rect: Rect) -> Shape {
    let band = |inset: f32, width: f32, colour| {
        Shape::rect_stroke(rect.shrink(inset), 0.0, Stroke::new(width, colour), StrokeKind::Inside)
    };
    let mut shapes = vec![
        band(-1.0, BORDER + 1.0, INK),
        band(0.0, 1.0, GOLD),
        band(1.0, 1.0, GOLD_DARK),
        band(3.0, 1.0, EDGE),
        band(BORDER - 1.0, 1.0, GOLD_DARK),
    ];
    for (origin, inward) in [
        (rect.left_top(), vec2(1.0, 1.0)),
        (rect.right_top(), vec2(-1.0, 1.0)),
        (rect.left_bottom(), vec2(1.0, -1.0)),
        (rect.right_bottom(), vec2(-1.0, -1.0)),
    ] {
        corner(origin, inward, &mut shapes);
    }
    for x in [rect.left() + 3.0, rect.right() - 3.0] {
        let middle = pos2(x, rect.center().y.round());
        shapes.extend([-8.0, 8.0].map(|y| diamond(middle + vec2(0.0, y), 3.0, GOLD)));
        shapes.extend(
            [(7.0, INK), (5.5, GOLD), (2.5, INK)].map(|(r, fill)| diamond(middle, r, fill)),
        );
    }
    Shape::Vec(shapes)
}

/// A stepped bracket set with a ruby. `inward` points from the corner into the frame.
fn corner(origin: Pos2, inward: Vec2, shapes: &mut Vec<Shape>) {
    const ARM: [(f32, f32); 5] = [(0.0, 0.0), (28.0, 0.0), (28.0, 3.0), (24.0, 7.0), (0.0, 7.0)];
    const BOSS: [(f32, f32); 4] = [(0.0, 0.0), (20.0, 3.0), (12.0, 12.0), (3.0, 20.0)];
    let at = |(x, y): (f32, f32)| origin + vec2(x, y) * inward;
    let pieces: [Vec<Pos2>; 3] =
        [ARM.map(at).into(), ARM.map(|(x, y)| at((y, x))).into(), BOSS.map(at).into()];
    shapes.extend(pieces.clone().map(|piece| Shape::closed_line(piece, Stroke::new(2.0, INK))));
    shapes.extend(pieces.map(|piece| Shape::convex_polygon(piece, GOLD, Stroke::NONE)));
    for (from, to, colour) in
        [((0.0, 0.0), (28.0, 1.0), GOLD_LIGHT), ((14.0, 3.0), (23.0, 4.0), GOLD_DARK)]
    {
        for ends in [[from, to], [(from.1, from.0), (to.1, to.0)]] {
            shapes.push(Shape::rect_filled(Rect::from_points(&ends.map(at)), 0.0, colour));
        }
    }
    shapes.push(diamond(at((6.5, 6.5)), 5.0, INK));
    shapes.push(diamond(at((6.5, 6.5)), 3.0, RUBY));
}

/// A filled and framed panel.
pub fn panel(rect: Rect) -> Shape {
    let fill = Shape::gradient_rect(rect, Direction::TopDown, [PANEL, theme::mix(PANEL, INK, 0.7)]);
    Shape::Vec(vec![fill, border(rect)])
}

/// A panel that floats over other things and takes the size of its contents.
pub fn floating<R>(ui: &mut Ui, margin: i8, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let behind = ui.painter().add(Shape::Noop);
    let shown = Frame::NONE.inner_margin(margin).show(ui, contents);
    let rect = shown.response.rect;
    let shadow = ui.visuals().popup_shadow.as_shape(rect, 0);
    ui.painter().set(behind, Shape::Vec(vec![shadow.into(), panel(rect)]));
    shown.inner
}

/// A square on its point.
pub fn diamond(centre: Pos2, radius: f32, fill: Color32) -> Shape {
    let points = [Vec2::UP, Vec2::RIGHT, Vec2::DOWN, Vec2::LEFT].map(|way| centre + way * radius);
    Shape::convex_polygon(points.into(), fill, Stroke::NONE)
}

/// A tablet with pointed ends.
pub fn tablet(rect: Rect, fill: Color32, edge: Color32) -> Shape {
    let rect = Rect::from_min_max(rect.min.round(), rect.max.round()).shrink(0.5);
    let point = vec2((rect.height() * 0.4).round(), 0.0);
    let outline = vec![
        rect.left_top() + point,
        rect.right_top() - point,
        rect.right_center(),
        rect.right_bottom() - point,
        rect.left_bottom() + point,
        rect.left_center(),
    ];
    Shape::Vec(vec![
        Shape::closed_line(outline.clone(), Stroke::new(4.0, VOID)),
        Shape::convex_polygon(outline.clone(), fill, Stroke::NONE),
        Shape::closed_line(outline, Stroke::new(1.0, edge)),
    ])
}

/// A studded tablet that carries a line of text on a frame's edge.
pub fn plaque(rect: Rect) -> Shape {
    Shape::Vec(vec![
        tablet(rect, OBSIDIAN, GOLD),
        diamond(rect.left_center() + vec2(11.0, 0.0), 3.0, GOLD_LIGHT),
        diamond(rect.right_center() - vec2(11.0, 0.0), 3.0, GOLD_LIGHT),
    ])
}

/// A section's title, with a rule that runs to the right edge.
pub fn section(ui: &mut Ui, title: &str) -> Response {
    let (rect, response) = layout::strip(ui, 20.0);
    let start = rect.left_center() + vec2(0.0, 2.0);
    let colour = theme::mix(GOLD, GOLD_LIGHT, 0.4);
    let label = text::capitals(title, 12.5, colour).paint(ui, start, Align2::LEFT_CENTER);
    let y = start.y.round() + 0.5;
    ui.painter().hline(label.right() + 8.0..=rect.right() - 4.0, y, Stroke::new(1.0, GOLD_DARK));
    ui.painter().add(diamond(pos2(rect.right() - 4.0, y), 3.5, GOLD));
    response
}

/// A rule across the width that fades out from a gem in its middle.
pub fn flourish(ui: &mut Ui) {
    let (rect, _) = layout::strip(ui, 12.0);
    let middle = rect.center().round();
    for (end, direction) in
        [(rect.left(), Direction::RightToLeft), (rect.right(), Direction::LeftToRight)]
    {
        let line = Rect::from_two_pos(middle, pos2(end, middle.y + 1.0));
        ui.painter().add(Shape::gradient_rect(line, direction, [GOLD, Color32::TRANSPARENT]));
    }
    let gem = [(6.0, GOLD), (4.0, INK), (2.5, RUBY)];
    ui.painter().extend(gem.map(|(radius, fill)| diamond(middle + vec2(0.0, 0.5), radius, fill)));
}

/// A filled box with a hairline edge.
pub fn well(rect: Rect, fill: Color32, edge: Color32) -> Shape {
    Shape::Vec(vec![
        Shape::rect_filled(rect, 0.0, fill),
        Shape::rect_stroke(rect, 0.0, Stroke::new(1.0, edge), StrokeKind::Inside),
    ])
}
