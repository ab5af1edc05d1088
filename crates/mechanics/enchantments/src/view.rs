//! What the player knows of one item's enchantment.

use engine::prelude::*;
use items::{Item, Particulars};
use rolls::{ArmourClass, Wielded};
use views::{AddViews, ItemDetail, ItemInspection};

use crate::Varies;

const QUALIFY: i32 = ItemInspection::PHRASES + 10;

pub(crate) fn plugin(app: &mut App) {
    app.add_item_detail::<Enchanted>().add_answer(QUALIFY, qualify);
}

/// What is known of an item that may differ from others of its kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Enchanted {
    /// Its enchantment, and a weapon's of damage; none until they are learned.
    pub plus: Option<(i32, i32)>,
    /// Whether it is cursed; none until that is learned.
    pub cursed: Option<bool>,
    /// Whether it cannot rust.
    pub protected: bool,
}

impl ItemDetail for Enchanted {
    const NAME: &'static str = "enchanted";

    fn observe(world: &World, item: &Item, known: bool) -> Option<Self> {
        let Particulars { plus, damage, cursed, protected, unstudied, handled, .. } =
            item.particulars;
        let is_studied = known && !unstudied;
        let (plus, cursed) =
            (is_studied.then_some((plus, damage)), (is_studied || handled).then_some(cursed));
        // Of a disguised sort, all that can be worn are alike in this.
        world.table()[item.kind].slot.map(|_| Self { plus, cursed, protected })
    }
}

fn qualify(world: &World, ItemInspection { item, view, phrases, .. }: &mut ItemInspection) {
    let kind = &world.table()[item.kind];
    let varies = kind.parts.get::<Varies>().filter(|_| !view.unknown);
    let (has_plus, has_charges) =
        varies.map_or((false, false), |it| (it.plus.is_some(), it.charges.is_some()));
    let mut words = Vec::new();
    if has_charges {
        words.push(
            view.uses.map_or(text!("charges-unknown"), |uses| text!("charges", charges = uses)),
        );
    }
    if let Some(&Enchanted { plus, cursed, protected }) = view.get() {
        match plus.filter(|_| has_plus) {
            Some((hit, damage)) if kind.parts.get::<Wielded>().is_some() => {
                words.push(Text::verbatim(&format!("{hit:+},{damage:+}")));
                if (hit, damage) != (0, 0) {
                    phrases.push(text!(
                        "weapon-plus",
                        hit = format!("{hit:+}"),
                        damage = format!("{damage:+}")
                    ));
                }
            }
            Some((plus, _)) => {
                words.push(Text::verbatim(&format!("{plus:+}")));
                let rating =
                    view.get::<rolls::Protection>().filter(|_| plus != 0).map(|it| it.0 + plus);
                phrases.extend(rating.map(|rating| text!("armour-plus", rating = rating)));
            }
            None if has_plus => {
                words.push(text!("plus-unknown"));
                let is_armour = kind.parts.get::<ArmourClass>().is_some();
                phrases.push(if is_armour {
                    text!("learned-by-wearing")
                } else {
                    text!("learned-by-scroll")
                });
            }
            None => {}
        }
        words.extend((cursed == Some(true)).then(|| text!("cursed")));
        words.extend(protected.then(|| text!("protected")));
        phrases.extend(cursed.is_none().then(|| text!("may-be-cursed")));
    }
    phrases.extend((view.unknown && view.slot.is_none()).then(|| text!("learned-by-use")));
    view.qualifier = Text::list(words);
}
