//! What the player knows of a find that could be devoured.

use engine::Report;
use engine::prelude::*;
use views::{AddViews, Alert, ItemInspection, ItemVerb, Observation, Trigger, Whereabouts};

use crate::{can_devour, devoured_summary};

/// Eat a find underfoot, as one who carries nothing.
pub const DEVOUR: ItemVerb = ItemVerb("devour");

/// Before `take`, which it rules out.
const OFFER: i32 = ItemInspection::HANDLE - 10;

pub(crate) fn plugin(app: &mut App) {
    app.add_answer(OFFER, offer).add_alerts("devouring", stop_over_a_find);
}

fn offer(world: &World, inspection: &mut ItemInspection) {
    let ItemInspection { item, whereabouts, view, .. } = inspection;
    if *whereabouts == Whereabouts::Lying && can_devour(world, item) {
        view.verbs.push(DEVOUR);
        view.summary = Text::phrases([view.summary.clone(), devoured_summary(world, item)]);
        (inspection.usable, inspection.tempting) = (true, !item.left);
    }
}

fn stop_over_a_find(_: &Observation, report: &Report, alerts: &mut Vec<Alert>) {
    let event = report.events.iter().find(|event| event.kind == "could_devour");
    if let Some(item) = event.filter(|it| it.value("fresh") != 0).and_then(|it| it.subject.as_ref())
    {
        let text = text!("stop-over", name = &item.name);
        alerts.push(Alert::new("thing", text, Trigger::News));
    }
}
