//! The choices made so far. They outlast the screen, so that they are still there after a run.

use std::collections::BTreeMap;

use bevy::prelude::*;
use guide::{Build, Builds};
use rules::career::{self, Steps};
use rules::{
    BirthChoice, Catalog, ClanChoice, Command, Game, Observation, PlayerView, Setup, label,
};
use session::profile::ProfileRead;
use session::{Current, Lobby, Profile, Screen};

pub fn plugin(app: &mut App) {
    app.add_plugins(session::follow::<Builds>)
        .add_systems(OnEnter(Screen::Creation), open.after(ProfileRead))
        .add_systems(
            Update,
            (follow_edits, refresh_preview).chain().run_if(in_state(Screen::Creation)),
        );
}

/// A page of character creation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Step {
    /// Every clan with its suggested build. The four steps are a way round from here.
    Quick,
    Name,
    Clan,
    Birth,
    Item,
}

impl Step {
    /// Its label.
    pub fn name(self) -> &'static str {
        match self {
            Self::Quick => label!("draft-new-game"),
            Self::Name => label!("draft-name"),
            Self::Clan => label!("draft-clan"),
            Self::Birth => label!("draft-birth-points"),
            Self::Item => label!("draft-starting-item"),
        }
    }
}

/// A character in the making.
#[derive(Resource)]
pub struct Draft {
    /// What there is to choose from.
    pub catalog: Catalog,
    /// The page in view.
    pub step: Step,
    /// The given name, as typed.
    pub name: String,
    /// The seed, as typed. Empty for a fresh one.
    pub seed: String,
    /// The chosen clan's id.
    pub clan: String,
    /// How many times each stat or trait is bought.
    pub birth: BTreeMap<String, u32>,
    /// The chosen item's id, kept even while the clan cannot carry it.
    pub item: String,
    /// The attack and defence reinforcement to begin with.
    pub reinforcement: (i32, i32),
    /// The suggestions that these rules allow.
    pub builds: Builds,
    /// The open tab of clans.
    pub clan_tab: usize,
    /// The open tab of traits.
    pub trait_tab: usize,
    preview: Option<Preview>,
}

/// What the rules make of some choices.
struct Preview {
    choices: (Setup, (i32, i32)),
    seen: Result<Observation, String>,
    /// Whether the School has anything to say of the run, and the clan's steps if it may choose one.
    school: Option<Option<Steps>>,
}

impl Draft {
    fn new(lobby: &Lobby, builds: &Builds, profile: Option<&Profile>) -> Self {
        let (mut catalog, setup) = (lobby.rules.catalog(), lobby.setup.clone());
        if let Some(visit) = profile.filter(|_| lobby.rules.has_school()).map(|it| it.visit()) {
            catalog.clans.retain(|clan| visit.clan_needs(&clan.id).is_none());
        }
        let clans = &catalog.clans;
        let clan = clans.iter().find(|clan| clan.id == setup.clan).or(clans.first());
        let given_by_flags = !setup.birth.is_empty() || setup.item.is_some();
        let mut draft = Self {
            step: Step::Quick,
            reinforcement: (0, 0),
            builds: builds.clone().allowed_by(&lobby.rules),
            name: setup.name,
            seed: String::new(),
            clan: clan.map(|clan| clan.id.clone()).unwrap_or_default(),
            birth: setup.birth,
            item: setup.item.unwrap_or_else(|| catalog.default_item.clone()),
            clan_tab: 0,
            trait_tab: 0,
            preview: None,
            catalog,
        };
        // The suggested ruleset may ask more for what the flags have bought.
        if !given_by_flags || draft.points_left() < 0 {
            draft.follow_suggestion();
        }
        // A setup has none, and with none a weapon may harm no spirit.
        draft.reinforcement = draft.suggestion().map_or((0, 0), |it| it.reinforcement);
        draft
    }

    /// The build suggested for the chosen clan.
    pub fn suggestion(&self) -> Option<&Build> {
        self.builds.0.get(&self.clan)
    }

    /// The choices so far, with the suggestion's advice.
    pub fn build(&self) -> Build {
        Build {
            birth: self.birth.clone(),
            birth_in: default(),
            only_in: None,
            item: self.steps().contains(&Step::Item).then(|| self.item.clone()),
            reinforcement: self.reinforcement,
            advice: self.suggestion().map(|it| it.advice.clone()).unwrap_or_default(),
        }
    }

