//! The expert with a bad habit, by which hunger is measured.

use rules::{Command, Foresight};

use crate::memory::Memory;
use crate::situation::Situation;
use crate::{expert, food};

/// The turns that it idles away on each floor, as one who waits for something to turn up.
const LOITER: u32 = 1000;

pub fn decide(now: &Situation, memory: &mut Memory, foresight: Foresight) -> Option<Command> {
    let undisturbed = now.seen.enemies().all(|it| !it.aware)
        && now.seen.prompt.is_none()
        && crate::dodging::fuse(now, now.me.pos).is_none();
    if !undisturbed || memory.loitered >= LOITER || now.me.qualities.stuns {
        return expert::decide(now, memory, foresight);
    }
    (memory.loitered, memory.idle) = (memory.loitered + 1, 0);
    food::eat(now)
}
