//! The gold ring that lets keys and gamepads reach whatever can be clicked or explained.
//!
//! Each widget reports itself as it is drawn, so the ring moves among those of the last pass.

use std::collections::HashMap;

use bevy_egui::egui::response::Flags;
use bevy_egui::egui::style::ScrollAnimation;
use bevy_egui::egui::{
    Context, Id, LayerId, Pos2, Rect, Response, Shape, Stroke, StrokeKind, Ui, UiKind, Vec2, vec2,
};

use crate::frame;
use crate::theme::{GOLD_LIGHT, VOID};

/// Something that the ring can rest on.
#[derive(Clone, Copy)]
struct Stop {
    id: Id,
    layer: LayerId,
    rect: Rect,
    /// The part of it that has not scrolled away.
    visible: Rect,
    /// Otherwise it only has a tooltip.
    clickable: bool,
}

/// Where the ring is, and what has been asked of it in this pass.
#[derive(Clone, Default)]
pub struct Ring {
    on: Option<Stop>,
    /// The stops in front at the last pass, the clickable ones first.
    stops: Vec<Stop>,
    reported: Vec<Stop>,
    preferred: Vec<Id>,
    scope: Option<Id>,
    /// Where it was in the menus that lie under this one.
    remembered: HashMap<Id, Id>,
    /// Whether it is to come out as soon as there is a stop.
    wanted: bool,
    moved: bool,
    scrolled_areas: Vec<Rect>,
    /// What this pass is to do.
    pub asked: Asked,
}

/// What one pass is to do.
#[derive(Clone, Copy, Default)]
pub struct Asked {
    /// Press the stop under the ring.
    pub press: bool,
    /// Scroll down by this many points.
    pub scroll: f32,
    /// Act as if Escape had been pressed.
    pub cancel: bool,
    /// Keep Enter and Space from the screen's own shortcuts.
    pub owns_enter: bool,
}

/// Reads or changes the ring.
pub fn with<R>(ctx: &Context, act: impl FnOnce(&mut Ring) -> R) -> R {
    ctx.data_mut(|data| act(data.get_temp_mut_or_default(Id::NULL)))
}

impl Ring {
    /// Begins a pass over this screen and modal. Says whether the ring can move yet.
    pub fn begin(&mut self, scope: Id, modal: Option<LayerId>, in_menu: bool) -> bool {
        (self.asked, self.moved) = (Asked::default(), false);
        self.scrolled_areas.clear();
        self.stops = std::mem::take(&mut self.reported);
        self.stops.retain(|stop| modal.is_none_or(|modal| modal == stop.layer));
        self.stops.sort_by_key(|stop| !stop.clickable);
        let preferred = std::mem::take(&mut self.preferred);
        let scope = scope.with(modal);
        if self.scope.replace(scope) != Some(scope) {
            self.wanted = (self.on.take().is_some() || self.wanted) && in_menu;
            self.remembered.retain(|_, _| in_menu);
            return false;
        }
        let find = |id: &Id| self.stops.iter().find(|stop| stop.id == *id).copied();
        if let Some(was) = self.on {
            // What it was on may have been sold, learned or renamed.
            let gap = |stop: &&Stop| stop.rect.center().distance_sq(was.rect.center()) as u32;
            let like = self.stops.iter().filter(|stop| stop.clickable == was.clickable);
            self.on = find(&was.id).or_else(|| like.min_by_key(gap).copied());
            self.remembered.insert(scope, was.id);
        } else if self.wanted && !self.stops.is_empty() {
            let usual = self.remembered.get(&scope).into_iter().chain(&preferred).find_map(find);
            self.go(usual.or(self.stops.first().copied()));
        }
        true
    }

    /// Whether it is out, or about to be.
    pub fn is_out(&self) -> bool {
        self.on.is_some() || self.wanted
    }

    /// Whether it comes out in the next pass, so that a press should wait for it.
    pub fn is_arriving(&self) -> bool {
        self.wanted && !self.stops.is_empty()
    }

    /// Brings it out on what most players want next, unless it is out.
    pub fn summon(&mut self) {
        self.wanted = self.on.is_none();
    }

    /// Puts it away.
    pub fn leave(&mut self) {
        (self.on, self.wanted) = (None, false);
    }

    /// Moves it one stop on, or back, in the order of drawing.
    pub fn step(&mut self, forward: bool) {
        let count = self.stops.len();
        let clickable = self.stops.iter().filter(|stop| stop.clickable).count();
        let present = self.on.and_then(|on| self.stops.iter().position(|stop| stop.id == on.id));
        let next = match (present, forward) {
            (Some(index), true) => (index + 1) % count,
            (Some(index), false) => (index + count - 1) % count,
            (None, true) => 0,
            (None, false) => clickable.saturating_sub(1),
        };
        self.go(self.stops.get(next).copied());
    }