    /// Whether the player has left the suggestion as it is.
    pub fn is_as_suggested(&self) -> bool {
        self.suggestion() == Some(&self.build())
    }

    /// Takes the chosen clan's suggestion, or spends nothing if it has none.
    pub fn follow_suggestion(&mut self) {
        self.adopt(self.suggestion().cloned().unwrap_or_default());
    }

    /// Replaces every choice but the name and the clan.
    pub fn adopt(&mut self, build: Build) {
        (self.birth, self.reinforcement) = (build.birth, build.reinforcement);
        self.item = build.item.unwrap_or_else(|| self.catalog.default_item.clone());
    }

    /// Opens the tab that holds the chosen clan.
    pub fn show_clan_tab(&mut self) {
        let group = self.clan().map(|clan| clan.group.as_str());
        self.clan_tab = self.groups().iter().position(|&tab| Some(tab) == group).unwrap_or(0);
    }

    /// The chosen clan.
    pub fn clan(&self) -> Option<&ClanChoice> {
        self.catalog.clans.iter().find(|clan| clan.id == self.clan)
    }

    /// The titles of the clan tabs.
    pub fn groups(&self) -> Vec<&str> {
        let mut groups = Vec::new();
        for clan in &self.catalog.clans {
            if !groups.contains(&clan.group.as_str()) {
                groups.push(&clan.group);
            }
        }
        groups
    }

    /// The steps that this clan goes through.
    pub fn steps(&self) -> &'static [Step] {
        if self.clan().is_some_and(|clan| clan.has_inventory) {
            &[Step::Name, Step::Clan, Step::Birth, Step::Item]
        } else {
            &[Step::Name, Step::Clan, Step::Birth]
        }
    }

    /// The steps before and after the one in view.
    pub fn neighbours(&self) -> (Option<Step>, Option<Step>) {
        if self.step == Step::Quick {
            return (None, None);
        }
        let mut steps = self.steps().iter().copied();
        let previous = steps.clone().rfind(|&step| step < self.step);
        (previous.or(Some(Step::Quick)), steps.find(|&step| step > self.step))
    }

    /// How many times a stat or trait is bought.
    pub fn bought(&self, choice: &BirthChoice) -> u32 {
        self.birth.get(&choice.id).copied().unwrap_or(0)
    }

    /// The Birth Points not yet spent.
    pub fn points_left(&self) -> i32 {
        let cost = |choice: &BirthChoice| choice.cost * self.bought(choice) as i32;
        self.catalog.birth_points - self.catalog.birth.iter().map(cost).sum::<i32>()
    }

    /// The points lacking to buy one more (`step` 1) or to give one back (`step` −1).
    pub fn shortfall(&self, choice: &BirthChoice, step: i32) -> Option<i32> {
        Some(choice.cost * step - self.points_left()).filter(|&lacking| lacking > 0)
    }

    /// Buys one more or gives one back, unless that would overspend.
    pub fn trade(&mut self, choice: &BirthChoice, step: i32) {
        if self.shortfall(choice, step).is_none() {
            self.birth.insert(choice.id.clone(), self.bought(choice).saturating_add_signed(step));
            self.birth.retain(|_, count| *count > 0);
        }
    }

    /// The run that these choices begin.
    pub fn setup(&self, lobby: &Lobby) -> Setup {
        let mut setup = lobby.setup.clone();
        setup.seed = super::seed::chosen(&self.seed).unwrap_or(setup.seed);
        setup.name = self.name.trim().into();
        setup.clan.clone_from(&self.clan);
        setup.birth.clone_from(&self.birth);
        setup.item = self.build().item;
        setup
    }

    /// The character as the run would begin.
    pub fn player(&self) -> Option<&PlayerView> {
        Some(&self.preview.as_ref()?.seen.as_ref().ok()?.player)
    }

    /// The run as it would begin, and the clan's steps of difficulty; none while the School has given nothing.
    pub fn schooling(&self) -> Option<(&Observation, Option<&Steps>)> {
        let preview = self.preview.as_ref()?;
        Some((preview.seen.as_ref().ok()?, preview.school.as_ref()?.as_ref()))
    }

    /// Why the rules would not begin this run.
    pub fn refusal(&self) -> Option<&str> {
        self.preview.as_ref()?.seen.as_ref().err().map(String::as_str)
    }
}

