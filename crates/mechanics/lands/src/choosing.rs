//! Asking the player which way to go.
//!
//! The question comes beside the stairs, and the answer only settles where they lead. Whoever steps on
//! them without answering goes the default way.

use dungeon::{Arrived, Passage, SettingOut, Tower, Way};
use engine::Subject;
use engine::prelude::*;
use engine::turn::CommandEnds;
use views::{AddViews, Prompt, PromptOption, Prompter};

use crate::route::{Leg, Route};
use crate::view::{LandCard, PlaceView, RouteView};

/// After drafts are dealt, and the run is judged.
const NOTICE_STAIRS: i32 = CommandEnds::NOTICE + 39;
const WARN: i32 = Passage::CAUTION + 1;
const FORGET: i32 = Arrived::ANNOUNCEMENT - 2;

pub(crate) fn plugin(app: &mut App) {
    app.save_resource::<Asking>("route_question")
        .keep_secret::<Asking>()
        .add_prompt::<RouteView>()
        .add_order::<Reconsider>()
        .add_stage(1, set_out)
        .add_stage(FORGET, forget)
        .add_stage(NOTICE_STAIRS, notice_stairs)
        .add_answer(WARN, warn);
}

#[derive(Resource, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Asking {
    /// The first land, on the default one's first floor.
    AtTheStart,
    TheWayOn,
    /// Not until the player has left the stairs and come back.
    Later,
    /// Saved as null, which leaves the checksum of a run without a route as it is.
    #[default]
    #[serde(untagged)]
    No,
}

/// What is asked of a floor.
pub(crate) struct Question {
    pub floor: u32,
    pub leg: Leg,
    pub is_of_lands: bool,
}

/// The next floor and its stretch, if that floor is yet to be made.
pub(crate) fn ahead(world: &World) -> Option<(u32, Leg)> {
    let tower = world.resource::<Tower>();
    let floor = Some(tower.floor + 1).filter(|&it| !tower.has_left(it))?;
    Some((floor, Leg::of(world, floor)?))
}

/// What is still to be chosen of the next floor.
fn undecided(world: &World) -> Option<Question> {
    let ((floor, leg), route) = (ahead(world)?, world.resource::<Route>());
    let is_of_lands = !route.lands.contains_key(&leg.stretch.first) && leg.offered.len() > 1;
    let is_of_places = !route.columns.contains_key(&floor) && leg.open(floor).len() > 1;
    (is_of_lands || is_of_places).then_some(Question { floor, leg, is_of_lands })
}

pub(crate) fn question(world: &World) -> Option<Question> {
    match world.resource::<Asking>() {
        Asking::AtTheStart => {
            Leg::of(world, 1).map(|leg| Question { floor: 1, leg, is_of_lands: true })
        }
        Asking::TheWayOn => undecided(world),
        Asking::No | Asking::Later => None,
    }
}

impl Question {
    /// At the start the default comes last, as a prompt's must.
    pub fn lands(&self) -> Vec<Id<crate::Land>> {
        let mut lands = self.leg.offered.clone();
        lands.sort_by_key(|&it| self.floor == 1 && it == self.leg.land);
        lands
    }
}

fn set(world: &mut World, asking: Asking) {
    if *world.resource::<Asking>() != asking {
        world.insert_resource(asking);
    }
}

fn set_out(world: &mut World, start: &mut SettingOut) {
    if start.floor == 1 && Leg::of(world, 1).is_some_and(|leg| leg.offered.len() > 1) {
        set(world, Asking::AtTheStart);
    }
}

fn forget(world: &mut World, _: &mut Arrived) {
    if *world.resource::<Asking>() != Asking::AtTheStart || world.resource::<Tower>().floor != 1 {
        set(world, Asking::No);
    }
}

fn notice_stairs(world: &mut World, _: &mut CommandEnds) {
    let from = world.pos_of(world.player());
    let leads_on = |tile| {
        dungeon::terrain_at(world, tile).is_some_and(|it| it.leads == Some(Way::Down))
            && (tile == from || dungeon::can_step(world, from, tile))
            && dungeon::passage_at(world, tile).is_some_and(|it| it.refusal.is_none())
    };
    let is_beside = || from.neighbours().chain([from]).any(leads_on);
    match *world.resource::<Asking>() {
        Asking::No
            if world.resource::<Route>().is_open
                && is_beside()
                && !triggers::faces_enemy(world, world.player())
                && undecided(world).is_some() =>
        {
            set(world, Asking::TheWayOn);
        }
        Asking::Later if !is_beside() => set(world, Asking::No),
        _ => {}
    }
}

