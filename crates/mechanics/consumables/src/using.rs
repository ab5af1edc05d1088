//! Reading, drinking and zapping. An unknown item is checked only by what its whole sort shares.

use abilities::{Casting, Foes, Target};
use engine::prelude::*;
use items::{Inventory, Item};

use loot::{Find, Usage, sort_of};

/// The tag of using any find.
const TOOL: &str = "tool";

pub(crate) fn plugin(app: &mut App) {
    app.add_order::<Read>().add_order::<Drink>().add_order::<Zap>();
}

/// Says why a find that is read, drunk or zapped cannot be now, however it is aimed.
pub fn check_use(world: &World, item: &Item, foes: &Foes) -> Result<(), Refusal> {
    let used = sort_of(world, item.kind).and_then(|sort| sort.usage);
    let Some(ability) = used.and(world.table()[item.kind].ability) else { return Ok(()) };
    permit(world, world.player(), [TOOL])?;
    if item.is_known(world) && !item.particulars.unstudied && item.uses_left(world) == Some(0) {
        return Err(text!("spent", name = &item.observed(world).name).into());
    }
    match item.is_known(world) {
        true => Casting::new(world, world.player(), ability).check_against(world, foes),
        false => Ok(()),
    }
}

/// One use of a find, aimed.
pub struct Use {
    item: Item,
    casting: Casting,
    target: Target,
}

impl Use {
    /// Aims an item that has an ability, and says what the player may be told of that.
    pub fn plan(world: &World, item: &Item, aim: Aim) -> Result<(Self, Quote), Refusal> {
        let (player, kind) = (world.player(), &world.table()[item.kind]);
        let name = &item.observed(world).name;
        item.check_foreseeable(world)?;
        check_use(world, item, &Foes::of(world, player))?;
        let ability = kind.ability.ok_or_else(|| text!("does-nothing", name = name))?;
        let mut casting = Casting::new(world, player, ability);
        let zaps = sort_of(world, item.kind).is_some_and(|sort| sort.usage == Some(Usage::Zap));
        let here = world.pos_of(player);
        let way = match aim {
            Aim::Direction(way) => Some(way),
            Aim::Tile(tile) => Direction::towards(here, tile),
            _ => None,
        };
        let aim = match way {
            Some(way) if zaps => Aim::Direction(way),
            None if zaps => return Err(text!("needs-direction", name = name).into()),
            _ => Aim::None,
        };
        let target = casting.target(world, aim)?;
        casting.look = kind.look.clone();
        if !item.is_known(world) && !loot::is_obvious(world, item.kind) {
            casting.disguise(item.subject(world).id, item.observed(world));
        }
        // A staff with no area of its own has effects that find their way.
        let has_area = !zaps || casting.ability.area != abilities::Area::Single;
        let quote = if item.is_known(world) && has_area {
            let mut quote = casting.quote(world, &target);
            if !zaps && kind.parts.get::<Find>().is_some_and(|find| find.harmful) {
                quote.caution = Some(text!("harmful-caution", name = name));
            }
            quote
        } else {
            way.filter(|_| zaps).map_or(Quote::turn(), |way| pointing(world, here, way))
        };
        Ok((Self { item: item.clone(), casting, target }, quote))
    }

    /// Lets it work, and makes its kind known if that shows.
    pub fn perform(&self, world: &mut World) {
        let kind = self.item.kind;
        if self.item.uses_left(world) == Some(0) {
            return self.fizzle(world);
        } else if loot::is_obvious(world, kind) {
            items::reveal(world, kind);
            self.casting.perform(world, &self.target);
        } else {
            items::try_out(world, kind, |world| self.casting.perform(world, &self.target));
        }
        let here = world.pos_of(self.casting.user);
        let radius = sort_of(world, kind).and_then(|sort| sort.shatters).map_or(0, Reach::get);
        loot::spill(world, kind, here, abilities::blast(world, here, radius));
    }

    fn fizzle(&self, world: &mut World) {
        let user = self.casting.user;
        Event::new("fizzled").by(world, user).about(self.item.subject(world)).tell(world);
        if let Some(index) = items::spare_of(world, user, &self.item) {
            items::alter(world, user, index, |it| it.unstudied = false);
        }
    }
}

/// The same for every unknown staff, whatever it would really reach.
fn pointing(world: &World, from: Pos, way: Direction) -> Quote {
    let mut quote = Quote::turn();
    quote.tiles = dungeon::line_of_sight(world, from, way);
    let first = dungeon::occupants(world, quote.tiles.iter().copied());
    quote.units = first.map(|unit| world.id_of(unit)).collect();
    quote
}

fn plan(world: &World, words: &mut Words, usage: Usage) -> Result<(Use, Quote), Refusal> {
    let player = world.player();
    let item = &Inventory::of(world, player)[items::carried(world, player, words)?];
    if sort_of(world, item.kind).and_then(|sort| sort.usage) != Some(usage) {
        let item = &item.observed(world).name;
        let refusal = match usage {
            Usage::Read => text!("cannot-read", item = item),
            Usage::Drink => text!("cannot-drink", item = item),
            Usage::Zap => text!("cannot-zap", item = item),
        };
        return Err(refusal.into());
    }
    Use::plan(world, item, if usage == Usage::Zap { words.aim()? } else { Aim::None })
}

macro_rules! verbs {
    ($($name:ident: $verb:literal, $usage:literal;)*) => {$(
        struct $name(Use);

        impl Order for $name {
            const VERB: &'static str = $verb;
            const USAGE: &'static str = $usage;

            fn plan(world: &World, _: Entity, words: &mut Words) -> Result<(Self, Quote), Refusal> {
                plan(world, words, Usage::$name).map(|(it, quote)| (Self(it), quote))
            }

            fn execute(self, world: &mut World, player: Entity) {
                self.0.perform(world);
                items::wear_down_item(world, player, &self.0.item);
            }
        }
    )*};
}

verbs! {
    Read: "read", "read ITEM";
    Drink: "drink", "drink ITEM";
    Zap: "zap", "zap ITEM DIRECTION";
}
