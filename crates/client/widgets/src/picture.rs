//! Pixel art inside panels: even at any scale, and a glyph where a picture is missing.

use std::collections::HashMap;

use bevy::ecs::system::SystemParam;
use bevy::prelude::{App, IntoScheduleConfigs, Res, Update, resource_changed};
use bevy_egui::EguiContexts;
use bevy_egui::egui::{
    Align2, Color32, ColorImage, Context, Direction, Id, Rect, Response, Sense, Shape,
    TextureHandle, TextureOptions, Ui, Vec2, pos2,
};
use presentation::{Picture, PngFile};
use rules::Look;
use session::{Art, MapDisplay};

use crate::theme::{EDGE_LIGHT, GOLD, INK, OBSIDIAN, VOID};
use crate::{frame, text, theme};

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        forget_copies.run_if(resource_changed::<Art>).in_set(session::Phase::Draw),
    );
}

/// The side of a sprite or icon, in its own pixels.
const SPRITE: f32 = 32.0;
/// Where a portrait is looked for, the best first.
const PORTRAIT_FOLDERS: [&str; 4] = ["portraits", "sprites", "icons", "tiles"];
/// Beyond this scale uneven pixels cannot be seen, so no enlarged copy is made.
const MOST_ENLARGED: usize = 3;

/// Draws the pictures in [`Art`].
#[derive(SystemParam)]
pub struct Pictures<'w> {
    art: Res<'w, Art>,
    display: MapDisplay<'w>,
}

impl Pictures<'_> {
    /// Adds a portrait in a gold edge. A thing without one shows its sprite instead.
    pub fn portrait(&self, ui: &mut Ui, look: &Look, side: f32) -> Response {
        let (rect, response) = ui.allocate_exact_size(Vec2::splat(side + 4.0), Sense::hover());
        let inner = rect.shrink(2.0);
        let backdrop = [0.22, 0.06].map(|share| theme::mix(INK, theme::of(look), share));
        ui.painter().add(frame::well(rect, INK, GOLD));
        ui.painter().add(Shape::gradient_rect(inner, Direction::TopDown, backdrop));
        self.paint_look(ui, inner, look, &PORTRAIT_FOLDERS);
        response
    }

    /// Whether its portrait would be more than a glyph.
    pub fn has_portrait(&self, look: &Look) -> bool {
        self.path_of(look, &PORTRAIT_FOLDERS).is_some()
    }

    /// Adds a unit's map sprite in a box.
    pub fn sprite(&self, ui: &mut Ui, look: &Look, edge: Option<Color32>) -> Response {
        let (rect, response) = ui.allocate_exact_size(Vec2::splat(SPRITE + 4.0), Sense::hover());
        ui.painter().add(frame::well(rect, theme::EDGE, edge.unwrap_or(EDGE_LIGHT)));
        self.paint_look(ui, rect.shrink(2.0), look, &["sprites", "icons", "tiles"]);
        response
    }

    /// Adds a unit in a box as the map shows it now, which in ASCII is its glyph.
    pub fn figure(&self, ui: &mut Ui, look: &Look, edge: Option<Color32>) -> Response {
        if !self.display.is_ascii() {
            return self.sprite(ui, look, edge);
        }
        let (rect, response) = ui.allocate_exact_size(Vec2::splat(SPRITE + 4.0), Sense::hover());
        ui.painter().add(frame::well(rect, VOID, edge.unwrap_or(EDGE_LIGHT)));
        self.paint_look(ui, rect, look, &[]);
        response
    }

    /// Adds the icon of an ability, item, trait or status, at a multiple of its size.
    pub fn icon(&self, ui: &mut Ui, look: &Look, scale: f32) -> Response {
        let (rect, response) = ui.allocate_exact_size(Vec2::splat(SPRITE * scale), Sense::hover());
        self.paint_icon(ui, rect, look);
        response
    }

    /// Paints the icon of an ability, item, trait or status.
    pub fn paint_icon(&self, ui: &Ui, rect: Rect, look: &Look) {
        self.paint_look(ui, rect, look, &["icons", "sprites"]);
    }

    /// Paints a unit as the map shows it now.
    pub fn paint_figure(&self, ui: &Ui, rect: Rect, look: &Look) {
        self.paint_look(
            ui,
            rect,
            look,
            if self.display.is_ascii() { &[] } else { &["sprites", "icons"] },
        );
    }

    /// Paints the outline of a thing's sprite, filled with black, or else a question mark.
    pub fn paint_silhouette(&self, ui: &Ui, rect: Rect, look: &Look) {
        ui.painter().add(frame::well(rect, theme::EDGE, EDGE_LIGHT));
        match self.path_of(look, &["sprites"]) {
            Some(path) => self.paint(ui, rect.shrink(2.0), &path, Color32::BLACK),
            None => {
                _ = text::heading("?", rect.height() * 0.7, INK).paint(
                    ui,
                    rect.center(),
                    Align2::CENTER_CENTER,
                )
            }
        }
    }

    /// Covers the screen with the title picture, darkened by `dimming` from 0 to 255.
    pub fn backdrop(&self, ui: &Ui, dimming: u8) {
        self.cover(ui, ui.max_rect(), "pictures/title", Color32::from_gray(255 - dimming));
    }

    /// Covers `area` with the picture at `path`, centred and in proportion, so it may spill over.
    pub fn cover(&self, ui: &Ui, area: Rect, path: &str, tint: Color32) {
        if let Some(file) = self.art.file(path) {
            let size = Vec2::new(file.width as f32, file.height as f32);
            let cover = size * (area.size() / size).max_elem();
            self.paint(ui, Rect::from_center_size(area.center(), cover), path, tint);
        } else {
            ui.painter().add(Shape::gradient_rect(area, Direction::TopDown, [OBSIDIAN, VOID]));
        }
    }

    /// Paints the look's picture from the first of `folders` that has it, or else its glyph.
    fn paint_look(&self, ui: &Ui, rect: Rect, look: &Look, folders: &[&str]) {
        match self.path_of(look, folders) {
            Some(path) => self.paint(ui, rect, &path, Color32::WHITE),
            None => {
                let glyph = text::bold(look.glyph, rect.height() * 0.7, theme::of(look));
                glyph.paint(ui, rect.center(), Align2::CENTER_CENTER);
            }
        }
    }

    fn path_of(&self, look: &Look, folders: &[&str]) -> Option<String> {
        // Art that comes in variants, such as stairs, is numbered from 1. A territory has its tiles.
        let names = |folder| {
            ["", "_1", "_face", "/wall_face"].map(|end| format!("{folder}/{}{end}", look.art))
        };
        folders.iter().flat_map(names).find(|path| self.art.file(path).is_some())
    }

    fn paint(&self, ui: &Ui, rect: Rect, path: &str, tint: Color32) {
        let Some(file) = self.art.file(path) else { return };
        let density = ui.pixels_per_point();
        let scale = rect.width() * density / file.width as f32;
        // Between whole scales, smoothing down from the next one keeps pixels both sharp and even.
        let whole = (scale - scale.round()).abs() < 0.01 || scale > MOST_ENLARGED as f32;
        let enlargement = (!whole).then_some(scale.ceil() as usize);
        let corner = (rect.min * density).round() / density;
        let all = Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0));
        let texture = texture(ui.ctx(), path, file, enlargement);
        ui.painter().image(texture.id(), Rect::from_min_size(corner, rect.size()), all, tint);
    }
}

