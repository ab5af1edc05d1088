//! Choosing a land, and a way through it.

use engine::Dice;
use lands::{PlaceView, RouteView};
use rules::Command;

use crate::situation::Situation;

/// What a floor's draft is worth, and what each point of danger costs one who is near death.
const ELITE: f64 = 0.5;
const DANGER: f64 = 0.6;

pub fn choose(now: &Situation) -> Option<Command> {
    let (route, options) = (RouteView::asked(now.seen)?, &now.seen.prompt.as_ref()?.options);
    // A taste of its own for each run, so that many runs try every way.
    let whim = |id: &str| {
        let mut dice = Dice::new(now.seen.seed, &format!("whim/{}/{id}", now.seen.floor));
        f64::from(dice.roll(0..=999)) / 1000.0
    };
    let hurt = 1.0 - f64::from(now.me.hp) / f64::from(now.me.max_hp.max(1));
    let worth = |id: &str| {
        let place = route.row(now.seen.floor + 1).iter().find(|it| it.node == id);
        let promise = |it: &PlaceView| {
            f64::from(u8::from(it.has_elite)) * ELITE - f64::from(it.danger) * DANGER * hurt
        };
        whim(id) + place.map_or(0.0, promise)
    };
    let ways = options.iter().filter(|it| it.id != RouteView::LATER);
    ways.max_by(|a, b| worth(&a.id).total_cmp(&worth(&b.id))).map(|it| it.command.clone())
}
