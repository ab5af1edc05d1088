//! The presentation's RON files, edited under a running game.

use std::fs;

use guide::Hints;
use session::{Current, Faults, FilesChanged, Folders};

use crate::game::Game;

#[test]
fn a_book_follows_its_file_and_outlasts_a_broken_one() {
    let (mut game, pack) = (Game(bevy::app::App::new()), tempfile::tempdir().unwrap());
    game.0.init_resource::<Faults>().add_message::<FilesChanged>();
    let path = pack.path().join("hints.RON");
    fs::write(&path, "(pace: (turns_sh").unwrap();
    game.0.insert_resource(Folders(vec![pack.path().into()]));
    session::follow::<Hints>(&mut game.0);
    let state = |game: &Game| {
        let (hints, faults) = (game.0.world().resource(), game.0.world().resource::<Faults>());
        let Current::<Hints>(hints) = hints;
        (hints.pace.turns_shown, faults.is_empty())
    };
    assert_eq!(state(&game), (20, false));

    let mut save = |text: Option<&str>| {
        text.map_or_else(|| fs::remove_file(&path), |text| fs::write(&path, text)).unwrap();
        game.0.world_mut().write_message(FilesChanged { paths: vec![path.clone()] });
        game.pass(1);
        state(&game)
    };
    assert_eq!(
        save(Some(r#"(pace: (turns_shown: 5, seconds_to_read: 1, turns_between: 1))"#)),
        (5, true)
    );
    assert_eq!(save(Some("(pace: (turns_sh")), (5, false));
    assert_eq!(save(None), (20, true));
}
