//! Someone to sit before the screens, which egui_kittest draws with no window.

mod reading;

use std::time::Duration;

use bevy::ecs::component::Mutable;
use bevy::input::gamepad::{RawGamepadButtonChangedEvent, RawGamepadEvent};
use bevy::input::keyboard::{Key, KeyboardInput, NativeKey};
use bevy::input::{ButtonState, InputPlugin};
use bevy::prelude::*;
use bevy::state::app::StatesPlugin;
use bevy::time::TimeUpdateStrategy;
use bevy::window::{ExitCondition, WindowEvent};
use bevy_egui::{EguiContext, EguiPrimaryContextPass, EguiUserTextures, PrimaryEguiContext, egui};
use clap::Parser;
use egui_kittest::Harness;
use egui_kittest::kittest::Queryable;
use launch::GameFlags;
use rules::PlayerView;
use session::{Lobby, Modal, Modals, Run, Screen};

use widgets::focus;

/// Enough for a press to reach the run, and for the result to be laid out.
const FRAMES_TO_SETTLE: usize = 6;

const ROOM: [&str; 4] = ["######", "#@$.a#", "#>...#", "######"];

#[derive(Parser)]
struct Flags {
    #[command(flatten)]
    game: GameFlags,
}

pub struct Player {
    harness: Harness<'static, App>,
    pad: Entity,
    _data: tempfile::TempDir,
}

impl Player {
    pub fn in_main_menu() -> Self {
        Self::on(Screen::MainMenu, &ROOM, "")
    }

    /// In a room with a shop to the east and stairs to the south, with these fields of a player.
    pub fn in_tower(fields: &str) -> Self {
        Self::on(Screen::Playing, &ROOM, fields)
    }

    /// On a map of these rows, where `a` is an enemy that does nothing.
    pub fn on_map(map: &[&str]) -> Self {
        Self::on(Screen::Playing, map, "")
    }

    pub fn in_scenario(scenario: &str) -> Self {
        Self::begin(Screen::Playing, "classic", scenario)
    }

    pub fn haunted(scenario: &str) -> Self {
        Self::begin(Screen::Playing, "haunted", scenario)
    }

    pub fn rogue(scenario: &str) -> Self {
        Self::begin(Screen::Playing, "rogue", scenario)
    }

    /// Has New Game offer both rulesets and suggest one, as a launch with no flags does.
    pub fn offer_haunted(&mut self) {
        let rules = rules::Ruleset::haunted().load(Vec::new()).expect("sound content");
        self.change(|lobby: &mut Lobby| {
            lobby.offer(rules);
            lobby.choose(Lobby::SUGGESTED);
        });
    }

    fn on(screen: Screen, map: &[&str], fields: &str) -> Self {
        let units = r#"{'a': (kind: "ronin", hp: 500, inert: true)}"#;
        Self::begin(
            screen,
            "classic",
            &format!("(map: {map:?}, player: ({fields}), units: {units})"),
        )
    }

    fn begin(screen: Screen, ruleset: &str, scenario: &str) -> Self {
        Self::launch(screen, &["--ruleset", ruleset], Some(scenario), None)
    }

    /// In a window of this size, with the real camera.
    pub fn in_window(size: [u32; 2], flags: &[&str], scenario: Option<&str>) -> Self {
        let mut player = Self::launch(Screen::Playing, flags, scenario, Some(size));
        player.pause();
        player
    }

