//! Renders the game's pixel art into `assets/` from SVG sources and procedural tiles, and its
//! sound from scores.

mod catalogue;
mod contact;
mod error;
mod figure;
mod image;
mod outline;
mod palette;
mod sound;
mod tiles;
mod vote;

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::Parser;

use crate::error::Error;

/// Renders the game's pixel art and sound into assets/.
#[derive(Parser)]
struct Args {
    /// The repository, or any directory inside it
    #[arg(long, default_value = ".")]
    root: PathBuf,
    /// Render the drawings in this pack's art/ folder into the pack instead
    #[arg(long, value_name = "DIR")]
    pack: Option<PathBuf>,
    /// Render only the assets whose name, such as sprites/ronin, contains one of these
    #[arg(long, value_name = "TEXT", value_delimiter = ',')]
    only: Vec<String>,
    /// Also write the rendered assets, enlarged on planks, to this PNG
    #[arg(long, value_name = "PNG")]
    contact_sheet: Option<PathBuf>,
}

fn main() -> ExitCode {
    match run(&Args::parse()) {
        Ok(count) => {
            println!("Rendered {count} assets.");
            ExitCode::SUCCESS
        }
        Err(error) => {
            eprintln!("artgen: {error}");
            ExitCode::FAILURE
        }
    }
}

fn run(args: &Args) -> Result<usize, Error> {
    let wanted =
        |name: &str| args.only.is_empty() || args.only.iter().any(|text| name.contains(text));
    let (assets, sounds, folder) = match &args.pack {
        Some(pack) => (catalogue::figures(&pack.join("art"), wanted)?, 0, pack.clone()),
        None => {
            let root = find_root(&args.root)?;
            (catalogue::render(&root, wanted)?, sound::write(&root, wanted)?, root.join("assets"))
        }
    };
    if assets.is_empty() && sounds == 0 {
        return Err(Error::NoMatch(args.only.join(",")));
    }
    for asset in &assets {
        asset.image.save(&folder.join(format!("{}.png", asset.name)))?;
    }
    if let Some(path) = &args.contact_sheet {
        contact::sheet(&assets).save(path)?;
    }
    Ok(assets.len() + sounds)
}

/// The nearest directory at or above `start` that holds the art sources.
fn find_root(start: &Path) -> Result<PathBuf, Error> {
    let start = start.canonicalize().map_err(Error::io(start))?;
    let root = start.ancestors().find(|dir| dir.join(catalogue::SOURCES).is_dir());
    root.map(Path::to_path_buf).ok_or(Error::NoRepository(start))
}
