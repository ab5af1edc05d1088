//! The kinds of floor that a route offers, and what each puts on its floor.

use dungeon::{NewFloor, Terrain};
use elites::Promotions;
use engine::prelude::*;
use items::{Item, ItemKind};

use crate::route::here;

const THIN: i32 = NewFloor::CROWD + 1;
/// After the shop, and before the landmarks that any floor may have.
const RAISE: i32 = NewFloor::LANDMARKS + 13;
/// After elites are promoted, so that a guardian is never one.
const POST: i32 = NewFloor::HABITS + 7;
const LAY_OUT: i32 = NewFloor::LOOT - 9;

pub(crate) fn plugin(app: &mut App) {
    app.add_section::<Node>()
        .add_stage(THIN, thin)
        .add_stage(RAISE, raise)
        .add_stage(POST, post_guardian)
        .add_stage(LAY_OUT, lay_out)
        .add_answer(0, |world, Promotions(count): &mut Promotions| {
            *count *= usize::from(node(world).is_none_or(|it| it.elites));
        });
}

/// The kinds of floor that a route offers.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Node {
    /// Its name and icon, and its reward as the `description`.
    pub look: Look,
    /// How dangerous the map says that it is.
    pub danger: content::Number<0, 5>,
    /// How likely it is beside the others; never drawn if left out.
    #[serde(default)]
    pub weight: Amount,
    /// The floors that may be one; any if left out.
    #[serde(default)]
    pub floors: engine::Floors,
    /// What the number of its ordinary enemies is multiplied by, up to 3.
    #[serde(default = "Fraction::one")]
    pub crowd: Fraction,
    /// Whether it has the elites that `elites` lists for its floor. Each row of the map has one such
    /// node.
    #[serde(default)]
    pub elites: bool,
    /// Whether the land's guardian waits by its stairs.
    #[serde(default)]
    pub guardian: bool,
    /// Whether it has the land's own landmark, though it is not the land's first floor.
    #[serde(default)]
    pub scene: bool,
    /// Its other landmarks.
    #[serde(default)]
    pub landmarks: Lenient<Id<Terrain>>,
    /// Items that lie somewhere on it.
    #[serde(default)]
    pub items: Lenient<Id<ItemKind>>,
    /// The chance that it has a vault.
    #[serde(default, deserialize_with = "engine::share")]
    pub vault: Fraction,
}

impl Definition for Node {
    const SECTION: &'static str = "nodes";
    const NOUN: &'static str = "node";

    fn check(&self, content: &Content) -> Result<(), Text> {
        if self.crowd > Fraction::percent(300) {
            return Err(text!("node-too-crowded"));
        }
        self.landmarks.iter().try_for_each(|&id| check_landmark(content, id))
    }
}

pub(crate) fn check_landmark(content: &Content, id: Id<Terrain>) -> Result<(), Text> {
    let terrain = &content.table()[id];
    let fits = terrain.walkable && terrain.leads.is_none();
    fits.then_some(()).ok_or(text!("unfit-landmark", id = id.as_str()))
}

fn node(world: &World) -> Option<std::sync::Arc<Node>> {
    here(world).node.map(|id| world.def(id))
}

fn thin(world: &mut World, new: &mut NewFloor) {
    new.crowd = node(world).map_or(new.crowd, |it| new.crowd * it.crowd);
}

fn raise(world: &mut World, new: &mut NewFloor) {
    let (Some(node), Some(land)) = (node(world), crate::route::own_ground(world)) else { return };
    let is_first = crate::map::stretch_of(world, new.floor).is_some_and(|it| it.first == new.floor);
    let own = world.table()[land].landmark.filter(|_| node.scene || is_first);
    let mut dice = new.dice("node_landmarks");
    for terrain in node.landmarks.iter().copied().chain(own) {
        new.add_landmark(world, terrain, &mut dice);
    }
}

fn post_guardian(world: &mut World, new: &mut NewFloor) {
    let land = here(world).land.filter(|_| node(world).is_some_and(|it| it.guardian));
    let Some(kind) = land.and_then(|id| world.table()[id].guardian) else { return };
    let (mut tiles, safe) =
        (new.plain_tiles(world), creatures::safe_starts(world, kind, new.entrance));
    tiles.sort_by_key(|tile| tile.distance_squared(new.exit));
    let post = tiles.into_iter().find(|&tile| safe(tile));
    drop(safe);
    post.inspect(|&tile| _ = combat::spawn(world, kind, tile, ()));
}

fn lay_out(world: &mut World, new: &mut NewFloor) {
    let Some(node) = node(world).filter(|it| !it.items.is_empty()) else { return };
    let (tiles, mut dice) = (new.open_tiles(world), new.dice("node_items"));
    for &kind in node.items.iter() {
        dice.pick(&tiles).inspect(|&&tile| _ = items::lay(world, tile, Item::new(kind)));
    }
}
