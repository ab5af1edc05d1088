//! The tactic of announcing an attack on every other row of a room, or every other column.

use abilities::{Ability, Casting};
use combat::{Affliction, status_amount};
use creatures::{Actor, Tactic};
use engine::prelude::*;

use crate::pursuit::{can_get_clear, now};

pub(super) fn plugin(app: &mut App) {
    telegraphs::add_announcing_tactic::<Stripes>(app, "Stripes");
}

/// Announces an ability on every other row or column of its area, one action ahead, if the player
/// could step clear.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Stripes {
    /// An ability that is centred on its user.
    with: Id<Ability>,
    /// A status that the unit takes on, and that must run out before it announces again.
    cooldown: Affliction,
}

impl Tactic for Stripes {
    fn attempt(&self, world: &mut World, actor: &Actor) -> bool {
        let Actor { unit, player, player_pos, .. } = *actor;
        if status_amount(world, unit, self.cooldown.status) > 0 {
            return false;
        }
        let casting = Casting::new(world, unit, self.with);
        let target = casting.check(world).and_then(|()| casting.target(world, Aim::None)).ok();
        let Some(area) = target.filter(|it| it.victims.contains(&player)) else { return false };
        let stripes = |rows: bool| -> Vec<Pos> {
            let across = |tile: Pos| if rows { tile.y } else { tile.x };
            area.tiles.iter().copied().filter(|&it| across(it - player_pos) % 2 == 0).collect()
        };
        // It takes the other way if the player could not step out of the first.
        let rows = now(world).is_multiple_of(2);
        let fair = [rows, !rows].map(stripes).into_iter().find(|it| can_get_clear(world, it, 1));
        let Some(tiles) = fair else { return false };
        telegraphs::announce(world, unit, self.with, tiles, 1);
        self.cooldown.inflict(world, unit);
        true
    }

    fn abilities(&self, _: &World, _: Entity) -> Vec<Id<Ability>> {
        vec![self.with]
    }

    fn explain(&self, world: &World) -> Option<Text> {
        let name = &world.table()[self.with].look.name;
        Some(text!("stripes", name = name))
    }
}
