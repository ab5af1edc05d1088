//! The domains that the player sees.

use dungeon::Explored;
use engine::Report;
use engine::prelude::*;
use views::{AddViews, Alert, Json, Observation, Trigger, View, list_view, record, rows};

use crate::{Field, fields};

pub(crate) fn plugin(app: &mut App) {
    app.add_view::<Domains>();
}

/// A domain that is open, or about to be.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct DomainView {
    /// Its name, icon and clan colour.
    pub look: Look,
    /// Its owner's side.
    pub side: Side,
    /// Where its owner stands.
    pub centre: Pos,
    /// The explored tiles that it covers.
    pub tiles: Vec<Pos>,
    /// Whether it is in a clash.
    pub clashing: bool,
    /// The damage that it has stored in that clash.
    pub stored: i32,
    /// Whether it is not open yet, and will open with its owner's next action.
    pub announced: bool,
}

list_view! {
    /// The domains of which the player sees any part.
    Domains(DomainView)
}

impl View for Domains {
    const NAME: &'static str = "domains";

    fn observe(world: &World) -> Option<Self> {
        let view = |Field { casting, announced, clashing, stored }| {
            let abilities::Target { centre, mut tiles, .. } =
                casting.target(world, Aim::None).ok()?;
            let explored = &world.resource::<Explored>().0;
            tiles.retain(|&tile| explored.has(tile));
            let (look, side) = (Look::clone(&casting.look), world.side_of(casting.user));
            Some(DomainView { look, side, centre, tiles, clashing, stored, announced })
        };
        Self::of(fields(world).into_iter().filter(|it| it.is_noticed(world)).filter_map(view))
    }

    fn json(seen: &Observation, state: &mut Json) {
        let domains = rows(seen.list::<Self>(), |it| {
            record!(
                announced: it.announced,
                centre: it.centre,
                clashing: it.clashing,
                name: &it.look.name,
                side: it.side,
                stored: it.stored,
            )
        });
        state.set(Self::NAME, domains);
    }

    fn tiles(seen: &Observation, tiles: &mut Vec<Pos>) {
        let all = seen.list::<Self>().iter();
        tiles.extend(all.flat_map(|it| it.tiles.iter().copied().chain([it.centre])));
    }

    fn alerts(seen: &Observation, _: &Report, alerts: &mut Vec<Alert>) {
        let hostile = seen.list::<Self>().iter().filter(|domain| domain.side == Side::Enemy);
        for (count, domain) in (0..).zip(hostile) {
            let text = text!("stop-domain", name = &domain.look.name);
            let alert = |trigger| Alert::new("domain", text.clone(), trigger);
            alerts.push(alert(Trigger::Danger(count)));
            alerts.extend(
                domain.tiles.contains(&seen.player.unit.pos).then(|| alert(Trigger::Forbids)),
            );
        }
    }
}
