//! The Mods screen, and packs that are dropped on the window.

use std::path::{Path, PathBuf};

use bevy::prelude::*;
use bevy_egui::egui::Ui;
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};
use launch::Listed;
use rules::{Problem, Tone, label, text};
use session::{
    Intent, Layer, Lobby, Modal, Packs, Phase, SaveState, Scope, Screen, commands, modal, packs,
    screen,
};
use widgets::listing::Listing;
use widgets::theme::{GOLD_LIGHT, ICE, MUTED, ORANGE, TEAL, TEXT};
use widgets::{Draw, button, layout, listing, text, tip};

pub fn plugin(app: &mut App) {
    app.add_message::<FileDragAndDrop>().init_resource::<Refused>();
    app.add_systems(Update, take_dropped.in_set(Phase::Input));
    app.add_systems(EguiPrimaryContextPass, draw.in_set(Draw::Modal).run_if(modal::on_top(MODS)));
}

/// The packs in the mods folder.
pub const MODS: Modal = Modal::new("mods", Layer::Menu);

const WIDTH: f32 = 780.0;
const ACTIONS_WIDTH: f32 = 200.0;
const MOST_PROBLEMS: usize = 8;

/// Why the last thing that was dropped is no pack.
#[derive(Resource, Default)]
struct Refused(Option<String>);

/// The intent to open the screen.
pub fn open() -> Intent {
    Intent::request("mods", Scope::Anywhere, show)
}

fn show(world: &mut World) {
    world.insert_resource(Refused::default());
    let folder = world.get_resource::<SaveState>().map(|it| it.folder.clone());
    if let Some((folder, mut packs)) = folder.zip(world.get_resource_mut::<Packs>()) {
        packs.list.refresh(&folder);
        modal::open(world, MODS);
        packs::use_the_chosen(world);
        let rules = world.resource::<Lobby>().rules.clone();
        world.resource_mut::<Packs>().list.note_warnings(&rules);
    }
}

/// Adds a line with the names of a run's packs, if it has any.
pub fn name_all(ui: &mut Ui, names: &[String]) {
    if !names.is_empty() {
        let line = text::body(text!("mods-in-run", names = rules::Text::list(names)), 14.5, TEAL);
        line.truncated(ui.available_width()).show_line(ui);
    }
}

fn take_dropped(mut drops: MessageReader<FileDragAndDrop>, mut intents: MessageWriter<Intent>) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            let path = path_buf.clone();
            intents.write(Intent::request("install", Scope::Anywhere, move |world| {
                install(world, &path)
            }));
        }
    }
}

/// On the main menu the pack is switched on too. Anywhere else that would end what is being done.
fn install(world: &mut World, path: &Path) {
    let Some(folder) = world.get_resource::<SaveState>().map(|it| it.folder.clone()) else {
        return;
    };
    let installed = launch::install(path, &folder).map_err(|why| why.0);
    let is_free = modal::top(world).is_none_or(|it| it == MODS);
    if screen::current(world) == Screen::MainMenu && is_free {
        show(world);
        match installed {
            Ok(path) => packs::change(world, &path, |list| list.switch(&path, true)),
            Err(why) => world.insert_resource(Refused(Some(why))),
        }
        return;
    }
    let news = installed
        .map(|it| text!("mods-installed", name = launch::Mod::at(&it).manifest.name).into());
    let news: String = news.unwrap_or_else(|why| why);
    match screen::current(world) {
        Screen::Playing => commands::note(world, Tone::Warning, news),
        _ => world.resource_mut::<SaveState>().notices.push(news),
    }
}

fn change(
    path: &Path,
    edit: impl Fn(&mut launch::ModList, &Path) + Send + Sync + 'static,
) -> Intent {
    let path = PathBuf::from(path);
    Intent::request("change mods", Scope::Anywhere, move |world| {
        packs::change(world, &path, |list| edit(list, &path))
    })
}

