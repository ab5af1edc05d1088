//! The message log.

use bevy_egui::egui::style::ScrollAnimation;
use bevy_egui::egui::{Align, Align2, Color32, Layout, Rect, Ui, WidgetInfo, WidgetType, vec2};
use rules::{Message, Span, Tone, label};
use session::{Intent, Modal, Run};
use widgets::text::Text;
use widgets::theme::{FAINT, GOLD, GOLD_DARK, GOLD_LIGHT, PANEL};
use widgets::{button, frame, layout, text, theme, tip};

use super::view::View;
use crate::Link;

/// The most messages that can be scrolled back to without opening the history.
pub const RECENT: usize = 60;
const TEXT_SIZE: f32 = 15.25;
const LINE_PITCH: f32 = 19.0;
const TURN_WIDTH: f32 = 32.0;

/// `fresh` says that the run has moved on, which brings the newest message back into view.
pub(super) fn show(ui: &mut Ui, panel: Rect, fresh: bool, view: &mut View) {
    ui.painter().add(frame::panel(panel));
    let inside = Rect::from_min_max(panel.min + vec2(24.0, 9.0), panel.max - vec2(20.0, 8.0));
    let ui = &mut layout::region(ui, "log", inside);
    let menu = if view.watching {
        (label!("log-settings"), "", Modal::SETTINGS)
    } else {
        (label!("log-menu"), "back", Modal::PAUSE)
    };
    let own = [
        menu,
        (label!("log-controls"), "help", Modal::CONTROLS),
        (label!("log-history"), "history", Modal::HISTORY),
    ];
    let added =
        view.added.all::<Link>().iter().map(|it| (it.label.as_str(), it.modal.name, it.modal));
    // On the left, where they keep still when the forecast takes the right.
    let header = vec2(ui.available_width(), 20.0);
    ui.allocate_ui_with_layout(header, Layout::left_to_right(Align::Center), |ui| {
        for (label, action, modal) in
            own.into_iter().chain(added).filter(|it| it.2.readable || !view.watching)
        {
            let response = button::link(ui, label);
            tip::titled(&response, label, GOLD_LIGHT, &[view.keys.of(action)]);
            view.intents.extend(response.clicked().then_some(Intent::Open(modal)));
        }
        let title = label!("log-messages");
        if text::capitals(title, 12.5, GOLD).layout(ui).size().x + 20.0 < ui.available_width() {
            frame::section(ui, title);
        }
    });
    messages(ui, view.run, RECENT, fresh);
}

/// Fills the room that is left with the end of the log, which can be scrolled back.
pub fn messages(ui: &mut Ui, run: &Run, most: usize, jump_to_end: bool) {
    ui.spacing_mut().item_spacing.y = 0.0;
    // A whole number of lines, so that the top one is not cut in half.
    let height = (ui.available_height() / LINE_PITCH).floor().max(1.0) * LINE_PITCH;
    layout::scroll("messages").max_height(height).stick_to_bottom(true).show(ui, |ui| {
        lines(ui, run, most);
        if jump_to_end {
            ui.scroll_to_cursor_animation(Some(Align::Max), ScrollAnimation::none());
        }
    });
}

/// Each message after its turn, in its short form. Those of earlier turns are a little dimmer.
fn lines(ui: &mut Ui, run: &Run, most: usize) {
    let clan = theme::of(&run.seen.player.unit.look);
    let latest = run.log.back().map(|message| message.turn);
    for (message, times) in folded(&run.log, most) {
        let (dimming, turn_colour) =
            if Some(message.turn) == latest { (0.0, GOLD) } else { (0.2, FAINT) };
        let has_sum = !message.brief.is_empty();
        let mut line = set(if has_sum { &message.brief } else { &message.spans }, clan, dimming);
        if times > 1 {
            line = line.then(text::bold(format!("  ×{times}"), TEXT_SIZE, GOLD));
        }
        if has_sum {
            line = line.then(text::body("\u{a0}◆", 10.0, GOLD_DARK));
        }
        let galley =
            line.leading(LINE_PITCH).wrapped(ui.available_width() - TURN_WIDTH - 10.0).layout(ui);
        let (rect, response) = layout::strip(ui, galley.size().y);
        if ui.is_rect_visible(rect) {
            let turn = text::body(message.turn.to_string(), 13.0, turn_colour);
            let end = rect.min + vec2(TURN_WIDTH, 10.0);
            turn.fitted(ui, TURN_WIDTH).paint(ui, end, Align2::RIGHT_CENTER);
            response.widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, galley.text()));
            ui.painter().galley(rect.min + vec2(TURN_WIDTH + 10.0, 0.0), galley, FAINT);
            if has_sum {
                tip::custom(&response, |ui| _ = set(&message.spans, clan, 0.0).show(ui));
            }
        }
    }
}

fn set(spans: &[Span], clan: Color32, dimming: f32) -> Text {
    let run = |span: &Span| {
        // A reading such as "22/30 HP" wraps as one word.
        let words = match span.tone {
            Tone::HealthHigh | Tone::HealthMiddle | Tone::HealthLow => {
                span.text.replace(' ', "\u{a0}")
            }
            _ => span.text.clone(),
        };
        text::body(words, TEXT_SIZE, theme::mix(theme::of_tone(span.tone, clan), PANEL, dimming))
    };
    spans.iter().map(run).fold(Text::default(), Text::then)
}

/// The last `most` lines. A message that came several times in a row stands once, with its count.
fn folded<'a>(
    log: impl IntoIterator<Item = &'a Message, IntoIter: DoubleEndedIterator>,
    most: usize,
) -> Vec<(&'a Message, u32)> {
    let mut lines: Vec<(&Message, u32)> = Vec::new();
    for message in log.into_iter().rev() {
        let full = lines.len() == most;
        match lines.last_mut() {
            Some((later, times)) if later.spans == message.spans => *times += 1,
            _ if full => break,
            _ => lines.push((message, 1)),
        }
    }
    lines.reverse();
    lines
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn repeats_fold_into_the_last_of_them() {
        let log = [(1, "a"), (2, "b"), (3, "b"), (4, "b"), (5, "a")]
            .map(|(turn, text)| Message::plain(turn, Tone::Plain, text));
        let lines: Vec<_> =
            folded(&log, 2).into_iter().map(|(it, times)| (it.turn, times)).collect();
        assert_eq!(lines, [(4, 3), (5, 1)]);
    }
}
