//! The tables of lands and of the kinds of floor on a route.

use combat::Creature;
use engine::prelude::*;
use lands::{Land, Node};

use super::Additions;
use crate::markdown::{Page, code, list, runs, text, yes};
use crate::study::Study;

pub struct Lands;

impl Additions for Lands {
    fn spawns_on(&self, world: &World, kind: Id<Creature>, floor: i32) -> bool {
        let mut lands = world.table::<Land>().iter();
        lands.any(|(_, it)| it.guardian == Some(kind) && it.floors.contains(floor))
    }

    fn keeps(&self, world: &World, kind: Id<Creature>, floor: i32) -> bool {
        world
            .table::<Land>()
            .iter()
            .any(|(_, it)| it.boss == Some(kind) && it.floors.contains(floor))
    }

    fn write_bosses(&self, _: &Study, page: &mut Page) {
        page.paragraph(
            "In a [land](places.md#lands), its own boss takes the place of a nameless one.",
        );
    }

    fn write_places(&self, study: &Study, page: &mut Page) {
        let world = study.world();
        let floors = |range: engine::Floors| {
            runs(&Vec::from_iter(study.floors().filter(|&it| range.contains(it))))
        };
        let names =
            |kinds: Vec<Id<Creature>>| list(kinds.into_iter().map(|it| text(study.name_of(it))));
        page.heading(2, "Lands");
        let rows = world.table::<Land>().iter().map(|(id, it)| {
            let family = names(it.natives.iter().map(|&it| world.table()[it].kind).collect());
            let [guardian, boss] = [it.guardian, it.boss].map(|it| names(it.into_iter().collect()));
            [
                code(id),
                text(&it.look.name),
                floors(it.floors),
                text(&it.rule),
                family,
                guardian,
                boss,
            ]
        });
        page.table(["Id", "Name", "Floors", "Its ground", "Its family", "Guardian", "Boss"], rows);

        page.heading(2, "Nodes");
        let rows = world.table::<Node>().iter().map(|(id, it)| {
            let [crowd, vault] =
                [it.crowd, it.vault].map(|share| format!("{}%", share.as_percent()));
            let (name, reward) = (text(&it.look.name), text(&it.look.description));
            [
                code(id),
                name,
                floors(it.floors),
                it.weight.get().to_string(),
                crowd,
                yes(it.elites),
                vault,
                reward,
            ]
        });
        page.table(["Id", "Name", "Floors", "Weight", "Curses", "Elites", "Vault", "Reward"], rows);
    }
}
