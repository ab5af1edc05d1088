//! Signs in a scenario.

use content::Spanned;
use engine::prelude::*;
use scenarios::{AddScenarioFields, Mistake, Record, ScenarioField, Tile, Timing, on_the_map};

use crate::{Sign, leave_sign};

pub(crate) fn plugin(app: &mut App) {
    app.add_scenario_field::<Signs>();
}

/// Which signs should a saved scenario keep? Most belong to a story, which it does not keep.
#[derive(Default)]
pub struct WrittenSigns(pub Vec<(Pos, Id<Sign>)>);

impl WrittenSigns {
    /// Signs of secrets that are not there.
    pub const FALSE_TELLS: i32 = 0;
}

/// A sign on a tile.
#[content::documented]
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SignForm {
    /// Its id.
    sign: Id<Sign>,
    /// Its tile.
    at: Tile,
}

/// The signs on the floor, such as false tells, in `haunted`.
#[content::documented]
#[derive(Default, Serialize, Deserialize)]
#[serde(transparent)]
struct Signs(Vec<Spanned<SignForm>>);

impl ScenarioField for Signs {
    const NAME: &'static str = "signs";
    const RECORD: Record = Record::Scenario;
    const TIMING: Timing = Timing::Last;

    fn stage(&self, world: &mut World, _: Entity) -> Result<(), Mistake> {
        for form in &self.0 {
            let pos = on_the_map(world, form.at).map_err(|why| Mistake::at(form, why))?;
            leave_sign(world, pos, form.sign);
        }
        Ok(())
    }

    fn write(world: &World, _: Entity) -> Option<Self> {
        let signs = ask(world, WrittenSigns::default()).0.into_iter();
        let forms = signs.map(|(pos, sign)| SignForm { sign, at: (pos.x, pos.y) }.into());
        Some(Self(forms.collect())).filter(|all| !all.0.is_empty())
    }
}
