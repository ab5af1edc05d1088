//! Everything on the map can be reached from a new profile.

use combat::Creature;
use drafts::Relic;
use lands::Land;
use rules::career::{Counts, School, steps};
use territories::NamedCurse;
use testing::HAUNTED;

use crate::newcomer;

/// All that one faultless run of a clan could count, with only what the profile has open.
fn best_run(school: &School, clan: &str, step: u32) -> Counts {
    let (content, visit, mut counts) = (HAUNTED.content(), school.visit(), Counts::default());
    let locked = school.map().into_iter().flat_map(|it| it.1).filter(|it| !it.is_open(&visit));
    let locked = Vec::from_iter(locked.map(|it| (it.section, it.id)));
    let is_open = |section, id: &str| !locked.contains(&(section, id.into()));
    let cleared = u64::from(step) + 1;
    let mut count = |group: &str, id: &str, number| counts.set(&format!("{group}/{id}"), number);
    count("clans", clan, 1);
    count("cleared", clan, cleared);
    count("experience", "floors", 500);
    for (id, land) in content.table::<Land>().iter().filter(|it| is_open("lands", it.0.as_str())) {
        count("lands", id.as_str(), 1);
        land.boss.into_iter().for_each(|boss| count("slain", boss.as_str(), cleared));
    }
    for (id, _) in
        content.table::<Creature>().iter().filter(|it| it.1.parts.get::<NamedCurse>().is_some())
    {
        count("slain", id.as_str(), cleared);
    }
    for (id, _) in content.table::<Relic>().iter().filter(|it| is_open("relics", it.0.as_str())) {
        count("relics", id.as_str(), 1);
    }
    // The scenarios of the feats show that each tally can be counted.
    content.ids("tallies").for_each(|id| count("tallies", id, 100_000));
    let depth = if visit.has("descent") { 50 } else { 0 };
    for (name, number) in [("runs", 1), ("victories", 1), ("floor", 15), ("depth", depth)] {
        counts.set(name, number);
    }
    counts
}

#[test]
fn everything_can_be_reached() {
    let mut school = newcomer();
    for _ in 0..25 {
        for (clan, steps) in steps(&school) {
            let run = best_run(&school, clan, steps.highest);
            school.career.add_run(&run);
        }
    }
    let (visit, all) =
        (school.visit(), Vec::from_iter(school.map().into_iter().flat_map(|it| it.1)));
    let shut = Vec::from_iter(all.iter().filter(|it| !it.is_open(&visit)).map(|it| &it.id));
    assert!(shut.is_empty() && all.len() > 150, "{shut:?}");
}
