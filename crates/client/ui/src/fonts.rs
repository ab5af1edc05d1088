//! The bundled typefaces, and system fonts for the characters that they lack.

use std::collections::BTreeSet;
use std::sync::Arc;

use bevy::prelude::*;
use bevy::tasks::futures::check_ready;
use bevy::tasks::{AsyncComputeTaskPool, Task};
use bevy_egui::egui::epaint::text::{
    FontInsert, FontPriority, Fonts, InsertFontFamily, TextOptions,
};
use bevy_egui::egui::{FontData, FontDefinitions, FontFamily, FontId};
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};
use session::{Run, SaveState};

use crate::creation::Draft;
use crate::records::Table;

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, cover_names);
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

    fn bytes(self) -> &'static [u8] {
        match self {
            Self::Body => include_bytes!("../../../../assets/fonts/LinBiolinum_R.otf"),
            Self::Bold => include_bytes!("../../../../assets/fonts/LinBiolinum_RB.otf"),
            Self::Heading => include_bytes!("../../../../assets/fonts/LinLibertine_RB.otf"),
            Self::Italic => include_bytes!("../../../../assets/fonts/LinLibertine_RI.otf"),
        }
    }
}

/// The bundled faces, each backed by the body face and then by egui's symbols.
pub fn bundled() -> FontDefinitions {
    let mut fonts = FontDefinitions::default();
    let symbols = fonts.families.remove(&FontFamily::Proportional).unwrap_or_default();
    for face in Face::ALL {
        let name = format!("{face:?}");
        fonts.font_data.insert(name.clone(), Arc::new(FontData::from_static(face.bytes())));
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

/// Reads system fonts only once a name or a glyph needs one, and off the main thread.
fn cover_names(
    mut contexts: EguiContexts,
    draft: Option<Res<Draft>>,
    run: Option<Res<Run>>,
    save_state: Option<Res<SaveState>>,
    table: Res<Table>,
    mut search: Local<Search>,
) -> Result {
    let ctx = contexts.ctx_mut()?;
    if let Some(task) = &mut search.running {
        if let Some(found) = check_ready(task) {
            found.into_iter().for_each(|font| ctx.add_font(font));
            search.running = None;
        }
        ctx.request_repaint();
        return Ok(());
    }
    let typed = draft.iter().flat_map(|draft| draft.name.chars().chain(draft.seed.chars()));
    let saved = save_state
        .iter()
        .flat_map(|save_state| &save_state.saves)
        .flat_map(|it| it.score.name.chars());
    let played = run.iter().flat_map(|run| run.seen.player.given_name.chars());
    let glyphs = run.iter().flat_map(|run| &run.seen.units).map(|unit| unit.look.glyph);
    let font = Face::Body.sized(16.0);
    let missing: Vec<char> = typed
        .chain(played)
        .chain(glyphs)
        .chain(saved)
        .chain(table.letters.iter().copied())
        .filter(|&letter| !letter.is_ascii() && search.checked.insert(letter))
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
    // egui panics on a file that it cannot parse, and any file may be installed as a font.
    let Ok(mut fonts) = std::panic::catch_unwind(move || Fonts::new(TextOptions::default(), trial))
    else {
        return false;
    };
    let mut fonts = fonts.with_pixels_per_point(1.0);
    let before = missing.len();
    missing.retain(|&letter| fonts.glyph_width(&Face::Body.sized(16.0), letter) == 0.0);
    missing.len() < before
}
