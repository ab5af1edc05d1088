//! The player's experience, and the levels that it brings.

use abilities::{Casting, Effect, Target, Voice, add_effect};
use combat::{Sheets, Stats, add_bonus};
use content::Number;
use engine::prelude::*;
use rolls::{Prowess, Roll};

use crate::monsters::{Deeper, ForHealth};

pub(crate) fn plugin(app: &mut App) {
    add_effect::<RaiseLevel>(app, "RaiseLevel");
    add_effect::<DrainLevel>(app, "DrainLevel");
    add_effect::<DrainHealth>(app, "DrainHealth");
    app.add_settings::<LevelRules>().save_resource::<Experience>("experience").add_answer(
        Prowess::LEVEL,
        |world, own: &mut Prowess| {
            if own.unit == world.player() {
                own.level = level(world);
            }
        },
    );
}

/// Experience levels, for the player and for monsters.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct LevelRules {
    /// The experience at which the player reaches level 2, level 3 and so on.
    pub thresholds: Vec<Number<1, 1_000_000_000>>,
    /// The health that each new level brings.
    health: Roll,
    /// The health that a monster has for each of its levels.
    pub monster_health: Roll,
    /// What a monster's health adds to the experience that it gives, the lowest level first.
    pub for_health: Vec<ForHealth>,
    /// What a monster gains for each level of depth past the last.
    pub deeper: Deeper,
}

impl Settings for LevelRules {
    const SECTION: &'static str = "levelling";

    fn check(&self, _: &Content) -> Result<(), Text> {
        self.thresholds
            .is_sorted_by(|a, b| a.get() < b.get())
            .then_some(())
            .ok_or(text!("thresholds-out-of-order"))
    }
}

impl LevelRules {
    /// The experience at which a level begins; none past the highest.
    pub fn start_of(&self, level: i32) -> Option<i32> {
        match usize::try_from(level - 2) {
            Ok(index) => self.thresholds.get(index).map(|it| it.get()),
            Err(_) => Some(0),
        }
    }
}

#[derive(Resource, Clone, Default, Serialize, Deserialize)]
pub(crate) struct Experience(pub i32);

/// The player's experience level, from 1.
pub fn level(world: &World) -> i32 {
    let points = world.resource::<Experience>().0;
    1 + world.settings::<LevelRules>().thresholds.partition_point(|it| it.get() <= points) as i32
}

/// Gives the player experience, and the health of each level that it brings.
pub(crate) fn gain(world: &mut World, points: i32) {
    let (before, player, each) =
        (level(world), world.player(), world.settings::<LevelRules>().health);
    let experience = &mut world.resource_mut::<Experience>().0;
    *experience = experience.saturating_add(points);
    let reached = level(world);
    if reached > before {
        let health = (before..reached).map(|_| each.roll(random(world, "levels"))).sum();
        add_bonus(world, player, Stats { health, ..Stats::default() });
        Event::new("level_gained")
            .on(world, player)
            .with("level", reached)
            .with("health", health)
            .tell(world);
    }
}

/// Takes maximum health, though never the last of it, and says how much.
fn wither(world: &mut World, unit: Entity, by: Roll) -> i32 {
    let lost = by.roll(random(world, "levels")).min(world.stats(unit).health - 1);
    add_bonus(world, unit, Stats { health: -lost, ..Stats::default() });
    lost
}

pub(crate) fn reaches_player(world: &World, casting: &Casting, target: &Target) -> bool {
    rolls::affected(world, casting, target).contains(&world.player())
}

/// Takes the player to the start of the next experience level.
#[content::documented]
#[derive(Deserialize)]
struct RaiseLevel;

impl Effect for RaiseLevel {
    fn apply(&self, world: &mut World, casting: &Casting, target: &Target) {
        let next = world.settings::<LevelRules>().start_of(level(world) + 1);
        if let Some(next) = next.filter(|_| reaches_player(world, casting, target)) {
            items::give_away(world);
            gain(world, next - world.resource::<Experience>().0);
        }
    }

    fn explain(&self, _: &Voice) -> Option<Text> {
        Some(text!("raise-level"))
    }
}

/// Takes the player back to the start of the level before, and takes the health that a level brings.
#[content::documented]
#[derive(Deserialize)]
struct DrainLevel;

impl Effect for DrainLevel {
    fn apply(&self, world: &mut World, casting: &Casting, target: &Target) {
        if reaches_player(world, casting, target) {
            let (rules, player) = (world.settings::<LevelRules>(), world.player());
            world.resource_mut::<Experience>().0 = rules.start_of(level(world) - 1).unwrap_or(0);
            let lost = wither(world, player, rules.health);
            Event::new("level_lost")
                .on(world, player)
                .with("level", level(world))
                .with("health", lost)
                .tell(world);
        }
    }

    fn explain(&self, voice: &Voice) -> Option<Text> {
        Some(text!("drain-level", health = voice.world.settings::<LevelRules>().health.to_string()))
    }
}

/// Takes maximum health from the player for good, though never the last of it.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct DrainHealth {
    /// How much.
    by: Roll,
}

impl Effect for DrainHealth {
    fn apply(&self, world: &mut World, casting: &Casting, target: &Target) {
        if reaches_player(world, casting, target) {
            let (player, lost) = (world.player(), wither(world, world.player(), self.by));
            Event::new("health_drained").on(world, player).with("health", lost).tell(world);
        }
    }

    fn explain(&self, _: &Voice) -> Option<Text> {
        Some(text!("drain-health", health = self.by.to_string()))
    }
}
