use std::time::{Duration, Instant};

use cursedrl_storage::{Ending, Keeper, Store};
use rules::Command;

use crate::support::{Run, folder};

fn follow(keeper: &Keeper, Run(game, chronicle): Run, waits: usize) {
    keeper.follow(game, chronicle);
    (0..waits).for_each(|_| keeper.played(Command::wait()));
}

#[test]
fn it_saves_unasked() {
    let folder = folder();
    let keeper = Keeper::new(Store::open(folder.path())).unwrap();
    follow(&keeper, Run::named(""), 3);
    let deadline = Instant::now() + Duration::from_secs(60);
    while Store::visit(folder.path()).saved().unwrap().is_none_or(|save| save.turns < 3) {
        assert!(Instant::now() < deadline, "nothing was saved");
        std::thread::sleep(Duration::from_millis(20));
    }
}

#[test]
fn closing_renews_the_last_good_copy_even_while_a_clone_lives() {
    let folder = folder();
    let keeper = Keeper::new(Store::open(folder.path())).unwrap();
    follow(&keeper, Run::named(""), 1);
    keeper.flush();
    keeper.played(Command::wait());
    keeper.clone().close();
    std::fs::write(crate::support::database(&folder), "damaged").unwrap();
    assert_eq!(Store::visit(folder.path()).saved().unwrap().unwrap().turns, 2);
}

#[test]
fn runs_and_settings_wait_until_they_can_be_stored() {
    let folder = folder();
    let obstacle = folder.path().join("in the way");
    std::fs::write(&obstacle, "").unwrap();
    let keeper = Keeper::new(Store::open(&obstacle.join("data"))).unwrap();
    keeper.set_setting("volume", "3".into());
    follow(&keeper, Run::doomed("First"), 2);
    assert!(keeper.flush().is_none() && keeper.failure().is_some());
    assert!(keeper.report().unwrap().contains("First Gojo dies"));
    follow(&keeper, Run::doomed("Second"), 2);

    std::fs::remove_file(obstacle).unwrap();
    assert_eq!((keeper.flush(), keeper.failure()), (Some(2), None));
    let scores = keeper.ask(Store::scores).unwrap();
    assert_eq!(
        scores.iter().map(|it| (&*it.name, it.outcome)).collect::<Vec<_>>(),
        [("First", Ending::Dead), ("Second", Ending::Dead)]
    );
    assert_eq!(keeper.ask(|store| store.setting("volume")), Ok(Some("3".into())));
}

#[test]
fn a_run_that_could_not_be_stored_is_taken_up_as_it_was_last_played() {
    let folder = folder();
    let obstacle = folder.path().join("in the way");
    std::fs::write(&obstacle, "").unwrap();
    let keeper = Keeper::new(Store::open(&obstacle.join("data"))).unwrap();
    follow(&keeper, Run::named("Alive"), 3);
    follow(&keeper, Run::doomed("Dead"), 2);
    let saves = keeper.saves().unwrap();
    assert_eq!((saves.len(), &*saves[0].score.name), (1, "Alive"));
    let (game, _) = keeper.load(saves[0].run, crate::support::CLASSIC.clone()).unwrap().unwrap();
    assert_eq!(game.observe().turn, 3);
}
