//! Sleep, and what ends it.

use bevy_ecs::query::{QueryState, Without};
use combat::{Explained, Gone, Hit, Sheet, Sheets, Statuses, add_explained};
use creatures::{Alerted, Heedless};
use engine::Position;
use engine::prelude::*;
use views::{
    AddViews, Awareness, Hazard, HazardKind, Json, Observation, UnitInspection, View, list_view,
};

use crate::arrivals::MonsterRules;

/// After the enemies have acted, so that one which wakes does not act in the same turn.
const STIR: i32 = 171;
/// It runs for a miss too.
const WAKE_THE_STRUCK: i32 = Hit::HEALTH + 40;
const NOTE_DORMANCY: i32 = UnitInspection::STATE + 20;

pub(crate) fn plugin(app: &mut App) {
    add_explained::<Mean>(app);
    add_explained::<EndsWhenStruck>(app);
    add_explained::<Quiet>(app);
    add_explained::<Aggravates>(app);
    app.add_stage(Alerted::WAKE, |world, &mut Alerted(unit)| wake(world, unit))
        .add_stage(WAKE_THE_STRUCK, |world, hit: &mut Hit| wake(world, hit.target))
        .add_to_phase(Phase::Recovery, STIR, stir)
        .add_answer(Awareness::LURKING, |world, it: &mut Awareness| {
            it.lurks = is_dormant(world, it.unit)
        })
        .add_answer(NOTE_DORMANCY, |world, it: &mut UnitInspection| {
            it.qualities.placid = is_dormant(world, it.unit)
        })
        .add_view::<Dormant>();
}

/// It may wake from its first sleep in each turn that it is in sight.
#[content::documented]
#[derive(Deserialize)]
struct Mean;

impl Part for Mean {
    const NAME: &'static str = "mean";
}

impl Explained for Mean {
    fn explain(&self, world: &World) -> Text {
        text!("mean", percent = world.settings::<MonsterRules>().wakes.as_percent())
    }
}

/// On a status: an attack on its bearer ends it, hit or miss.
#[content::documented]
#[derive(Deserialize)]
struct EndsWhenStruck;

impl Part for EndsWhenStruck {
    const NAME: &'static str = "ends_when_struck";
    const WORKS_ON: &'static [Holder] = &[Holder::Status];
}

impl Explained for EndsWhenStruck {
    fn explain(&self, _: &World) -> Text {
        text!("ends-when-struck")
    }
}

/// On the player: being seen wakes no monster.
#[content::documented]
#[derive(Deserialize)]
struct Quiet;

impl Part for Quiet {
    const NAME: &'static str = "quiet";
    const WORKS_ON: &'static [Holder] = Holder::PLAYER;
}

impl Explained for Quiet {
    fn explain(&self, _: &World) -> Text {
        text!("quiet")
    }
}

/// On the player: no monster stays in its first sleep.
#[content::documented]
#[derive(Deserialize)]
struct Aggravates;

impl Part for Aggravates {
    const NAME: &'static str = "aggravates";
    const WORKS_ON: &'static [Holder] = Holder::PLAYER;
}

impl Explained for Aggravates {
    fn explain(&self, _: &World) -> Text {
        text!("aggravates")
    }
}

fn wake(world: &mut World, unit: Entity) {
    // One who is about to die does so in its sleep.
    if combat::health(world, unit) > 0 {
        let ends = Statuses::of(world, unit)
            .filter(|&(id, _)| world.table()[id].parts.get::<EndsWhenStruck>().is_some());
        Vec::from_iter(ends).into_iter().for_each(|(id, _)| combat::end_status(world, unit, id));
    }
}

/// Whether a monster is in its first sleep, and nothing else keeps it still.
fn is_only_asleep(world: &World, unit: Entity) -> bool {
    let asleep = world.settings::<MonsterRules>().asleep;
    let mut stilling = Statuses::of(world, unit)
        .filter(|&(id, _)| world.table()[id].parts.get::<Heedless>().is_some());
    stilling.next().is_some_and(|(id, _)| id == asleep) && stilling.next().is_none()
}

/// Whether a monster will stay as it is unless it is struck, as far as the player knows.
fn is_dormant(world: &World, unit: Entity) -> bool {
    let is_quiet =
        || world.sheet(world.player()).known_layers().any(|it| it.parts.get::<Quiet>().is_some());
    let sheet = world.sheet(unit);
    sheet.has::<Heedless>() && (!sheet.has::<Mean>() || !is_only_asleep(world, unit) || is_quiet())
}

type Living =
    QueryState<(Entity, &'static UnitId, &'static Position, &'static Sheet), Without<Gone>>;

fn stir(world: &mut World, units: &mut Living) {
    let own = world.sheet(world.player());
    let (is_quiet, aggravates) = (own.has::<Quiet>(), own.has::<Aggravates>());
    let mut stirred = {
        let in_sight = dungeon::player_sight(world);
        let hears = |pos: Pos, sheet: &Sheet| {
            aggravates || (!is_quiet && in_sight(pos) && sheet.has::<Mean>())
        };
        let all = units.iter(world).filter(|&(_, _, pos, sheet)| hears(pos.0, sheet));
        Vec::from_iter(all.map(|(unit, &id, ..)| (id, unit)))
    };
    stirred.sort_unstable_by_key(|&(id, _)| id);
    for (_, unit) in stirred {
        let wakes = world.settings::<MonsterRules>().wakes;
        if is_only_asleep(world, unit) && (aggravates || engine::happens(world, "waking", wakes)) {
            creatures::provoke(world, unit);
        }
    }
}

list_view! {
/// The tiles of the monsters in sight that stay as they are unless they are struck.
Dormant(Pos)
}

impl View for Dormant {
    const NAME: &'static str = "dormant";

    fn observe(world: &World) -> Option<Self> {
        let is_one = |&unit: &Entity| dungeon::is_seen(world, unit) && is_dormant(world, unit);
        Self::of(world.units().skip(1).filter(is_one).map(|unit| world.pos_of(unit)))
    }

    fn json(_: &Observation, _: &mut Json) {}

    fn hazards(seen: &Observation, hazards: &mut Vec<Hazard>) {
        for &tile in seen.list::<Self>() {
            let name = seen.unit_at(tile).map(|unit| unit.look.name.clone()).unwrap_or_default();
            hazards.push(Hazard { tiles: vec![tile], name, kind: HazardKind::Lasting });
        }
    }
}
