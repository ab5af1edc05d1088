//! Writing a situation to a scenario file, and never over another file.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use rules::{Game, Text, text};

use crate::table::printable;

/// Saves a game's present floor in `scenarios/` of a data folder, and says where.
pub fn save_scenario(game: &Game, data_folder: &Path) -> Result<PathBuf, Text> {
    let (text, seen) = (game.to_scenario()?, game.observe());
    let folder = data_folder.join("scenarios");
    fs::create_dir_all(&folder).map_err(|error| unwritable(&folder, &error))?;
    let stem = format!("floor-{}-turn-{}", seen.floor, seen.turn);
    let (mut path, mut copy) = (folder.join(format!("{stem}.ron")), 1);
    while let Err(error) = create(&path, &text) {
        if error.kind() != ErrorKind::AlreadyExists {
            return Err(unwritable(&path, &error));
        }
        copy += 1;
        path = folder.join(format!("{stem}-{copy}.ron"));
    }
    Ok(path)
}

/// Saves it in a file that does not exist yet.
pub fn save_scenario_as(game: &Game, path: &Path) -> Result<(), Text> {
    let text = game.to_scenario()?;
    create(path, &text).map_err(|error| unwritable(path, &error))
}

fn create(path: &Path, text: &str) -> io::Result<()> {
    File::create_new(path)?.write_all(text.as_bytes()).inspect_err(|_| _ = fs::remove_file(path))
}

fn unwritable(path: &Path, error: &io::Error) -> Text {
    text!("cannot-write", path = printable(&path.display().to_string()), error = error.to_string())
}
