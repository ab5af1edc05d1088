//! Bites that take health which will not heal.

use abilities::{Casting, Effect, Summary, Target, add_effect};
use combat::{Left, Sheets, Status, can_gain, health, set_health, set_status, status_amount};
use engine::prelude::*;

use abilities::note_strike;
use abilities::strike_each;

const RETURN_WHAT_WAS_DRAINED: i32 = Left::GIVE_BACK + 3;

pub(crate) fn plugin(app: &mut App) {
    add_effect::<Sap>(app, "Sap");
    app.save_component::<Sapped>("sapped").add_stage(RETURN_WHAT_WAS_DRAINED, give_back);
}

/// One strike whose wound the player also gains as stacks of a status. They go when the user dies.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Sap {
    /// Which.
    status: Id<Status>,
    /// The most stacks, as a share of the player's maximum health without them.
    #[serde(deserialize_with = "engine::share")]
    deepest: Fraction,
}

/// The stacks that a unit has given.
#[derive(Component, Clone, Serialize, Deserialize)]
struct Sapped(Id<Status>, u32);

impl Sap {
    fn take(&self, world: &mut World, user: Entity, wound: i32) {
        let player = world.player();
        let had = status_amount(world, player, self.status);
        let whole = combat::own_max_health(world, player).saturating_add_unsigned(had);
        let room = self.deepest.floor(whole).unsigned_abs().saturating_sub(had);
        let taken = wound.unsigned_abs().min(room);
        if taken == 0 || !can_gain(world, player, self.status) {
            return;
        }
        // The wound is taken once: from the maximum, where it cannot be healed.
        let left = health(world, player);
        set_status(world, player, self.status, had + taken);
        set_health(world, player, left);
        let held = world.get::<Sapped>(user).map_or(0, |it| it.1);
        world.entity_mut(user).insert(Sapped(self.status, held.saturating_add(taken)));
        let event = Event::new("sapped").by(world, user).on(world, player).with("amount", taken);
        event.with("max_hp", world.stats(player).health).tell(world);
    }
}

impl Effect for Sap {
    fn apply(&self, world: &mut World, casting: &Casting, target: &Target) {
        strike_each(world, casting, target, |world, hit| {
            if hit.target == world.player() {
                self.take(world, casting.user, hit.damage);
            }
        });
    }

    fn summarise(&self, world: &World, casting: &Casting, summary: &mut Summary) {
        note_strike(world, casting, summary);
        let (name, most) = (&world.table()[self.status].look.name, self.deepest.as_percent());
        summary.phrases.extend([text!("sap", name = name, most = most), text!("sap-returns")]);
    }
}

fn give_back(world: &mut World, &mut Left(unit): &mut Left) {
    let Some(&Sapped(status, held)) = world.get(unit) else { return };
    let player = world.player();
    let amount = held.min(status_amount(world, player, status));
    if amount > 0 && combat::is_alive(world, player) {
        Event::new("breath_returned").on(world, player).with("amount", amount).tell(world);
        combat::take_status(world, player, status, amount);
    }
}
