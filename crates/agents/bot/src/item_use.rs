//! Learning what finds are, using those that need no enemy, and keeping a slot free.

use hunger::Nutrition;
use pack::PackView;
use rules::{Aim, BossPower, Command, Direction, ItemVerb, ItemView, ThingView};

use crate::gear;
use crate::memory::Memory;
use crate::situation::Situation;
use crate::worth::Build;

/// The percentage of health under which nothing unknown is tasted.
const ROBUST: i32 = 60;

fn command(verb: ItemVerb, item: &ItemView) -> Command {
    verb.command(&item.id, Aim::None)
}

/// What takes no turn: spending Insight, on what is riskiest to try, and making room.
pub fn tidy(now: &Situation, memory: &Memory) -> Option<Command> {
    let items = || now.player.items.iter();
    let nameable = items().filter(|it| it.verbs.contains(&identification::IDENTIFY));
    if let Some(item) = nameable.max_by_key(|it| (it.slot.is_some(), it.count)) {
        return Some(command(identification::IDENTIFY, item));
    }
    now.player.get::<PackView>().filter(|pack| pack.used >= pack.slots)?;
    let build = Build::of(now, memory);
    let loose = items().filter(|it| it.verbs.contains(&pack::DROP) && !it.equipped);
    let least =
        loose.map(|it| (it, keeping_worth(now, &build, it))).min_by(|a, b| a.1.total_cmp(&b.1));
    least.map(|(item, _)| command(pack::DROP, item))
}

fn keeping_worth(now: &Situation, build: &Build, item: &ItemView) -> f64 {
    let each = match item.profile {
        _ if Nutrition::of(item) > 0 => 10.0,
        _ if item.unknown => 2.0,
        _ if item.harmful => 0.2 * f64::from(now.usage(item) == Some(consumables::DRINK)),
        Some(it) if it.healing > 0 => 5.0,
        Some(it) if it.damage > 0 || it.restores > 0 => 3.0,
        Some(_) => 1.0,
        None if gear::is_weapon(&item.qualities) => {
            return 4.0 * f64::from(!gear::is_outdone(now, item));
        }
        None => return build.gain(&item.qualities).min(0.1),
    };
    each * f64::from(item.count)
}

/// Whether there is no better moment for a known item than now.
fn is_ripe(now: &Situation, item: &ItemView) -> bool {
    item.profile.filter(|_| !item.harmful).is_some_and(|it| {
        let plain = it.healing + it.restores + it.feeds + it.damage == 0 && !it.teleports;
        let quiet = plain
            && it.grants.is_empty()
            && it.inflicts.is_empty()
            && it.shape == rules::Shape::Single;
        // What heals as well as strengthens is better kept for a wound, unless there are two.
        let keeps = it.healing > 0 && item.count < 2;
        (it.for_good && !keeps)
            || quiet
            || (it.cures > 0 && now.player.items.iter().any(|it| it.stuck.is_some()))
    })
}

fn may_taste(now: &Situation, item: &ItemView) -> bool {
    !(item.unknown && now.health_below(ROBUST))
}

/// Whether one who carries nothing would go and devour this.
pub fn is_a_meal(now: &Situation, thing: &ThingView) -> bool {
    thing.item.as_ref().is_some_and(|item| {
        let poisonous = item.harmful && item.profile.is_some() && item.uses == Some(1);
        let flings = item.profile.is_some_and(|it| it.teleports) && item.uses == Some(1);
        item.verbs.contains(&devouring::DEVOUR) && !poisonous && !flings && may_taste(now, item)
    })
}

/// Devours what is underfoot. With nobody in sight, tries what is unknown and uses what is ripe.
pub fn use_spare(now: &Situation) -> Option<Command> {
    // Whoever watches from there is not being fought, and to walk off would only lead back.
    let mut underfoot = now.seen.things.iter().filter(|it| it.pos == now.me.pos);
    if let Some(item) = underfoot.find(|it| is_a_meal(now, it)).and_then(|it| it.item.as_ref()) {
        return Some(command(devouring::DEVOUR, item));
    }
    if now.seen.enemies().any(|it| it.aware) {
        return None;
    }
    let mut usable = now.player.items.iter().filter(|it| it.unusable.is_none());
    usable.find_map(|item| {
        let verb = now.usage(item).filter(|&verb| verb != consumables::ZAP)?;
        let due = if item.unknown { may_taste(now, item) } else { is_ripe(now, item) };
        due.then(|| command(verb, item))
    })
}

/// Points an unknown staff at an ordinary enemy that is coming down a line, while that costs little.
pub fn try_a_staff(now: &Situation, memory: &mut Memory) -> Option<Command> {
    let untried = |it: &&ItemView| {
        it.unknown && it.unusable.is_none() && now.usage(it) == Some(consumables::ZAP)
    };
    let staff = now.player.items.iter().find(untried).filter(|_| !now.health_below(ROBUST))?;
    let (here, mut enemies) = (now.me.pos, now.seen.enemies());
    let enemy =
        enemies.next().filter(|it| it.aware && it.get::<BossPower>().is_none() && !it.unique)?;
    let (way, steps) = (Direction::towards(here, enemy.pos)?, here.steps_to(enemy.pos));
    memory.known_map.survey(now);
    let next = |&tile: &_| memory.known_map.joins(tile, tile + way).then_some(tile + way);
    let end = std::iter::successors(Some(here), next).nth(steps as usize);
    let alone = enemies.all(|it| it.pos.steps_to(here) > 1);
    (alone && steps > 1 && end == Some(enemy.pos))
        .then(|| consumables::ZAP.command(&staff.id, Aim::Direction(way)))
}

/// Goes out of its way for the escape that a talisman gives, when the next blows would kill.
pub fn escape(now: &Situation) -> Option<Command> {
    let beside = now.seen.enemies().filter(|it| it.aware && it.pos.steps_to(now.me.pos) <= 1);
    let blows = beside.map(|it| it.attack).fold(0, i32::saturating_add);
    let doomed = now.health_below(30) && blows >= now.me.hp && now.cures().next().is_none();
    let flings =
        |it: &&ItemView| it.profile.is_some_and(|it| it.teleports) && it.unusable.is_none();
    let mut items = now.player.items.iter().filter(flings).filter(|_| doomed);
    items.find_map(|it| Some(command(now.usage(it).filter(|&verb| verb != consumables::ZAP)?, it)))
}
