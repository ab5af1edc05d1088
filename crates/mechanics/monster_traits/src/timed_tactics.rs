//! Tactics that keep time by a status, so that the player can count the turns off it.

use abilities::Ability;
use combat::{Affliction, set_status, status_amount};
use creatures::{Actor, Tactic, add_tactic, try_ability};
use dungeon::Witnessed;
use engine::Subject;
use engine::prelude::*;

pub(crate) fn plugin(app: &mut App) {
    add_tactic::<WindUp>(app, "WindUp");
    add_tactic::<Alternate>(app, "Alternate");
}

fn sees_player_within(world: &World, actor: &Actor, reach: Reach) -> bool {
    actor.pos.within(reach.get(), actor.player_pos) && dungeon::in_sight(world, actor.pos)
}

fn take_on(world: &mut World, unit: Entity, dose: Affliction, kind: &'static str) {
    let subject = Subject::of(dose.status, &world.table()[dose.status].look);
    Event::new(kind).by(world, unit).about(subject).with("turns", dose.amount.get()).show(world);
    dose.inflict(world, unit);
}

/// Holds still while a status counts down, and then uses an ability that is not aimed. Losing sight
/// of the player breaks it off.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct WindUp {
    /// The ability.
    with: Id<Ability>,
    /// How close the player must be for it to begin.
    within: Reach,
    /// The status, whose turns are the actions that the player gets.
    during: Affliction,
    /// A status that the unit takes on afterwards, and that must run out before it begins again.
    #[serde(default)]
    cooldown: Option<Affliction>,
}

impl Tactic for WindUp {
    fn may_apply(&self, _: &World, actor: &Actor) -> bool {
        actor.aware
    }

    fn attempt(&self, world: &mut World, actor @ &Actor { unit, .. }: &Actor) -> bool {
        match status_amount(world, unit, self.during.status) {
            0 => {
                let rested =
                    self.cooldown.is_none_or(|it| status_amount(world, unit, it.status) == 0);
                if !rested || !sees_player_within(world, actor, self.within) {
                    return false;
                }
                take_on(world, unit, self.during, "wound_up");
            }
            _ if !dungeon::in_sight(world, actor.pos) => {
                set_status(world, unit, self.during.status, 0);
                Event::new("wound_down").tell(world);
            }
            1 => {
                try_ability(world, unit, self.with, Aim::None);
                self.cooldown.inspect(|cooldown| cooldown.inflict(world, unit));
            }
            _ => {}
        }
        true
    }

    fn abilities(&self, _: &World, _: Entity) -> Vec<Id<Ability>> {
        vec![self.with]
    }

    fn explain(&self, world: &World) -> Option<Text> {
        let (name, reach) = (&world.table()[self.with].look.name, self.within.get());
        let during = self.during.summary(world);
        Some(text!("wind-up", reach = reach, during = during, name = name))
    }
}

/// Spends an action to take a stance, whenever that status and its `then` have both run out.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Alternate {
    /// The status.
    stance: Affliction,
    /// How close the player must be.
    within: Reach,
}

impl Tactic for Alternate {
    fn may_apply(&self, world: &World, actor: &Actor) -> bool {
        actor.aware && sees_player_within(world, actor, self.within)
    }

    fn attempt(&self, world: &mut World, &Actor { unit, .. }: &Actor) -> bool {
        let mut phases = std::iter::once(self.stance).chain(world.table()[self.stance.status].then);
        let due = phases.all(|it| status_amount(world, unit, it.status) == 0)
            && combat::can_gain(world, unit, self.stance.status);
        if due {
            take_on(world, unit, self.stance, "took_stance");
        }
        due
    }

    fn explain(&self, world: &World) -> Option<Text> {
        let (status, stance) = (&world.table()[self.stance.status], self.stance.summary(world));
        let cycle = match status.then {
            Some(then) => text!("alternates", stance = stance, then = then.summary(world)),
            None => text!("repeats-stance", stance = stance),
        };
        let effects = crate::effects_of(world, self.stance.status);
        let gives = (!effects.is_empty())
            .then(|| text!("while-in-stance", status = &status.look.name, effects = effects));
        Some(Text::phrases([cycle, gives.unwrap_or_default()]))
    }
}
