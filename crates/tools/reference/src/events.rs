//! The page of every kind of event.

use std::collections::BTreeMap;

use rules::Rules;

use crate::markdown::{Page, code, list};

const INTRODUCTION: &str = "These are the events that [messages](../content.md#messages), effects and \
    sounds name, and that `cursedrl-lab play` prints. Each may have an `actor`, a `target` and a \
    `subject`. A value is a number, or a flag that is 1 or left out, and `TAG` stands for any tag. \
    The events that triggers listen to are [listed apart](fields.md#type-on).";

pub fn page(rulesets: &[Rules]) -> String {
    let mut all = BTreeMap::new();
    for rules in rulesets {
        for kind in rules.event_kinds() {
            all.entry(kind.name).or_insert((kind, Vec::new())).1.push(rules.name());
        }
    }
    let mut page = Page::new("Events");
    page.paragraph(INTRODUCTION);
    let rows = all.into_values().map(|(kind, within)| {
        [code(kind.name), list(kind.values.iter().map(code)), kind.meaning.into(), list(within)]
    });
    page.table(["Event", "Values", "When", "Rulesets"], rows);
    page.finish()
}
