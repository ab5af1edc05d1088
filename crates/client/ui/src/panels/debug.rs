//! The debug menu.

use bevy_egui::egui::{Context, Ui};
use rules::Command;

use super::Panel;
use crate::kit::text::counted;
use crate::kit::{frame, layout, listing, text};
use crate::theme::{GOLD_LIGHT, MUTED, ORANGE, TEAL, TEXT};

const GRANTS: [u32; 3] = [10, 100, 1000];

pub(super) fn show(ctx: &Context, panel: &Panel) {
    let progress = &panel.player.progress;
    let command = |ui: &mut Ui, label: &str, command: Command| {
        panel.command(ui, label, &command, panel.refusal(&command).as_deref());
    };
    layout::modal(ctx, "Debug Menu", 460.0, |ui| {
        let (colour, warning) = if panel.run.seen.unranked {
            (TEAL, "This run is now unranked.")
        } else {
            (ORANGE, "Using any of these marks this run as unranked, for good.")
        };
        listing::banner(ui, colour, text::body(warning, 16.0, colour));
        frame::section(ui, "Points");
        let earned = format!("{} earned", progress.earned);
        let grade = format!("{}  ·  {earned}", progress.grade_look.name);
        let points = text::bold(counted(progress.points, "point"), 16.0, GOLD_LIGHT);
        layout::ends(ui, text::body(grade, 15.0, TEXT), points);
        ui.columns_const(|columns: &mut [Ui; GRANTS.len()]| {
            for (ui, points) in columns.iter_mut().zip(GRANTS) {
                command(ui, &format!("+{points} points"), Command::debug_points(points));
            }
        });
        let note = "They count toward the next grade, but not toward Total Earned Points.";
        text::italic(note, 14.0, MUTED).show(ui);
        frame::section(ui, "Map");
        command(ui, "Reveal Current Map", Command::debug_reveal());
        text::italic("Units out of sight stay hidden.", 14.0, MUTED).show(ui);
        panel.close(ui, "Close");
    });
}
