//! The bundled typefaces, and system fonts for the characters that they lack.

use std::collections::BTreeSet;
use std::sync::Arc;

use assets::{FontFile, Typefaces};
use bevy::prelude::*;
use bevy::tasks::futures::check_ready;
use bevy::tasks::{AsyncComputeTaskPool, Task};
use bevy_egui::egui::epaint::text::{
    FontInsert, FontPriority, Fonts, InsertFontFamily, TextOptions,
};
use bevy_egui::egui::{Context, FontData, FontDefinitions, FontFamily, FontId, Id};
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        (follow_files.run_if(resource_exists::<Typefaces>), cover_letters),
    );
}

/// A bundled typeface.
#[derive(Clone, Copy, Debug)]
pub enum Face {
    /// Running text.
    Body,
    /// Names and numbers.
    Bold,
    /// Titles.
    Heading,
    /// Asides.
    Italic,
}

impl Face {
    const ALL: [Self; 4] = [Self::Body, Self::Bold, Self::Heading, Self::Italic];

    /// The face at a size in points.
    pub fn sized(self, size: f32) -> FontId {
        FontId::new(size, self.family())
    }

    fn family(self) -> FontFamily {
        match self {
            Self::Body => FontFamily::Proportional,
            Self::Bold => FontFamily::Name("bold".into()),
            Self::Heading => FontFamily::Name("heading".into()),
            Self::Italic => FontFamily::Name("italic".into()),
        }
    }

    fn file(self) -> &'static str {
        match self {
            Self::Body => "fonts/LinBiolinum_R.otf",
            Self::Bold => "fonts/LinBiolinum_RB.otf",
            Self::Heading => "fonts/LinLibertine_RB.otf",
            Self::Italic => "fonts/LinLibertine_RI.otf",
        }
    }
}

/// The bundled faces, each backed by the body face and then by egui's symbols.
pub fn bundled() -> FontDefinitions {
    definitions(|file| FontData::from_static(presentation::built_in(file).unwrap_or_default()))
}

fn definitions(read: impl Fn(&str) -> FontData) -> FontDefinitions {
    let mut fonts = FontDefinitions::default();
    let symbols = fonts.families.remove(&FontFamily::Proportional).unwrap_or_default();
    for face in Face::ALL {
        let name = format!("{face:?}");
        fonts.font_data.insert(name.clone(), Arc::new(read(face.file())));
        let mut chain = vec![name, format!("{:?}", Face::Body)];
        chain.dedup();
        chain.extend(symbols.iter().cloned());
        fonts.families.insert(face.family(), chain);
    }
    fonts
}

/// System families that suit the bundled ones, tried before all others.
const PREFERRED: [&str; 10] = [
    "Noto Serif CJK JP",
    "Noto Sans CJK JP",
    "Hiragino Mincho ProN",
    "Hiragino Sans",
    "Yu Mincho",
    "Yu Gothic",
    "Microsoft YaHei",
    "Malgun Gothic",
    "Droid Sans Fallback",
    "DejaVu Sans",
];

#[derive(Default)]
struct Search {
    checked: BTreeSet<char>,
    running: Option<Task<Vec<FontInsert>>>,
}

/// Notes text that is on the screen, so that a font is found for any letter that the bundled ones lack.
pub fn want(ctx: &Context, text: &str) {
    if !text.is_ascii() {
        let letters = text.chars().filter(|letter| !letter.is_ascii());
        ctx.data_mut(|data| {
            data.get_temp_mut_or_default::<BTreeSet<char>>(Id::NULL).extend(letters)
        });
    }
}

/// Takes on the fonts once they are loaded, and again when one is edited. A broken one is passed over.
fn follow_files(
    mut contexts: EguiContexts,
    typefaces: Res<Typefaces>,
    files: Res<Assets<FontFile>>,
) -> Result {
    if typefaces.is_added() || files.is_changed() {
        let read = |file: &str| {
            let bytes =
                typefaces.files.get(file).and_then(|it| files.get(it)).map(|it| it.0.clone());
            FontData { font: bytes.unwrap_or_default(), ..FontData::from_static(&[]) }
        };
        let (ctx, fonts) = (contexts.ctx_mut()?, definitions(read));
        let in_use = |(name, data): (&String, _)| {
            ctx.fonts(|it| it.definitions().font_data.get(name) == Some(data))
        };
        if !fonts.font_data.iter().all(in_use) && parse(fonts.clone()).is_some() {
            ctx.set_fonts(fonts);
        }
    }
    Ok(())
}

/// egui panics on a file that it cannot parse, and any file may be installed as a font.
fn parse(fonts: FontDefinitions) -> Option<Fonts> {
    std::panic::catch_unwind(move || Fonts::new(TextOptions::default(), fonts)).ok()
}

/// Reads system fonts only once a letter needs one, and off the main thread.
fn cover_letters(mut contexts: EguiContexts, mut search: Local<Search>) -> Result {
    let ctx = contexts.ctx_mut()?;
    if let Some(task) = &mut search.running {
        if let Some(found) = check_ready(task) {
            found.into_iter().for_each(|font| ctx.add_font(font));
            search.running = None;
        }
        ctx.request_repaint();
        return Ok(());
    }
    let wanted = ctx.data_mut(|data| data.remove_temp::<BTreeSet<char>>(Id::NULL));
    let font = Face::Body.sized(16.0);
    let missing: Vec<char> = wanted
        .into_iter()
        .flatten()
        .filter(|&letter| search.checked.insert(letter))
        .filter(|&letter| ctx.fonts_mut(|fonts| fonts.glyph_width(&font, letter)) == 0.0)
        .collect();
    if !missing.is_empty() {
        let task = AsyncComputeTaskPool::get().spawn(async move { system_fonts_for(missing) });
        search.running = Some(task);
        ctx.request_repaint();
    }
    Ok(())
}

fn system_fonts_for(mut missing: Vec<char>) -> Vec<FontInsert> {
    let mut database = fontdb::Database::new();
    database.load_system_fonts();
    let mut faces: Vec<_> = database.faces().collect();
    faces.sort_by_key(|face| {
        let named = |wanted: &&str| face.families.iter().any(|(name, _)| name == wanted);
        let rank = PREFERRED.iter().position(named).unwrap_or(PREFERRED.len());
        (face.style != fontdb::Style::Normal, rank, face.weight.0.abs_diff(400))
    });

    let mut found = Vec::new();
    for face in faces {
        if missing.is_empty() {
            break;
        }
        let read = |bytes: &[u8], index| FontData { index, ..FontData::from_owned(bytes.to_vec()) };
        let Some(data) = database.with_face_data(face.id, read) else { continue };
        if strike_covered(&data, &mut missing) {
            let families = Face::ALL.map(|face| InsertFontFamily {
                family: face.family(),
                priority: FontPriority::Lowest,
            });
            found.push(FontInsert::new(&face.post_script_name, data, families.into()));
        }
    }
    found
}

/// Removes the characters that a font draws, and says whether there were any.
fn strike_covered(data: &FontData, missing: &mut Vec<char>) -> bool {
    let mut trial = bundled();
    trial.font_data.insert("candidate".into(), Arc::new(data.clone()));
    trial.families.entry(Face::Body.family()).or_default().push("candidate".into());
    let Some(mut fonts) = parse(trial) else { return false };
    let mut fonts = fonts.with_pixels_per_point(1.0);
    let before = missing.len();
    missing.retain(|&letter| fonts.glyph_width(&Face::Body.sized(16.0), letter) == 0.0);
    missing.len() < before
}
