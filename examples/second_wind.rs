//! A new mechanic from outside the game's crates: whoever has the part `second_wind` catches their
//! breath when a hit leaves them under half health, if they can pay for it.
//!
//! `cargo run -p cursedrl-examples --example second_wind`

use rules::plugin::{Amount, App, Explained, Fraction, Hit, Part, Register, Sheets, World};
use rules::{Command, Game, Ruleset, Scenario, Source, plugin};
use serde::Deserialize;

type Outcome<T> = Result<T, Box<dyn std::error::Error>>;

fn second_wind(app: &mut App) {
    plugin::add_explained::<SecondWind>(app);
    app.add_stage(Hit::RETALIATION + 50, catch_breath);
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct SecondWind {
    heals: Amount,
    cost: Amount,
}

impl Part for SecondWind {
    const NAME: &'static str = "second_wind";
}

impl Explained for SecondWind {
    fn explain(&self, _: &World) -> String {
        format!("A hit that leaves you under half health heals {}", self.heals.get())
    }
}

fn catch_breath(world: &mut World, hit: &mut Hit) {
    let unit = hit.target;
    let Some(wind) = world.sheet(unit).shared::<SecondWind>() else { return };
    let (health, cost) =
        (plugin::health(world, unit), plugin::price(world, unit, wind.cost.get(), Fraction::ONE));
    let winded = hit.damage > 0 && health > 0 && health * 2 < world.stats(unit).health;
    if winded && plugin::energy(world, unit) >= cost {
        plugin::spend(world, unit, cost);
        plugin::heal(world, unit, wind.heals.get(), cost);
    }
}

/// Any creature, item or status could list the part. As a trait it is offered at birth.
const PACK: &str = r#"(traits: {
    "second_wind": (look: (name: "Second Wind"), cost: 2, parts: (second_wind: (heals: 8, cost: 25))),
})"#;

const DUEL: &str = r#"(
    map: ["@a"],
    player: (hp: 18, traits: ["second_wind"]),
    units: { 'a': (kind: "ronin") },
)"#;

fn duel() -> Outcome<Game> {
    let pack = vec![Source::new("second_wind.ron", PACK.as_bytes())];
    let rules = Ruleset::classic().with("second_wind", second_wind).load(vec![pack])?;
    Ok(Scenario::read(&rules, &Source::new("duel.ron", DUEL.as_bytes()))?[0].start(None, "")?)
}

fn main() -> Outcome<()> {
    let mut game = duel()?;
    for _ in 0..4 {
        game.play(&Command::wait())?.messages.iter().for_each(|message| println!("{message}"));
    }
    Ok(())
}

#[test]
fn the_new_mechanic_takes_part_in_a_hit_and_explains_itself() -> Outcome<()> {
    let mut game = duel()?;
    game.play(&Command::wait())?;
    let unit = game.observe().player.unit;
    assert_eq!((unit.hp, unit.ce), (18 - 5 + 8, 100 - 25 + 1));
    assert!(unit.facts.iter().any(|fact| fact.text.contains("heals 8")));
    Ok(())
}
