//! Which ability or item is in which slot. Nothing changes its slot unless the player moves it.

use std::collections::BTreeMap;

use bevy::prelude::*;
use rules::{ItemView, PlayerView};
use serde::{Deserialize, Serialize};
use session::{Additions, Intent, ItemUse, Phase, Run, Scope};

use crate::{Aimed, Aiming, aiming, handling};

pub(crate) fn plugin(app: &mut App) {
    let follow = follow_run.run_if(resource_exists_and_changed::<Run>).in_set(Phase::Draw);
    app.init_resource::<Hotbar>().add_systems(Update, follow);
}

/// What a slot holds.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Slotted {
    /// The ability with this id.
    Ability(String),
    /// Whichever tool is equipped.
    Tool,
    /// The item with this id.
    Item(String),
}

impl Slotted {
    fn name(&self) -> String {
        match self {
            Self::Ability(id) => format!("ability:{id}"),
            Self::Tool => "tool".into(),
            Self::Item(id) => format!("item:{id}"),
        }
    }

    fn is_item(&self) -> bool {
        matches!(self, Self::Item(_))
    }

    /// The command that an item is on the hotbar for.
    pub fn use_of<'a>(item: &ItemView, additions: &'a Additions) -> Option<&'a ItemUse> {
        additions
            .all::<ItemUse>()
            .iter()
            .find(|it| item.verbs.contains(&it.verb) && (it.on_hotbar)(item))
    }

    /// All that belongs on the hotbar now. The number keys lead, in whatever order they were learned.
    fn all(player: &PlayerView, additions: &Additions) -> Vec<Self> {
        let mut abilities = Vec::from_iter(&player.abilities);
        abilities.sort_by_key(|it| it.key.filter(char::is_ascii_digit).unwrap_or(char::MAX));
        let abilities = abilities.into_iter().map(|it| Self::Ability(it.id.clone()));
        let items = player.items.iter().filter(|item| Self::use_of(item, additions).is_some());
        let tool = player.tool.as_ref().map(|_| Self::Tool);
        abilities.chain(tool).chain(items.map(|item| Self::Item(item.id.clone()))).collect()
    }
}

/// The slots, from the left. It is stored, so they are as they were when a run is continued.
#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Hotbar {
    slots: Vec<Option<Slotted>>,
    /// Where the player has put things, for when they come again.
    chosen: BTreeMap<String, usize>,
}

impl Hotbar {
    /// How many slots there are, unless a character has more abilities than that.
    pub const SLOTS: usize = 14;

    /// The slots.
    pub fn slots(&self) -> &[Option<Slotted>] {
        &self.slots
    }

    /// The intent to use what is in a slot, counted from 0.
    pub fn press(slot: usize) -> Intent {
        Intent::request("slot", Scope::Turn, move |world| {
            match world.resource::<Self>().slots.get(slot).cloned().flatten() {
                Some(Slotted::Ability(id)) => aiming::use_ability(world, id),
                Some(Slotted::Tool) => aiming::tool(world),
                Some(Slotted::Item(id)) => use_item(world, id),
                None => {}
            }
        })
    }

    /// The intent to have two slots change places.
    pub fn swap(one: usize, other: usize) -> Intent {
        Intent::request("swap slots", Scope::Setting, move |world| {
            let Self { slots, chosen } = world.resource_mut::<Self>().into_inner();
            if one.max(other) < slots.len() {
                slots.swap(one, other);
                chosen.retain(|_, slot| ![one, other].contains(slot));
                chosen.extend(
                    [one, other]
                        .into_iter()
                        .filter_map(|at| Some((slots[at].as_ref()?.name(), at))),
                );
            }
        })
    }

    /// Empties the slots of what has gone, and finds one for each thing that is new.
    pub fn follow(&mut self, player: &PlayerView, additions: &Additions) {
        let all = Slotted::all(player, additions);
        self.slots.resize(all.iter().filter(|it| !it.is_item()).count().max(Self::SLOTS), None);
        let mut freed = None;
        for at in 0..self.slots.len() {
            let is_repeated = self.slots[..at].contains(&self.slots[at]);
            if self.slots[at]
                .take_if(|it| is_repeated || !all.contains(it))
                .is_some_and(|it| it.is_item())
            {
                freed = Some(at);
            }
        }
        let mut new = Vec::from_iter(
            all.into_iter().filter(|it| !self.slots.iter().flatten().any(|held| held == it)),
        );
        new.sort_by_cached_key(|it| !self.chosen.contains_key(&it.name()));
        for thing in new {
            // An item's id changes when it is identified.
            let inherited = freed.take_if(|_| thing.is_item());
            if let Some(at) = self.place_for(&thing, inherited) {
                self.slots[at] = Some(thing);
            }
        }
    }

    /// Abilities fill it from the left, and push items off it if they must. Items fill it from the right.
    fn place_for(&self, thing: &Slotted, inherited: Option<usize>) -> Option<usize> {
        let is_free = |at: &usize| self.slots.get(*at).is_some_and(Option::is_none);
        let mut free = (0..self.slots.len()).filter(is_free);
        let own =
            inherited.into_iter().chain(self.chosen.get(&thing.name()).copied()).find(is_free);
        let item = || self.slots.iter().position(|it| it.as_ref().is_some_and(Slotted::is_item));
        own.or_else(|| if thing.is_item() { free.next_back() } else { free.next().or_else(item) })
    }
}

fn use_item(world: &mut World, id: String) {
    let aimed = world.get_resource::<Aiming>().map(|aiming| &aiming.what);
    if matches!(aimed, Some(Aimed::Item(_, aimed, _)) if *aimed == id) {
        return aiming::confirm(world);
    }
    let item = world.resource::<Run>().item(&id);
    if let Some(verb) = item.and_then(|item| Some(Slotted::use_of(item, world.resource())?.verb)) {
        handling::handle(world, verb, id);
    }
}

fn follow_run(run: Res<Run>, additions: Res<Additions>, mut hotbar: ResMut<Hotbar>) {
    if !run.is_recorded() {
        let mut next = hotbar.clone();
        next.follow(&run.seen.player, &additions);
        hotbar.set_if_neq(next);
    }
}
