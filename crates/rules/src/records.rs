//! What the mechanics add to the archive, to reports, to simulations and to the lab.

use engine::{LabTool, Report};
use views::{AllRecords, Observation, Records, Sighting};

use crate::{Game, Rules, Ruleset};

impl Ruleset {
    /// The commands that the mechanics of all built-in rulesets add to the lab.
    pub fn lab_tools() -> Vec<LabTool> {
        let mut tools = Vec::from_iter(Self::all().iter().flat_map(Self::tools));
        tools.sort_by_key(|tool| tool.name);
        tools.dedup_by_key(|tool| tool.name);
        tools
    }
}

impl Rules {
    /// Each mechanic's part in the records of a run.
    pub fn records(&self) -> impl Iterator<Item = &'static dyn Records> + '_ {
        let AllRecords(all) = &*self.records;
        all.iter().copied()
    }
}

impl Game {
    /// What the mechanics have for the archive, after the command that gave this report.
    pub fn sightings(&self, seen: &Observation, report: &Report) -> Vec<Sighting> {
        let mut all = Vec::new();
        self.rules().records().for_each(|it| it.sightings(&self.world, seen, report, &mut all));
        all
    }
}
