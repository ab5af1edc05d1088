//! The screen beyond the Gate of Heaven.

use crate::records::Epilogue;
use crate::school::Homecoming;
use bevy::prelude::*;
use bevy::window::RequestRedraw;
use bevy_egui::egui::{Align2, Color32, Direction, Rect, Shape, Stroke, StrokeKind, Ui, vec2};
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};
use rules::{Observation, label, text};
use session::{Additions, Intent, Run, Screen};
use shell::{EndFigure, Ending, Title};
use widgets::picture::Pictures;
use widgets::theme::{BLUE, GOLD_LIGHT, MUTED, RED, TEAL, VOID, WHITE};
use widgets::{Draw, button, frame, layout, stat, text, theme, tip};

use crate::{dawn, game_over};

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
    (run, added): (Res<Run>, Res<Additions>),
    time: Res<Time>,
    began: Res<Began>,
    settings: Res<session::Settings>,
    keys: Res<session::KeyNames>,
    mut epilogue: Epilogue,
    homecoming: Option<Res<Homecoming>>,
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
    let triumph = added.all::<shell::Triumph>().first();
    pictures.cover(
        &screen,
        sky,
        triumph.map_or("pictures/victory", |it| it.picture),
        Color32::WHITE,
    );
    dawn::paint(&screen, sky, sky.lerp_inside([0.5, 0.62]), age);
    let line = triumph.map_or(label!("victory-gate-heaven-stands"), |it| &it.line);
    title(&mut layout::region(&mut screen, "title", sky), sky, line, age);
    let mut open = sky;
    if let Some(homecoming) = homecoming {
        let panel = sky.shrink(20.0).with_max_y(sky.bottom() - 120.0);
        let panel = panel.with_max_x(panel.left() + Homecoming::WIDTH.min(sky.width() / 2.0));
        intents.write_batch(homecoming.show(&mut screen, panel, &pictures));
        open.min.x = panel.right() - 12.0;
    }
    if let Some(Ending(look)) = added.all().first() {
        let page = open.shrink(24.0).with_max_y(sky.bottom() - 128.0);
        ending(&mut layout::region(&mut screen, "ending", page), look, &pictures, age);
    }

    let record = side.shrink(5.0).with_min_x(side.left());
    screen.painter().rect_filled(side, 0.0, VOID);
    screen.painter().rect_stroke(sky, 0.0, Stroke::new(5.0, VOID), StrokeKind::Inside);
    screen.painter().extend([frame::border(sky.shrink(5.0)), frame::panel(record)]);
    let inside = record.shrink(24.0);
    let (body, foot) = inside.split_top_bottom_at_y(inside.bottom() - 2.0 * button::HEIGHT - 8.0);
    let (body, records) = body.split_top_bottom_at_y(body.bottom() - button::SMALL_HEIGHT - 36.0);
    let ui = &mut layout::region(&mut screen, "record", body.with_max_y(body.bottom() - 6.0));
    layout::scroll("record").show(ui, |ui| deeds(ui, &run.seen, &added, &pictures));
    let ui = &mut layout::region(&mut screen, "records", records);
    epilogue.place().fitted(ui, records.width()).show_centred(ui);
    intents.write_batch(epilogue.buttons(ui));

    let [_, new, menu, quit] = game_over::ways_on();
    let ways = [[(label!("victory-play-again"), session::restart()), menu], [new, quit]];
    layout::region(&mut screen, "buttons", foot).columns_const(|columns: &mut [Ui; 2]| {
        for (ui, ways) in columns.iter_mut().zip(ways) {
            ui.spacing_mut().item_spacing.y = 8.0;
            intents
                .write_batch(ways.into_iter().filter_map(|way| game_over::way_on(ui, way, &keys)));
        }
    });
    Ok(())
}

/// The clan's story, at the head of the sky.
fn ending(ui: &mut Ui, look: &rules::Look, pictures: &Pictures, age: f32) {
    ui.set_opacity(((age - 1.2) / 0.9).clamp(0.0, 1.0));
    frame::floating(ui, 14, |ui| {
        layout::scroll("ending").auto_shrink([false, true]).show(ui, |ui| {
            layout::beside(
                ui,
                |ui| {
                    pictures.portrait(
                        ui,
                        look,
                        if ui.available_width() < 400.0 { 48.0 } else { 96.0 },
                    )
                },
                |ui| {
                    text::heading(&look.name, 22.0, GOLD_LIGHT).show(ui);
                    text::italic(&look.description, 18.0, WHITE).leading(22.0).show(ui);
                },
            );
        });
    });
}

