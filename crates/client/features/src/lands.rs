//! A land's name and title card, the map of the route, and the ending.

use ::lands::{EndingView, LandView, RouteView};
use bevy::prelude::*;
use bevy_egui::egui::Context;
use controls::{Action, AddAction, Group, Preset};
use rules::{Command, label, text};
use session::{AddToWindow, Intent, Layer, Modal, Phase, Played, Run, Scope, Screen, commands};
use shell::{AddPanel, Announcement, Caption, Chart, Ending, Link, Offering, Panel, Stop, chart};
use widgets::theme::{ICE, ORANGE, WHITE};
use widgets::{button, layout, theme};

/// The map of the stretch.
pub const PANEL: Modal = Modal::new("route", Layer::Panel).readable();

/// Adds the feature.
pub fn plugin(app: &mut App) {
    let key = Action::new("route", Group::Panels, text!("lands-map"), Intent::Open(PANEL));
    let key = key.keys(&["/"]).in_preset(Preset::Vi, &["#"]);
    app.add_action(key).add_panel(PANEL, show);
    app.add_systems(Update, announce.in_set(Phase::Draw).run_if(in_state(Screen::Playing)));
    app.add_to_window(caption).add_to_window(offered).add_to_window(charted);
    app.add_to_window(|run, all| {
        all.extend(
            run.seen.get::<RouteView>().map(|_| Link { modal: PANEL, label: text!("lands-link") }),
        );
    });
    app.add_to_window(|run, all| {
        all.extend(run.seen.get().map(|EndingView(look)| Ending(look.clone())))
    });
}

fn caption(run: &Run, all: &mut Vec<Caption>) {
    // The first land is only a default until it has been chosen.
    if run.seen.turn == 0 && RouteView::asked(&run.seen).is_some_and(|it| !it.lands.is_empty()) {
        return;
    }
    all.extend(run.seen.get::<LandView>().filter(|it| !it.is_territory).map(
        |LandView { land, .. }| Caption {
            words: land.look.name.clone(),
            colour: theme::mix(theme::of(&land.look), WHITE, 0.3),
            help: land.rule.clone(),
        },
    ));
}

fn offered(run: &Run, all: &mut Vec<Offering>) {
    all.extend(RouteView::asked(&run.seen).into_iter().flat_map(|it| &it.lands).map(|land| {
        let boss = land.boss.iter().map(|it| (text!("lands-boss", name = &it.name), ORANGE));
        Offering {
            look: land.look.clone(),
            is_pictured: true,
            sort: text!("lands-land"),
            colour: theme::of(&land.look),
            lines: [(land.rule.clone(), ICE), (land.fear.clone(), WHITE)]
                .into_iter()
                .chain(boss)
                .collect(),
            glossary: Vec::new(),
        }
    }));
}

fn charted(run: &Run, all: &mut Vec<Chart>) {
    let Some(route) = run.seen.get::<RouteView>() else { return };
    let is_asked = RouteView::asked(&run.seen).is_some() && route.lands.is_empty();
    let options = run.seen.prompt.iter().filter(|_| is_asked).flat_map(|it| &it.options);
    let (mut columns, mut reached) = (Vec::new(), None::<Vec<usize>>);
    for (floor, row) in (route.first..).zip(&route.rows) {
        let is_next = floor == run.seen.floor + 1;
        let is_free = is_next && is_clickable(run, route);
        let is_settled = row.iter().any(|it| it.is_taken) && !is_free;
        let stops = Vec::from_iter(row.iter().enumerate().map(|(place, it)| {
            let is_reached = !is_settled && reached.as_ref().is_none_or(|all| all.contains(&place));
            let asked = options.clone().position(|option| is_next && option.id == it.node);
            Stop {
                look: it.look.clone(),
                danger: it.danger,
                note: it.foes.clone(),
                ways: it.ways.clone(),
                is_taken: it.is_taken,
                is_open: it.is_taken || is_reached,
                option: asked.or((is_free && is_reached).then_some(place)),
            }
        }));
        reached =
            Some(stops.iter().filter(|it| it.is_open).flat_map(|it| it.ways.clone()).collect());
        let heading = match floor == run.seen.floor {
            true => text!("lands-this-floor", floor = floor),
            false => text!("lands-floor", floor = floor),
        };
        columns.push((heading, stops));
    }
    let note = text!("lands-note", land = &route.land.look.name, rule = &route.land.rule);
    all.push(Chart { is_asked, note, columns });
}

/// Whether the next floor can be chosen now. A new stretch's land has to be chosen first.
fn is_clickable(run: &Run, route: &RouteView) -> bool {
    can_choose(run, route)
        && run.seen.floor >= route.first
        && !route.row(run.seen.floor + 1).is_empty()
}

fn can_choose(run: &Run, route: &RouteView) -> bool {
    route.can_choose && run.seen.prompt.is_none() && !run.is_recorded()
}

fn show(ctx: &Context, panel: &Panel) {
    let (run, route) = (panel.run, panel.run.seen.get::<RouteView>());
    layout::modal(ctx, label!("lands-map"), chart::WIDTH, |ui| {
        layout::modal_body(ui, |ui| {
            let Some((chart, route)) = panel.added.all::<Chart>().first().zip(route) else {
                widgets::text::italic(label!("lands-no-route"), 17.0, WHITE).show_centred(ui);
                return;
            };
            let clicked = chart::show(ui, chart, panel.pictures).filter(|_| !chart.is_asked);
            if let Some(place) = clicked.and_then(|it| route.row(run.seen.floor + 1).get(it)) {
                panel.ask(take(place.choose()));
            }
        });
        if route.is_some_and(|it| is_clickable(run, it)) {
            widgets::text::body(label!("lands-click"), 16.0, ICE).show_centred(ui);
        } else if route.is_some_and(|it| can_choose(run, it))
            && ui
                .vertical_centered(|ui| button::plain(ui, label!("lands-choose"), 240.0))
                .inner
                .clicked()
        {
            panel.ask(Intent::Back);
            panel.ask(Intent::Play(RouteView::reconsider()));
        }
        panel.close(ui, label!("lands-close"));
    });
}

/// Has the question asked again, and answers it at once.
fn take(answer: Command) -> Intent {
    Intent::request("take a way", Scope::InRun, move |world| {
        _ = commands::play(world, &RouteView::reconsider()) && commands::play(world, &answer);
    })
}

fn announce(
    run: Res<Run>,
    mut played: MessageReader<Played>,
    mut announcements: MessageWriter<Announcement>,
) {
    let events = played.read().flat_map(|Played(report)| &report.events);
    let entries = events.filter(|event| event.kind == "land_entered").count();
    if let Some(LandView { land, .. }) = run.seen.get().filter(|_| entries > 0) {
        let kind = text!("territories-floor", floor = run.seen.floor);
        announcements.write(Announcement { look: land.look.clone(), kind });
    }
}
