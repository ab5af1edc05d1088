//! Which runs are played, and how each begins.

use std::collections::BTreeMap;

use bot::Skill;
use rules::career::{Calendar, Career};
use rules::{Catalog, Difficulty, Refusal, Rules, Seed, Setup, StartingRule, Text, text};
use storage::Start;

/// What tells one run of a simulation from the next.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// Its seed.
    pub seed: Seed,
    /// The id of its clan.
    pub clan: String,
}

/// Seeds in a row, which some clans take in turn.
pub struct Series {
    /// The seed of the first run.
    pub first: Seed,
    /// How many runs there are.
    pub runs: u64,
    /// The ids of the clans.
    pub clans: Vec<String>,
}

impl Series {
    /// The runs, in order.
    pub fn entries(&self) -> impl Iterator<Item = Entry> {
        (0..self.runs).zip(self.clans.iter().cycle()).map(|(offset, clan)| Entry {
            seed: Seed(self.first.0.wrapping_add(offset)),
            clan: clan.clone(),
        })
    }
}

/// A character that a bot is handed.
#[derive(Clone)]
pub struct Character {
    /// What its Birth Points buy.
    pub birth: BTreeMap<String, u32>,
    /// Its starting item.
    pub item: Option<String>,
    /// Its attack and defence reinforcement.
    pub reinforcement: (i32, i32),
}

/// What the runs take from the School.
#[derive(Clone, Default)]
pub enum Schooling {
    /// All content is open, and there is no bonus.
    #[default]
    None,
    /// What this profile gives and withholds.
    Profile(Career),
    /// All that a profile can have, with the choices drawn from each run's seed.
    Full,
}

/// All that the runs of a simulation have in common.
pub struct Plan {
    pub(crate) rules: Rules,
    pub(crate) catalog: Catalog,
    pub(crate) skill: Skill,
    /// What Birth Points buy, if that is not left to the bot.
    pub birth: Option<BTreeMap<String, u32>>,
    /// The starting item of every clan that can carry one, if that is not left to the bot.
    pub item: Option<String>,
    /// The id of the style that the expert keeps to, if that is not left to it.
    pub style: Option<String>,
    /// The characters of some clans, in place of the bot's choice.
    pub builds: BTreeMap<String, Character>,
    /// The name and text of a scenario file, whose fight is played in place of the tower.
    pub scenario: Option<(String, String)>,
    /// The step of difficulty, if it is not the profile's own.
    pub difficulty: Option<u32>,
    /// The id of a starting rule.
    pub modifier: Option<String>,
    /// What the runs take from the School.
    pub schooling: Schooling,
    /// Whether a victor goes on into the Descent.
    pub descends: bool,
    /// The floor on arriving at which a run is cut short.
    pub last_floor: Option<u32>,
    /// Whether unseen units are checked after every command, and a save on every new floor.
    pub thorough: bool,
    /// The lab's flags that ask for this plan, for the report.
    pub flags: String,
}

impl Plan {
    /// Whole runs, with the character that the bot chooses.
    pub fn new(rules: Rules, skill: Skill) -> Self {
        Self {
            catalog: rules.catalog(),
            rules,
            skill,
            birth: None,
            item: None,
            style: None,
            builds: BTreeMap::new(),
            scenario: None,
            difficulty: None,
            modifier: None,
            schooling: Schooling::None,
            descends: false,
            last_floor: None,
            thorough: false,
            flags: format!("--bot {skill}"),
        }
    }

    /// The ids of the clans that it can play, or why its scenario is no fight.
    pub fn clans(&self) -> Result<Vec<String>, Text> {
        let Some((file, _)) = &self.scenario else {
            let own =
                self.rules.styles().into_iter().find(|it| Some(&it.id) == self.style.as_ref());
            return Ok(own.map_or_else(|| self.open_clans(), |it| vec![it.clan]));
        };
        let any = Entry { seed: Seed::default(), clan: String::new() };
        let all = self.start(&any)?.begin(&self.rules)?.reveal();
        let is_fight = all.enemies().next().is_some();
        let peaceful = || text!("no-enemy", file = file.escape_debug().to_string());
        is_fight.then(|| vec![all.player.unit.kind]).ok_or_else(peaceful)
    }

