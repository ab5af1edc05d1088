//! Files of each released format. They are never made again: a change that breaks one needs a
//! default or a migration.

use std::path::Path;

use cursedrl_storage::{Count, Ending, Recording, Store, Verdict};
use rules::{Command, Outcome};

use crate::support::{CLASSIC, HAUNTED, Run, database, folder};

#[test]
fn the_first_database_opens_whole() {
    let folder = folder();
    std::fs::copy("tests/fixtures/v1.db", database(&folder)).unwrap();
    let store = &mut Store::open(folder.path());
    let mut run = Run::load(store);
    assert_eq!(store.take_notices(), [""; 0]);
    // The checksum covers every floor, unit and random stream.
    assert_eq!(run.0.checksum().to_string(), "a6a8ccfb37fc4fb9");
    assert_eq!((run.0.observe().floor, run.1.messages().len()), (5, 100));
    run.0.play(&Command::wait()).unwrap();

    let scores = store.scores().unwrap();
    assert_eq!(
        (&*scores[0].name, &*scores[0].seed, scores[0].outcome),
        ("悟", "18446744073709551615", Ending::Dead)
    );
    assert!(store.report(1).unwrap().unwrap().contains("Last map"));
    Recording::read(&store.recording(1).unwrap().unwrap()[..]).unwrap();
    let archive = store.archive().unwrap();
    assert!(
        archive.iter().any(|it| it.look.name == "Samurai" && it.counts[&Count::KilledYou] == 1)
    );
    assert!(store.setting("settings").unwrap().unwrap().contains("deuteranopia"));
}

#[test]
fn the_first_recording_plays_whole() {
    let mut recording = Recording::open(Path::new("tests/fixtures/v1.replay")).unwrap();
    let frames: Vec<_> =
        (0..recording.marks().len()).map(|index| recording.frame(index).unwrap()).collect();
    let last = &frames[frames.len() - 1].seen;
    assert_eq!((frames.len(), last.floor, last.outcome), (1201, 5, Outcome::Playing));
    assert!(frames.iter().any(|frame| frame.report.events.iter().any(|it| it.kind == "unsealed")));
    if let Verdict::Diverged(why) = recording.verify(&CLASSIC) {
        panic!("the rules have changed ({why}): raise `REVISION` in the rules crate");
    }
}

#[test]
fn a_haunted_save_from_before_hunger_and_finds_goes_on_with_them() {
    let folder = folder();
    std::fs::copy("tests/fixtures/v1-haunted.db", database(&folder)).unwrap();
    let store = &mut Store::open(folder.path());
    let (game, chronicle) = store.load(&HAUNTED).unwrap().unwrap();
    assert_eq!(store.take_notices(), [""; 0]);
    let seen = game.observe();
    assert_eq!((seen.floor, seen.turn, seen.player.unit.hp), (5, 1042, 39));
    let mut items: Vec<_> = seen.player.items.iter().map(|it| (it.id.as_str(), it.count)).collect();
    items.sort();
    let expected = [
        ("cursed_bandage", 2),
        ("cursed_key", 1),
        ("cursed_tanto", 2),
        ("steel_katana", 3),
        ("training_uniform", 2),
    ];
    assert_eq!(items, expected);
    assert_eq!(seen.player.hunger.map(|it| it.status), Some(None), "it begins fed");
    assert!(game.discoveries().iter().all(|it| it.disguise.is_none()));

    // An old floor, a new one, and then a save in today's form.
    let run = Run(game, chronicle).play("wait, debug floor 4, wait, debug floor 6").save(store);
    let (floor, kinds) = (run.0.to_scenario().unwrap(), run.0.discoveries());
    assert!(kinds.iter().any(|it| floor.contains(&it.item.id)), "{floor}");
    assert_eq!(store.load(&HAUNTED).unwrap().unwrap().0.checksum(), run.0.checksum());
}

#[test]
fn a_haunted_recording_from_before_hunger_and_finds_plays_whole() {
    let mut recording = Recording::open(Path::new("tests/fixtures/v1-haunted.replay")).unwrap();
    let frames: Vec<_> =
        (0..recording.marks().len()).map(|index| recording.frame(index).unwrap()).collect();
    let last = &frames[frames.len() - 1].seen;
    assert_eq!((frames.len(), last.floor, last.turn), (1101, 5, 1042));
    assert_eq!((last.player.items.len(), &last.player.hunger), (5, &None));
    assert!(!matches!(recording.verify(&HAUNTED), Verdict::Diverged(_)));
}