pub(super) fn open(
    mut commands: Commands,
    lobby: Res<Lobby>,
    builds: Res<Current<Builds>>,
    profile: Option<Res<Profile>>,
    draft: Option<ResMut<Draft>>,
) {
    match draft {
        Some(mut draft) => draft.step = Step::Quick,
        None => commands.insert_resource(Draft::new(&lobby, &builds, profile.as_deref())),
    }
}

/// Takes in reloaded content and builds, keeping whatever the player chose that still exists.
fn follow_edits(
    lobby: Res<Lobby>,
    builds: Res<Current<Builds>>,
    profile: Option<Res<Profile>>,
    mut draft: ResMut<Draft>,
) {
    let has_news =
        lobby.is_changed() || builds.is_changed() || profile.as_ref().is_some_and(Res::is_changed);
    if draft.is_added() || !has_news {
        return;
    }
    let was_as_suggested = draft.is_as_suggested();
    let Draft { catalog, builds, clan, .. } = Draft::new(&lobby, &builds, profile.as_deref());
    draft.birth.retain(|id, _| catalog.birth.iter().any(|choice| choice.id == *id));
    if catalog.items.iter().all(|item| item.id != draft.item) {
        draft.item.clone_from(&catalog.default_item);
    }
    (draft.catalog, draft.builds, draft.preview) = (catalog, builds, None);
    let clan_is_gone = draft.clan().is_none();
    if clan_is_gone {
        draft.clan = clan;
    }
    // Another ruleset may ask more for what was bought.
    if was_as_suggested || clan_is_gone || draft.points_left() < 0 {
        draft.follow_suggestion();
    }
    if draft.step != Step::Quick && !draft.steps().contains(&draft.step) {
        draft.step = Step::Clan;
    }
    draft.show_clan_tab();
}

/// Begins a scratch run whenever a choice changes, so that every number shown is the rules' own.
fn refresh_preview(lobby: Res<Lobby>, profile: Option<Res<Profile>>, mut draft: ResMut<Draft>) {
    let choices = (draft.setup(&lobby), draft.reinforcement);
    if draft.preview.as_ref().is_some_and(|preview| preview.choices == choices) {
        return;
    }
    let (setup, (attack, defence)) = &choices;
    let outfitted = profile
        .as_ref()
        .map_or_else(|| Ok(setup.clone()), |it| it.outfit(&lobby.rules, setup.clone()));
    let seen = outfitted.and_then(|setup| {
        let mut game = Game::new(&lobby.rules, &setup)?;
        game.play(&Command::reinforce(*attack, *defence))?;
        Ok(game.observe())
    });
    let is_known = |it: &Res<Profile>| {
        lobby.rules.has_school() && (it.standing().level > 1 || it.career.is_marked())
    };
    let is_shared = super::seed::is_shared(setup.seed);
    let school = profile
        .filter(is_known)
        .map(|it| career::steps(&it).remove(draft.clan.as_str()).filter(|_| !is_shared));
    draft.preview = Some(Preview { seen: seen.map_err(|it| it.to_string()), school, choices });
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_setup_of_a_continued_run_keeps_the_suggested_reinforcement() {
        let mut lobby = Lobby::new(rules::Rules::classic().unwrap(), default());
        let builds = guide::ConfigFile::bundled().unwrap();
        lobby.setup = Draft::new(&lobby, &builds, None).setup(&lobby);
        let draft = Draft::new(&lobby, &builds, None);
        assert!(draft.is_as_suggested() && draft.reinforcement != (0, 0));
    }

    #[test]
    fn a_draft_begins_as_suggested_and_a_clan_needs_no_suggestion() {
        let lobby = Lobby::new(rules::Rules::classic().unwrap(), default());
        let mut draft = Draft::new(&lobby, &guide::ConfigFile::bundled().unwrap(), None);
        assert!(draft.is_as_suggested() && draft.points_left() == 0);
        assert_eq!(draft.neighbours(), (None, None));

        draft.builds.0.clear();
        draft.follow_suggestion();
        assert_eq!(
            (draft.points_left(), draft.reinforcement),
            (draft.catalog.birth_points, (0, 0))
        );
        assert!(Game::new(&lobby.rules, &draft.setup(&lobby)).is_ok());
    }
}
