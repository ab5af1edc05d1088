//! Enemies that fight each other.

use abilities::Aiming;
use combat::{
    Affliction, Death, Explained, Faction, Hit, SheetBuilder, Sheets, add_explained, health,
    hostile,
};
use creatures::{Actor, Behaviour, Tactic, add_tactic, approach, try_ability};
use engine::prelude::*;

use creatures::is_elite;
use creatures::is_ordinary;

const CHANGE_SIDES: i32 = SheetBuilder::OVERRIDES + 1;
const START_FEUD: i32 = Hit::HEALTH + 83;
const NOTE_THE_BETRAYED: i32 = Hit::DEATH - 81;
const CREDIT_THE_PLAYER: i32 = Death::CREDIT - 1;

pub(crate) fn plugin(app: &mut App) {
    add_explained::<Turncoat>(app);
    add_tactic::<Quarrel>(app, "Quarrel");
    app.add_answer(CHANGE_SIDES, change_sides)
        .add_stage(START_FEUD, start_feud)
        .add_stage(NOTE_THE_BETRAYED, note_the_betrayed)
        // Before a thrall's or a latecomer's death is disowned.
        .add_stage(CREDIT_THE_PLAYER, credit_the_player);
}

/// The unit fights for another faction. What enemies kill among themselves counts as the player's.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Turncoat {
    /// Which.
    faction: Id<Faction>,
    /// What an enemy that it hits gains.
    feud: Affliction,
    /// How near to that enemy others gain it too.
    within: Reach,
}

impl Part for Turncoat {
    const NAME: &'static str = "turncoat";
}

impl Explained for Turncoat {
    fn explain(&self, _: &World) -> Text {
        let reach = self.within.get();
        text!("turncoat", reach = reach)
    }
}

fn change_sides(_: &World, draft: &mut SheetBuilder) {
    if let Some(turncoat) = draft.layers.iter().rev().find_map(|it| it.parts.get::<Turncoat>()) {
        draft.faction = turncoat.faction;
    }
}

/// The enemy that has dealt a hit to another on purpose.
fn quarreller(world: &World, hit: &Hit) -> Option<Entity> {
    let is_enemy = |unit| world.side_of(unit) == Side::Enemy;
    hit.attacker
        .filter(|&it| is_enemy(it) && is_enemy(hit.target) && hostile(world, it, hit.target))
}

fn start_feud(world: &mut World, hit: &mut Hit) {
    let Some(attacker) = quarreller(world, hit) else { return };
    let Some(turncoat) = world.sheet(attacker).shared::<Turncoat>() else { return };
    let scene = world.pos_of(hit.target);
    let joins = |&unit: &Entity| {
        let pos = world.pos_of(unit);
        unit != attacker
            && health(world, unit) > 0
            && is_ordinary(world, unit)
            && pos.within(turncoat.within.get(), scene)
            && dungeon::sees(world, pos, scene)
            && !world.sheet(unit).has::<creatures::Heedless>()
    };
    for unit in world.units().filter(joins).collect::<Vec<_>>() {
        turncoat.feud.inflict(world, unit);
    }
}

/// Killed by another enemy. It lasts no longer than the dead unit, and so is not saved.
#[derive(Component)]
struct KilledByRival;

fn note_the_betrayed(world: &mut World, hit: &mut Hit) {
    if health(world, hit.target) <= 0 && quarreller(world, hit).is_some() {
        world.entity_mut(hit.target).insert(KilledByRival);
    }
}

fn credit_the_player(world: &mut World, death: &mut Death) {
    death.by_players_side |= world.get::<KilledByRival>(death.victim).is_some();
}

/// Hunts and strikes the nearest enemy in its sight that it is at odds with, unless that is a boss
/// or a named curse.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Quarrel {
    /// How far it looks.
    within: Reach,
}

impl Quarrel {
    fn rival(&self, world: &World, &Actor { unit, pos, .. }: &Actor) -> Option<Pos> {
        let near = dungeon::occupants_around(world, pos, self.within.get()).into_iter();
        let rivals = near.filter(|&(tile, other)| {
            other != unit
                && world.side_of(other) == Side::Enemy
                && hostile(world, unit, other)
                && !is_elite(world, other)
                && pos.within(self.within.get(), tile)
                && dungeon::sees(world, pos, tile)
        });
        rivals.map(|(tile, _)| tile).min_by_key(|&tile| {
            (!dungeon::can_step(world, pos, tile), pos.distance_squared(tile), tile)
        })
    }
}

impl Tactic for Quarrel {
    fn may_apply(&self, world: &World, actor: &Actor) -> bool {
        !creatures::is_busy(world, actor.unit)
    }

    fn attempt(&self, world: &mut World, actor @ &Actor { unit, pos, .. }: &Actor) -> bool {
        let Some(tile) = self.rival(world, actor) else { return false };
        if !dungeon::can_step(world, pos, tile) {
            return approach(world, actor, tile);
        }
        let tactics = world.sheet(unit).part::<Behaviour>().map_or(&[][..], |it| &it.0);
        let mut strikes: Vec<_> = tactics.iter().flat_map(|it| it.abilities(world, unit)).collect();
        strikes.retain(|&id| world.table()[id].aim == Aiming::Adjacent);
        strikes.into_iter().any(|id| try_ability(world, unit, id, Aim::Tile(tile)))
    }

    fn explain(&self, _: &World) -> Option<Text> {
        let reach = self.within.get();
        Some(text!("quarrel", reach = reach))
    }
}
