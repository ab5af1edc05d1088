//! A fight in phases, each of which changes the boss, its helpers and the room.
//!
//! The phase in force is a status, whose parts change how the boss fights.

mod mimicry;
mod rotation;

use combat::{
    Affliction, Creature, Death, Explained, Kind, Sheets, Spawned, Status, add_explained, health,
    set_status, status_amount,
};
use content::{Label, Number};
use dungeon::{Map, Terrain, Witnessed};
use engine::Subject;
use engine::prelude::*;

static TEXT: TextFile =
    TextFile::new("phases", include_str!("../../../../assets/text/en/phases.ftl"));

static MESSAGES: TextFile = TextFile::new(
    "messages/phases",
    include_str!("../../../../assets/text/en/messages/phases.ftl"),
);

/// Adds the part `phases`, and the tactics `Rotate` and `Mimic`.
pub const MECHANIC: Mechanic = Mechanic::new("phases", plugin).needing(&["terrain"]);

/// After the energy, and before the points.
const ROOM_FALLS: i32 = 143;
/// Before announced attacks land.
const PHASES_ADVANCE: i32 = 43;
const ENLIST: i32 = Spawned::PREPARE + 3;

/// Fights that pass through phases.
#[content::documented]
fn plugin(app: &mut App) {
    app.add_messages(&MESSAGES);
    add_explained::<Phases>(app);
    app.add_plugins((mimicry::plugin, rotation::plugin));
    app.save_component::<Phased>("phased")
        .add_stage(ENLIST, enlist)
        .add_stage(ROOM_FALLS, fall)
        .add_to_phase(Phase::Enemies, PHASES_ADVANCE, advance_all);
}

/// Makes a fight pass through phases. The first begins when the unit is seen or hurt.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Phases {
    /// The phases, in order.
    each: Vec<Rite>,
    /// A status that whatever is raised begins with.
    #[serde(default)]
    arrivals: Option<Affliction>,
    /// What becomes of the floor when the unit dies.
    #[serde(default)]
    finally: Vec<Change>,
    /// What the unit says as it dies.
    #[serde(default)]
    last_words: Text,
    /// Events of its own, for which a pack gives messages, effects and sounds.
    #[serde(default)]
    events: Events,
}

/// The kinds of event that tell of a fight's phases.
#[content::documented]
#[derive(Clone, Copy, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Events {
    /// For each phase, whose status is the subject; `"phase_began"` if left out.
    begins: Option<Label>,
    /// For helpers that arrive, with their `count`; `"raised"` if left out.
    raises: Option<Label>,
    /// For the unit's death; none if left out.
    ends: Option<Label>,
}

/// One phase of a fight.
#[content::documented(shared)]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Rite {
    /// What the unit has while it lasts. Its parts can give a new `behaviour`.
    status: Id<Status>,
    /// The share of its health at which it begins; at once if left out.
    #[serde(default = "Fraction::one", deserialize_with = "engine::share")]
    below: Fraction,
    /// What the unit says as it begins.
    #[serde(default)]
    says: Text,
    /// What becomes of the floor.
    #[serde(default)]
    changes: Vec<Change>,
    /// The helpers that arrive.
    #[serde(default)]
    raises: Vec<Raising>,
    /// A tag without which the unit has neither this phase nor any later one.
    #[serde(default)]
    only_if: Option<Id<Tag>>,
}

impl Phases {
    /// Those that a unit has. With no unit, those that every one has.
    fn of(&self, sheet: Option<&combat::Sheet>) -> &[Rite] {
        let lacks = |tag| sheet.is_none_or(|sheet| !sheet.is(tag));
        let end = self.each.iter().position(|it| it.only_if.is_some_and(lacks));
        &self.each[..end.unwrap_or(self.each.len())]
    }
}

/// A change to every tile of one terrain. It is passed over if it would lay a wall or take a
/// landmark away.
#[content::documented(shared)]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Change {
    /// The old terrain.
    from: Id<Terrain>,
    /// The new one.
    to: Id<Terrain>,
}

/// Helpers that arrive with a phase.
#[content::documented(shared)]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Raising {
    /// What they are.
    kind: Id<Creature>,
    /// How many there then are, with those that are left from before.
    count: Number<1, 20>,
    /// The terrain that they arrive on. Without any, they come near their master.
    #[serde(default)]
    on: Option<Id<Terrain>>,
    /// Whether they take the tiles farthest from the player, and not the nearest.
    #[serde(default)]
    far: bool,
}

impl Part for Phases {
    const NAME: &'static str = "phases";
    const WORKS_ON: &'static [Holder] = &[Holder::Creature];
}

impl Explained for Phases {
    fn explain(&self, _: &World) -> Text {
        let later = self
            .of(None)
            .iter()
            .skip(1)
            .map(|rite| text!("phase-share", share = rite.below.as_percent()));
        match Text::join(later, text!("phase-separator")) {
            shares if shares.is_empty() => shares,
            shares => text!("phases", shares = shares),
        }
    }
}

