//! What traps do, and to whom. The player sets off any by coming onto it, and enemies the found ones.

use combat::{Affliction, Delivery, Hit, SafeTile, is_alive};
use dungeon::{Appearance, Entered, Lying, Map, Moved, StepWarning, Terrain, Tower, Witnessed};
use engine::Subject;
use engine::prelude::*;
use engine::turn::CommandEnds;
use items::Item;

use crate::secrets::{settle, trap_tell_at};

/// Before the enemies act.
const CATCH_THE_PUSHED: i32 = -62;
/// After every unit has acted.
const CATCH_THE_WALKERS: i32 = 961;
/// Before sight is brought up to date, since a trap may move its victim.
const CATCH_AFTER_COMMAND: i32 = -62;
/// After keen senses have found what they can.
const SPOIL_UNDER_ITEMS: i32 = -57;
const AVOID_TRAPS: i32 = SafeTile::HAZARDS + 2;

pub(crate) fn plugin(app: &mut App) {
    app.add_part::<Trap>()
        .init_resource::<PendingVictims>()
        // Before stairs, after which the tile would be one of another floor.
        .add_stage(Entered::TRAPS, |world, _: &mut Entered| step_on(world))
        .add_stage(Moved::TRAPS, note_the_victim)
        .add_to_phase(Phase::Enemies, CATCH_THE_PUSHED, catch_victims)
        .add_to_phase(Phase::Enemies, CATCH_THE_WALKERS, catch_victims)
        .add_stage(CATCH_AFTER_COMMAND, |world, _: &mut CommandEnds| catch_victims(world))
        .add_stage(SPOIL_UNDER_ITEMS, spoil_under_items)
        .add_answer(StepWarning::TRAPS, warn)
        .add_answer(AVOID_TRAPS, |world, footing: &mut SafeTile| {
            footing.safe &= !dungeon::terrain_at(world, footing.tile).is_some_and(is_trap)
                && trap_tell_at(world, footing.tile).is_none();
        })
        .add_answer(Appearance::TRAPS, describe)
        .add_lasting_part(damage_of_all);
}

/// A trap never kills, so its tooltip changes with the player's health once that is low.
fn damage_of_all(world: &World) -> u64 {
    let traps = world.table::<Terrain>().iter().filter_map(|(_, it)| it.parts.get::<Trap>());
    traps.map(|trap| u64::from(trap.damage_to(world, world.player()).unsigned_abs())).sum()
}

/// On terrain: it goes off under the player. One that `becomes` something else does so once, and also
/// under an enemy if it has been found.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Trap {
    /// What it deals, which nothing blocks. It never takes the player's last point of health.
    #[serde(default)]
    damage: Amount,
    /// More damage for each floor of depth.
    #[serde(default)]
    per_floor: Fraction,
    /// More damage, as a share of the victim's maximum health.
    #[serde(default, deserialize_with = "engine::share")]
    share: Fraction,
    /// A status for the victim.
    #[serde(default)]
    inflicts: Option<Affliction>,
    /// The enemies within this many tiles come hunting.
    #[serde(default)]
    rouses: Reach,
    /// What burns within this many tiles catches fire.
    #[serde(default)]
    ignites: Reach,
    /// Whether it sends the victim away, as `Teleport` does.
    #[serde(default)]
    teleports: bool,
    /// What else it does to its victim. These can kill.
    #[serde(default)]
    effects: Vec<Named<dyn abilities::Effect>>,
    /// The ground that is left. Without it, the trap stays.
    #[serde(default)]
    becomes: Option<Id<Terrain>>,
}

impl Part for Trap {
    const NAME: &'static str = "trap";
    const WORKS_ON: &'static [Holder] = &[Holder::Terrain];
}

/// Those who have come onto a trap, by a step or not. It is empty between commands.
#[derive(Resource, Default)]
struct PendingVictims(Vec<UnitId>);

/// Whether terrain is a trap that has not gone off.
pub fn is_trap(terrain: &Terrain) -> bool {
    terrain.parts.get::<Trap>().is_some()
}

pub(crate) fn check(content: &Content, id: Id<Terrain>) -> Result<(), Text> {
    let table = content.table::<Terrain>();
    let Some(&Trap { becomes, .. }) = table[id].parts.get() else { return Ok(()) };
    if !table[id].is_ground() {
        Err(text!("trap-unwalkable", id = id.as_str()))
    } else if let Some(becomes) =
        becomes.filter(|&it| !table[it].is_ground() || is_trap(&table[it]))
    {
        Err(text!("remains-unfit", id = id.as_str(), becomes = becomes.as_str()))
    } else {
        Ok(())
    }
}

impl Trap {
    fn damage_to(&self, world: &World, victim: Entity) -> i32 {
        let depth = self.per_floor.round(world.resource::<Tower>().floor as i32);
        let full =
            self.damage.get() + depth + self.share.round(combat::own_max_health(world, victim));
        // A trap wounds the player, and never kills.
        if victim == world.player() {
            full.min(combat::health(world, victim) - 1).max(0)
        } else {
            full
        }
    }

    fn phrases(&self, world: &World) -> Vec<Text> {
        let damage = self.damage_to(world, world.player());
        let phrases = [
            (damage > 0).then(|| text!("trap-damage", damage = damage)),
            self.inflicts.map(|dose| text!("trap-leaves", dose = dose.summary(world))),
            (self.rouses.get() > 0).then(|| text!("trap-rouses", reach = self.rouses.get())),
            (self.ignites.get() > 0).then(|| text!("trap-ignites", reach = self.ignites.get())),
            self.teleports.then(|| text!("trap-teleports")),
            (!self.effects.is_empty()).then(|| {
                abilities::explain_all(&self.effects, &abilities::Voice::of_ability(world))
                    .capitalized()
            }),
        ];
        phrases.into_iter().flatten().collect()
    }
}

