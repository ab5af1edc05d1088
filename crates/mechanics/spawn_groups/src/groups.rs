//! The table of groups, and which of them a floor gets.

use combat::Creature;
use content::Number;
use dungeon::{Pool, TowerRules};
use engine::Dice;
use engine::prelude::*;

const LARGEST_GROUP: i32 = 12;
const LARGEST_CROWD: i32 = 500;

pub(crate) fn plugin(app: &mut App) {
    app.add_section::<Group>().add_settings::<Crowds>().add_lint(|world, warnings| {
        dungeon::lint_unreached(world, warnings, |it: &Group| it.floors.first);
        dungeon::lint_bare(world, warnings, Group::is_on);
    });
}

/// How many curses a floor has in groups. A territory's `crowd` thins them.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Crowds {
    /// How many floor 1 has.
    first_floor: Number<0, 100>,
    /// How many more each later floor has, rounded down.
    per_floor: Fraction,
    /// What the weights of a land's own groups are multiplied by; 1 if left out.
    #[serde(default)]
    own_weight: Number<1, 100>,
    /// The fewest steps between the arrival stairs and any of them.
    pub(crate) clearance: Reach,
    /// The tag of those whom a curse will rouse, guard, heal or lead.
    pub kin: Id<Tag>,
}

impl Settings for Crowds {
    const SECTION: &'static str = "crowds";

    fn check(&self, content: &Content) -> Result<(), Text> {
        let floor = content.settings::<TowerRules>().floors.get();
        match self.heads(floor) {
            ..=LARGEST_CROWD => Ok(()),
            heads => Err(text!(
                "crowd-too-large",
                floor = floor,
                heads = heads,
                largest_crowd = LARGEST_CROWD
            )),
        }
    }
}

impl Crowds {
    /// The most curses that the groups of an ordinary floor hold together.
    pub fn heads(&self, floor: i32) -> i32 {
        self.first_floor.get() + self.per_floor.floor(floor - 1)
    }
}

/// Curses that start together. A hit on one wakes all but its lookouts. A floor draws groups until
/// none fits, and repeats one only when no other does.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Group {
    /// The first and the last floor that may have it.
    floors: engine::Floors,
    /// How likely it is beside the others that fit; 1 if left out.
    #[serde(default)]
    pub weight: Count,
    /// From 1 to 12 curses.
    members: Vec<Member>,
}

#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Member {
    /// The creature.
    kind: Id<Creature>,
    /// Where it stands, from the side of the arrival stairs.
    role: Role,
    /// How many; 1 if left out.
    #[serde(default)]
    count: Count,
}

/// Where a member stands, from the side that the player will come from.
#[content::documented]
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
pub(crate) enum Role {
    /// Up to five tiles ahead of the rest.
    Lookout,
    /// Foremost.
    Front,
    /// Behind the front.
    Middle,
    /// Hindmost.
    Back,
}

impl Definition for Group {
    const SECTION: &'static str = "groups";
    const NOUN: &'static str = "group";

    fn check(&self, _: &Content) -> Result<(), Text> {
        match self.size() {
            1..=LARGEST_GROUP => Ok(()),
            size => Err(text!("group-size", largest_group = LARGEST_GROUP, size = size)),
        }
    }
}

impl Group {
    /// Whether a floor may have it.
    pub fn is_on(&self, floor: i32) -> bool {
        self.floors.contains(floor)
    }

    /// Each kind in it, and how many.
    pub fn kinds(&self) -> impl Iterator<Item = (Id<Creature>, i32)> {
        self.members.iter().map(|member| (member.kind, member.count.get()))
    }

    fn size(&self) -> i32 {
        self.kinds().map(|(_, count)| count).sum()
    }

    /// Everyone in it, the foremost first.
    pub(crate) fn ranks(&self) -> Vec<(Role, Id<Creature>)> {
        let each = |it: &Member| std::iter::repeat_n((it.role, it.kind), it.count.get() as usize);
        let mut ranks: Vec<_> = self.members.iter().flat_map(each).collect();
        ranks.sort_by_key(|&(role, _)| role);
        ranks
    }
}

/// Draws groups until none fits. None comes twice while another fits that has not come.
pub(crate) fn draw(world: &World, floor: i32, mut heads: i32, dice: &mut Dice) -> Vec<Id<Group>> {
    let Pool { common, own } = Pool::of(world, |it: &Group| it.is_on(floor));
    let favour = world.settings::<Crowds>().own_weight.get();
    let weigh =
        |id: Id<Group>, times: i32| (id, world.table()[id].weight.get().saturating_mul(times));
    let own = own.into_iter().map(|id| weigh(id, favour));
    let all = Vec::from_iter(own.chain(common.into_iter().map(|id| weigh(id, 1))));
    let mut drawn = Vec::new();
    loop {
        let mut fitting = all.clone();
        fitting.retain(|it| world.table()[it.0].size() <= heads);
        if fitting.iter().any(|(id, _)| !drawn.contains(id)) {
            fitting.retain(|(id, _)| !drawn.contains(id));
        }
        let Some(&(id, _)) = dice.weighted(&fitting, |it| it.1) else { return drawn };
        heads -= world.table()[id].size();
        drawn.push(id);
    }
}
