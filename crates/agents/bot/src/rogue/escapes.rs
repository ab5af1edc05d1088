//! What the adventurer does in a fight that it may lose.

use rolls::Protection;
use rules::{Command, UnitView};

use super::{Adventurer, Now, fighting, kind, walking};

/// The sticks that help against one enemy, the best first.
const STICKS: [&str; 6] = [
    "stick_of_teleport_away",
    "stick_of_slow_monster",
    "stick_of_lightning",
    "stick_of_cold",
    "stick_of_fire",
    "stick_of_polymorph",
];

/// A potion that heals, or else a way out.
pub(super) fn remedy(now: Now) -> Option<Command> {
    heal(now).or_else(|| now.use_any("read", &["scroll_of_teleportation"]))
}

fn heal(now: Now) -> Option<Command> {
    let potions = ["potion_of_extra_healing", "potion_of_healing"];
    now.health_below(45).then(|| now.use_any("drink", &potions)).flatten()
}

/// Takes off armour that would rust.
pub(super) fn strip(now: Now) -> Option<Command> {
    let rusts = |it: &&rules::ItemView| {
        it.equipped
            && it.get::<Protection>().is_some()
            && kind(it) != "leather_armour"
            && it.get::<enchantments::Enchanted>().is_none_or(|it| !it.protected)
    };
    now.with("unequip", now.items().find(rusts)?)
}

impl Adventurer {
    /// `wins` is its chance in the whole fight, and `dies` that of dying in this turn.
    pub(super) fn escape(
        &mut self,
        now: Now,
        enemy: &UnitView,
        wins: f64,
        dies: f64,
    ) -> Option<Command> {
        let is_near = now.me.pos.steps_to(enemy.pos) <= 2;
        let is_dire = dies > 0.08 || (wins < 0.5 && is_near);
        let flight = walking::flee(now).filter(|_| wins < 0.75 || dies > 0.05);
        let scrolls = ["scroll_of_hold_monster", "scroll_of_teleportation"];
        let zap = (wins < 0.7).then(|| self.zap(now, enemy)).flatten();
        (flight.or(zap))
            .or_else(|| (is_dire || wins < 0.6).then(|| heal(now)).flatten())
            .or_else(|| is_dire.then(|| now.use_any("read", &scrolls)).flatten())
            .or_else(|| {
                (is_dire && !now.has_status("hasted"))
                    .then(|| now.use_any("drink", &["potion_of_haste"]))
                    .flatten()
            })
            .or_else(|| (wins < 0.3 && is_near).then(|| self.try_unknown(now)).flatten())
    }

    fn zap(&mut self, now: Now, enemy: &UnitView) -> Option<Command> {
        let way = fighting::line_to(now, enemy).filter(|_| now.me.pos.steps_to(enemy.pos) <= 5)?;
        let is_slow = enemy.statuses.iter().any(|it| it.id == "slowed");
        let known = STICKS.iter().filter(|&&it| !is_slow || it != "stick_of_slow_monster");
        let known = known.flat_map(|&wanted| now.items().filter(move |it| kind(it) == wanted));
        let unknown = now.items().filter(|it| it.unknown && it.verbs.contains(&consumables::ZAP));
        let mut sticks =
            known.chain(unknown).filter(|it| it.uses != Some(0) && !self.tried.contains(&it.id));
        let (stick, command) = sticks.find_map(|it| {
            Some((it, now.allows(Command::new(&format!("zap {} {way}", it.id)))?))
        })?;
        self.tried.extend(stick.unknown.then(|| stick.id.clone()));
        Some(command)
    }
}
