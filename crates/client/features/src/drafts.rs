//! Perks, relics and the cards of a draft.

use ::drafts::{BoonView, DraftView, Perks, Rarity, Relics};
use bevy::prelude::*;
use bevy_egui::egui::Color32;
use rules::{Text, text};
use session::{AddToWindow, Run};
use shell::{Offering, Relic};
use widgets::theme::{GOLD_LIGHT, ICE, MUTED, ORANGE, PURPLE, RED, TEAL, TEXT, YELLOW};

/// Adds the feature.
pub fn plugin(app: &mut App) {
    app.add_to_window(held).add_to_window(offered);
}

fn held(run: &Run, all: &mut Vec<Relic>) {
    let player = &run.seen.player;
    all.extend(player.list::<Perks>().iter().chain(player.list::<Relics>()).map(|boon| {
        let mut look = boon.look.clone();
        look.name = boon.title();
        let figure = if boon.rank > 1 { boon.rank.to_string() } else { String::new() };
        Relic { look, summary: boon.summary.clone(), figure }
    }));
}

fn colour(boon: &BoonView) -> Color32 {
    match boon.rarity {
        Some(Rarity::Common) => TEXT,
        Some(Rarity::Rare) => ICE,
        Some(Rarity::Epic) => PURPLE,
        Some(Rarity::Legendary) => YELLOW,
        Some(Rarity::Cursed | Rarity::Boss) => RED,
        None if boon.has_price => ORANGE,
        None => GOLD_LIGHT,
    }
}

fn offered(run: &Run, all: &mut Vec<Offering>) {
    let unless_empty =
        |words: &Text, line: Text| if words.is_empty() { Text::default() } else { line };
    let Some(draft) = DraftView::asked(&run.seen) else { return };
    for boon in &draft.offers {
        let glossary = draft
            .keywords
            .iter()
            .filter(|(word, _)| boon.summary.contains(word.as_str()))
            .cloned()
            .collect();
        let styles = Text::list(boon.styles.iter().map(|it| &it.1));
        let lines = vec![
            (boon.summary.clone(), ICE),
            // A change may be a price, so its colour promises nothing.
            (boon.changes.clone(), GOLD_LIGHT),
            (unless_empty(&boon.before, text!("drafts-before", what = &boon.before)), MUTED),
            (unless_empty(&styles, text!("drafts-suits", styles = &styles)), TEAL),
        ];
        all.push(Offering {
            look: boon.look.clone(),
            is_pictured: false,
            sort: boon.sort.clone(),
            colour: colour(boon),
            lines,
            glossary,
        });
    }
}
