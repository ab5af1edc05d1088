//! The movable panel that describes what is on the pinned tile.

use bevy_egui::egui::{Align, Area, Context, Id, Layout, Rect, Sense, Ui, vec2};
use rules::{Fact, Look, Observation, Pos, Side, TerrainView, UnitView, label, text};
use session::{Intent, Mark, Reach};
use widgets::bar::Bar;
use widgets::picture::Pictures;
use widgets::theme::{FAINT, GOLD_LIGHT, MUTED, RED, TEXT, WHITE};
use widgets::{button, frame, item, layout, listing, stat, text, theme, tip};

use super::view::View;
use super::{going, warnings};
use crate::Note;

const WIDTH: f32 = 296.0;
/// On a small map, which must still show the player beside it.
const LEAST_WIDTH: f32 = 250.0;
/// The room kept clear on each side of the player.
const CLEARANCE: f32 = 32.0;
const MARGIN: i8 = 19;
/// From the side of the map.
const INSET: f32 = 12.0;
/// Remembers that the player has dragged it.
const PLACED: &str = "inspection placed";
/// The height of the frame and title around the part that scrolls.
const TRIM: f32 = 66.0;

/// Gives the part of the map beside the panel, unless there is none or the player has moved it.
pub(super) fn show(ctx: &Context, map: Rect, view: &mut View) -> Option<Rect> {
    let pos = view.inspected?;
    let id = Id::new("inspection");
    let mut area = Area::new(id).movable(true).sense(Sense::CLICK | Sense::DRAG).fade_in(false);
    let (top, foot) = super::plaques::HEIGHTS;
    let room =
        Rect::from_x_y_ranges(map.x_range().shrink(INSET), map.top() + top..=map.bottom() - foot);
    let (width, is_docked) = (width(map), is_docked(ctx));
    let far_left = keeps_right(pos, view.seen);
    if is_docked {
        let x = if far_left { room.right() - width - 2.0 * f32::from(MARGIN) } else { room.left() };
        area = area.current_pos([x, room.top()]);
    }
    let shown = area.show(ctx, |ui| {
        frame::floating(ui, MARGIN, |ui| {
            ui.set_width(width);
            let title = Layout::right_to_left(Align::Center);
            ui.allocate_ui_with_layout(vec2(width, button::CAP), title, |ui| {
                if button::square(ui, "×", None).clicked() {
                    view.intents.push(Intent::Inspect(None));
                }
                let help = label!("inspection-drag-move-panel");
                tip::note(&frame::section(ui, label!("inspection")), help);
            });
            let top = ui.cursor().top();
            if !view.watching {
                going::show(ui, pos, view);
            }
            let trim = TRIM + ui.cursor().top() - top;
            ui.add_space(2.0);
            let height = room.height() - trim;
            layout::scroll_up_to(height.max(TRIM)).id_salt(pos).show(ui, |ui| tile(ui, pos, view));
        });
    });
    if shown.response.dragged() {
        ctx.data_mut(|data| data.insert_temp(Id::new(PLACED), ()));
    }
    let panel = shown.response.rect + ctx.global_style().visuals.popup_shadow.margin();
    is_docked.then(|| {
        if far_left { map.with_max_x(panel.left()) } else { map.with_min_x(panel.right()) }
    })
}

/// The part of the map that it will leave free, for what is drawn before it.
pub(super) fn room_beside(ctx: &Context, map: Rect, view: &View) -> Rect {
    let taken = INSET + width(map) + 2.0 * f32::from(MARGIN);
    match view.inspected.filter(|_| is_docked(ctx)) {
        Some(pos) if keeps_right(pos, view.seen) => map.with_max_x(map.right() - taken),
        Some(_) => map.with_min_x(map.left() + taken),
        None => map,
    }
}

fn width(map: Rect) -> f32 {
    let beside_player = map.width() / 2.0 - INSET - CLEARANCE - 2.0 * f32::from(MARGIN);
    beside_player.clamp(LEAST_WIDTH, WIDTH).floor()
}

/// Until the player gives it a place, it keeps to the side away from the tile.
fn is_docked(ctx: &Context) -> bool {
    ctx.data(|data| data.get_temp::<()>(Id::new(PLACED))).is_none()
}

/// Whether the panel for a tile stands on the right of the map.
fn keeps_right(tile: Pos, seen: &Observation) -> bool {
    tile.x < seen.player.unit.pos.x
}

