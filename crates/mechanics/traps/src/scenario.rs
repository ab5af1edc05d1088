//! Secrets in a scenario.

use content::Spanned;
use dungeon::Terrain;
use engine::prelude::*;
use scenarios::{AddScenarioFields, Hidden, Mistake, Record, ScenarioField, Tile, on_the_map};
use telegraphs::WrittenSigns;

use crate::{all_tells, hide, is_hidden, secrets};

pub(crate) fn plugin(app: &mut App) {
    app.add_scenario_field::<Secrets>()
        .add_answer(Hidden::SECRETS, |world, Hidden(pos, hidden): &mut Hidden| {
            *hidden |= is_hidden(world, *pos)
        });
}

pub(crate) fn write_tells(app: &mut App) {
    app.add_answer(WrittenSigns::FALSE_TELLS, add_false_tells);
}

/// A hidden trap or door.
#[content::documented]
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SecretForm {
    /// The terrain that is found: a trap, or else a door.
    is: Id<Terrain>,
    /// Its tile, which the map shows as ground for a trap and as wall for a door.
    at: Tile,
    /// More walls that open with a door.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    behind: Vec<HiddenTile>,
}

/// A tile behind a hidden door.
#[content::documented]
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct HiddenTile {
    /// What one becomes.
    is: Id<Terrain>,
    /// Its tile.
    at: Tile,
}

/// The hidden traps and doors. In a ruleset with tells, each gets its own.
#[content::documented]
#[derive(Default, Serialize, Deserialize)]
#[serde(transparent)]
struct Secrets(Vec<Spanned<SecretForm>>);

impl ScenarioField for Secrets {
    const NAME: &'static str = "secrets";
    const RECORD: Record = Record::Scenario;

    fn stage(&self, world: &mut World, _: Entity) -> Result<(), Mistake> {
        for secret in &self.0 {
            let behind = secret.behind.iter().map(|it| (it.at, it.is));
            let all = std::iter::once((secret.at, secret.is)).chain(behind);
            let tiles: Result<_, Text> =
                all.map(|(at, is)| Ok((on_the_map(world, at)?, is))).collect();
            tiles.and_then(|tiles| hide(world, tiles)).map_err(|why| Mistake::at(secret, why))?;
        }
        Ok(())
    }

    fn write(world: &World, _: Entity) -> Option<Self> {
        let forms = secrets(world).iter().filter_map(|secret| {
            let mut tiles =
                secret.tiles.iter().map(|&(pos, is)| HiddenTile { is, at: (pos.x, pos.y) });
            let HiddenTile { is, at } = tiles.next()?;
            Some(SecretForm { is, at, behind: tiles.collect() }.into())
        });
        Some(Self(forms.collect())).filter(|all| !all.0.is_empty())
    }
}

/// The true ones come back with their secrets.
fn add_false_tells(world: &World, signs: &mut WrittenSigns) {
    let is_true = |pos| secrets(world).iter().any(|secret| secret.tells.contains(&pos));
    signs.0.extend(
        all_tells(world).into_iter().filter(|it| !is_true(it.pos)).map(|it| (it.pos, it.sign)),
    );
}
