//! The tactic of using the player's own technique.

use abilities::{Ability, Aiming, Casting};
use combat::{Affliction, status_amount};
use content::Number;
use creatures::{Actor, Tactic};
use engine::prelude::*;

/// The tag of a clan's techniques.
const INNATE: &str = "innate";

pub(crate) fn plugin(app: &mut App) {
    telegraphs::add_announcing_tactic::<Mimic>(app, "Mimic");
}

/// Announces the player's strongest `innate` technique at them, with the unit's own numbers. One that
/// catches nobody, such as a summons, is used at once.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Mimic {
    /// The actions that the player gets before it lands; 1 if left out.
    #[serde(default)]
    turns: Number<1, 10>,
    /// A status that the unit takes on, and that must run out before it copies again.
    #[serde(default)]
    cooldown: Option<Affliction>,
}

/// The one that hits hardest in the player's hands, and of equals the dearest.
fn strongest(world: &World) -> Option<Id<Ability>> {
    let player = world.player();
    let is_technique = |&id: &Id<Ability>| {
        let ability = &world.table()[id];
        ability.lasting_parts(&[]).is_empty()
            && ability.tags.iter().any(|tag| tag.as_str() == INNATE)
    };
    let known = abilities::known_abilities(world, player);
    known.iter().copied().filter(is_technique).max_by_key(|&id| {
        (Casting::new(world, player, id).summary(world).damage, world.table()[id].cost.get())
    })
}

impl Tactic for Mimic {
    fn attempt(&self, world: &mut World, actor: &Actor) -> bool {
        let Actor { unit, player, player_pos, .. } = *actor;
        let ready = dungeon::is_seen(world, unit)
            && self.cooldown.is_none_or(|it| status_amount(world, unit, it.status) == 0);
        let Some(id) = ready.then(|| strongest(world)).flatten() else { return false };
        let casting = Casting::new(world, unit, id);
        let is_aimed = casting.ability.aim != Aiming::User;
        let aim = if is_aimed { Aim::Tile(player_pos) } else { Aim::None };
        match casting.check(world).and_then(|()| casting.target(world, aim)) {
            Ok(target) if target.victims.contains(&player) => {
                telegraphs::announce(world, unit, id, target.tiles, self.turns.unsigned());
            }
            Ok(target) if !is_aimed => casting.perform(world, &target),
            _ => return false,
        }
        self.cooldown.inspect(|cooldown| cooldown.inflict(world, unit));
        true
    }

    fn abilities(&self, world: &World, _: Entity) -> Vec<Id<Ability>> {
        strongest(world).into_iter().collect()
    }

    fn explain(&self, _: &World) -> Option<Text> {
        Some(text!("mimics-technique"))
    }
}
