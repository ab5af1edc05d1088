//! The seed box, and the seeds that other screens put in it.

use bevy::prelude::*;
use bevy_egui::egui::{
    Align, Align2, Frame, Id, Layout, Margin, Rect, Stroke, TextEdit, Ui, Vec2, vec2,
};
use rules::{Seed, label, text};
use session::{GivenSeed, Intent, Screen};
use widgets::clipboard::Paste;
use widgets::fonts::Face;
use widgets::theme::{GOLD_DARK, GOLD_LIGHT, MUTED, VOID, WHITE};
use widgets::{focus, fonts, layout, text, tip};

use super::draft;
use super::draft::Draft;

pub fn plugin(app: &mut App) {
    app.init_resource::<OfferedSeed>()
        .add_systems(OnEnter(Screen::Creation), fill.after(draft::open));
}

const SIZE: Vec2 = vec2(250.0, 28.0);
const LIMIT: usize = 200;
fn help() -> &'static str {
    label!("seed-any-number-text")
}

/// The seed for the New Game that is about to open.
#[derive(Resource, Default)]
pub struct OfferedSeed(Option<String>);

impl OfferedSeed {
    /// The intent that opens New Game, which will have this seed in its box.
    pub fn new_game(&mut self, seed: String) -> Intent {
        self.0 = Some(seed);
        Intent::Show(Screen::Creation)
    }
}

fn fill(mut offered: ResMut<OfferedSeed>, given: Res<GivenSeed>, mut draft: ResMut<Draft>) {
    draft.seed = offered.0.take().unwrap_or_else(|| given.0.clone());
}

/// Adds the box in the top right corner of `page`. Says whether the keyboard has just left it.
pub fn show(screen: &mut Ui, page: Rect, seed: &mut String, paste: &mut Paste) -> bool {
    let area = Rect::from_min_size(page.right_top() - vec2(SIZE.x, 0.0), SIZE);
    if let Some(remark) = remark(seed) {
        let start = page.left_top() + vec2(0.0, SIZE.y / 2.0);
        text::bold(remark, 16.0, GOLD_LIGHT).paint(screen, start, Align2::LEFT_CENTER);
    }
    let row = Layout::left_to_right(Align::Center);
    let shown = layout::region(screen, "seed", area).with_layout(row, |ui| {
        let id = Id::new("seed box");
        text::body(label!("seed"), 16.0, MUTED).show_line(ui);
        if ui.memory(|memory| memory.has_focus(id)) {
            paste.offer(ui);
        }
        let well = Frame::NONE.fill(VOID).stroke(Stroke::new(1.0, GOLD_DARK));
        let field = TextEdit::singleline(seed)
            .id(id)
            .hint_text(label!("seed-fresh-one"))
            .font(Face::Body.sized(16.0))
            .text_color(WHITE)
            .char_limit(LIMIT)
            .return_key(None)
            .desired_width(f32::INFINITY)
            .frame(well.inner_margin(Margin::symmetric(9, 3)));
        let mut response = ui.add(field);
        fonts::want(ui.ctx(), seed);
        focus::reach(&mut response);
        let ringed = focus::explains(&response);
        if response.clicked() {
            response.request_focus();
        } else if !ringed && focus::with(ui.ctx(), |ring| ring.is_out()) {
            response.surrender_focus();
        }
        if !response.has_focus() {
            tip::note(&response, help());
        }
        response.lost_focus()
    });
    shown.inner
}

/// What the text in the box comes to, if that is not plain to see.
fn remark(text: &str) -> Option<String> {
    let seed = chosen(text)?;
    if seed == storage::daily_seed() {
        return Some(text!("seed-daily-run", today = storage::today().to_string()).into());
    }
    if is_shared(seed) {
        return Some(text!("seed-sortie").into());
    }
    (seed.to_string() != text.trim()).then(|| text!("seed-2", seed = seed.to_string()).into())
}

/// Whether it is the seed of today's daily run or of this week's sortie.
pub fn is_shared(seed: Seed) -> bool {
    seed == storage::daily_seed() || seed == rules::career::seed_of_week(&storage::this_week())
}

/// The seed that this text asks for.
pub fn chosen(text: &str) -> Option<Seed> {
    (!text.trim().is_empty()).then(|| Seed::from_text(text))
}