    fn launch(
        screen: Screen,
        flags: &[&str],
        scenario: Option<&str>,
        size: Option<[u32; 2]>,
    ) -> Self {
        let folder = tempfile::tempdir().expect("a temporary folder");
        let path = folder.path().join("scenario.ron");
        let mut words = [&["cursedrl"], flags].concat();
        if let Some(scenario) = scenario {
            std::fs::write(&path, scenario).expect("a writable folder");
            words.extend(["--scenario", path.to_str().expect("a plain path")]);
        }
        let flags = Flags::parse_from(words).game;
        let rules = flags.rules().expect("the built-in rules");

        let exit_condition = ExitCondition::DontExit;
        let no_window = WindowPlugin { primary_window: None, exit_condition, ..default() };
        let mut app = App::new();
        let (game, start) = flags.start(&rules).expect("a valid scenario");
        app.insert_resource(session::SaveState::open(folder.path().into()).expect("a thread"));
        let origin = flags.origin(None).expect("a known ruleset");
        app.insert_resource(session::Packs {
            list: launch::ModList::open(&origin, folder.path(), || None),
            origin,
        });
        app.insert_resource(Lobby::new(rules, flags.setup().expect("valid flags")))
            .add_plugins((MinimalPlugins, StatesPlugin, InputPlugin, no_window))
            .init_resource::<Assets<Image>>()
            .init_resource::<EguiUserTextures>()
            .add_plugins(cursedrl::interface)
            .insert_resource(widgets::clipboard::Clipboard::absent())
            .insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_millis(50)));
        app.world_mut().resource_mut::<NextState<Screen>>().set(screen);
        if screen == Screen::Playing {
            session::begin_run(app.world_mut(), game, start);
        }
        let window = Window { resolution: size.unwrap_or([1024, 600]).into(), ..default() };
        let zoom = widgets::zoom_factor(&window, &default());
        let pixels = window.size().to_array();
        if size.is_some() {
            app.add_plugins(scene::without_a_picture).world_mut().spawn(window);
        }
        let pad = app.world_mut().spawn(Gamepad::default()).id();

        let mut has_fonts = false;
        let frame = move |ui: &mut egui::Ui, app: &mut App| {
            if std::mem::replace(&mut has_fonts, true) {
                app.update();
                app.world_mut().run_schedule(EguiPrimaryContextPass);
            } else {
                let mut context = EguiContext::default();
                *context.get_mut() = ui.ctx().clone();
                ui.ctx().set_fonts(widgets::fonts::bundled());
                widgets::theme::apply(ui.ctx());
                ui.ctx().set_zoom_factor(zoom);
                app.world_mut().spawn((context, PrimaryEguiContext));
            }
        };
        let harness = Harness::builder().with_size(pixels).build_ui_state(frame, app);
        let mut player = Self { harness, pad, _data: folder };
        player.settle();
        player
    }

    pub fn settle(&mut self) {
        self.harness.run_steps(FRAMES_TO_SETTLE);
    }

    /// Does nothing for as long as it takes to read a prompt.
    pub fn pause(&mut self) {
        (0..4).for_each(|_| self.settle());
    }

    pub fn click_tile(&mut self, tile: rules::Pos) {
        self.click_map(self.tile(tile).center());
    }

    /// Tells both the controls and egui, as the real window does.
    pub fn click_map(&mut self, at: egui::Pos2) {
        let window = Entity::PLACEHOLDER;
        self.hover(at);
        let position = Vec2::new(at.x, at.y) * self.ctx().zoom_factor();
        self.world().write_message(WindowEvent::CursorMoved(CursorMoved {
            window,
            position,
            delta: None,
        }));
        for state in [ButtonState::Pressed, ButtonState::Released] {
            let click =
                bevy::input::mouse::MouseButtonInput { button: MouseButton::Left, state, window };
            self.world().write_message(WindowEvent::MouseButtonInput(click));
        }
        self.settle();
    }

    pub fn hover(&mut self, at: egui::Pos2) {
        self.harness.hover_at(at);
        self.settle();
    }

    pub fn drag(&mut self, from: egui::Pos2, to: egui::Pos2) {
        for (pos, pressed) in [(from, true), (to, false)] {
            self.hover(pos);
            let (button, modifiers) = (egui::PointerButton::Primary, default());
            self.harness.event(egui::Event::PointerButton { pos, button, pressed, modifiers });
            self.settle();
        }
    }

    /// Flicks the left stick, with y downward.
    pub fn flick(&mut self, way: rules::Pos) {
        use bevy::input::gamepad::RawGamepadAxisChangedEvent;
        for lean in [1.0, 0.0] {
            for (axis, value) in
                [(GamepadAxis::LeftStickX, way.x), (GamepadAxis::LeftStickY, -way.y)]
            {
                let event = RawGamepadAxisChangedEvent::new(self.pad, axis, value as f32 * lean);
                self.world().write_message(RawGamepadEvent::Axis(event));
            }
            self.harness.run_steps(3);
        }
    }

    /// Does the camera's work: centres the player, with tiles of this size.
    pub fn watch_map(&mut self, tile: f32) {
        let (area, here) = (self.get::<session::MapViewport>().rect, self.character().unit.pos);
        let origin = area.center() - (Vec2::new(here.x as f32, here.y as f32) + 0.5) * tile;
        self.world().insert_resource(session::MapProjection {
            area,
            origin,
            tile: Vec2::splat(tile),
        });
        self.settle();
    }

    pub fn click(&mut self, words: &str) {
        self.click_at(self.place_of(words).center());
    }

    /// Clicks the only text field.
    pub fn click_field(&mut self) {
        self.click_at(self.harness.get_by_role(egui::accesskit::Role::TextInput).rect().center());
    }

    /// Whether a paragraph holds these words.
    pub fn says(&self, words: &str) -> bool {
        let holds = |node: &egui_kittest::kittest::AccessKitNode| {
            node.value().is_some_and(|text| text.contains(words))
        };
        self.harness.query_all_by(holds).next().is_some()
    }

    pub fn change<R: Resource<Mutability = Mutable>>(&mut self, change: impl FnOnce(&mut R)) {
        change(&mut self.world().resource_mut());
        self.settle();
    }

    pub fn click_at(&mut self, pos: egui::Pos2) {
        self.harness.hover_at(pos);
        for pressed in [true, false] {
            let (button, modifiers) = (egui::PointerButton::Primary, default());
            self.harness.event(egui::Event::PointerButton { pos, button, pressed, modifiers });
        }
        self.settle();
    }

    /// Tells both the controls and egui of each key, as the real window does.
    pub fn tap(&mut self, keys: &[KeyCode]) {
        for &key_code in keys {
            for state in [ButtonState::Pressed, ButtonState::Released] {
                self.world().write_message(WindowEvent::KeyboardInput(KeyboardInput {
                    key_code,
                    state,
                    logical_key: Key::Unidentified(NativeKey::Unidentified),
                    text: None,
                    repeat: false,
                    window: Entity::PLACEHOLDER,
                }));
            }
            match key_code {
                KeyCode::Enter => self.harness.key_press(egui::Key::Enter),
                KeyCode::Escape => self.harness.key_press(egui::Key::Escape),
                _ => {}
            }
            self.settle();
        }
    }

    pub fn send(&mut self, intent: session::Intent) {
        self.world().write_message(intent);
        self.settle();
    }

    pub fn watch(&mut self, recording: storage::Recording) {
        viewer::watch(self.world(), recording);
        self.settle();
    }

    pub fn write(&mut self, text: &str) {
        self.harness.event(egui::Event::Text(text.into()));
        self.settle();
    }

    pub fn push(&mut self, buttons: &[GamepadButton]) {
        for &button in buttons {
            for value in [1.0, 0.0] {
                let event = RawGamepadButtonChangedEvent::new(self.pad, button, value);
                self.world().write_message(RawGamepadEvent::Button(event));
            }
            self.settle();
        }
    }

    /// Whether the ring is on a button, and the whole of that is in view.
    pub fn is_on(&self, words: &str) -> bool {
        let ring = focus::outline(&self.harness.ctx);
        ring.is_some_and(|(_, rect)| rect.expand(1.5).contains_rect(self.place_of(words)))
    }

    /// Tabs to a button and presses Enter.
    pub fn choose(&mut self, words: &str) {
        for _ in 0..300 {
            if self.is_on(words) {
                return self.tap(&[KeyCode::Enter]);
            }
            self.tap(&[KeyCode::Tab]);
        }
        panic!("Tab never reaches {words:?}");
    }

    /// How far down the screen a button is.
    pub fn height_of(&self, words: &str) -> f32 {
        self.place_of(words).top()
    }

    pub fn world(&mut self) -> &mut World {
        self.harness.state_mut().world_mut()
    }

    pub fn get<R: Resource>(&self) -> &R {
        self.harness.state().world().resource()
    }

    pub fn find_resource<R: Resource>(&self) -> Option<&R> {
        self.harness.state().world().get_resource()
    }

    pub fn character(&self) -> &PlayerView {
        &self.get::<Run>().seen.player
    }

    pub fn modals(&self) -> &[Modal] {
        &self.get::<Modals>().0
    }

    pub fn screen(&self) -> Screen {
        *self.get::<State<Screen>>().get()
    }
}

/// The ways to work a button by its name: the mouse, and the keyboard.
pub const WAYS: [fn(&mut Player, &str); 2] = [Player::click, Player::choose];
