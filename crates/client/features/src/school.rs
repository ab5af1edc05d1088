//! What a run has of the School: its feats, its difficulty, the Descent, and the panel that lists them.

use bevy::prelude::App;
use bevy_egui::egui::{Context, Ui};
use controls::{Action, AddAction, Group, Preset};
use rules::{DescentView, Difficulty, FeatView, Feats, Look, Text, TwistsInForce, label, text};
use session::{AddToWindow, Call, Intent, Layer, Modal, Run, Scope};
use shell::{AddPanel, Caption, Goal, Link, Panel};
use widgets::theme::{GREEN, ICE, MUTED, PURPLE, RED};
use widgets::{frame, layout, theme};

/// The run's feats, and all that the School has changed in it.
pub const PANEL: Modal = Modal::new("feats", Layer::Panel).readable();

/// Adds the feature.
pub fn plugin(app: &mut App) {
    let key = Action::new("feats", Group::Panels, text!("school-panel"), Intent::Toggle(PANEL));
    app.add_action(key.keys(&["!"])).add_panel(PANEL, show);
    let technique = Action::ability('N', text!("school-technique"));
    app.add_action(technique.in_preset(Preset::Laptop, &["$"]).in_preset(Preset::Vi, &["$"]));
    app.add_to_window(goals).add_to_window(captions).add_to_window(way_down);
    app.add_to_window(|run, all| {
        let has_feats = !run.seen.list::<Feats>().is_empty();
        let has_any = has_feats || !run.seen.list::<TwistsInForce>().is_empty();
        let label = || if has_feats { text!("school-link") } else { text!("school-link-bonuses") };
        all.extend(has_any.then(|| Link { modal: PANEL, label: label() }));
    });
}

fn task(feat: &FeatView) -> Text {
    text!("school-feat-task", what = &feat.what, have = feat.have, need = feat.need)
}

fn goals(run: &Run, all: &mut Vec<Goal>) {
    all.extend(run.seen.list::<Feats>().iter().map(|feat| Goal {
        look: feat.look.clone(),
        progress: (feat.have, feat.need),
        help: vec![task(feat), text!("school-feat-pays", pay = &feat.pay)],
        panel: PANEL,
    }));
}

fn captions(run: &Run, all: &mut Vec<Caption>) {
    let names = |section: &str| {
        let own = run.seen.list::<TwistsInForce>().iter().filter(|it| it.section == section);
        Text::list(own.map(|it| &it.look.name))
    };
    all.extend(run.seen.get::<Difficulty>().map(|it| Caption {
        words: text!("school-step", step = it.0),
        colour: RED,
        help: names("difficulty"),
    }));
    all.extend(run.seen.get::<DescentView>().filter(|it| it.depth > 0).map(|it| Caption {
        words: text!("school-descent", depth = it.depth),
        colour: PURPLE,
        help: text!(
            "school-descent-help",
            health = it.health,
            damage = it.damage,
            mutations = names("mutations"),
            floors = it.next_mutation
        ),
    }));
}

fn way_down(run: &Run, all: &mut Vec<Call>) {
    all.extend(DescentView::way_in(&run.seen).map(|command| Call {
        rank: Call::SPARE - 1,
        label: text!("school-descend"),
        action: "confirm",
        intent: Intent::request("descend", Scope::OnMap, move |world| {
            _ = orders::play_or_ask(world, command.clone())
        }),
    }));
}

fn show(ctx: &Context, panel: &Panel) {
    let (feats, twists) = (panel.run.seen.list::<Feats>(), panel.run.seen.list::<TwistsInForce>());
    layout::modal(ctx, label!("school-panel"), 680.0, |ui| {
        layout::modal_body(ui, |ui| {
            if feats.is_empty() && twists.is_empty() {
                widgets::text::italic(label!("school-panel-empty"), 17.0, MUTED).show_centred(ui);
            }
            if !feats.is_empty() {
                frame::section(ui, label!("school-link"));
            }
            for feat in feats {
                let words = Text::phrases([task(feat), text!("school-feat-pays", pay = &feat.pay)]);
                row(ui, panel, &feat.look, &words, feat.have >= feat.need);
            }
            for section in twists.chunk_by(|a, b| a.section == b.section) {
                frame::section(ui, &section[0].heading);
                section.iter().for_each(|it| row(ui, panel, &it.look, &it.summary, false));
            }
        });
        panel.close(ui, label!("lands-close"));
    });
}

fn row(ui: &mut Ui, panel: &Panel, look: &Look, words: &Text, is_done: bool) {
    layout::beside(
        ui,
        |ui| panel.pictures.icon(ui, look, 1.0),
        |ui| {
            let done = widgets::text::bold(
                if is_done { label!("school-feat-done") } else { "" },
                15.0,
                GREEN,
            );
            layout::ends(ui, widgets::text::bold(&look.name, 16.0, theme::of(look)), done);
            widgets::text::body(words.capitalized().as_sentence(), 14.0, ICE).show(ui);
        },
    );
}
