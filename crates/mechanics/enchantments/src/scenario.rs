//! Enchantments in a scenario.

use content::{Number, Spanned};
use engine::prelude::*;
use items::{Inventory, Item, ItemKind, Particulars};
use scenarios::{AddScenarioFields, Mistake, Record, ScenarioField};

pub(crate) fn plugin(app: &mut App) {
    app.add_scenario_field::<Enchanted>();
}

/// What sets some of the player's items apart.
#[content::documented]
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Form {
    /// Their kind.
    item: Id<ItemKind>,
    /// How many of that kind it is for: those that have nothing of their own yet, the equipped first.
    #[serde(default)]
    count: Count,
    /// Their enchantment. That of a weapon helps it to hit.
    #[serde(default)]
    plus: Number<-1000, 1000>,
    /// A weapon's enchantment of damage.
    #[serde(default)]
    damage: Number<-1000, 1000>,
    /// Their charges.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    charges: Option<Amount>,
    /// Whether they will not come off.
    #[serde(default)]
    cursed: bool,
    /// Whether they cannot rust.
    #[serde(default)]
    protected: bool,
    /// Whether the player has yet to learn these numbers.
    #[serde(default)]
    unstudied: bool,
}

/// Enchantments, curses and charges for the items of `items` and `spare`.
#[content::documented]
#[derive(Default, Serialize, Deserialize)]
#[serde(transparent)]
struct Enchanted(Vec<Spanned<Form>>);

impl ScenarioField for Enchanted {
    const NAME: &'static str = "enchanted";
    const RECORD: Record = Record::Player;

    fn stage(&self, world: &mut World, player: Entity) -> Result<(), Mistake> {
        // The kit has batch 1.
        for (batch, form) in (2..).zip(&self.0) {
            let &Form { plus, damage, charges, cursed, protected, unstudied, .. } = &**form;
            let (plus, damage, uses) = (plus.get(), damage.get(), charges.map(Amount::unsigned));
            for _ in 0..form.count.get() {
                let items = Inventory::of(world, player);
                let plain = (0..items.len())
                    .filter(|&it| items[it].kind == form.item && items[it].particulars.batch == 0);
                let index = plain.min_by_key(|&it| !items[it].equipped);
                let index = index.ok_or_else(|| {
                    Mistake::at(form, text!("too-few-to-enchant", item = form.item.as_str()))
                })?;
                let equipped = items[index].equipped;
                let particulars = Particulars {
                    batch,
                    plus,
                    damage,
                    uses,
                    cursed,
                    protected,
                    unstudied,
                    handled: equipped,
                };
                items::remove(world, player, index);
                items::give_item(
                    world,
                    player,
                    Item { equipped, particulars, ..Item::new(form.item) },
                );
            }
        }
        Ok(())
    }

    fn write(world: &World, player: Entity) -> Option<Self> {
        let items = Inventory::of(world, player);
        let is_first = |&(index, item): &(usize, &Item)| {
            item.particulars.batch != 0 && items[..index].iter().all(|it| !it.is_with(item))
        };
        let mut stacks =
            Vec::from_iter(items.iter().enumerate().filter(is_first).map(|(_, item)| item));
        stacks.sort_by_key(|item| !items.iter().any(|it| it.is_with(item) && it.equipped));
        let form = |item: &Item| {
            let Particulars { plus, damage, cursed, protected, unstudied, .. } = item.particulars;
            Spanned::from(Form {
                item: item.kind,
                count: Count::clamped(items.iter().filter(|it| it.is_with(item)).count() as i32),
                plus: Number::clamped(plus),
                damage: Number::clamped(damage),
                charges: item.uses_left(world).map(|uses| Amount::clamped(uses as i32)),
                cursed,
                protected,
                unstudied,
            })
        };
        Some(Self(stacks.into_iter().map(form).collect())).filter(|all| !all.0.is_empty())
    }
}
