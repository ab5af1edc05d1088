//! The choices made so far. They outlast the screen, so that they are still there after a run.

use std::collections::BTreeMap;

use bevy::prelude::*;
use rules::{BirthChoice, Catalog, ClanChoice, Game, PlayerView, Setup};
use session::{Lobby, Screen};

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Creation), open)
        .add_systems(Update, refresh_preview.run_if(in_state(Screen::Creation)));
}

/// A page of character creation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Step {
    Name,
    Clan,
    Birth,
    Item,
}

impl Step {
    /// Its label.
    pub fn name(self) -> &'static str {
        match self {
            Self::Name => "Name",
            Self::Clan => "Clan",
            Self::Birth => "Birth Points",
            Self::Item => "Starting Item",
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
    /// The chosen clan's id.
    pub clan: String,
    /// How many times each stat or trait is bought.
    pub birth: BTreeMap<String, u32>,
    /// The chosen item's id, kept even while the clan cannot carry it.
    pub item: String,
    /// The open tab of clans.
    pub clan_tab: usize,
    /// The open tab of traits.
    pub trait_tab: usize,
    preview: Option<Preview>,
}

/// What the rules make of some choices.
struct Preview {
    setup: Setup,
    player: Result<PlayerView, String>,
}

impl Draft {
    fn new(lobby: &Lobby) -> Self {
        let (catalog, setup) = (lobby.rules.catalog(), lobby.setup.clone());
        let clans = &catalog.clans;
        let clan = clans.iter().find(|clan| clan.id == setup.clan).or(clans.first());
        Self {
            step: Step::Name,
            name: setup.name,
            clan: clan.map(|clan| clan.id.clone()).unwrap_or_default(),
            birth: setup.birth,
            item: setup.item.unwrap_or_else(|| catalog.default_item.clone()),
            clan_tab: 0,
            trait_tab: 0,
            preview: None,
            catalog,
        }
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
        let mut steps = self.steps().iter().copied();
        (steps.clone().rfind(|&step| step < self.step), steps.find(|&step| step > self.step))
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
        setup.name = self.name.trim().into();
        setup.clan.clone_from(&self.clan);
        setup.birth.clone_from(&self.birth);
        setup.item = self.steps().contains(&Step::Item).then(|| self.item.clone());
        setup
    }

    /// The character as the run would begin.
    pub fn player(&self) -> Option<&PlayerView> {
        self.preview.as_ref()?.player.as_ref().ok()
    }

    /// Why the rules would not begin this run.
    pub fn refusal(&self) -> Option<&str> {
        self.preview.as_ref()?.player.as_ref().err().map(String::as_str)
    }
}

fn open(mut commands: Commands, lobby: Res<Lobby>, draft: Option<ResMut<Draft>>) {
    let rewind = |draft: &mut Draft| {
        let group = draft.clan().map(|clan| clan.group.as_str());
        draft.clan_tab = draft.groups().iter().position(|&tab| Some(tab) == group).unwrap_or(0);
        draft.step = Step::Name;
    };
    match draft {
        Some(mut draft) => rewind(&mut draft),
        None => {
            let mut draft = Draft::new(&lobby);
            rewind(&mut draft);
            commands.insert_resource(draft);
        }
    }
}

/// Begins a scratch run whenever a choice changes, so that every number shown is the rules' own.
fn refresh_preview(lobby: Res<Lobby>, mut draft: ResMut<Draft>) {
    let setup = draft.setup(&lobby);
    if draft.preview.as_ref().is_none_or(|preview| preview.setup != setup) {
        let game = Game::new(&lobby.rules, &setup).map_err(|refusal| refusal.to_string());
        draft.preview = Some(Preview { player: game.map(|game| game.observe().player), setup });
    }
}
