//! `test`: scenario files with steps and expectations.

use std::path::PathBuf;
use std::process::ExitCode;

use launch::{RulesFlags, read_file, ron_files};
use rules::{Scenario, Text, text};

use crate::driver::Driver;
use crate::expect::Expectation;
use crate::{Stop, print, state, unusable};

const MOST_REPEATS: u32 = 10_000;

/// Run scenario files, checking each step's expectations
#[derive(clap::Args)]
pub struct Test {
    /// Scenario files, or folders of them
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    #[command(flatten)]
    rules: RulesFlags,
}

impl Test {
    pub fn run(self) -> Result<ExitCode, Stop> {
        let rules = self.rules.rules()?;
        let (mut passed, mut failed) = (0, 0);
        for path in &self.paths {
            let files = if path.is_dir() { ron_files(path)? } else { vec![path.clone()] };
            for file in files {
                for scenario in Scenario::read(&rules, &read_file(&file)?)? {
                    match first_fault(&scenario)? {
                        Some(fault) => {
                            failed += 1;
                            let name = scenario.name().escape_debug().to_string();
                            print(format_args!(
                                "{}\n     {fault}",
                                text!("test-failure", name = name)
                            ))?;
                        }
                        None => passed += 1,
                    }
                }
            }
        }
        if passed + failed == 0 {
            return Err(unusable(text!("test-none")).into());
        }
        print(text!("test-tally", passed = passed, failed = failed))?;
        Ok(if failed == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE })
    }
}

/// `COMMAND [* TIMES] [=> EXPECTATION…]`. With no command it looks at the state as it is.
struct Step<'a> {
    command: &'a str,
    times: u32,
    expectations: Vec<Expectation<'a>>,
}

impl<'a> Step<'a> {
    fn parse(text: &'a str) -> Result<Self, Text> {
        let (command, wanted) = text.split_once("=>").unwrap_or((text, ""));
        let (command, times) = command.split_once('*').unwrap_or((command, "1"));
        let times = times.trim().parse().ok().filter(|times| (1..=MOST_REPEATS).contains(times));
        Ok(Self {
            command: command.trim(),
            times: times.ok_or_else(|| text!("test-bad-repeat", most = MOST_REPEATS))?,
            expectations: wanted
                .split_whitespace()
                .map(Expectation::parse)
                .collect::<Result<_, _>>()?,
        })
    }

    fn check(&self, driver: &mut Driver) -> Result<(), Text> {
        let mut answer = driver.opening();
        for _ in 0..if self.command.is_empty() { 0 } else { self.times } {
            answer.result.map_err(|refusal| text!("test-refused", refusal = refusal))?;
            answer = driver.answer(self.command);
        }
        if let Err(refusal) = &answer.result
            && !self.expectations.iter().any(Expectation::foresees_refusal)
        {
            return Err(text!("test-refused", refusal = refusal.clone()));
        }
        let state = state::tree(state::after(driver.game(), &answer, true));
        self.expectations.iter().try_for_each(|expectation| expectation.check(&state))
    }
}

fn first_fault(scenario: &Scenario) -> Result<Option<rules::Problem>, Stop> {
    let mut driver = Driver::new(scenario.start(None, "")?, Default::default());
    for (index, text) in scenario.steps().enumerate() {
        let step = Step::parse(text).map_err(|why| scenario.problem_at_step(index, why))?;
        if let Err(fault) = step.check(&mut driver) {
            return Ok(Some(scenario.problem_at_step(
                index,
                text!("test-step", command = step.command, fault = fault),
            )));
        }
    }
    Ok(None)
}
