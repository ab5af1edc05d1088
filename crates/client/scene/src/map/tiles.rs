//! The tilemap of floors and walls.

use bevy::prelude::*;
use bevy::render::render_resource::{AsBindGroup, RenderPipelineDescriptor};
use bevy::shader::ShaderRef;
use bevy_ecs_tilemap::prelude::*;
use rules::Pos;
use session::{Art, Run};

use super::atlas::{self, Atlases};
use super::domains::{Coverage, Spreads, match_domains};
use super::glow::{Glow, start_unlit};
use super::ground::{Grounds, lay_grounds};
use super::light::{Light, start_dark};
use super::mood::{Mood, choose_mood};
use super::surface::{self, Masonries, Surface};
use crate::space::{Layer, TILE, linear};
use crate::variant::Variant;
use crate::{Draw, OnFloor};

pub fn plugin(app: &mut App) {
    app.add_plugins((TilemapPlugin, MaterialTilemapPlugin::<TerrainMaterial>::default()))
        .init_resource::<Masonries>()
        .add_systems(
            Update,
            spawn_tilemap
                .after(start_dark)
                .after(start_unlit)
                .after(choose_mood)
                .in_set(Draw::Clear),
        )
        .add_systems(
            Update,
            dress_tiles.after(lay_grounds).after(match_domains).in_set(Draw::Observe),
        );
}

/// The tile of the rules that a tile of the tilemap shows.
#[derive(Component)]
pub struct Tile(pub Pos);

/// What the terrain shader reads.
#[derive(Asset, TypePath, AsBindGroup, Clone, Default)]
#[bind_group_data(Variant)]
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
    #[texture(4)]
    glow: Handle<Image>,
    /// The mood's light, shadow and memory, and then the [brightness](atlas::brightness) of its sheets.
    #[uniform(5)]
    mood: [Vec4; 5],
}

impl MaterialTilemap for TerrainMaterial {
    fn vertex_shader() -> ShaderRef {
        Self::fragment_shader()
    }

    fn fragment_shader() -> ShaderRef {
        "shaders/terrain.wgsl".into()
    }

    fn specialize(pipeline: &mut RenderPipelineDescriptor, key: MaterialTilemapKey<Self>) {
        key.bind_group_data.define(pipeline);
        // Terrain is opaque, and blending is not free in software.
        let targets = pipeline.fragment.iter_mut().flat_map(|fragment| &mut fragment.targets);
        targets.flatten().for_each(|target| target.blend = None);
    }
}

impl From<&TerrainMaterial> for Variant {
    fn from(material: &TerrainMaterial) -> Self {
        material.spreads.variant()
    }
}

fn spawn_tilemap(
    mut commands: Commands,
    run: Res<Run>,
    art: Res<Art>,
    mood: Res<Mood>,
    light: Res<Light>,
    glow: Res<Glow>,
    mut masonries: ResMut<Masonries>,
    mut coverage: ResMut<Coverage>,
    mut grounds: ResMut<Grounds>,
    mut atlases: Local<Atlases>,
    mut images: ResMut<Assets<Image>>,
    mut materials: ResMut<Assets<TerrainMaterial>>,
) {
    // With one staircase, no floor is come back to.
    if run.seen.turn == 0 || run.seen.map.has_one_staircase() {
        masonries.0.clear();
    }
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
    let atlas = atlas::assemble(&mood, &art);
    let [walls, rest] = atlas::brightness(&atlas);
    let [near, far, memory] = [mood.light, mood.shadow, mood.memory].map(|it| linear(it).to_vec4());
    let atlas = atlases.hold(atlas, &mut images);
    *grounds = Grounds::of(atlas.clone());
    let material = TerrainMaterial {
        light: light.image.clone(),
        coverage: coverage.start_empty(size.into(), &mut images),
        spreads: default(),
        glow: glow.image.clone(),
        mood: [near, far, memory, walls, rest],
    };
    commands.entity(tilemap).insert(MaterialTilemapBundle {
        size,
        storage,
        grid_size: TilemapGridSize::new(TILE, TILE),
        tile_size: TilemapTileSize::new(TILE, TILE),
        texture: TilemapTexture::Single(atlas),
        material: materials.add(material).into(),
        transform: Layer::Terrain.at(Pos::new(0, bottom)),
        // One chunk, because the shader finds a tile's light by its place in its chunk.
        render_settings: TilemapRenderSettings { render_chunk_size: size.into(), y_sort: false },
        ..default()
    });
}

fn dress_tiles(
    run: Res<Run>,
    (grounds, coverage): (Res<Grounds>, Res<Coverage>),
    mood: Res<Mood>,
    mut masonries: ResMut<Masonries>,
    mut tiles: Query<(&Tile, &mut TileTextureIndex, &mut TileVisible)>,
) {
    for (&Tile(tile), mut index, mut visible) in &mut tiles {
        let surface = Surface::at(&run.seen.map, tile);
        visible.set_if_neq(TileVisible(surface.is_some() || coverage.looms_over(tile)));
        let Some(surface) = surface else { continue };
        let (masonry, prop) = match surface {
            Surface::Floor => {
                let ground = grounds.sheet(tile).map(|sheet| mood.floor_props.len() + sheet);
                (None, ground.or_else(|| surface::floor_prop(&run.seen, &mood, tile)))
            }
            _ => (masonries.of(&run.seen, tile), None),
        };
        let variant = atlas::index(surface, masonry.unwrap_or_default(), prop, tile);
        index.set_if_neq(TileTextureIndex(variant));
    }
}
