//! Domains on the floor. This tells the terrain shader which tiles each covers and how far it has
//! spread; the shader draws the patterns, the warning and the seam of a clash.

use bevy::prelude::*;
use bevy::render::render_resource::ShaderType;
use bevy_ecs_tilemap::prelude::MaterialTilemapHandle;
use domains::{DomainView, Domains};
use rules::Pos;
use session::{Animation, Played, Run, Settings};

use super::light::data_map;
use super::tiles::TerrainMaterial;
use crate::Draw;
use crate::effects::{ConfigFile, Emitter, Fleeting};
use crate::pulse::Pulse;
use crate::space::{centre, linear, palette};
use crate::variant::Variant;

pub fn plugin(app: &mut App) {
    app.init_resource::<Coverage>()
        .add_systems(Update, (match_domains, paint_coverage).chain().in_set(Draw::Observe))
        .add_systems(Update, start_waves.in_set(Draw::React))
        .add_systems(Update, spread_domains.in_set(Draw::Animate));
}

/// One for each bit of a texel, as in the shader.
const SLOTS: usize = 8;

const SPREAD_SECONDS: f32 = 0.45;
/// How fast the wave of a strike runs out from the owner, in tiles a second.
const WAVE_SPEED: f32 = 13.0;
/// In tiles: beyond any domain.
const NO_WAVE: f32 = 999.0;
/// The bit of a variant that has the shader draw seams.
const WITH_RIVALS: u32 = 1 << 5;
const TITLE_SECONDS: f32 = 1.8;

/// The domains that are drawn, including any that are still shrinking away.
#[derive(Resource, Default)]
pub struct Coverage {
    image: Handle<Image>,
    slots: [Option<Drawn>; SLOTS],
}

/// A domain on the floor.
pub struct Drawn {
    /// As it was last seen.
    pub view: DomainView,
    /// The square of the distance to the farthest of its known tiles.
    farthest: i64,
    /// How far it has spread, from 0 to 1.
    extent: f32,
    /// How far the wave of its last strike has run, in tiles.
    pub wave: f32,
    ended: bool,
}

/// The shader's view of the slots.
#[derive(ShaderType, Clone, Default, PartialEq)]
pub struct Spreads {
    slots: [Spread; SLOTS],
    time: f32,
}

#[derive(ShaderType, Clone, Copy, Default, PartialEq)]
struct Spread {
    colour: Vec4,
    /// In tiles, as is the reach.
    centre: Vec2,
    reach: f32,
    /// 0 for a domain that is only announced.
    pattern: u32,
    wave: f32,
}

impl Spreads {
    /// A bit for each pattern in use, by its number.
    pub fn variant(&self) -> Variant {
        let drawn = self.slots.iter().filter(|spread| spread.reach > 0.0);
        let open = drawn.clone().filter(|spread| spread.pattern != 0).count();
        let rivals = if open > 1 { WITH_RIVALS } else { 0 };
        Variant(drawn.fold(rivals, |bits, spread| bits | 1 << spread.pattern))
    }
}

impl Coverage {
    /// Each domain that is drawn.
    pub fn drawn(&self) -> impl Iterator<Item = &Drawn> {
        self.slots.iter().flatten()
    }

    /// Whether a domain shows on a tile that is not known.
    pub fn looms_over(&self, tile: Pos) -> bool {
        self.drawn().any(|drawn| drawn.looms_over(tile))
    }

    /// Forgets every domain, and gives the texture for a floor of this size.
    pub fn start_empty(&mut self, size: UVec2, images: &mut Assets<Image>) -> Handle<Image> {
        *self = Self { image: images.add(data_map(size.as_ivec2())), slots: default() };
        self.image.clone()
    }
}

pub fn match_domains(run: Res<Run>, mut coverage: ResMut<Coverage>, mut emitter: Emitter) {
    let mut unmatched: Vec<_> = run.seen.list::<Domains>().iter().collect();
    for drawn in coverage.slots.iter_mut().flatten() {
        let old = &drawn.view;
        let index = unmatched.iter().position(|view| {
            (view.centre, view.announced, &view.look.art)
                == (old.centre, old.announced, &old.look.art)
        });
        drawn.ended = index.is_none();
        if let Some(index) = index {
            drawn.view = unmatched.swap_remove(index).clone();
            drawn.farthest = farthest(&drawn.view);
        }
    }
    let free = coverage.slots.iter_mut().filter(|slot| slot.is_none());
    for (slot, view) in free.zip(unmatched) {
        *slot = Some(Drawn {
            view: view.clone(),
            farthest: farthest(view),
            extent: 0.0,
            wave: NO_WAVE,
            ended: false,
        });
        // A clash has a title of its own.
        if !view.announced && !view.clashing {
            let timing = Fleeting::new(0.0, TITLE_SECONDS);
            emitter.title(centre(view.centre), &view.look.name, palette::WHITE, timing);
        }
    }
}

