//! Properties that hold on every generated floor.

use cursedrl_assist::navigation::Ground;
use cursedrl_assist::{Activity, Plan, Stop, Upkeep};
use rules::{Direction, Game, Pos, Seed, Setup};

use crate::support::{classic, follow, game};

/// A generated floor with nobody on it, as the rows of a scenario.
fn emptied(seed: u64) -> Vec<Vec<char>> {
    let mut setup = Setup::default();
    (setup.seed, setup.floor) = (Seed(seed), 1 + (seed % 15) as u32);
    let all = Game::new(classic(), &setup).expect("a legal setup").reveal();
    let mut rows: Vec<Vec<char>> = all.map.rows().iter().map(|it| it.chars().collect()).collect();
    let Pos { x, y } = all.player.unit.pos;
    rows[y as usize][x as usize] = '@';
    rows
}

fn start(rows: &[Vec<char>]) -> Game {
    game(&rows.iter().map(String::from_iter).collect::<Vec<_>>(), "")
}

fn explore_all(seed: u64) {
    let mut game = start(&emptied(seed));
    let mut stops = (0..10).map(|_| follow(&mut game, Plan::Explore, Upkeep::Keep).1);
    let last = stops.find(|stop| !matches!(stop, Stop::Found(_)));
    assert_eq!(last, Some(Stop::Explored), "seed {seed}");

    let (seen, all) = (game.observe(), game.reveal());
    assert_eq!(seen.floor, 1, "seed {seed} took the stairs");
    let reachable = Ground::new(&all.map).paths(all.player.unit.pos, |_| true);
    let missed = reachable.nearest_first().find(|&(pos, _)| seen.map.terrain(pos).is_none());
    assert_eq!(missed, None, "seed {seed}");
}

#[test]
fn exploring_reveals_all_of_the_first_hundred_floors() {
    (0..100).for_each(explore_all);
}

#[test]
fn exploring_reveals_all_of_the_second_hundred_floors() {
    (100..200).for_each(explore_all);
}

/// After some steps, every tile that is still unseen is redrawn. The same steps must follow.
#[test]
fn maps_that_differ_only_in_unseen_tiles_give_the_same_steps() {
    for seed in 0..12 {
        let rows = emptied(seed);
        let opening = start(&rows).observe();
        let known = Ground::new(&opening.map).paths(opening.player.unit.pos, |_| true);
        let (farthest, _) = known.nearest_first().last().expect("the player's own tile");
        let heading = Direction::ALL[seed as usize % 8];
        for plan in [Plan::Explore, Plan::Travel(farthest), Plan::Run(heading)] {
            let steps = |rows: &[Vec<char>]| {
                let mut game = start(rows);
                let mut activity = Activity::begin(plan, Upkeep::Keep, &game.observe());
                let mut commands = Vec::new();
                while let Some(going) = activity.as_mut().ok().filter(|_| commands.len() < 25) {
                    commands.push(going.command().clone());
                    let report = game.play(going.command()).expect("a legal step");
                    if let Err(stop) = going.advance(&game.observe(), &report) {
                        activity = Err(stop);
                    }
                }
                (commands, activity.err(), game.observe().map)
            };
            let (commands, stop, known) = steps(&rows);
            let mut other = rows.clone();
            // A tile that hides nothing from anywhere in sight lies deeper than the unseen rim.
            let hidden = |pos: Pos| pos.disc(1).all(|it| known.terrain(it).is_none());
            for Pos { x, y } in known.positions().filter(|&pos| hidden(pos)) {
                let scatter = (x * 7 + y * 13 + x * y) as usize + seed as usize;
                other[y as usize][x as usize] = ['.', '#', '.', '>', '.', '$'][scatter % 6];
            }
            assert_ne!(other, rows);
            let (other_commands, other_stop, other_known) = steps(&other);
            assert_eq!((commands, stop), (other_commands, other_stop), "seed {seed}, {plan:?}");
            assert_eq!(known.rows(), other_known.rows(), "seed {seed}, {plan:?}");
        }
    }
}
