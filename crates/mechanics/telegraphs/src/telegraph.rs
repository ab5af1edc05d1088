//! An attack that is fixed to its tiles some turns before it lands.

use abilities::{Ability, Casting, Target};
use combat::{Left, SafeTile, ThreatOwner, ThreatOwners};
use creatures::AttackersOf;
use dungeon::{Arrived, Witnessed};
use engine::prelude::*;
use engine::{Clock, Subject};

use crate::{Hazard, hazard};

/// Before the enemies act, so that the player has had exactly the actions that were promised.
const TELEGRAPHS_LAND: i32 = 50;

pub(crate) fn plugin(app: &mut App) {
    app.save_floor_resource::<Telegraphs>("omens")
        .add_fleeting::<Telegraphs>()
        .init_resource::<Spent>()
        .add_to_phase(Phase::Enemies, TELEGRAPHS_LAND, land_those_due)
        .add_answer(ThreatOwners::WARNINGS, name_owners)
        .add_answer(AttackersOf::ANNOUNCED, name_attackers)
        .add_answer(SafeTile::HAZARDS, mark_unsafe)
        .add_stage(Left::FORGET, forget_with_owner)
        .add_stage(Arrived::TELEGRAPHS, forget_while_away);
}

/// What a telegraph warns of.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Attack {
    /// A unit's ability.
    Ability(UnitId, Id<Ability>),
    /// A hazard.
    Hazard(Id<Hazard>),
}

/// Something that will happen to some tiles.
#[derive(Clone, Serialize, Deserialize)]
pub struct Telegraph {
    /// What lands.
    #[serde(rename = "menace")]
    pub attack: Attack,
    /// Where it lands.
    pub tiles: Vec<Pos>,
    centre: Pos,
    /// The number of turns that are complete when its own is being played.
    due: u64,
}

/// Work done when a telegraph has landed.
pub struct Landed(pub Telegraph);

impl Landed {
    /// Its owner does what comes of a hit or a miss.
    pub const FOLLOW_UP: i32 = 0;
}

#[derive(Resource, Clone, Default, Serialize, Deserialize)]
struct Telegraphs(Vec<Telegraph>);

/// Those whose telegraphs have landed in this phase, which was their action.
#[derive(Resource, Default)]
pub(crate) struct Spent(pub Vec<UnitId>);

impl Telegraph {
    /// The unit whose attack it is.
    pub fn owner(&self) -> Option<UnitId> {
        match self.attack {
            Attack::Ability(owner, _) => Some(owner),
            Attack::Hazard(_) => None,
        }
    }

    /// The player knows of it as soon as any of it is in sight.
    pub fn is_noticed(&self, world: &World) -> bool {
        self.tiles.iter().any(|&tile| dungeon::in_sight(world, tile))
    }

    /// The actions that the player has before it lands, between two turns.
    pub fn turns_left(&self, world: &World) -> u32 {
        (self.due + 1).saturating_sub(world.resource::<Clock>().turn) as u32
    }

    /// Its id and look.
    pub fn look<'w>(&self, world: &'w World) -> (&'static str, &'w Look) {
        match self.attack {
            Attack::Ability(_, id) => (id.as_str(), &world.table()[id].look),
            Attack::Hazard(id) => (id.as_str(), &world.table()[id].look),
        }
    }

    /// What it would deal to the player, before any defence.
    pub fn damage(&self, world: &World) -> i32 {
        match self.attack {
            Attack::Ability(owner, id) => world
                .unit(owner)
                .map_or(0, |owner| Casting::new(world, owner, id).summary(world).profile.damage),
            Attack::Hazard(id) => world.table()[id].damage_to(world, world.player()),
        }
    }

    fn event(&self, kind: &'static str, world: &World) -> Event {
        let (id, look) = self.look(world);
        let event = Event::new(kind).about(Subject::new(id, &look.name));
        let owner = self.owner().and_then(|owner| world.unit(owner));
        let event = owner.into_iter().fold(event, |event, owner| event.by(world, owner));
        event.at(self.centre).over(self.tiles.clone())
    }
}

/// The telegraphs of this floor, oldest first.
pub fn pending(world: &World) -> &[Telegraph] {
    &world.resource::<Telegraphs>().0
}

/// Whether a unit has announced something that has not landed yet.
pub fn is_pending(world: &World, unit: Entity) -> bool {
    pending(world).iter().any(|telegraph| telegraph.owner() == Some(world.id_of(unit)))
}

