//! Questions that a mechanic puts to the player, and the command that answers them.

use combat::Qualities;
use engine::prelude::*;
use engine::turn::TurnBegins;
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
    /// The change in coins.
    #[serde(skip_serializing_if = "crate::is_default")]
    pub coins: i32,
    /// How many perks or relics it brings.
    #[serde(skip_serializing_if = "crate::is_default")]
    pub boons: i32,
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
        Alert::new(id, text!("stop-prompt", title = &self.look.name), Trigger::Asks)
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
    /// The question that is open. It must not change the world, and is asked often.
    fn prompt(world: &World) -> Option<Prompt>;

    /// Takes the option at this place in the list, and closes the question.
    fn answer(world: &mut World, option: usize);
}

#[derive(Clone, Copy)]
struct Source {
    prompt: fn(&World) -> Option<Prompt>,
    answer: fn(&mut World, usize),
}

/// In the order of their plugins. The first with a question has the floor.
#[derive(Resource, Default)]
struct Sources(Vec<Source>);

/// The place among the sources of the one whose question the player left unanswered by taking a turn.
#[derive(Resource, Default)]
struct PassedOver(Option<usize>);

/// After the player's deed, which was planned in a world without the answer, and before all else.
const SETTLE_BY_DEFAULT: i32 = -117;

pub(crate) fn add<P: Prompter>(app: &mut impl Register) {
    if !app.target().contains_resource::<Sources>() {
        app.target().init_resource::<PassedOver>();
        app.add_order::<Choose>().add_stage(TurnBegins::PROMPTS, pass_over).add_to_phase(
            Phase::Afflictions,
            SETTLE_BY_DEFAULT,
            settle,
        );
    }
    let source = Source { prompt: P::prompt, answer: P::answer };
    app.target().get_resource_or_init::<Sources>().0.push(source);
}

/// The open question, and the place of its source.
fn open(world: &World) -> Option<(usize, Prompt)> {
    let sources = world.get_resource::<Sources>()?.0.iter();
    let open =
        sources.enumerate().find_map(|(place, source)| Some((place, (source.prompt)(world)?)));
    open.filter(|(_, prompt)| !prompt.options.is_empty() && !world.resource::<Clock>().is_over())
}

pub(crate) fn observe(world: &World) -> Option<Prompt> {
    open(world).map(|(_, prompt)| prompt)
}

fn pass_over(world: &mut World, _: &mut TurnBegins) {
    world.resource_mut::<PassedOver>().0 = open(world).map(|(source, _)| source);
}

/// A question that the deed itself has raised stays open, since the player has yet to see it.
fn settle(world: &mut World) {
    if let Some(place) = world.resource_mut::<PassedOver>().0.take() {
        let source = world.resource::<Sources>().0[place];
        if let Some(last) = (source.prompt)(world).and_then(|it| it.options.len().checked_sub(1)) {
            (source.answer)(world, last);
        }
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
                found.ok_or_else(|| content::unknown(content::noun("choice"), word, ids()))?
            }
        };
        match options.swap_remove(index).refusal {
            Some(reason) => Err(reason.into()),
            None => Ok((Self(world.resource::<Sources>().0[source], index), Quote::free())),
        }
    }

    fn execute(self, world: &mut World, _: Entity) {
        (self.0.answer)(world, self.1);
    }
}