fn draw(
    mut contexts: EguiContexts,
    (packs, save_state): (If<Res<Packs>>, If<Res<SaveState>>),
    refused: Res<Refused>,
    mut intents: MessageWriter<Intent>,
) -> Result {
    let rows = &packs.list.rows;
    layout::modal(contexts.ctx_mut()?, label!("mods-title"), WIDTH, |ui| {
        let advice = if rows.is_empty() { label!("mods-none") } else { label!("mods-order") };
        text::italic(advice, 16.0, TEXT).show_centred(ui);
        text::body(label!("mods-how-to-add"), 14.5, MUTED).show_centred(ui);
        let folder = launch::mods_folder(&save_state.folder).display().to_string();
        text::body(folder, 14.5, ICE).show_centred(ui);
        if let Some(why) = &refused.0 {
            listing::banner(ui, ORANGE, text::body(why, 14.5, TEXT));
        }
        layout::modal_body(ui, |ui| {
            for (at, listed) in rows.iter().enumerate() {
                let can_move = [at > 0, at + 1 < rows.len()];
                intents.write_batch(
                    ui.push_id(&listed.pack.path, |ui| row(ui, listed, can_move)).inner,
                );
            }
        });
        ui.add_space(10.0);
        let pair = [(label!("mods-look-again"), open()), (label!("mods-close"), Intent::Back)];
        intents.write_batch(ui.vertical_centered(|ui| crate::rows::pair(ui, 420.0, pair)).inner);
    });
    Ok(())
}

fn row(ui: &mut Ui, listed: &Listed, can_move: [bool; 2]) -> Option<Intent> {
    let (mut asked, path, is_on) = (None, &listed.pack.path, listed.is_on);
    let actions = |ui: &mut Ui| {
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 6.0;
            let label = if is_on { label!("mods-switch-off") } else { label!("mods-switch-on") };
            if button::small(ui, label, 116.0, listed.pack.folder.is_ok()).clicked() {
                asked = Some(change(path, move |list, path| list.switch(path, !is_on)));
            }
            let moves = [("▲", label!("mods-earlier"), -1), ("▼", label!("mods-later"), 1)];
            for ((sign, note, step), can) in moves.into_iter().zip(can_move) {
                let button = button::small(ui, sign, 36.0, can);
                tip::note(&button, note);
                if button.clicked() {
                    asked = Some(change(path, move |list, path| list.shift(path, step)));
                }
            }
        });
    };
    Listing::new(is_on.then_some(TEAL), ACTIONS_WIDTH).show(ui, |ui| about(ui, listed), actions);
    asked
}

fn about(ui: &mut Ui, Listed { pack, is_on, is_installed, problems }: &Listed) {
    let manifest = &pack.manifest;
    let brief = |words: &str, most| {
        words.chars().filter(|it| !it.is_control()).take(most).collect::<String>()
    };
    let name = text::bold(brief(&manifest.name, 60), 17.0, if *is_on { GOLD_LIGHT } else { TEXT });
    let state = text::bold(if *is_on { label!("mods-on") } else { "" }, 14.0, TEAL);
    name.then(text::body(format!("  {}  ", brief(&manifest.version, 20)), 14.5, MUTED))
        .then(state)
        .show(ui);
    let facts = [
        (!manifest.author.is_empty())
            .then(|| text!("mods-author", author = brief(&manifest.author, 80))),
        manifest
            .ruleset
            .as_ref()
            .filter(|it| *it != "classic")
            .map(|it| text!("mods-ruleset", ruleset = brief(it, 20))),
        (!manifest.needs.is_empty())
            .then(|| text!("mods-needs", names = brief(&manifest.needs.join(", "), 200))),
        Some(match is_installed {
            true => pack.path.file_name().unwrap_or_default().to_string_lossy().into_owned().into(),
            false => text!("mods-from-flag"),
        }),
    ];
    let facts = Vec::from_iter(facts.into_iter().flatten().map(String::from));
    text::body(facts.join(" · "), 14.0, MUTED).show(ui);
    if !manifest.description.is_empty() {
        text::body(brief(&manifest.description, 600), 15.0, TEXT).show(ui);
    }
    for problem in problems.iter().take(MOST_PROBLEMS) {
        ui.add_space(4.0);
        let (kind, colour) = if problem.warning {
            (label!("mods-warning"), GOLD_LIGHT)
        } else {
            (label!("mods-error"), ORANGE)
        };
        let line = text::bold(format!("{kind} "), 14.0, colour).then(text::body(
            place(problem, &pack.path),
            14.0,
            MUTED,
        ));
        let line = line.then(text::body(&problem.message, 14.0, TEXT)).show(ui);
        if !problem.excerpt.is_empty() {
            tip::note(&line, problem.excerpt.trim());
        }
    }
    if problems.len() > MOST_PROBLEMS {
        text::body(
            text!("mods-more-problems", count = problems.len() - MOST_PROBLEMS),
            14.0,
            MUTED,
        )
        .show(ui);
    }
}

/// A problem's file and line, from the top of the pack if it is the pack's own.
fn place(problem: &Problem, pack: &Path) -> String {
    let file = Path::new(&problem.file);
    match file.strip_prefix(pack).unwrap_or(file).display().to_string() {
        file if file.is_empty() => file,
        file => format!("{file}:{}  ", problem.line),
    }
}
