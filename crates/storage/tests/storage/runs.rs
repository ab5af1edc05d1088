use cursedrl_storage::{
    Count, Ending, Error, Recording, Score, Start, Store, Verdict, scores_as_csv,
};
use rules::{Ruleset, Setup, Source};

use crate::support::{CLASSIC, Run, files_named, folder};

#[test]
fn a_run_continues_exactly() {
    let folder = folder();
    let kept =
        Run::named("Zoë").play("wait, move e, reinforce 3 1").save(&mut Store::open(folder.path()));
    let loaded = Run::load(&mut Store::open(folder.path()));
    assert_eq!((loaded.0.snapshot(), loaded.1.messages()), (kept.0.snapshot(), kept.1.messages()));
}

#[test]
fn death_takes_the_save_and_leaves_a_score_a_report_and_a_tally() {
    let folder = folder();
    let store = &mut Store::open(folder.path());
    for _ in 0..2 {
        Run::doomed("Yuji").play("move e").save(store).play("wait").save(store);
    }
    assert_eq!(store.saved(), Ok(None));
    let score = &store.scores().unwrap()[0];
    assert_eq!(
        (score.outcome, score.score, score.turns, score.ranked),
        (Ending::Dead, 1, 2, false)
    );
    assert_eq!(
        (&*score.cause, &*score.seed),
        ("Samurai's Iaijutsu Strike", "18446744073709551615")
    );

    let report = store.report(score.number).unwrap().unwrap();
    for part in [
        "Seed 18446744073709551615",
        "Wrapped Cursed Tanto",
        "1  Biting Insect Curse",
        "Yuji Gojo dies",
        "@.",
    ] {
        assert!(report.to_string().contains(part), "{part} is not in {report}");
    }
    let archive = store.archive(&[]).unwrap();
    let count = |name: &str, count| {
        archive.iter().find(|it| it.look.name == name).map(|it| it.counts[&count])
    };
    assert_eq!(count("Samurai", Count::KilledYou), Some(2));
    assert_eq!(count("Iaijutsu Strike", Count::DamageTaken), Some(60));
    assert_eq!(count("Biting Insect Curse", Count::Slain), Some(2));
    assert_eq!(count("Wrapped Cursed Tanto", Count::Runs), Some(2));
}

#[test]
fn a_new_run_ends_no_other_and_the_latest_comes_first() {
    let folder = folder();
    let store = &mut Store::open(folder.path());
    let names = |store: &mut Store| {
        Vec::from_iter(store.saves().unwrap().into_iter().map(|it| it.score.name))
    };
    Run::named("Unplayed").save(store);
    let first = Run::named("First").play("wait").save(store);
    let second = Run::named("Second").play("move e").save(store);
    assert_eq!(
        (names(store), store.scores()),
        (["Second", "First", "Unplayed"].map(Into::into).into(), Ok(vec![]))
    );
    let mut first = first.play("wait").save(store);
    assert_eq!(Run::load(store).0.checksum(), first.0.checksum());
    let (other, _) = store.load_run(second.1.run(), &CLASSIC).unwrap().unwrap();
    assert_eq!(other.checksum(), second.0.checksum());

    assert_eq!(
        [store.abandon(first.1.run()), store.abandon(first.1.run())],
        [Ok(Some(1)), Ok(None)]
    );
    let score = store.scores().unwrap().remove(0);
    assert_eq!((score.outcome, score.ranked, score.turns), (Ending::Abandoned, true, 2));
    assert_eq!(names(store), ["Second", "Unplayed"]);
    assert_eq!(store.save(&mut first.1, &first.0), Err(Error::Forked));
    let recording = Recording::read(&store.recording(1).unwrap().unwrap()[..]).unwrap();
    assert!(matches!(recording.verify(&CLASSIC), Verdict::Verified(_)));
}

