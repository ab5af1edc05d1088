//! The bot that ignores what the screen shows: it casts its first technique at whatever it sees.

use drafts::DraftView;
use rules::{Aim, AimKind, Command, Direction, ProgressView, Upgrades};

use crate::exploring::{self, Errands};
use crate::memory::Memory;
use crate::situation::Situation;
use crate::{food, item_use, naive, recovery, upkeep};

pub fn decide(now: &Situation, memory: &mut Memory) -> Option<Command> {
    let in_sight = now.seen.enemies().next().is_some() && !memory.is_walking_away();
    buy_damage(now)
        .or_else(|| food::eat(now).filter(|_| !now.me.qualities.stuns))
        .or_else(|| item_use::use_spare(now).filter(|_| !in_sight && !now.player.has_inventory))
        .or_else(|| cast(now).filter(|_| in_sight && !memory.is_out_of_patience()))
        .or_else(|| naive::strike(now, memory))
        .or_else(|| {
            upkeep::stand_down(now).or_else(|| recovery::recover(now, memory)).filter(|_| !in_sight)
        })
        .or_else(|| exploring::explore(now, memory, Errands::All))
}

/// Of a draft it takes the first offer, unread.
fn buy_damage(now: &Situation) -> Option<Command> {
    if let Some(prompt) = now.seen.prompt.as_ref().filter(|_| DraftView::asked(now.seen).is_some())
    {
        return prompt.options.first().map(|it| it.command.clone());
    }
    let upgrades = now.player.list::<Upgrades>().iter().filter(|it| it.refusal.is_none());
    let damage = upgrades.filter(|it| it.qualities.stats.attack + it.qualities.stats.power > 0);
    let purchase = damage.min_by_key(|it| it.price).map(|it| it.command.clone());
    ProgressView::of(now.player).can_advance.then(|| purchase.unwrap_or_else(ProgressView::finish))
}

fn cast(now: &Situation) -> Option<Command> {
    let first = now.player.abilities.first().filter(|it| it.refusal.is_none() && !it.active)?;
    let nearest = now.seen.enemies().min_by_key(|it| it.pos.steps_to(now.me.pos))?;
    let gap = nearest.pos - now.me.pos;
    let is_in_line = gap.x == 0 || gap.y == 0 || gap.x.abs() == gap.y.abs();
    let aim = match first.aim {
        AimKind::Enemy => Aim::Tile(*first.targets.first()?),
        AimKind::Direction if is_in_line => {
            Aim::Direction(Direction::towards(now.me.pos, nearest.pos)?)
        }
        // A mark has to be struck.
        AimKind::None | AimKind::Around if nearest.get::<rules::Marks>().is_none() => Aim::None,
        _ => return None,
    };
    Some(Command::ability(&first.id, aim))
}