/// The observation holds only the units in sight, so no other can be given away.
fn tile(ui: &mut Ui, pos: Pos, view: &View) {
    let (seen, pictures) = (view.seen, view.pictures);
    let things = seen.things.iter().rev().filter(|thing| thing.pos == pos);
    let terrain = seen.map.terrain(pos);
    let mut layers = things.clone().map(|it| &it.look).chain(terrain.map(|it| &it.look));
    for mark in Mark::on(view.added, pos) {
        let (name, colour) =
            (text::bold(format!("{}: ", mark.name), 15.0, WHITE), warnings::colour_of(mark));
        listing::banner(ui, colour, name.then(text::bold(&mark.threat, 15.0, colour)));
    }
    let notes_on = |tile| view.added.all::<Note>().iter().filter(move |note| note.tile == tile);
    if let Some(unit) = seen.unit_at(pos) {
        creature(ui, unit, notes_on(unit.pos), seen, pictures);
    } else if let Some(look) = layers.next() {
        let sight = if seen.map.is_visible(pos) {
            label!("inspection-sight")
        } else {
            label!("inspection-remembered-not-sight")
        };
        header(ui, look, sight, pictures);
        if let Some(top) = things.clone().next().and_then(|thing| thing.item.as_ref()) {
            text::bold(item::summary(top), 15.0, item::ink(top)).show_centred(ui);
        }
        text::body(&look.description, 15.0, TEXT).show_centred(ui);
        notes_on(pos).for_each(|note| fact(ui, &note.title, &note.text));
    }
    // What Jogo stands on is what he is about to devour, so its effect must show there too.
    let covered = things.skip(usize::from(seen.unit_at(pos).is_none()));
    let mut summaries = covered.map(|it| it.item.as_ref().map(item::summary).unwrap_or_default());
    let reaches = view.added.all::<Reach>().iter().filter(|reach| reach.tiles.contains(&pos));
    looks(ui, label!("inspection-within-reach"), reaches.map(|reach| (&reach.look, "")), pictures);

    let mut beneath: Vec<_> = layers.collect();
    let ground = beneath.pop();
    for (index, look) in beneath.into_iter().enumerate() {
        looks(
            ui,
            if index == 0 { label!("inspection-lying-here") } else { "" },
            [(look, "")].into_iter(),
            pictures,
        );
        if let Some(summary) = summaries.next().filter(|it| !it.is_empty()) {
            text::body(summary, 14.0, theme::ICE).show(ui);
        }
    }
    if let Some(ground) = ground {
        text::italic(text!("inspection-beneath", name = &ground.name), 15.0, FAINT)
            .show_centred(ui);
    }
    terrain.into_iter().for_each(|terrain| effects(ui, terrain));
}

/// What some terrain does, and the harm of standing on it.
fn effects(ui: &mut Ui, terrain: &TerrainView) {
    if terrain.danger > 0 {
        text::bold(text!("inspection-damage-stand-here", danger = terrain.danger), 15.0, RED)
            .show(ui);
    }
    if !terrain.summary.is_empty() {
        text::body(format!("{}.", terrain.summary), 15.0, theme::ICE).show(ui);
    }
}

fn header(ui: &mut Ui, look: &Look, kind: &str, pictures: &Pictures) {
    ui.vertical_centered(|ui| {
        if pictures.has_portrait(look) {
            pictures.portrait(ui, look, 96.0);
        }
        ui.spacing_mut().item_spacing.y = 0.0;
        text::heading(&look.name, 22.0, theme::mix(theme::of(look), WHITE, 0.3)).show_centred(ui);
        text::italic(kind, 15.0, MUTED).show_centred(ui);
    });
    ui.add_space(4.0);
}

/// Who it is, beside its portrait, so that how it fights needs no scrolling.
fn identity(ui: &mut Ui, unit: &UnitView, has_stats: bool) {
    let stance = match unit.side {
        Side::Player => label!("inspection-you"),
        Side::Enemy => super::sight::stance(unit),
        Side::Neutral => label!("inspection-neither-friend-nor"),
        _ => label!("inspection-ally"),
    };
    let colour = theme::mix(theme::of(&unit.look), WHITE, 0.3);
    text::heading(&unit.look.name, 19.0, colour).leading(21.0).show(ui);
    text::italic(&unit.classification, 14.5, MUTED).leading(16.0).show(ui);
    text::bold(stance, 14.5, theme::of_side(unit.side)).show(ui);
    ui.add_space(5.0);
    if !has_stats {
        return;
    }
    let generation = format!("{:+}", unit.generation);
    for (stat, value) in [(stat::ATTACK, unit.attack.to_string()), (stat::GENERATION, generation)] {
        let name = text::body(stat.name(), 14.0, TEXT);
        stat.explain(&layout::ends(ui, name, text::bold(value, 16.0, stat.colour)));
    }
}

