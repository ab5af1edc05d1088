//! Content that loads cannot crash or hang the game. Each case changes the shipped files in many
//! small ways, keeps the changes that still load, and plays the result.
//!
//! `MUTANTS=100..2000` runs those cases in place of the usual few.

mod exercise;
mod mutation;
mod outline;

use std::panic::{AssertUnwindSafe, catch_unwind};

use cursedrl_rules::{Problems, Rules, Ruleset, Seed, Source};
use engine::Dice;
use mutation::Change;

const USUAL: &str = "0..6";
/// Loading is the slow part, so each round tries one change in every file at once.
const ROUNDS: usize = 6;

#[derive(Clone)]
struct File {
    name: String,
    pack: usize,
    text: String,
}

fn shipped(rules: &Rules) -> Vec<File> {
    let packs = rules.sources().iter().enumerate();
    let file =
        |pack, it: &Source| File { name: it.name().into(), pack, text: it.text().expect("UTF-8") };
    packs.flat_map(|(pack, sources)| sources.iter().map(move |it| file(pack, it))).collect()
}

fn load(ruleset: &Ruleset, files: &[File]) -> Result<Rules, Problems> {
    let source = |file: &File| Source::new(&file.name, file.text.clone().into_bytes());
    let packs =
        files.chunk_by(|a, b| a.pack == b.pack).map(|pack| pack.iter().map(source).collect());
    ruleset.clone().load_instead(packs.collect())
}

/// The changed files, the rules that they make, and what was changed.
fn mutant(original: &Rules, dice: &mut Dice) -> (Vec<File>, Rules, Vec<String>) {
    let (mut files, mut rules, mut changes) = (shipped(original), original.clone(), Vec::new());
    for _ in 0..ROUNDS {
        let mut batch = mutation::one_for_each_file(&files, dice);
        while !batch.is_empty() {
            let mut changed = files.clone();
            batch.iter().for_each(|change| change.apply(&mut changed));
            match load(&original.ruleset(), &changed) {
                Ok(loaded) => {
                    changes.extend(batch.drain(..).map(|change| change.describe(&files)));
                    (files, rules) = (changed, loaded);
                }
                Err(problems) => mend(&mut batch, &files, &problems),
            }
        }
    }
    (files, rules, changes)
}

/// Gives up the changes that are blamed, or else half of them all.
fn mend(batch: &mut Vec<Change>, files: &[File], problems: &Problems) {
    assert!(problems.render().starts_with("error: "));
    let mut blamed = false;
    batch.retain_mut(|change| {
        let Some(problem) = problems.0.iter().find(|it| it.file == files[change.file].name) else {
            return true;
        };
        blamed = true;
        // A number out of range is told its limit, which is the value worth trying.
        let limit = problem.suggestion().and_then(|it| it.strip_prefix("the nearest is "));
        limit
            .filter(|&limit| limit != change.text)
            .map(|limit| change.text = limit.into())
            .is_some()
    });
    if !blamed {
        batch.truncate(batch.len() / 2);
    }
}

#[test]
fn content_that_loads_can_be_played() {
    let cases = std::env::var("MUTANTS").unwrap_or(USUAL.into());
    let (first, end) = cases.split_once("..").expect("MUTANTS=FIRST..END");
    let cases = first.parse::<u64>().unwrap()..end.parse().unwrap();
    let load = |ruleset: Ruleset| ruleset.load(Vec::new()).unwrap();
    let originals: Vec<Rules> = Ruleset::all().into_iter().map(load).collect();
    let (mut changed, mut turns, mut failed) = (0, 0, Vec::new());
    for case in cases.clone() {
        let dice = &mut Dice::new(Seed(case), "mutant");
        let (files, rules, changes) = mutant(&originals[case as usize % originals.len()], dice);
        changed += changes.len();
        match catch_unwind(AssertUnwindSafe(|| exercise::play(&rules, &files, dice))) {
            Ok(played) => turns += played,
            Err(_) => {
                println!("case {case} failed after these changes:\n{}", changes.join("\n"));
                failed.push(case);
            }
        }
    }
    println!("{changed} changes loaded, and {turns} turns were played");
    assert_eq!(failed, [0; 0]);
    let cases = cases.count();
    assert!(changed >= cases * ROUNDS * 3 && turns >= cases * 30, "the cases test too little");
}
