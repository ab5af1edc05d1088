//! Taking a vow, and being freed from it.

use std::collections::BTreeMap;
use std::sync::Arc;

use abilities::{Aiming, enemy_targets};
use combat::{Affliction, Left, SheetBuilder, refresh};
use engine::Subject;
use engine::prelude::*;

pub(crate) fn plugin(app: &mut App) {
    app.add_section::<Vow>()
        .save_resource::<Taken>("vows")
        .add_order::<VowOrder>()
        .add_answer(SheetBuilder::MODIFIERS, add_parts)
        .add_stage(Left::RELEASE, remove_witness);
}

/// Binding vows, which any character can take.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Vow {
    /// Its name, icon and description.
    pub look: Arc<Look>,
    /// What it gives and forbids.
    pub parts: Parts,
    /// Given to every enemy in sight; the vow then lasts until they are all gone. Without it, the
    /// vow lasts until the player spends a turn to end it.
    #[serde(default)]
    pub witnesses_gain: Option<Affliction>,
    /// Whether it comes only from a draft, and then lasts for the whole run.
    #[serde(default)]
    pub for_good: bool,
    /// Such a vow is offered only to one who knows this ability.
    #[serde(default)]
    needs: Option<Id<abilities::Ability>>,
    /// And only to one who can carry items, if this is set.
    #[serde(default)]
    needs_pack: bool,
}

impl Definition for Vow {
    const SECTION: &'static str = "vows";
    const NOUN: &'static str = "vow";
}

/// Each vow in force, with its living witnesses on any floor.
#[derive(Resource, Clone, Default, Serialize, Deserialize)]
struct Taken(BTreeMap<Id<Vow>, Vec<UnitId>>);

/// The player's vows in force, each with the number of its witnesses that remain.
pub fn taken_vows(world: &World) -> impl Iterator<Item = (Id<Vow>, usize)> {
    world.resource::<Taken>().0.iter().map(|(&id, witnesses)| (id, witnesses.len()))
}

/// Whether a vow lasts for good, and the player could take it.
pub fn can_swear(world: &World, id: Id<Vow>) -> bool {
    let (vow, player) = (&world.table()[id], world.player());
    vow.for_good
        && !world.resource::<Taken>().0.contains_key(&id)
        && vow.needs.is_none_or(|it| abilities::known_abilities(world, player).contains(&it))
        && (!vow.needs_pack || items::has_pack(world, player))
}

/// Puts a vow in force for good.
pub fn swear(world: &mut World, id: Id<Vow>) {
    world.resource_mut::<Taken>().0.insert(id, Vec::new());
    changed(world, id, false);
}

/// Lets something be worked out as if the player had taken a vow. The caller refreshes the sheet.
pub fn suppose<T>(world: &mut World, id: Id<Vow>, work: impl FnOnce(&mut World) -> T) -> T {
    world.resource_mut::<Taken>().0.insert(id, Vec::new());
    let result = work(world);
    world.resource_mut::<Taken>().0.remove(&id);
    result
}

fn add_parts(world: &World, builder: &mut SheetBuilder) {
    if builder.unit == world.player() {
        for vow in taken_vows(world).map(|(id, _)| &world.table()[id]) {
            builder.add(&vow.look, &vow.parts);
        }
    }
}

fn changed(world: &mut World, id: Id<Vow>, ended: bool) {
    let player = world.player();
    refresh(world, player);
    let subject = Subject::of(id, &world.table()[id].look);
    Event::new("vowed").by(world, player).about(subject).with("ended", ended).tell(world);
    items::unequip_forbidden(world, player);
}

fn remove_witness(world: &mut World, left: &mut Left) {
    let gone = world.id_of(left.0);
    if !world.resource::<Taken>().0.values().any(|witnesses| witnesses.contains(&gone)) {
        return;
    }
    let was_last = |_: &Id<Vow>, witnesses: &mut Vec<UnitId>| {
        let before = witnesses.len();
        witnesses.retain(|&witness| witness != gone);
        before > 0 && witnesses.is_empty()
    };
    let freed: Vec<_> = world.resource_mut::<Taken>().0.extract_if(.., was_last).collect();
    freed.into_iter().for_each(|(id, _)| changed(world, id, true));
}

enum VowOrder {
    Take(Id<Vow>, Vec<Entity>),
    End(Id<Vow>),
}

impl Order for VowOrder {
    const VERB: &'static str = "vow";
    const USAGE: &'static str = "vow divulge | vow hand_signs on|off";

    fn plan(world: &World, player: Entity, words: &mut Words) -> Result<(Self, Quote), Refusal> {
        let id = words.id::<Vow>(world)?;
        let (vow, taken) = (&world.table()[id], world.resource::<Taken>().0.contains_key(&id));
        let (name, witnessed) = (&vow.look.name, vow.witnesses_gain.is_some());
        if vow.for_good {
            return Err(text!("for-good", name = name, taken = taken).into());
        }
        match (witnessed || words.switch()?, taken) {
            (true, true) => Err(text!("already-taken", name = name).into()),
            (false, false) => Err(text!("not-taken", name = name).into()),
            (false, true) => Ok((Self::End(id), Quote::turn())),
            (true, false) if !witnessed => Ok((Self::Take(id, Vec::new()), Quote::free())),
            (true, false) => {
                let tiles = enemy_targets(world, player, Aiming::Enemy { range: None });
                let seen = world
                    .units()
                    .filter(|&unit| dungeon::tiles_of(world, unit).any(|it| tiles.contains(&it)));
                match tiles.is_empty() {
                    true => Err(text!("needs-witness", name = name).into()),
                    false => Ok((Self::Take(id, seen.collect()), Quote::free())),
                }
            }
        }
    }

    fn execute(self, world: &mut World, _: Entity) {
        match self {
            Self::Take(id, witnesses) => {
                let ids = witnesses.iter().map(|&unit| world.id_of(unit)).collect();
                world.resource_mut::<Taken>().0.insert(id, ids);
                changed(world, id, false);
                if let Some(dose) = world.table()[id].witnesses_gain {
                    witnesses.into_iter().for_each(|unit| dose.inflict(world, unit));
                }
            }
            Self::End(id) => {
                world.resource_mut::<Taken>().0.remove(&id);
                changed(world, id, true);
            }
        }
    }
}
