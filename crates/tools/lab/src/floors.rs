//! `floors`: whole floors as they are first entered.

use std::process::ExitCode;

use launch::RulesFlags;
use rules::{Game, Seed, Setup};

use crate::{Stop, print_json};

/// Print every floor of some seeds, as first entered, a line of JSON each
#[derive(clap::Args)]
pub struct Floors {
    /// The first seed: a whole number below 2^64, or any text
    #[arg(long, allow_hyphen_values = true)]
    seed: String,
    /// How many seeds in a row
    #[arg(long, default_value_t = 1)]
    count: u64,
    #[command(flatten)]
    rules: RulesFlags,
}

impl Floors {
    pub fn run(self) -> Result<ExitCode, Stop> {
        let (rules, first) = (self.rules.rules()?, Seed::from_text(&self.seed));
        let (mut setup, mut last) = (Setup::default(), None::<Game>);
        for offset in 0..self.count {
            setup.seed = Seed(first.0.wrapping_add(offset));
            for floor in 1.. {
                setup.floor = floor;
                let game =
                    last.map_or_else(|| Game::new(&rules, &setup), |it| it.restart(&setup))?;
                let seen = game.reveal();
                last = Some(game);
                let mut map = seen.map.rows();
                if floor == 1 {
                    let start = seen.player.unit.pos;
                    let mark = |(x, glyph)| if x == start.x { '@' } else { glyph };
                    let row = &mut map[start.y as usize];
                    *row = (0..).zip(row.chars()).map(mark).collect();
                }
                let mut line = seen.floor_json();
                line.set("map", map);
                print_json(line)?;
                if floor == seen.floors {
                    break;
                }
            }
        }
        Ok(ExitCode::SUCCESS)
    }
}
