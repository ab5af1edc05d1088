//! Where a unit's numbers come from.

use engine::prelude::*;
use engine::{KeepsSums, Term};

use crate::{Bonuses, CombatRules, Sheets, Stats, blow};

/// The sources of a unit's stats, each with what it adds. They add up to its stats.
pub struct StatSources {
    sources: Vec<(Text, Stats)>,
    total: Stats,
}

impl StatSources {
    /// Those of one unit.
    pub fn of(world: &World, unit: Entity) -> Self {
        let sheet = world.sheet(unit);
        let layers = sheet.layers.iter();
        let mut layers =
            layers.map(|it| (it.source.name.clone(), it.parts.get().copied().unwrap_or_default()));
        let mut start = world.settings::<CombatRules>().base_stats;
        start += layers.next().unwrap_or_default().1;
        let bonuses = world.get::<Bonuses>(unit).map(|it| (text!("source-bonuses"), it.0));
        let sources = [(text!("source-start"), start)]
            .into_iter()
            .chain(bonuses)
            .chain(layers)
            .chain(sheet.extras.clone());
        Self { sources: sources.collect(), total: sheet.stats }
    }

    /// The sum behind one stat. What no source accounts for, such as a limit, is its last term.
    pub fn terms(&self, stat: fn(&Stats) -> i32) -> Vec<Term> {
        let all = self.sources.iter().map(|(label, stats)| Term::new(label.clone(), stat(stats)));
        let mut terms = Vec::from_iter(
            all.enumerate().filter(|(at, it)| *at == 0 || it.change != 0).map(|it| it.1),
        );
        let rest = terms.iter().fold(stat(&self.total), |rest, it| rest.saturating_sub(it.change));
        terms.extend((rest != 0).then(|| Term::new(text!("source-other"), rest)));
        terms
    }
}

/// The sum behind a unit's next strike. It needs a world that [keeps sums](KeepsSums), and is empty in any other.
pub fn strike_terms(world: &World, unit: Entity) -> Vec<Term> {
    if !world.contains_resource::<KeepsSums>() {
        return Vec::new();
    }
    let mut blow = blow(world, unit, None);
    blow.sum.note(|| text!("source-other"), blow.damage);
    blow.sum.terms().to_vec()
}
