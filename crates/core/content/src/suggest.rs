//! Messages about names that are not known, with what may have been meant.

use text::{Text, text};

/// As much of a user's text as a message should quote.
pub(crate) fn brief(text: &str) -> String {
    const LONGEST_QUOTE: usize = 60;
    text.chars().take(LONGEST_QUOTE).collect()
}

fn distance(a: &str, b: &str) -> usize {
    strsim::osa_distance(&brief(a).to_lowercase(), &brief(b).to_lowercase())
}

/// The choice of which `name` looks like a misspelling.
pub(crate) fn nearest<'a>(name: &str, choices: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    const MOST_COMPARED: usize = 2_000;
    let slack = (brief(name).len() / 3).max(1);
    let alike =
        choices.filter(|choice| choice.len().abs_diff(name.len()) <= slack).take(MOST_COMPARED);
    let best = alike.map(|choice| (distance(name, choice), choice)).min();
    best.filter(|(distance, _)| *distance <= slack).map(|(_, choice)| choice)
}

/// What messages call one entry or member, from the `NOUN` of its type.
pub fn noun(noun: &str) -> Text {
    text!("noun", id = noun, english = Text::authored(noun))
}

/// Says that `name` is no known `noun`, and offers the nearest choice or a short list of them.
pub fn unknown<'a>(
    noun: impl Into<Text>,
    name: &str,
    choices: impl IntoIterator<Item = &'a str>,
) -> Text {
    const LONGEST_LIST: usize = 16;
    const MOST_RANKED: usize = 500;
    let mut choices: Vec<&str> = choices.into_iter().collect();
    let (noun, shown) = (noun.into(), brief(name).escape_debug().to_string());
    match nearest(name, choices.iter().copied()) {
        Some(choice) if distance(name, choice) == 0 => {
            text!("unknown-wrong-case", noun = noun, name = shown, choice = choice)
        }
        Some(choice) => text!("unknown-misspelt", noun = noun, name = shown, choice = choice),
        None if choices.is_empty() => text!("unknown", noun = noun, name = shown),
        None if choices.len() <= LONGEST_LIST => {
            text!("unknown-one-of", noun = noun, name = shown, choices = Text::list(choices))
        }
        None => {
            choices.truncate(MOST_RANKED);
            choices.sort_by_cached_key(|it| {
                (!it.contains(name) && !name.contains(it), distance(name, it))
            });
            let closest = Text::list(choices[..3].iter().copied());
            text!("unknown-closest", noun = noun, name = shown, choices = closest)
        }
    }
}
