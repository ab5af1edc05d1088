//! The reference pages, as Markdown. Each figure is read from a real unit in a real game, by the
//! code that tooltips use, and each field from the type that reads it.

mod abilities;
mod bestiary;
mod boons;
mod bosses;
mod clans;
mod events;
mod fields;
mod items;
mod markdown;
mod meanings;
mod mechanics;
mod monsters;
mod places;
mod plugins;
mod scenario;
mod school;
mod shapes;
mod spawns;
mod specimen;
mod statuses;
mod study;
mod unlocks;

use markdown::Page;
use meanings::Meanings;
use rules::{Refusal, Rules};
use study::Study;

/// The first line of every page, by which one is told from a page that somebody wrote.
pub const BANNER: &str =
    "<!-- Written by `cursedrl-lab docs`. Edit the content, not this page. -->";

/// Finds a picture such as `sprites/ronin.png`, and gives its path from the pages' folder.
pub type FindPicture<'a> = &'a dyn Fn(&str) -> Option<String>;

/// The file, title and purpose of a page about one ruleset's content, and what writes it.
type Topic = (&'static str, &'static str, &'static str, fn(&Study, &mut Page));

const SCHOOL: &str = "school.md";

const TOPICS: [Topic; 11] = [
    ("clans.md", "Clans", "What each is born with and can learn.", clans::write),
    ("abilities.md", "Abilities", "Each one, with the numbers of each user.", abilities::write),
    ("bestiary.md", "Bestiary", "Enemies, Hosts and summons.", bestiary::write),
    ("bosses.md", "Bosses", "Each boss at each Power.", bosses::write),
    ("statuses.md", "Statuses", "What each does, and how it ends.", statuses::write),
    ("items.md", "Items", "What each does, and where it is found.", items::write),
    ("builds.md", "Perks and relics", "What drafts offer, at each rank.", boons::write),
    ("spawns.md", "Spawn table", "Who starts on each floor.", spawns::write),
    ("places.md", "Places", "Terrain, and any territories and scenes.", places::write),
    (SCHOOL, "The School", "What each of its places offers, at each rank.", school::write),
    ("unlocks.md", "What unlocks what", "Each trigger, and what it opens.", unlocks::write),
];

/// The same for a ruleset with no clans.
const DUNGEON_TOPICS: [Topic; 4] = [
    ("bestiary.md", "Bestiary", "Every monster.", monsters::write),
    ("statuses.md", "Statuses", "What each does, and how it ends.", statuses::write),
    ("items.md", "Items", "What each does, and how often it is found.", items::write),
    ("places.md", "Places", "Terrain and traps.", places::write),
];

/// Each page's path, with `/` between folders, and text. Several rulesets get a folder each.
pub fn pages(rulesets: &[Rules], find: FindPicture) -> Result<Vec<(String, String)>, Refusal> {
    let mut pages = Vec::new();
    let mut index = Page::new("Reference");
    index.paragraph("These pages are written from the content by `cursedrl-lab docs DIR`.");
    for rules in rulesets {
        let (folder, up) = match rulesets {
            [_] => (String::new(), ""),
            _ => (format!("{}/", rules.name()), "../"),
        };
        let study = Study::new(rules)?;
        let mut rows = Vec::new();
        let topics = if study.catalog.clans.is_empty() { &DUNGEON_TOPICS[..] } else { &TOPICS };
        for &(file, title, purpose, write) in topics {
            if file == SCHOOL && !rules.has_school() {
                continue;
            }
            let find = |picture: &str| Some(format!("{up}{}", find(picture)?));
            let mut page = Page::new(title).with_pictures(&find);
            write(&study, &mut page);
            pages.push((format!("{folder}{file}"), page.finish()));
            rows.push([format!("[{title}]({folder}{file})"), purpose.into()]);
        }
        index.heading(2, &format!("The `{}` ruleset", rules.name()));
        index.table(["Page", "Holds"], rows);
    }
    let meanings = Meanings::default();
    pages.push(("fields.md".into(), fields::page(rulesets, &meanings)));
    pages.push(("events.md".into(), events::page(rulesets)));
    pages.push(("plugins.md".into(), plugins::page(rulesets, &meanings)));
    index.heading(2, "For making content");
    let rows = [
        [
            "[Every RON field](fields.md)",
            "Its type, range and meaning, and whether it is required.",
        ],
        [
            "[Events](events.md)",
            "Each kind that messages, effects and sounds can name, with its values.",
        ],
        ["[Plugins](plugins.md)", "Which each ruleset has on, and what each adds."],
    ];
    index.table(["Page", "Holds"], rows.map(|row| row.map(String::from)));
    pages.push(("README.md".into(), index.finish()));
    Ok(pages)
}

/// The plugins, words and fields that have no meaning, for want of a doc comment or of
/// [`content::documented`].
pub fn gaps(rulesets: &[Rules]) -> Vec<String> {
    let meanings = Meanings::default();
    fields::page(rulesets, &meanings);
    plugins::page(rulesets, &meanings);
    meanings.missing()
}
