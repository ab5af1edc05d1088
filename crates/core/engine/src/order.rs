//! The rules of each verb that a command can begin with.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::str::FromStr;

use bevy_ecs::prelude::*;
use content::{Definition, Id};
use text::{Text, text};

use crate::{Direction, Pos, Rulebook, UnitId};

/// Where, or how hard, an ability is used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Aim {
    /// It needs no aim.
    None,
    /// At a tile.
    Tile(Pos),
    /// Along a line.
    Direction(Direction),
    /// With this much base energy.
    Amount(i32),
}

impl fmt::Display for Aim {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::None => Ok(()),
            Self::Tile(pos) => pos.fmt(f),
            Self::Direction(direction) => direction.fmt(f),
            Self::Amount(amount) => amount.fmt(f),
        }
    }
}

/// Why something cannot be done, as a sentence for the player. Nothing was spent or changed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Refusal(Text);

impl From<Text> for Refusal {
    fn from(reason: Text) -> Self {
        Self(reason)
    }
}

impl From<String> for Refusal {
    fn from(reason: String) -> Self {
        Self(reason.into())
    }
}

impl From<&str> for Refusal {
    fn from(reason: &str) -> Self {
        Self(reason.into())
    }
}

impl From<Refusal> for Text {
    fn from(refusal: Refusal) -> Self {
        refusal.0
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for Refusal {}

/// What a legal command would cost and reach.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Quote {
    /// Whether the other units get to act.
    pub takes_turn: bool,
    /// The energy paid at once.
    pub energy: i32,
    /// The tiles that it would cover.
    pub tiles: Vec<Pos>,
    /// The units that it would affect.
    pub units: Vec<UnitId>,
    /// A question to put to the player first, when the deed is hard to take back.
    pub caution: Option<Text>,
}

impl Quote {
    /// A deed that takes no time.
    pub fn free() -> Self {
        Self::default()
    }

    /// A deed that takes a turn.
    pub fn turn() -> Self {
        Self { takes_turn: true, ..Self::default() }
    }
}

/// The rules of one verb.
pub trait Order: Sized + 'static {
    /// The first word of the command, or its first two.
    const VERB: &'static str;
    /// How it is written, for the message when it is written otherwise.
    const USAGE: &'static str;

    /// Reads the other words, and says whether this is legal now and what it costs.
    fn plan(world: &World, player: Entity, words: &mut Words) -> Result<(Self, Quote), Refusal>;

    /// Does it. It cannot fail, since `plan` has checked everything.
    fn execute(self, world: &mut World, player: Entity);
}

/// The words after a command's verb.
pub struct Words<'a> {
    rest: std::iter::Peekable<std::str::Split<'a, char>>,
    usage: &'static str,
}

impl<'a> Words<'a> {
    /// The refusal for a command that is not written as its verb expects.
    pub fn misuse(&self) -> Refusal {
        text!("write-it-as", usage = self.usage).into()
    }

    /// The next word.
    pub fn word(&mut self) -> Result<&'a str, Refusal> {
        self.rest.next().ok_or_else(|| self.misuse())
    }

    /// The next word as a number, tile or direction.
    pub fn parse<T: FromStr>(&mut self) -> Result<T, Refusal> {
        self.word()?.parse().map_err(|_| self.misuse())
    }

    /// The next word as the id of an entry.
    pub fn id<T: Definition>(&mut self, world: &World) -> Result<Id<T>, Refusal> {
        Ok(world.table::<T>().resolve(self.word()?)?)
    }

    /// The next word as `on` or `off`.
    pub fn switch(&mut self) -> Result<bool, Refusal> {
        match self.word()? {
            "on" => Ok(true),
            "off" => Ok(false),
            _ => Err(self.misuse()),
        }
    }

    /// The next word as an aim, which may be left out.
    pub fn aim(&mut self) -> Result<Aim, Refusal> {
        let Some(word) = self.rest.next() else { return Ok(Aim::None) };
        (word.parse().map(Aim::Tile))
            .or_else(|()| word.parse().map(Aim::Direction))
            .or_else(|()| word.parse().map(Aim::Amount))
            .map_err(|_| self.misuse())
    }
}

pub(crate) type Deed = Box<dyn FnOnce(&mut World, Entity)>;
type Planner = fn(&World, Entity, Words) -> Result<(Deed, Quote), Refusal>;

#[derive(Resource, Default)]
struct Verbs(BTreeMap<&'static str, (&'static str, Planner)>);

pub(crate) fn add<T: Order>(world: &mut World) {
    let planner: Planner = |world, player, mut words| {
        let (order, quote) = T::plan(world, player, &mut words)?;
        if words.rest.peek().is_some() {
            return Err(words.misuse());
        }
        Ok((Box::new(|world, player| order.execute(world, player)), quote))
    };
    world.get_resource_or_init::<Verbs>().0.insert(T::VERB, (T::USAGE, planner));
}

/// How each command that has been taught is written.
pub fn usages(world: &World) -> Vec<&'static str> {
    let verbs = world.get_resource::<Verbs>().into_iter().flat_map(|verbs| verbs.0.values());
    verbs.map(|&(usage, _)| usage).collect()
}

pub(crate) fn plan(world: &World, player: Entity, command: &str) -> Result<(Deed, Quote), Refusal> {
    let verbs = &world.resource::<Verbs>().0;
    let mut rest = command.split(' ').peekable();
    let verb = rest.next().unwrap_or_default();
    // Mechanics may share a first word, as in `debug floor` and `debug points`.
    let two_words = rest.peek().and_then(|next| command.get(..verb.len() + 1 + next.len()));
    let longer = || two_words.and_then(|words| verbs.get(words)).inspect(|_| _ = rest.next());
    match verbs.get(verb).or_else(longer) {
        Some(&(usage, planner)) => planner(world, player, Words { rest, usage }),
        None => Err(unknown_verb(verbs, verb)),
    }
}

fn unknown_verb(verbs: &BTreeMap<&'static str, (&'static str, Planner)>, verb: &str) -> Refusal {
    let first_word = |words: &'static str| words.split(' ').next().unwrap_or(words);
    let kin = verbs.iter().filter(|(words, _)| first_word(words) == verb);
    match Text::list(kin.map(|(_, &(usage, _))| usage)) {
        usages if usages.is_empty() => {
            let known = BTreeSet::from_iter(verbs.keys().copied().map(first_word));
            content::unknown(content::noun("command"), verb, known.iter().copied()).into()
        }
        usages => text!("write-it-as", usage = usages).into(),
    }
}
