//! Warnings of content that is for floors which the tower lacks, and of floors that it leaves bare.

use content::Warning;
use engine::prelude::*;

use crate::TowerRules;

fn floors(world: &World) -> i32 {
    world.settings::<TowerRules>().floors.get()
}

/// Warns of each entry of a pack whose first floor is beyond the last.
pub fn lint_unreached<T: Definition>(
    world: &World,
    warnings: &mut Vec<Warning>,
    first: fn(&T) -> i32,
) {
    for (id, entry) in world.table::<T>().iter().filter(|(_, it)| first(it) > floors(world)) {
        let message = text!("floor-never-reached", floor = first(entry), floors = floors(world));
        warnings.push(world.content().warning(T::SECTION, id.as_str(), "floor", message));
    }
}

/// Warns of the floors that no entry of a section is for, if it has any.
pub fn lint_bare<T: Definition>(
    world: &World,
    warnings: &mut Vec<Warning>,
    is_on: fn(&T, i32) -> bool,
) {
    let (content, table) = (world.content(), world.table::<T>());
    let is_bare = |&floor: &i32| !table.iter().any(|(_, it)| is_on(it, floor));
    let bare = Vec::from_iter((1..=floors(world)).filter(is_bare));
    let Some((&first, &last)) =
        bare.first().zip(bare.last()).filter(|_| table.iter().next().is_some())
    else {
        return;
    };
    let which = match bare.len() as i32 == last - first + 1 && last > first {
        true => text!("floor-range", first = first, last = last),
        false => Text::list(bare.iter().map(i32::to_string)),
    };
    let message = text!("floors-left-empty", floors = which, section = T::SECTION);
    let changed =
        table.iter().map(|(id, _)| id.as_str()).find(|id| !content.is_untouched(T::SECTION, id));
    warnings.push(match changed.filter(|_| content.is_untouched(TowerRules::SECTION, "")) {
        Some(id) => content.warning(T::SECTION, id, "floor", message),
        None => content.warning(TowerRules::SECTION, "", "floors", message),
    });
}