/// The textures made so far, by path and enlargement.
type Copies = HashMap<Id, TextureHandle>;

/// egui's own copy of a picture, which it needs with premultiplied colours.
fn texture(ctx: &Context, path: &str, file: &PngFile, enlargement: Option<usize>) -> TextureHandle {
    let key = Id::new((path, enlargement));
    let made =
        ctx.data_mut(|data| data.get_temp_mut_or_default::<Copies>(Id::NULL).get(&key).cloned());
    if let Some(texture) = made {
        return texture;
    }
    let factor = enlargement.unwrap_or(1);
    let Picture { width, height, pixels: bytes } = file.picture();
    let (width, height) = (width as usize, height as usize);
    let mut pixels = Vec::with_capacity(width * height * factor * factor);
    for y in 0..height {
        let row_start = pixels.len();
        for at in (y * width..(y + 1) * width).map(|index| index * 4) {
            let colour = match bytes.get(at..at + 4) {
                Some(&[r, g, b, a]) => Color32::from_rgba_unmultiplied(r, g, b, a),
                _ => Color32::TRANSPARENT,
            };
            pixels.resize(pixels.len() + factor, colour);
        }
        for _ in 1..factor {
            pixels.extend_from_within(row_start..row_start + width * factor);
        }
    }
    let filter = enlargement.map_or(TextureOptions::NEAREST, |_| TextureOptions::LINEAR);
    let copy = ColorImage::new([width * factor, height * factor], pixels);
    let texture = ctx.load_texture("picture", copy, filter);
    ctx.data_mut(|data| {
        data.get_temp_mut_or_default::<Copies>(Id::NULL).insert(key, texture.clone())
    });
    texture
}

fn forget_copies(mut egui: EguiContexts) {
    // There is none before the first frame.
    if let Ok(ctx) = egui.ctx_mut() {
        ctx.data_mut(|data| data.remove::<Copies>(Id::NULL));
    }
}
