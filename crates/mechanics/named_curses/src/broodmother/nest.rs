//! A mother, the place that she keeps to, and her grief.

use combat::{Affliction, Creature, Death, Explained, Kind, Sheets, Spawned, add_explained};
use creatures::{Actor, Tactic, add_tactic};
use engine::prelude::*;

/// After the energy, and before the points.
const MOTHERS_MOURN: i32 = 144;
/// Before the enemies act.
const MOTHERS_ROUSE: i32 = 44;
const SETTLE: i32 = Spawned::PREPARE + 6;

pub(super) fn plugin(app: &mut App) {
    add_explained::<Mother>(app);
    add_tactic::<GuardNest>(app, "GuardNest");
    app.save_component::<Nest>("nest")
        .add_stage(SETTLE, settle)
        .add_stage(MOTHERS_MOURN, mourn)
        .add_to_phase(Phase::Enemies, MOTHERS_ROUSE, rouse);
}

/// Makes the tile where the unit appears its nest, which `GuardNest`, `Lay` and `Adopt` need. They
/// wait until the player has seen it.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Mother {
    /// The kind whose death grieves it.
    mourns: Id<Creature>,
    /// The status that it then takes on.
    grief: Affliction,
}

impl Part for Mother {
    const NAME: &'static str = "mother";
    const WORKS_ON: &'static [Holder] = &[Holder::Creature];
}

impl Explained for Mother {
    fn explain(&self, world: &World) -> Text {
        let (egg, grief) = (&world.table()[self.mourns].look.name, self.grief.summary(world));
        text!("mother", egg = egg, grief = grief)
    }
}

/// What a mother remembers.
#[derive(Component, Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Nest {
    home: Pos,
    /// Whether she and the player have seen each other.
    roused: bool,
    /// Those that she has laid, in all.
    pub laid: i32,
    /// Those of them that live. They are counted here because a forecast has only those in sight.
    pub living: i32,
}

/// Whether a mother has met the player, and knows where they are.
pub(super) fn is_roused(world: &World, actor: &Actor) -> bool {
    actor.aware && world.get::<Nest>(actor.unit).is_some_and(|nest| nest.roused)
}

fn settle(world: &mut World, &mut Spawned(unit): &mut Spawned) {
    if world.sheet(unit).has::<Mother>() {
        let home = world.pos_of(unit);
        world.entity_mut(unit).insert(Nest { home, ..Nest::default() });
    }
}

fn rouse(world: &mut World) {
    for unit in world.units_with::<Nest>() {
        if dungeon::is_seen(world, unit)
            && let Some(mut nest) = world.get_mut::<Nest>(unit)
            && !std::mem::replace(&mut nest.roused, true)
        {
            Event::new("mother_roused").by(world, unit).tell(world);
        }
    }
}

fn mourn(world: &mut World, death: &mut Death) {
    if world.get::<Nest>(death.victim).is_some() {
        Event::new("mother_fell").on(world, death.victim).tell(world);
    }
    let kind = world.of::<Kind>(death.victim).0;
    for unit in world.units_with::<Nest>() {
        let mother = world.sheet(unit).part::<Mother>().filter(|it| it.mourns == kind);
        let Some(grief) = mother.map(|it| it.grief) else { continue };
        if combat::status_amount(world, unit, grief.status) == 0 {
            let howl = Event::new("mother_bereaved");
            if dungeon::is_seen(world, unit) { howl.by(world, unit) } else { howl }.tell(world);
        }
        grief.inflict(world, unit);
    }
}

/// Walks at a player who is near its nest, and otherwise back to it.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct GuardNest {
    /// How far from the nest it goes.
    leash: Reach,
    /// A status that it takes on with each step.
    #[serde(default)]
    after_a_step: Option<Affliction>,
}

impl Tactic for GuardNest {
    fn attempt(&self, world: &mut World, actor: &Actor) -> bool {
        let Actor { unit, pos, player_pos, .. } = *actor;
        let Some(home) = world.get::<Nest>(unit).map(|nest| nest.home) else { return false };
        let leash = self.leash.get();
        let chases = is_roused(world, actor) && home.within(leash + 1, player_pos);
        let goal = if chases { player_pos } else { home };
        if goal == pos || permit(world, unit, [Tag::MOVE]).is_err() {
            return false;
        }
        let steps = dungeon::distances(world, goal);
        let Some(now) = steps.to(pos) else { return false };
        // A step to the side gets her round her own eggs.
        let gains = |left| left < now || (left == now && now > 1);
        let allowed = |tile| home.within(leash, tile) || !home.within(leash, pos);
        let step = steps.best_step(world, pos).filter(|&(tile, left)| gains(left) && allowed(tile));
        let Some((tile, _)) = step else { return false };
        combat::step(world, unit, tile);
        self.after_a_step.inspect(|dose| dose.inflict(world, unit));
        true
    }

    fn explain(&self, _: &World) -> Option<Text> {
        let leash = self.leash.get();
        Some(match self.after_a_step {
            Some(_) => text!("guards-nest-slowly", leash = leash),
            None => text!("guards-nest", leash = leash),
        })
    }
}
