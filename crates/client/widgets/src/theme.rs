//! The palette, and the style of the few stock widgets in use: scrollbars, tooltips, text fields.

use bevy_egui::egui::style::ScrollStyle;
use bevy_egui::egui::{Color32, Context, CornerRadius, Margin, Shadow, Stroke, Theme, vec2};
use rules::{Colour, Look, Side, Tone};

const fn rgb(hex: u32) -> Color32 {
    Color32::from_rgb((hex >> 16) as u8, (hex >> 8) as u8, hex as u8)
}

pub use colours::*;

#[expect(missing_docs, reason = "a colour's name and its group say all")]
mod colours {
    use super::{Color32, rgb};

    // Surfaces, dark to light.
    pub const VOID: Color32 = rgb(0x07050b);
    pub const INK: Color32 = rgb(0x120e18);
    pub const PANEL: Color32 = rgb(0x1b1725);
    pub const OBSIDIAN: Color32 = rgb(0x211c2e);
    pub const EDGE: Color32 = rgb(0x36304b);
    pub const EDGE_LIGHT: Color32 = rgb(0x575073);

    // Ornament.
    pub const GOLD_DARK: Color32 = rgb(0x7d5a22);
    pub const GOLD: Color32 = rgb(0xc99a3c);
    pub const GOLD_LIGHT: Color32 = rgb(0xf3d98b);
    pub const RUBY: Color32 = rgb(0xc9302f);

    // Text, strong to weak.
    pub const WHITE: Color32 = rgb(0xf4f1ea);
    pub const TEXT: Color32 = rgb(0xe0d9c8);
    pub const MUTED: Color32 = rgb(0xa59fb3);
    pub const FAINT: Color32 = rgb(0x7c7690);

    // Meanings.
    pub const RED: Color32 = rgb(0xf2695f);
    pub const ORANGE: Color32 = rgb(0xf59a4a);
    pub const YELLOW: Color32 = rgb(0xffd85e);
    pub const GREEN: Color32 = rgb(0x6fcb6b);
    pub const TEAL: Color32 = rgb(0x45cdbd);
    pub const ICE: Color32 = rgb(0xb5f0ff);
    pub const BLUE: Color32 = rgb(0x5fa0f5);
    pub const PURPLE: Color32 = rgb(0xbd8cf5);
    pub const PINK: Color32 = rgb(0xf58fd0);

    // Fills.
    pub const HEALTH_FILL: Color32 = RUBY;
    pub const ENERGY_FILL: Color32 = rgb(0x8447cc);
    pub const WOOD: Color32 = rgb(0x794c2b);
    pub const STONE: Color32 = rgb(0x6b6878);
}

/// `base` moved a share of the way toward `tint`.
pub fn mix(base: Color32, tint: Color32, share: f32) -> Color32 {
    base.lerp_to_gamma(tint, share)
}

/// The colour that content gives a thing, lightened if it would be lost on a dark panel.
pub fn of(look: &Look) -> Color32 {
    let Colour([red, green, blue]) = look.colour;
    let colour = Color32::from_rgb(red, green, blue);
    mix(colour, WHITE, ((0.5 - colour.intensity()) * 1.4).max(0.0))
}

/// The colour of a side's marks and names.
pub fn of_side(side: Side) -> Color32 {
    match side {
        Side::Player => ICE,
        Side::Enemy => RED,
        Side::Neutral => YELLOW,
        _ => GREEN,
    }
}

/// The colour of a part of a message.
pub fn of_tone(tone: Tone, clan: Color32) -> Color32 {
    match tone {
        Tone::Damage | Tone::HealthLow => RED,
        Tone::Healing => rgb(0x8fe8b0),
        Tone::Poison => rgb(0xb4d93c),
        Tone::Technique => ICE,
        Tone::Warning => ORANGE,
        Tone::Reward => GOLD_LIGHT,
        Tone::Rank => PINK,
        Tone::Debug => TEAL,
        Tone::Energy => rgb(0x8f86f7),
        Tone::Blocked => rgb(0xc08d55),
        Tone::Clan => clan,
        Tone::HealthHigh => GREEN,
        Tone::HealthMiddle => YELLOW,
        _ => TEXT,
    }
}

/// Restyles egui, whatever theme the system prefers.
pub fn apply(ctx: &Context) {
    ctx.set_theme(Theme::Dark);
    ctx.options_mut(|options| options.zoom_with_keyboard = false);
    ctx.all_styles_mut(|style| {
        style.interaction.selectable_labels = false;
        style.interaction.tooltip_delay = 0.3;
        style.interaction.interact_radius = 1.0;

        let spacing = &mut style.spacing;
        spacing.item_spacing = vec2(8.0, 4.0);
        spacing.interact_size.y = 0.0;
        spacing.tooltip_width = 300.0;
        spacing.menu_margin = Margin::symmetric(12, 9);
        spacing.scroll = ScrollStyle::solid();
        spacing.scroll.bar_width = 6.0;
        spacing.scroll.handle_min_length = 24.0;
        spacing.scroll.fade.strength = 0.0;

        let visuals = &mut style.visuals;
        visuals.window_fill = INK;
        visuals.window_stroke = Stroke::new(1.0, GOLD);
        visuals.menu_corner_radius = CornerRadius::ZERO;
        visuals.popup_shadow = Shadow { offset: [0, 4], blur: 12, spread: 2, color: shade(200) };
        visuals.extreme_bg_color = VOID;
        visuals.weak_text_color = Some(FAINT);
        visuals.selection.bg_fill = GOLD_DARK;
        visuals.selection.stroke = Stroke::new(1.0, WHITE);
        visuals.text_cursor.stroke = Stroke::new(2.0, GOLD_LIGHT);
        // A blinking cursor would keep the window from sleeping.
        visuals.text_cursor.blink = false;
        let widgets = &mut visuals.widgets;
        for (state, fill) in [
            (&mut widgets.inactive, GOLD),
            (&mut widgets.hovered, GOLD_LIGHT),
            (&mut widgets.active, GOLD_LIGHT),
        ] {
            state.bg_fill = fill;
            state.corner_radius = CornerRadius::ZERO;
            state.expansion = 0.0;
        }
    });
}

/// Translucent black.
pub const fn shade(alpha: u8) -> Color32 {
    Color32::from_black_alpha(alpha)
}
