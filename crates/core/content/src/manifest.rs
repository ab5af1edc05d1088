//! What a pack says of itself, in its `manifest` section.

use serde::Deserialize;
use text::{Text, text};

use crate as content;
use crate::decode::decode;
use crate::failure::{Recovery, Site};
use crate::faults::Faults;
use crate::tree::{Pair, Place, Tree};
use crate::{Problems, Source, limits};

/// What a pack is, and what it needs. Any one of its files may hold this section.
#[content::documented]
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Manifest {
    /// What it is called. Saves and other packs know it by this, so keep it.
    pub name: String,
    /// Any text, such as `"1.2"`.
    #[serde(default)]
    pub version: String,
    /// Who made it.
    #[serde(default)]
    pub author: String,
    /// What it adds, for the Mods screen.
    #[serde(default)]
    pub description: String,
    /// The ruleset that it needs. One for `"classic"` also plays in `"haunted"`.
    #[serde(default)]
    pub ruleset: Option<String>,
    /// The names of the packs that must lie under it.
    #[serde(default)]
    pub needs: Vec<String>,
}

impl Manifest {
    /// The name of its section.
    pub const SECTION: &str = "manifest";

    /// The manifest among a pack's files, if there is one that can be read.
    pub fn find(sources: &[Source]) -> Result<Option<Self>, Problems> {
        let may_hold = |text: String| text.to_lowercase().contains(Self::SECTION);
        for source in sources.iter().filter(|it| it.text().is_ok_and(may_hold)) {
            let (file, tree) = source.parse(0, &mut Faults::default());
            let Some(tree) = tree.ok().flatten() else { continue };
            if let Some(section) = Self::section_of(tree.pairs()) {
                let mut faults = Faults::default();
                let manifest = Self::read(section, &mut faults).filter(|_| faults.is_empty());
                return manifest.map(Some).ok_or_else(|| Problems(faults.problems(&[file])));
            }
        }
        Ok(None)
    }

    /// Whether two names are those of one pack.
    pub fn same_name(one: &str, other: &str) -> bool {
        one.trim().to_lowercase() == other.trim().to_lowercase()
    }

    pub(crate) fn section_of(sections: &[Pair]) -> Option<&Tree> {
        sections.iter().find(|pair| pair.key.as_key() == Self::SECTION).map(|pair| &pair.value)
    }

    pub(crate) fn read(section: &Tree, faults: &mut Faults) -> Option<Self> {
        limits::check_value(section, faults);
        let site = Site::of_file::<Self>();
        let read = Recovery::default().decode(&Default::default(), &site, section, decode, faults);
        let mut manifest: Self = read.0?;
        manifest.ruleset = manifest.ruleset.map(|it| it.trim().to_lowercase());
        if manifest.name.trim().is_empty() {
            faults.add(place_of(section, "name"), text!("pack-name-empty"));
        }
        Some(manifest)
    }
}

/// Where a word of a manifest stands.
pub(crate) fn place_of(section: &Tree, word: &str) -> Place {
    section.find(word).unwrap_or(section.place)
}

/// Why a pack cannot lie where it does, with the word of its manifest that says so.
pub(crate) fn misfit<'a>(
    manifest: &'a Manifest,
    under: &[&Manifest],
    layering: &crate::Layering,
) -> Option<(&'a str, Text)> {
    let is_under = |name: &str| under.iter().any(|it| Manifest::same_name(&it.name, name));
    let name = crate::suggest::brief(&manifest.name);
    match manifest.ruleset.as_deref() {
        Some(ruleset) if !layering.all_rulesets.contains(&ruleset) => {
            let all = layering.all_rulesets.iter().copied();
            Some((ruleset, crate::unknown(crate::noun("ruleset"), ruleset, all)))
        }
        Some(ruleset) if !layering.rulesets.contains(&ruleset) => {
            Some((ruleset, text!("pack-for-other-ruleset", name = name, ruleset = ruleset)))
        }
        _ if is_under(&manifest.name) => Some(("name", text!("pack-twice", name = name))),
        _ => {
            let lacking = manifest.needs.iter().find(|it| !is_under(it))?;
            let other = crate::suggest::brief(lacking);
            Some((lacking, text!("pack-needs-other", name = name, other = other)))
        }
    }
}