fn warn(world: &World, passage: &mut Passage) {
    let open = (passage.way == Way::Down).then(|| undecided(world)).flatten();
    if let Some(Question { floor, leg, .. }) = open {
        let place = PlaceView::of(world, &leg, floor, leg.column(floor));
        let land = &world.table()[leg.land].look.name;
        passage.caution.get_or_insert(text!(
            "way-not-chosen",
            place = place.look.name,
            land = land
        ));
    }
}

impl Prompter for RouteView {
    fn prompt(world: &World) -> Option<Prompt> {
        let asked = question(world)?;
        let Question { floor, ref leg, is_of_lands } = asked;
        let mut options = Vec::new();
        let mut offer = |id: &str, text, summary| {
            let mut option = PromptOption::new(id, text);
            option.summary = summary;
            options.push(option);
        };
        if is_of_lands {
            for card in asked.lands().into_iter().map(|id| LandCard::of(world, id)) {
                offer(&card.id, card.look.name.clone(), card.summary());
            }
        } else {
            for place in leg.open(floor).into_iter().map(|it| PlaceView::of(world, leg, floor, it))
            {
                offer(&place.node, place.look.name.clone(), place.summary());
            }
        }
        if floor > 1 {
            offer(Self::LATER, text!("decide-later"), Text::default());
        }
        Some(match is_of_lands {
            true => Prompt::new(
                Self::LANDS,
                text!("choose-land", first = leg.stretch.first, last = leg.stretch.last),
                options,
            ),
            false => Prompt::new(Self::PLACES, text!("choose-place", floor = floor), options),
        })
    }

    fn answer(world: &mut World, option: usize) {
        let Some(asked) = question(world) else { return };
        let Question { floor, ref leg, is_of_lands } = asked;
        let subject = if is_of_lands {
            let Some(&land) = asked.lands().get(option) else { return set(world, Asking::Later) };
            world.resource_mut::<Route>().lands.insert(leg.stretch.first, land);
            if floor == 1 {
                set(world, Asking::No);
                return match land == leg.land {
                    true => crate::route::announce(world),
                    false => dungeon::remake_floor(world),
                };
            }
            Subject::of(land, &world.table()[land].look)
        } else {
            let Some(&column) = leg.open(floor).get(option) else {
                return set(world, Asking::Later);
            };
            let mut route = world.resource_mut::<Route>();
            route.lands.insert(leg.stretch.first, leg.land);
            route.columns.insert(floor, column);
            Subject::new(
                leg.row(floor)[column].node.as_str(),
                PlaceView::of(world, leg, floor, column).look.name,
            )
        };
        Event::new("way_chosen").about(subject).tell(world);
        if undecided(world).is_none() {
            set(world, Asking::No);
        }
    }
}

/// Whether the next floor is yet to be made, and could be more than one.
pub(crate) fn can_choose(floor: u32, leg: &Leg) -> bool {
    floor == leg.stretch.first && leg.offered.len() > 1 || leg.open(floor).len() > 1
}

/// Takes back what was chosen of the next floor, and asks again.
struct Reconsider(u32);

impl Order for Reconsider {
    const VERB: &'static str = "route";
    const USAGE: &'static str = "route";

    fn plan(world: &World, _: Entity, _: &mut Words) -> Result<(Self, Quote), Refusal> {
        let is_free = *world.resource::<Asking>() != Asking::AtTheStart;
        match ahead(world).filter(|(floor, leg)| is_free && can_choose(*floor, leg)) {
            Some((floor, _)) => Ok((Self(floor), Quote::free())),
            None => Err(text!("no-way-to-choose").into()),
        }
    }

    fn execute(self, world: &mut World, _: Entity) {
        let mut route = world.resource_mut::<Route>();
        route.lands.remove(&self.0);
        route.columns.remove(&self.0);
        set(world, Asking::TheWayOn);
    }
}
