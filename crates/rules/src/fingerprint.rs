//! The checksums that tell one set of rules from another.

use content::{Content, Source};
use engine::Checksum;

/// For each ruleset, the seal of the content that runs are ranked under. The built-in copy cannot
/// say, since `cargo play` builds any edit into it.
const RANKED: &str = include_str!("../../../assets/ranked.txt");

/// A ruleset's code: a standard one, and the mechanics in which it differs from that.
pub(crate) struct Code {
    pub ruleset: &'static str,
    pub revision: u32,
    pub added: Vec<&'static str>,
    pub left_out: Vec<&'static str>,
}

/// See the methods of [`Rules`](crate::Rules) with these names.
#[derive(Clone, Copy)]
pub(crate) struct Checksums {
    pub fingerprint: Checksum,
    pub seal: Checksum,
    pub edition: Checksum,
    pub is_modified: bool,
}

impl Checksums {
    pub fn of(code: &Code, content: &Content, packs: &[Vec<Source>]) -> Self {
        let Code { ruleset, revision, added, left_out } = code;
        let seal = Checksum::of_text(&content.digest().to_string());
        let changes = format!("+{} -{}", added.join(","), left_out.join(","));
        let fingerprint = Checksum::of_text(&format!("{ruleset} {revision} {changes} {seal}"));
        let texts = packs.iter().flatten().map(|source| source.text().unwrap_or_default());
        let edition = Checksum::of_text(&format!("{fingerprint}{}", String::from_iter(texts)));
        let is_released = RANKED.lines().any(|line| line == format!("{ruleset} {seal}"));
        let is_modified = !(is_released && added.is_empty() && left_out.is_empty());
        Self { fingerprint, seal, edition, is_modified }
    }
}
