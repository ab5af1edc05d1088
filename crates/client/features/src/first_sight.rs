//! A card with the rule of each kind of enemy, and of each elite's modifier, when it is first seen.

use std::collections::BTreeSet;

use bevy::prelude::*;
use rules::{Text, UnitView, text};
use serde::{Deserialize, Serialize};
use session::{Phase, Played, Run, Screen, Settings};
use shell::Announcement;

/// Adds the feature.
pub fn plugin(app: &mut App) {
    app.init_resource::<KindsMet>();
    app.add_systems(Update, announce.in_set(Phase::Draw).run_if(in_state(Screen::Playing)));
}

/// The ids of the creatures and modifiers that have had their card.
#[derive(Resource, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct KindsMet(BTreeSet<String>);

/// Each thing that there is to learn of an enemy, under its id.
fn lessons(enemy: &UnitView) -> impl Iterator<Item = (&String, Announcement)> {
    let card = |kind, rule: &Text| {
        let mut look = enemy.look.clone();
        look.description = rule.clone();
        Announcement { look, kind }
    };
    let marked = enemy.get::<elites::Modifiers>().map_or(&[][..], |it| &it.0);
    let modifiers = enemy.statuses.iter().filter(|it| marked.contains(&it.id));
    let modifiers =
        modifiers.map(move |it| (&it.id, card(text!("first-sight-elite"), &it.look.description)));
    // A named curse has an entrance of its own, and a boss has its hint.
    let is_plain = !enemy.unique && enemy.get::<rules::BossPower>().is_none();
    let nature = enemy.facts.iter().find(|it| it.id == "nature").map(|it| it.text.clone());
    let mut moves = enemy
        .techniques
        .iter()
        .map(|it| text!("first-sight-move", name = &it.title, what = &it.text));
    // A blow that leaves something behind is all that there is to such an enemy.
    let rule = match enemy.profiles.first() {
        Some(it) if it.range == Some(1) && !it.inflicts.is_empty() => {
            moves.next().unwrap_or_default()
        }
        _ => Text::sentences(nature.into_iter().chain(moves.nth(1))),
    };
    modifiers.chain(
        (is_plain && !rule.is_empty())
            .then(|| (&enemy.kind, card(text!("first-sight-enemy"), &rule))),
    )
}

fn announce(
    (run, settings): (Res<Run>, Res<Settings>),
    mut played: MessageReader<Played>,
    mut met: ResMut<KindsMet>,
    mut announcements: MessageWriter<Announcement>,
) {
    let has_drafts = run.seen.player.get::<drafts::Styles>().is_some();
    if played.read().count() == 0 || !settings.hints || !has_drafts || run.game().is_err() {
        return;
    }
    // One a turn, so that each is read while its enemy is there.
    if let Some((id, card)) =
        run.seen.enemies().flat_map(lessons).find(|(id, _)| !met.0.contains(*id))
    {
        met.0.insert(id.clone());
        announcements.write(card);
    }
}
