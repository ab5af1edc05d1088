//! Questions that a mechanic puts to the player, and the command that answers them.

use combat::Qualities;
use engine::prelude::*;
use engine::{Clock, Command};

use crate::{Alert, Trigger};

/// A question that awaits an answer.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Prompt {
    /// Its id.
    pub id: String,
    /// Its title, text and picture.
    pub look: Look,
    /// The last is the default, which is taken if the player does anything else that takes a turn.
    #[serde(rename = "choices")]
    pub options: Vec<PromptOption>,
}

/// One answer to a [`Prompt`]. Its numbers say what it costs and gives, for a bot to weigh.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct PromptOption {
    /// Its name in the `choose` command.
    pub id: String,
    /// Its words.
    pub text: Text,
    /// What it costs and gives, computed from its numbers.
    pub summary: Text,
    /// Why it cannot be taken.
    pub refusal: Option<Text>,
    /// The command that takes it.
    pub command: Command,
    /// The change in health.
    pub health: i32,
    /// The change in energy.
    pub energy: i32,
    /// The change in points.
    pub points: i32,
    /// What the player gains or loses for good.
    #[serde(skip_serializing_if = "Qualities::is_empty")]
    pub qualities: Qualities,
    /// How many enemies it brings.
    pub enemies: i32,
}

impl Prompt {
    /// A question with a title and its answers, the default last.
    pub fn new(id: &str, title: Text, options: Vec<PromptOption>) -> Self {
        let mut look = Look::default();
        look.name = title;
        Self { id: id.into(), look, options }
    }

    /// The reason to stop for it, under a name for scripts.
    pub fn alert(&self, id: &'static str) -> Alert {
        Alert { id, text: text!("stop-prompt", title = &self.look.name), trigger: Trigger::Asks }
    }
}

impl PromptOption {
    /// An answer that can be taken. Its id is one word.
    pub fn new(id: &str, text: Text) -> Self {
        let command = Command::new(&format!("choose {id}"));
        Self { id: id.into(), text, command, ..Self::default() }
    }
}

/// A mechanic's questions. It keeps what is open in its own saved state.
pub trait Prompter: 'static {
    /// The question that is open. A turn settles it unless it [is new](Self::is_new).
    fn prompt(world: &World) -> Option<Prompt>;

    /// Takes the option at this place in the list, and closes the question.
    fn answer(world: &mut World, option: usize);

    /// Whether the open question came up in the present command, so that the player has not seen it.
    fn is_new(_world: &World) -> bool {
        false
    }
}

#[derive(Clone, Copy)]
struct Source {
    prompt: fn(&World) -> Option<Prompt>,
    answer: fn(&mut World, usize),
    is_new: fn(&World) -> bool,
}

/// In the order of their plugins. The first with a question has the floor.
#[derive(Resource, Default)]
struct Sources(Vec<Source>);

/// After the player's deed, which was planned in a world without the answer, and before all else.
const SETTLE_BY_DEFAULT: i32 = -117;

pub(crate) fn add<P: Prompter>(app: &mut impl Register) {
    if !app.target().contains_resource::<Sources>() {
        app.add_order::<Choose>().add_to_phase(Phase::Afflictions, SETTLE_BY_DEFAULT, settle);
    }
    let source = Source { prompt: P::prompt, answer: P::answer, is_new: P::is_new };
    app.target().get_resource_or_init::<Sources>().0.push(source);
}

fn open(world: &World) -> Option<(Source, Prompt)> {
    let sources = world.get_resource::<Sources>()?;
    let open = sources.0.iter().find_map(|source| Some((*source, (source.prompt)(world)?)));
    open.filter(|_| !world.resource::<Clock>().is_over())
}

pub(crate) fn observe(world: &World) -> Option<Prompt> {
    open(world).map(|(_, prompt)| prompt)
}

fn settle(world: &mut World) {
    if let Some((source, prompt)) = open(world).filter(|(source, _)| !(source.is_new)(world)) {
        (source.answer)(world, prompt.options.len().saturating_sub(1));
    }
}

struct Choose(Source, usize);

impl Order for Choose {
    const VERB: &'static str = "choose";
    const USAGE: &'static str = "choose NUMBER|CHOICE";

    fn plan(world: &World, _: Entity, words: &mut Words) -> Result<(Self, Quote), Refusal> {
        let word = words.word()?;
        let (source, Prompt { mut options, .. }) = open(world).ok_or(text!("nothing-to-choose"))?;
        let index = match word.parse::<usize>() {
            Ok(number) if (1..=options.len()).contains(&number) => number - 1,
            Ok(_) => return Err(text!("choose-in-range", count = options.len()).into()),
            Err(_) => {
                let ids = || options.iter().map(|option| option.id.as_str());
                let found = ids().position(|id| id.eq_ignore_ascii_case(word));
                found.ok_or_else(|| content::unknown("choice", word, ids()))?
            }
        };
        match options.swap_remove(index).refusal {
            Some(reason) => Err(reason.into()),
            None => Ok((Self(source, index), Quote::free())),
        }
    }

    fn execute(self, world: &mut World, _: Entity) {
        (self.0.answer)(world, self.1);
    }
}
