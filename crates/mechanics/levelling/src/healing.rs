//! Health that returns with time, and by potions.

use abilities::{Casting, Effect, Target, Voice, add_effect};
use combat::{Explained, Hit, Sheets, Stats, add_explained, health};
use content::Number;
use dungeon::Witnessed;
use engine::prelude::*;
use rolls::Roll;
use views::Mending;

/// After timers have run down.
const MEND: i32 = 151;
/// It runs for a miss too.
const DISTURB: i32 = Hit::HEALTH + 30;

pub(crate) fn plugin(app: &mut App) {
    add_explained::<Regenerates>(app);
    add_effect::<HealByLevel>(app, "HealByLevel");
    app.add_settings::<HealingRules>()
        .save_resource::<Quiet>("quiet_turns")
        .add_fleeting::<Quiet>()
        .add_to_phase(Phase::Recovery, MEND, mend)
        .add_stage(DISTURB, disturb)
        .add_answer(Mending::TIME, |_, mends: &mut Mending| mends.0 = true);
}

/// How the player heals in turns without a fight.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct HealingRules {
    /// Below the level `veteran`, 1 health takes this many turns, less `fewer_each_level` for each level.
    turns: Count,
    /// See `turns`.
    fewer_each_level: Number<0, 100>,
    /// From this level on, the player heals up to 1 more for each level, starting with 1.
    veteran: Count,
    /// The turns that this takes.
    veteran_turns: Count,
}

impl Settings for HealingRules {
    const SECTION: &'static str = "healing";
}

/// The turns without a fight that healing takes, and the most that it then gives.
pub(crate) fn rate(world: &World) -> (i32, i32) {
    let (rules, level) = (world.settings::<HealingRules>(), crate::level(world));
    match level - rules.veteran.get() {
        ..0 => ((rules.turns.get() - rules.fewer_each_level.get() * level).max(1), 1),
        past => (rules.veteran_turns.get(), past + 1),
    }
}

/// The turns since the player last fought or healed.
#[derive(Resource, Clone, Default, Serialize, Deserialize)]
struct Quiet(i32);

/// On the player: the health that returns in every turn, fight or no fight.
#[content::documented]
#[derive(Deserialize)]
#[serde(transparent)]
struct Regenerates(Count);

impl Part for Regenerates {
    const NAME: &'static str = "regenerates";
    const WORKS_ON: &'static [Holder] = Holder::PLAYER;
}

impl Explained for Regenerates {
    fn explain(&self, _: &World) -> Text {
        text!("regenerates", health = self.0.get())
    }
}

fn disturb(world: &mut World, hit: &mut Hit) {
    let player = world.player();
    if hit.attacker.is_some_and(|attacker| attacker == player || hit.target == player) {
        // The end of this turn, which does not count, brings it to 0.
        world.resource_mut::<Quiet>().0 = -1;
    }
}

fn mend(world: &mut World) {
    let (player, (turns, most)) = (world.player(), rate(world));
    if health(world, player) == world.stats(player).health {
        world.resource_mut::<Quiet>().0 = 0;
        return;
    }
    let quiet = world.resource::<Quiet>().0 + 1;
    world.resource_mut::<Quiet>().0 = if quiet >= turns { 0 } else { quiet };
    let rested = if quiet >= turns { random(world, "healing").roll(1..=most) } else { 0 };
    let gained =
        rested + world.sheet(player).parts::<Regenerates>().map(|(_, it)| it.0.get()).sum::<i32>();
    if gained > 0 {
        combat::heal_quietly(world, player, gained);
    }
}

/// Heals each victim, or else the user, by a die for each of its levels. If that passes the maximum,
/// the maximum rises by 1.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct HealByLevel {
    /// The sides of the die.
    sides: Number<1, 100>,
}

impl Effect for HealByLevel {
    fn apply(&self, world: &mut World, casting: &Casting, target: &Target) {
        for unit in rolls::affected(world, casting, target) {
            if dungeon::is_seen(world, unit) {
                items::give_away(world);
            }
            let dice = Roll { count: rolls::prowess(world, unit).level, sides: self.sides.get() };
            let amount = dice.roll(random(world, "healing"));
            let overflows = health(world, unit) + amount > world.stats(unit).health;
            if health(world, unit) < world.stats(unit).health {
                combat::heal(world, unit, amount, 0);
            }
            if overflows {
                combat::add_bonus(world, unit, Stats { health: 1, ..Stats::default() });
                Event::new("toughened")
                    .on(world, unit)
                    .with("max_hp", world.stats(unit).health)
                    .show(world);
            }
        }
    }

    fn explain(&self, _: &Voice) -> Option<Text> {
        Some(text!("restore", sides = self.sides.get()))
    }
}
