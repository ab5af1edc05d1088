//! The magic that identifies one item, which the player chooses.

use abilities::{Casting, Effect, Target, Voice, add_effect};
use engine::prelude::*;
use engine::turn::CommandEnds;
use items::{Inventory, Item};
use loot::{Find, Sort};
use views::{AddViews, Prompt, PromptOption, Prompter};

/// After whatever may take the last item that the question is about.
const FORGET: i32 = CommandEnds::RESET - 5;

pub(crate) fn plugin(app: &mut App) {
    add_effect::<Identify>(app, "Identify");
    app.save_resource::<Studying>("studying").add_prompt::<Studying>().add_stage(FORGET, forget);
}

/// The sorts of which the player has yet to choose an item. It is empty when no question is open.
#[derive(Resource, Clone, Default, Serialize, Deserialize)]
struct Studying(Vec<Id<Sort>>);

/// Whether there is anything to learn of an item.
fn is_puzzling(world: &World, item: &Item) -> bool {
    !item.is_known(world) || item.particulars.unstudied
}

/// The first place of each carried stack of these sorts of which there is something to learn.
fn puzzles(world: &World, sorts: &[Id<Sort>]) -> Vec<usize> {
    let items = Inventory::of(world, world.player());
    let fits = |item: &Item| {
        world.table()[item.kind].parts.get::<Find>().is_some_and(|it| sorts.contains(&it.sort))
    };
    let is_first = |index: usize| items[..index].iter().all(|it| !it.is_with(&items[index]));
    (0..items.len())
        .filter(|&it| fits(&items[it]) && is_puzzling(world, &items[it]) && is_first(it))
        .collect()
}

/// Or the question would come back with the next such item.
fn forget(world: &mut World, _: &mut CommandEnds) {
    let sorts = &world.resource::<Studying>().0;
    if !sorts.is_empty() && puzzles(world, sorts).is_empty() {
        world.resource_mut::<Studying>().0.clear();
    }
}

impl Prompter for Studying {
    fn prompt(world: &World) -> Option<Prompt> {
        let sorts = Some(&world.resource::<Self>().0).filter(|it| !it.is_empty())?;
        let option = |index: usize| {
            let item = &Inventory::of(world, world.player())[index];
            let mut option = PromptOption::new(item.id(world), views::item(world, item).title());
            option.summary =
                if item.equipped { text!("identify-equipped") } else { Text::default() };
            option
        };
        Some(Prompt::new(
            "identify",
            text!("identify-what"),
            puzzles(world, sorts).into_iter().map(option).collect(),
        ))
    }

    fn answer(world: &mut World, option: usize) {
        let (sorts, player) = (std::mem::take(&mut world.resource_mut::<Self>().0), world.player());
        let Some(&index) = puzzles(world, &sorts).get(option) else { return };
        let Item { kind, particulars, .. } = Inventory::of(world, player)[index];
        items::reveal(world, kind);
        if particulars.unstudied {
            items::alter(world, player, index, |it| it.unstudied = false);
            let view = views::item(world, &Inventory::of(world, player)[index]);
            if !view.qualifier.is_empty() {
                Event::new("studied")
                    .about(engine::Subject::new(kind.as_str(), view.title()))
                    .tell(world);
            }
        }
    }
}

/// Asks the player for one carried item, and makes all about it known.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Identify {
    /// The sorts that it works on.
    sorts: Vec<Id<Sort>>,
}

impl Effect for Identify {
    fn check(&self, world: &World, _: &Casting) -> Result<(), Refusal> {
        match puzzles(world, &self.sorts).is_empty() {
            true => Err(text!("nothing-to-identify").into()),
            false => Ok(()),
        }
    }

    fn apply(&self, world: &mut World, _: &Casting, _: &Target) {
        items::give_away(world);
        match puzzles(world, &self.sorts).is_empty() {
            true => Event::new("nothing_to_study").tell(world),
            false => world.resource_mut::<Studying>().0.clone_from(&self.sorts),
        }
    }

    fn explain(&self, voice: &Voice) -> Option<Text> {
        let names = self.sorts.iter().map(|&id| voice.world.table()[id].name.lowercased());
        Some(text!("identify", sorts = Text::list(names)))
    }
}
