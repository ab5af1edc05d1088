//! A new mechanic from outside the game's crates. A player with the part `second_wind` may catch
//! their breath a few times in a run, when a hit leaves them under half health.
//!
//! It has a part, a rule, saved state, a prompt, a view, a scenario field and its own text.
//!
//! `cargo run -p cursedrl-examples --example second_wind`

use rules::plugin::{
    AddScenarioFields, AddViews, Amount, App, Entity, Explained, Fraction, Hit, Mistake, Owner,
    Part, Prompt, PromptOption, Prompter, Record, Register, Resource, ScenarioField, Sheets, Text,
    TextFile, Units, View, World, text,
};
use rules::{Command, Game, Rules, Ruleset, Scenario, Source, plugin};
use serde::{Deserialize, Serialize};

type Outcome<T> = Result<T, Box<dyn std::error::Error>>;

static TEXT: TextFile = TextFile::new("second_wind", include_str!("second_wind.ftl"));

/// Once the hit has been answered.
const NOTICE_THE_WOUND: i32 = Hit::RETALIATION + 50;

fn second_wind(app: &mut App) {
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
#[derive(Resource, Default, Serialize, Deserialize)]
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
struct Breaths {
    left: u32,
}

impl View for Breaths {
    const NAME: &'static str = "breaths";
    const OWNER: Owner = Owner::Player;

    fn observe(world: &World) -> Option<Self> {
        let all = world.sheet(world.player()).part::<SecondWind>()?.breaths.unsigned();
        Some(Self { left: all.saturating_sub(world.resource::<Lungs>().taken) })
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

/// Any creature, item or status could list the part. As a trait it is offered at birth.
const PACK: &str = r#"(traits: {
    "second_wind": (
        look: (name: "Second Wind"),
        cost: 2,
        parts: (second_wind: (heals: 8, cost: 25, breaths: 3)),
    ),
})"#;

const DUEL: &str = r#"(
    map: ["@a"],
    player: (hp: 18, traits: ["second_wind"], breaths_taken: 1),
    units: { 'a': (kind: "ronin") },
)"#;

fn rules() -> Outcome<Rules> {
    let pack = vec![Source::new("second_wind.ron", PACK.as_bytes())];
    Ok(Ruleset::classic().with("second_wind", second_wind).load(vec![pack])?)
}

fn start(scenario: &str) -> Outcome<Game> {
    let source = Source::new("duel.ron", scenario.as_bytes().to_vec());
    Ok(Scenario::read(&rules()?, &source)?[0].start(None, "")?)
}

fn main() -> Outcome<()> {
    let mut game = start(DUEL)?;
    for _ in 0..6 {
        let mut command = Command::wait();
        if let Some(prompt) = game.observe().prompt {
            let option = &prompt.options[1];
            println!("{} {}: {}", prompt.look.name, option.text, option.summary);
            command = option.command.clone();
        }
        game.play(&command)?.messages.iter().for_each(|message| println!("{message}"));
    }
    println!("Breaths left: {}", game.observe().get::<Breaths>().map_or(0, |it| it.left));
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Health, energy and breaths after some commands.
    fn after(commands: &[&str]) -> Outcome<(Game, (i32, i32, Option<u32>))> {
        let mut game = start(DUEL)?;
        commands.iter().try_for_each(|it| game.play(&Command::new(it)).map(drop))?;
        let seen = game.observe();
        let left = seen.get::<Breaths>().map(|it| it.left);
        Ok((game, (seen.player.unit.hp, seen.player.unit.ce, left)))
    }

    #[test]
    fn a_heavy_hit_asks_and_the_answer_takes_no_turn() -> Outcome<()> {
        let (game, state) = after(&["wait"])?;
        assert_eq!(game.observe().prompt.unwrap().look.name, "Catch your breath?");
        assert_eq!(state, (18 - 5, 100, Some(2)));
        assert_eq!(after(&["wait", "choose breathe"])?.1, (18 - 5 + 8, 100 - 25, Some(1)));
        let (game, state) = after(&["wait", "choose 1"])?;
        assert_eq!((game.observe().prompt, state), (None, (18 - 5, 100, Some(2))));
        Ok(())
    }

    #[test]
    fn a_turn_settles_the_prompt_by_its_last_option() -> Outcome<()> {
        assert_eq!(after(&["wait", "wait"])?.1, (18 - 5 + 8 - 5, 100 - 25 + 1, Some(1)));
        Ok(())
    }

    #[test]
    fn it_explains_itself_and_is_in_the_json_and_in_a_recorded_observation() -> Outcome<()> {
        let seen = start(DUEL)?.observe();
        assert!(seen.player.unit.facts.iter().any(|fact| fact.text.contains("heals 8")));
        assert!(String::from_utf8(seen.json().into_bytes())?.contains(r#""breaths":{"left":2}"#));
        let recorded: rules::Observation = serde_json::from_str(&serde_json::to_string(&seen)?)?;
        assert_eq!(recorded.get::<Breaths>().map(|it| it.left), Some(2));
        Ok(())
    }

    #[test]
    fn its_scenario_field_is_written_read_and_checked() -> Outcome<()> {
        let saved = after(&["wait", "choose breathe"])?.0.to_scenario()?;
        assert_eq!(start(&saved)?.observe().get::<Breaths>().map(|it| it.left), Some(1));
        let problem = start(&DUEL.replace("taken: 1", "taken: 4")).err().unwrap().to_string();
        assert!(problem.contains("duel.ron:3") && problem.contains("at most 3"), "{problem}");
        Ok(())
    }

    #[test]
    fn an_open_prompt_outlasts_a_save() -> Outcome<()> {
        let game = Game::restore(&rules()?, &after(&["wait"])?.0.snapshot())?;
        assert!(game.observe().prompt.is_some());
        Ok(())
    }
}
