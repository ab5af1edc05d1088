//! Opening a domain, and its strike each turn.

use std::collections::BTreeMap;

use abilities::{Ability, Area, Began, Casting, Effect, SummaryBuilder};
use combat::{Affliction, Left, Sheets, ThreatOwner, ThreatOwners};
use dungeon::Witnessed;
use engine::Clock;
use engine::prelude::*;

use crate::clash;
use crate::shelter::Shelter;

const DOMAIN_STRIKES: i32 = 0;

pub(crate) fn plugin(app: &mut App) {
    app.add_settings::<DomainRules>()
        .add_part::<Domain>()
        .save_floor_resource::<Domains>("domains")
        .add_fleeting::<Domains>()
        .add_stage(Began::OPEN, open)
        .add_stage(Left::END_EFFECTS, close_with_owner)
        .add_answer(SummaryBuilder::ACTIONS, summarise)
        .add_answer(ThreatOwners::AREAS, name_owners)
        .add_to_phase(Phase::Fields, DOMAIN_STRIKES, strike_all);
}

/// What all domains share.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct DomainRules {
    /// The deeds that a domain forbids the enemies inside it.
    pub holds_enemies: Vec<Id<Tag>>,
    /// The deeds that a hostile one forbids the player's side.
    pub holds_player: Vec<Id<Tag>>,
    /// The share of its maximum energy that the winner of a clash regains.
    #[serde(deserialize_with = "engine::share")]
    pub winner_regains: Fraction,
    /// The status of an enemy that opens its domain next.
    pub announcement: Affliction,
}

impl Settings for DomainRules {
    const SECTION: &'static str = "domains";
}

/// Makes a lasting ability with a `Sphere` area a domain.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Domain {
    /// What it does each turn to the enemies inside.
    strikes: Vec<Named<dyn Effect>>,
}

impl Part for Domain {
    const NAME: &'static str = "domain";
    const WORKS_ON: &'static [Holder] = &[Holder::Lasting];
}

/// The open domains, oldest first. Each is centred on its owner.
#[derive(Resource, Clone, Default, Serialize, Deserialize)]
pub(crate) struct Domains(pub Vec<Open>);

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Open {
    pub owner: UnitId,
    pub ability: Id<Ability>,
    pub radius: i32,
    /// The damage stored against each owner that it clashes with.
    pub stored: BTreeMap<UnitId, i32>,
}

impl Domains {
    /// Each open domain with its owner.
    pub fn all(world: &World) -> impl Iterator<Item = (Entity, &Open)> {
        world.resource::<Self>().0.iter().filter_map(|open| Some((world.unit(open.owner)?, open)))
    }

    /// Closes a unit's domain, and forgets what was stored against it.
    pub fn close(world: &mut World, owner: UnitId) {
        let domains = &mut world.resource_mut::<Self>().0;
        domains.retain(|open| open.owner != owner);
        domains.iter_mut().for_each(|open| _ = open.stored.remove(&owner));
    }
}

/// The radius of the domain that this use would open; none if it opens none.
fn radius(world: &World, casting: &Casting) -> Option<i32> {
    let Area::Sphere { radius } = casting.ability.area else { return None };
    casting.lasting_part::<Domain>(world).map(|_| radius.get())
}

fn open(world: &mut World, Began(casting): &mut Began) {
    let Some((radius, ability)) = radius(world, casting).zip(casting.id) else { return };
    let owner = world.id_of(casting.user);
    let open = Open { owner, ability, radius, stored: BTreeMap::new() };
    for rival in clash::rivals(world, casting.user, &open) {
        Event::new("clash_began").by(world, casting.user).on(world, rival).tell(world);
    }
    world.resource_mut::<Domains>().0.push(open);
    // The player's strikes later in this turn; anyone else has acted after that phase.
    if casting.user != world.player() {
        strike(world, owner);
    }
}

fn close_with_owner(world: &mut World, left: &mut Left) {
    Domains::close(world, world.id_of(left.0));
}

fn strike_all(world: &mut World) {
    let mut owners: Vec<UnitId> = Domains::all(world).map(|(_, open)| open.owner).collect();
    owners.sort();
    for owner in owners {
        if !world.resource::<Clock>().is_over() {
            strike(world, owner);
        }
    }
}

fn strike(world: &mut World, owner: UnitId) {
    let Some((user, open)) = Domains::all(world).find(|(_, open)| open.owner == owner) else {
        return;
    };
    let (casting, rivals) =
        (Casting::new(world, user, open.ability), clash::rivals(world, user, open));
    if !rivals.is_empty() {
        return clash::store(world, &casting, &rivals);
    }
    let (Some(domain), Ok(mut target)) =
        (casting.lasting_part::<Domain>(world), casting.target(world, Aim::None))
    else {
        return;
    };
    target.victims.retain(|&victim| !world.sheet(victim).has::<Shelter>());
    let event = Event::new("domain_struck").by(world, user).about(casting.subject());
    event.over(target.tiles.clone()).show(world);
    abilities::apply_all(&domain.strikes, world, &casting, &target);
}

fn summarise(world: &World, SummaryBuilder(casting, summary): &mut SummaryBuilder) {
    if let Some(domain) = casting.lasting_part::<Domain>(world) {
        summary.profile.domain = true;
        domain.strikes.iter().for_each(|effect| effect.summarise(world, casting, summary));
    }
}

/// A domain that is open, or about to be.
pub struct Field {
    /// Its owner's use of it.
    pub casting: Casting,
    /// Whether it is only announced.
    pub announced: bool,
    /// Whether it shares a tile with a hostile one.
    pub clashing: bool,
    /// The most damage that it has stored against one rival.
    pub stored: i32,
}

impl Field {
    /// A domain passes walls, so the player knows of it as soon as any of it is in sight.
    pub fn is_noticed(&self, world: &World) -> bool {
        let tiles = self.casting.target(world, Aim::None).map(|target| target.tiles);
        tiles.is_ok_and(|all| self.clashing || all.iter().any(|&it| dungeon::in_sight(world, it)))
    }
}

fn name_owners(world: &World, owners: &mut ThreatOwners) {
    let noticed = fields(world).into_iter().filter(|field| field.is_noticed(world));
    owners.0.extend(
        noticed.map(|it| ThreatOwner { unit: it.casting.user, has_announced: it.announced }),
    );
}

/// Every domain of this floor that is open or announced.
pub fn fields(world: &World) -> Vec<Field> {
    let open = Domains::all(world).map(|(owner, open)| Field {
        casting: Casting::new(world, owner, open.ability),
        announced: false,
        clashing: !clash::rivals(world, owner, open).is_empty(),
        stored: open.stored.values().copied().max().unwrap_or(0),
    });
    let status = world.settings::<DomainRules>().announcement.status;
    let gathering = world.units_where(|it: &combat::Statuses| it.has(status)).into_iter();
    let announced = gathering.filter_map(|unit| {
        let known = abilities::known_abilities(world, unit).into_iter();
        let mut castings = known.map(|id| Casting::new(world, unit, id));
        let casting = castings.find(|casting| radius(world, casting).is_some())?;
        Some(Field { casting, announced: true, clashing: false, stored: 0 })
    });
    open.chain(announced).collect()
}
