//! Sending a unit far across the floor.

use std::collections::BTreeMap;

use abilities::{Aiming, Area, Casting, Effect, Summary, Target, add_effect};
use combat::{Sheets, hostile, is_alive};
use dungeon::{Appearance, Map, Terrain, Witnessed};
use engine::prelude::*;

pub(crate) fn plugin(app: &mut App) {
    add_effect::<Teleport>(app, "Teleport");
    app.add_settings::<Teleporting>();
}

/// Where a teleport leads.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Teleporting {
    /// The fewest steps from where the unit stood. Half as many will do to land out of its foes'
    /// sight, and fewer on a small floor.
    #[serde(default)]
    least_steps: Amount,
    /// Whether it leads to any bare tile of any room instead, however unsafe, and frees whoever is held.
    #[serde(default)]
    anywhere: bool,
}

impl Settings for Teleporting {
    const SECTION: &'static str = "teleporting";
}

fn leads_anywhere(world: &World) -> bool {
    world.settings::<Teleporting>().anywhere
}

fn is_anchored(world: &World, unit: Entity) -> bool {
    dungeon::is_large(world, unit)
        || creatures::is_elite(world, unit)
        || (!leads_anywhere(world) && engine::allows(world, unit, Tag::MOVE).is_err())
}

/// Moves a unit to a far, safe tile that it could have walked to, and says whether it did. Bosses,
/// named curses, large units and whoever may not move stay where they are.
pub fn teleport(world: &mut World, unit: Entity) -> bool {
    let tiles = if is_anchored(world, unit) { Vec::new() } else { landings(world, unit) };
    let picked = (!tiles.is_empty()).then(|| random(world, "teleport").pick(&tiles)).flatten();
    let Some(&to) = picked else {
        Event::new("teleport_resisted").on(world, unit).show(world);
        return false;
    };
    Event::new("teleporting").on(world, unit).at(world.pos_of(unit)).show(world);
    let from = dungeon::place(world, unit, to);
    Event::new("teleported").on(world, unit).at(from).show(world);
    if unit == world.player() {
        dungeon::enter_tile(world);
    }
    true
}

/// The best of the safe tiles: far, then unwatched by its foes, then out of their notice.
fn landings(world: &World, unit: Entity) -> Vec<Pos> {
    let (from, map) = (world.pos_of(unit), &world.resource::<Map>().0);
    if leads_anywhere(world) {
        let bare = map.map(|&id| {
            world.table()[id].is_ground()
                && !world.table()[id].passage
                && !crate::is_trap(&world.table()[id])
        });
        let is_free = |&tile: &Pos| dungeon::is_open(world, tile) && !crate::is_hidden(world, tile);
        return bare.tiles().into_iter().filter(is_free).collect();
    }
    let mut kinds = BTreeMap::new();
    let mut safe = map.map(|&id| *kinds.entry(id).or_insert_with(|| is_harmless(world, id)));
    let marked =
        telegraphs::pending(world).iter().flat_map(|telegraph| telegraph.tiles.iter().copied());
    let tells = crate::all_tells(world).into_iter().map(|tell| tell.pos);
    marked.chain(tells).for_each(|tile| safe.set(tile, false));
    let foes = world.units().filter(|&other| hostile(world, other, unit));
    let foes: Vec<_> = foes.map(|it| (world.pos_of(it), world.stats(it).awareness)).collect();
    // Stairs are taken by whoever steps on them, so no way back may cross them.
    let stairs = map.map(|&id| world.table()[id].leads.is_some());
    let steps = dungeon::distances_around(world, from, &stairs);
    let far = world.settings::<Teleporting>().least_steps.get();
    let rank = |tile: Pos| {
        let unwatched = foes.iter().all(|&(foe, _)| !dungeon::sees(world, foe, tile));
        let unnoticed = foes.iter().all(|&(foe, awareness)| !foe.within(awareness.max(1), tile));
        let steps = steps.to(tile)?;
        Some(((steps * 2 >= far, unwatched, unnoticed, steps.min(far)), tile))
    };
    let open = safe.positions().filter(|&tile| safe.has(tile) && dungeon::is_open(world, tile));
    let ranked: Vec<_> = open.filter_map(rank).collect();
    let best = ranked.iter().map(|it| it.0).max();
    ranked.into_iter().filter(|it| Some(it.0) == best).map(|it| it.1).collect()
}

fn is_harmless(world: &World, id: Id<Terrain>) -> bool {
    let terrain = &world.table()[id];
    let plain = Appearance {
        terrain: id,
        look: Look::default(),
        sealed: false,
        danger: 0,
        summary: Vec::new(),
    };
    terrain.is_ground()
        && !terrain.opaque
        && !crate::is_trap(terrain)
        && ask(world, plain).danger == 0
}

/// Moves each victim to a far, safe tile that it could have walked to; with no victim, the user of
/// an ability that is not aimed. Bosses, named curses, large units and whoever may not move stay.
#[content::documented]
#[derive(Deserialize)]
struct Teleport;

fn is_for_the_user(casting: &Casting) -> bool {
    casting.ability.aim == Aiming::User && casting.ability.area == Area::Single
}

impl Effect for Teleport {
    fn check(&self, world: &World, casting: &Casting) -> Result<(), Refusal> {
        if is_for_the_user(casting) && !leads_anywhere(world) {
            engine::allows(world, casting.user, Tag::MOVE)
        } else {
            Ok(())
        }
    }

    fn apply(&self, world: &mut World, casting: &Casting, target: &Target) {
        if target.victims.is_empty() && casting.ability.aim == Aiming::User {
            teleport(world, casting.user);
        }
        for &victim in &target.victims {
            if is_alive(world, victim) {
                if dungeon::is_seen(world, victim) {
                    items::give_away(world);
                }
                teleport(world, victim);
            }
        }
    }

    fn summarise(&self, world: &World, casting: &Casting, summary: &mut Summary) {
        summary.profile.teleports = true;
        summary.phrases.push(match is_for_the_user(casting) {
            _ if leads_anywhere(world) => text!("teleport-anywhere"),
            true => text!("teleport-user"),
            false => text!("teleport-victims"),
        });
    }
}
