//! The flags that choose rules and begin a run.

use std::collections::BTreeMap;
use std::path::PathBuf;

use clap::Args;
use clap::builder::{PathBufValueParser, TypedValueParser};
use rules::career::Career;
use rules::{Game, Language, Rules, Ruleset, Scenario, Seed, Setup, Source};
use storage::Start;
use text::text;

use crate::{
    LaunchError, Origin, SchoolFlags, fresh_seed, open_pack, read_file, read_language, school_flags,
};

/// Reads an argument that names a pack as that pack's own folder.
pub fn pack_folder() -> impl TypedValueParser<Value = PathBuf> {
    PathBufValueParser::new().try_map(|path| open_pack(&path))
}

/// Which rules to play by.
#[derive(Args, Clone, Debug)]
pub struct RulesFlags {
    /// The ruleset of a new run: classic, haunted or rogue [default: the one that the packs are for, or classic]
    #[arg(long, value_name = "NAME")]
    pub ruleset: Option<String>,
    /// A pack's folder or zip file, to lay over the built-in content; may be repeated
    #[arg(long, value_name = "PATH", value_parser = pack_folder())]
    pub content: Vec<PathBuf>,
}

impl RulesFlags {
    /// The flags that would name this ruleset and these folders.
    pub fn new(ruleset: &str, content: &[PathBuf]) -> Self {
        Self { ruleset: Some(ruleset.into()), content: content.to_vec() }
    }

    /// Loads the ruleset with its packs.
    pub fn rules(&self) -> Result<Rules, LaunchError> {
        Ok(self.origin(None)?.load()?)
    }

    /// Loads the same packs over the ruleset of a run that has begun already.
    pub fn rules_named(&self, ruleset: &str) -> Result<Rules, LaunchError> {
        Self::new(ruleset, &self.content).rules()
    }

    fn origin(&self, checkout: Option<PathBuf>) -> Result<Origin, LaunchError> {
        Ok(Origin {
            ruleset: self
                .ruleset
                .as_deref()
                .map_or_else(|| Ok(Origin::fitting(&self.content)), Ruleset::named)?,
            checkout,
            packs: self.content.clone(),
        })
    }
}

/// Which run to begin.
#[derive(Args, Clone, Debug)]
pub struct GameFlags {
    /// A whole number below 2^64, or any text [default: a new one]
    #[arg(long, allow_hyphen_values = true)]
    pub seed: Option<String>,
    /// The clan to play, such as gojo, zenin, jogo or nanami; haunted also has kamo and inumaki
    #[arg(long, value_name = "ID")]
    clan: Option<String>,
    /// Upgrades and traits to buy with Birth Points, such as health=2,serrated
    #[arg(long, value_name = "LIST")]
    birth: Option<String>,
    /// The starting item: training_uniform, steel_katana or cursed_tanto
    #[arg(long, value_name = "ID")]
    item: Option<String>,
    /// The character's given name
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    name: Option<String>,
    /// Begin in the situation that this RON file describes
    #[arg(long, value_name = "FILE", conflicts_with_all = ["clan", "birth", "item", "difficulty", "modifier", "sortie"])]
    scenario: Option<PathBuf>,
    #[command(flatten)]
    school: SchoolFlags,
    /// Play the sortie of a week, such as 2027-W01, on its own seed [default: this week's]
    #[arg(long, value_name = "WEEK", num_args = 0..=1, default_missing_value = "")]
    #[arg(conflicts_with_all = ["seed", "difficulty", "modifier"])]
    sortie: Option<String>,
    /// The folder for saves, scores and settings
    #[arg(long, value_name = "DIR")]
    pub data_dir: Option<PathBuf>,
    #[command(flatten)]
    rules: RulesFlags,
}

impl GameFlags {
    /// Loads the ruleset with its packs.
    pub fn rules(&self) -> Result<Rules, LaunchError> {
        self.rules.rules()
    }

    /// Loads the same packs over the ruleset of a run that has begun already.
    pub fn rules_named(&self, ruleset: &str) -> Result<Rules, LaunchError> {
        self.rules.rules_named(ruleset)
    }

