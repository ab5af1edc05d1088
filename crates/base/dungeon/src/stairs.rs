//! Stepping onto tiles, and taking stairs.

use engine::Subject;
use engine::prelude::*;

use crate::mode::{mode, win};
use crate::{Tower, Way, terrain_at, travel};

pub(crate) fn plugin(app: &mut App) {
    app.add_order::<TakeStairs>().add_stage(Entered::STAIRS, take_stairs_stepped_on);
}

/// Work done when the player has stepped onto a tile.
pub struct Entered(pub Pos);

impl Entered {
    /// Whatever lies in wait on the tile springs.
    pub const AMBUSH: i32 = -81;
    /// A room that the player enters is announced.
    pub const ROOM: i32 = 7;
    /// Items are picked up.
    pub const ITEMS: i32 = 10;
    /// Coins are picked up.
    pub const COINS: i32 = 11;
    /// The player hears about what still lies on the tile.
    pub const LEFT_LYING: i32 = 12;
    /// A landmark, such as a shop, greets the player.
    pub const LANDMARK: i32 = 20;
    /// Signs are read, and units react to where the player stands.
    pub const STORY: i32 = 43;
    /// A trap goes off.
    pub const TRAPS: i32 = 96;
    /// Stairs are taken. After this the player may be on another floor.
    pub const STAIRS: i32 = 100;
}

/// Can the player take the stairs underfoot?
pub struct Passage {
    /// Which way they go.
    pub way: Way,
    /// Set by an answer that bars them.
    pub refusal: Option<Refusal>,
    /// A question to put to the player first.
    pub caution: Option<Text>,
    /// What wins the run by them, if the mode says so.
    pub victory: Option<Subject>,
}

/// Should the player be asked before a step onto this tile?
pub struct StepWarning {
    /// The tile.
    pub pos: Pos,
    /// The question.
    pub caution: Option<Text>,
}

impl StepWarning {
    /// A known trap is worth a question.
    pub const TRAPS: i32 = 61;
}

/// The question to put to the player before a step onto a tile.
pub fn caution_at(world: &World, pos: Pos) -> Option<Text> {
    let open = passage_stepped_on(world, pos).filter(|it| it.refusal.is_none());
    ask(world, StepWarning { pos, caution: open.and_then(|passage| passage.caution) }).caution
}

/// Lets every mechanic answer the player's arrival on the tile that they now stand on.
pub fn enter_tile(world: &mut World) {
    run_stages(world, Entered(world.pos_of(world.player())));
}

/// What the stairs on a tile would do; none if it has none.
pub fn passage_at(world: &World, pos: Pos) -> Option<Passage> {
    Some(passage(world, terrain_at(world, pos)?.leads?))
}

fn has_one_staircase(world: &World) -> bool {
    world.settings::<crate::TowerRules>().has_one_staircase()
}

fn passage_stepped_on(world: &World, pos: Pos) -> Option<Passage> {
    passage_at(world, pos).filter(|_| !has_one_staircase(world))
}

fn passage(world: &World, way: Way) -> Passage {
    let (mode, floor) = (mode(world), world.resource::<Tower>().floor);
    let (ends, victory) =
        (mode.next_floor(world, floor, way).is_none(), mode.victory(world, Some(way)));
    let mut passage = ask(world, Passage { way, refusal: None, caution: None, victory });
    if ends && passage.victory.is_none() {
        passage.refusal.get_or_insert(text!("stairs-lead-nowhere").into());
    }
    passage
}

impl Passage {
    /// A locked gate bars the stairs.
    pub const GATE: i32 = 0;
    /// A seal bars the stairs.
    pub const SEAL: i32 = 44;
    /// The player is warned of what lies beyond.
    pub const CAUTION: i32 = 100;

    fn take(self, world: &mut World) {
        match (self.refusal, self.victory) {
            (Some(refusal), _) => {
                Event::new("barred").about(Subject::new("stairs", refusal)).tell(world);
            }
            (None, Some(subject)) => win(world, subject),
            (None, None) => travel(world, self.way),
        }
    }
}

fn take_stairs_stepped_on(world: &mut World, entered: &mut Entered) {
    if let Some(passage) = passage_stepped_on(world, entered.0) {
        passage.take(world);
    }
}

struct TakeStairs(Passage);

impl Order for TakeStairs {
    const VERB: &'static str = "stairs";
    const USAGE: &'static str = "stairs [up|down]";

    fn plan(world: &World, player: Entity, words: &mut Words) -> Result<(Self, Quote), Refusal> {
        let wanted = match words.word() {
            Ok("up") => Some(Way::Up),
            Ok("down") => Some(Way::Down),
            Ok(_) => return Err(words.misuse()),
            Err(_) => None,
        };
        let leads = terrain_at(world, world.pos_of(player)).and_then(|it| it.leads);
        let way = match (leads.ok_or(text!("no-stairs-here"))?, wanted) {
            (_, Some(way)) if has_one_staircase(world) => way,
            (Way::Down, Some(Way::Up)) => return Err(text!("stairs-lead-down").into()),
            (Way::Up, Some(Way::Down)) => return Err(text!("stairs-lead-up").into()),
            (way, _) => way,
        };
        let passage = passage(world, way);
        permit(world, player, [Tag::MOVE, Tag::GROUND])?;
        passage.refusal.clone().map_or(Ok(()), Err)?;
        let mut quote = Quote::turn();
        quote.caution.clone_from(&passage.caution);
        Ok((Self(passage), quote))
    }

    fn execute(self, world: &mut World, _: Entity) {
        self.0.take(world);
    }
}
