//! The plaque at the foot of the map that says what to press. Its prompts can be clicked too.

use bevy_egui::egui::{Align2, Rect, Sense, Ui, vec2};
use orders::{Aimed, Aiming, walking};
use rules::{AimKind, label, text};
use session::{Call, Intent, ItemUse, Modal};
use widgets::theme::{GOLD_LIGHT, MUTED, TEXT, WHITE};
use widgets::{button, layout, text, theme};

use super::plaques;
use super::view::View;

/// One thing on the plaque.
enum Piece {
    Words(text::Text),
    /// An action's key and what it does, which a click does too if there is an intent.
    Key(&'static str, rules::Text, Option<Intent>),
}

pub(super) fn show(ui: &mut Ui, map: Rect, arranging: bool, view: &mut View) {
    let pieces = match view.aiming {
        Some(aiming) => aim(aiming, view),
        None if arranging => {
            vec![Piece::Words(text::body(label!("prompts-choose-two-slots"), 15.0, TEXT))]
        }
        None if view.looking => look(view),
        None if view.watching => Vec::new(),
        None => at_hand(view),
    };
    if !pieces.is_empty() {
        plaques::at_the_foot(ui, "prompts", map, |ui, scale| {
            pieces.iter().for_each(|it| add(ui, it, scale, view))
        });
    }
}

fn key(action: &'static str, label: rules::Text, intent: Intent) -> Piece {
    Piece::Key(action, label, Some(intent))
}

/// What awaits the player, or at first how to begin.
fn at_hand(view: &View) -> Vec<Piece> {
    let standing = view.added.all::<Call>().iter().filter(|it| it.rank == Call::STANDING);
    let calls =
        Call::at_hand(view.added).into_iter().chain(standing).filter(|_| !view.run.is_over());
    let mut pieces =
        Vec::from_iter(calls.map(|it| key(it.action, it.label.clone(), it.intent.clone())));
    if pieces.is_empty() && view.seen.turn == 0 && view.inspected.is_none() {
        let steps = if view.one_click {
            label!("prompts-click-move-attack")
        } else {
            label!("prompts-move-attack")
        };
        pieces.push(Piece::Key("move", steps.into(), None));
        pieces.push(key("explore", text!("prompts-explore"), walking::explore()));
        pieces.push(key("help", text!("prompts-all-controls"), Intent::Open(Modal::CONTROLS)));
    }
    pieces
}

fn look(view: &View) -> Vec<Piece> {
    let go = (!view.watching).then(|| key("confirm", text!("prompts-go-there"), Intent::Confirm));
    let steering = [
        Piece::Key("move", text!("prompts-look"), None),
        key("next_target", text!("prompts-next-enemy"), Intent::NextTarget),
    ];
    steering
        .into_iter()
        .chain(go)
        .chain([key("back", text!("prompts-stop"), Intent::Back)])
        .collect()
}

fn aim(aiming: &Aiming, view: &View) -> Vec<Piece> {
    let Some(look) = aiming.what.look(view.run) else { return Vec::new() };
    let name =
        text::bold(text::short_name(&look.name), 16.0, theme::mix(theme::of(look), WHITE, 0.15));
    let directions = Piece::Key("move", text!("prompts-aim"), None);
    let next = key("next_target", text!("prompts-next-target"), Intent::NextTarget);
    let ability = aiming.ability().and_then(|id| view.run.ability(id));
    let steering = match ability.map(|it| it.aim) {
        None => vec![directions, next],
        Some(AimKind::Enemy) => vec![next],
        Some(AimKind::Around) => {
            let caught = view.quote().map_or(0, |quote| quote.units.len());
            vec![Piece::Words(text::italic(
                text!("prompts-foes-inside", caught = caught),
                15.0,
                MUTED,
            ))]
        }
        Some(_) => vec![directions],
    };
    let verb = match (&aiming.what, ability) {
        (Aimed::Item(verb, ..), _) => ItemUse::of(view.added, *verb).name,
        (_, Some(it)) if it.aim == AimKind::Around && it.profile.domain => {
            text!("prompts-expand")
        }
        _ if view.seen.player.tool.as_ref() == ability => text!("prompts-use"),
        _ => text!("prompts-cast"),
    };
    let answers =
        [key("confirm", verb, Intent::Confirm), key("back", text!("prompts-cancel"), Intent::Back)];
    [Piece::Words(name)].into_iter().chain(steering).chain(answers).collect()
}

fn add(ui: &mut Ui, piece: &Piece, scale: f32, view: &mut View) {
    let (key, label, intent) = match piece {
        Piece::Words(words) => return drop(words.clone().scaled(scale).show_line(ui)),
        Piece::Key(action, label, intent) => (view.keys.of(action), label, intent),
    };
    let words = |ink| text::body(label, 15.0, ink).scaled(scale);
    let cap = if key.is_empty() { 0.0 } else { button::cap_width(ui, key) + 5.0 };
    let size = vec2(cap + words(TEXT).layout(ui).size().x, button::CAP);
    ui.add_space(4.0 * scale);
    let (rect, response) = match intent {
        Some(_) => button::clickable(ui, size, label, true),
        None => ui.allocate_exact_size(size, Sense::hover()),
    };
    if !key.is_empty() {
        button::key_cap(&mut layout::region(ui, label, rect), key, true);
    }
    let ink = if response.hovered() && intent.is_some() { GOLD_LIGHT } else { TEXT };
    words(ink).paint(ui, rect.right_center(), Align2::RIGHT_CENTER);
    ui.add_space(4.0 * scale);
    view.intents.extend(intent.clone().filter(|_| response.clicked()));
}
