//! The page of items.

use engine::prelude::*;
use items::ItemKind;
use loot::Find;
use rules::inside;
use treasure::ItemValue;

use crate::markdown::{Page, code, counted, list, text};
use crate::study::Study;

pub fn write(study: &Study, page: &mut Page) {
    let world = study.world();
    let stock = if study.has("shop") { shop::stock(world) } else { Vec::new() };
    for (id, _) in world.table::<ItemKind>().iter() {
        let item = inside::item(world, id);
        page.heading(2, &text(&item.look.name));
        let (icon, lore) = (page.picture("icons", &item.look), text(&item.look.description));
        page.paragraph(format!("{icon} {} {lore}", code(id)).trim());

        let sold = stock.iter().filter(|ware| ware.item.kind == id);
        let sold = sold.map(|it| format!("{}; a shop has {}", counted(it.price, "point"), it.left));
        let dropped = study.everyone().flat_map(|(name, unit)| {
            let drops = unit.drops.iter().filter(move |(item, _)| *item == id);
            drops.map(move |(_, chance)| format!("{} ({chance}%)", text(name)))
        });
        let starts = study.catalog.items.iter().any(|it| it.id == id.as_str());
        let find = world.table()[id].parts.get::<Find>();
        let worth = (ItemValue::of(&item) > 0)
            .then(|| format!("{} to the score at victory", ItemValue::of(&item)));
        let facts = [
            ("Sort", text(&item.sort)),
            ("Slot", text(&item.slot.unwrap_or_default())),
            ("Does", text(&item.summary)),
            ("Harmful", if item.harmful { "Yes" } else { "" }.into()),
            ("Found", find.map(|find| found(world, find)).unwrap_or_default()),
            ("Adds", worth.unwrap_or_default()),
            ("Starting item", if starts { "Can be chosen" } else { "" }.into()),
            ("Sold for", list(sold)),
            ("Dropped by", list(dropped)),
        ];
        page.facts(facts.map(|(title, words)| (title.into(), words)));
    }
}

/// How often it lies about or is on sale. Empty for what only comes from elsewhere.
fn found(world: &World, find: &Find) -> String {
    let sort = &world.table()[find.sort];
    if find.weight.get() == 0 || sort.weight.get() == 0 {
        return String::new();
    }
    let finds = world.table::<ItemKind>().iter().filter_map(|(_, kind)| kind.parts.get::<Find>());
    let all: i32 = finds.filter(|it| it.sort == find.sort).map(|it| it.weight.get()).sum();
    format!(
        "{} in {all} of its sort, from floor {}; {} in a shop",
        find.weight.get(),
        find.from_floor.get(),
        counted(sort.price.get(), "point")
    )
}
