//! Works the focus ring from the keys and the gamepad, one press to a pass.

use std::collections::VecDeque;

use bevy::prelude::*;
use bevy::window::RequestRedraw;
use bevy_egui::egui::{Id, vec2};
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};
use controls::{Device, MenuFocus, MenuInput};
use orders::Aiming;
use session::{Modals, Screen};

use crate::focus::Ring;
use crate::{Draw, focus};

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, (steer.before(Draw::Screen), paint.after(Draw::Modal)));
}

/// A press takes this many passes to show what it has changed.
const PASSES_AFTER_PRESS: u8 = 2;

/// The inputs that wait for the screen to catch up.
#[derive(Default)]
struct Backlog {
    inputs: VecDeque<MenuInput>,
    pause: u8,
}

fn steer(
    mut contexts: EguiContexts,
    mut inputs: MessageReader<MenuInput>,
    screen: Res<State<Screen>>,
    modals: Res<Modals>,
    aiming: Option<Res<Aiming>>,
    device: Res<Device>,
    mut menu: ResMut<MenuFocus>,
    mut backlog: Local<Backlog>,
    mut redraw: MessageWriter<RequestRedraw>,
) -> Result {
    let ctx = contexts.ctx_mut()?;
    let in_menu = *screen.get() != Screen::Playing || !modals.0.is_empty();
    let scope = Id::new((screen.get(), modals.0.last()));
    let modal = ctx.memory(|memory| memory.top_modal_layer());
    focus::with(ctx, |ring| {
        let ready = ring.begin(scope, modal, in_menu);
        // The ring has done its work once it has picked an ability to aim.
        if aiming.is_some_and(|aiming| aiming.is_added()) {
            ring.leave();
        }
        for &input in inputs.read() {
            ring.asked.owns_enter |= input == MenuInput::Press;
            match input {
                MenuInput::Scroll(distance) => ring.asked.scroll += distance,
                MenuInput::Leave => {
                    backlog.inputs.clear();
                    ring.leave();
                }
                _ => backlog.inputs.push_back(input),
            }
        }
        ring.asked.owns_enter |= ring.is_out();
        if in_menu && *device == Device::Pad && !ring.is_out() {
            ring.summon();
            redraw.write(RequestRedraw);
        }
        let ready = ready && !ring.is_arriving();
        let busy = !backlog.inputs.is_empty() || backlog.pause > 0;
        if busy || !ready || ring.asked.scroll != 0.0 {
            redraw.write(RequestRedraw);
        }
        if backlog.pause > 0 {
            backlog.pause -= 1;
        } else if ready && let Some(input) = backlog.inputs.pop_front() {
            obey(ring, input);
            backlog.pause = if ring.asked.press { PASSES_AFTER_PRESS } else { 0 };
        }
        menu.shown = ring.is_out() || !backlog.inputs.is_empty();
    });
    Ok(())
}

fn obey(ring: &mut Ring, input: MenuInput) {
    match input {
        MenuInput::Next => ring.step(true),
        MenuInput::Previous => ring.step(false),
        MenuInput::Toward(way) => ring.shift(vec2(way.offset().x as f32, way.offset().y as f32)),
        MenuInput::Press => ring.asked.press = true,
        MenuInput::Cancel => ring.asked.cancel = true,
        MenuInput::Scroll(_) | MenuInput::Leave => {}
    }
}

fn paint(mut contexts: EguiContexts) -> Result {
    focus::paint(contexts.ctx_mut()?);
    Ok(())
}
