use std::time::{Duration, Instant};

use cursedrl_storage::{Ending, SaveWorker, Store};
use rules::Command;

use crate::support::{Run, folder};

fn follow(worker: &SaveWorker, Run(game, run_log): Run, waits: usize) {
    worker.follow(game, run_log);
    (0..waits).for_each(|_| worker.played(Command::wait()));
}

#[test]
fn it_saves_unasked() {
    let folder = folder();
    let worker = SaveWorker::new(Store::open(folder.path())).unwrap();
    follow(&worker, Run::named(""), 3);
    let deadline = Instant::now() + Duration::from_secs(60);
    while Store::visit(folder.path()).saved().unwrap().is_none_or(|save| save.turns < 3) {
        assert!(Instant::now() < deadline, "nothing was saved");
        std::thread::sleep(Duration::from_millis(20));
    }
}

#[test]
fn closing_renews_the_last_good_copy_even_while_a_clone_lives() {
    let folder = folder();
    let worker = SaveWorker::new(Store::open(folder.path())).unwrap();
    follow(&worker, Run::named(""), 1);
    worker.flush();
    worker.played(Command::wait());
    worker.clone().close();
    std::fs::write(crate::support::database(&folder), "damaged").unwrap();
    assert_eq!(Store::visit(folder.path()).saved().unwrap().unwrap().turns, 2);
}

#[test]
fn runs_and_settings_wait_until_they_can_be_stored() {
    let folder = folder();
    let obstacle = folder.path().join("in the way");
    std::fs::write(&obstacle, "").unwrap();
    let worker = SaveWorker::new(Store::open(&obstacle.join("data"))).unwrap();
    worker.set_setting("volume", "3".into());
    follow(&worker, Run::doomed("First"), 2);
    assert!(worker.flush().is_none() && worker.failure().is_some());
    assert!(worker.report().unwrap().to_string().contains("First Gojo dies"));
    follow(&worker, Run::doomed("Second"), 2);

    std::fs::remove_file(obstacle).unwrap();
    assert_eq!((worker.flush(), worker.failure()), (Some(2), None));
    let scores = worker.ask(Store::scores).unwrap();
    assert_eq!(
        scores.iter().map(|it| (&*it.name, it.outcome)).collect::<Vec<_>>(),
        [("First", Ending::Dead), ("Second", Ending::Dead)]
    );
    assert_eq!(worker.ask(|store| store.setting("volume")), Ok(Some("3".into())));
}

#[test]
fn a_run_that_could_not_be_stored_is_taken_up_as_it_was_last_played() {
    let folder = folder();
    let obstacle = folder.path().join("in the way");
    std::fs::write(&obstacle, "").unwrap();
    let worker = SaveWorker::new(Store::open(&obstacle.join("data"))).unwrap();
    follow(&worker, Run::named("Alive"), 3);
    follow(&worker, Run::doomed("Dead"), 2);
    let saves = worker.saves().unwrap();
    assert_eq!((saves.len(), &*saves[0].score.name), (1, "Alive"));
    let (game, _) = worker.load(saves[0].run, crate::support::CLASSIC.clone()).unwrap().unwrap();
    assert_eq!(game.observe().turn, 3);
}
