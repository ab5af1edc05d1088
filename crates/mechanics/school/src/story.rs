//! What is said at the School about the last run.

use std::cmp::Reverse;

use engine::prelude::*;
use engine::{Dice, Seed};

use crate::career::names;
use crate::{Needs, Visit};

/// Adds the story.
pub const MECHANIC: Mechanic = Mechanic::new("story", plugin).needing(&["school"]);

/// How many speak after one run.
const VOICES: usize = 2;

/// The people of the School, and what they say of the last run.
#[content::documented]
fn plugin(app: &mut App) {
    app.add_section::<Speaker>().add_section::<Line>();
}

/// The people of the School.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Speaker {
    /// Their name, portrait and description.
    look: Look,
}

impl Definition for Speaker {
    const SECTION: &'static str = "speakers";
    const NOUN: &'static str = "speaker";
}

/// What is said at the School. Of the lines that fit, two with different speakers are heard.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Line {
    /// Who says it.
    by: Id<Speaker>,
    /// The words.
    says: Text,
    /// What the last run must have done by itself.
    #[serde(default)]
    after: Needs,
    /// What the last run must not have done by itself.
    #[serde(default)]
    unless: Needs,
    /// What the profile must have done, and had not before the last run. Such a line is heard once.
    #[serde(default)]
    on_reaching: Needs,
    /// The highest is heard first, and chance decides between equals.
    #[serde(default)]
    weight: Amount,
}

impl Definition for Line {
    const SECTION: &'static str = "lines";
    const NOUN: &'static str = "line";
}

pub(crate) fn lines(visit: &Visit) -> Vec<(Look, Text)> {
    let Visit { world, career, calendar, .. } = *visit;
    if !world.content().has::<Line>() {
        return Vec::new();
    }
    let careers = [career.only_last_run(), career.before_last_run()];
    let [last, before] = careers.each_ref().map(|it| Visit::new(world, it, calendar));
    let has_done = |visit: &Visit, needs: &Needs| needs.iter().all(|it| it.is_done(visit));
    let fits = |line: &&Line| {
        let is_news = has_done(visit, &line.on_reaching) && !has_done(&before, &line.on_reaching);
        has_done(&last, &line.after)
            && !line.unless.iter().any(|it| it.is_done(&last))
            && (line.on_reaching.is_empty() || is_news)
    };
    let mut all = Vec::from_iter(world.table::<Line>().iter().map(|it| it.1).filter(fits));
    Dice::new(Seed(career.totals.get(names::RUNS)), "story").shuffle(&mut all);
    all.sort_by_key(|it| Reverse(it.weight.get()));
    let mut heard: Vec<&Line> = Vec::new();
    for line in all {
        heard.extend(
            (heard.len() < VOICES && heard.iter().all(|it| it.by != line.by)).then_some(line),
        );
    }
    heard.into_iter().map(|it| (world.table()[it.by].look.clone(), it.says.clone())).collect()
}
