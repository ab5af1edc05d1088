//! The announced attacks and the signs that the player sees.

use dungeon::Explored;
use engine::Report;
use engine::prelude::*;
use views::{
    AddViews, Alert, Hazard, HazardKind, Json, Observation, ThingView, Things, Trigger, View,
    list_view, record, rows,
};

use crate::{pending, signs};

pub(crate) fn plugin(app: &mut App) {
    app.add_view::<Telegraphs>().add_answer(Things::MARKS, add_signs);
}

/// An attack that is about to land on some tiles.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct TelegraphView {
    /// The id of its ability or hazard.
    pub id: String,
    /// Its name, picture and colour.
    pub look: Look,
    /// The explored tiles that it will cover.
    pub tiles: Vec<Pos>,
    /// The actions that the player has before it lands.
    pub turns: u32,
    /// What it would deal to the player, before any defence.
    pub damage: i32,
}

list_view! {
    /// The announced attacks of which the player sees any part.
    Telegraphs(TelegraphView)
}

impl View for Telegraphs {
    const NAME: &'static str = "omens";

    fn observe(world: &World) -> Option<Self> {
        Self::of(pending(world).iter().filter(|it| it.is_noticed(world)).map(|attack| {
            let ((id, look), explored) = (attack.look(world), &world.resource::<Explored>().0);
            TelegraphView {
                id: id.into(),
                look: look.clone(),
                tiles: attack.tiles.iter().copied().filter(|&tile| explored.has(tile)).collect(),
                turns: attack.turns_left(world),
                damage: attack.damage(world),
            }
        }))
    }

    fn json(seen: &Observation, state: &mut Json) {
        let attacks = rows(
            seen.list::<Self>(),
            |it| record!(damage: it.damage, id: &it.id, tiles: &it.tiles, turns: it.turns),
        );
        let signs = seen.things.iter().filter(|it| it.sign).map(|it| &it.look.art);
        state.set(Self::NAME, attacks).set("signs", Vec::from_iter(signs));
    }

    fn alerts(seen: &Observation, _: &Report, alerts: &mut Vec<Alert>) {
        for TelegraphView { id, look, tiles, turns, .. } in seen.list::<Self>() {
            let trigger = Trigger::Danger(Trigger::key((id, seen.turn + u64::from(*turns))));
            alerts.push(Alert::new("omen", text!("stop-coming", name = &look.name), trigger));
            if tiles.contains(&seen.player.unit.pos) {
                let text = text!("stop-underfoot", name = &look.name);
                alerts.push(Alert::new("peril", text, Trigger::Forbids));
            }
        }
    }

    /// One that the player stands in does not count, since the way out may lie through it.
    fn hazards(seen: &Observation, hazards: &mut Vec<Hazard>) {
        let around =
            seen.list::<Self>().iter().filter(|it| !it.tiles.contains(&seen.player.unit.pos));
        hazards.extend(around.map(|it| Hazard {
            tiles: it.tiles.clone(),
            name: text!("marked-ground"),
            kind: HazardKind::Passing,
        }));
    }
}

fn add_signs(world: &World, things: &mut Things) {
    things.0.extend(signs(world).map(|(pos, look)| {
        let mut thing = ThingView::new(pos, look.clone());
        thing.sign = true;
        thing
    }));
}
