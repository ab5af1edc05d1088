//! A mode that is not the tower: a band of three with no clan, which skips floors and wins by a kill.

use combat::{Creature, Kind};
use cursedrl_rules::{
    Command, Game, Outcome, Rules, Ruleset, Setup, Side, Source, Subject, UnitId, inside,
};
use dungeon::{Mode, Tower, Way};
use engine::prelude::*;
use engine::{Player, SetupOption};

const PACK: &str = r#"(creatures: {
    "recruit": (
        look: (name: "Recruit"), classification: "Human", faction: "sorcerers",
        parts: (stats: (health: 10, attack: 4)),
    ),
})"#;

struct Band;

impl Mode for Band {
    fn create_player(
        &self,
        world: &mut World,
        _: &str,
        _: &str,
        pos: Pos,
    ) -> Result<Entity, Refusal> {
        let kind = world.table::<Creature>().resolve("recruit")?;
        Ok(combat::spawn(world, kind, pos, Player { given_name: String::new() }))
    }

    fn begin(&self, world: &mut World, _: &Setup) -> Result<(), Refusal> {
        (0..3).try_for_each(|_| self.create_player(world, "", "", Pos::default()).map(drop))
    }

    fn next_floor(&self, _: &World, floor: u32, way: Way) -> Option<u32> {
        (way == Way::Down).then_some(floor + 2)
    }

    fn victory(&self, world: &World, _: Option<Way>) -> Option<Subject> {
        let is_ronin = |unit| world.of::<Kind>(unit).0.as_str() == "ronin";
        let is_clear = world.resource::<Tower>().floor == 9 && !world.units().any(is_ronin);
        is_clear.then(|| Subject::new("clearing", "Clearing"))
    }
}

#[derive(Serialize, Deserialize)]
struct Wounded(i32);

impl SetupOption for Wounded {
    const NAME: &'static str = "wounded";

    fn apply(self, world: &mut World) -> Result<(), Refusal> {
        combat::set_health(world, world.player(), self.0);
        Ok(())
    }
}

fn rules() -> Rules {
    let plugin = |app: &mut App| dungeon::set_mode(app.add_setup_option::<Wounded>(), &Band);
    let ruleset = Ruleset::classic().with_mode(Mechanic::new("band", plugin));
    ruleset.load(vec![vec![Source::new("band.ron", PACK.as_bytes())]]).expect("sound content")
}

/// A scenario with a second unit of the player's at a tile.
fn pair(scenario: &str, (x, y): (i32, i32)) -> Game {
    let mut game = crate::support::scenario(&rules(), scenario).expect("a sound scenario");
    let world = inside::world_mut(&mut game);
    let second = Band.create_player(world, "", "", Pos::new(x, y)).expect("a recruit");
    dungeon::place(world, second, Pos::new(x, y));
    game
}

fn play(game: &mut Game, command: &str, times: usize) {
    (0..times).for_each(|_| _ = game.play(&Command::new(command)).expect("a legal command"));
}

#[test]
fn a_mode_begins_a_run_with_several_units_and_no_clan_boss_or_grade() {
    let rules = rules();
    let mut game = Game::new(&rules, &Setup::default()).unwrap();
    play(&mut game, "debug floor 3", 1);
    let seen = game.reveal();
    assert_eq!(seen.units.iter().filter(|it| it.side == Side::Player).count(), 2);
    assert!(
        seen.get::<cursedrl_rules::ProgressView>().is_none() && rules.catalog().clans.is_empty()
    );
    assert!(seen.get::<cursedrl_rules::GateView>().is_none());
    assert!(!seen.map.rows().concat().contains('<'), "this mode has no way back");
    assert!(rules.ambiguities().is_empty());
    let copy = Game::restore(&rules, &game.snapshot()).unwrap();
    assert_eq!((copy.checksum(), copy.observe()), (game.checksum(), game.observe()));
}

#[test]
fn the_mode_says_which_floor_follows_and_all_the_players_units_go_there() {
    let mut game = pair(r#"(map: [".@>"])"#, (0, 0));
    play(&mut game, "move e", 1);
    let seen = game.observe();
    assert_eq!(
        (seen.floor, seen.units.iter().filter(|it| it.side == Side::Player).count()),
        (3, 1)
    );
}

#[test]
fn the_mode_says_what_wins() {
    let mut game = pair(
        r#"(floor: 9, map: [".@a"], units: {'a': (kind: "ronin", hp: 5, inert: true)})"#,
        (0, 0),
    );
    play(&mut game, "move e", 1);
    assert_eq!(game.observe().outcome, Outcome::Playing);
    play(&mut game, "move e", 1);
    assert_eq!(
        (game.observe().outcome, game.observe().cause),
        (Outcome::Won, Some("Clearing".into()))
    );
}

#[test]
fn the_next_unit_takes_the_commands_when_one_falls_and_the_last_one_loses_the_run() {
    let mut game = pair(r#"(map: [".@a"], units: {'a': (kind: "ronin")})"#, (0, 0));
    play(&mut game, "wait", 2);
    let seen = game.observe();
    assert_eq!(
        (seen.outcome, seen.player.unit.id, seen.player.unit.hp),
        (Outcome::Playing, UnitId(3), 10)
    );
    play(&mut game, "wait", 3);
    assert_eq!(game.observe().outcome, Outcome::Dead);
}

#[test]
fn the_player_sees_what_any_of_their_units_sees_and_enemies_hunt_the_nearest() {
    let mut game = pair(r#"(map: ["@#...a"], units: {'a': (kind: "ronin")})"#, (2, 0));
    play(&mut game, "wait", 2);
    let seen = game.observe();
    assert_eq!(
        seen.enemies().map(|it| (it.pos, it.aware)).collect::<Vec<_>>(),
        [(Pos::new(3, 0), true)]
    );
    assert!(seen.map.is_visible(Pos::new(5, 0)));
}

#[test]
fn a_plugins_choice_is_part_of_a_setup_and_is_refused_where_no_plugin_takes_it() {
    let stored = serde_json::to_string(&Setup::default().with(Wounded(7))).unwrap();
    let setup: Setup = serde_json::from_str(&stored).unwrap();
    assert_eq!(Game::new(&rules(), &setup).unwrap().observe().player.unit.hp, 7);
    let refusal = Game::new(&crate::support::CLASSIC, &setup).err().unwrap();
    assert_eq!(refusal.to_string(), "This ruleset has no choice called `wounded`.");
}
