//! One observation, and the questions that every concern asks of it.

use rules::{
    AbilityView, Aim, AimKind, Command, Direction, GateView, ItemVerb, ItemView, Observation,
    PlayerView, Pos, UnitView,
};

pub struct Situation<'a> {
    pub seen: &'a Observation,
    pub player: &'a PlayerView,
    pub me: &'a UnitView,
}

impl<'a> Situation<'a> {
    pub fn new(seen: &'a Observation) -> Self {
        Self { seen, player: &seen.player, me: &seen.player.unit }
    }

    pub fn has_enemy_at(&self, pos: Pos) -> bool {
        self.enemy_tiles().any(|tile| tile == pos)
    }

    /// Every tile that an enemy in sight stands on.
    pub fn enemy_tiles(&self) -> impl Iterator<Item = Pos> + use<'a> {
        self.seen.enemies().flat_map(tiles_of)
    }

    /// A step onto a neighbouring tile; none while the player is held.
    pub fn step(&self, to: Pos) -> Option<Command> {
        Direction::towards(self.me.pos, to).filter(|_| !self.player.cannot_move).map(Command::step)
    }

    /// A strike at a neighbouring tile; none while that is forbidden.
    pub fn strike(&self, at: Pos) -> Option<Command> {
        let direction = Direction::towards(self.me.pos, at);
        direction.filter(|_| !self.player.cannot_strike).map(Command::step)
    }

    /// The abilities that can be begun now.
    pub fn ready(&self) -> impl Iterator<Item = &'a AbilityView> + use<'a> {
        self.player.abilities.iter().filter(|it| it.refusal.is_none() && !it.active)
    }

    /// The abilities in force that can be let go.
    pub fn releasable(&self) -> impl Iterator<Item = &'a AbilityView> + use<'a> {
        self.player.abilities.iter().filter(|it| it.refusal.is_none() && it.active)
    }

    /// Whether it can turn energy into health.
    pub fn heals(&self) -> bool {
        let me = self.me;
        // For any other reason, such as a vow, it will be refused after a rest too.
        let is_open = |it: &&AbilityView| {
            it.refusal.is_none() || me.hp == me.max_hp || me.ce < it.cost || me.qualities.stuns
        };
        let mut abilities = self.player.abilities.iter().filter(is_open);
        abilities.any(|it| it.profile.healing > 0 && needs_no_enemy(it))
    }

    /// What shops take: coins where they deal in relics too, and otherwise points.
    pub fn funds(&self) -> u32 {
        let coins = self.player.get::<treasure::Coins>().filter(|_| self.trades());
        coins.map_or(rules::ProgressView::of(self.player).points, |it| it.0)
    }

    /// Whether shops take coins.
    pub fn trades(&self) -> bool {
        self.player.get::<trade::TakesCoins>().is_some()
    }

    pub fn count(&self, id: &str) -> u32 {
        self.player.items.iter().find(|item| item.id == id).map_or(0, |item| item.count)
    }

    /// How an item is used without being equipped, if it is.
    pub fn usage(&self, item: &ItemView) -> Option<ItemVerb> {
        let uses = |verb: &ItemVerb| {
            matches!(*verb, consumables::READ | consumables::DRINK | consumables::ZAP)
        };
        item.verbs.first().copied().filter(uses)
    }

    /// The carried items that heal.
    pub fn cures(&self) -> impl Iterator<Item = &'a ItemView> + use<'a> {
        self.player.items.iter().filter(|it| it.profile.is_some_and(|it| it.healing > 0))
    }

    pub fn health_below(&self, percent: i32) -> bool {
        self.me.hp * 100 < self.me.max_hp * percent
    }

    pub fn energy_below(&self, percent: i32) -> bool {
        self.me.ce * 100 < self.me.max_ce * percent
    }

    /// Whether this floor still has a boss to beat or a key to take.
    pub fn is_sealed(&self) -> bool {
        self.seen.get::<GateView>().is_some_and(|gate| gate.keys_missing > 0)
    }
}

pub fn tiles_of(unit: &UnitView) -> impl Iterator<Item = Pos> {
    std::iter::once(unit.pos).chain(unit.covers.iter().copied())
}

pub fn needs_no_enemy(ability: &AbilityView) -> bool {
    matches!(ability.aim, AimKind::None | AimKind::Around | AimKind::Amount)
}

/// Begins an ability that is not aimed, or ends one that is in force.
pub fn switch(ability: &AbilityView) -> Command {
    Command::ability(&ability.id, Aim::None)
}
