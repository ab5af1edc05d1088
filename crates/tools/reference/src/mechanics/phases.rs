//! The phases of a fight.

use combat::Status;
use engine::prelude::*;

use super::Additions;

pub struct Phases;

impl Additions for Phases {
    fn stages(&self, world: &World, unit: Entity) -> Vec<(Id<Status>, String)> {
        let when = |below: Fraction| match below.as_percent() {
            100 => "at first".into(),
            share => format!("from {share}% health"),
        };
        phases::phases_of(world, unit).into_iter().map(|it| (it.0, when(it.1))).collect()
    }
}
