//! What the player knows of traps and hidden doors.

use engine::prelude::*;
use engine::{Command, Report};
use views::{
    AddViews, Alert, Errand, Hazard, HazardKind, Json, MapView, Observation, Owner,
    TerrainInspection, Trigger, View, list_view, record, rows,
};

use crate::{Tell, is_trap, tells, would_search};

pub(crate) fn plugin(app: &mut App) {
    app.add_view::<Tells>().add_answer(TerrainInspection::TRIGGERS, mark_trap);
}

/// A sign of a hidden door or trap that has been seen and not yet searched. It may be false.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct TellView {
    /// Where it lies. It is among the observation's `things` too.
    pub pos: Pos,
    /// What it is called.
    pub name: Text,
    /// Whether it tells of a trap on its own tile, and not of a door beside it.
    pub trap: bool,
    /// Whether a search now would settle it.
    pub in_reach: bool,
}

list_view! {
    /// The tells that wait for a search, oldest first.
    Tells(TellView)
}

impl Tells {
    /// The command that settles those in reach. It takes a turn.
    pub fn search() -> Command {
        Command::new("search")
    }

    /// Whether a tile has a found trap, or the tell that there may be one.
    pub fn warn_of(map: &MapView, pos: Pos) -> bool {
        map.terrain(pos).is_some_and(|it| it.trap)
            || map.list::<Self>().iter().any(|it| it.trap && it.pos == pos)
    }
}

impl View for Tells {
    const NAME: &'static str = "tells";
    const OWNER: Owner = Owner::Map;

    fn observe(world: &World) -> Option<Self> {
        Self::of(tells(world).into_iter().map(|Tell { pos, sign, trap }| TellView {
            pos,
            name: world.table()[sign].look.name.clone(),
            trap,
            in_reach: would_search(world, pos),
        }))
    }

    fn json(seen: &Observation, state: &mut Json) {
        let tells = rows(
            seen.list::<Self>(),
            |it| record!(in_reach: it.in_reach, pos: it.pos, trap: it.trap),
        );
        let traps = seen.map.tiles_where(|it| it.trap);
        let traps = traps.map(|(pos, it)| record!(danger: it.danger, id: &it.id, pos: pos));
        state.set(Self::NAME, tells).set("traps", Vec::from_iter(traps));
    }

    fn alerts(seen: &Observation, report: &Report, alerts: &mut Vec<Alert>) {
        for (pos, trap) in seen.map.tiles_where(|it| it.trap) {
            let text = text!("stop-trap", name = &trap.look.name);
            alerts.push(Alert::new("trap", text, Trigger::Caution(Trigger::key(pos))).routine());
        }
        for tell in seen.list::<Self>() {
            let trigger = if tell.trap { Trigger::Caution } else { Trigger::Find };
            let text = text!("stop-tell", name = &tell.name);
            alerts.push(Alert::new("tell", text, trigger(Trigger::key(tell.pos))).routine());
        }
        let found = report.events.iter().find(|event| event.kind == "door_found");
        if let Some(door) = found.and_then(|event| event.subject.as_ref()) {
            let text = text!("stop-door", name = &door.name);
            alerts.push(Alert::new("found", text, Trigger::ToldNews).routine());
        }
    }

    fn hazards(seen: &Observation, hazards: &mut Vec<Hazard>) {
        hazards.extend(seen.list::<Self>().iter().filter(|tell| tell.trap).map(|tell| Hazard {
            tiles: vec![tell.pos],
            name: tell.name.clone(),
            kind: HazardKind::Lasting,
        }));
    }

    fn errands(seen: &Observation, errands: &mut Vec<Errand>) {
        let errand =
            |it: &TellView| Errand { pos: it.pos, command: it.in_reach.then(Self::search) };
        errands.extend(seen.list::<Self>().iter().map(errand));
    }
}

fn mark_trap(world: &World, inspection: &mut TerrainInspection) {
    inspection.view.trap = is_trap(&world.table()[inspection.terrain]);
}