#[test]
fn a_run_that_went_on_elsewhere_cannot_be_forked() {
    let folder = folder();
    let store = &mut Store::open(folder.path());
    Run::named("").save(store);
    let mut late = Run::load(store).play("wait");
    let ahead = Run::load(store).play("move e").save(store);
    assert_eq!(store.save(&mut late.1, &late.0), Err(Error::Forked));
    assert_eq!(Run::load(store).0.checksum(), ahead.0.checksum());
}

#[test]
fn debug_commands_and_changed_content_are_unranked_and_content_that_is_gone_is_named() {
    let folder = folder();
    let store = &mut Store::open(folder.path());
    let cheat = Run::named("").play("debug reveal");
    assert!(!cheat.1.score(&cheat.0).ranked);

    let pack = r#"(traits: {"lucky": (look: (name: "Lucky"), cost: 0)})"#;
    let rules =
        Ruleset::classic().load(vec![vec![Source::new("pack.ron", pack.as_bytes())]]).unwrap();
    let mut setup = Setup::default();
    setup.birth.insert("lucky".into(), 1);
    Run::begin(&rules, Start::Setup(setup)).save(store);
    assert!(!store.saved().unwrap().unwrap().ranked);
    let refusal = store.load(&CLASSIC).err().unwrap().to_string();
    assert!(refusal.contains("lucky"), "{refusal}");
    assert!(store.load(&rules).unwrap().is_some());

    // Added content does not keep a save from opening.
    Run::named("").save(store);
    let (game, run_log) = store.load(&rules).unwrap().unwrap();
    assert!(!run_log.score(&game).ranked);
}

#[test]
fn a_name_stays_text() {
    let folder = folder();
    let store = &mut Store::open(folder.path());
    let names =
        ["Zoë", "悟", "x'); DROP TABLE runs;--", "=1+1", "../../x", "CON", "{name}", "a,\"b\""];
    for (name, number) in names.into_iter().zip(1..) {
        Run::doomed(name).play("wait, wait").save(store);
        assert!(
            store
                .report(number)
                .unwrap()
                .unwrap()
                .to_string()
                .contains(&format!("{name} Gojo dies"))
        );
        store.export(number).unwrap();
    }
    let scores = store.scores().unwrap();
    assert_eq!(scores.iter().map(|it| &it.name).collect::<Vec<_>>(), names);
    let csv = scores_as_csv(&scores);
    assert!(
        csv.contains("\n4,'=1+1,gojo,classic,18446744073709551615,")
            && csv.contains("\n8,\"a,\"\"b\"\"\",gojo"),
        "{csv}"
    );
    assert_eq!(files_named(&folder.path().join("runs"), "run-").len(), 2 * names.len());
}

#[test]
fn a_long_seed_is_also_given_so_that_no_spreadsheet_rounds_it() {
    let cell = |seed: &str| {
        let csv = scores_as_csv(&[Score { seed: seed.into(), ..Score::default() }]);
        csv.trim_end().rsplit(',').nth(1).unwrap().to_owned()
    };
    assert_eq!(cell("999999999999999"), "999999999999999");
    assert_eq!(cell("1000000000000001"), "'1000000000000001");
}

#[test]
fn no_cell_is_a_formula_wherever_a_spreadsheet_splits_the_line() {
    let csv = |name: &str| scores_as_csv(&[Score { name: name.into(), ..Score::default() }]);
    for name in ["a;=1+1", "a; @x;-2", "a;\"=1", " =1", "＝1", "a,=1"] {
        let text = csv(name);
        let cells = text.split([';', '\n']).chain(text.split(',').filter(|_| !name.contains(',')));
        let starts = cells.filter_map(|cell| cell.trim_start_matches([' ', '"']).chars().next());
        assert!(!String::from_iter(starts).contains(['=', '@', '-', '＝']), "{text}");
    }
    assert!(csv("Zoë").starts_with("\u{feff}number,") && csv("Zoe;x").starts_with("number,"));
}
