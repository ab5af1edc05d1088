//! A mirror that throws techniques back.

use combat::{
    Affliction, Delivery, Explained, Hit, ImmunityCheck, Qualities, Sheets, add_explained,
    afterwards, health, status_amount,
};
use dungeon::Witnessed;
use engine::Subject;
use engine::prelude::*;

const MIRROR: i32 = Hit::BARRIER + 23;
const CRACK: i32 = Hit::RETALIATION + 23;
const FORESEE: i32 = ImmunityCheck::BARRIER + 23;

pub(crate) fn plugin(app: &mut App) {
    add_explained::<Mirrors>(app);
    app.add_stage(MIRROR, mirror).add_stage(CRACK, crack).add_answer(FORESEE, foresee);
}

/// Stops each direct hit that is no melee blow. Out of the player's sight, it throws nothing back at
/// them. The last source counts.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Mirrors {
    /// The share that it throws back. With 0 it stops nothing, which is how a status switches it
    /// off.
    #[serde(deserialize_with = "engine::share")]
    returns: Fraction,
    /// A status that a melee wound gives it.
    #[serde(default)]
    cracks: Option<Affliction>,
}

impl Part for Mirrors {
    const NAME: &'static str = "turns_back";
}

impl Mirrors {
    fn is_whole(&self) -> bool {
        self.returns > Fraction::default()
    }
}

impl Explained for Mirrors {
    fn note(&self, qualities: &mut Qualities) {
        qualities.set(&crate::MIRRORS, self.returns.as_percent());
    }

    fn explain(&self, world: &World) -> Text {
        if !self.is_whole() {
            return text!("mirror-broken");
        }
        let share = self.returns.as_percent();
        let cracks = self.cracks.map(|it| text!("mirror-cracks", dose = it.summary(world)));
        Text::phrases([text!("mirrors", share = share), cracks.unwrap_or_default()])
    }
}

fn throw_back(world: &mut World, hit: &Hit, subject: Subject, damage: i32) {
    let Some(attacker) = hit.attacker.filter(|_| damage > 0) else { return };
    let back = Hit::new(Some(hit.target), attacker, subject, damage);
    afterwards(world, move |world| {
        Hit { cursed: true, delivery: Delivery::Reflected, ..back }.land(world);
    });
}

fn whole_mirror(world: &World, unit: Entity) -> Option<&Mirrors> {
    world.sheet(unit).part::<Mirrors>().filter(|it| it.is_whole())
}

fn foresee(world: &World, attack: &mut ImmunityCheck) {
    attack.immune |= !attack.melee && whole_mirror(world, attack.target).is_some();
}

fn mirror(world: &mut World, hit: &mut Hit) {
    let technique =
        hit.delivery == Delivery::Direct && !hit.melee && !hit.triggered && hit.attacker.is_some();
    let Some(mirrors) = whole_mirror(world, hit.target).filter(|_| technique && !hit.stopped)
    else {
        return;
    };
    // Nobody could have known to hold back from a mirror that they cannot see.
    let is_hidden = hit.attacker == Some(world.player()) && !dungeon::is_seen(world, hit.target);
    let damage = mirrors.returns.round(hit.damage);
    (hit.stopped, hit.damage) = (true, 0);
    hit.sum.note(|| text!("term-turned-back"), 0);
    if is_hidden {
        return;
    }
    let event = Event::new("mirrored").on(world, hit.target).about(hit.subject.clone());
    hit.attacker.into_iter().fold(event, |event, caster| event.by(world, caster)).show(world);
    throw_back(world, hit, Subject::new("reflection", &hit.subject.name), damage);
}

fn crack(world: &mut World, hit: &mut Hit) {
    if !hit.melee || hit.damage <= 0 || health(world, hit.target) <= 0 {
        return;
    }
    let cracks = world.sheet(hit.target).parts::<Mirrors>().find_map(|(_, it)| it.cracks);
    let Some(dose) = cracks else { return };
    if status_amount(world, hit.target, dose.status) == 0 {
        let event = Event::new("mirror_cracked").on(world, hit.target);
        event.with("turns", dose.amount.get()).show(world);
    }
    dose.inflict(world, hit.target);
}
