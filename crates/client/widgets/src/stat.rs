//! The stats, each with the one name, colour and explanation that it has on every screen.

use bevy_egui::egui::{Align2, Color32, Response, Ui, vec2};
use rules::{PlayerView, Stats, label, text};

use crate::theme::{BLUE, EDGE, GREEN, INK, ORANGE, PINK, PURPLE, RED, TEAL};
use crate::{frame, layout, text, theme, tip};

/// How a stat is presented.
#[derive(Clone, Copy)]
pub struct Stat {
    /// The id of the upgrade that raises it.
    pub id: &'static str,
    /// A name short enough for a tile.
    name: fn() -> &'static str,
    /// Its place among a unit's stats.
    pub field: fn(&Stats) -> i32,
    /// Its colour.
    pub colour: Color32,
    /// What it means, for a new player.
    help: fn() -> &'static str,
    /// The character's own value, before equipment.
    pub value: fn(&PlayerView) -> String,
}

/// Maximum health.
pub const HEALTH: Stat = Stat {
    id: "health",
    field: |stats| stats.health,
    name: || label!("stat-health"),
    colour: RED,
    help: || label!("stat-run-ends-when"),
    value: |player| player.unit.max_hp.to_string(),
};

/// Attack.
pub const ATTACK: Stat = Stat {
    id: "attack",
    field: |stats| stats.attack,
    name: || label!("stat-attack"),
    colour: GREEN,
    help: || label!("stat-damage-one-melee"),
    value: |player| player.unit.attack.to_string(),
};

/// Maximum Cursed Energy.
pub const ENERGY: Stat = Stat {
    id: "energy",
    field: |stats| stats.energy,
    name: || label!("stat-cursed-energy"),
    colour: PURPLE,
    help: || label!("stat-ce-pays-techniques"),
    value: |player| player.unit.max_ce.to_string(),
};

/// Efficiency.
pub const EFFICIENCY: Stat = Stat {
    id: "efficiency",
    field: |stats| stats.efficiency,
    name: || label!("stat-efficiency"),
    colour: TEAL,
    help: || label!("stat-higher-efficiency-makes"),
    value: |player| format!("{}%", player.efficiency),
};

/// Cursed Energy Generation.
pub const GENERATION: Stat = Stat {
    id: "generation",
    field: |stats| stats.generation,
    name: || label!("stat-ce-generation"),
    colour: PINK,
    help: || label!("stat-cursed-energy-returns"),
    value: |player| format!("{:+}", player.unit.generation),
};

/// Technique Power.
pub const POWER: Stat = Stat {
    id: "power",
    field: |stats| stats.power,
    name: || label!("stat-technique-power"),
    colour: BLUE,
    help: || label!("stat-extra-damage-cursed"),
    value: |player| format!("{:+}", player.power),
};

/// Close Combat.
pub const CLOSE_COMBAT: Stat = Stat {
    id: "close_combat",
    field: |stats| stats.close_combat,
    name: || label!("stat-close-combat"),
    colour: ORANGE,
    help: || label!("stat-how-many-strikes"),
    value: |player| format!("×{}", player.close_combat),
};

/// Every stat, in the order of a character sheet.
pub const ALL: [Stat; 7] = [HEALTH, ATTACK, ENERGY, EFFICIENCY, GENERATION, POWER, CLOSE_COMBAT];

impl Stat {
    /// A name short enough for a tile.
    pub fn name(self) -> &'static str {
        (self.name)()
    }

    /// What it means, for a new player.
    pub fn help(self) -> &'static str {
        (self.help)()
    }

    /// Explains the stat while the pointer rests on `response`.
    pub fn explain(self, response: &Response) {
        tip::titled(response, self.name(), self.colour, &[self.help()]);
    }

    /// Adds a value as a tile, with the stat's explanation.
    pub fn tile(self, ui: &mut Ui, value: &str) {
        self.explain(&tile(ui, self.name(), value, self.colour));
    }
}

/// Whether a character has anything to do with energy.
pub fn has_energy(player: &PlayerView) -> bool {
    player.unit.max_ce > 0 || player.reinforcement.limit > 0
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
        (label!("stat-cursed-attack"), PURPLE, label!("stat-cursed-so-can"))
    } else {
        (label!("stat-attack"), GREEN, label!("stat-mundane-so-cannot"))
    };
    let value = match player.close_combat {
        ..=1 => strike.damage.to_string(),
        strikes => format!("{} ×{strikes}", strike.damage),
    };
    let sum = match strike.cost {
        ..=0 => text!("stat-next-strike-deals", damage = strike.damage, kind = kind),
        cost => {
            text!("stat-next-strike-deals-damage", damage = strike.damage, cost = cost, kind = kind)
        }
    };
    let response = tile(ui, label, &value, colour);
    tip::titled(&response, label, colour, &[&sum, label!("stat-walk-into-enemy")]);
}

/// Equal columns that are set close together, for tiles.
pub fn tiles<const N: usize>(ui: &mut Ui, contents: impl FnOnce(&mut [Ui; N])) {
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        ui.columns_const(contents);
    });
}