fn describe(world: &World, appearance: &mut Appearance) {
    if let Some(trap) = world.table()[appearance.terrain].parts.get::<Trap>() {
        appearance.danger += trap.damage_to(world, world.player());
        appearance.summary.extend(trap.phrases(world));
        appearance.summary.push(match trap.becomes {
            Some(_) => text!("trap-goes-off-once"),
            None => text!("trap-stays"),
        });
    }
}

fn warn(world: &World, treading: &mut StepWarning) {
    let Some(terrain) = dungeon::terrain_at(world, treading.pos) else { return };
    if let Some(trap) = terrain.parts.get::<Trap>().filter(|_| is_grounded(world, world.player())) {
        let effects = trap.phrases(world).into_iter().map(|it| it.as_sentence());
        let question = Text::sentences(effects.chain([text!("step-anyway")]));
        treading.caution =
            Some(text!("trap-caution", trap = &terrain.look.name, question = question));
    }
}

fn is_grounded(world: &World, unit: Entity) -> bool {
    engine::allows(world, unit, Tag::GROUND).is_ok()
}

/// Whether a tile has a found trap that goes off only once.
fn is_spendable(world: &World, pos: Pos) -> bool {
    let trap = dungeon::terrain_at(world, pos).and_then(|it| it.parts.get::<Trap>());
    trap.is_some_and(|trap| trap.becomes.is_some())
}

fn step_on(world: &mut World) {
    if !is_grounded(world, world.player()) {
        return;
    }
    let pos = world.pos_of(world.player());
    let tell = trap_tell_at(world, pos);
    if let Some(tell) = tell.as_ref().filter(|tell| settle(world, tell).is_empty()) {
        let subject = Subject::of(tell.sign, &world.table()[tell.sign].look);
        Event::new("false_tell").about(subject).at(pos).with("trap", true).tell(world);
    }
    let was_hidden = tell.is_some() || crate::uncover(world, pos).is_some();
    spring(world, world.player(), was_hidden);
}

fn note_the_victim(world: &mut World, &mut Moved { unit, from, to }: &mut Moved) {
    let found = || is_spendable(world, to);
    let caught = match world.side_of(unit) {
        Side::Player => from != to && (found() || trap_tell_at(world, to).is_some()),
        side => side == Side::Enemy && found(),
    };
    if caught {
        let id = world.id_of(unit);
        world.resource_mut::<PendingVictims>().0.push(id);
    }
}

fn catch_victims(world: &mut World) {
    for id in std::mem::take(&mut world.resource_mut::<PendingVictims>().0) {
        match world.unit(id).filter(|&unit| is_alive(world, unit)) {
            Some(unit) if unit == world.player() => step_on(world),
            Some(unit) => spring(world, unit, false),
            None => {}
        }
    }
}

/// Spends the found trap on a tile, and returns it with its name.
fn spend(world: &mut World, pos: Pos) -> Option<(std::sync::Arc<Trap>, Subject)> {
    let id = *world.resource::<Map>().0.get(pos)?;
    let (trap, look) = (world.table()[id].parts.shared::<Trap>()?, &world.table()[id].look);
    let subject = Subject::of(id, look);
    dungeon::change_terrain(world, &Vec::from_iter(trap.becomes.map(|ground| (pos, ground))));
    Some((trap, subject))
}

fn spring(world: &mut World, victim: Entity, hidden: bool) {
    let pos = world.pos_of(victim);
    let Some((trap, subject)) = spend(world, pos) else { return };
    let event = Event::new("trap_sprung").on(world, victim).about(subject.clone()).at(pos);
    event.with("hidden", hidden).show(world);
    let damage = trap.damage_to(world, victim);
    if damage > 0 {
        let hit = Hit::new(None, victim, subject.clone(), damage);
        Hit { delivery: Delivery::Lingering, cursed: true, ..hit }.land(world);
    }
    trap.inflicts.inspect(|dose| dose.inflict(world, victim));
    if trap.rouses.get() > 0 {
        let near = |&unit: &Entity| pos.within(trap.rouses.get(), world.pos_of(unit));
        let hearers: Vec<Entity> = world.units().filter(near).collect();
        hearers.into_iter().for_each(|unit| creatures::provoke(world, unit));
    }
    if trap.ignites.get() > 0 {
        let tiles: Vec<Pos> = dungeon::tiles_seen_from(world, pos, trap.ignites.get()).collect();
        run_stages(world, dungeon::Ignition(tiles));
    }
    if trap.teleports && is_alive(world, victim) {
        crate::teleport(world, victim);
    }
    if !trap.effects.is_empty() {
        let casting = abilities::Casting::of_trigger(victim, subject, Default::default());
        abilities::apply_all(&trap.effects, world, &casting, &abilities::Target::on(pos));
    }
}

/// A key may fall anywhere, and nothing must be fetched off a trap.
fn spoil_under_items(world: &mut World, _: &mut CommandEnds) {
    if !crate::secrets::has_tells(world) {
        return;
    }
    let suspect = |&pos: &Pos| {
        dungeon::in_sight(world, pos)
            && (trap_tell_at(world, pos).is_some() || is_spendable(world, pos))
    };
    let under = world.resource::<Lying<Item>>().all().map(|(pos, _)| pos).filter(suspect);
    for pos in under.collect::<Vec<_>>() {
        trap_tell_at(world, pos).inspect(|tell| _ = settle(world, tell));
        if let Some((_, subject)) = spend(world, pos) {
            Event::new("trap_spoiled").about(subject).at(pos).tell(world);
        }
    }
}