/// The status of each phase of a unit's fight, with the share of its health at which that begins.
pub fn phases_of(world: &World, unit: Entity) -> Vec<(Id<Status>, Fraction)> {
    let sheet = world.sheet(unit);
    let each = sheet.part::<Phases>().into_iter().flat_map(|it| it.of(Some(sheet)));
    each.map(|it| (it.status, it.below)).collect()
}

/// Marks a unit with phases, so that a floor without one costs nothing.
#[derive(Component, Clone, Serialize, Deserialize)]
struct Phased;

fn enlist(world: &mut World, &mut Spawned(unit): &mut Spawned) {
    if world.sheet(unit).has::<Phases>() {
        world.entity_mut(unit).insert(Phased);
    }
}

fn advance_all(world: &mut World) {
    for unit in world.units_with::<Phased>() {
        if world.get::<creatures::Inert>(unit).is_none() {
            advance(world, unit);
        }
    }
}

fn advance(world: &mut World, unit: Entity) {
    let Some(phases) = world.sheet(unit).shared::<Phases>() else { return };
    let current = phases.each.iter().rposition(|it| status_amount(world, unit, it.status) > 0);
    let (left, most) = (health(world, unit), world.stats(unit).health);
    let heeds = !world.sheet(unit).has::<creatures::Heedless>();
    let awake = current.is_some() || left < most || heeds && dungeon::is_seen(world, unit);
    let next = phases.of(Some(world.sheet(unit))).get(current.map_or(0, |index| index + 1));
    let Some(rite) = next.filter(|it| awake && left <= it.below.floor(most)) else { return };
    current.inspect(|&index| set_status(world, unit, phases.each[index].status, 0));
    set_status(world, unit, rite.status, 1);
    let subject = Subject::of(rite.status, &world.table()[rite.status].look);
    phases
        .events
        .begins
        .map_or(Event::new("phase_began"), |it| Event::new(it.0))
        .by(world, unit)
        .about(subject)
        .tell(world);
    speak(world, unit, &rite.says);
    reshape(world, &rite.changes);
    for raising in &rite.raises {
        raise(world, unit, raising, &phases);
    }
}

fn speak(world: &mut World, unit: Entity, words: &Text) {
    if !words.is_empty() {
        Event::new("spoke").by(world, unit).about(Subject::new("line", words)).tell(world);
    }
}

fn tiles_with(world: &World, terrain: Id<Terrain>) -> impl Iterator<Item = Pos> {
    let map = &world.resource::<Map>().0;
    map.positions().filter(move |&tile| map.get(tile) == Some(&terrain))
}

/// Only plain ground is laid, and no landmark is lost, so that no content can trap the player.
fn reshape(world: &mut World, changes: &[Change]) {
    let table = world.table::<Terrain>();
    let harmless = |it: &&Change| {
        let (from, to) = (&table[it.from], &table[it.to]);
        to.walkable && to.leads.is_none() && !from.feature && from.leads.is_none()
    };
    let tiles = |&Change { from, to }: &Change| tiles_with(world, from).map(move |it| (it, to));
    let changes: Vec<&Change> = changes.iter().filter(harmless).collect();
    let changed: Vec<_> = changes.iter().copied().flat_map(tiles).collect();
    dungeon::change_terrain(world, &changed);
    changes.into_iter().for_each(|it| terrain::change_beneath(world, it.from, it.to));
}

fn raise(world: &mut World, boss: Entity, raising: &Raising, phases: &Phases) {
    let (centre, player) = (world.pos_of(boss), world.pos_of(world.player()));
    let standing = world.units().filter(|&it| world.of::<Kind>(it).0 == raising.kind).count();
    let mut taken = Vec::new();
    for _ in standing..raising.count.get() as usize {
        // One that could not be walked to might shield the boss for ever.
        let steps = dungeon::distances(world, centre);
        let is_plain = |tile| dungeon::terrain_at(world, tile).is_some_and(|it| !it.feature);
        let fits =
            |tile| dungeon::is_open(world, tile) && is_plain(tile) && steps.to(tile).is_some();
        let order = |tile: &Pos| tile.distance_squared(player) * if raising.far { -1 } else { 1 };
        let own = raising
            .on
            .into_iter()
            .flat_map(|on| tiles_with(world, on))
            .filter(|&tile| fits(tile))
            .min_by_key(order);
        let nearby = || dungeon::nearest(world, centre, |it| fits(it) && !it.within(2, centre));
        let Some(tile) = own.or_else(nearby) else { break };
        let unit = combat::spawn(world, raising.kind, tile, ());
        phases.arrivals.inspect(|dose| dose.inflict(world, unit));
        taken.push(tile);
    }
    if !taken.is_empty() {
        let subject = Subject::of(raising.kind, &world.table()[raising.kind].look);
        let event = phases
            .events
            .raises
            .map_or(Event::new("raised"), |it| Event::new(it.0))
            .by(world, boss)
            .about(subject);
        event.with("count", taken.len() as i64).over(taken).show(world);
    }
}

fn fall(world: &mut World, death: &mut Death) {
    if let Some(phases) = world.sheet(death.victim).shared::<Phases>() {
        if let Some(Label(kind)) = phases.events.ends {
            Event::new(kind).on(world, death.victim).tell(world);
        }
        speak(world, death.victim, &phases.last_words);
        reshape(world, &phases.finally);
    }
}