fn creature<'a>(
    ui: &mut Ui,
    unit: &UnitView,
    notes: impl Iterator<Item = &'a Note>,
    seen: &Observation,
    pictures: &Pictures,
) {
    let has_stats = stat::has_energy(&seen.player);
    let side = if ui.available_width() < 280.0 { 96.0 } else { 144.0 };
    layout::beside(
        ui,
        |ui| pictures.portrait(ui, &unit.look, side),
        |ui| identity(ui, unit, has_stats),
    );
    Bar::health(unit).show(ui, stat::HEALTH.name());
    if unit.max_ce > 0 {
        Bar::energy(unit).show(ui, stat::ENERGY.name());
    }
    if unit.side == Side::Player && has_stats {
        stat::tiles(ui, |columns: &mut [Ui; 3]| {
            let stats = [stat::EFFICIENCY, stat::POWER, stat::CLOSE_COMBAT];
            for (ui, stat) in columns.iter_mut().zip(stats) {
                stat.tile(ui, &(stat.value)(&seen.player));
            }
        });
    }

    looks(ui, label!("inspection-force"), unit.in_force.iter().map(|look| (look, "")), pictures);
    let statuses = unit.statuses.iter().map(|status| (&status.look, status.remaining.as_str()));
    looks(ui, label!("inspection-statuses"), statuses, pictures);
    facts(ui, label!("inspection-techniques"), &unit.techniques);
    equipment(ui, unit, pictures);
    let worn = |fact: &&Fact| unit.equipment.iter().any(|look| look.name == fact.title);
    facts(ui, label!("inspection-details"), unit.facts.iter().filter(|fact| !worn(fact)));
    notes.for_each(|note| fact(ui, &note.title, &note.text));
    frame::flourish(ui);
    text::italic(&unit.look.description, 15.0, MUTED).show_centred(ui);
}

/// A section of things with icons, each with a short note. With none it is left out.
fn looks<'a>(
    ui: &mut Ui,
    title: &str,
    looks: impl Iterator<Item = (&'a Look, &'a str)>,
    pictures: &Pictures,
) {
    for (index, (look, note)) in looks.enumerate() {
        if index == 0 && !title.is_empty() {
            frame::section(ui, title);
        }
        let icon = |ui: &mut Ui| pictures.icon(ui, look, 1.0);
        layout::beside(ui, icon, |ui| {
            let name = text::bold(&look.name, 15.0, theme::mix(theme::of(look), WHITE, 0.3));
            layout::ends(ui, name, text::body(note, 14.0, TEXT));
            text::body(&look.description, 14.0, MUTED).show(ui);
        });
    }
}

/// Each piece with its icon, and with the fact that tells what it does.
fn equipment(ui: &mut Ui, unit: &UnitView, pictures: &Pictures) {
    if !unit.equipment.is_empty() {
        frame::section(ui, label!("inspection-equipment"));
    }
    for look in &unit.equipment {
        let effect = unit.facts.iter().find(|fact| fact.title == look.name);
        let icon = |ui: &mut Ui| pictures.icon(ui, look, 1.0);
        layout::beside(ui, icon, |ui| {
            text::bold(&look.name, 15.0, WHITE).show(ui);
            text::body(effect.map_or(&look.description, |fact| &fact.text), 14.0, TEXT).show(ui);
        });
    }
}

fn facts<'a>(ui: &mut Ui, title: &str, facts: impl IntoIterator<Item = &'a Fact>) {
    for (index, each) in facts.into_iter().enumerate() {
        if index == 0 {
            frame::section(ui, title);
        }
        fact(ui, &each.title, &each.text);
    }
}

fn fact(ui: &mut Ui, title: &str, words: &str) {
    text::bold(format!("{title}  "), 14.5, GOLD_LIGHT).then(text::body(words, 14.5, TEXT)).show(ui);
}
