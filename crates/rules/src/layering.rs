//! What packs were written against: a ruleset, and without a manifest the first release.

use content::{Content, Knew, Layering, Manifest, Problems, Source, Without};

use crate::Ruleset;
use crate::ruleset::built_in;

/// How the parts and effects of the first release are written now.
const RETIRED_WORDS: &str = include_str!("../migrations/retired_words.ron");
/// Each line has a folder of content, a section, and the ids that the first release had there.
const FIRST_IDS: &str = include_str!("../migrations/first_ids.txt");

/// The sections of settings that have come since, and that list entries of the first release.
const LATER_SETTINGS: [&str; 3] = ["drafting", "elites", "route"];

fn knew(section: &str, id: &str) -> Knew {
    if id.is_empty() {
        return if LATER_SETTINGS.contains(&section) { Knew::No } else { Knew::Yes };
    }
    let has = |line: &&str| {
        let mut words = line.split_whitespace().skip(1);
        words.next() == Some(section) && words.any(|it| it == id)
    };
    match FIRST_IDS.lines().find(has) {
        Some(line) if line.starts_with("classic ") => Knew::Yes,
        Some(_) => Knew::Perhaps,
        None => Knew::No,
    }
}

/// The first packs are the ruleset's own folders.
pub(crate) fn load(ruleset: &Ruleset, packs: &[Vec<Source>]) -> Result<Content, Problems> {
    let (schema, folders) = (ruleset.schema(), ruleset.folders());
    let stands_alone = |pack: &[Source], without| match without {
        Without::OptionalContent => lay_over(&Ruleset::classic(), &[pack.to_vec()]).is_ok(),
        Without::OtherPacks => {
            load(ruleset, &[&packs[..folders.len()], &[pack.to_vec()]].concat()).is_ok()
        }
    };
    let all_rulesets = Vec::from_iter(Ruleset::all().iter().map(Ruleset::name));
    let attempt = |packs: &[Vec<Source>], built_in| {
        let layering = Layering {
            built_in,
            rulesets: folders,
            all_rulesets: &all_rulesets,
            knew: &knew,
            stands_alone: &stands_alone,
            migrations: RETIRED_WORDS,
        };
        content::load_layered(&schema, packs, &layering)
    };
    crate::migration::load(attempt, packs, folders)
}

fn lay_over(ruleset: &Ruleset, packs: &[Vec<Source>]) -> Result<Content, Problems> {
    let own = ruleset.folders().iter().map(|name| built_in(name));
    load(ruleset, &Vec::from_iter(own.chain(packs.iter().cloned())))
}

pub(crate) fn fitting(packs: &[Vec<Source>]) -> Ruleset {
    let named = Vec::from_iter(packs.iter().map(|pack| Manifest::find(pack).ok()??.ruleset));
    let suits = |it: &Ruleset| named.iter().flatten().all(|name| it.folders().contains(&&**name));
    let mut best: Option<(usize, Ruleset)> = None;
    for ruleset in Ruleset::all().into_iter().filter(suits) {
        let is_settled = named.iter().all(Option::is_some);
        let faults =
            if is_settled { 0 } else { lay_over(&ruleset, packs).err().map_or(0, |it| it.0.len()) };
        if faults == 0 {
            return ruleset;
        } else if best.as_ref().is_none_or(|(least, _)| faults < *least) {
            best = Some((faults, ruleset));
        }
    }
    best.map_or_else(Ruleset::classic, |(_, ruleset)| ruleset)
}
