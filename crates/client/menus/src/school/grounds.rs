//! The School's screen: its picture with the places on it, what is said there, and the nearest goals.

use bevy::prelude::*;
use bevy_egui::egui::{
    Align, Align2, Color32, CursorIcon, Key, Layout, Rect, Sense, Ui, Vec2, pos2, vec2,
};
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};
use rules::career::{Overview, PlaceCard, Standing};
use rules::{label, text};
use session::{Intent, Modals, Phase, Profile, Screen};
use widgets::picture::Pictures;
use widgets::theme::{
    EDGE_LIGHT, GOLD, GOLD_DARK, GOLD_LIGHT, GREEN, INK, MUTED, OBSIDIAN, TEAL, TEXT, WHITE,
};
use widgets::{Draw, button, frame, layout, text, theme, tip};

use super::{cards, place};

pub fn plugin(app: &mut App) {
    let survey =
        survey.run_if(resource_exists_and_changed::<Profile>).run_if(in_state(Screen::School));
    app.add_systems(Update, survey.in_set(Phase::Draw)).add_systems(
        EguiPrimaryContextPass,
        draw.in_set(Draw::Screen).run_if(in_state(Screen::School)),
    );
}

/// The size in which the places' points are given.
const PICTURE: Vec2 = vec2(640.0, 360.0);
/// From a place's point down to the middle of its plate, in that picture.
const PLATE_DROP: f32 = 32.0;
/// What stands above a plate there, and can be clicked too.
const BUILDING: Vec2 = vec2(76.0, 54.0);
const HEAD: f32 = 58.0;
const FOOT: f32 = 176.0;

#[derive(Resource)]
struct Grounds {
    overview: Overview,
    standing: Standing,
    is_marked: bool,
}

fn survey(
    mut commands: Commands,
    profile: Res<Profile>,
    mut redraw: MessageWriter<bevy::window::RequestRedraw>,
) {
    let (overview, standing) = (profile.overview(), profile.standing());
    commands.insert_resource(Grounds { overview, standing, is_marked: profile.career.is_marked() });
    redraw.write(bevy::window::RequestRedraw);
}

fn draw(
    mut contexts: EguiContexts,
    pictures: Pictures,
    grounds: Option<Res<Grounds>>,
    modals: Res<Modals>,
    mut was_covered: Local<bool>,
    mut intents: MessageWriter<Intent>,
) -> Result {
    let ctx = contexts.ctx_mut()?;
    // The Escape that has just closed a page must not also leave the School.
    let covered = !modals.0.is_empty();
    let keys_free = !std::mem::replace(&mut *was_covered, covered) && !covered;
    let screen = &mut layout::screen(ctx, "school");
    let room = screen.max_rect();
    pictures.cover(screen, room, "pictures/school", Color32::WHITE);
    let (head, foot) = (room.with_max_y(room.top() + HEAD), room.with_min_y(room.bottom() - FOOT));
    screen.painter().extend([frame::panel(head.shrink(3.0)), frame::panel(foot.shrink(3.0))]);

    let bar = &mut layout::region(screen, "head", head.shrink2(vec2(34.0, 11.0)));
    bar.with_layout(Layout::right_to_left(Align::Center), |ui| {
        if button::default(ui, label!("main-menu-new-game"), 160.0).clicked() {
            intents.write_batch([
                session::choose_ruleset(session::Lobby::SUGGESTED),
                Intent::Show(Screen::Creation),
            ]);
        }
        let is_escape = keys_free && button::tapped(ui.ctx(), Key::Escape);
        if button::plain(ui, label!("game-over-main-menu"), 160.0).clicked() || is_escape {
            intents.write(Intent::Show(Screen::MainMenu));
        }
        if let Some(grounds) = &grounds {
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                standing(ui, grounds, &pictures)
            });
        }
    });
    let Some(Grounds { overview, .. }) = grounds.as_deref() else { return Ok(()) };

    let picture =
        Rect::from_center_size(room.center(), PICTURE * (room.size() / PICTURE).max_elem());
    let free = Rect::from_x_y_ranges(room.x_range(), head.bottom()..=foot.top());
    for it in &overview.places {
        let point = picture
            .lerp_inside([it.at.0 as f32 / PICTURE.x, (it.at.1 as f32 + PLATE_DROP) / PICTURE.y]);
        let size = BUILDING * picture.size() / PICTURE;
        let building =
            Rect::from_center_size(point - vec2(0.0, size.y / 2.0), size).intersect(free);
        let is_entered = it.lacks.is_none() && {
            let door = screen.interact(building, screen.id().with(it.id), Sense::CLICK);
            door.on_hover_cursor(CursorIcon::PointingHand).clicked()
        };
        if plate(screen, it, free.shrink2(vec2(80.0, 18.0)).clamp(point).round(), &pictures)
            || is_entered
        {
            intents.write(place::open(it.id));
        }
    }
    let inside = foot.shrink2(vec2(30.0, 16.0));
    let (speech, goals) = inside.split_left_right_at_fraction(0.42);
    speak(
        &mut layout::region(screen, "speech", speech.with_max_x(speech.right() - 20.0)),
        overview,
        &pictures,
    );
    let ui = &mut layout::region(screen, "goals", goals);
    frame::section(ui, label!("school-next-goals"));
    let row = goals.with_min_y(goals.top() + 26.0);
    for (index, goal) in overview.goals.iter().enumerate() {
        let column = layout::column(row, index, overview.goals.len().max(3), 12.0);
        cards::goal(&mut layout::region(ui, &goal.look.name, column), goal, &pictures);
    }
    Ok(())
}

