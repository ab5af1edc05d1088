//! What a domain keeps those inside it from doing.

use combat::{Sheets, hostile};
use engine::Permission;
use engine::prelude::*;

use crate::clash;
use crate::expansion::{DomainRules, Domains, Open};
use crate::shelter::Shelter;

pub(crate) fn plugin(app: &mut App) {
    app.add_answer(Permission::AREAS, hold);
}

/// The hostile domains that cover a unit, with their owners.
pub(crate) fn covering(world: &World, unit: Entity) -> impl Iterator<Item = (Entity, &Open)> {
    Domains::all(world).filter(move |&(owner, open)| {
        let centre = world.pos_of(owner);
        dungeon::tiles_of(world, unit).any(|tile| centre.within(open.radius, tile))
            && hostile(world, owner, unit)
    })
}

/// Whether a hostile domain that is in no clash covers a unit.
pub(crate) fn is_caught(world: &World, unit: Entity) -> bool {
    covering(world, unit).any(|(owner, open)| clash::rivals(world, owner, open).is_empty())
}

fn hold(world: &World, permission: &mut Permission) {
    let actor = permission.actor;
    if permission.tag == Tag::ACT || !is_caught(world, actor) {
        return;
    }
    let rules = world.settings::<DomainRules>();
    let barred = if world.side_of(actor) == Side::Enemy {
        &rules.holds_enemies
    } else {
        &rules.holds_player
    };
    let freed = world.sheet(actor).parts::<Shelter>().any(|(_, shelter)| shelter.frees);
    if !freed && barred.iter().any(|tag| tag.as_str() == permission.tag) {
        permission.refusal = Some(text!("held").into());
    }
}
