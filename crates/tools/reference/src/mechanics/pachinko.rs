//! The lane of balls and prizes.

use engine::prelude::*;
use pachinko::{PachinkoRules, Prize};

use super::Additions;
use crate::markdown::{counted, list};
use crate::study::Study;
use crate::unlocks::{Lane, Unlock, unlock};

pub struct Prizes;

impl Additions for Prizes {
    fn lane(&self) -> Option<Lane> {
        Some(("Pachinko", "How points become balls, and balls points.", prizes))
    }
}

fn prizes(study: &Study) -> Vec<Unlock> {
    const BALLS: &str = "Pachinko balls";
    let rules = study.world().settings::<PachinkoRules>();
    let machine = format!("A machine on floor {}", list(rules.floors.iter().map(|it| it.get())));
    let price = format!("{} each", counted(rules.ball_price.get(), "point"));
    let mut all = vec![unlock(&machine, &price, BALLS, "Launched to win more")];
    for (_, prize) in study.world().table::<Prize>().iter() {
        let worth = format!("Worth {}", counted(prize.points.get(), "point"));
        all.push(unlock(BALLS, &counted(prize.balls.get(), "ball"), &prize.look.name, &worth));
    }
    all
}