    /// Says why a run cannot begin, if it cannot.
    pub fn check(&self, entry: &Entry) -> Result<(), Text> {
        if let Some(wanted) = self.style.as_ref().filter(|_| self.style_of(entry).is_none()) {
            let all = Text::list(
                self.rules.styles().into_iter().filter(|it| it.clan == entry.clan).map(|it| it.id),
            );
            return Err(text!(
                "no-such-style",
                wanted = wanted.escape_debug().to_string(),
                clan = &entry.clan,
                all = all
            ));
        }
        let clan = self.start(entry)?.begin(&self.rules)?.observe().player.unit.kind;
        let other =
            || text!("other-clan", clan = &clan, wanted = entry.clan.escape_debug().to_string());
        (clan == entry.clan).then_some(()).ok_or_else(other)
    }

    /// The command that plays one run again and records it.
    pub fn command_to_record(&self, entry: &Entry) -> String {
        let clan = match self.scenario {
            Some(_) => String::new(),
            None => format!(" --clan {}", entry.clan),
        };
        let (seed, flags) = (entry.seed, &self.flags);
        format!("cursedrl-lab simulate --seed {seed}{clan} {flags} --record run.replay")
    }

    /// The style with which an expert sets out.
    pub(crate) fn style_of(&self, entry: &Entry) -> Option<rules::StyleView> {
        let mut own = self.rules.styles();
        own.retain(|it| it.clan == entry.clan && self.style.as_ref().is_none_or(|id| *id == it.id));
        bot::first_style(&own, entry.seed)
            .filter(|_| matches!(self.skill, Skill::Expert | Skill::Dawdler))
            .cloned()
    }

    fn open_clans(&self) -> Vec<String> {
        let school = match &self.schooling {
            Schooling::Profile(career) => self.rules.school(career.clone(), Calendar::default()),
            _ => None,
        };
        if self.catalog.clans.is_empty() {
            let hero = rules::Game::new(&self.rules, &Setup::default())
                .map(|it| it.observe().player.unit.kind);
            return Vec::from_iter(hero);
        }
        let is_open =
            |id: &&String| school.as_ref().is_none_or(|it| it.visit().clan_needs(id).is_none());
        self.catalog.clans.iter().map(|it| &it.id).filter(is_open).cloned().collect()
    }

    fn outfit(&self, setup: Setup) -> Result<Setup, Refusal> {
        let has_profile = !matches!(self.schooling, Schooling::None) && self.rules.has_school();
        let step = self.difficulty.filter(|&step| step > 0 || has_profile);
        let setup = step.into_iter().map(Difficulty).fold(setup, Setup::with);
        let setup = self.modifier.iter().cloned().map(StartingRule).fold(setup, Setup::with);
        let career = match &self.schooling {
            Schooling::None => return Ok(setup),
            Schooling::Profile(career) => career.clone(),
            Schooling::Full => Career::default(),
        };
        let Some(mut school) = self.rules.school(career, Calendar::default()) else {
            return Ok(setup);
        };
        if matches!(self.schooling, Schooling::Full) {
            school.fill(setup.seed);
        }
        school.outfit(setup)
    }

    pub(crate) fn start(&self, entry: &Entry) -> Result<Start, Refusal> {
        if let Some((file, text)) = self.scenario.clone() {
            return Ok(Start::Scenario { file, text, seed: Some(entry.seed), name: String::new() });
        }
        let mut setup = bot::character(self.skill, &self.catalog, &entry.clan, entry.seed);
        let birth = self.style_of(entry).map(|it| it.birth).filter(|it| !it.is_empty());
        let styled = birth.map(|birth| {
            let mut styled = setup.clone();
            styled.birth = birth;
            styled
        });
        // A pack may have changed what things cost.
        setup = styled.filter(|it| rules::Game::new(&self.rules, it).is_ok()).unwrap_or(setup);
        if let Some(Character { birth, item, .. }) = self.builds.get(&entry.clan).cloned() {
            (setup.birth, setup.item) = (birth, item);
        }
        if let Some(birth) = &self.birth {
            setup.birth.clone_from(birth);
        }
        let carries = self.catalog.clans.iter().any(|it| it.id == entry.clan && it.has_inventory);
        if self.item.is_some() && carries {
            setup.item.clone_from(&self.item);
        }
        self.outfit(setup).map(Start::Setup)
    }
}
