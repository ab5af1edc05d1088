//! What a run counts of its own events, for feats, achievements, rites and the story.

use std::collections::BTreeMap;

use combat::{Kind, Sheets};
use engine::prelude::*;
use engine::turn::CommandEnds;
use engine::{DryRun, Events, Party, Subject};

use crate::{Earning, Quarry};

/// After everything that a command can lead to, victory too.
const LISTEN: i32 = CommandEnds::RESET - 30;
/// An event that only tallies hear: the player's side has killed an enemy that counts.
const KILL: &str = "slain";
const KILL_VALUES: [&str; 6] = ["elite", "boss", "named", "desperate", "unhurt", "struck"];
/// Another: the player has come to a floor for the first time.
const NEW_FLOOR: &str = "new_floor";
const NOTE_THE_FLOOR: i32 = dungeon::Arrived::STATUSES + 19;

pub(crate) fn plugin(app: &mut App) {
    app.add_section::<Tally>()
        .save_resource::<Tallied>("tallies")
        .keep_secret::<Tallied>()
        .add_fleeting::<Tallied>()
        .add_lint(lint)
        .add_stage(LISTEN, listen)
        .add_stage(NOTE_THE_FLOOR, |world, arrived: &mut dungeon::Arrived| {
            if arrived.turns_away.is_none() && world.resource::<dungeon::Tower>().floor > 1 {
                queue(world, Event::new(NEW_FLOOR));
            }
        })
        .init_resource::<Unheard>()
        .add_answer(Earning::SYSTEMS, |world, Earning(counts)| {
            for (&id, it) in &world.resource::<Tallied>().0 {
                counts.set(&twists::key(id), it.best);
            }
        });
}

/// Something that a run counts. It hears the events that the player is told of, and two more:
/// `new_floor`, and `slain` with the values `elite`, `boss`, `named`, `desperate` (under a quarter of
/// the player's health), `unhurt` (at full health) and `struck` (by the player, in melee).
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tally {
    /// What is counted, as in "Enemies slain", and the icon of the goals that ask for it.
    pub look: Look,
    /// The events that add to it.
    hears: Vec<Heard>,
    /// The events that end a streak. The tally is then its longest one.
    #[serde(default)]
    broken_by: Vec<Heard>,
    /// Whether each command begins a new streak.
    #[serde(default)]
    at_once: bool,
}

impl Definition for Tally {
    const SECTION: &'static str = "tallies";
    const NOUN: &'static str = "tally";
}

/// The events of one kind that fit some terms.
#[content::documented(shared)]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Heard {
    /// Their kind.
    event: String,
    /// The side of their actor; any if left out.
    #[serde(default)]
    by: Option<Whose>,
    /// The side of their target; any if left out.
    #[serde(default)]
    on: Option<Whose>,
    /// The ids of which their subject is one; any if left out.
    #[serde(default)]
    about: Vec<String>,
    /// The values that they must have.
    #[serde(default)]
    with: Vec<String>,
    /// The values that they must lack.
    #[serde(default)]
    without: Vec<String>,
    /// The value that each adds; 1 if left out.
    #[serde(default)]
    adds: Option<String>,
}

/// Whom an event concerns.
#[content::documented]
#[derive(Clone, Copy, Deserialize)]
enum Whose {
    /// The player.
    Player,
    /// One of the player's allies.
    Ally,
    /// An enemy.
    Enemy,
}

impl Heard {
    /// What an event adds, which is 0 unless it fits.
    fn worth(&self, event: &Event) -> u64 {
        let is = |wanted: Option<Whose>, party: &Option<Party>| {
            let side = wanted.map(|it| match it {
                Whose::Player => Side::Player,
                Whose::Ally => Side::Ally,
                Whose::Enemy => Side::Enemy,
            });
            side.is_none() || side == party.as_ref().map(|it| it.side)
        };
        let is_about = |id: &String| event.subject.as_ref().is_some_and(|it| it.id == id);
        let fits = event.kind == self.event
            && is(self.by, &event.actor)
            && is(self.on, &event.target)
            && (self.about.is_empty() || self.about.iter().any(is_about))
            && self.with.iter().all(|it| event.value(it) != 0)
            && self.without.iter().all(|it| event.value(it) == 0);
        if fits { self.adds.as_ref().map_or(1, |it| event.value(it).unsigned_abs()) } else { 0 }
    }
}

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
#[serde(default)]
struct Streak {
    now: u64,
    best: u64,
}

#[derive(Resource, Clone, Default, Serialize, Deserialize)]
struct Tallied(BTreeMap<Id<Tally>, Streak>);

/// The events that only tallies hear, each with the number of told events that came before it. They
/// last no longer than a command, and so are not saved.
#[derive(Resource, Default)]
struct Unheard(Vec<(usize, Event)>);

