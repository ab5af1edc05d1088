//! What outlasts a run: a profile, and the School that reads it.
//!
//! ```
//! use cursedrl_rules::career::{Calendar, Career};
//! use cursedrl_rules::{Game, Ruleset, Setup};
//!
//! let rules = Ruleset::haunted().load(Vec::new())?;
//! let mut school = rules.school(Career::default(), Calendar::default()).ok_or("no School")?;
//! let game = Game::new(&rules, &school.outfit(Setup::default())?)?;
//! school.career.add_run(&game.earnings());
//! assert_eq!(school.standing().level, 1);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use std::collections::BTreeMap;

use content::Definition;
pub use school::career::names;
pub use school::{
    Action, Calendar, Card, Career, Counts, Homecoming, Need, Overview, Page, PlaceCard, School,
    Shelf, Standing, Unlock,
};

use crate::{Game, Rules, Ruleset, Setup};

impl Rules {
    /// Whether runs under these rules can take anything from a profile.
    pub fn has_school(&self) -> bool {
        self.content.has::<school::Place>()
    }

    /// A profile at these rules' School; none if they have none.
    pub fn school(&self, career: Career, calendar: Calendar) -> Option<School> {
        let game = self.has_school().then(|| Game::new(self, &Setup::default()).ok())??;
        School::of(game.world, career, calendar)
    }
}

impl Game {
    /// What the run has earned so far. Only a ranked one is to be added to a profile.
    pub fn earnings(&self) -> Counts {
        school::earnings(&self.world).unwrap_or_else(|| {
            let seen = self.observe();
            credit(
                self.rules().name(),
                &seen.player.unit.kind,
                seen.floor,
                seen.outcome == crate::Outcome::Won,
            )
        })
    }
}

/// What a run is credited with of which only the score is known.
pub fn credit(ruleset: &str, clan: &str, floor: u32, is_won: bool) -> Counts {
    let has_school =
        |it: Ruleset| it.optional_mechanics().any(|name| name == school::MECHANIC.name);
    school::career::credit(clan, floor, is_won, Ruleset::named(ruleset).is_ok_and(has_school))
}

/// The difficulty of one clan.
#[derive(Clone, Debug, PartialEq)]
pub struct Steps {
    /// The step that its next run is played at.
    pub chosen: u32,
    /// The highest that is open.
    pub highest: u32,
    /// What lowers the first of these, and what raises it.
    pub actions: [Action; 2],
}

/// The difficulty of each clan that a profile can play, by its id.
pub fn steps(school: &School) -> BTreeMap<&'static str, Steps> {
    use challenges::difficulty::{chosen, highest, is_in, stepper};
    let visit = &school.visit();
    let clans = tower::clan_ids(engine::Rulebook::content(visit.world))
        .into_iter()
        .map(content::Id::as_str);
    let open = clans.filter(|clan| is_in(visit.world) && visit.clan_needs(clan).is_none());
    open.map(|clan| {
        (
            clan,
            Steps {
                chosen: chosen(visit, clan),
                highest: highest(visit, clan),
                actions: stepper(visit, clan),
            },
        )
    })
    .collect()
}

/// Whether something that is unlocked is an achievement.
pub fn is_achievement(unlock: &Unlock) -> bool {
    unlock.section == feats::achievements::Achievement::SECTION
}

/// What a run has from the School: its steps of difficulty, and then the rest. The tree's many small
/// bonuses come last.
pub fn taken_along(seen: &crate::Observation) -> [Vec<Card>; 2] {
    let (steps, mut rest): (Vec<_>, Vec<_>) =
        seen.list::<crate::TwistsInForce>().iter().partition(|it| it.section == "difficulty");
    rest.sort_by_key(|it| it.section == "tree");
    [steps, rest].map(|all| all.iter().map(|it| Card::new(&it.look, it.summary.clone())).collect())
}

/// The seed of the sortie of a week, such as `2027-W01`.
pub fn seed_of_week(week: &str) -> crate::Seed {
    crate::Sortie(week.into()).seed()
}

/// A setup whose seed may have been changed, without the sortie that it is then no longer.
pub fn reseeded(setup: Setup) -> Setup {
    let is_stale = setup.option::<crate::Sortie>().is_some_and(|it| it.seed() != setup.seed);
    if is_stale { setup.without::<crate::Sortie>() } else { setup }
}
