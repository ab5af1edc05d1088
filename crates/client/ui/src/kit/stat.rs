//! The stats, each with the one name, colour and explanation that it has on every screen.

use bevy_egui::egui::{Align2, Color32, Response, Ui, vec2};
use rules::PlayerView;

use super::{frame, layout, text, tip};
use crate::theme::{self, BLUE, EDGE, GREEN, INK, ORANGE, PINK, PURPLE, RED, TEAL};

/// How a stat is presented.
#[derive(Clone, Copy)]
pub struct Stat {
    /// The id of the upgrade that raises it.
    pub id: &'static str,
    /// A name short enough for a tile.
    pub name: &'static str,
    /// Its colour.
    pub colour: Color32,
    /// What it means, for a new player.
    pub help: &'static str,
    /// The character's own value, before equipment.
    pub value: fn(&PlayerView) -> String,
}

pub const HEALTH: Stat = Stat {
    id: "health",
    name: "Health",
    colour: RED,
    help: "The run ends when it reaches 0. Resting does not bring it back.",
    value: |player| player.unit.max_hp.to_string(),
};

pub const ATTACK: Stat = Stat {
    id: "attack",
    name: "Attack",
    colour: GREEN,
    help: "The damage of one melee strike, before weapons and reinforcement.",
    value: |player| player.unit.attack.to_string(),
};

pub const ENERGY: Stat = Stat {
    id: "energy",
    name: "Cursed Energy",
    colour: PURPLE,
    help: "CE pays for techniques and reinforcement. Some of it returns every turn.",
    value: |player| player.unit.max_ce.to_string(),
};

pub const EFFICIENCY: Stat = Stat {
    id: "efficiency",
    name: "Efficiency",
    colour: TEAL,
    help: "Higher Efficiency makes every use of Cursed Energy cheaper. \
           The costs on screen already include it.",
    value: |player| format!("{}%", player.efficiency),
};

pub const GENERATION: Stat = Stat {
    id: "generation",
    name: "CE Generation",
    colour: PINK,
    help: "The Cursed Energy that returns at the end of each turn.",
    value: |player| format!("{:+}", player.unit.generation),
};

pub const POWER: Stat = Stat {
    id: "power",
    name: "Technique Power",
    colour: BLUE,
    help: "Extra damage for your Cursed Technique.",
    value: |player| format!("{:+}", player.power),
};

pub const CLOSE_COMBAT: Stat = Stat {
    id: "close_combat",
    name: "Close Combat",
    colour: ORANGE,
    help: "How many strikes each melee attack makes.",
    value: |player| format!("×{}", player.close_combat),
};

/// Every stat, in the order of a character sheet.
pub const ALL: [Stat; 7] = [HEALTH, ATTACK, ENERGY, EFFICIENCY, GENERATION, POWER, CLOSE_COMBAT];

impl Stat {
    /// Explains the stat while the pointer rests on `response`.
    pub fn explain(self, response: &Response) {
        tip::titled(response, self.name, self.colour, &[self.help]);
    }

    /// Adds a value as a tile, with the stat's explanation.
    pub fn tile(self, ui: &mut Ui, value: &str) {
        self.explain(&tile(ui, self.name, value, self.colour));
    }
}

/// A large value over its label, in a tinted box across the width.
pub fn tile(ui: &mut Ui, label: &str, value: &str, colour: Color32) -> Response {
    let (rect, response) = layout::strip(ui, 42.0);
    let underline = rect.with_min_y(rect.bottom() - 1.0);
    ui.painter().add(frame::well(rect, theme::mix(INK, colour, 0.11), EDGE));
    ui.painter().rect_filled(underline, 0.0, theme::mix(INK, colour, 0.7));
    let room = rect.width() - 4.0;
    for (line, drop) in
        [(text::bold(value, 18.0, colour), -7.0), (text::body(label, 13.0, colour), 10.0)]
    {
        line.fitted(ui, room).paint(ui, rect.center() + vec2(0.0, drop), Align2::CENTER_CENTER);
    }
    response
}

/// A tile of the next melee strike, which turns purple when it can harm a spirit.
pub fn strike(ui: &mut Ui, player: &PlayerView) {
    let strike = player.strike;
    let (label, colour, kind) = if strike.cursed {
        ("Cursed Attack", PURPLE, "It is cursed, so it can harm spirits.")
    } else {
        ("Attack", GREEN, "It is mundane, so it cannot harm spirits until you reinforce it.")
    };
    let value = match player.close_combat {
        ..=1 => strike.damage.to_string(),
        strikes => format!("{} ×{strikes}", strike.damage),
    };
    let cost = if strike.cost > 0 { format!(" and costs {} CE", strike.cost) } else { "".into() };
    let sum = format!("Your next strike deals {} damage{cost}. {kind}", strike.damage);
    let response = tile(ui, label, &value, colour);
    tip::titled(&response, label, colour, &[&sum, "Walk into an enemy to strike it."]);
}

/// Equal columns that are set close together, for tiles.
pub fn tiles<const N: usize>(ui: &mut Ui, contents: impl FnOnce(&mut [Ui; N])) {
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        ui.columns_const(contents);
    });
}
