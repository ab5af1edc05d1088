//! The tree of small starting bonuses, which each level gives a point for.

use std::sync::Arc;

use engine::prelude::*;
use twists::{Twist, Twisting};

use crate::{Action, Card, Department, Outfit, Shelf, Visit};

/// Adds the tree.
pub const MECHANIC: Mechanic = Mechanic::new("tree", plugin).needing(&["school"]);

/// The School's tree of small starting bonuses.
#[content::documented]
fn plugin(app: &mut App) {
    twists::add_twists::<Bough>(app);
    crate::add_department(app, &Tree);
}

/// The boughs of the School's tree. A profile has one point for each level, and can take all back.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Bough {
    /// Its name, icon and description.
    look: Arc<Look>,
    /// The heading under which it is listed.
    branch: Text,
    /// The points for each rank.
    cost: Count,
    /// An earlier bough, which must have a rank first.
    #[serde(default)]
    after: Option<Id<Bough>>,
    /// What it gives at each rank, in place of what it gave at the rank before.
    ranks: Vec<Twist>,
}

impl Definition for Bough {
    const SECTION: &'static str = "tree";
    const NOUN: &'static str = "bough";

    fn check(&self, content: &Content) -> Result<(), Text> {
        let mut earlier = content.table::<Self>().iter().take_while(|it| !std::ptr::eq(it.1, self));
        let grows = self.after.is_none_or(|id| earlier.any(|it| it.0 == id));
        grows.then_some(()).ok_or(text!("bough-comes-later"))
    }
}

impl Twisting for Bough {
    fn heading() -> Text {
        text!("tree-heading")
    }

    fn look(&self) -> &Arc<Look> {
        &self.look
    }

    fn ranks(&self) -> &[Twist] {
        &self.ranks
    }
}

/// The ranks that count, and the points that are left. What the points no longer reach is passed over.
fn grown(visit: &Visit) -> (Vec<(Id<Bough>, u32)>, u32) {
    let mut left = if visit.is_all_open() { visit.standing.highest } else { visit.standing.level };
    let mut ranks: Vec<(Id<Bough>, u32)> = Vec::new();
    for (id, bough) in visit.world.table::<Bough>().iter() {
        let chosen = visit.chosen(&twists::key(id)).min(bough.ranks.len() as u64) as u32;
        let rank = chosen.min(left / bough.cost.unsigned());
        if rank > 0 && bough.after.is_none_or(|after| ranks.iter().any(|it| it.0 == after)) {
            left -= rank * bough.cost.unsigned();
            ranks.push((id, rank));
        }
    }
    (ranks, left)
}

struct Tree;

impl Department for Tree {
    fn place(&self) -> &'static str {
        "tree"
    }

    fn shelves(&self, visit: &Visit) -> Vec<Shelf> {
        let (world, (ranks, left)) = (visit.world, grown(visit));
        let rank_of = |id| ranks.iter().find(|it| it.0 == id).map_or(0, |it| it.1);
        // Each action writes the ranks as they count, so that one which was passed over is dropped.
        let settled = |action: Action| {
            let all = world.table::<Bough>().iter().map(|it| (twists::key(it.0), rank_of(it.0)));
            let stale = all.filter(|(key, rank)| visit.chosen(key) != u64::from(*rank));
            stale.fold(action, |action, (key, rank)| action.setting(key, rank.into()))
        };
        let mut shelves = vec![Shelf::new(
            text!("tree-points"),
            Text::default(),
            [reset(visit, left, ranks.is_empty())],
        )];
        for (id, bough) in world.table::<Bough>().iter() {
            let (rank, most, cost) = (rank_of(id), bough.ranks.len() as u32, bough.cost.unsigned());
            let does = |rank: u32| bough.ranks.get(rank as usize).map(|it| it.summary(world));
            let lacking =
                bough.after.filter(|&it| rank_of(it) == 0).map(|it| &world.table()[it].look.name);
            let lacking = lacking.map(|name| text!("bough-after", name = name));
            let grow = settled(Action::new("grow", id, text!("bough-grow", cost = cost)))
                .setting(twists::key(id), u64::from(rank) + 1)
                .only_if(rank < most, text!("bough-full"))
                .only_if(lacking.is_none(), lacking.clone().unwrap_or_default())
                .only_if(cost <= left, text!("bough-lacks-points", cost = cost, have = left));
            let next = does(rank).filter(|_| rank > 0).map(|it| text!("next-rank", what = it));
            let card = Card {
                figure: text!("rank-of", rank = rank, most = most),
                is_lit: rank > 0,
                is_locked: lacking.is_some(),
                terms: lacking.or(next).unwrap_or_default(),
                ..Card::new(&bough.look, does(rank.saturating_sub(1)).unwrap_or_default())
            };
            let card = card.with(grow.advised(true));
            match shelves.iter_mut().skip(1).find(|it| it.title == bough.branch) {
                Some(shelf) => shelf.cards.push(card),
                None => shelves.push(Shelf::new(bough.branch.clone(), Text::default(), [card])),
            }
        }
        shelves
    }

    fn haul(&self, visit: &Visit) -> Vec<Card> {
        let before = crate::levels::standing(visit.world, &visit.career.before_last_run().totals);
        let (gained, mut look) =
            (visit.standing.level.saturating_sub(before.level), Look::default());
        (look.name, look.art) = (text!("tree-points"), "place_tree".into());
        let figure = text!("tree-points-gained", count = gained);
        Vec::from_iter(
            (gained > 0).then(|| Card { figure, ..Card::new(&look, text!("tree-reset-does")) }),
        )
    }

    fn outfit(&self, visit: &Visit, outfit: &mut Outfit) {
        grown(visit).0.into_iter().for_each(|(id, rank)| outfit.bonus(id, rank));
    }
}

fn reset(visit: &Visit, left: u32, is_bare: bool) -> Card {
    let mut look = Look::default();
    (look.name, look.art) = (text!("tree-points-left", count = left), "place_tree".into());
    let all = visit.world.table::<Bough>().iter().map(|it| twists::key(it.0));
    let action =
        all.fold(Action::new("reset", "tree", text!("tree-reset")), |it, key| it.setting(key, 0));
    Card { is_lit: left > 0, ..Card::new(&look, text!("tree-reset-does")) }
        .with(action.only_if(!is_bare, text!("tree-is-bare")))
}
