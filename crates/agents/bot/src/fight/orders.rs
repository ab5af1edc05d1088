//! From a choice to its commands: first the free ones that prepare it, then the act.

use rules::{AbilityView, Aim, AimKind, Command, CustomizationView, Direction, Pos};
use shikigami::TotalityView;
use vows::Vows;

use crate::situation::{Situation, switch};

/// An ability or a tool, by its place in the observation.
#[derive(Clone, Copy, PartialEq)]
pub enum Means {
    Ability(usize),
    Tool(usize),
    Thrown(usize),
}

#[derive(Clone, Copy)]
pub enum Act {
    Wait,
    Step(Pos),
    Strike {
        at: Pos,
        weapon: Option<usize>,
        points: i64,
    },
    Use {
        means: Means,
        at: Pos,
        amount: Option<i32>,
        output: i32,
        area: bool,
    },
    /// Letting an ability go.
    Release(usize),
    /// Taking a vow.
    VowOrder(usize),
    /// Switching Totality.
    Fuse(bool),
}

#[derive(Clone, Copy)]
pub struct Choice {
    pub act: Act,
    pub defence: i64,
}

impl Choice {
    /// None if the act would be refused.
    pub fn next_command(&self, now: &Situation) -> Option<Command> {
        let (player, set) = (now.player, now.player.reinforcement);
        let attack = match self.act {
            Act::Release(index) => return player.abilities.get(index).map(switch),
            Act::VowOrder(index) => {
                return player.list::<Vows>().get(index).map(|it| it.command.clone());
            }
            Act::Fuse(on) => return Some(TotalityView::set(on)),
            Act::Strike { points, .. } => points,
            _ => set.attack.into(),
        };
        let [attack, defence] = [attack, self.defence].map(|it| it.min(set.limit.into()) as i32);
        if (attack, defence) != (set.attack, set.defence) && !now.me.qualities.stuns {
            return Some(Command::reinforce(attack, defence));
        }
        match self.act {
            Act::Step(to) => now.step(to),
            Act::Strike { at, weapon, .. } => match weapon.and_then(|it| player.items.get(it)) {
                Some(item) if !item.equipped => Some(Command::equip(&item.id)),
                _ => now.strike(at),
            },
            Act::Use { means: Means::Thrown(index), at, .. } => {
                Some(pack::THROW.command(&player.items.get(index)?.id, Aim::Tile(at)))
            }
            Act::Use { means: Means::Tool(index), at, amount, .. } => {
                let item = player.items.get(index)?;
                if let Some(verb) = now.usage(item) {
                    let way =
                        Direction::towards(now.me.pos, at).filter(|_| verb == consumables::ZAP);
                    let aimed = way.is_some() || verb != consumables::ZAP;
                    return aimed
                        .then(|| verb.command(&item.id, way.map_or(Aim::None, Aim::Direction)));
                }
                let item = Some(item).filter(|it| it.refusal.is_none())?;
                match player.tool.as_ref().filter(|tool| tool.id == item.id) {
                    Some(tool) => aim(now, tool, at, amount).map(Command::tool),
                    None => (!item.equipped).then(|| Command::equip(&item.id)),
                }
            }
            Act::Use { means: Means::Ability(index), at, amount, output, area } => {
                let (ability, custom) =
                    (player.abilities.get(index)?, CustomizationView::of(player));
                if output != custom.output {
                    Some(CustomizationView::set_output(output))
                } else if area != custom.area {
                    Some(CustomizationView::set_area(area))
                } else {
                    aim(now, ability, at, amount).map(|aim| Command::ability(&ability.id, aim))
                }
            }
            _ => Some(Command::wait()),
        }
    }
}

fn aim(now: &Situation, ability: &AbilityView, at: Pos, amount: Option<i32>) -> Option<Aim> {
    match ability.aim {
        _ if ability.refusal.is_some() || ability.active => None,
        AimKind::Enemy => ability.targets.contains(&at).then_some(Aim::Tile(at)),
        AimKind::Direction => Direction::towards(now.me.pos, at).map(Aim::Direction),
        _ => Some(amount.map_or(Aim::None, Aim::Amount)),
    }
}
