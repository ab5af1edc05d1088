//! Trying commands out, as many and as often as wanted, on what the player knows.

use combat::{Qualities, Sheets};
use engine::prelude::*;
use engine::{Checksum, Clock, Library, Outcome, turn};
use views::View;

use super::stage::Stage;
use crate::{Command, Game};

/// What can be asked of a game without learning anything that its player does not know. Hand this
/// to a bot, and not the [`Game`].
#[derive(Clone, Copy)]
pub struct Foresight<'a>(pub(crate) &'a Game);

impl Foresight<'_> {
    /// The same as [`Game::check`].
    pub fn check(self, command: &Command) -> Result<Quote, Refusal> {
        self.0.check(command)
    }

    /// A rehearsal that starts now. Pass the last one, if there is one: it is many times faster to reuse.
    pub fn rehearse(self, last: Option<Rehearsal>) -> Rehearsal {
        let real = &self.0.world;
        let content = |world: &World| std::sync::Arc::as_ptr(&world.resource::<Library>().0);
        let Some(mut last) = last.filter(|it| content(&it.stage.world) == content(real)) else {
            return Rehearsal { stage: Stage::silent(real), is_played: false };
        };
        // That gives the secrets their blank values again.
        last.rewind();
        last.stage.copy(real);
        last
    }
}

/// A copy of a game that plays by the real rules, on the terms of a [`Forecast`](super::Forecast):
/// chance is off, the unexplored is solid, and the unseen are not there.
pub struct Rehearsal {
    stage: Stage,
    is_played: bool,
}

/// How a unit stands in a [`Rehearsal`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Standing {
    /// The same as in the game, unless the unit came to be in the rehearsal.
    pub id: UnitId,
    /// Whose side it is on.
    pub side: Side,
    /// Where it is.
    pub pos: Pos,
    /// Its health.
    pub hp: i32,
    /// The damage that its shields can still take.
    pub shield: i32,
    /// Its energy.
    pub ce: i32,
    /// Its Attack.
    pub attack: i32,
}

impl Rehearsal {
    /// Carries out a command and the whole turn that follows. A refusal changes nothing.
    pub fn play(&mut self, command: &Command) -> Result<(), Refusal> {
        turn::play(&mut self.stage.world, command.as_str())?;
        self.is_played = true;
        Ok(())
    }

    /// Whether [`Self::play`] would accept a command, and what it would cost and reach.
    pub fn check(&self, command: &Command) -> Result<Quote, Refusal> {
        turn::check(&self.stage.world, command.as_str())
    }

    /// Goes back to the start.
    pub fn rewind(&mut self) {
        if std::mem::take(&mut self.is_played) {
            self.stage.rewind();
        }
    }

    /// Whether the run would go on.
    pub fn outcome(&self) -> Outcome {
        self.stage.world.resource::<Clock>().outcome()
    }

    /// The turns of the run so far.
    pub fn turn(&self) -> u64 {
        self.stage.world.resource::<Clock>().turn
    }

    /// The player.
    pub fn player(&self) -> Standing {
        self.standing(self.stage.world.player())
    }

    /// Every unit that lives, oldest first, but for those who were out of sight at the start.
    pub fn units(&self) -> impl Iterator<Item = Standing> {
        let all = self.stage.world.units().map(|unit| self.standing(unit));
        all.filter(|it| !self.stage.unseen.contains(&it.id))
    }

    /// What one of those units is like.
    pub fn qualities(&self, id: UnitId) -> Option<Qualities> {
        let unit = self.stage.world.unit(id).filter(|_| !self.stage.unseen.contains(&id))?;
        Some(views::qualities_of(&self.stage.world, unit))
    }

    /// One view, as an observation would have it.
    pub fn view<V: View>(&self) -> Option<V> {
        views::view_if_added(&self.stage.world)
    }

    /// A fingerprint of the copy, which is the same whenever that is in the same state.
    pub fn checksum(&self) -> Checksum {
        engine::checksum(&self.stage.world)
    }

    fn standing(&self, unit: Entity) -> Standing {
        let world = &self.stage.world;
        Standing {
            id: world.id_of(unit),
            side: world.side_of(unit),
            pos: world.pos_of(unit),
            hp: combat::health(world, unit),
            shield: combat::shield(world, unit),
            ce: combat::energy(world, unit),
            attack: world.stats(unit).attack,
        }
    }
}
