//! The game with the mechanic in `../mechanic.rs`, and one feature plugin that gives it a gauge, a
//! panel and a key.
//!
//! ```sh
//! cargo run --bin second-wind-window -- --content examples/second_wind/pack --clan gojo --birth second_wind=1
//! ```

use std::process::ExitCode;

use bevy::prelude::App;
use bevy_egui::egui::Context;
use controls::{Action, AddAction};
use rules::{TextFile, label, text};
use second_wind::{Breaths, second_wind};
use session::{AddToWindow, Intent, Layer, Modal, Run};
use shell::{AddPanel, Gauge, Panel, PanelButton};
use widgets::theme::{MUTED, TEAL, TEXT as INK};
use widgets::{layout, stat};

static TEXT: TextFile = TextFile::new("second_wind_window", include_str!("window.ftl"));

const PANEL: Modal = Modal::new("breaths", Layer::Panel).readable();

fn main() -> ExitCode {
    cursedrl::run(|ruleset| ruleset.with("second_wind", second_wind), feature)
}

fn feature(app: &mut App) {
    app.add_to_window(gauge)
        .add_to_window(button)
        .add_panel(PANEL, panel)
        .add_action(Action::panel(PANEL, text!("name")).keys(&["4"]));
}

fn gauge(run: &Run, gauges: &mut Vec<Gauge>) {
    let Some(&Breaths { left, all }) = run.seen.player.get() else { return };
    let caption = text!("caption", left = left, all = all);
    let gauge = Gauge::new(text!("name"), caption, (left as i32, all as i32), TEAL);
    gauges.push(Gauge { help: vec![text!("help")], intent: Some(Intent::Open(PANEL)), ..gauge });
}

fn button(run: &Run, buttons: &mut Vec<PanelButton>) {
    if run.seen.player.get::<Breaths>().is_some() {
        buttons.push(PanelButton::new(PANEL, text!("button"), text!("name")));
    }
}

fn panel(ctx: &Context, panel: &Panel) {
    let (left, all) = panel.player.get::<Breaths>().map_or((0, 0), |it| (it.left, it.all));
    layout::modal(ctx, label!("name"), 420.0, |ui| {
        widgets::text::body(text!("help"), 16.0, INK).show_centred(ui);
        stat::tiles(ui, |[one, other]| {
            stat::tile(one, label!("left"), &left.to_string(), TEAL);
            stat::tile(other, label!("taken"), &(all - left).to_string(), MUTED);
        });
        panel.close(ui, label!("close"));
    });
}

#[cfg(test)]
mod tests {
    use bevy::input::keyboard::{Key, KeyboardInput};
    use bevy::input::{ButtonState, InputPlugin};
    use bevy::prelude::*;
    use bevy::window::WindowEvent;
    use rules::{Game, Ruleset, Setup, Source};
    use session::{Additions, Lobby, Modals, Screen};

    use super::*;

    #[test]
    fn the_gauge_counts_the_breaths_and_the_key_opens_the_panel() {
        let pack = Source::new("pack.ron", include_bytes!("../pack/second_wind.ron").as_slice());
        let rules =
            Ruleset::classic().with("second_wind", second_wind).load(vec![vec![pack]]).unwrap();
        let mut setup = Setup::default();
        setup.birth.insert("second_wind".into(), 1);
        let mut app = App::new();
        app.insert_resource(Run::new(Game::new(&rules, &setup).unwrap()))
            .insert_resource(Lobby::new(rules, setup));
        app.add_plugins((
            MinimalPlugins,
            bevy::state::app::StatesPlugin,
            InputPlugin,
            WindowPlugin::default(),
        ));
        app.add_plugins((session::plugin, orders::plugin, controls::plugin, feature))
            .insert_state(Screen::Playing);
        app.world_mut().write_message(WindowEvent::KeyboardInput(KeyboardInput {
            key_code: KeyCode::Digit4,
            logical_key: Key::Character("4".into()),
            state: ButtonState::Pressed,
            text: None,
            repeat: false,
            window: Entity::PLACEHOLDER,
        }));
        app.update();
        assert_eq!(
            app.world().resource::<Additions>().all::<Gauge>()[0].caption,
            "Breaths: 3 of 3"
        );
        assert_eq!(app.world().resource::<Modals>().0, [PANEL]);
    }
}