    /// The folders of the packs, lowest first.
    pub fn packs(&mut self) -> &mut Vec<PathBuf> {
        &mut self.rules.content
    }

    /// Puts the text of the packs in force, after they have been changed.
    pub fn put_text_in_force(&self) -> Result<(), LaunchError> {
        read_language(&Language::present().tag(), &self.rules.content)?.make_present();
        Ok(())
    }

    /// Reads the packs again for a run that has begun, and puts their text in force. If any file is
    /// faulty, nothing changes.
    pub fn reload(&self, ruleset: &str) -> Result<Rules, LaunchError> {
        let language = read_language(&Language::present().tag(), &self.rules.content)?;
        self.rules_named(ruleset).inspect(|_| language.make_present())
    }

    /// Where the content is, with a checkout's `assets/` in place of the built-in copy.
    pub fn origin(&self, checkout: Option<PathBuf>) -> Result<Origin, LaunchError> {
        self.rules.origin(checkout)
    }

    /// Whether the flags describe a run, so that the menu is skipped.
    pub fn starts_at_once(&self) -> bool {
        self.clan.is_some() || self.scenario.is_some()
    }

    /// The seed that was asked for.
    pub fn chosen_seed(&self) -> Option<Seed> {
        self.seed.as_deref().map(Seed::from_text)
    }

    /// What the flags say of a new character.
    pub fn setup(&self) -> Result<Setup, LaunchError> {
        let mut setup = Setup::default();
        setup.seed = self.chosen_seed().unwrap_or_else(fresh_seed);
        setup.name = self.name.clone().unwrap_or_default();
        setup.clan = self.clan.as_deref().unwrap_or_default().trim().to_lowercase();
        setup.birth = purchases(self.birth.as_deref().unwrap_or_default())?;
        setup.item = self.item.as_ref().map(|item| item.trim().to_lowercase());
        if let Some(sortie) = self.sortie.as_deref().map(school_flags::sortie).transpose()? {
            setup.seed = sortie.seed();
            setup = setup.with(sortie);
        }
        Ok(self.school.added_to(setup))
    }

    /// Begins the run with all content open and no bonus, and says how.
    pub fn start(&self, rules: &Rules) -> Result<(Game, Start), LaunchError> {
        self.start_as(rules, None)
    }

    /// The same, with what a profile gives and withholds if there is one.
    pub fn start_as(
        &self,
        rules: &Rules,
        career: Option<Career>,
    ) -> Result<(Game, Start), LaunchError> {
        let mut setup = self.setup()?;
        school_flags::check(rules, &setup)?;
        if let Some(career) = career.filter(|_| self.scenario.is_none()) {
            setup = self.school.outfit(rules, setup, career)?;
        }
        let scenario = self.scenario.as_deref().map(read_file).transpose()?;
        let start = match &scenario {
            None => Start::Setup(setup),
            Some(source) => Start::Scenario {
                file: source.name().into(),
                text: source.text()?,
                seed: self.chosen_seed(),
                name: setup.name,
            },
        };
        // A start tells of a fault in one line. Reading the file again gives the marked text.
        let marked = |source: &Source| match Scenario::read(rules, source) {
            Ok(all) => all.first()?.start(None, "").err(),
            Err(problem) => Some(problem),
        };
        let explain = |line: rules::Refusal| {
            scenario.as_ref().and_then(marked).map_or(line.into(), LaunchError::from)
        };
        Ok((start.begin(rules).map_err(explain)?, start))
    }
}

/// Reads a list such as `health=2,serrated`: how many times Birth Points buy each thing.
pub fn purchases(list: &str) -> Result<BTreeMap<String, u32>, LaunchError> {
    let mut purchases = BTreeMap::<String, u32>::new();
    for entry in list.split(',').map(str::trim).filter(|entry| !entry.is_empty()) {
        let (name, times) = entry.split_once('=').unwrap_or((entry, "1"));
        let times: u32 = times.trim().parse().map_err(|_| {
            text!(
                "purchase-needs-number",
                flag = "--birth",
                entry = entry.escape_debug().to_string()
            )
        })?;
        let total = purchases.entry(name.trim().to_lowercase()).or_default();
        *total = total.saturating_add(times);
    }
    Ok(purchases)
}
