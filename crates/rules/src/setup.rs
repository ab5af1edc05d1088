//! The choices that a run begins with.

use std::collections::BTreeMap;

use clans::Clan;
use combat::{Creature, Sheets};
use engine::prelude::*;
use engine::{Player, Seed};
use items::{Carries, ItemKind};

/// The catalog starts a run with each.
const MOST_CLANS: usize = 64;

pub(crate) fn plugin(app: &mut App) {
    app.add_settings::<NewGameRules>();
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct NewGameRules {
    pub default_name: String,
    pub name_limit: Count,
    pub default_clan: Id<Creature>,
    pub starting_items: Vec<Id<ItemKind>>,
    pub default_item: Id<ItemKind>,
}

impl Settings for NewGameRules {
    const SECTION: &'static str = "new_game";

    fn check(&self, content: &Content) -> Result<(), String> {
        let Self { default_clan, default_item, default_name, .. } = self;
        let (clans, name_limit) = (clan_ids(content), self.name_limit.get() as usize);
        if !clans.contains(default_clan) {
            Err(format!(
                "`{default_clan}` has no `clan` part: give it one, or name another `default_clan`"
            ))
        } else if clans.len() > MOST_CLANS {
            Err(format!("there are {} clans: the limit is {MOST_CLANS}", clans.len()))
        } else if !self.starting_items.contains(default_item) {
            Err(format!(
                "`{default_item}` is the `default_item`, but cannot be chosen: add it to `starting_items`"
            ))
        } else if default_name.chars().count() > name_limit
            || default_name.contains(char::is_control)
        {
            Err("no character can have the `default_name`: make it one line, no longer than `name_limit`".into())
        } else {
            Ok(())
        }
    }
}

/// The choices that a run begins with. Start from the default and set what you need.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Setup {
    /// From which all chance follows.
    pub seed: Seed,
    /// The given name; empty for the default one.
    pub name: String,
    /// The clan's id; empty for the default one.
    pub clan: String,
    /// How many times each upgrade or trait is bought with Birth Points.
    pub birth: BTreeMap<String, u32>,
    /// The starting item's id; none for the default one.
    pub item: Option<String>,
    /// The floor to begin on, for tests and tools.
    pub floor: u32,
}

impl Default for Setup {
    fn default() -> Self {
        let (name, clan) = (String::new(), String::new());
        Self { seed: Seed(1), name, clan, birth: BTreeMap::new(), item: None, floor: 1 }
    }
}

impl Setup {
    pub(crate) fn begin(&self, world: &mut World) -> Result<(), Refusal> {
        dungeon::check_floor(world, self.floor)?;
        let player = create_player(world, self.seed, &self.name, &self.clan, Pos::default())?;
        advancement::spend_birth_points(world, player, &self.birth)?;
        let rules = world.settings::<NewGameRules>();
        match (&self.item, world.sheet(player).has::<Carries>()) {
            (None, false) => {}
            (None, true) => items::give(world, player, rules.default_item, true),
            (Some(_), false) => return Err("This clan cannot carry a starting item.".into()),
            (Some(name), true) => {
                let item = choose("starting item", name, &rules.starting_items)?;
                items::give(world, player, item, true);
            }
        }
        run_stages(world, items::StartingGear(player));
        Event::new("began").on(world, player).tell(world);
        dungeon::begin_on_new_floor(world, self.floor);
        Ok(())
    }
}

fn choose<T>(noun: &str, name: &str, choices: &[Id<T>]) -> Result<Id<T>, Refusal> {
    let found = choices.iter().find(|id| id.as_str() == name.trim().to_lowercase());
    let unknown = || content::unknown(noun, name, choices.iter().map(|id| id.as_str())).into();
    found.copied().ok_or_else(unknown)
}

pub(crate) fn clan_ids(content: &Content) -> Vec<Id<Creature>> {
    let creatures = content.table::<Creature>().iter();
    creatures.filter(|(_, kind)| kind.parts.get::<Clan>().is_some()).map(|(id, _)| id).collect()
}

/// Seeds the run and spawns its first unit.
pub(crate) fn create_player(
    world: &mut World,
    seed: Seed,
    name: &str,
    clan: &str,
    pos: Pos,
) -> Result<Entity, Refusal> {
    let rules = world.settings::<NewGameRules>();
    let clan = match clan {
        "" => rules.default_clan,
        _ => choose("clan", clan, &clan_ids(world.content()))?,
    };
    let name = Some(name.trim()).filter(|name| !name.is_empty()).unwrap_or(&rules.default_name);
    let limit = rules.name_limit.get() as usize;
    if name.chars().count() > limit {
        return Err(format!("A name can have at most {limit} characters.").into());
    }
    if name.chars().any(char::is_control) {
        return Err("A name cannot hold control characters or line breaks.".into());
    }
    world.insert_resource(seed);
    Ok(combat::spawn(world, clan, pos, Player { given_name: name.into() }))
}
