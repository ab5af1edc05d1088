//! The map of plugins: which each ruleset has on, and what each adds.

use content::Schema;
use content::outline::Word;
use engine::prelude::*;
use rules::{Rules, inside};

use crate::markdown::{Page, code, list};
use crate::meanings::Meanings;

/// A plugin, and what it was seen to add.
pub struct Plugin {
    pub name: &'static str,
    meaning: &'static str,
    is_optional: bool,
    pub words: Vec<Word>,
    commands: Vec<&'static str>,
    /// All that had been added once it was.
    pub schema: Schema,
}

/// Each plugin of these rulesets, once.
pub fn survey(rulesets: &[Rules]) -> Vec<Plugin> {
    let mut all: Vec<Plugin> = Vec::new();
    for rules in rulesets {
        let (mut app, [ground, optional]) = (App::empty(), inside::plugins(rules));
        for (index, &Mechanic { name, plugin, .. }) in ground.iter().chain(optional).enumerate() {
            let (words, known) = (app.schema().words().len(), engine::usages(app.world()));
            let begun = app.schema().plugin_meanings().len();
            plugin(&mut app);
            if all.iter().all(|it| it.name != name) {
                let mut commands = engine::usages(app.world());
                commands.retain(|usage| !known.contains(usage));
                let (schema, is_optional) = (app.schema().clone(), index >= ground.len());
                let words = schema.words()[words..].to_vec();
                let meaning = schema.plugin_meanings().get(begun).copied().unwrap_or_default();
                all.push(Plugin { name, meaning, is_optional, words, commands, schema });
            }
        }
    }
    all
}

pub fn page(rulesets: &[Rules], meanings: &Meanings) -> String {
    let (mut page, plugins) = (Page::new("Plugins"), survey(rulesets));
    page.paragraph(
        "A ruleset is a list of plugins and of content. Content that needs a plugin which is off is \
         dropped. [Every RON field](fields.md) explains the names below.",
    );
    let rows = plugins.iter().map(|plugin| {
        let state = |rules: &Rules| match inside::plugins(rules)[1] {
            _ if !plugin.is_optional => "Always on".into(),
            optional if optional.iter().any(|it| it.name == plugin.name) => "**On**".into(),
            _ => "Off".to_string(),
        };
        let mut row = vec![format!("[{0}](#{0})", plugin.name)];
        row.extend(rulesets.iter().map(state));
        row.push(meanings.of(&format!("plugin {}", plugin.name), plugin.meaning));
        row
    });
    let names = rulesets.iter().map(|rules| code(rules.name()));
    page.table(["Plugin".into()].into_iter().chain(names).chain(["Brings".into()]), rows);

    for plugin in &plugins {
        page.heading(2, plugin.name);
        let commands =
            ("Commands".into(), list(plugin.commands.iter().map(|it| format!("`{it}`"))));
        let words = kinds(&plugins).into_iter().map(|kind| {
            let names = plugin.words.iter().filter(|word| word.kind == kind);
            (title_of(kind), list(names.map(|word| code(word.name))))
        });
        page.facts(words.chain([commands]));
    }
    page.finish()
}

/// The kinds of word: sections first, and then in the order in which they appear.
pub fn kinds(plugins: &[Plugin]) -> Vec<&'static str> {
    let mut kinds = vec![Word::SECTION, Word::SETTINGS, Word::PART];
    for word in plugins.iter().flat_map(|plugin| &plugin.words) {
        if !kinds.contains(&word.kind) {
            kinds.push(word.kind);
        }
    }
    kinds
}

/// "Parts" for `part`.
pub fn title_of(kind: &str) -> String {
    let (first, rest) = kind.split_at_checked(1).unwrap_or_default();
    format!("{}{}s", first.to_uppercase(), rest.trim_end_matches('s'))
}
