//! Synthesises the music and the effects from their scores.

mod reverb;
mod score;
mod signal;
mod track;
mod voices;

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use ron::extensions::Extensions;

use self::score::Score;
use crate::error::Error;

/// The folder of scores, relative to the repository.
const SCORES: &str = "crates/tools/artgen/scores";

/// Writes every sound whose name, such as `sounds/music/menu`, `wanted` accepts, and counts them.
pub fn write(root: &Path, wanted: impl Fn(&str) -> bool) -> Result<usize, Error> {
    let mut count = 0;
    for file in crate::catalogue::files(&root.join(SCORES), "ron")? {
        for (name, score) in read(&file)? {
            let name = format!("sounds/{name}");
            if wanted(&name) {
                let path = root.join(format!("assets/{name}.ogg"));
                let folder = path.parent().unwrap_or(root);
                fs::create_dir_all(folder).map_err(Error::io(folder))?;
                fs::write(&path, score.record()?).map_err(Error::io(&path))?;
                count += 1;
            }
        }
    }
    Ok(count)
}

fn read(path: &Path) -> Result<BTreeMap<String, Score>, Error> {
    let text = fs::read_to_string(path).map_err(Error::io(path))?;
    let options = ron::Options::default().with_default_extension(Extensions::IMPLICIT_SOME);
    options.from_str(&text).map_err(|error| Error::Score(path.to_path_buf(), Box::new(error)))
}
