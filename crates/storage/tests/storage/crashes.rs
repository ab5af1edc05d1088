use std::path::PathBuf;

use cursedrl_storage::{CrashReporter, SaveWorker, Store};
use rules::Command;

use crate::support::{Run, files_named, folder};

const CRASH_IN: &str = "CURSEDRL_TEST_CRASH_IN";

/// A panic hook belongs to the whole process, so this test runs itself again to crash.
#[test]
fn a_panic_keeps_the_save_and_leaves_the_seed_and_commands() {
    if let Some(folder) = std::env::var_os(CRASH_IN) {
        return crash(folder.into());
    }
    let folder = folder();
    Run::named("").play("reinforce 2 1").save(&mut Store::open(folder.path()));
    let mut again = std::process::Command::new(std::env::current_exe().unwrap());
    let output = again.arg("a_panic_keeps").env(CRASH_IN, folder.path()).output().unwrap();
    assert!(!output.status.success());

    let report = std::fs::read_to_string(&files_named(folder.path(), "crash")[0]).unwrap();
    assert!(
        report.contains("# Seed: 18446744073709551615") && report.contains("a fault in the rules")
    );
    let commands: Vec<_> = report.lines().filter(|line| !line.starts_with('#')).collect();
    assert_eq!(commands, ["reinforce 2 1", "wait", "move e"]);
    assert_eq!(Run::load(&mut Store::open(folder.path())).0.observe().turn, 1);
}

fn crash(folder: PathBuf) {
    let mut store = Store::open(&folder);
    let Run(game, run_log) = Run::load(&mut store);
    let (worker, reporter) = (SaveWorker::new(store).expect("a thread"), CrashReporter::default());
    reporter.install(folder, Some(worker.clone()));
    reporter.began(run_log.start(), game.observe().seed, Some(run_log.run()));
    worker.follow(game, run_log);
    worker.played(Command::wait());
    _ = reporter
        .attempt(&Command::new("move e"), || -> Result<(), ()> { panic!("a fault in the rules") });
}
