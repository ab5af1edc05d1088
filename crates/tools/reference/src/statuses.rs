//! The page of statuses.

use combat::{Counts, Status};
use engine::prelude::*;

use crate::markdown::{Page, code, text};
use crate::study::Study;

pub fn write(study: &Study, page: &mut Page) {
    let world = study.world();
    let rows = world.table::<Status>().iter().map(|(id, status)| {
        let lasts = match status.counts {
            Counts::Turns => "Some turns",
            Counts::Stacks => "Until its stacks are used",
            Counts::Flag => "For good",
        };
        let mut does = combat::explain(world, &status.parts, &[]);
        does.extend(
            status.then.map(|dose| format!("Followed by {}", dose.summary(world))).map(Text::from),
        );
        does.extend(status.player_only.then(|| "Only the player can have it".into()));
        let (name, lore) = (page.named("icons", &status.look), text(&status.look.description));
        [name, code(id), lasts.into(), text(&does.join(". ")), lore]
    });
    page.table(["Status", "Id", "Lasts", "Does", "Description"], rows.collect::<Vec<_>>());
}