fn farthest(DomainView { centre, tiles, .. }: &DomainView) -> i64 {
    tiles.iter().map(|tile| tile.distance_squared(*centre)).max().unwrap_or(0)
}

fn paint_coverage(run: Res<Run>, coverage: Res<Coverage>, mut images: ResMut<Assets<Image>>) {
    if coverage.slots.iter().all(Option::is_none) {
        return;
    }
    let Some(mut image) = images.get_mut(&coverage.image) else { return };
    let Some(texels) = image.data.as_mut() else { return };
    texels.fill(0);
    let map = &run.seen.map;
    for (slot, drawn) in coverage.slots.iter().enumerate() {
        let Some(drawn) = drawn else { continue };
        let is_solid = |tile| map.terrain(tile).is_none_or(|it| !it.walkable);
        let beyond = map.positions().filter(|&it| drawn.looms_over(it) && is_solid(it));
        for tile in drawn.view.tiles.iter().copied().chain(beyond) {
            let index = (tile.y * map.width() + tile.x) as usize;
            if let Some(bits) = texels.get_mut(index * 4) {
                *bits |= 1 << slot;
            }
        }
    }
}

fn start_waves(mut played: MessageReader<Played>, mut coverage: ResMut<Coverage>) {
    let events = played.read().flat_map(|played| &played.0.events);
    for strike in events.filter(|event| event.kind == "domain_struck") {
        let all = coverage.slots.iter_mut().flatten();
        all.filter(|drawn| Some(drawn.view.centre) == strike.actor.as_ref().map(|actor| actor.pos))
            .for_each(|drawn| drawn.wave = 0.0);
    }
}

fn spread_domains(
    time: Res<Time<Animation>>,
    book: Res<ConfigFile>,
    tilemap: Single<&MaterialTilemapHandle<TerrainMaterial>>,
    settings: Res<Settings>,
    mut pulse: Pulse,
    mut coverage: ResMut<Coverage>,
    mut materials: ResMut<Assets<TerrainMaterial>>,
) {
    let step = time.delta_secs() / SPREAD_SECONDS;
    let mut spreads = Spreads::default();
    for (slot, spread) in coverage.slots.iter_mut().zip(&mut spreads.slots) {
        slot.take_if(|drawn| drawn.ended && drawn.extent == 0.0);
        let Some(drawn) = slot else { continue };
        drawn.extent = (drawn.extent + if drawn.ended { -step } else { step }).clamp(0.0, 1.0);
        drawn.wave += WAVE_SPEED * time.delta_secs();
        if settings.reduced_motion || settings.reduced_flashes {
            drawn.wave = NO_WAVE;
        }
        *spread = drawn.spread(&book);
        if drawn.ended || drawn.extent < 1.0 || drawn.wave < spread.reach {
            pulse.redraw();
        }
        spreads.time = pulse.seconds();
    }
    if materials.get(&tilemap.0).is_some_and(|material| material.spreads != spreads)
        && let Some(mut material) = materials.get_mut(&tilemap.0)
    {
        material.spreads = spreads;
    }
}

impl Drawn {
    /// An open domain is a whole disc, even in a corridor. The disc is as wide as what is known of
    /// it, so it tells nothing of what lies there.
    fn looms_over(&self, tile: Pos) -> bool {
        !self.view.announced && tile.distance_squared(self.view.centre) <= self.farthest
    }

    /// How far from its owner it has spread, in tiles.
    pub fn reach(&self) -> f32 {
        // Past the corners of the farthest tiles, so that the bright front leaves the floor.
        ((self.farthest as f32).sqrt() + 1.5) * self.extent
    }

    fn spread(&self, book: &ConfigFile) -> Spread {
        let DomainView { look, centre: Pos { x, y }, announced, .. } = &self.view;
        let pattern = book.patterns.get(&look.art).copied().unwrap_or_default();
        Spread {
            colour: linear(look.colour).to_vec4(),
            centre: IVec2::new(*x, *y).as_vec2() + 0.5,
            reach: self.reach(),
            pattern: if *announced { 0 } else { pattern as u32 },
            wave: self.wave,
        }
    }
}
