//! Gamepads. A shoulder button or the left trigger gives the other buttons a second meaning.

use std::time::Duration;

use bevy::input::gamepad::GamepadEvent;
use bevy::prelude::*;
use bevy::window::RequestRedraw;
use bevy::winit::{UpdateMode, WinitSettings};
use session::{Intent, Screen};

use crate::action::Effect;
use crate::dispatcher::{ActionDispatcher, Mode};
use crate::heading::{Heading, Thumb};
use crate::mapping::{LAYERS, NAMES, Press};
use crate::reading::Reading;
use crate::rebinding::Listener;
use crate::repeat::{Held, Source};
use crate::{Device, MenuInput};

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Pad>().add_systems(
        Update,
        (read_pad, scroll_or_pan, poll_while_connected).chain().in_set(Reading::Pad),
    );
}

/// A gamepad cannot wake the window, which must look this often while one is in hand.
const POLL_IN_HAND: Duration = Duration::from_millis(25);

/// It looks this often at one that has been put down. Presses wait in a queue, so none is lost.
const POLL_AT_REST: Duration = Duration::from_millis(250);

/// How long after its last press a gamepad counts as put down.
const PUT_DOWN: Duration = Duration::from_secs(30);

/// How far the right stick scrolls or pans in a second, in points.
const SCROLL_SPEED: f32 = 700.0;
const SCROLL_DEAD_ZONE: f32 = 0.25;

