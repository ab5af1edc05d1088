//! Rolling a blow.

use combat::{Explained, Hit, RolledBlow, Sheets, Statuses, Strike, add_explained};
use engine::Subject;
use engine::prelude::*;
use items::Item;

use crate::{Effects, Prowess, Roll, RollRules};

/// After a mechanic has had its say on whether there is anything to strike.
const ROLL_THE_STRIKE: i32 = Strike::DELIVERY + 5;
const FEEL_THE_UNSEEN: i32 = Hit::HEALTH + 5;
const TOUCH: i32 = Hit::RETALIATION + 5;

pub(crate) fn plugin(app: &mut App) {
    add_explained::<Defenceless>(app);
    add_explained::<Touch>(app);
    app.add_stage(ROLL_THE_STRIKE, roll_strike)
        .add_stage(FEEL_THE_UNSEEN, feel_the_unseen)
        .add_stage(TOUCH, touch);
}

/// Blows hit it more easily.
#[content::documented]
#[derive(Deserialize)]
struct Defenceless;

impl Part for Defenceless {
    const NAME: &'static str = "defenceless";
}

impl Explained for Defenceless {
    fn explain(&self, world: &World) -> Text {
        text!("defenceless", bonus = world.settings::<RollRules>().on_the_defenceless.get())
    }
}

/// On a status: its bearer's next blow that hits has these effects on its target, and ends the status.
#[content::documented]
#[derive(Deserialize)]
#[serde(transparent)]
struct Touch(Effects);

impl Part for Touch {
    const NAME: &'static str = "touch";
    const WORKS_ON: &'static [Holder] = &[Holder::Status];
}

impl Explained for Touch {
    fn explain(&self, world: &World) -> Text {
        text!("touch", effects = crate::explain(world, &self.0))
    }
}

/// The chance in percent that a blow of this level and bonus hits a target of this class.
pub fn chance_to_hit(world: &World, level_and_bonus: i32, class: i32, target: Entity) -> i32 {
    let rules = world.settings::<RollRules>();
    let easy =
        if world.sheet(target).has::<Defenceless>() { rules.on_the_defenceless.get() } else { 0 };
    crate::at_least(rules.to_hit.get() - level_and_bonus - class - easy)
}

/// The blows of one unit's attack on another.
pub fn blows(world: &World, attacker: &Prowess, target: &Prowess) -> Vec<RolledBlow> {
    let chance = chance_to_hit(world, attacker.level + attacker.to_hit, target.class, target.unit);
    let blow =
        |&Roll { count, sides }: &Roll| RolledBlow { chance, count, sides, bonus: attacker.damage };
    attacker.blows.iter().map(blow).collect()
}

fn roll(world: &mut World, hit: &mut Hit, blow: RolledBlow) {
    let chance = *hit.chance.insert(Fraction::percent(blow.chance));
    if engine::happens(world, "to_hit", chance) {
        let dice = Roll { count: blow.count, sides: blow.sides };
        hit.damage = (dice.roll(random(world, "damage")) + blow.bonus).max(0);
    } else {
        hit.miss(world);
    }
}

/// Rolls for a hit, resolves it, and says whether it landed.
pub fn land(world: &mut World, mut hit: Hit, blow: RolledBlow) -> bool {
    roll(world, &mut hit, blow);
    !hit.land(world).missed
}

/// A whole attack, by hand or with something thrown. It says whether any blow hit.
pub fn attack(world: &mut World, attacker: Entity, target: Entity, thrown: Option<&Item>) -> bool {
    let own = Prowess::of(world, attacker, thrown, false);
    let by_hand = || Subject::new("strike", &world.settings::<combat::CombatRules>().strike_name);
    let (subject, mut any_hit) = (thrown.map_or_else(by_hand, |item| item.subject(world)), false);
    for blow in blows(world, &own, &crate::prowess(world, target)) {
        if combat::is_alive(world, attacker) && combat::is_alive(world, target) {
            let hit = Hit::new(Some(attacker), target, subject.clone(), 0);
            any_hit |= land(world, Hit { melee: thrown.is_none(), ..hit }, blow);
        }
    }
    any_hit
}

/// A strike is the first blow of its attacker.
fn roll_strike(world: &mut World, Strike { attacker, hit, .. }: &mut Strike) {
    let (own, other) = (crate::prowess(world, *attacker), crate::prowess(world, hit.target));
    if let Some(&blow) = blows(world, &own, &other).first() {
        roll(world, hit, blow);
    }
}

/// A hit on what is not seen reports nothing, though the player can tell that something is there.
fn feel_the_unseen(world: &mut World, hit: &mut Hit) {
    let player = world.player();
    let is_felt = hit.attacker == Some(player) && hit.chance.is_some();
    if is_felt && hit.target != player && !dungeon::is_seen(world, hit.target) {
        Event::new("struck_unseen").by(world, player).with("missed", hit.missed).tell(world);
    }
}

fn touch(world: &mut World, hit: &mut Hit) {
    let Some(attacker) =
        hit.attacker.filter(|_| hit.melee && combat::health(world, hit.target) > 0)
    else {
        return;
    };
    let charged =
        |(id, _): (Id<combat::Status>, u32)| Some((id, world.table()[id].parts.shared::<Touch>()?));
    for (id, touch) in Vec::from_iter(Statuses::of(world, attacker).filter_map(charged)) {
        combat::end_status(world, attacker, id);
        crate::apply_to(world, &touch.0, (attacker, hit.subject.clone()), hit.target);
    }
}
