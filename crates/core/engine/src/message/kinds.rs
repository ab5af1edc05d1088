//! The kinds of event, which each file of messages lists in lines such as
//! `### hit (damage, blocked): A hit reaches a unit.` The value `TAG` stands for any tag.

use bevy_ecs::prelude::*;
use content::Warning;
use text::text;

use super::narrator::MessageFiles;
use super::template::Template;
use crate::Rulebook;

/// One kind of event.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct EventKind {
    /// Its name, which is also the id of its message.
    pub name: &'static str,
    /// The numbers and flags that it may have.
    pub values: Vec<&'static str>,
    /// When it happens, in English.
    pub meaning: &'static str,
}

fn parse(line: &'static str) -> Option<EventKind> {
    let (head, meaning) = line.strip_prefix("### ")?.split_once(": ")?;
    let mut words = head.split([' ', '(', ',', ')']).filter(|it| !it.is_empty());
    Some(EventKind { name: words.next()?, values: words.collect(), meaning })
}

/// Every kind of event that a world's plugins have listed.
pub fn event_kinds(world: &World) -> Vec<EventKind> {
    let files = world.resource::<MessageFiles>().0.iter();
    files.flat_map(|file| file.source().lines().filter_map(parse)).collect()
}

pub(super) fn lint_templates(world: &World, warnings: &mut Vec<Warning>) {
    let (content, kinds) = (world.content(), event_kinds(world));
    let has_key = |key: &str| world.resource::<MessageFiles>().0.iter().any(|it| it.has(key));
    for (id, template) in world.table::<Template>().iter() {
        let mut warn = |word: &str, message| {
            warnings.push(content.warning("messages", id.as_str(), word, message));
        };
        let Some(kind) = kinds.iter().find(|it| it.name == id.as_str()) else {
            if !content.has_label(id.as_str()) {
                let names = kinds.iter().map(|it| it.name);
                warn("", content::unknown(content::noun("event"), id.as_str(), names));
            }
            continue;
        };
        let sorts = [
            ("condition", &Template::CONDITIONS[..], template.conditions()),
            ("value", &Template::NAMES[..], template.values()),
        ];
        for (noun, general, used) in sorts {
            let tags = || content.ids("tags").filter(|_| kind.values.contains(&"TAG"));
            let known = || {
                general.iter().chain(&kind.values).copied().filter(|it| *it != "TAG").chain(tags())
            };
            for word in used.into_iter().filter(|word| known().all(|it| it != *word)) {
                warn(word, content::unknown(content::noun(noun), word, known()));
            }
        }
        for key in template.keys().into_iter().filter(|key| !has_key(key)) {
            warn(key, text!("unknown-message-key", key = key));
        }
        let is_unknown =
            |id: &&str| !content.has_word(id) && !Template::OTHER_SUBJECTS.contains(id);
        for subject in template.subjects().into_iter().filter(is_unknown) {
            let ids = content.section_names().flat_map(|section| content.ids(section));
            warn(subject, content::unknown(content::noun("id"), subject, ids));
        }
    }
}
