//! An attack that is fixed to its tiles some turns before it lands.

use abilities::{Ability, Casting, Target};
use combat::{Backer, Backers, Left};
use dungeon::{Arrived, Witnessed};
use engine::prelude::*;
use engine::{Clock, Subject};

use crate::{Hazard, hazard};

pub(crate) fn plugin(app: &mut App) {
    app.save_floor_resource::<Omens>("omens")
        .init_resource::<Spent>()
        // Before the enemies act, so that the player has had exactly the actions that were promised.
        .add_to_phase(Phase::Enemies, 50, fulfil_those_due)
        .add_answer(300, name_owners)
        .add_stage(50, forget_with_owner)
        .add_stage(50, forget_while_away);
}

/// What an omen foretells.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Menace {
    /// A unit's ability.
    Ability(UnitId, Id<Ability>),
    /// A hazard.
    Hazard(Id<Hazard>),
}

/// Something that will happen to some tiles.
#[derive(Clone, Serialize, Deserialize)]
pub struct Omen {
    /// What.
    pub menace: Menace,
    /// Where.
    pub tiles: Vec<Pos>,
    centre: Pos,
    /// The number of turns that are complete when its own is being played.
    due: u64,
}

/// Work done when an omen has landed.
pub struct Fulfilled(pub Omen);

#[derive(Resource, Default, Serialize, Deserialize)]
struct Omens(Vec<Omen>);

/// Those whose omens have landed in this phase, which was their action.
#[derive(Resource, Default)]
pub(crate) struct Spent(pub Vec<UnitId>);

impl Omen {
    /// The unit whose attack it is.
    pub fn owner(&self) -> Option<UnitId> {
        match self.menace {
            Menace::Ability(owner, _) => Some(owner),
            Menace::Hazard(_) => None,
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
        match self.menace {
            Menace::Ability(_, id) => (id.as_str(), &world.table()[id].look),
            Menace::Hazard(id) => (id.as_str(), &world.table()[id].look),
        }
    }

    /// What it would deal to the player, before any defence.
    pub fn damage(&self, world: &World) -> i32 {
        match self.menace {
            Menace::Ability(owner, id) => world
                .unit(owner)
                .map_or(0, |owner| Casting::new(world, owner, id).summary(world).profile.damage),
            Menace::Hazard(id) => world.table()[id].damage_to(world, world.player()),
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

/// The omens of this floor, oldest first.
pub fn pending(world: &World) -> &[Omen] {
    &world.resource::<Omens>().0
}

/// Whether a unit has announced something that has not landed yet.
pub fn is_pending(world: &World, unit: Entity) -> bool {
    pending(world).iter().any(|omen| omen.owner() == Some(world.id_of(unit)))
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
    foretell(world, Menace::Ability(world.id_of(owner), ability), tiles, turns);
}

/// The same for a hazard, which nothing breaks off.
pub fn announce_hazard(world: &mut World, hazard: Id<Hazard>, tiles: Vec<Pos>, turns: u32) {
    foretell(world, Menace::Hazard(hazard), tiles, turns);
}

fn foretell(world: &mut World, menace: Menace, tiles: Vec<Pos>, turns: u32) {
    let player = world.pos_of(world.player());
    let Some(&centre) = tiles.iter().min_by_key(|tile| tile.distance_squared(player)) else {
        return;
    };
    let turns = turns.max(1);
    let omen =
        Omen { menace, tiles, centre, due: world.resource::<Clock>().turn + u64::from(turns) };
    let underfoot = omen.tiles.contains(&player);
    omen.event("omen", world).with("turns", turns).with("underfoot", underfoot).show(world);
    world.resource_mut::<Omens>().0.push(omen);
}

fn fulfil_those_due(world: &mut World) {
    world.resource_mut::<Spent>().0.clear();
    // Also those not yet due, since a stun may be over by then.
    while let Some(index) = pending(world).iter().position(|omen| is_hindered(world, omen)) {
        let omen = world.resource_mut::<Omens>().0.remove(index);
        omen.event("omen_broken", world).show(world);
    }
    let turn = world.resource::<Clock>().turn;
    while let Some(index) = pending(world).iter().position(|omen| omen.due <= turn) {
        let omen = world.resource_mut::<Omens>().0.remove(index);
        if !world.resource::<Clock>().is_over() && fulfil(world, &omen) {
            run_stages(world, Fulfilled(omen));
        }
    }
}

fn is_hindered(world: &World, omen: &Omen) -> bool {
    let Menace::Ability(owner, ability) = omen.menace else { return false };
    let tags = || world.table()[ability].tags.iter().map(|tag| tag.as_str());
    world.unit(owner).is_some_and(|owner| permit(world, owner, tags()).is_err())
}

fn fulfil(world: &mut World, omen: &Omen) -> bool {
    let (id, ability) = match omen.menace {
        Menace::Ability(owner, ability) => (owner, ability),
        Menace::Hazard(id) => {
            omen.event("omen_struck", world).show(world);
            hazard::strike(world, id, &omen.tiles);
            return true;
        }
    };
    let Some(owner) = world.unit(id) else { return false };
    let casting = Casting::new(world, owner, ability);
    if is_hindered(world, omen) {
        omen.event("omen_broken", world).show(world);
        return false;
    }
    world.resource_mut::<Spent>().0.push(id);
    let target = Target {
        centre: omen.centre,
        direction: Direction::towards(world.pos_of(owner), omen.centre),
        tiles: omen.tiles.clone(),
        victims: casting.victims(world, &omen.tiles),
    };
    casting.perform(world, &target);
    true
}

fn name_owners(world: &World, backers: &mut Backers) {
    let noticed = pending(world).iter().filter(|omen| omen.is_noticed(world));
    let owners = noticed.filter_map(|omen| world.unit(omen.owner()?));
    backers.0.extend(owners.map(|unit| Backer { unit, has_announced: false }));
}

fn forget_with_owner(world: &mut World, left: &mut Left) {
    let gone = Some(world.id_of(left.0));
    world.resource_mut::<Omens>().0.retain(|omen| omen.owner() != gone);
}

/// Nothing may land on a player who has only just come back.
fn forget_while_away(world: &mut World, arrived: &mut Arrived) {
    if arrived.turns_away.is_some() {
        world.resource_mut::<Omens>().0.clear();
    }
}
