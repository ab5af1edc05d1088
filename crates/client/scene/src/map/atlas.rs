//! A mood's sheets, one above another in a single picture.

use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use bevy::render::render_resource::TextureFormat;
use presentation::{Picture, PngFile};
use rules::{Colour, Pos};
use session::Art;

use super::mood::Mood;
use super::surface::{Masonry, Surface};
use crate::pictures::{from_pixels, solid};
use crate::space::TILE_PIXELS;

/// The tiles along one side of a sheet.
const VARIANTS: u32 = 4;
const SIDE: u32 = TILE_PIXELS * VARIANTS;

/// A top and a face for each [`Masonry`], as the terrain shader expects. The floors follow.
const WALL_SHEETS: [&str; 6] =
    ["wall_top", "wall_face", "odd_top", "odd_face", "hall_top", "hall_face"];

/// The sheets of bare floor after the props, which are kept for terrain with its own picture.
pub const SPARE_SHEETS: usize = 16;
/// These stand in for a missing sheet.
const STONE: Colour = Colour([0x48, 0x49, 0x56]);
const WOOD: Colour = Colour([0x79, 0x4c, 0x2b]);

/// One picture of each size, painted over for each floor. The tilemap library never lets go of a
/// picture that it has drawn, so a new one for every floor would fill the memory.
#[derive(Default)]
pub struct Atlases(HashMap<UVec2, Handle<Image>>);

impl Atlases {
    pub fn hold(&mut self, atlas: Image, images: &mut Assets<Image>) -> Handle<Image> {
        let handle = self.0.entry(atlas.size()).or_insert_with(|| images.add(atlas.clone()));
        if let Some(mut held) = images.get_mut(&*handle) {
            held.data = atlas.data;
        }
        handle.clone()
    }
}

/// The place in the atlas of the variant that joins its neighbours.
pub fn index(surface: Surface, masonry: Masonry, prop: Option<usize>, tile: Pos) -> u32 {
    let sheet = match surface {
        Surface::WallTop => masonry as usize * 2,
        Surface::WallFace => masonry as usize * 2 + 1,
        Surface::Floor => WALL_SHEETS.len() + prop.map_or(0, |prop| prop + 1),
    };
    (sheet as u32 * VARIANTS + tile.y as u32 % VARIANTS) * VARIANTS + tile.x as u32 % VARIANTS
}

/// The walls, the floor, and the floor again under each prop. Being part of the terrain, such a
/// prop takes its light and vanishes under a domain.
pub fn assemble(mood: &Mood, art: &Art) -> Image {
    let find = |name: String, side| Some(pixels(art.file(&name)?, side));
    let sheet = |name: &str| find(format!("{}/{name}", mood.tiles), SIDE);
    let plain = |colour| solid(colour).repeat((SIDE * SIDE) as usize);

    let mut atlas = Vec::new();
    for (index, name) in WALL_SHEETS.into_iter().enumerate() {
        let wall = sheet(name).or_else(|| sheet(WALL_SHEETS[index % 2]));
        atlas.extend(wall.unwrap_or_else(|| plain(STONE)));
    }
    let floor = sheet("floor").unwrap_or_else(|| plain(WOOD));
    atlas.extend(&floor);
    for name in &mood.floor_props {
        let prop = find(format!("sprites/{name}"), TILE_PIXELS).unwrap_or_default();
        atlas.extend(littered(floor.clone(), &prop));
    }
    atlas.extend(floor.repeat(SPARE_SHEETS));
    let mut atlas = from_pixels(UVec2::new(SIDE, atlas.len() as u32 / 4 / SIDE), atlas);
    // The shader blends two texels and then converts once, which is faster than the sampler.
    atlas.texture_descriptor.format = TextureFormat::Rgba8Unorm;
    atlas
}

