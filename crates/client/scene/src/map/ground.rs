//! Terrain that lies flat and has its own picture, such as water or rails. It is painted into the
//! atlas when it is first seen, and so takes light, shadows and previews as any floor does.

use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use rules::{Pos, TerrainView};
use session::{Art, Run};

use super::mood::Mood;
use super::{atlas, dressing};
use crate::Draw;
use crate::effects::ConfigFile;

pub fn plugin(app: &mut App) {
    app.init_resource::<Grounds>().add_systems(Update, lay_grounds.in_set(Draw::Observe));
}

/// What the present floor's atlas holds.
#[derive(Resource, Default)]
pub struct Grounds {
    atlas: Handle<Image>,
    /// The art in each of its spare sheets.
    laid: Vec<String>,
    /// The spare sheet of each tile that has one.
    sheets: HashMap<Pos, usize>,
}

impl Grounds {
    /// For an atlas whose spare sheets are bare floor.
    pub fn of(atlas: Handle<Image>) -> Self {
        Self { atlas, ..default() }
    }

    /// The spare sheet that shows a tile. Without one, its picture stands on the floor.
    pub fn sheet(&self, tile: Pos) -> Option<usize> {
        self.sheets.get(&tile).copied()
    }
}

/// What blocks, harms or shines must still show under a domain.
fn is_flat(terrain: &TerrainView, book: &ConfigFile) -> bool {
    terrain.sprite
        && terrain.walkable
        && !terrain.opaque
        && !terrain.feature
        && terrain.danger == 0
        && !book.lights.contains_key(&terrain.id)
}

pub fn lay_grounds(
    run: Res<Run>,
    (art, mood, book): (Res<Art>, Res<Mood>, Res<ConfigFile>),
    mut grounds: ResMut<Grounds>,
    mut images: ResMut<Assets<Image>>,
) {
    let (map, Grounds { atlas, laid, sheets }) = (&run.seen.map, &mut *grounds);
    sheets.clear();
    for tile in map.positions() {
        let Some(terrain) = map.terrain(tile).filter(|it| is_flat(it, &book)) else { continue };
        let name = dressing::varied(&terrain.look.art, &art, run.seen.floor, tile);
        let sheet = laid.iter().position(|it| *it == name).or_else(|| {
            let picture = art.file(&format!("sprites/{name}"))?;
            let sheet = Some(laid.len()).filter(|&it| it < atlas::SPARE_SHEETS)?;
            atlas::lay(atlas, mood.floor_props.len() + sheet, picture, &mut images);
            laid.push(name.clone());
            Some(sheet)
        });
        sheets.extend(sheet.map(|sheet| (tile, sheet)));
    }
}
