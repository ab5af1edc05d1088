//! His place in the run: setting each meeting up, in his territory and further down.

use combat::Sheets;
use dungeon::{Arrived, Map, NewFloor, Tower, Way, is_walkable, nearest, sees, terrain_at};
use engine::prelude::*;

use super::MahitoRules;
use super::flats::{HOST, TENANTS};
use super::meeting::Meeting;
use super::story::{Cast, Story, voiced};
use crate::pursuit::{after, is_due, is_vacant, way_in};

/// After his meeting has advanced, so that a new one begins in the next turn.
const MAHITO_RETURNS: i32 = 172;
const MOVE_IN: i32 = NewFloor::VISITORS + 10;
const FOLLOW_DOWN: i32 = Arrived::PURSUERS + 8;

pub(super) fn plugin(app: &mut App) {
    app.add_stage(MOVE_IN, move_in).add_stage(FOLLOW_DOWN, follow_down).add_to_phase(
        Phase::Recovery,
        MAHITO_RETURNS,
        come_back,
    );
}

/// Whether someone could stand on a tile without being in anybody's way.
fn is_roomy(world: &World, tile: Pos) -> bool {
    is_vacant(world, tile) && tile.neighbours().all(|next| is_walkable(world, next))
}

fn move_in(world: &mut World, new: &mut NewFloor) {
    let seat = new.marked(HOST).first().and_then(|&tile| dungeon::nearest_open(world, tile));
    let Some(seat) = seat else { return };
    let rules = world.settings::<MahitoRules>();
    let unit = combat::spawn(world, rules.kind, seat, ());
    for &tile in new.marked(TENANTS) {
        if is_vacant(world, tile) {
            combat::spawn(world, rules.tenant, tile, ());
        }
    }
    prepare(world, unit, new.entrance, 0);
}

/// Seats his captives and those that he has `brought`, and marks the way to him.
fn prepare(world: &mut World, unit: Entity, from: Pos, brought: u32) {
    let (rules, seat) = (world.settings::<MahitoRules>(), world.pos_of(unit));
    let Some(meeting) = world.sheet(unit).shared::<Meeting>() else { return };
    let guests = [
        (rules.tenant, meeting.holds.unsigned(), 0),
        (rules.tenant, meeting.keeps.unsigned(), 2),
        (rules.reshaped, brought, 1),
    ];
    for (kind, count, beyond) in guests {
        let mut taken: Vec<Pos> = Vec::new();
        for _ in 0..count {
            let apart = |tile: Pos| taken.iter().all(|other| !other.within(beyond * 2, tile));
            let near = |tile| !seat.within(beyond, tile) && sees(world, seat, tile);
            let best = nearest(world, seat, |it| is_roomy(world, it) && apart(it) && near(it));
            let tile = best.or_else(|| nearest(world, seat, |it| is_vacant(world, it) && near(it)));
            taken.extend(tile.inspect(|&tile| _ = combat::spawn(world, kind, tile, ())));
        }
    }
    let steps = dungeon::distances(world, seat);
    let nearer = |&tile: &Pos| {
        let leads_on = |&next: &Pos| steps.to(next).is_some() && steps.to(next) < steps.to(tile);
        tile.neighbours().filter(|&next| dungeon::can_step(world, tile, next)).find(leads_on)
    };
    let way = std::iter::successors(Some(from), nearer);
    let way: Vec<Pos> = way.collect();
    // A doorway or a creature moves a sign on, and does not leave it out.
    let stretches = way.chunks(rules.sign_every.unsigned() as usize).skip(1);
    let spot = |stretch: &[Pos]| stretch.iter().copied().find(|&tile| is_vacant(world, tile));
    let tiles: Vec<Pos> = stretches.filter_map(spot).collect();
    for (tile, &sign) in tiles.into_iter().zip(rules.signs.iter().cycle()) {
        telegraphs::leave_sign(world, tile, sign);
    }
}

/// Which of the returns this floor is deep enough for.
fn next_return(world: &World) -> Option<usize> {
    let (rules, story) = (world.settings::<MahitoRules>(), world.resource::<Story>());
    let (here, next) = (world.resource::<Tower>().floor, rules.returns.get(story.returns)?);
    let last = story.floor?;
    match here >= rules.last_from.unsigned() {
        // No floor may be left for another.
        true => (here > last).then_some(rules.returns.len() - 1),
        false => (here > last + rules.floors_between.unsigned()
            && here >= next.from_floor.unsigned())
        .then_some(story.returns),
    }
}

fn follow_down(world: &mut World, _: &mut Arrived) {
    // They were left here, and he has since moved on with them.
    let returns = world.resource::<Story>().returns;
    let mut stale = world.units_with::<Cast>();
    stale.retain(|&unit| world.of::<Cast>(unit).0 != returns);
    if !stale.is_empty() {
        Event::new("mahito_moved_on").tell(world);
    }
    stale.into_iter().for_each(|unit| combat::withdraw(world, unit));

    let comes = next_return(world).is_some()
        && territories::here(world).is_none()
        && !world.units().any(|unit| bosses::is_boss(world, unit));
    let due = comes.then(|| after(world, world.settings::<MahitoRules>().comes_after));
    world.resource_mut::<Story>().due = due;
}

/// By the stairs down, unless the player is too near them; nowhere while the floor is taken.
fn hiding_place(world: &World) -> Option<Pos> {
    let player = world.pos_of(world.player());
    let descends =
        |&tile: &Pos| terrain_at(world, tile).is_some_and(|it| it.leads == Some(Way::Down));
    let stairs = world.resource::<Map>().0.positions().find(descends).unwrap_or(player);
    let beyond = world.settings::<MahitoRules>().comes_beyond.get();
    let hidden = |tile: Pos| !tile.within(beyond, player) && !dungeon::in_sight(world, tile);
    let anywhere = way_in(world)?;
    nearest(world, stairs, |tile| hidden(tile) && is_roomy(world, tile)).or(Some(anywhere))
}

fn come_back(world: &mut World) {
    if !is_due(world, world.resource::<Story>().due) {
        return;
    }
    let rules = world.settings::<MahitoRules>();
    let index = next_return(world);
    let Some((index, tile)) = index.and_then(|index| Some((index, hiding_place(world)?))) else {
        world.resource_mut::<Story>().due = Some(after(world, rules.comes_after));
        return;
    };
    let mut story = world.resource_mut::<Story>();
    (story.returns, story.due, story.snubbed) = (index + 1, None, !story.beaten);
    story.abandoned = std::mem::take(&mut story.waiting);
    let brought = story.abandoned.min(rules.most_brought.unsigned());

    let unit = combat::spawn(world, rules.kind, tile, ());
    combat::set_status(world, unit, rules.returns[index].shape, 1);
    prepare(world, unit, world.pos_of(world.player()), brought);
    voiced(world, unit, Event::new("mahito_returned")).tell(world);
}
