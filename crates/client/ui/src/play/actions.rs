//! The row of buttons at the foot of the window, with which a mouse alone gets about.

use bevy::ecs::system::SystemParam;
use bevy::prelude::Res;
use bevy_egui::egui::{Align2, Rect, Stroke, StrokeKind, Ui, vec2};
use pack::PackView;
use rules::ItemVerb;
use session::{Intent, KeyNames, Modal, Walking};

use super::View;
use crate::kit::{button, frame, layout, text, tip};
use crate::theme::{self, EDGE_LIGHT, FAINT, GOLD, GOLD_LIGHT, OBSIDIAN, TEXT, VOID, WHITE};

/// The height of the buttons.
pub(super) const HEIGHT: f32 = 24.0;
const GAP: f32 = 3.0;

/// The commands of one who has a pack.
const USES: [(ItemVerb, &str, &str); 5] = [
    (hunger::EAT, "Eat", "Eat some of the food that you carry."),
    (consumables::DRINK, "Drink", "Drink an elixir."),
    (consumables::READ, "Read", "Read a talisman."),
    (consumables::ZAP, "Zap", "Point a staff along a line."),
    (pack::THROW, "Throw", "Throw anything. An elixir shatters, and works on whoever it splashes."),
];

/// What the row shows besides the run.
#[derive(SystemParam)]
pub(super) struct Actions<'w> {
    keys: Res<'w, KeyNames>,
    walking: Option<Res<'w, Walking>>,
}

struct Action {
    /// The stable name of its key.
    key: &'static str,
    label: &'static str,
    help: &'static str,
    intent: Intent,
    /// Why it would do nothing now.
    refusal: Option<String>,
}

impl Actions<'_> {
    pub(super) fn show(&self, ui: &mut Ui, rect: Rect, view: &mut View) {
        ui.painter().rect(rect, 0.0, VOID, Stroke::new(super::GAP, VOID), StrokeKind::Outside);
        let actions = self.offered(view);
        let width = ((rect.width() + GAP) / actions.len() as f32 - GAP).floor();
        layout::region(ui, "actions", rect).horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = GAP;
            for action in actions {
                if self.button(ui, &action, width) {
                    view.intents.push(action.intent);
                }
            }
        });
    }

    fn offered(&self, view: &View) -> Vec<Action> {
        let action =
            |key, label, help, intent, refusal| Action { key, label, help, intent, refusal };
        if self.walking.is_some() {
            return vec![action(
                "back",
                "Stop",
                "Any key or click stops.",
                Intent::Interrupt,
                None,
            )];
        }
        let unready = assist::ready(view.seen).err().map(|stop| stop.to_string());
        let here = view.seen.player.unit.pos;
        let in_reach = view.seen.enemies().any(|enemy| enemy.nearest_tile(here).within(1, here));
        let nobody = (!in_reach).then(|| "No enemy is within reach.".into());
        let explore = "Fetch items and walk to unseen places, until something turns up.";
        let places = "Travel to stairs, a shop, a machine or an item that you have seen.";
        let rest = "Wait until your energy is full, and heal if you know how.";
        let finish = "Strike with the least reinforcement that kills.";
        let mut actions = vec![
            action("explore", "Explore", explore, Intent::Explore, unready.clone()),
            action("destinations", "Go To", places, Intent::Open(Modal::Destinations), None),
            action("rest", "Rest", rest, Intent::Rest, unready),
            action("wait", "Wait", "Let one turn pass.", Intent::Wait, None),
            action("finish", "Finish", finish, Intent::Finish, nobody),
        ];
        for (verb, label, help) in
            USES.into_iter().filter(|_| view.seen.player.get::<PackView>().is_some())
        {
            let none = session::fitting(view.seen, verb).is_empty();
            let refusal = none.then(|| format!("You have nothing to {}.", verb.0));
            actions.push(action(verb.0, label, help, Intent::Pick(verb), refusal));
        }
        actions
    }

    /// One that would be refused is dim, and a click on it puts the reason in the log.
    fn button(&self, ui: &mut Ui, action: &Action, width: f32) -> bool {
        let (rect, response) = button::clickable(ui, vec2(width, HEIGHT), action.label, true);
        let (glow, edge, cap, ink) = match (&action.refusal, response.hovered()) {
            (Some(_), _) => (0.0, theme::EDGE, FAINT, FAINT),
            (None, true) => (0.25, GOLD_LIGHT, GOLD_LIGHT, WHITE),
            (None, false) => (0.0, EDGE_LIGHT, GOLD_LIGHT, TEXT),
        };
        ui.painter().add(frame::well(rect, theme::mix(OBSIDIAN, GOLD, glow), edge));
        text::bold(format!("{}  ", self.keys.of(action.key)), 14.0, cap)
            .then(text::body(action.label, 14.0, ink))
            .fitted(ui, width - 8.0)
            .paint(ui, rect.center(), Align2::CENTER_CENTER);
        let paragraphs: Vec<_> =
            [action.help].into_iter().chain(action.refusal.as_deref()).collect();
        tip::titled(&response, action.label, GOLD_LIGHT, &paragraphs);
        response.clicked()
    }
}