fn standing(ui: &mut Ui, grounds: &Grounds, pictures: &Pictures) {
    // The materials need the title's room in a narrow window.
    if ui.available_width() > 700.0 || grounds.overview.materials.is_empty() {
        text::heading(label!("school"), 24.0, GOLD_LIGHT).show_line(ui);
    }
    let (rect, _) = ui.allocate_exact_size(vec2(220.0, 22.0), Sense::hover());
    cards::level(ui, rect, grounds.standing);
    grounds.overview.materials.iter().for_each(|it| cards::token(ui, it, pictures));
    if grounds.is_marked {
        tip::note(
            &text::bold(label!("school-marked"), 14.0, TEAL).show_line(ui),
            label!("school-marked-help"),
        );
    }
}

/// A place's name over the picture. A shut one says only what opens it, so that a newcomer has few things to read.
fn plate(
    screen: &mut Ui,
    place: &PlaceCard,
    centre: bevy_egui::egui::Pos2,
    pictures: &Pictures,
) -> bool {
    let (name, is_open) = (&place.look.name, place.lacks.is_none());
    let words = match &place.lacks {
        None => text::heading(name, 15.0, GOLD_LIGHT),
        Some(lacks) => text::body(lacks, 13.0, MUTED),
    };
    let size = vec2(
        words.clone().layout(screen).size().x + if is_open { 54.0 } else { 26.0 },
        if is_open { 30.0 } else { 20.0 },
    );
    let ui = &mut layout::region(screen, place.id, Rect::from_center_size(centre, size));
    let (rect, response) = button::clickable(ui, size, name, is_open);
    let (fill, edge) = match (is_open, response.hovered()) {
        (false, _) => (theme::shade(235), EDGE_LIGHT),
        (true, true) => (theme::mix(OBSIDIAN, GOLD, 0.3), WHITE),
        (true, false) => (INK, if place.is_new { GOLD_LIGHT } else { GOLD_DARK }),
    };
    ui.painter().add(frame::tablet(rect, fill, edge));
    match is_open {
        true => {
            let icon =
                Rect::from_center_size(rect.left_center() + vec2(22.0, 0.0), Vec2::splat(24.0));
            pictures.paint_icon(ui, icon, &place.look);
            words.paint(ui, pos2(icon.right() + 5.0, rect.center().y), Align2::LEFT_CENTER)
        }
        false => words.paint(ui, rect.center(), Align2::CENTER_CENTER),
    };
    let news = match (place.is_new, place.has_offer) {
        (true, _) => Some((label!("school-new"), GOLD_LIGHT)),
        (_, true) => Some((label!("school-waiting"), GREEN)),
        _ => None,
    };
    if let Some((word, colour)) = news {
        let word = text::bold(word, 13.0, colour);
        let tag = Rect::from_center_size(
            rect.center_top() - vec2(0.0, 8.0),
            word.clone().layout(ui).size() + vec2(18.0, 0.0),
        );
        ui.painter().add(frame::tablet(tag, INK, colour));
        word.paint(ui, tag.center(), Align2::CENTER_CENTER);
    }
    match &place.lacks {
        Some(lacks) => {
            let opens = text!("school-opens", needs = lacks);
            tip::titled(&response, name, GOLD_LIGHT, &[&place.look.description, &opens])
        }
        None => tip::about(&response, &place.look, ""),
    }
    response.clicked()
}

fn speak(ui: &mut Ui, overview: &Overview, pictures: &Pictures) {
    layout::scroll("speech").show(ui, |ui| {
        for (who, words) in &overview.lines {
            layout::beside(
                ui,
                |ui| tip::about(&pictures.portrait(ui, who, 48.0), who, ""),
                |ui| {
                    let name = text::bold(format!("{}  ", who.name), 14.0, theme::of(who));
                    name.then(text::italic(words, 16.0, TEXT)).leading(18.0).show(ui);
                },
            );
        }
    });
}
