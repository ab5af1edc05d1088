//! The tilemap of floors and walls.

use bevy::prelude::*;
use bevy::render::render_resource::AsBindGroup;
use bevy::shader::ShaderRef;
use bevy_ecs_tilemap::prelude::*;
use rules::Pos;
use session::{Art, Run};

use super::domains::{Coverage, Spreads};
use super::light::{Light, start_dark};
use super::surface::{self, Surface};
use crate::space::{Layer, TILE};
use crate::{Draw, OnFloor};

pub fn plugin(app: &mut App) {
    app.add_plugins((TilemapPlugin, MaterialTilemapPlugin::<TerrainMaterial>::default()))
        .add_systems(Update, spawn_tilemap.after(start_dark).in_set(Draw::Clear))
        .add_systems(Update, dress_tiles.in_set(Draw::Observe));
}

/// The tile of the rules that a tile of the tilemap shows.
#[derive(Component)]
pub struct Tile(pub Pos);

/// What the terrain shader reads.
#[derive(Asset, TypePath, AsBindGroup, Clone, Default)]
pub struct TerrainMaterial {
    #[texture(0)]
    #[sampler(1)]
    light: Handle<Image>,
    /// Which domains cover each tile.
    #[texture(2)]
    coverage: Handle<Image>,
    /// How each of them looks now.
    #[uniform(3)]
    pub spreads: Spreads,
}

impl MaterialTilemap for TerrainMaterial {
    fn fragment_shader() -> ShaderRef {
        "shaders/terrain.wgsl".into()
    }
}

fn spawn_tilemap(
    mut commands: Commands,
    run: Res<Run>,
    art: Res<Art>,
    light: Res<Light>,
    mut coverage: ResMut<Coverage>,
    mut images: ResMut<Assets<Image>>,
    mut materials: ResMut<Assets<TerrainMaterial>>,
    mut atlas: Local<Option<Handle<Image>>>,
) {
    let map = &run.seen.map;
    let size = TilemapSize::new(map.width() as u32, map.height() as u32);
    let bottom = map.height() - 1;
    let tilemap = commands.spawn(OnFloor).id();
    let mut storage = TileStorage::empty(size);
    for tile in map.positions() {
        let position = TilePos::new(tile.x as u32, (bottom - tile.y) as u32);
        let bundle = TileBundle {
            position,
            tilemap_id: TilemapId(tilemap),
            visible: TileVisible(false),
            color: TileColor(LinearRgba::NONE.into()),
            old_position: TilePosOld(position),
            ..default()
        };
        storage.set(&position, commands.spawn((bundle, Tile(tile), OnFloor)).id());
    }
    let atlas = atlas.get_or_insert_with(|| {
        let atlas = surface::atlas(&art, &images);
        images.add(atlas)
    });
    let material = TerrainMaterial {
        light: light.image.clone(),
        coverage: coverage.start_empty(size.into(), &mut images),
        spreads: default(),
    };
    commands.entity(tilemap).insert(MaterialTilemapBundle {
        size,
        storage,
        grid_size: TilemapGridSize::new(TILE, TILE),
        tile_size: TilemapTileSize::new(TILE, TILE),
        texture: TilemapTexture::Single(atlas.clone()),
        material: materials.add(material).into(),
        transform: Layer::Terrain.at(Pos::new(0, bottom)),
        // One chunk, because the shader finds a tile's light by its place in its chunk.
        render_settings: TilemapRenderSettings { render_chunk_size: size.into(), y_sort: false },
        ..default()
    });
}

fn dress_tiles(run: Res<Run>, mut tiles: Query<(&Tile, &mut TileTextureIndex, &mut TileVisible)>) {
    for (&Tile(tile), mut index, mut visible) in &mut tiles {
        let surface = Surface::at(&run.seen.map, tile);
        visible.set_if_neq(TileVisible(surface.is_some()));
        index.set_if_neq(TileTextureIndex(surface.map_or(0, |surface| surface.index(tile))));
    }
}
