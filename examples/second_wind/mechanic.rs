//! A new mechanic from outside the game's crates. A player with the part `second_wind` may catch
//! their breath a few times in a run, when a hit leaves them under half health.
//!
//! It has a part, a rule, saved state, a prompt, a view, a scenario field and its own text.

use rules::plugin;
use rules::plugin::{
    AddScenarioFields, AddViews, Amount, App, Entity, Explained, Fraction, Hit, Mistake, Owner,
    Part, Prompt, PromptOption, Prompter, Record, Register, Resource, ScenarioField, Sheets, Text,
    TextFile, Units, View, World, text,
};
use serde::{Deserialize, Serialize};

static TEXT: TextFile = TextFile::new("second_wind", include_str!("second_wind.ftl"));

/// Once the hit has been answered.
const NOTICE_THE_WOUND: i32 = Hit::RETALIATION + 50;

/// The mechanic.
pub fn second_wind(app: &mut App) {
    plugin::add_explained::<SecondWind>(app);
    app.save_resource::<Lungs>("second_wind")
        .add_stage(NOTICE_THE_WOUND, notice_the_wound)
        .add_prompt::<Lungs>()
        .add_view::<Breaths>()
        .add_scenario_field::<BreathsTaken>();
}

/// Lets its bearer catch their breath after a heavy hit.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct SecondWind {
    /// The health that a breath restores.
    heals: Amount,
    /// The base energy of a breath.
    cost: Amount,
    /// How many breaths a run has.
    breaths: Amount,
}

impl Part for SecondWind {
    const NAME: &'static str = "second_wind";
}

impl Explained for SecondWind {
    fn explain(&self, _: &World) -> Text {
        text!("tooltip", health = self.heals.get())
    }
}

/// All that the mechanic remembers. Saves, checksums and forecasts take it from here.
#[derive(Resource, Clone, Default, Serialize, Deserialize)]
struct Lungs {
    taken: u32,
    winded: bool,
}

/// The health and the price of a breath, if the player can take one now.
fn breath(world: &World) -> Option<(i32, i32)> {
    let player = world.player();
    let wind = world.sheet(player).part::<SecondWind>()?;
    let price = plugin::price(world, player, wind.cost.get(), Fraction::ONE);
    let can = Breaths::observe(world)?.left > 0 && plugin::energy(world, player) >= price;
    can.then_some((wind.heals.get(), price))
}

fn notice_the_wound(world: &mut World, hit: &mut Hit) {
    let (health, most) = (plugin::health(world, hit.target), world.stats(hit.target).health);
    if hit.target == world.player() && hit.damage > 0 && health * 2 < most {
        world.resource_mut::<Lungs>().winded = breath(world).is_some();
    }
}

impl Prompter for Lungs {
    fn prompt(world: &World) -> Option<Prompt> {
        let (health, energy) = breath(world).filter(|_| world.resource::<Self>().winded)?;
        let mut breathe = PromptOption::new("breathe", text!("breathe"));
        breathe.summary = text!("breathe-summary", health = health, energy = energy);
        (breathe.health, breathe.energy) = (health, -energy);
        let options = vec![PromptOption::new("save", text!("save")), breathe];
        Some(Prompt::new("second_wind", text!("question"), options))
    }

    fn answer(world: &mut World, option: usize) {
        world.resource_mut::<Self>().winded = false;
        if let Some((health, price)) = breath(world).filter(|_| option == 1) {
            let player = world.player();
            plugin::spend(world, player, price);
            plugin::heal(world, player, health, price);
            world.resource_mut::<Self>().taken += 1;
        }
    }
}

/// What screens and bots read. It is `player.breaths` in the lab's JSON and in recordings.
#[derive(Serialize, Deserialize)]
pub struct Breaths {
    /// The breaths that can still be taken.
    pub left: u32,
    /// Those that a run has.
    pub all: u32,
}

impl View for Breaths {
    const NAME: &'static str = "breaths";
    const OWNER: Owner = Owner::Player;

    fn observe(world: &World) -> Option<Self> {
        let all = world.sheet(world.player()).part::<SecondWind>()?.breaths.unsigned();
        Some(Self { left: all.saturating_sub(world.resource::<Lungs>().taken), all })
    }
}

/// How many breaths the player of a scenario has taken already.
#[derive(Default, Serialize, Deserialize)]
#[serde(transparent)]
struct BreathsTaken(u32);

impl ScenarioField for BreathsTaken {
    const NAME: &'static str = "breaths_taken";
    const RECORD: Record = Record::Player;

    fn stage(&self, world: &mut World, _: Entity) -> Result<(), Mistake> {
        let most = Breaths::observe(world).map_or(0, |breaths| breaths.left);
        if self.0 > most {
            return Err(text!("too-many", most = most).into());
        }
        world.resource_mut::<Lungs>().taken = self.0;
        Ok(())
    }

    fn write(world: &World, _: Entity) -> Option<Self> {
        Some(Self(world.resource::<Lungs>().taken)).filter(|taken| taken.0 > 0)
    }
}
