//! What keeps and loses a run's rank and its mark as a daily run.

use cursedrl_storage::{Start, Store, daily_seed};
use rules::{Ruleset, Setup, Source};

use crate::support::{CLASSIC, Run, database, execute, folder};

#[test]
fn other_content_unranks_a_save_only_once_it_is_saved_again() {
    let folder = folder();
    let store = &mut Store::open(folder.path());
    let pack = Source::new("pack.ron", b"(birth: (points: 9))");
    let changed = Ruleset::classic().load(vec![vec![pack]]).unwrap();
    Run::named("").save(store);
    let (game, run_log) = store.load(&changed).unwrap().unwrap();
    assert!(run_log.has_forfeited_rank() && store.saved().unwrap().unwrap().ranked);
    Run(game, run_log).play("wait").save(store);
    let Run(game, run_log) = Run::load(store);
    assert!(run_log.has_forfeited_rank() && !run_log.score(&game).ranked);
}

#[test]
fn a_run_is_daily_by_the_day_on_which_it_began() {
    let folder = folder();
    let store = &mut Store::open(folder.path());
    let mut setup = Setup::default();
    setup.seed = daily_seed();
    Run::begin(&CLASSIC, Start::Setup(setup)).save(store);
    assert!(Run::load(store).play("wait").save(store).1.score(&Run::named("").0).daily);
    Run::named("").save(store);
    assert_eq!(
        Vec::from_iter(store.saves().unwrap().iter().map(|it| it.score.daily)),
        [false, true]
    );
}

#[test]
fn a_daily_run_of_the_first_format_keeps_its_mark_on_a_later_day() {
    let folder = folder();
    std::fs::copy("tests/fixtures/v1.db", database(&folder)).unwrap();
    let daily = "score = json_set(score, '$.seed', '20261224', '$.date', '2026-12-24')";
    execute(&database(&folder), &format!("UPDATE saves SET {daily}; UPDATE runs SET {daily}"));
    let store = &mut Store::open(folder.path());
    Run::load(store).play("wait").save(store);
    let saved = store.saved().unwrap().unwrap();
    assert!(saved.daily && saved.date != "2026-12-24" && store.scores().unwrap()[0].daily);
}