/// Shows tiles on which an ability will land once the player has had `turns` actions. It is
/// broken off if its owner is gone, or on any turn until then may not use it.
pub fn announce(
    world: &mut World,
    owner: Entity,
    ability: Id<Ability>,
    tiles: Vec<Pos>,
    turns: u32,
) {
    show_ahead(world, Attack::Ability(world.id_of(owner), ability), tiles, turns);
}

/// The same for a hazard, which nothing breaks off.
pub fn announce_hazard(world: &mut World, hazard: Id<Hazard>, tiles: Vec<Pos>, turns: u32) {
    show_ahead(world, Attack::Hazard(hazard), tiles, turns);
}

fn show_ahead(world: &mut World, attack: Attack, tiles: Vec<Pos>, turns: u32) {
    let player = world.pos_of(world.player());
    let Some(&centre) = tiles.iter().min_by_key(|tile| tile.distance_squared(player)) else {
        return;
    };
    let turns = turns.max(1);
    let telegraph =
        Telegraph { attack, tiles, centre, due: world.resource::<Clock>().turn + u64::from(turns) };
    let underfoot = telegraph.tiles.contains(&player);
    telegraph.event("omen", world).with("turns", turns).with("underfoot", underfoot).show(world);
    world.resource_mut::<Telegraphs>().0.push(telegraph);
}

fn land_those_due(world: &mut World) {
    world.resource_mut::<Spent>().0.clear();
    // Also those not yet due, since a stun may be over by then.
    while let Some(index) =
        pending(world).iter().position(|telegraph| is_hindered(world, telegraph))
    {
        let telegraph = world.resource_mut::<Telegraphs>().0.remove(index);
        telegraph.event("omen_broken", world).show(world);
    }
    let turn = world.resource::<Clock>().turn;
    while let Some(index) = pending(world).iter().position(|telegraph| telegraph.due <= turn) {
        let telegraph = world.resource_mut::<Telegraphs>().0.remove(index);
        if !world.resource::<Clock>().is_over() && land(world, &telegraph) {
            run_stages(world, Landed(telegraph));
        }
    }
}

fn is_hindered(world: &World, telegraph: &Telegraph) -> bool {
    let Attack::Ability(owner, ability) = telegraph.attack else { return false };
    let tags = || world.table()[ability].tags.iter().map(|tag| tag.as_str());
    world.unit(owner).is_some_and(|owner| permit(world, owner, tags()).is_err())
}

fn land(world: &mut World, telegraph: &Telegraph) -> bool {
    let (id, ability) = match telegraph.attack {
        Attack::Ability(owner, ability) => (owner, ability),
        Attack::Hazard(id) => {
            telegraph.event("omen_struck", world).show(world);
            hazard::strike(world, id, &telegraph.tiles);
            return true;
        }
    };
    let Some(owner) = world.unit(id) else { return false };
    let casting = Casting::new(world, owner, ability);
    if is_hindered(world, telegraph) {
        telegraph.event("omen_broken", world).show(world);
        return false;
    }
    world.resource_mut::<Spent>().0.push(id);
    let target = Target {
        centre: telegraph.centre,
        direction: Direction::towards(world.pos_of(owner), telegraph.centre),
        tiles: telegraph.tiles.clone(),
        victims: casting.victims(world, &telegraph.tiles),
    };
    casting.perform(world, &target);
    true
}

fn name_owners(world: &World, owners: &mut ThreatOwners) {
    let noticed = pending(world).iter().filter(|telegraph| telegraph.is_noticed(world));
    let units = noticed.filter_map(|telegraph| world.unit(telegraph.owner()?));
    owners.0.extend(units.map(|unit| ThreatOwner { unit, has_announced: false }));
}

fn name_attackers(world: &World, AttackersOf(tile, attackers): &mut AttackersOf) {
    let aimed = pending(world).iter().filter(|it| it.tiles.contains(tile));
    attackers.extend(aimed.filter_map(|it| world.unit(it.owner()?)));
}

fn mark_unsafe(world: &World, footing: &mut SafeTile) {
    footing.safe &= pending(world).iter().all(|it| !it.tiles.contains(&footing.tile));
}

fn forget_with_owner(world: &mut World, left: &mut Left) {
    let gone = Some(world.id_of(left.0));
    world.resource_mut::<Telegraphs>().0.retain(|telegraph| telegraph.owner() != gone);
}

/// Nothing may land on a player who has only just come back.
fn forget_while_away(world: &mut World, arrived: &mut Arrived) {
    if arrived.turns_away.is_some() {
        world.resource_mut::<Telegraphs>().0.clear();
    }
}
