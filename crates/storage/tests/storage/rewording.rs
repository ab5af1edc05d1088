//! Stored runs under content that has been reworded since.

use cursedrl_storage::{Count, Recording, Start, Store, Verdict};
use rules::{Rules, Ruleset, Setup, Source};

use crate::support::{CLASSIC, Run, folder};

fn reworded() -> Rules {
    let pack = br#"(creatures: {"samurai": (look: (name: "Bushi", description: "New lore."))})"#;
    Ruleset::classic().load(vec![vec![Source::new("words.ron", &pack[..])]]).expect("a sound pack")
}

#[test]
fn a_score_and_the_archive_take_the_new_words_and_keep_the_old_without_content() {
    let (folder, rules) = (folder(), [reworded()]);
    let store = &mut Store::open(folder.path());
    Run::doomed("").play("wait, wait").save(store);
    let mut score = store.scores().unwrap().remove(0);
    assert_eq!(score.cause, "Samurai's Iaijutsu Strike");
    assert!(score.json().get("name_ids").is_none());
    score.reword(&rules);
    assert_eq!(score.cause, "Bushi's Iaijutsu Strike");

    let killers = |store: &mut Store, rules| {
        let entries = store.archive(rules).unwrap().into_iter();
        let samurai = entries.filter(|it| it.look.art == "samurai");
        Vec::from_iter(samurai.map(|it| (it.look.name.to_string(), it.counts[&Count::KilledYou])))
    };
    assert_eq!(killers(store, &[]), [("Samurai".into(), 1)]);
    let start = Run::doomed("").1.start().clone();
    Run::begin(&rules[0], start).play("wait, wait").save(store);
    assert_eq!(killers(store, &rules), [("Bushi".into(), 2)]);
}

#[test]
fn a_run_stays_ranked_and_its_recording_verified() {
    let (folder, rules) = (folder(), reworded());
    let store = &mut Store::open(folder.path());
    Run::begin(&CLASSIC, Start::Setup(Setup::default())).play("wait").save(store);
    let (game, run_log) = store.load(&rules).unwrap().unwrap();
    Run(game, run_log).play("wait").save(store);
    assert!(store.saved().unwrap().unwrap().ranked);

    Run::doomed("").play("wait, wait").save(store);
    let recording = Recording::read(&store.recording(1).unwrap().unwrap()[..]).unwrap();
    assert!(matches!(recording.verify(&rules), Verdict::Verified(_)));
}
