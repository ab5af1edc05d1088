//! The mode of the tower: one sorcerer of a clan climbs its floors, and wins by the last gate.

mod new_game;

use bosses::Gate;
use combat::Sheets;
use dungeon::{Mode, Way};
use engine::prelude::*;
use engine::{Player, Setup, Subject};
use items::Carries;
pub use new_game::{NewGameRules, clan_ids};

static TEXT: TextFile =
    TextFile::new("tower", include_str!("../../../../assets/text/en/tower.ftl"));

/// Makes the tower the ruleset's mode.
pub const MECHANIC: Mechanic =
    Mechanic::new("tower", plugin).needing(&["advancement", "clans", "bosses"]);

/// The mode that climbs a tower, and the choices that a run of it begins with.
#[content::documented]
fn plugin(app: &mut App) {
    app.add_settings::<NewGameRules>();
    dungeon::set_mode(app, &TowerMode);
}

struct TowerMode;

impl Mode for TowerMode {
    fn create_player(
        &self,
        world: &mut World,
        name: &str,
        clan: &str,
        pos: Pos,
    ) -> Result<Entity, Refusal> {
        let rules = world.settings::<NewGameRules>();
        let clan = match clan {
            "" => rules.default_clan,
            _ => choose("clan", clan, &clan_ids(world.content()))?,
        };
        Ok(combat::spawn(world, clan, pos, Player { given_name: rules.naming().name(name)? }))
    }

    fn begin(&self, world: &mut World, setup: &Setup) -> Result<(), Refusal> {
        let player = self.create_player(world, &setup.name, &setup.clan, Pos::default())?;
        advancement::spend_birth_points(world, player, &setup.birth)?;
        let rules = world.settings::<NewGameRules>();
        match (&setup.item, world.sheet(player).has::<Carries>()) {
            (None, false) => {}
            (None, true) => items::give(world, player, rules.default_item, true),
            (Some(_), false) => return Err(text!("cannot-carry-item").into()),
            (Some(name), true) => {
                let item = choose("starting item", name, &rules.starting_items)?;
                items::give(world, player, item, true);
            }
        }
        run_stages(world, items::StartingGear(player));
        Ok(())
    }

    fn naming(&self, world: &World) -> Option<dungeon::Naming> {
        Some(world.settings::<NewGameRules>().naming())
    }

    fn victory(&self, world: &World, leaving: Option<Way>) -> Option<Subject> {
        leaving.filter(|&way| way == Way::Down)?;
        Gate::final_one(world).map(|name| Subject::new("gate", name))
    }
}

fn choose<T>(noun: &str, name: &str, choices: &[Id<T>]) -> Result<Id<T>, Refusal> {
    let found = choices.iter().find(|id| id.as_str() == name.trim().to_lowercase());
    let ids = choices.iter().map(|id| id.as_str());
    found.copied().ok_or_else(|| content::unknown(content::noun(noun), name, ids).into())
}
