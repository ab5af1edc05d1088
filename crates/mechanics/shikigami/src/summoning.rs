//! The effects that call shikigami and send them back.

use abilities::{Aiming, Casting, Effect, Summary, Target, add_effect, can_sustain, enemy_targets};
use combat::{Allegiance, Creature, Sheets, Stats};
use engine::prelude::*;

use crate::bond::{Shikigami, UPKEEP_RANK, count_out, dismiss, master_of, new_bond, summons_of};
use crate::hunting::bite_damage;
use crate::{exploding, totality};

/// The most masters that can stand over a summon. Each generation multiplies the next, and statuses
/// can make a loop that no check of the content sees.
const MOST_GENERATIONS: usize = 3;

pub(crate) fn plugin(app: &mut App) {
    add_effect::<Summon>(app, "Summon");
    add_effect::<Unsummon>(app, "Unsummon");
    // A summon acts in the turn it arrives, so such a turn would never end.
    app.schema().forbid(content::ForbiddenLoop {
        steps: &[("creatures", "tactic"), ("abilities", "Summon"), ("abilities", "Beset")],
        cause: text!("summons-itself"),
        advice: text!("summons-itself-advice"),
    });
}

/// Calls a creature to the user's side.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Summon {
    /// The creature, which needs the `shikigami` part.
    kind: Id<Creature>,
    /// How many can be out at once.
    #[serde(default)]
    limit: Count,
}

/// The open tile beside `from` that is nearest to `toward`.
pub(crate) fn open_tile_beside(world: &World, from: Pos, toward: Pos) -> Option<Pos> {
    from.neighbours()
        .filter(|&tile| dungeon::can_step(world, from, tile) && dungeon::is_open(world, tile))
        .min_by_key(|tile| tile.distance_squared(toward))
}

/// A summon arrives on the side of the nearest enemy in sight.
fn landing(world: &World, master: Entity) -> Option<Pos> {
    let from = can_summon(world, master).then(|| world.pos_of(master))?;
    let threat = enemy_targets(world, master, Aiming::Enemy { range: None }).first().copied();
    open_tile_beside(world, from, threat.unwrap_or(from))
}

/// Whether a unit is far enough up its line of masters to summon.
pub(crate) fn can_summon(world: &World, unit: Entity) -> bool {
    let mut line = std::iter::successors(Some(unit), |&it| master_of(world, it));
    line.nth(MOST_GENERATIONS).is_none()
}

/// Makes a shikigami of the user's on an open tile.
pub(crate) fn manifest(world: &mut World, casting: &Casting, kind: Id<Creature>, tile: Pos) {
    let master = casting.user;
    let ties = (new_bond(world, master, kind), Allegiance(world.sheet(master).faction));
    let unit = combat::spawn(world, kind, tile, ties);
    exploding::prime(world, unit, casting);
    crate::wounds::reopen(world, master, unit);
    casting.note_summons(world, unit);
}

/// Says what a kind of shikigami would be like for this user.
pub(crate) fn describe(
    world: &World,
    casting: &Casting,
    kind: Id<Creature>,
    summary: &mut Summary,
) {
    let parts = &world.table()[kind].parts;
    let mut stats = parts.get::<Stats>().copied().unwrap_or_default();
    let lent = crate::lending::lent_stats(world, casting.user);
    (stats.health, stats.attack) =
        (stats.health + lent.health, if stats.attack > 0 { stats.attack + lent.attack } else { 0 });
    if let Some(shikigami) = parts.get::<Shikigami>().filter(|_| stats.attack > 0) {
        summary.add_damage(bite_damage(world, casting.user, shikigami, stats.attack));
    }
    exploding::describe(world, casting, parts, summary);
    summary.profile.summons = stats.health.max(1);
    summary.phrases.push(text!("health", health = stats.health));
}

fn upkeep(world: &World, master: Entity, kind: Id<Creature>) -> i32 {
    world.table()[kind].parts.get::<Shikigami>().map_or(0, |it| it.upkeep(world, master))
}

impl Summon {
    /// The kind that would come, and how many of it may be out.
    fn choice(&self, world: &World, master: Entity) -> (Id<Creature>, i32) {
        totality::fused_form(world, master, self.kind)
            .map_or((self.kind, crate::lending::limit_for(world, master, self.limit.get())), |it| {
                (it, 1)
            })
    }
}

impl Effect for Summon {
    fn check(&self, world: &World, casting: &Casting) -> Result<(), Refusal> {
        let (kind, limit) = self.choice(world, casting.user);
        if count_out(world, casting.user, kind) >= limit as usize {
            return Err(text!("too-many", limit = limit).into());
        }
        landing(world, casting.user).ok_or(text!("no-room"))?;
        match upkeep(world, casting.user, kind) {
            0 => Ok(()),
            upkeep => can_sustain(world, casting, UPKEEP_RANK, upkeep),
        }
    }

    fn apply(&self, world: &mut World, casting: &Casting, _: &Target) {
        let (master, (kind, limit)) = (casting.user, self.choice(world, casting.user));
        // What a trigger or a modifier adds is not checked first.
        let has_room = count_out(world, master, kind) < limit as usize;
        let Some(tile) = landing(world, master).filter(|_| has_room) else {
            return;
        };
        manifest(world, casting, kind, tile);
        // Only the player acts before the turn's upkeep is collected.
        if master != world.player() {
            combat::spend(world, master, upkeep(world, master, kind));
        }
    }

    fn explain(&self, voice: &abilities::Voice) -> Option<Text> {
        let name = &voice.world.table()[self.kind].look.name;
        Some(text!("summon", name = name, limit = self.limit.get()))
    }

    fn summarise(&self, world: &World, casting: &Casting, summary: &mut Summary) {
        let (kind, limit) = self.choice(world, casting.user);
        describe(world, casting, kind, summary);
        summary.phrases.extend((limit > 1).then(|| text!("limit", limit = limit)));
        summary.upkeep = summary.upkeep.saturating_add(upkeep(world, casting.user, kind));
    }
}

/// Sends all of the user's shikigami back.
#[content::documented]
#[derive(Deserialize)]
struct Unsummon;

impl Effect for Unsummon {
    fn check(&self, world: &World, casting: &Casting) -> Result<(), Refusal> {
        match summons_of(world, casting.user).is_empty() {
            true => Err(text!("none-out").into()),
            false => Ok(()),
        }
    }

    fn apply(&self, world: &mut World, casting: &Casting, _: &Target) {
        summons_of(world, casting.user).into_iter().for_each(|unit| dismiss(world, unit, false));
    }

    fn summarise(&self, _: &World, _: &Casting, summary: &mut Summary) {
        summary.profile.dismisses = true;
        summary.phrases.push(text!("dismiss-all"));
    }
}
