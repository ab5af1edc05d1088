//! Any optional mechanic can be left out, with those that need it.

use cursedrl_rules::{Command, Direction, Game, Rules, Ruleset, Seed, Setup, Source, inside};
use engine::Dice;

/// Enough Birth Points to outlive what is spawned.
const STURDY: &[u8] = b"(birth: (points: 1000))";
const CLANS: [&str; 4] = ["gojo", "jogo", "zenin", "nanami"];
const FLOORS: u32 = 15;
const COMMANDS_PER_FLOOR: usize = 30;

/// `#` stands for an item in the pack, `&` for an ability, and `^` for a direction.
const COMMANDS: &str = "move ^, move ^, move ^, move ^, wait, wait, use & ^, use &, search, take, \
    devour, choose 1, stairs, eat #, read #, drink #, zap # ^, throw # ^, drop #, equip #, \
    identify #, note # odd, debug territory ward";

fn command(game: &Game, dice: &mut Dice) -> Command {
    let (player, all) = (game.observe().player, Vec::from_iter(COMMANDS.split(", ")));
    let text = dice.pick(&all).expect("a command");
    let text = text.replace('#', dice.pick(&player.items).map_or("nothing", |it| &it.id));
    let text = text.replace('&', dice.pick(&player.abilities).map_or("nothing", |it| &it.id));
    Command::new(&text.replace('^', &dice.pick(&Direction::ALL).expect("a way").to_string()))
}

/// Visits every floor, spawns everything that the rules have, and gives the turns played.
fn play(rules: &Rules, seed: u64) -> u64 {
    let (mut dice, mut spawnables) = (Dice::new(Seed(seed), "test"), rules.spawnables());
    dice.shuffle(&mut spawnables);
    let mut batches = spawnables.chunks(spawnables.len().div_ceil(FLOORS as usize));
    let mut turns = 0;
    for floor in 1..=FLOORS {
        let mut setup = Setup::default();
        (setup.seed, setup.floor) = (Seed(seed), floor);
        setup.clan = CLANS[floor as usize % CLANS.len()].into();
        setup.birth = [("health".into(), 300), ("attack".into(), 20)].into();
        let mut game = Game::new(rules, &setup).expect("a legal setup");
        for it in batches.next().unwrap_or_default() {
            let here = game.observe().player.unit.pos;
            let at = if it.id.starts_with("item:") { here.to_string() } else { String::new() };
            _ = game.play(&Command::new(&format!("debug spawn {} {at}", it.id)));
        }
        for _ in 0..COMMANDS_PER_FLOOR {
            _ = game.play(&command(&game, &mut dice));
        }
        turns += game.observe().turn;
        if let Some(enemy) = game.reveal().enemies().next() {
            _ = game.forecast(enemy.id, None);
        }
        _ = game.to_scenario();
        let mut restored = Game::restore(rules, &game.snapshot()).expect("a sound save");
        let next = command(&game, &mut dice);
        assert_eq!(game.play(&next).is_ok(), restored.play(&next).is_ok(), "floor {floor}");
        assert_eq!(game.checksum(), restored.checksum(), "floor {floor}");
    }
    turns
}

/// Every failure is told, since each may have a cause of its own.
fn play_without_each(ruleset: &Ruleset, names: impl Iterator<Item = &'static str>) {
    let fails = |&(seed, name): &(u64, &'static str)| {
        let without = ruleset.clone().without(name).expect("an optional mechanic");
        let attempt =
            std::thread::Builder::new().name(format!("without {name}")).spawn(move || {
                let loaded = without.load(vec![vec![Source::new("sturdy.ron", STURDY)]]);
                let turns = play(&loaded.unwrap_or_else(|why| panic!("{why}")), seed);
                assert!(turns >= 50, "only {turns} turns were played");
            });
        attempt.expect("a thread").join().is_err()
    };
    assert_eq!(Vec::from_iter((1..).zip(names).filter(fails)), []);
}

#[test]
fn classic_plays_without_any_one_mechanic() {
    let classic = Ruleset::classic();
    play_without_each(&classic, classic.optional_mechanics());
}

#[test]
fn haunted_plays_without_any_one_mechanic() {
    let haunted = Ruleset::haunted();
    play_without_each(&haunted, haunted.optional_mechanics());
}

#[test]
fn what_needs_a_mechanic_is_left_out_with_it() {
    let without = Ruleset::haunted().without("loot").unwrap();
    let kept = Vec::from_iter(without.optional_mechanics());
    // Devouring needs it only by way of consumables.
    assert!(["loot", "consumables", "devouring"].iter().all(|name| !kept.contains(name)));
    assert!(kept.contains(&"hunger"));
}

#[test]
fn each_mechanic_is_listed_after_those_that_it_needs() {
    for ruleset in Ruleset::all() {
        let all = inside::plugins(&ruleset.load(Vec::new()).unwrap()).concat();
        for (index, mechanic) in all.iter().enumerate() {
            for need in mechanic.needs {
                assert!(all[..index].iter().any(|it| it.name == *need), "{}", mechanic.name);
            }
        }
    }
}
