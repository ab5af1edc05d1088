//! What equipping an item would change.

use bevy_egui::egui::{Id, Ui};
use rules::{Command, ItemView, Text, label};
use session::Run;
use widgets::theme::{GOLD_LIGHT, GREEN, RED, TEXT};
use widgets::{stat, text};

/// The name of a number, what it is, and what it would be.
type Change = (&'static str, i32, i32);

/// A line for each number that would change. An unknown item shows none, since they would name it.
pub(crate) fn show(ui: &mut Ui, thing: &ItemView, run: &Run) {
    if thing.slot.is_none() || thing.equipped || thing.unknown {
        return;
    }
    // The rules are asked again only when the item or the character has changed.
    let player = &run.seen.player;
    let worn = Vec::from_iter(player.items.iter().filter(|it| it.equipped).map(|it| &it.id));
    let state = Id::new((
        worn,
        run.seen.turn,
        player.strike.damage,
        stat::ALL.map(|it| (it.value)(player)),
    ));
    let changes = ui.data_mut(|data| {
        let kept = data.get_temp_mut_or_default::<(Option<Id>, Vec<Change>)>(Id::new(&thing.id));
        if kept.0.replace(state) != Some(state) {
            kept.1 = changes(thing, run).unwrap_or_default();
        }
        kept.1.clone()
    });
    for (name, now, then) in changes {
        let words: Text = rules::text!("comparison-change", now = now, then = then);
        let figures = text::bold(words, 14.5, if then > now { GREEN } else { RED });
        let title = text::bold(format!("{}  ", label!("comparison-if-equipped")), 14.5, GOLD_LIGHT);
        title.then(text::body(format!("{name} "), 14.5, TEXT)).then(figures).show(ui);
    }
}

fn changes(thing: &ItemView, run: &Run) -> Option<Vec<Change>> {
    let [now, then] = run.game().ok()?.figures_around(&Command::equip(&thing.id)).ok()?;
    let stats = stat::ALL.map(|it| (it.name(), (it.field)(&now.stats), (it.field)(&then.stats)));
    let strike = (label!("comparison-strike"), now.strike, then.strike);
    Some([strike].into_iter().chain(stats).filter(|it| it.1 != it.2).collect())
}
