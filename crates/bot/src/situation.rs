//! One observation, and the questions that every concern asks of it.

use assist::navigation::{Ground, Paths, Tiles};
use rules::{
    AbilityView, Command, DomainView, ItemView, Observation, PlayerView, Pos, Side, UnitView,
};

pub const AMPLIFICATION: &str = "domain_amplification";
pub const BANDAGE: &str = "cursed_bandage";
pub const HEALING: &str = "healing";

pub struct Situation<'a> {
    pub seen: &'a Observation,
    pub player: &'a PlayerView,
    pub me: &'a UnitView,
    pub ground: Ground,
    /// The player's ways, which cross no enemy and no open stairs.
    pub paths: Paths,
    blocked: Tiles<bool>,
}

impl<'a> Situation<'a> {
    pub fn new(seen: &'a Observation) -> Self {
        let (player, ground) = (&seen.player, Ground::new(&seen.map));
        let mut blocked = Tiles::new(&seen.map, |pos| {
            seen.map.terrain(pos).is_some_and(|it| it.id.starts_with("stairs") && !it.sealed)
        });
        seen.enemies().for_each(|enemy| blocked.set(enemy.pos, true));
        let paths = ground.paths(player.unit.pos, |pos| !blocked.get(pos));
        Self { seen, player, me: &player.unit, ground, paths, blocked }
    }

    /// Whether a step onto this tile would be only a step.
    pub fn is_free(&self, pos: Pos) -> bool {
        !self.blocked.get(pos)
    }

    /// The enemies that could strike a tile from where they stand.
    pub fn enemies_beside(&self, pos: Pos) -> impl Iterator<Item = &'a UnitView> {
        self.seen.enemies().filter(move |enemy| self.ground.joins(pos, enemy.pos))
    }

    /// About what the adjacent enemies deal in one turn.
    pub fn incoming(&self) -> i32 {
        self.enemies_beside(self.me.pos).map(threat).sum()
    }

    /// The enemies' domains, open or announced.
    pub fn hostile_domains(&self) -> impl Iterator<Item = &'a DomainView> + use<'a> {
        self.seen.domains.iter().filter(|domain| domain.side == Side::Enemy)
    }

    pub fn can_move(&self) -> bool {
        let holds = |it: &DomainView| !it.announced && it.tiles.contains(&self.me.pos);
        let held = self.hostile_domains().any(holds) && !is_using(self.me, AMPLIFICATION);
        !held && status(self.me, "restrained") == 0
    }

    /// The first step to a tile, or a wait while the player is held.
    pub fn walk_to(&self, goal: Pos) -> Option<Command> {
        let direction = self.paths.first_step(goal)?;
        Some(if self.can_move() { Command::step(direction) } else { Command::wait() })
    }

    pub fn known(&self, id: &str) -> Option<&'a AbilityView> {
        self.player.abilities.iter().find(|ability| ability.id == id)
    }

    /// An ability that can be used now.
    pub fn ready(&self, id: &str) -> Option<&'a AbilityView> {
        self.known(id).filter(|ability| ability.refusal.is_none())
    }

    pub fn item(&self, id: &str) -> Option<&'a ItemView> {
        self.player.items.iter().find(|item| item.id == id)
    }

    pub fn health_below(&self, percent: i32) -> bool {
        self.me.hp * 100 < self.me.max_hp * percent
    }

    pub fn energy_below(&self, percent: i32) -> bool {
        self.me.ce * 100 < self.me.max_ce * percent
    }

    /// Whether this floor still has a boss to beat or a key to take.
    pub fn is_sealed(&self) -> bool {
        self.seen.gate.as_ref().is_some_and(|gate| gate.keys_missing > 0)
    }
}

/// The turns or stacks that a unit has of a status.
pub fn status(unit: &UnitView, id: &str) -> u32 {
    unit.statuses.iter().find(|status| status.id == id).map_or(0, |status| status.amount)
}

pub fn is_using(unit: &UnitView, ability: &str) -> bool {
    unit.active.iter().any(|id| id == ability)
}

/// About what an enemy deals in one melee action. A boss strikes once for each level of Power.
pub fn threat(enemy: &UnitView) -> i32 {
    enemy.attack * enemy.boss_power.map_or(1, u32::cast_signed)
}