    /// Moves it to the nearest stop that lies this way.
    pub fn shift(&mut self, way: Vec2) {
        let Some(from) = self.on else { return self.summon() };
        let costs = self.stops.iter().filter_map(|stop| Some((stop.cost(&from, way)?, *stop)));
        self.go(costs.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, stop)| stop));
    }

    fn go(&mut self, stop: Option<Stop>) {
        if stop.is_some() {
            (self.on, self.moved, self.wanted) = (stop, true, false);
        }
    }

    fn is_on(&self, id: Id) -> bool {
        self.on.is_some_and(|stop| stop.id == id)
    }
}

impl Stop {
    /// How poor a choice it is for a move this way, if it lies that way at all.
    fn cost(&self, from: &Self, way: Vec2) -> Option<f32> {
        /// Enough to finish a list that scrolls before leaving it, and to prefer buttons.
        const DETOUR: f32 = 400.0;
        let apart = self.rect.center() - from.rect.center();
        let gaps = apart.abs() - (self.rect.size() + from.rect.size()) / 2.0;
        let (along, across) = if way.y == 0.0 { (0, 1) } else { (1, 0) };
        let ahead = apart[along] * way[along] > 0.0 && gaps[along] > -2.0;
        let aside = 3.0 * gaps[across].max(0.0) + 0.05 * apart[across].abs();
        ahead.then_some(gaps[along] + aside + if self.clickable { 0.0 } else { DETOUR })
    }
}

/// Makes a clickable thing a stop. A press of the ring counts as a click on it.
pub fn reach(response: &mut Response) {
    if report(response, true) && response.sense.senses_click() {
        let pressed = with(&response.ctx, |ring| std::mem::take(&mut ring.asked.press));
        response.flags.set(Flags::FAKE_PRIMARY_CLICKED, pressed || response.clicked());
    }
}

/// Makes something with a tooltip a stop, and says whether the ring is on it.
pub fn explains(response: &Response) -> bool {
    report(response, false)
}

/// Has a gamepad's ring begin here, unless something before it has asked the same.
pub fn prefer(response: &Response) {
    with(&response.ctx, |ring| ring.preferred.push(response.id));
}

/// Whether a widget was drawn in the last pass too, with no modal over it.
pub fn was_in_front(response: &Response) -> bool {
    with(&response.ctx, |ring| ring.stops.iter().any(|stop| stop.id == response.id))
}

/// Whether something clickable has been drawn at this point in this pass.
pub fn covers(ctx: &Context, pos: Pos2) -> bool {
    with(ctx, |ring| ring.reported.iter().any(|stop| stop.clickable && stop.visible.contains(pos)))
}

fn report(response: &Response, clickable: bool) -> bool {
    // As is all that is laid out only to be measured.
    if !response.enabled() {
        return false;
    }
    let Response { id, layer_id: layer, rect, interact_rect: visible, .. } = *response;
    let (is_on, arrived) = with(&response.ctx, |ring| {
        let is_new = !ring.reported.iter().any(|stop| stop.id == id);
        if is_new {
            ring.reported.push(Stop { id, layer, rect, visible, clickable });
        }
        (ring.is_on(id), ring.is_on(id) && ring.moved && is_new)
    });
    if arrived && !visible.expand(1.0).contains_rect(rect) {
        response.scroll_to_me_animation(None, ScrollAnimation::none());
    }
    is_on
}

/// Scrolls the area that holds this text, if that is asked for and the area is in front.
pub fn scroll_around(ui: &Ui) {
    let distance = with(ui.ctx(), |ring| ring.asked.scroll);
    if distance == 0.0
        || !ui.stack().contained_in(UiKind::ScrollArea)
        || !ui.memory(|memory| memory.allows_interaction(ui.layer_id()))
    {
        return;
    }
    let area = ui.clip_rect();
    let is_first = with(ui.ctx(), |ring| {
        let is_first = !ring.scrolled_areas.iter().any(|done| done.contains(area.center()));
        ring.scrolled_areas.push(area);
        is_first
    });
    if is_first {
        ui.scroll_with_delta_animation(vec2(0.0, -distance), ScrollAnimation::none());
    }
}

/// The layer that the ring is in, and the part in view of what it is on.
pub fn outline(ctx: &Context) -> Option<(LayerId, Rect)> {
    let on = with(ctx, |ring| ring.reported.iter().find(|stop| ring.is_on(stop.id)).copied())?;
    on.visible.is_positive().then_some((on.layer, on.visible))
}

/// Paints the ring over everything else in its layer.
pub fn paint(ctx: &Context) {
    let Some((layer, rect)) = outline(ctx) else { return };
    let rect = rect.expand(2.0);
    let line = |width, colour| {
        Shape::rect_stroke(rect, 3.0, Stroke::new(width, colour), StrokeKind::Middle)
    };
    let painter = ctx.layer_painter(layer);
    painter.extend([line(4.0, VOID), line(2.0, GOLD_LIGHT)]);
    for corner in [rect.left_top(), rect.right_top(), rect.left_bottom(), rect.right_bottom()] {
        painter
            .extend([frame::diamond(corner, 6.0, VOID), frame::diamond(corner, 4.5, GOLD_LIGHT)]);
    }
}
