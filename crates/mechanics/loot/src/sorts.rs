//! The sorts of thing that are found, and the part that puts an item among them.

use abilities::{Ability, Aiming, Casting, Target};
use engine::prelude::*;
use items::ItemKind;

pub(crate) fn plugin(app: &mut App) {
    app.add_section::<Sort>().add_part::<Find>();
}

/// Talismans, elixirs and so on. All that is told of an unknown item comes from its sort.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Sort {
    /// Its heading in the pack.
    pub name: Text,
    /// How often a find is of this sort.
    #[serde(default)]
    pub weight: Amount,
    /// What a shop asks for any of them.
    #[serde(default)]
    pub price: Amount,
    /// The command that uses one up. Its `ability` has no cost, and is aimed by `Direction` for
    /// `Zap` and by `User` otherwise.
    #[serde(default)]
    pub usage: Option<Usage>,
    /// The radius that one splashes when it is thrown. Its ability works on each unit there as if
    /// that were the user.
    #[serde(default)]
    pub shatters: Option<Reach>,
    /// The food that one gives whoever devours it.
    #[serde(default)]
    pub morsel: Amount,
    /// An ability that devouring one sets off, unless it is read or drunk.
    #[serde(default)]
    pub devoured: Option<Id<Ability>>,
}

/// How a find is used up.
#[content::documented]
#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
pub enum Usage {
    /// The command `read`.
    Read,
    /// The command `drink`.
    Drink,
    /// The command `zap`.
    Zap,
}

impl Definition for Sort {
    const SECTION: &'static str = "sorts";
    const NOUN: &'static str = "sort";

    fn check(&self, content: &Content) -> Result<(), Text> {
        let own = |find: &Find| std::ptr::eq(&*content.table()[find.sort], self);
        let kinds = content.table::<ItemKind>().iter();
        let mut members = kinds.filter(|(_, kind)| kind.parts.get::<Find>().is_some_and(own));
        let Some(usage) = self.usage else { return Ok(()) };
        let aim = if usage == Usage::Zap { Aiming::Direction } else { Aiming::User };
        // Anything else could be refused, and the refusal would tell what it is.
        let fits = |ability: &Ability| ability.aim == aim && ability.cost.get() == 0;
        match members.find(|(_, kind)| !kind.ability.is_some_and(|id| fits(&content.table()[id]))) {
            Some((id, _)) => Err(text!(
                "ability-unsuited",
                id = id.as_str(),
                aim = if usage == Usage::Zap { "Direction" } else { "User" }
            )),
            None => Ok(()),
        }
    }
}

/// On an item: its place among the finds.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Find {
    /// Its sort.
    pub sort: Id<Sort>,
    /// What tells it from the others of its sort, for a note; its whole name if left out.
    #[serde(default)]
    pub short_name: Text,
    /// How often it is found, among its sort. At 0 it comes only from elsewhere.
    #[serde(default)]
    pub weight: Amount,
    /// The first floor on which it is.
    #[serde(default)]
    pub from_floor: Count,
    /// What one adds to the score at victory.
    #[serde(default)]
    pub value: Amount,
    /// Once it is known, the player is asked before reading or drinking it.
    #[serde(default)]
    pub harmful: bool,
    /// Whether using or wearing one always shows what it is; true if left out. If not, only an effect
    /// that the player sees at work does.
    #[serde(default = "yes")]
    pub obvious: bool,
    /// An ability whose effects cover the ground where it is drunk or shatters.
    #[serde(default)]
    pub spills: Option<Id<Ability>>,
}

fn yes() -> bool {
    true
}

/// Whether using or wearing an item of this kind always shows what it is.
pub fn is_obvious(world: &World, kind: Id<ItemKind>) -> bool {
    world.table()[kind].parts.get::<Find>().is_none_or(|find| find.obvious)
}

impl Part for Find {
    const NAME: &'static str = "find";
    const WORKS_ON: &'static [Holder] = Holder::ITEM;
}

/// The sort of a kind of item, if it has one.
pub fn sort_of(world: &World, kind: Id<ItemKind>) -> Option<&Sort> {
    // Asked first, since a ruleset without finds has no table of sorts.
    let sort = world.table()[kind].parts.get::<Find>()?.sort;
    Some(&world.table()[sort])
}

/// Lets an item do to some tiles whatever it does to the ground.
pub fn spill(world: &mut World, kind: Id<ItemKind>, centre: Pos, tiles: Vec<Pos>) {
    if let Some(id) = world.table()[kind].parts.get::<Find>().and_then(|find| find.spills) {
        let casting = Casting::new(world, world.player(), id);
        let target = Target { centre, direction: None, victims: Vec::new(), tiles };
        casting.ability.effects.iter().for_each(|effect| effect.apply(world, &casting, &target));
    }
}
