//! The page of items.

use engine::prelude::*;
use items::ItemKind;
use rules::inside;

use crate::markdown::{Page, code, list, text};
use crate::study::Study;

pub fn write(study: &Study, page: &mut Page) {
    let world = study.world();
    let stock = study.wares();
    for (id, _) in world.table::<ItemKind>().iter() {
        let item = inside::item(world, id);
        page.heading(2, &text(&item.look.name));
        let (icon, lore) = (page.picture("icons", &item.look), text(&item.look.description));
        page.paragraph(format!("{icon} {} {lore}", code(id)).trim());

        let sold = stock.iter().filter(|ware| ware.kind == id);
        let sold = sold.map(|it| format!("{}; a shop has {}", it.price, it.stock));
        let dropped = study.everyone().flat_map(|(name, unit)| {
            let drops = unit.drops.iter().filter(move |(item, _)| *item == id);
            drops.map(move |(_, chance)| format!("{} ({chance}%)", text(name)))
        });
        let starts = study.catalog.items.iter().any(|it| it.id == id.as_str());
        let found = study.mechanics().find_map(|it| it.found(world, id));
        let worth = study.mechanics().find_map(|it| it.adds(&item));
        let facts = [
            ("Sort", text(&item.sort)),
            ("Slot", text(&item.slot.unwrap_or_default())),
            ("Does", text(&item.summary)),
            ("Harmful", if item.harmful { "Yes" } else { "" }.into()),
            ("Found", found.unwrap_or_default()),
            ("Adds", worth.unwrap_or_default()),
            ("Starting item", if starts { "Can be chosen" } else { "" }.into()),
            ("Sold for", list(sold)),
            ("Dropped by", list(dropped)),
        ];
        page.facts(facts.map(|(title, words)| (title.into(), words)));
    }
}
