//! The tactic of making a weaker spirit over into brood.

use combat::{Affliction, Creature, Kind, Sheets, status_amount};
use creatures::{Actor, Tactic, add_tactic};
use dungeon::Witnessed;
use engine::Subject;
use engine::prelude::*;
use territories::{NamedCurse, Thrall};

use super::breeding::remake;
use super::nest::is_roused;

pub(super) fn plugin(app: &mut App) {
    add_tactic::<Adopt>(app, "Adopt");
}

/// Replaces a weaker unit of its faction that it sees. It spares named curses, thralls and whatever
/// drops items.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Adopt {
    /// What the other must have.
    tag: Id<Tag>,
    /// The share of its own maximum health under which the other's must be.
    weaker_than: Fraction,
    /// How near the other must be.
    within: Reach,
    /// What takes its place.
    becomes: Id<Creature>,
    /// A status that this begins with.
    #[serde(default)]
    arrives: Option<Affliction>,
    /// A status that must run out before it does so again.
    cooldown: Affliction,
}

impl Adopt {
    fn would_take(&self, world: &World, actor: &Actor, other: Entity) -> bool {
        let (sheet, tile) = (world.sheet(other), world.pos_of(other));
        // Whatever carries something is left alone, since that may be a key.
        let free =
            !sheet.has::<NamedCurse>() && !sheet.has::<Thrall>() && !sheet.has::<items::Drops>();
        (free && other != actor.unit && sheet.faction == world.sheet(actor.unit).faction)
            && (sheet.is(self.tag) && sheet.stats.health < self.weaker_than.ceil(actor.max_health))
            && actor.pos.within(self.within.get(), tile)
            && dungeon::sees(world, actor.pos, tile)
    }
}

impl Tactic for Adopt {
    fn may_apply(&self, world: &World, actor: &Actor) -> bool {
        is_roused(world, actor) && status_amount(world, actor.unit, self.cooldown.status) == 0
    }

    fn attempt(&self, world: &mut World, actor: &Actor) -> bool {
        let weaker = world.units().skip(1).filter(|&other| self.would_take(world, actor, other));
        // The one nearest to the player, who should see it happen.
        let nearest = weaker.min_by_key(|&it| world.pos_of(it).distance_squared(actor.player_pos));
        let Some(spirit) = nearest else { return false };
        let was = Subject::of(world.of::<Kind>(spirit).0, &world.sheet(spirit).look);
        let servant = remake(world, spirit, self.becomes, self.arrives);
        Event::new("spirit_turned").by(world, actor.unit).on(world, servant).about(was).show(world);
        self.cooldown.inflict(world, actor.unit);
        true
    }

    fn explain(&self, world: &World) -> Option<Text> {
        let (servant, reach) = (&world.table()[self.becomes].look.name, self.within.get());
        Some(text!("adopt", servant = servant, reach = reach))
    }
}