/// The word itself, which fades in at the foot of the stairs.
fn title(ui: &mut Ui, sky: Rect, line: &str, age: f32) {
    ui.set_opacity(((age - 0.6) / 0.9).clamp(0.0, 1.0));
    let veil = sky.with_min_y(sky.bottom() - 128.0);
    let (fade, dark) = veil.split_top_bottom_at_fraction(0.3);
    let shades = [Color32::TRANSPARENT, theme::shade(242)];
    ui.painter().add(Shape::gradient_rect(fade, Direction::TopDown, shades));
    ui.painter().rect_filled(dark, 0.0, shades[1]);
    let above_foot = |height: f32| sky.center_bottom() - vec2(0.0, height);
    text::capitals(label!("victory"), 58.0, GOLD_LIGHT).paint(
        ui,
        above_foot(74.0),
        Align2::CENTER_CENTER,
    );
    text::italic(line, 19.0, WHITE).paint(ui, above_foot(33.0), Align2::CENTER_CENTER);
}

fn deeds(ui: &mut Ui, seen: &Observation, added: &Additions, pictures: &Pictures) {
    let player = &seen.player;
    let own = [
        (label!("victory-floors-conquered"), seen.floor.to_string(), BLUE),
        (label!("victory-turns-taken"), seen.turn.to_string(), WHITE),
        (
            label!("victory-health-left"),
            format!("{} / {}", player.unit.hp, player.unit.max_hp),
            RED,
        ),
    ];
    let others = added
        .all::<EndFigure>()
        .iter()
        .map(|it| (it.label.as_str(), it.value.to_string(), it.colour));
    let triumph = added.all::<shell::Triumph>().first();
    // One who has climbed back stands on the first floor.
    let figures =
        Vec::from_iter(own.into_iter().skip(usize::from(triumph.is_some())).chain(others));
    let side = if triumph.is_some()
        || ui.available_height() < 444.0 + 48.0 * figures.len().div_ceil(3) as f32
    {
        96.0
    } else {
        192.0
    };
    ui.vertical_centered(|ui| {
        pictures.portrait(ui, &player.unit.look, side);
        let name = text::full_name(&player.given_name, &player.kind_name, &player.unit.look, 32.0);
        name.fitted(ui, ui.available_width()).show_line(ui);
        for Title(look) in added.all() {
            text::bold(&look.name, 19.0, theme::of(look)).show_line(ui);
        }
    });
    frame::flourish(ui);
    for figures in figures.chunks(3) {
        let (row, _) = layout::strip(ui, 42.0);
        for (index, (label, value, colour)) in figures.iter().enumerate() {
            stat::tile(
                &mut layout::region(ui, label, layout::column(row, index, figures.len(), 4.0)),
                label,
                value,
                *colour,
            );
        }
    }
    match triumph {
        Some(triumph) => sales(ui, triumph),
        None => arms(ui, player, pictures),
    }
    ui.add_space(4.0);
    let ranking =
        text::bold(if seen.unranked { label!("victory-unranked") } else { "" }, 15.0, TEAL);
    layout::ends(
        ui,
        text::body(text!("victory-seed", seed = seen.seed.to_string()), 15.0, MUTED),
        ranking,
    );
}

fn arms(ui: &mut Ui, player: &rules::PlayerView, pictures: &Pictures) {
    frame::section(ui, label!("victory-techniques-arms"));
    ui.horizontal_wrapped(|ui| {
        let worn = player.items.iter().filter(|item| item.equipped).map(|item| &item.look);
        for look in player.abilities.iter().map(|ability| &ability.look).chain(worn) {
            tip::about(&pictures.icon(ui, look, 1.0), look, "");
        }
    });
}

fn sales(ui: &mut Ui, triumph: &shell::Triumph) {
    frame::section(ui, label!("victory-pack-sold"));
    for (look, name, price) in &triumph.sold {
        let words = text::body(name, 15.0, theme::of(look)).fitted(ui, ui.available_width() - 56.0);
        let row = layout::ends(ui, words, text::bold(price.to_string(), 15.0, GOLD_LIGHT)).rect;
        tip::about(&layout::caption(ui, row, &format!("{name}: {price}")), look, "");
    }
}
