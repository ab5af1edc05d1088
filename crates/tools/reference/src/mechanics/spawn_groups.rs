//! The groups in which curses start.

use combat::Creature;
use engine::prelude::*;
use spawn_groups::{Crowds, Group};

use super::Additions;
use crate::markdown::{Page, code, list, runs, text};
use crate::study::Study;

pub struct Groups;

impl Additions for Groups {
    fn spawns_on(&self, world: &World, kind: Id<Creature>, floor: i32) -> bool {
        let mut groups = world.table::<Group>().iter().filter(|(_, group)| group.is_on(floor));
        groups.any(|(_, group)| group.kinds().any(|(member, _)| member == kind))
    }

    fn write_spawns(&self, study: &Study, page: &mut Page) {
        page.heading(2, "Groups");
        let crowds = study.world().settings::<Crowds>();
        let heads = list(study.floors().map(|floor| crowds.heads(floor).to_string()));
        page.paragraph(format!(
            "Besides those, each floor in turn has this many in groups: {heads}."
        ));
        let rows = study.world().table::<Group>().iter().map(|(id, group)| {
            let floors: Vec<i32> = study.floors().filter(|&floor| group.is_on(floor)).collect();
            let member = |(kind, count)| format!("{count} {}", text(study.name_of(kind)));
            [
                code(id),
                runs(&floors),
                group.weight.get().to_string(),
                list(group.kinds().map(member)),
            ]
        });
        page.table(["Group", "Floors", "Weight", "Members"], rows);
    }
}
