//! Which source becomes which asset.

use std::fs;
use std::path::{Path, PathBuf};

use crate::error::Error;
use crate::image::Image;
use crate::{figure, tiles};

/// Where the SVG sources live, relative to the repository.
pub const SOURCES: &str = "crates/tools/artgen/art";

/// A folder of sources that share a size and a destination.
struct Family {
    source: &'static str,
    outputs: &'static [&'static str],
    size: (u32, u32),
}

const FAMILIES: [Family; 6] = [
    Family { source: "sprites", outputs: &["sprites"], size: (32, 32) },
    Family { source: "large", outputs: &["sprites"], size: (96, 96) },
    Family { source: "items", outputs: &["sprites", "icons"], size: (32, 32) },
    Family { source: "icons", outputs: &["icons"], size: (32, 32) },
    Family { source: "portraits", outputs: &["portraits"], size: (96, 96) },
    Family { source: "pictures", outputs: &["pictures"], size: (640, 360) },
];

/// A finished image.
pub struct Asset {
    /// Its path under `assets/` without the extension, such as `sprites/ronin`.
    pub name: String,
    /// Its pixels.
    pub image: Image,
}

/// Renders every asset whose name `wanted` accepts, in a fixed order.
pub fn render(root: &Path, wanted: impl Fn(&str) -> bool) -> Result<Vec<Asset>, Error> {
    let mut assets = figures(&root.join(SOURCES), &wanted)?;
    let sheets = tiles::sheets().filter(|(name, _)| wanted(name));
    assets.extend(sheets.map(|(name, sheet)| Asset { name, image: sheet.image() }));
    Ok(assets)
}

/// Renders the wanted drawings in a folder of sources, which need not have every family.
pub fn figures(sources: &Path, wanted: impl Fn(&str) -> bool) -> Result<Vec<Asset>, Error> {
    let mut assets = Vec::new();
    for family in FAMILIES.iter().filter(|family| sources.join(family.source).is_dir()) {
        for path in files(&sources.join(family.source), "svg")? {
            let stem = path.file_stem().unwrap_or_default().to_string_lossy();
            let names = family.outputs.iter().map(|folder| format!("{folder}/{stem}"));
            for name in names.filter(|name| wanted(name)) {
                let svg = fs::read_to_string(&path).map_err(Error::io(&path))?;
                let image = figure::render(&svg, family.size)
                    .map_err(|error| Error::Drawing(path.clone(), error))?;
                assets.push(Asset { name, image });
            }
        }
    }
    Ok(assets)
}

/// The files in `folder` that have an extension, sorted by name.
pub fn files(folder: &Path, extension: &str) -> Result<Vec<PathBuf>, Error> {
    let mut paths = Vec::new();
    for entry in fs::read_dir(folder).map_err(Error::io(folder))? {
        let path = entry.map_err(Error::io(folder))?.path();
        if path.extension().is_some_and(|it| it == extension) {
            paths.push(path);
        }
    }
    paths.sort();
    Ok(paths)
}
