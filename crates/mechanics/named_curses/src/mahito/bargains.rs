//! The outcomes of the choices that he puts.

use content::Number;
use engine::prelude::*;
use scenes::{Outcome, Terms, add_outcome};

use super::meeting::MeetingState;
use super::{soul, tenants};

pub(super) fn plugin(app: &mut App) {
    add_outcome::<Captives>(app, "Captives");
    add_outcome::<MendSoul>(app, "MendSoul");
    add_outcome::<BareSoul>(app, "BareSoul");
}

/// None for a player who has answered by taking the stairs.
fn host(world: &World) -> Option<Entity> {
    world.units_with::<MeetingState>().first().copied()
}

/// Settles the fate of the tenants who are nearest to Mahito.
#[content::documented]
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Captives {
    /// How many are turned against the player.
    reshaped: Amount,
    /// How many die.
    killed: Amount,
    /// How many get away.
    freed: Amount,
}

impl Outcome for Captives {
    fn plan(&self, world: &World, terms: &mut Terms) {
        let captives = host(world).map(|unit| tenants::seen_by(world, unit));
        let mut captives = captives.unwrap_or_default().into_iter();
        let mut befall = |count: Amount, words: fn(i32) -> Text, fate: fn(&mut World, Entity)| {
            let chosen: Vec<Entity> = captives.by_ref().take(count.unsigned() as usize).collect();
            let count = chosen.len() as i32;
            let phrase = if count == 0 { Text::default() } else { words(count) };
            terms.add(phrase, move |world, _| {
                for tenant in chosen {
                    // An earlier outcome may have named the same one.
                    if combat::is_alive(world, tenant) {
                        fate(world, tenant);
                    }
                }
            });
            count
        };
        let turned = |count| text!("tenants-reshaped", count = count);
        let enemies = befall(self.reshaped, turned, tenants::reshape);
        befall(
            self.killed,
            |count| text!("tenants-killed", count = count),
            |world, tenant| {
                tenants::remove(world, tenant, Event::new("tenant_killed"));
            },
        );
        befall(
            self.freed,
            |count| text!("tenants-freed", count = count),
            |world, it| tenants::free(world, it, None),
        );
        terms.enemies += enemies;
    }
}

/// Gives back all that the player's soul has lost.
#[content::documented]
#[derive(Deserialize)]
struct MendSoul;

impl Outcome for MendSoul {
    fn plan(&self, world: &World, terms: &mut Terms) {
        let amount = soul::wounds(world);
        if amount > 0 {
            terms.qualities.stats.health += amount;
            let phrase = text!("mend-soul", amount = amount);
            terms.add(phrase, move |world, _| soul::mend(world, amount));
        }
    }
}

/// Takes Mahito's guard away.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct BareSoul {
    /// For how long.
    turns: Number<1, 20>,
}

impl Outcome for BareSoul {
    fn plan(&self, world: &World, terms: &mut Terms) {
        if let Some(unit) = host(world) {
            let turns = self.turns.unsigned();
            let phrase = text!("bare-soul", turns = turns);
            terms.add(phrase, move |world, _| soul::bare(world, unit, turns, false));
        }
    }
}
