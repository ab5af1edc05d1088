//! Clicks, drags and the wheel over the map.

use bevy::input::mouse::{MouseScrollUnit, MouseWheel};
use bevy::prelude::*;
use bevy::window::WindowEvent;
use leafwing_input_manager::prelude::*;
use rules::{Observation, Pos, UnitId};
use session::{Intent, MapProjection, MapViewport, ViewChange};

use crate::Device;
use crate::action::Effect;
use crate::dispatcher::ActionDispatcher;
use crate::mapping::Press;
use crate::reading::Reading;

pub(crate) fn plugin(app: &mut App) {
    app.insert_resource(Gestures(
        InputMap::new([
            (Gesture::Select, MouseButton::Left),
            (Gesture::Deselect, MouseButton::Right),
            (Gesture::Pan, MouseButton::Middle),
        ])
        .with(Gesture::ZoomIn, MouseScrollDirection::UP)
        .with(Gesture::ZoomOut, MouseScrollDirection::DOWN),
    ));
    app.add_systems(Update, read_mouse.in_set(Reading::Mouse));
}

/// Something that the mouse does to the map.
#[derive(Actionlike, Reflect, Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
enum Gesture {
    Select,
    Deselect,
    Pan,
    ZoomIn,
    ZoomOut,
}

#[derive(Resource)]
struct Gestures(InputMap<Gesture>);

/// What the mouse was doing at the event being read.
#[derive(Default)]
struct Mouse {
    position: Option<Vec2>,
    panning: bool,
    /// Notches not yet acted on, upward. A touchpad gives parts of one.
    scrolled: f32,
    /// The enemy that was clicked last, and where the mouse was.
    quarry: Option<(UnitId, Vec2)>,
}

/// How far the mouse may slip between two clicks on one enemy, in logical pixels.
const SLIP: f32 = 4.0;

impl Mouse {
    /// The tile that a click is meant for. Units and the camera move, so a mouse that has kept still
    /// goes on clicking the same enemy for as long as that is in sight.
    fn meant(&mut self, tile: Pos, seen: &Observation) -> Pos {
        let still =
            self.quarry.filter(|(_, at)| self.position.is_some_and(|it| it.distance(*at) <= SLIP));
        let same = still.and_then(|(id, _)| seen.enemies().find(|it| it.id == id));
        let pointed = seen.enemies().find(|it| it.tiles().contains(&tile));
        self.quarry = same.or(pointed).map(|it| it.id).zip(self.position);
        let moved = same.filter(|it| !it.tiles().contains(&tile));
        moved.map_or(tile, |it| it.nearest_tile(seen.player.unit.pos))
    }

    fn scroll(&mut self, wheel: &MouseWheel) {
        self.scrolled += match wheel.unit {
            MouseScrollUnit::Line => wheel.y,
            MouseScrollUnit::Pixel => wheel.y / MouseScrollUnit::SCROLL_UNIT_CONVERSION_FACTOR,
        };
    }

    /// At most one notch for each frame, so that a flick does not run through every zoom.
    fn take_notch(&mut self) -> Option<Press> {
        (self.scrolled.abs() >= 1.0).then(|| Press::of_wheel(std::mem::take(&mut self.scrolled)))
    }
}

fn read_mouse(
    mut events: MessageReader<WindowEvent>,
    map: Res<Gestures>,
    viewport: Res<MapViewport>,
    projection: Res<MapProjection>,
    mut mouse: Local<Mouse>,
    mut dispatcher: ActionDispatcher,
) {
    let pointer_free = !viewport.pointer_taken && dispatcher.top_modal().is_none();
    for event in events.read() {
        let pointed = mouse.position.filter(|_| pointer_free).and_then(|at| projection.tile_at(at));
        match event {
            WindowEvent::MouseButtonInput(click) => {
                let gesture = Press::of([click.button]).action(&map.0);
                if gesture == Some(Gesture::Pan) {
                    mouse.panning = click.state.is_pressed() && pointed.is_some();
                }
                if click.state.is_pressed() {
                    dispatcher.use_device(Device::Keyboard);
                    dispatcher.leave_focus();
                    match (gesture, pointed) {
                        (Some(Gesture::Select), Some(tile)) => {
                            let run = dispatcher.run.as_ref();
                            let tile = run.map_or(tile, |run| mouse.meant(tile, &run.seen));
                            dispatcher.send(Intent::Click(tile));
                        }
                        (Some(Gesture::Deselect), Some(tile)) => {
                            dispatcher.send(Intent::RightClick(tile))
                        }
                        // It may be on a button, which speaks for itself.
                        (Some(Gesture::Select), None) => {}
                        _ => dispatcher.send(Intent::Interrupt),
                    }
                }
            }
            WindowEvent::MouseWheel(wheel) if pointed.is_some() => mouse.scroll(wheel),
            WindowEvent::CursorMoved(motion) => {
                let before = mouse.position.replace(motion.position);
                if let Some(before) = before.filter(|_| mouse.panning) {
                    dispatcher.change_view(ViewChange::Pan(motion.position - before));
                }
            }
            WindowEvent::WindowFocused(_) => mouse.panning = false,
            _ => {}
        }
    }
    match mouse.take_notch().and_then(|notch| notch.action(&map.0)) {
        Some(Gesture::ZoomIn) => dispatcher.perform(Effect::Zoom(1)),
        Some(Gesture::ZoomOut) => dispatcher.perform(Effect::Zoom(-1)),
        _ => {}
    }
}
