//! Finds a win of `rogue` by trying each level many times and backing up from deaths, and prints it in
//! the form that `rules/tests/game/recorded_runs.rs` checks.
//!
//! `cargo run --release -p cursedrl-bot --example find_win -- SEED | gzip -9n > FILE`

use amulet::{LevelPlan, QuestView};
use cursedrl_bot::{Bot, Skill};
use engine::Dice;
use engine::{Grid, Search, Visit};
use rules::{
    Command, Direction, Game, Observation, Outcome, Rules, Ruleset, Seed, Setup, Snapshot,
};

/// A level is tried until it has been survived this many times, and the best of those is kept.
const SURVIVALS: usize = 4;
const MOST_TRIES: usize = 40;
const MOST_COMMANDS: usize = 2000;
const MOST_ROUNDS: usize = 1000;
/// One command in this many is a random step, which makes each try differ.
const WHIM: i32 = 25;
/// From this level on, most tries run for the staircase.
const DEEP: u32 = 15;

type Failure = Box<dyn std::error::Error>;

/// One level that has been survived.
struct Leg {
    lines: Vec<String>,
    end: Snapshot,
    worth: i32,
    is_won: bool,
}

fn worth(seen: &Observation) -> i32 {
    let (me, items) = (&seen.player.unit, seen.player.items.iter());
    let packed = items.map(|it| (hunger::Nutrition::of(it) + 150) * it.count.min(4) as i32);
    let stomach = seen.get::<hunger::HungerView>().map_or(0, |it| it.food);
    let fighting = seen.get::<rolls::ProwessView>().map_or(0, |it| it.armour + it.damage.1);
    4 * me.max_hp + me.hp + 10 * fighting + (stomach + packed.sum::<i32>()) / 40
}

/// The next command on the shortest way to the staircase, as earlier tries would have shown it. There
/// is none while a monster stands in that way.
fn shortcut(level: &Observation, seen: &Observation) -> Option<Command> {
    let (quest, here) = (seen.get::<QuestView>()?, seen.player.unit.pos);
    let secrets = &level.get::<LevelPlan>()?.secrets;
    let secret = |pos| secrets.iter().find(|it| it.0 == pos).map(|it| it.1.as_str());
    let goal = level.map.tiles_where(|it| it.leads != 0).next()?.0;
    if here == goal {
        return Some(if quest.has_amulet { Command::stairs_up() } else { Command::stairs() });
    }
    let is_open = |pos| {
        secret(pos) == Some("doorway")
            || (secret(pos).is_none() && level.map.terrain(pos).is_some_and(|it| it.walkable))
    };
    let open = Grid::from_fn(level.map.width(), level.map.height(), is_open);
    let visit = |pos, _| {
        if pos == here || seen.unit_at(pos).is_none() { Visit::Cross } else { Visit::EndHere }
    };
    let next = Search::new(&open, [here], |from| level.map.exits(from, is_open), visit)
        .first_step(goal)?;
    match seen.map.terrain(next).is_some_and(|it| !it.walkable) {
        true => Some(Command::new("search")),
        false => Direction::towards(here, next).map(Command::step),
    }
}

fn try_level(rules: &Rules, start: &Snapshot, dice: &mut Dice) -> Result<Option<Leg>, Failure> {
    let (mut game, mut bot) = (Game::restore(rules, start)?, Bot::new(Skill::Expert));
    let (mut seen, mut lines) = (game.observe(), Vec::new());
    let (floor, level) = (seen.floor, game.reveal());
    let is_climbing = seen.get::<QuestView>().is_some_and(|it| it.has_amulet);
    let hurries = (is_climbing || floor >= DEEP) && dice.roll(1..=4) > 1;
    while seen.outcome == Outcome::Playing && seen.floor == floor && lines.len() < MOST_COMMANDS {
        let whim = dice.pick(&Direction::ALL).map(|&way| Command::step(way));
        let whim = whim.filter(|it| dice.roll(1..=WHIM) == 1 && game.check(it).is_ok());
        let me = &seen.player.unit;
        let has_needs = seen.enemies().next().is_none()
            && (2 * me.hp < me.max_hp
                || seen.get::<hunger::HungerView>().is_some_and(|it| it.food < 100));
        let short = (hurries && !has_needs).then(|| shortcut(&level, &seen)).flatten();
        let chosen = whim.or(short.filter(|it| game.check(it).is_ok()));
        let command = chosen.unwrap_or_else(|| bot.decide(&seen, game.foresight()));
        game.play(&command)?;
        lines.push(command.to_string());
        seen = game.observe();
    }
    let is_won = seen.outcome == Outcome::Won;
    let has_left = seen.outcome == Outcome::Playing && seen.floor != floor;
    lines.push(format!("= {}", game.checksum()));
    Ok((is_won || has_left).then(|| Leg {
        lines,
        end: game.snapshot(),
        worth: worth(&seen),
        is_won,
    }))
}

fn main() -> Result<(), Failure> {
    let mut setup = Setup::default();
    setup.seed = Seed::from_text(&std::env::args().nth(1).ok_or("give a seed")?);
    let rules = Ruleset::rogue().load(Vec::new())?;
    let (start, mut dice) = (Game::new(&rules, &setup)?.snapshot(), Dice::new(setup.seed, "whims"));
    let (mut legs, mut farthest, mut setbacks) = (Vec::<Leg>::new(), 0, 0);
    for _ in 0..MOST_ROUNDS {
        let from = legs.last().map_or(&start, |leg| &leg.end);
        let tries = (0..MOST_TRIES).filter_map(|_| try_level(&rules, from, &mut dice).transpose());
        let survived = tries.take(SURVIVALS).collect::<Result<Vec<_>, _>>()?;
        match survived.into_iter().max_by_key(|leg| leg.worth) {
            Some(leg) => legs.push(leg),
            None => {
                setbacks += 1;
                legs.truncate(legs.len().saturating_sub(1 + setbacks / 2));
            }
        }
        if legs.len() > farthest {
            (farthest, setbacks) = (legs.len(), 0);
            eprintln!("{farthest} levels survived");
        }
        if legs.last().is_some_and(|leg| leg.is_won) {
            println!("{}", serde_json::to_string(&setup)?);
            legs.iter().flat_map(|leg| &leg.lines).for_each(|line| println!("{line}"));
            return Ok(());
        }
    }
    Err("no win was found; try another seed".into())
}
