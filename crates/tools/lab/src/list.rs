//! `list`: the entries of one section of the content.

use std::collections::HashMap;
use std::process::ExitCode;

use launch::RulesFlags;
use rules::Json;
use rules::plugin::content::{noun, unknown};

use crate::{Stop, print_json, unusable};

/// Print each entry of a section of the content, such as creatures or items, as a line of JSON
#[derive(clap::Args)]
pub struct List {
    /// The section
    #[arg(value_name = "SECTION")]
    section: String,
    #[command(flatten)]
    rules: RulesFlags,
}

impl List {
    pub fn run(self) -> Result<ExitCode, Stop> {
        let (rules, wanted) = (self.rules.rules()?, self.section.trim().to_lowercase());
        let content = rules.content();
        let section = content.section_names().find(|it| *it == wanted);
        let section = section
            .ok_or_else(|| unusable(unknown(noun("section"), &wanted, content.section_names())))?;
        let texts = HashMap::<_, _>::from_iter(content.prose().iter());
        for id in content.ids(section) {
            let name = ["/look/name", "/name", ""]
                .iter()
                .find_map(|it| texts.get(&*format!("{section}/{id}{it}")));
            let mut line = Json::default();
            line.set("id", id).set("name", name.map_or(id, |it| it.as_str()));
            if matches!(section, "perks" | "styles") {
                line.set("clan", rules.clan_of(section, id));
            }
            print_json(line)?;
        }
        Ok(ExitCode::SUCCESS)
    }
}