/// The mean luminance of each of the first eight sheets: the walls, and then the floor. Memory
/// divides by it, so that walls stand out from floors whatever a mood is made of.
pub fn brightness(atlas: &Image) -> [Vec4; 2] {
    let light: [f32; 256] = std::array::from_fn(|it| Srgba::gamma_function(it as f32 / 255.0));
    let luminance = |&[red, green, blue, _]: &[u8; 4]| {
        let [red, green, blue] = [red, green, blue].map(|it| light[usize::from(it)]);
        LinearRgba::rgb(red, green, blue).luminance()
    };
    let pixels = atlas.data.as_deref().unwrap_or_default().as_chunks::<4>().0;
    let mut means = pixels
        .chunks((SIDE * SIDE) as usize)
        .map(|sheet| (sheet.iter().map(luminance).sum::<f32>() / sheet.len() as f32).max(1e-3));
    [(); 2].map(|()| Vec4::from_array([(); 4].map(|()| means.next().unwrap_or(1.0))))
}

/// Paints a picture on the spare sheet that [`index`] knows as this prop's.
pub fn lay(atlas: &Handle<Image>, prop: usize, picture: &PngFile, images: &mut Assets<Image>) {
    const BYTES: usize = (SIDE * SIDE) as usize * 4;
    let picture = pixels(picture, TILE_PIXELS);
    let Some(mut atlas) = images.get_mut(atlas) else { return };
    let sheets = atlas.data.as_deref_mut().unwrap_or_default();
    if let Some(sheet) = sheets.chunks_exact_mut(BYTES).nth(WALL_SHEETS.len() + 1 + prop) {
        sheet.copy_from_slice(&littered(sheet.to_vec(), &picture));
    }
}

/// A sheet with a prop on each of its tiles.
fn littered(mut sheet: Vec<u8>, prop: &[u8]) -> Vec<u8> {
    for (index, pixel) in (0..).zip(prop.chunks_exact(4)).filter(|(_, pixel)| pixel[3] > 127) {
        for variant in 0..VARIANTS * VARIANTS {
            let x = variant % VARIANTS * TILE_PIXELS + index % TILE_PIXELS;
            let y = variant / VARIANTS * TILE_PIXELS + index / TILE_PIXELS;
            sheet[(y * SIDE + x) as usize * 4..][..4].copy_from_slice(pixel);
        }
    }
    sheet
}

/// A picture's sRGB bytes. A sheet of fewer tiles is repeated, and any other size is scaled to fit.
fn pixels(file: &PngFile, side: u32) -> Vec<u8> {
    let Picture { width, height, pixels: bytes } = file.picture();
    let size = UVec2::new(width, height);
    let repeats = size.max_element() <= side && size % TILE_PIXELS == UVec2::ZERO;
    let pixel = |index: u32| {
        let at = UVec2::new(index % side, index / side);
        let source = if repeats { at % size } else { at * size / side };
        bytes.as_chunks::<4>().0.get((source.y * size.x + source.x) as usize).copied()
    };
    (0..side * side).flat_map(|index| pixel(index).unwrap_or_default()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_sheet_has_its_own_brightness_and_none_is_nought() {
        let sheets = [255, 0, 128].map(|grey| [grey; 4].repeat((SIDE * SIDE) as usize));
        let [first, _] = brightness(&from_pixels(UVec2::new(SIDE, 3 * SIDE), sheets.concat()));
        assert!(first.abs_diff_eq(Vec4::new(1.0, 0.001, 0.216, 1.0), 5e-4), "{first}");
    }

    #[test]
    fn floors_share_one_atlas_of_each_size() {
        let (mut atlases, mut images) = (Atlases::default(), Assets::<Image>::default());
        for floor in 0..30 {
            let size = UVec2::new(2, 1 + u32::from(floor) % 3);
            let bytes = vec![floor; size.element_product() as usize * 4];
            let handle = atlases.hold(from_pixels(size, bytes.clone()), &mut images);
            assert_eq!(images.get(&handle).unwrap().data, Some(bytes));
        }
        assert_eq!(images.len(), 3);
    }
}
