//! The message log.

use bevy_egui::egui::style::ScrollAnimation;
use bevy_egui::egui::{Align, Align2, Layout, Rect, Ui, vec2};
use rules::{Message, Tone};
use session::{Intent, Modal, Run};

use crate::kit::text::Text;
use crate::kit::{button, frame, layout, text, tip};
use crate::theme::{self, FAINT, GOLD, PANEL};

/// The most messages that can be scrolled back to without opening the history.
pub const RECENT: usize = 60;
const TEXT_SIZE: f32 = 15.25;
const LINE_PITCH: f32 = 19.0;
const TURN_WIDTH: f32 = 32.0;

/// `fresh` says that the run has moved on, which brings the newest message back into view.
pub(super) fn show(ui: &mut Ui, panel: Rect, run: &Run, fresh: bool, view: &mut super::View) {
    let inside = Rect::from_min_max(panel.min + vec2(24.0, 9.0), panel.max - vec2(20.0, 8.0));
    let ui = &mut layout::region(ui, "log", inside);
    let header = vec2(ui.available_width(), 20.0);
    ui.allocate_ui_with_layout(header, Layout::right_to_left(Align::Center), |ui| {
        ui.add_space(6.0);
        if view.watching && button::link(ui, "Settings").clicked() {
            view.intents.push(Intent::Open(Modal::Settings));
        }
        for (label, hint, action, modal) in [
            ("Menu", "Pause the game", "back", Modal::Pause),
            ("Controls", "See and change every key", "help", Modal::Controls),
            ("Debug", "Open the debug menu", "debug", Modal::Debug),
            ("History", "Read every message of this run", "history", Modal::History),
        ] {
            if view.watching && matches!(modal, Modal::Pause | Modal::Debug) {
                continue;
            }
            let response = button::link(ui, label);
            tip::note(&response, &format!("{hint} ({}).", view.keys.of(action)));
            if response.clicked() {
                view.intents.push(Intent::Open(modal));
            }
        }
        frame::section(ui, "Messages");
    });
    messages(ui, run, RECENT, fresh);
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

/// Each message after its turn. Those of earlier turns are a little dimmer.
fn lines(ui: &mut Ui, run: &Run, most: usize) {
    let clan = theme::of(&run.seen.player.unit.look);
    let latest = run.log.back().map(|message| message.turn);
    for (message, times) in folded(&run.log, most) {
        let (dimming, turn_colour) =
            if Some(message.turn) == latest { (0.0, GOLD) } else { (0.2, FAINT) };
        let spans = message.spans.iter().map(|span| {
            let colour = theme::mix(theme::of_tone(span.tone, clan), PANEL, dimming);
            // A reading such as "22/30 HP" wraps as one word.
            let words = match span.tone {
                Tone::HealthHigh | Tone::HealthMiddle | Tone::HealthLow => {
                    span.text.replace(' ', "\u{a0}")
                }
                _ => span.text.clone(),
            };
            text::body(words, TEXT_SIZE, colour)
        });
        let count = (times > 1).then(|| text::bold(format!("  ×{times}"), TEXT_SIZE, GOLD));
        let line = spans.chain(count).fold(Text::default(), Text::then).leading(LINE_PITCH);
        let galley = line.wrapped(ui.available_width() - TURN_WIDTH - 10.0).layout(ui);
        let (rect, _) = layout::strip(ui, galley.size().y);
        if ui.is_rect_visible(rect) {
            let turn = text::body(message.turn.to_string(), 13.0, turn_colour);
            let end = rect.min + vec2(TURN_WIDTH, 10.0);
            turn.fitted(ui, TURN_WIDTH).paint(ui, end, Align2::RIGHT_CENTER);
            ui.painter().galley(rect.min + vec2(TURN_WIDTH + 10.0, 0.0), galley, FAINT);
        }
    }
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
