//! The outcomes that change the player's numbers.

use advancement::Progress;
use combat::{Affliction, Counts, Sheets, Stats, explain, note_qualities};
use content::{Number, Signed};
use dungeon::Tower;
use engine::prelude::*;

use crate::needs::{Pool, enough, points};
use crate::{Outcome, Scene, Terms, add_outcome};

pub(crate) fn plugin(app: &mut App) {
    add_outcome::<Health>(app, "Health");
    add_outcome::<MaxHealth>(app, "MaxHealth");
    add_outcome::<Energy>(app, "Energy");
    add_outcome::<Points>(app, "Points");
    add_outcome::<Lasting>(app, "Stats");
    add_outcome::<Dose>(app, "Status");
}

/// A gain, or a loss if it is negative. Its fields add up.
#[content::documented(shared)]
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Measure {
    /// A set amount.
    fixed: Signed,
    /// An amount for each floor of depth.
    per_floor: Number<-1000, 1000>,
    /// A share of the player's maximum, or of the points in hand.
    percent: Number<-100, 100>,
}

impl Measure {
    fn of(&self, world: &World, whole: i32) -> i32 {
        let (floor, percent) = (world.resource::<Tower>().floor as i32, self.percent.get());
        let share = Fraction::percent(percent.abs()).round(whole) * percent.signum();
        self.fixed.get() + self.per_floor.get() * floor + share
    }
}

/// A price is stated in full even to one who cannot pay it; a gift, as far as it can be held.
fn bargain(terms: &mut Terms, change: i32, have: i32, least: i32, most: i32, of: Pool) -> i32 {
    terms.require(enough(least - change, have, of));
    change.min(most.saturating_sub(have))
}

/// Heals or hurts the player, past every defence. It never kills.
#[content::documented]
#[derive(Deserialize)]
#[serde(transparent)]
struct Health(Measure);

impl Outcome for Health {
    fn plan(&self, world: &World, terms: &mut Terms) {
        let (have, most) = terms.health_left(world);
        let change = bargain(terms, self.0.of(world, most), have, 1, most, Pool::Health);
        terms.health += change.max(1 - have);
        let phrase = match change {
            0 => text!("no-wounds"),
            1.. => text!("heals", change = change),
            _ if have + change < 1 => text!("hurts-but-spares", change = change),
            _ => text!("hurts", change = change),
        };
        terms.add(phrase, move |world, player| {
            let left = combat::health(world, player) + change;
            match change {
                1.. => combat::heal(world, player, change, 0),
                _ => combat::set_health(world, player, left.max(1)),
            }
        });
    }
}

/// Changes the player's maximum health for good.
#[content::documented]
#[derive(Deserialize)]
#[serde(transparent)]
struct MaxHealth(Measure);

impl Outcome for MaxHealth {
    fn plan(&self, world: &World, terms: &mut Terms) {
        let health = self.0.of(world, terms.health_left(world).1);
        Lasting(Stats { health, ..Stats::default() }).plan(world, terms);
    }
}

/// Changes the player's stats for good: `Stats(attack: 2, energy: -10)`.
#[content::documented]
#[derive(Deserialize)]
#[serde(transparent)]
struct Lasting(Stats);

impl Outcome for Lasting {
    fn plan(&self, world: &World, terms: &mut Terms) {
        let health = self.0.health.max(1 - terms.health_left(world).1);
        let bonus = Stats { health, ..self.0 };
        terms.qualities.stats += bonus;
        let signed = |change: i32| format!("{change:+}");
        let health =
            (bonus.health != 0).then(|| text!("maximum-health", change = signed(bonus.health)));
        let energy =
            (bonus.energy != 0).then(|| text!("maximum-energy", change = signed(bonus.energy)));
        let others = Stats { health: 0, energy: 0, ..bonus }.summary();
        let phrase = match Text::list(health.into_iter().chain(energy).chain([others])) {
            gains if gains.is_empty() => gains,
            gains => text!("for-good", gains = gains),
        };
        terms.add(phrase, move |world, player| combat::add_bonus(world, player, bonus));
    }
}

/// Gives or takes energy.
#[content::documented]
#[derive(Deserialize)]
#[serde(transparent)]
struct Energy(Measure);

impl Outcome for Energy {
    fn plan(&self, world: &World, terms: &mut Terms) {
        let most = world.stats(terms.player).energy;
        let have = combat::energy(world, terms.player) + terms.energy;
        let change = bargain(terms, self.0.of(world, most), have, 0, most, Pool::Energy);
        terms.energy += change.max(-have);
        let phrase = if change == 0 {
            Text::default()
        } else {
            text!("energy-change", change = format!("{change:+}"))
        };
        terms.add(phrase, move |world, player| _ = combat::gain_energy(world, player, change));
    }
}

/// Takes points, or gives some that count toward neither the score nor a grade.
#[content::documented]
#[derive(Deserialize)]
#[serde(transparent)]
struct Points(Measure);

impl Outcome for Points {
    fn plan(&self, world: &World, terms: &mut Terms) {
        let have = points(world).saturating_add(terms.points);
        let change = bargain(terms, self.0.of(world, have), have, 0, i32::MAX, Pool::Points);
        let paid = change.max(-have);
        terms.points += paid;
        let phrase =
            text!("points-change", change = format!("{change:+}"), size = change.unsigned_abs());
        terms.add(phrase, move |world, _| match u32::try_from(paid) {
            Ok(gift) => {
                let mut progress = world.resource_mut::<Progress>();
                progress.points = progress.points.saturating_add(gift);
                Event::new("points_given").with("points", gift).tell(world);
            }
            Err(_) => advancement::spend_points(world, paid.unsigned_abs()),
        });
    }
}

/// Gives the player a status: `Status(status: "poison", amount: 3)`.
#[content::documented]
#[derive(Deserialize)]
#[serde(transparent)]
struct Dose(Affliction);

impl Outcome for Dose {
    fn plan(&self, world: &World, terms: &mut Terms) {
        let (dose, status) = (self.0, &world.table()[self.0.status]);
        if !combat::can_gain(world, terms.player, dose.status) {
            return;
        }
        if status.counts != Counts::Turns {
            note_qualities(world, &status.parts, &mut terms.qualities);
        }
        let gains = match status.counts {
            Counts::Flag => text!("for-good", gains = dose.summary(world)),
            _ => dose.summary(world),
        };
        let mut effects = explain(world, &status.parts, &[]);
        let (tags, scenes) = (combat::tags_of(&status.parts), world.table::<Scene>());
        let mut choices = scenes.iter().flat_map(|(_, scene)| scene.choices.iter());
        if choices.any(|choice| choice.needs.asks_for(tags)) {
            effects.push(match effects.is_empty() {
                true => text!("mark-opens-choice"),
                false => text!("also-opens-choice"),
            });
        } else if effects.is_empty() && !tags.is_empty() {
            effects.push(text!("mark-remembered"));
        }
        let phrase = match Text::phrases(effects) {
            effects if effects.is_empty() => gains,
            effects => text!("status-with-effects", gains = gains, effects = effects),
        };
        terms.add(phrase, move |world, player| dose.inflict(world, player));
    }
}
