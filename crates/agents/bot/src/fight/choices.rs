//! Which plans are worth rehearsing. The more is at stake, the more of them, and the farther ahead.

mod items;
mod settings;
mod techniques;

use std::collections::VecDeque;

use rules::{Command, Rehearsal};

use super::attack::Means;
use super::habit::Habit;
use super::loss::{Prices, TURN};
use super::plan::{Move, Plan, Step};
use super::search::Search;
use super::{Fight, positioning};
use crate::{dodging, enemy_domains, siege};

/// A loss that is too small to look for a better way.
const TRIFLE: i64 = 60;
/// What a free command has to save, so that settings are not changed for nothing.
const BOTHER: i64 = 3;
/// The turns that a plan is played for, in an ordinary fight and in a grave one.
const HORIZON: i64 = 4;
const FAR_HORIZON: i64 = 6;

/// The steps to follow, and the id of the technique that they go on with.
pub fn best_plan(fight: &Fight, rehearsal: &mut Rehearsal) -> (VecDeque<Step>, Option<String>) {
    let (now, prices) = (fight.now, Prices::new(fight));
    let (own, favourite) = (&now.me.qualities, fight.memory.resolve.favourite.as_ref());
    let habit = Habit {
        technique: now.ready().find(|it| Some(&it.id) == favourite).map(Means::Ability),
        points: 0,
        defence: now.player.reinforcement.defence,
        // A spirit's own strike may be cursed with nothing in hand.
        curses: own.curses || own.spirit,
    };
    let awake = || fight.foes.iter().filter(|foe| !foe.asleep);
    let is_long =
        awake().any(|foe| foe.has_domain || i64::from(foe.unit.hp) > prices.pace * HORIZON);
    // The turns before they meet decide little.
    let approach = awake().map(|foe| foe.away).min().unwrap_or(0).min(4);
    let horizon = approach + if is_long { FAR_HORIZON } else { HORIZON };
    let plain = Plan { setup: Vec::new(), opening: Vec::new(), habit, price: 0 };
    let best = plain.clone();
    let mut search =
        Search { fight, rehearsal, prices, horizon, best, loss: i64::MAX, trial: None };

    search.weigh(Plan { habit: Habit { technique: None, ..habit }, ..plain.clone() });
    let is_trifle = |search: &Search| {
        let time = search.trial.as_ref().map_or(0, |it| it.turns) * TURN;
        search.is_settled() && search.loss <= TRIFLE + time
    };
    if !is_trifle(&search) {
        search.weigh_habits(&plain);
    }
    if !is_trifle(&search) {
        let usual = search.best.clone();
        search.weigh_strikes(&usual);
        search.weigh_techniques(&usual);
        search.weigh_items(&usual);
        search.weigh_footwork(&usual);
    }
    search.weigh_settings();
    search.weigh_releases();

    // What ends the fight at little cost is followed to the end. Otherwise it thinks again.
    let is_safe = search.wounds() * 8 <= now.me.hp;
    let opening = search.best.opening.len() as i64;
    let trusted = match (is_safe, search.is_settled()) {
        (true, true) => horizon,
        (true, false) => opening.max(horizon / 2),
        (false, _) => opening.max(1),
    };
    let steps = search.trial.into_iter().flat_map(|it| it.steps);
    let favourite = search.best.habit.technique.and_then(Means::ability).map(|it| it.id.clone());
    (steps.take_while(|it| it.turn < trusted).collect(), favourite)
}

impl<'a> Plan<'a> {
    /// The same habit after another opening.
    fn opened(&self, opening: Vec<Move<'a>>, price: i64) -> Self {
        Self { setup: Vec::new(), opening, habit: self.habit, price }
    }
}

impl<'a> Search<'a, '_> {
    fn weigh_strikes(&mut self, usual: &Plan<'a>) {
        for foe in self.fight.foes.iter().filter(|foe| foe.away == 0).take(3) {
            if self.fight.now.strike(foe.pos).is_some_and(|it| !self.is_usual(&it)) {
                self.weigh(usual.opened(vec![Move::Strike(foe.unit.id)], 1));
            }
        }
    }

    fn weigh_footwork(&mut self, usual: &Plan<'a>) {
        let Fight { now, memory, foes, way, stubborn } = *self.fight;
        let is_engaged = foes.iter().any(|foe| foe.away == 0);
        let is_shielded = foes.iter().any(|foe| foe.is_shielded());
        if let Some(step) = way.filter(|_| !is_engaged && !stubborn) {
            // Standing still wakes nobody else.
            let price = i64::from(memory.is_frail(now)) * TRIFLE / 2;
            self.weigh(usual.opened(vec![Move::Step(step)], price));
        }
        // Some enemies are best not struck just now, and some techniques grow by waiting.
        let is_hurt = self.wounds() > 0;
        if (!stubborn || is_shielded)
            && (is_hurt || !is_engaged)
            && !self.is_usual(&Command::wait())
        {
            self.weigh(usual.opened(vec![Move::Wait], 2));
        }
        let walk = |tiles: &[rules::Pos]| Vec::from_iter(tiles.iter().map(|&it| Move::Step(it)));
        if let Some(tiles) = dodging::way_off(now, memory) {
            self.weigh(usual.opened(walk(&tiles), 0));
        }
        if now.player.cannot_move || memory.is_out_of_patience() {
            return;
        }
        if let Some(tiles) = enemy_domains::way_out(now, memory) {
            self.weigh(usual.opened(walk(&tiles), 0));
        }
        // Backing away from what cannot follow gains nothing.
        if (self.wounds() * 5 > now.me.hp || is_shielded) && !siege::is_laid(now) {
            for tiles in positioning::ways_out(now, memory, foes) {
                // Unseen enemies may stand in the way.
                self.weigh(usual.opened(walk(&tiles), TRIFLE + tiles.len() as i64 * 15));
            }
        }
    }
}
