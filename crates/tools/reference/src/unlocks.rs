//! The map of what unlocks what: each lane as a diagram, and as a table of the same.

mod lanes;

use crate::markdown::{Page, text};
use crate::study::Study;

/// One arrow of the map. An arrow's end that is another's trigger makes a chain.
pub struct Unlock {
    trigger: String,
    /// What is needed besides. It may be empty.
    terms: String,
    opens: String,
    /// What that is or does.
    detail: String,
}

/// A lane's title and purpose, and what fills it.
pub type Lane = (&'static str, &'static str, fn(&Study) -> Vec<Unlock>);

pub fn unlock(trigger: &str, terms: &str, opens: &str, detail: &str) -> Unlock {
    Unlock {
        trigger: trigger.into(),
        terms: terms.into(),
        opens: opens.into(),
        detail: detail.into(),
    }
}

pub fn write(study: &Study, page: &mut Page) {
    page.paragraph(
        "In each lane a rounded box is a trigger, and an arrow leads to what it opens, past whatever \
         else is needed. The table under a diagram says the same, with what each thing does.",
    );
    let added = study.mechanics().filter_map(|it| it.lane());
    let own = lanes::ALL.into_iter().chain(added);
    let own = own.map(|(title, purpose, gather)| (title.to_owned(), purpose, gather(study)));
    let lasting = crate::school::lanes(study).into_iter();
    let lasting = lasting.map(|(title, all)| (text(&title), "These last from run to run.", all));
    for (title, purpose, mut unlocks) in own.chain(lasting) {
        if unlocks.is_empty() {
            continue;
        }
        let triggers: Vec<String> = unlocks.iter().map(|it| it.trigger.clone()).collect();
        unlocks.sort_by_key(|it| triggers.iter().position(|trigger| *trigger == it.trigger));
        page.heading(2, &title);
        page.paragraph(purpose);
        page.paragraph(diagram(&unlocks));
        let rows = unlocks.iter().map(|it| [&it.trigger, &it.terms, &it.opens, &it.detail]);
        let rows = rows.map(|row| row.map(|cell| text(cell)));
        page.table(["Trigger", "And", "Opens", "Which is"], rows);
    }
}

fn diagram(unlocks: &[Unlock]) -> String {
    let (mut boxes, mut arrows) = (Vec::<&str>::new(), Vec::new());
    for unlock in unlocks {
        let [from, to] = [&unlock.trigger, &unlock.opens].map(|name| {
            boxes.iter().position(|known| known == name).unwrap_or_else(|| {
                boxes.push(name);
                boxes.len() - 1
            })
        });
        arrows.push(match unlock.terms.as_str() {
            "" => format!("  n{from} --> n{to}"),
            terms => format!("  n{from} -->|{}| n{to}", label(terms)),
        });
    }
    let drawn = boxes.iter().enumerate().map(|(index, name)| {
        match unlocks.iter().any(|it| it.trigger == *name) {
            true => format!("  n{index}([{}])", label(name)),
            false => format!("  n{index}[{}]", label(name)),
        }
    });
    let lines: Vec<String> = drawn.chain(arrows).collect();
    format!("```mermaid\nflowchart LR\n{}\n```", lines.join("\n"))
}

/// Words in quotes, with whatever Mermaid could act on written as its number.
fn label(words: &str) -> String {
    let letter = |it: char| match it.is_alphanumeric() || " ,.:+-'()%".contains(it) {
        true => it.to_string(),
        false => format!("#{};", u32::from(it)),
    };
    format!("\"{}\"", words.chars().map(letter).collect::<String>())
}
