//! Special attacks: what follows a hit, a grip, a gaze and a breath.

use combat::{Creature, Explained, Sheets, Status, Statuses, add_explained, is_alive};
use engine::Subject;
use engine::prelude::*;
use engine::turn::CommandEnds;
use perception::has_tricks;
use rolls::{Effects, Prowess, Roll};

/// After sleepers have woken.
const MEET_EYES: i32 = 172;
const LET_GO: i32 = CommandEnds::PICK_UP - 3;

pub(crate) fn plugin(app: &mut App) {
    add_explained::<Special>(app);
    add_explained::<Grips>(app);
    add_explained::<Gaze>(app);
    add_explained::<Breathes>(app);
    app.add_part::<Clutched>()
        .save_component::<HasGazed>("has_gazed")
        .add_answer(Prowess::SPECIAL, tighten)
        .add_to_phase(Phase::Recovery, MEET_EYES, meet_eyes)
        .add_stage(LET_GO, let_go);
    engine::add_cause_names(app, |world, names| {
        for (id, kind) in world.table::<Creature>().iter() {
            let effects = kind.parts.get::<Breathes>().into_iter().flat_map(|it| &it.effects);
            names.add("breaths", id.as_str(), effects.filter_map(|it| it.hit_name()));
        }
    });
}

/// What follows when any blow of its attack has hit.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Special {
    /// The chance that it does; always if left out.
    #[serde(default = "Fraction::one", deserialize_with = "engine::share")]
    chance: Fraction,
    /// What is done to the target.
    effects: Effects,
}

impl Part for Special {
    const NAME: &'static str = "special";
}

impl Explained for Special {
    fn explain(&self, world: &World) -> Text {
        text!(
            "special",
            percent = self.chance.as_percent(),
            effects = rolls::explain(world, &self.effects)
        )
    }
}

/// Each of its hits gives a stack of this status, and each stack adds 1 to the damage of its blow.
#[content::documented]
#[derive(Deserialize)]
#[serde(transparent)]
struct Grips(Id<Status>);

impl Part for Grips {
    const NAME: &'static str = "grips";
}

impl Explained for Grips {
    fn explain(&self, _: &World) -> Text {
        text!("grips")
    }
}

/// On a status: it ends once the player is not next to a unit that `grips` with it.
#[content::documented]
#[derive(Deserialize)]
struct Clutched;

impl Part for Clutched {
    const NAME: &'static str = "clutched";
    const WORKS_ON: &'static [Holder] = &[Holder::Status];
}

/// What is done to the player when they first see it awake.
#[content::documented]
#[derive(Deserialize)]
#[serde(transparent)]
struct Gaze(Effects);

impl Part for Gaze {
    const NAME: &'static str = "gaze";
}

impl Explained for Gaze {
    fn explain(&self, world: &World) -> Text {
        text!("gaze", effects = rolls::explain(world, &self.0))
    }
}

#[derive(Component, Clone, Serialize, Deserialize)]
struct HasGazed;

/// What it may do in place of its action, while the player is in a straight and open line.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Breathes {
    /// The chance in each such turn.
    #[serde(deserialize_with = "engine::share")]
    chance: Fraction,
    /// The most tiles to the player.
    within: Reach,
    /// What is done in that direction.
    effects: Effects,
}

impl Part for Breathes {
    const NAME: &'static str = "breathes";
}

impl Explained for Breathes {
    fn explain(&self, world: &World) -> Text {
        text!(
            "breathes",
            within = self.within.get(),
            percent = self.chance.as_percent(),
            effects = rolls::explain(world, &self.effects)
        )
    }
}

fn apply(world: &mut World, effects: &Effects, unit: Entity, victim: Entity) {
    let subject = Subject::of(world.of::<combat::Kind>(unit).0, &world.sheet(unit).look);
    rolls::apply_to(world, effects, (unit, subject), victim);
}

/// A monster's whole attack, with what follows from a hit.
pub(crate) fn attack(world: &mut World, unit: Entity, target: Entity) {
    if permit(world, unit, [Tag::MELEE]).is_err() || !rolls::attack(world, unit, target, None) {
        return;
    }
    if is_alive(world, unit) && is_alive(world, target) && has_tricks(world, unit) {
        if let Some(&Grips(status)) = world.sheet(unit).part().filter(|_| target == world.player())
        {
            combat::give_status(world, Some(unit), target, status, 1, u32::MAX);
        }
        let special = world.sheet(unit).shared::<Special>();
        if let Some(special) = special.filter(|it| engine::happens(world, "specials", it.chance)) {
            apply(world, &special.effects, unit, target);
        }
    }
}

fn tighten(world: &World, own: &mut Prowess) {
    if let Some(&Grips(status)) = world.sheet(own.unit).part() {
        let stacks = combat::status_amount(world, world.player(), status).min(1000) as i32;
        let tighter = |blow: &Roll| Roll { count: blow.count + stacks, ..*blow };
        own.blows = own.blows.iter().map(tighter).collect();
    }
}

fn let_go(world: &mut World, _: &mut CommandEnds) {
    let player = world.player();
    let grips_with = |unit: Entity, id| {
        world.sheet(unit).part::<Grips>().is_some_and(|it| it.0 == id) && has_tricks(world, unit)
    };
    let is_loose = |&(id, _): &(Id<Status>, u32)| {
        world.table()[id].parts.get::<Clutched>().is_some()
            && !dungeon::units_beside(world, player).any(|unit| grips_with(unit, id))
    };
    for (id, _) in Vec::from_iter(Statuses::of(world, player).filter(is_loose)) {
        combat::end_status(world, player, id);
    }
}

fn meet_eyes(world: &mut World) {
    let gazes = |&unit: &Entity| {
        world.sheet(unit).has::<Gaze>()
            && world.get::<HasGazed>(unit).is_none()
            && world.get::<creatures::Inert>(unit).is_none()
            && dungeon::in_sight(world, world.pos_of(unit))
            && dungeon::is_seen(world, unit)
            && permit(world, unit, [perception::SPECIAL]).is_ok()
    };
    for unit in Vec::from_iter(world.units().skip(1).filter(gazes)) {
        let (Some(gaze), player) = (world.sheet(unit).shared::<Gaze>(), world.player()) else {
            continue;
        };
        world.entity_mut(unit).insert(HasGazed);
        Event::new("gazed").by(world, unit).on(world, player).tell(world);
        apply(world, &gaze.0, unit, player);
    }
}

/// Has a monster breathe at the player if it will, and says whether it did.
pub(crate) fn breathe(world: &mut World, unit: Entity) -> bool {
    let Some(breath) = world.sheet(unit).shared::<Breathes>() else { return false };
    let (player, from, to) = (world.player(), world.pos_of(unit), world.pos_of(world.player()));
    let Some(way) = Direction::towards(from, to) else { return false };
    let line = std::iter::successors(Some(from + way), |&tile| Some(tile + way))
        .take(breath.within.get() as usize);
    let is_in_line =
        line.take_while(|&tile| dungeon::is_walkable(world, tile)).any(|tile| tile == to);
    let breathes =
        is_in_line && has_tricks(world, unit) && engine::happens(world, "specials", breath.chance);
    if breathes {
        apply(world, &breath.effects, unit, player);
    }
    breathes
}
