//! What to wear, and the weapon and reinforcement for a strike.

use rules::{Command, UnitView};

use crate::situation::{HEALING, Situation, is_using, status};

const KATANA: &str = "steel_katana";
const TANTO: &str = "cursed_tanto";
const UNIFORM: &str = "training_uniform";
pub const PIN: &str = "cursed_pin";
/// The items that are worth a walk.
pub const GEAR: [&str; 3] = [UNIFORM, KATANA, TANTO];

/// The base energy of a point of reinforcement, and so the worth of a point of health.
const POINT: i32 = 5;
/// How many melee actions are reckoned.
const HORIZON: i32 = 8;

/// Puts on what has no drawback.
pub fn dress(now: &Situation) -> Option<Command> {
    let mut carried = [UNIFORM, PIN].into_iter().filter_map(|id| now.item(id));
    carried.find(|it| !it.equipped && it.refusal.is_none()).map(|it| Command::equip(&it.id))
}

/// A way to strike one enemy.
#[derive(Clone, Copy)]
pub struct Plan {
    weapon: Option<&'static str>,
    points: i32,
    /// The melee actions that the kill takes.
    pub actions: i32,
    energy: i32,
}

impl Plan {
    /// The plan that loses least, counting both the energy spent and the wounds taken meanwhile.
    pub fn best(now: &Situation, target: &UnitView) -> Self {
        let carried = |id: &&str| now.item(id).is_some_and(|it| it.refusal.is_none());
        let weapons = [TANTO, KATANA].into_iter().filter(carried).map(Some);
        let wounds = now.incoming().max(target.attack);
        let loss = |plan: &Self| {
            (plan.actions * wounds * POINT + plan.energy, plan.prepare(now).is_some())
        };
        let levels = |weapon| {
            (0..=now.player.reinforcement.limit).map(move |it| Self::new(now, target, weapon, it))
        };
        let best = weapons.flat_map(levels).min_by_key(loss);
        best.or_else(|| levels(None).min_by_key(loss))
            .unwrap_or_else(|| Self::new(now, target, None, 0))
    }

    fn new(now: &Situation, target: &UnitView, weapon: Option<&'static str>, points: i32) -> Self {
        let (player, attack) = (now.player, now.me.attack);
        let base = if weapon == Some(KATANA) { (attack * 3 + 1) / 2 } else { attack };
        let spirit = target.classification.contains("Spirit");
        let most_blocked = match target.boss_power {
            Some(power) => power.cast_signed(),
            None if spirit => i32::MAX,
            None => status(target, "host").cast_signed(),
        };
        let (mut health, mut blocks, mut energy) = (target.hp, target.ce / POINT, 0);
        let (mut marks, mut guarded) = (status(target, "ratio"), is_using(target, "simple_domain"));
        let mut strikes = 0;
        while health > 0 && strikes < HORIZON * player.close_combat {
            strikes += 1;
            let paid = points.min((now.me.ce - energy) * player.efficiency / (POINT * 100));
            energy += (paid * POINT * 100 + player.efficiency - 1) / player.efficiency;
            let cursed = weapon == Some(TANTO) || paid > 0 || marks > 0;
            let mut damage = if marks > 0 { (base + paid + player.power) * 2 } else { base + paid };
            marks = marks.saturating_sub(1);
            if std::mem::take(&mut guarded) || (spirit && !cursed) {
                continue;
            }
            if !target.equipment.is_empty() {
                damage = damage * 3 / 4;
            }
            let blocked = damage.min(most_blocked).min(blocks);
            blocks -= blocked;
            health -= damage - blocked;
        }
        // What is left standing ranks the plans that do not kill.
        let actions = (strikes - 1) / player.close_combat + 1 + health.max(0);
        Self { weapon, points, actions, energy }
    }

    /// The next free command that the plan needs before the strike.
    pub fn prepare(&self, now: &Situation) -> Option<Command> {
        let stowed = |id: &&str| now.item(id).is_some_and(|it| !it.equipped);
        self.weapon.filter(stowed).map(Command::equip).or_else(|| reinforce(now, self.points))
    }
}

/// Sets the defence for the turn to come, if it is not set already.
pub fn brace(now: &Situation) -> Option<Command> {
    reinforce(now, now.player.reinforcement.attack)
}

fn reinforce(now: &Situation, attack: i32) -> Option<Command> {
    let set = now.player.reinforcement;
    // Healing buys health for less than half of what blocking does, so blocks are for emergencies.
    let blocks =
        now.known(HEALING).is_none() || now.health_below(35) || now.incoming() >= now.me.hp;
    let defence = if blocks { set.limit } else { 0 };
    ((set.attack, set.defence) != (attack, defence)).then(|| Command::reinforce(attack, defence))
}
