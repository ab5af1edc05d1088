//! The whole run from left to right: a button for each floor, over a track to click or drag.

use bevy_egui::egui::{
    Align2, CursorIcon, Direction, Event, Rangef, Rect, Sense, Shape, Ui, WidgetInfo, WidgetType,
    pos2, vec2,
};
use rules::{label, text};
use viewer::{Chapter, Transport, Viewer};
use widgets::theme::{
    EDGE, EDGE_LIGHT, GOLD, GOLD_DARK, GOLD_LIGHT, INK, MUTED, OBSIDIAN, RUBY, VOID, WHITE,
};
use widgets::{button, frame, layout, text, theme, tip};

const TAB_HEIGHT: f32 = 18.0;
/// However short the stay on a floor, its number can be read and clicked.
const LEAST_WIDTH: f32 = 22.0;
const GROOVE: f32 = 8.0;

/// Where each floor lies: its first frame and its left edge, and last the end of the run.
struct Scale(Vec<(usize, f32)>);

impl Scale {
    fn new(chapters: &[Chapter], last: usize, span: Rangef) -> Self {
        let count = chapters.len().max(1) as f32;
        let least = if last == 0 { span.span() } else { LEAST_WIDTH.min(span.span() / count) };
        let per_frame = (span.span() - least * count) / last.max(1) as f32;
        let starts = chapters.iter().map(|chapter| chapter.frame).chain([last]).enumerate();
        let edge = |index, frame| span.min + least * index as f32 + per_frame * frame as f32;
        Self(starts.map(|(index, frame)| (frame, edge(index, frame).round())).collect())
    }

    fn stretches(&self) -> impl DoubleEndedIterator<Item = ((usize, f32), (usize, f32))> {
        self.0.windows(2).map(|pair| (pair[0], pair[1]))
    }

    fn place_of(&self, frame: usize) -> f32 {
        let stretch = self.stretches().rfind(|&((first, _), _)| first <= frame);
        stretch.map_or(0.0, |((first, left), (end, right))| {
            left + (right - left) * (frame - first) as f32 / (end - first).max(1) as f32
        })
    }

    fn frame_at(&self, x: f32) -> usize {
        let stretch = self.stretches().rfind(|&((_, left), _)| left <= x);
        stretch.map_or(0, |((first, left), (end, right))| {
            let share = ((x - left) / (right - left).max(1.0)).min(1.0);
            first + (share * (end - first) as f32).round() as usize
        })
    }
}

pub(super) fn show(ui: &mut Ui, rect: Rect, viewer: &Viewer) -> Option<Transport> {
    let scale = Scale::new(&viewer.chapters, viewer.last_frame(), rect.x_range());
    let (tabs, below) = rect.split_top_bottom_at_y(rect.top() + TAB_HEIGHT);
    let floor = viewer.place_of(viewer.frame()).map(|(floor, _)| floor);
    let mut asked = None;
    for (chapter, ((_, left), (_, right))) in viewer.chapters.iter().zip(scale.stretches()) {
        let place = tabs.with_min_x(left).with_max_x((right - 1.0).max(left));
        if tab(ui, place, chapter, Some(chapter.floor) == floor) {
            asked = Some(Transport::Seek(chapter.frame));
        }
    }
    track(ui, below, &scale, viewer).or(asked)
}

fn tab(ui: &mut Ui, place: Rect, chapter: &Chapter, is_present: bool) -> bool {
    let name = text!("timeline-floor", floor = chapter.floor);
    let (rect, response) =
        button::clickable(&mut layout::region(ui, &name, place), place.size(), &name, true);
    let (glow, edge, ink) = match (response.hovered(), is_present) {
        (true, _) => (0.3, GOLD_LIGHT, WHITE),
        (false, true) => (0.25, GOLD, GOLD_LIGHT),
        (false, false) => (0.0, EDGE, MUTED),
    };
    ui.painter().add(frame::well(rect, theme::mix(OBSIDIAN, GOLD, glow), edge));
    let number = text::bold(chapter.floor.to_string(), 13.0, ink);
    number.paint(ui, rect.center(), Align2::CENTER_CENTER);
    tip::note(&response, &text!("timeline-reached-turn", name = name, turn = chapter.turn));
    response.clicked()
}

fn track(ui: &mut Ui, rect: Rect, scale: &Scale, viewer: &Viewer) -> Option<Transport> {
    let response = ui.interact(rect.expand2(vec2(6.0, 0.0)), ui.id().with("track"), Sense::DRAG);
    let response = response.on_hover_and_drag_cursor(CursorIcon::PointingHand);
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Slider, true, label!("timeline")));

    let groove = Rect::from_center_size(rect.center(), vec2(rect.width(), GROOVE));
    let head = pos2(scale.place_of(viewer.frame()).round(), groove.center().y);
    let watched = groove.shrink(1.0).with_max_x(head.x.max(groove.left() + 1.0));
    let painter = ui.painter();
    painter.add(frame::well(groove, INK, EDGE_LIGHT));
    painter.add(Shape::gradient_rect(watched, Direction::TopDown, [GOLD, GOLD_DARK]));
    for ((_, left), _) in scale.stretches().skip(1) {
        let colour = if left <= head.x { VOID } else { EDGE_LIGHT };
        painter.rect_filled(groove.with_min_x(left - 1.0).with_max_x(left), 0.0, colour);
    }
    let rim = if response.hovered() || response.dragged() { WHITE } else { GOLD_LIGHT };
    let gem = [(9.0, VOID), (7.5, rim), (4.5, RUBY)];
    painter.extend(gem.map(|(radius, colour)| frame::diamond(head, radius, colour)));

    if let Some(pointer) = response.hover_pos().filter(|_| !response.dragged())
        && let Some((floor, turn)) = viewer.place_of(scale.frame_at(pointer.x))
    {
        response.clone().on_hover_ui_at_pointer(|ui| {
            text::body(text!("timeline-floor-turn", floor = floor, turn = turn), 15.0, WHITE)
                .show_line(ui);
        });
    }
    let held_at = response.interact_pointer_pos()?;
    // In a slow frame, the pointer may have gone on since it let go.
    let let_go_at = ui.input(|input| {
        input.events.iter().find_map(|event| match event {
            Event::PointerButton { pos, pressed: false, .. } => Some(*pos),
            _ => None,
        })
    });
    let frame = scale.frame_at(let_go_at.unwrap_or(held_at).x);
    let is_new = ui.input(|input| input.pointer.any_pressed());
    Some(if is_new { Transport::Seek(frame) } else { Transport::Scrub(frame) })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_short_floor_keeps_room_and_places_lead_back_to_their_frames() {
        let chapters = [(1, 0), (2, 100), (3, 101)];
        let chapters = chapters.map(|(floor, frame)| Chapter { floor, frame, turn: 0 });
        let scale = Scale::new(&chapters, 300, Rangef::new(10.0, 610.0));
        assert!(scale.place_of(101) - scale.place_of(100) >= LEAST_WIDTH);
        assert!((0..=300).all(|frame| scale.frame_at(scale.place_of(frame)) == frame));
        assert_eq!((scale.frame_at(-50.0), scale.frame_at(900.0)), (0, 300));
    }
}
