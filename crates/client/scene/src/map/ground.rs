//! Terrain that lies flat and has its own picture, such as water or rails. It is painted into the
//! atlas when it is first seen, and so takes light, shadows and previews as any floor does.

use bevy::prelude::*;
use rules::TerrainView;
use session::{Art, Run};

use super::atlas;
use super::mood::Mood;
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
}

impl Grounds {
    /// For an atlas whose spare sheets are bare floor.
    pub fn of(atlas: Handle<Image>) -> Self {
        Self { atlas, laid: Vec::new() }
    }

    /// The spare sheet that shows some terrain. Without one, its picture stands on the floor.
    pub fn sheet(&self, terrain: &TerrainView, book: &ConfigFile) -> Option<usize> {
        is_flat(terrain, book).then(|| self.laid.iter().position(|art| *art == terrain.look.art))?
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
    let map = &run.seen.map;
    for terrain in map.positions().filter_map(|tile| map.terrain(tile)) {
        let (name, sheet) = (&terrain.look.art, grounds.laid.len());
        if sheet < atlas::SPARE_SHEETS
            && is_flat(terrain, &book)
            && !grounds.laid.contains(name)
            && let Some(picture) = art.get(&format!("sprites/{name}"))
        {
            atlas::lay(&grounds.atlas, mood.floor_props.len() + sheet, picture, &mut images);
            grounds.laid.push(name.clone());
        }
    }
}
