//! Aiming what the player has at hand, wherever a rehearsal has got to.

use rules::{
    AbilityView, Aim, AimKind, Command, Direction, ItemVerb, Pos, Rehearsal, Side, Standing, UnitId,
};

use super::Fight;

/// The enemies, nearest first, at which something is aimed before it is given up.
const MOST_TARGETS: usize = 3;

/// The units of a rehearsal between two turns.
pub struct Field {
    pub me: Standing,
    /// Those that are in the fight, nearest first. A large one is at its nearest tile.
    pub foes: Vec<Standing>,
    pub all: Vec<Standing>,
}

impl Field {
    pub fn read(fight: &Fight, rehearsal: &Rehearsal) -> Self {
        let (me, all) = (rehearsal.player(), Vec::from_iter(rehearsal.units()));
        let engaged = |mut it: Standing| {
            let Some(seen) = fight.now.seen.enemies().find(|seen| seen.id == it.id) else {
                return Some(it);
            };
            let foe = fight.foes.iter().find(|foe| foe.unit.id == it.id)?;
            it.pos = seen.covers.iter().fold(it.pos, |best, &tile| {
                std::cmp::min_by_key(best, tile, |it| it.distance_squared(me.pos))
            });
            let stirred = it.hp < seen.hp || it.pos.steps_to(me.pos) == 1;
            (!foe.asleep || stirred).then_some(it)
        };
        let enemies = all.iter().copied().filter(|it| it.side == Side::Enemy);
        let mut foes = Vec::from_iter(enemies.filter_map(engaged));
        foes.sort_by_key(|it| (it.pos.steps_to(me.pos), it.hp));
        Self { me, foes, all }
    }

    pub fn is_taken(&self, pos: Pos) -> bool {
        self.all.iter().any(|it| it.pos == pos)
    }
}

/// Something that is used, with or without an aim.
#[derive(Clone, Copy)]
pub enum Means<'a> {
    Ability(&'a AbilityView),
    /// The tool that is in hand by then.
    Tool,
    /// Reading, drinking, zapping or throwing the item with this id.
    Item(ItemVerb, &'a str),
}

impl<'a> Means<'a> {
    pub fn ability(self) -> Option<&'a AbilityView> {
        match self {
            Self::Ability(it) => Some(it),
            _ => None,
        }
    }

    pub fn command(self, aim: Aim) -> Command {
        match self {
            Self::Ability(it) => Command::ability(&it.id, aim),
            Self::Tool => Command::tool(aim),
            Self::Item(verb, id) => verb.command(id, aim),
        }
    }

    /// The ways of aiming it that may be right. Only an ability says which is.
    fn aim_kinds(self) -> &'static [AimKind] {
        match self {
            Self::Ability(it) if it.aim == AimKind::Enemy => &[AimKind::Enemy],
            Self::Ability(it) if it.aim == AimKind::Direction => &[AimKind::Direction],
            Self::Tool => &[AimKind::Enemy, AimKind::Direction, AimKind::None],
            Self::Item(pack::THROW, _) => &[AimKind::Enemy],
            Self::Item(consumables::ZAP, _) => &[AimKind::Direction],
            _ => &[AimKind::None],
        }
    }

    /// Its uses that the rules allow and that catch different enemies, those that catch most first.
    pub fn aimed(self, rehearsal: &Rehearsal, field: &Field) -> Vec<Command> {
        let mut uses: Vec<(Command, Vec<UnitId>)> = Vec::new();
        for &kind in self.aim_kinds() {
            let targets = if kind == AimKind::None { 1 } else { MOST_TARGETS };
            for foe in field.foes.iter().take(targets) {
                let aim = match (kind, Direction::towards(field.me.pos, foe.pos)) {
                    (AimKind::Enemy, _) => Aim::Tile(foe.pos),
                    (AimKind::Direction, Some(way)) => Aim::Direction(way),
                    _ => Aim::None,
                };
                let command = self.command(aim);
                let Ok(mut quote) = rehearsal.check(&command) else { continue };
                quote
                    .units
                    .retain(|&id| field.all.iter().any(|it| (it.id, it.side) == (id, Side::Enemy)));
                let misses = quote.units.is_empty() && self.needs_a_victim(kind);
                let mirrors = |&id: &UnitId| {
                    rehearsal.qualities(id).is_some_and(|it| it.has(&monster_traits::MIRRORS))
                };
                let comes_back = self.is_a_cast() && quote.units.iter().any(mirrors);
                if !misses && !comes_back && uses.iter().all(|it| it.1 != quote.units) {
                    uses.push((command, quote.units));
                }
            }
            if !uses.is_empty() {
                break;
            }
        }
        uses.sort_by_key(|it| std::cmp::Reverse(it.1.len()));
        uses.into_iter().map(|it| it.0).collect()
    }

    fn is_a_cast(self) -> bool {
        self.ability()
            .is_some_and(|it| it.profile.damage > 0 && !it.profile.sure && !it.profile.domain)
    }

    fn needs_a_victim(self, kind: AimKind) -> bool {
        match self {
            Self::Ability(it) if kind == AimKind::None => {
                let profile = &it.profile;
                (profile.damage > 0 || profile.marks > 0) && profile.summons == 0 && !profile.lasts
            }
            Self::Ability(_) => kind == AimKind::Direction,
            _ => false,
        }
    }
}
