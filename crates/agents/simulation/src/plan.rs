//! Which runs are played, and how each begins.

use std::collections::BTreeMap;

use bot::Skill;
use rules::{Catalog, Rules, Seed, Text, text};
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
            thorough: false,
            flags: format!("--bot {skill}"),
        }
    }

    /// The ids of the clans that it can play, or why its scenario is no fight.
    pub fn clans(&self) -> Result<Vec<String>, Text> {
        let Some((file, _)) = &self.scenario else {
            let own =
                self.rules.styles().into_iter().find(|it| Some(&it.id) == self.style.as_ref());
            return Ok(own.map_or_else(
                || self.catalog.clans.iter().map(|clan| clan.id.clone()).collect(),
                |it| vec![it.clan],
            ));
        };
        let any = Entry { seed: Seed::default(), clan: String::new() };
        let all = self.start(&any).begin(&self.rules)?.reveal();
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
        let clan = self.start(entry).begin(&self.rules)?.observe().player.unit.kind;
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

    pub(crate) fn start(&self, entry: &Entry) -> Start {
        if let Some((file, text)) = self.scenario.clone() {
            return Start::Scenario { file, text, seed: Some(entry.seed), name: String::new() };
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
        Start::Setup(setup)
    }
}
