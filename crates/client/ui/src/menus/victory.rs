//! The screen beyond the Gate of Heaven.

use bevy::prelude::*;
use bevy::window::RequestRedraw;
use bevy_egui::egui::{Align2, Color32, Direction, Rect, Shape, Stroke, StrokeKind, Ui, vec2};
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};
use rules::{BlackFlashView, Observation, ProgressView};
use session::{Intent, Run, Screen};
use treasure::{Cashed, Coins};

use super::{dawn, game_over};
use crate::backend::Draw;
use crate::kit::picture::Pictures;
use crate::kit::{button, frame, layout, stat, text, tip};
use crate::records::Epilogue;
use crate::theme::{self, BLUE, GOLD_LIGHT, MUTED, PINK, RED, TEAL, VOID, WHITE};

pub fn plugin(app: &mut App) {
    app.init_resource::<Began>()
        .add_systems(OnEnter(Screen::GameOver), |time: Res<Time>, mut began: ResMut<Began>| {
            began.0 = time.elapsed_secs();
        })
        .add_systems(
            EguiPrimaryContextPass,
            draw.in_set(Draw::Screen).run_if(in_state(Screen::GameOver)).run_if(game_over::won),
        );
}

/// When the screen appeared, in seconds.
#[derive(Resource, Default)]
struct Began(f32);

const RECORD_WIDTH: f32 = 404.0;

fn draw(
    mut contexts: EguiContexts,
    pictures: Pictures,
    run: Res<Run>,
    time: Res<Time>,
    began: Res<Began>,
    settings: Res<session::Settings>,
    keys: Res<session::KeyNames>,
    mut epilogue: Epilogue,
    mut intents: MessageWriter<Intent>,
    mut redraw: MessageWriter<RequestRedraw>,
) -> Result {
    let age = if settings.reduced_motion { dawn::DURATION } else { time.elapsed_secs() - began.0 };
    if age < dawn::DURATION {
        redraw.write(RequestRedraw);
    }
    let mut screen = layout::screen(contexts.ctx_mut()?, "victory");
    let room = screen.max_rect();
    let (sky, side) = room.split_left_right_at_x(room.right() - RECORD_WIDTH);
    pictures.cover(&screen, sky, "pictures/victory", Color32::WHITE);
    dawn::paint(&screen, sky, sky.lerp_inside([0.5, 0.62]), age);
    title(&mut layout::region(&mut screen, "title", sky), sky, age);

    let record = side.shrink(5.0).with_min_x(side.left());
    screen.painter().rect_filled(side, 0.0, VOID);
    screen.painter().rect_stroke(sky, 0.0, Stroke::new(5.0, VOID), StrokeKind::Inside);
    screen.painter().extend([frame::border(sky.shrink(5.0)), frame::panel(record)]);
    let inside = record.shrink(24.0);
    let (body, foot) = inside.split_top_bottom_at_y(inside.bottom() - 2.0 * button::HEIGHT - 8.0);
    let (body, records) = body.split_top_bottom_at_y(body.bottom() - button::SMALL_HEIGHT - 36.0);
    let ui = &mut layout::region(&mut screen, "record", body.with_max_y(body.bottom() - 6.0));
    layout::scroll("record").show(ui, |ui| deeds(ui, &run.seen, &pictures));
    let ui = &mut layout::region(&mut screen, "records", records);
    epilogue.place().fitted(ui, records.width()).show_centred(ui);
    intents.write_batch(epilogue.buttons(ui));

    let [_, new, menu, quit] = game_over::WAYS_ON;
    let ways = [[("Play Again", Intent::Restart), menu], [new, quit]];
    layout::region(&mut screen, "buttons", foot).columns_const(|columns: &mut [Ui; 2]| {
        for (ui, ways) in columns.iter_mut().zip(ways) {
            ui.spacing_mut().item_spacing.y = 8.0;
            intents
                .write_batch(ways.into_iter().filter_map(|way| game_over::way_on(ui, way, &keys)));
        }
    });
    Ok(())
}

/// The word itself, which fades in at the foot of the stairs.
fn title(ui: &mut Ui, sky: Rect, age: f32) {
    ui.set_opacity(((age - 0.6) / 0.9).clamp(0.0, 1.0));
    let veil = sky.with_min_y(sky.bottom() - 128.0);
    let (fade, dark) = veil.split_top_bottom_at_fraction(0.3);
    let shades = [Color32::TRANSPARENT, theme::shade(242)];
    ui.painter().add(Shape::gradient_rect(fade, Direction::TopDown, shades));
    ui.painter().rect_filled(dark, 0.0, shades[1]);
    let above_foot = |height: f32| sky.center_bottom() - vec2(0.0, height);
    text::capitals("Victory", 58.0, GOLD_LIGHT).paint(ui, above_foot(74.0), Align2::CENTER_CENTER);
    let line = "The Gate of Heaven stands open, and the tower falls silent behind you.";
    text::italic(line, 19.0, WHITE).paint(ui, above_foot(33.0), Align2::CENTER_CENTER);
}

fn deeds(ui: &mut Ui, seen: &Observation, pictures: &Pictures) {
    let player = &seen.player;
    let grade = &ProgressView::of(player).grade_look;
    let side = if ui.available_height()
        < 540.0 + player.get::<Coins>().map(|it| it.0).map_or(0.0, |_| 48.0)
    {
        96.0
    } else {
        192.0
    };
    ui.vertical_centered(|ui| {
        pictures.portrait(ui, &player.unit.look, side);
        let name = text::full_name(&player.given_name, &player.kind_name, &player.unit.look, 32.0);
        name.fitted(ui, ui.available_width()).show_line(ui);
        text::bold(&grade.name, 19.0, theme::of(grade)).show_line(ui);
    });
    frame::flourish(ui);
    stat::tiles(ui, |[floors, turns, points]| {
        stat::tile(floors, "Floors conquered", &seen.floor.to_string(), BLUE);
        stat::tile(turns, "Turns taken", &seen.turn.to_string(), WHITE);
        stat::tile(
            points,
            "Points earned",
            &ProgressView::of(player).total_earned.to_string(),
            GOLD_LIGHT,
        );
    });
    if let Some(coins) = player.get::<Coins>().map(|it| it.0) {
        stat::tiles(ui, |[purse, pack, score]| {
            stat::tile(purse, "Coins", &coins.to_string(), theme::YELLOW);
            stat::tile(
                pack,
                "Pack cashed in",
                &player.get::<Cashed>().map_or(0, |it| it.0).to_string(),
                TEAL,
            );
            stat::tile(score, "Score", &seen.score().to_string(), GOLD_LIGHT);
        });
    }
    stat::tiles(ui, |[health, flashes]| {
        let left = format!("{} / {}", player.unit.hp, player.unit.max_hp);
        let landed = player.get::<BlackFlashView>().map_or(0, |flash| flash.landed);
        stat::tile(health, "Health left", &left, RED);
        stat::tile(flashes, "Black Flashes", &landed.to_string(), PINK);
    });
    frame::section(ui, "Techniques and arms");
    ui.horizontal_wrapped(|ui| {
        let worn = player.items.iter().filter(|item| item.equipped).map(|item| &item.look);
        for look in player.abilities.iter().map(|ability| &ability.look).chain(worn) {
            tip::about(&pictures.icon(ui, look, 1.0), look, "");
        }
    });
    ui.add_space(4.0);
    let ranking = text::bold(if seen.unranked { "Unranked" } else { "" }, 15.0, TEAL);
    layout::ends(ui, text::body(format!("Seed {}", seen.seed), 15.0, MUTED), ranking);
}
