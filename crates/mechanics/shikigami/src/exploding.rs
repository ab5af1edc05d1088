//! Shikigami that seek an enemy and explode.

use abilities::{AreaEffect, Casting, Summary, Target};
use combat::{Affliction, Death, Explained, Hit, Kind, Sheets, add_explained, hostile};
use creatures::{Actor, Tactic, add_tactic, approach};
use dungeon::Witnessed;
use engine::Subject;
use engine::prelude::*;

use crate::hunting::is_prey;

pub(crate) fn plugin(app: &mut App) {
    add_tactic::<Seek>(app, "Seek");
    engine::add_cause_names(app, |world, names| {
        if let Some(killer) = names.killer.filter(|&it| world.sheet(it).has::<Explodes>()) {
            names.add("explosions", world.of::<Kind>(killer).0.as_str(), [text!("blast")]);
        }
    });
    add_explained::<Explodes>(app);
    app.save_component::<Primed>("primed")
        .add_stage(Death::EFFECTS, |world, death: &mut Death| explode(world, death.victim));
}

/// Makes a summon burst when it is killed, or when `Seek` brings it beside a foe.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Explodes {
    /// How far the blast reaches.
    radius: Reach,
    /// Its share of the master's technique damage; 1 if left out.
    #[serde(default = "Fraction::one")]
    scale: Fraction,
    /// Takes hold on survivors, unless a barrier stops the blast.
    #[serde(default)]
    on_hit: Option<Affliction>,
}

impl Part for Explodes {
    const NAME: &'static str = "explodes";
}

impl Explained for Explodes {
    fn explain(&self, world: &World) -> Text {
        let blast =
            text!("bursts-within", radius = self.radius.get(), percent = self.scale.as_percent());
        Text::list([blast].into_iter().chain(self.on_hit.map(|it| it.summary(world))))
    }
}

/// The blast as it was paid for, which later changes to the master do not reach.
#[derive(Component, Clone, Copy, Serialize, Deserialize)]
struct Primed {
    damage: i32,
    radius: i32,
}

impl Explodes {
    fn cast(&self, world: &World, casting: &Casting) -> Primed {
        let radius = self.radius.get() + casting.shaping.widen;
        Primed { damage: casting.damage(world, None, self.scale), radius }
    }
}

pub(crate) fn prime(world: &mut World, unit: Entity, casting: &Casting) {
    if let Some(primed) = world.sheet(unit).part::<Explodes>().map(|it| it.cast(world, casting)) {
        world.entity_mut(unit).insert(primed);
    }
}

pub(crate) fn describe(world: &World, casting: &Casting, parts: &Parts, summary: &mut Summary) {
    if let Some(explodes) = parts.get::<Explodes>() {
        let Primed { damage, radius } = explodes.cast(world, casting);
        summary.add_damage(damage);
        summary.phrases.push(text!("radius", radius = radius));
        summary.profile.explodes = Some(radius);
        explodes.on_hit.into_iter().for_each(|dose| summary.add_affliction(world, dose));
    }
}

fn explode(world: &mut World, unit: Entity) {
    let Some(&Primed { damage, radius }) = world.get(unit) else { return };
    let (sheet, centre) = (world.sheet(unit), world.pos_of(unit));
    let on_hit = sheet.part::<Explodes>().and_then(|explodes| explodes.on_hit);
    let tiles = abilities::blast(world, centre, radius);
    let caught = |&other: &Entity| {
        hostile(world, unit, other) && dungeon::tiles_of(world, other).any(|it| tiles.contains(&it))
    };
    let victims: Vec<Entity> = world.units().filter(caught).collect();
    let subject = Subject::of(world.of::<Kind>(unit).0, &sheet.look);
    Event::new("exploded")
        .by(world, unit)
        .about(subject.clone())
        .at(centre)
        .over(tiles.clone())
        .show(world);
    let subject = Subject::new(subject.id, text!("blast"));
    for &victim in &victims {
        let hit = Hit::new(Some(unit), victim, subject.clone(), damage);
        let hit = Hit { cursed: true, ..hit }.land(world);
        on_hit.filter(|_| !hit.stopped).inspect(|dose| dose.inflict(world, victim));
    }
    let parts = world.sheet(unit).layers[0].parts.clone();
    let target = Target { centre, direction: None, tiles, victims };
    run_stages(world, AreaEffect { user: unit, parts, subject, target, damage, on_hit });
}

/// Walks toward the nearest foe anywhere on the floor, and explodes beside it.
#[content::documented]
#[derive(Deserialize)]
struct Seek;

impl Tactic for Seek {
    fn attempt(&self, world: &mut World, actor @ &Actor { unit, .. }: &Actor) -> bool {
        let steps = dungeon::distances(world, world.pos_of(unit));
        let foes = world.units().filter(|&other| is_prey(world, unit, other, false));
        let tiles = foes.flat_map(|foe| dungeon::tiles_of(world, foe));
        match tiles.filter_map(|tile| Some((steps.to(tile)?, tile))).min_by_key(|it| it.0) {
            Some((1, _)) => {
                combat::withdraw(world, unit);
                explode(world, unit);
            }
            Some((_, tile)) => _ = approach(world, actor, tile),
            None => return false,
        }
        true
    }

    fn explain(&self, _: &World) -> Option<Text> {
        Some(text!("seeks"))
    }
}