/// A tally's present streak, and its longest, which is what counts.
pub fn tally_of(world: &World, id: Id<Tally>) -> (u64, u64) {
    world.resource::<Tallied>().0.get(&id).map_or((0, 0), |it| (it.now, it.best))
}

fn queue(world: &mut World, event: Event) {
    if !world.contains_resource::<DryRun>() {
        let place = world.resource::<Events>().so_far().len();
        world.resource_mut::<Unheard>().0.push((place, event));
    }
}

pub(crate) fn hear_of_kill(world: &mut World, victim: Entity, quarry: Option<Quarry>) {
    let (kind, player) = (world.of::<Kind>(victim).0, world.player());
    let (health, most) = (combat::health(world, player), world.stats(player).health);
    let [elite, boss, named] =
        [Quarry::Elite, Quarry::Boss, Quarry::Named].map(|it| quarry == Some(it));
    let blow = world.resource::<Events>().so_far().iter().rfind(|it| it.kind == "hit");
    let is_by_player = |it: &&Event| it.actor.as_ref().is_some_and(|it| it.side == Side::Player);
    let is_struck = blow.filter(is_by_player).is_some_and(|it| it.value("melee") != 0);
    let holds = [elite, boss, named, health * 4 < most, health == most, is_struck];
    let values = KILL_VALUES.into_iter().zip(holds);
    let event = Event::new(KILL).about(Subject::of(kind, &world.table()[kind].look));
    queue(world, values.fold(event, |event, (name, holds)| event.with(name, holds)));
}

fn count(world: &World, tallied: &mut Tallied, event: &Event) {
    for (id, tally) in world.table::<Tally>().iter() {
        let more = tally.hears.iter().map(|it| it.worth(event)).fold(0, u64::saturating_add);
        if more > 0 {
            let streak = tallied.0.entry(id).or_default();
            streak.now = streak.now.saturating_add(more);
            streak.best = streak.best.max(streak.now);
        }
        if tally.broken_by.iter().any(|it| it.worth(event) > 0) {
            tallied.0.entry(id).and_modify(|it| it.now = 0);
        }
    }
}

/// Counts an event that is told only after the tallies have listened.
pub fn hear(world: &mut World, event: &Event) {
    let mut tallied = std::mem::take(&mut *world.resource_mut::<Tallied>());
    count(world, &mut tallied, event);
    *world.resource_mut() = tallied;
}

fn listen(world: &mut World, _: &mut CommandEnds) {
    // A step is most of what happens, and no tally could tell one from another.
    let counts = |event: &&Event| event.kind != "moved";
    let is_quiet = !world.resource::<Events>().so_far().iter().any(|it| counts(&it));
    if world.contains_resource::<DryRun>() || is_quiet && world.resource::<Unheard>().0.is_empty() {
        return;
    }
    let unheard = std::mem::take(&mut world.resource_mut::<Unheard>().0);
    let mut tallied = std::mem::take(&mut *world.resource_mut::<Tallied>());
    let (told, mut heard) = (world.resource::<Events>().so_far(), 0);
    for (place, own) in unheard.iter().map(|it| (it.0, Some(&it.1))).chain([(told.len(), None)]) {
        let before = told.get(heard..place).unwrap_or_default().iter().filter(counts);
        before.chain(own).for_each(|event| count(world, &mut tallied, event));
        heard = place;
    }
    for (&id, streak) in &mut tallied.0 {
        streak.now *= u64::from(!world.table()[id].at_once);
    }
    *world.resource_mut() = tallied;
}

fn lint(world: &World, warnings: &mut Vec<content::Warning>) {
    let mut kinds =
        Vec::from_iter(engine::event_kinds(world).into_iter().map(|it| (it.name, it.values)));
    kinds.retain(|it| it.0 != "moved");
    kinds.extend([(KILL, KILL_VALUES.into()), (NEW_FLOOR, Vec::new())]);
    for (id, tally) in world.table::<Tally>().iter() {
        let mut warn = |word: &str, message| {
            warnings.push(world.content().warning(Tally::SECTION, id.as_str(), word, message));
        };
        for heard in tally.hears.iter().chain(&tally.broken_by) {
            let Some((_, values)) = kinds.iter().find(|it| it.0 == heard.event) else {
                let names = kinds.iter().map(|it| it.0);
                warn(&heard.event, content::unknown(content::noun("event"), &heard.event, names));
                continue;
            };
            let named = heard.with.iter().chain(&heard.without).chain(&heard.adds);
            for name in named.filter(|it| !values.contains(&it.as_str())) {
                warn(name, content::unknown(content::noun("value"), name, values.iter().copied()));
            }
        }
    }
}