/// A button that gives the others a second meaning, and its name.
type Layer = (GamepadButton, &'static str);

/// All gamepads as one, at the event being read.
#[derive(Resource, Default)]
struct Pad {
    /// Each button that is down, with the layer that it was pressed in.
    down: Vec<(GamepadButton, Option<Layer>)>,
    left_stick: Vec2,
    right_stick: Vec2,
    heading: Heading,
}

impl Pad {
    fn is_down(&self, button: GamepadButton) -> bool {
        self.down.iter().any(|it| it.0 == button)
    }

    fn layer(&self) -> Option<Layer> {
        LAYERS.into_iter().find(|it| self.is_down(it.0))
    }

    fn lean(&self) -> Vec2 {
        use GamepadButton::*;
        let plain = |button| f32::from(self.down.contains(&(button, None)));
        let cross = Vec2::new(plain(DPadRight) - plain(DPadLeft), plain(DPadUp) - plain(DPadDown));
        if cross == Vec2::ZERO { self.left_stick } else { cross }
    }
}

fn read_pad(
    mut events: MessageReader<GamepadEvent>,
    windows: Query<&Window>,
    time: Res<Time>,
    mut pad: ResMut<Pad>,
    mut listener: Listener,
    mut held: ResMut<Held>,
    mut dispatcher: ActionDispatcher,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    // Unlike keys, buttons also arrive while the player is in another program.
    if windows.iter().any(|window| !window.focused) {
        events.clear();
        *pad = default();
    }
    let now = time.elapsed();
    for event in events.read() {
        match event {
            GamepadEvent::Connection(_) => *pad = default(),
            GamepadEvent::Axis(moved) => match moved.axis {
                GamepadAxis::LeftStickX => pad.left_stick.x = moved.value,
                GamepadAxis::LeftStickY => pad.left_stick.y = moved.value,
                GamepadAxis::RightStickX => pad.right_stick.x = moved.value,
                GamepadAxis::RightStickY => pad.right_stick.y = moved.value,
                _ => {}
            },
            GamepadEvent::Button(changed) if !changed.state.is_pressed() => {
                pad.down.retain(|it| it.0 != changed.button);
            }
            GamepadEvent::Button(changed) if !pad.is_down(changed.button) => {
                let layer = pad.layer();
                pad.down.push((changed.button, layer));
                dispatcher.use_device(Device::Pad);
                press(changed.button, layer, &mut listener, &mut held, &mut dispatcher);
            }
            GamepadEvent::Button(_) => {}
        }
        let lean = pad.lean();
        if let Some(thumb) = pad.heading.lean(lean, now) {
            steer(thumb, &pad, &mut held, &mut dispatcher);
        }
    }
    if let Some(thumb) = pad.heading.settle(now) {
        steer(thumb, &pad, &mut held, &mut dispatcher);
    }
    held.waver(pad.heading.is_wavering());
    if pad.heading.is_centred() {
        held.release(Source::Thumb);
    }
    for (button, _) in NAMES.into_iter().filter(|it| !pad.is_down(it.0)) {
        held.release(Source::Button(button));
    }
    if pad.heading.is_wavering() {
        redraw.write(RequestRedraw);
    }
}

fn press(
    button: GamepadButton,
    layer: Option<Layer>,
    listener: &mut Listener,
    held: &mut Held,
    dispatcher: &mut ActionDispatcher,
) {
    use GamepadButton::{DPadDown, DPadLeft, DPadRight, DPadUp};
    let is_step = layer.is_none() && matches!(button, DPadUp | DPadDown | DPadLeft | DPadRight);
    let Some((_, name)) = NAMES.iter().find(|it| it.0 == button && !is_step) else {
        return dispatcher.send(Intent::Interrupt);
    };
    let name = layer
        .filter(|_| *name != "Start")
        .map_or(name.to_string(), |(_, layer)| format!("{layer}+{name}"));
    if listener.take(Device::Pad, &name) {
        return;
    }
    let in_menu = dispatcher.mode() == Mode::Menu;
    // These work the menus however the game's buttons are bound.
    let action = match name.as_str() {
        "A" if in_menu => return dispatcher.navigate(MenuInput::Press),
        "B" | "Start"
            if dispatcher.screen() != Screen::Playing && dispatcher.top_modal().is_none() =>
        {
            return dispatcher.navigate(MenuInput::Cancel);
        }
        "B" if in_menu => Effect::Send(Intent::Back),
        "Start" => Effect::Send(Intent::Back),
        _ => match listener.keymap.effect_of(
            Device::Pad,
            &Press::of_buttons(layer.map(|it| it.0).into_iter().chain([button])),
        ) {
            Some(action) => action,
            None => return dispatcher.send(Intent::Interrupt),
        },
    };
    dispatcher.perform(action.clone());
    held.press(Source::Button(button), action, dispatcher);
}

fn steer(thumb: Thumb, pad: &Pad, held: &mut Held, dispatcher: &mut ActionDispatcher) {
    dispatcher.use_device(Device::Pad);
    let direction = match thumb {
        // A walk that danger has stopped stays stopped until the thumb lets go.
        Thumb::Turned(direction) if dispatcher.mode() != Mode::Aiming => {
            return held.turn(direction);
        }
        Thumb::Pushed(direction) | Thumb::Turned(direction) => direction,
    };
    if dispatcher.mode() == Mode::Menu {
        dispatcher.navigate(MenuInput::Toward(direction));
    } else if pad.is_down(GamepadButton::RightTrigger2) {
        return dispatcher.perform(Effect::Run(direction));
    } else {
        dispatcher.perform(Effect::Step(direction));
    }
    held.press(Source::Thumb, Effect::Step(direction), dispatcher);
}

fn scroll_or_pan(
    pad: Res<Pad>,
    time: Res<Time>,
    mut dispatcher: ActionDispatcher,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    if pad.right_stick.length() < SCROLL_DEAD_ZONE {
        return;
    }
    let moved = pad.right_stick * SCROLL_SPEED * time.delta_secs();
    match dispatcher.mode() {
        Mode::Menu | Mode::Looking => dispatcher.navigate(MenuInput::Scroll(-moved.y)),
        _ => dispatcher.change_view(session::ViewChange::Pan(moved * Vec2::new(-1.0, 1.0))),
    }
    redraw.write(RequestRedraw);
}

fn poll_while_connected(
    pads: Query<(), With<Gamepad>>,
    pad: Res<Pad>,
    time: Res<Time<Real>>,
    mut used_at: Local<Option<Duration>>,
    mut asleep: Local<Option<UpdateMode>>,
    mut settings: ResMut<WinitSettings>,
) {
    if !pad.down.is_empty() || !pad.heading.is_centred() {
        *used_at = Some(time.elapsed());
    }
    if !pads.is_empty() {
        asleep.get_or_insert(settings.focused_mode);
        let in_hand = used_at.is_some_and(|at| time.elapsed() < at + PUT_DOWN);
        let wait = if in_hand { POLL_IN_HAND } else { POLL_AT_REST };
        settings.focused_mode = UpdateMode::reactive_low_power(wait);
    } else if let Some(mode) = asleep.take() {
        settings.focused_mode = mode;
    }
}
