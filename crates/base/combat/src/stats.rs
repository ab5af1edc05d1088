//! The numbers of a unit. Every source of stats adds to the others.

mod extra;
mod format;

use std::ops::AddAssign;

use engine::prelude::*;
pub use extra::{ExtraStats, Stat, add_stat};

use crate::{Explained, Qualities, add_explained, refresh};

const LIMIT: i32 = 1_000_000;

pub(crate) fn plugin(app: &mut App) {
    add_explained::<Stats>(app);
    app.save_component::<Bonuses>("bonuses");
}

macro_rules! stats {
    ($($(#[$doc:meta])* $field:ident: $label:literal,)*) => {
        /// A unit's numbers, or a change to them. Every source adds to the others. As a part, it
        /// adds to the unit's numbers.
        #[content::documented(shared)]
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
        pub struct Stats {
            $($(#[$doc])* pub $field: i32,)*
            /// The stats that plugins have added.
            pub extra: ExtraStats,
        }

        impl AddAssign for Stats {
            fn add_assign(&mut self, other: Self) {
                $(self.$field = self.$field.saturating_add(other.$field).clamp(-LIMIT, LIMIT);)*
                self.extra.add_all(&other.extra);
            }
        }

        impl Stats {
            const RECORD: &'static str = "Stats";
            const FIELDS: &'static [&'static str] = &[$(stringify!($field)),*];

            fn values(&self) -> [i32; Stats::FIELDS.len()] {
                [$(self.$field),*]
            }

            fn field_mut(&mut self, name: &str) -> Option<&mut i32> {
                match name {
                    $(stringify!($field) => Some(&mut self.$field),)*
                    _ => None,
                }
            }

            /// As a change: "+10 Health, +5% Efficiency".
            pub fn summary(&self) -> Text {
                let own = [$(match self.$field {
                    0 => Text::default(),
                    by => text!($label, change = format!("{by:+}"), size = by.unsigned_abs()),
                }),*];
                Text::list(own.into_iter().chain(self.extra.summaries()))
            }
        }
    };
}

stats! {
    /// Maximum health.
    health: "stat-health",
    /// Maximum cursed energy.
    energy: "stat-energy",
    /// The damage of a bare strike.
    attack: "stat-attack",
    /// In percent. Every cost is divided by it.
    efficiency: "stat-efficiency",
    /// The energy regained each turn.
    generation: "stat-generation",
    /// Base technique damage.
    technique: "stat-technique",
    /// Technique Power, which adds to technique damage and to a marked strike.
    power: "stat-power",
    /// The strikes in one melee action.
    close_combat: "stat-close-combat",
    /// The most points of reinforcement added to a strike.
    reinforce_attack: "stat-reinforce-attack",
    /// The most points of reinforcement that block a hit.
    reinforce_defence: "stat-reinforce-defence",
    /// The distance at which it notices the player.
    awareness: "stat-awareness",
}

impl Stats {
    /// Brings a sum back to what a living unit can have.
    pub(crate) fn clamped(self) -> Self {
        const MOST_STRIKES: i32 = 1_000;
        Self {
            health: self.health.max(1),
            energy: self.energy.max(0),
            attack: self.attack.max(0),
            efficiency: self.efficiency.max(1),
            generation: self.generation.max(0),
            close_combat: self.close_combat.clamp(1, MOST_STRIKES),
            reinforce_attack: self.reinforce_attack.max(0),
            reinforce_defence: self.reinforce_defence.max(0),
            awareness: self.awareness.max(0),
            ..self
        }
    }
}

impl Part for Stats {
    const NAME: &'static str = "stats";
}

impl Explained for Stats {
    fn note(&self, qualities: &mut Qualities) {
        qualities.stats += *self;
    }

    fn explain(&self, _: &World) -> Text {
        self.summary()
    }
}

/// Lasting changes to one unit's stats, such as those bought at birth.
#[derive(Component, Clone, Default, Serialize, Deserialize)]
pub struct Bonuses(pub Stats);

/// Changes a unit's stats for good. More maximum health or energy comes filled.
pub fn add_bonus(world: &mut World, unit: Entity, bonus: Stats) {
    world.entity_mut(unit).entry::<Bonuses>().or_default().get_mut().0 += bonus;
    refresh(world, unit);
    crate::gain_energy(world, unit, bonus.energy);
}
