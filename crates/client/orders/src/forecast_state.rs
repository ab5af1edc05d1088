//! The forecast on show: which enemy it is about, and what the rules say of it.

use bevy::prelude::*;
use rules::{Command, Finisher, Forecast, UnitId, UnitView};
use session::{Additions, Inspection, Modals, Phase, Played, Run};

use crate::{Aiming, caution};

pub(crate) fn plugin(app: &mut App) {
    let looking = look_ahead.run_if(resource_exists::<Run>).in_set(Phase::Draw);
    app.init_resource::<Pointed>().init_resource::<ForecastState>().add_systems(Update, looking);
}

/// The enemy that the mouse last passed over. It lasts until the next command or aim, so that the mouse
/// can go on to the forecast.
#[derive(Resource, Default, PartialEq)]
pub struct Pointed(pub Option<UnitId>);

/// What the next turn holds.
#[derive(Resource, Default)]
pub struct ForecastState {
    /// The attack under consideration.
    pub exchange: Option<Exchange>,
    /// Whether the player would die of waiting.
    pub waiting_kills: bool,
}

/// An attack on one enemy.
pub struct Exchange {
    /// The enemy.
    pub enemy: UnitId,
    /// The name of the aimed ability; none for a strike.
    pub ability: Option<String>,
    /// Whether an item is zapped or thrown.
    pub with_item: bool,
    /// How it would go, or why it cannot be made.
    pub forecast: Result<Forecast, String>,
    /// For a strike, the cheapest that kills.
    pub finisher: Option<Finisher>,
}

fn look_ahead(
    run: Res<Run>,
    aiming: Option<Res<Aiming>>,
    inspection: Res<Inspection>,
    (modals, additions): (Res<Modals>, Res<Additions>),
    mut played: MessageReader<Played>,
    mut pointed: ResMut<Pointed>,
    mut forecast_state: ResMut<ForecastState>,
    mut last: Local<Option<(UnitId, Option<Command>)>>,
) {
    let aim_moved = aiming.as_ref().is_some_and(DetectChanges::is_changed);
    if played.read().count() > 0 && modals.0.is_empty() || aim_moved {
        pointed.set_if_neq(Pointed(None));
    }
    let Ok(game) = run.game() else {
        return *forecast_state = default();
    };
    if run.is_changed() {
        forecast_state.waiting_kills = caution::waiting_kills(&run, &additions);
    }
    let enemy = match aiming.as_deref() {
        _ if run.is_over() => None,
        Some(aiming) => aimed_at(&run, aiming, pointed.0),
        None => of_interest(&run, &inspection, pointed.0).or_else(|| nearest(&run)),
    };
    let command = aiming.as_ref().map(|it| it.what.command(&run, it.aim));
    let subject = enemy.map(|enemy| (enemy, command));
    if !run.is_changed() && subject == *last {
        return;
    }
    forecast_state.exchange = subject.as_ref().map(|(enemy, command)| Exchange {
        enemy: *enemy,
        with_item: aiming.as_ref().is_some_and(|it| it.ability().is_none()),
        ability: aiming.and_then(|it| Some(it.what.look(&run)?.name.clone())).map(Into::into),
        forecast: game.forecast(*enemy, command.as_ref()).map_err(|it| it.to_string()),
        finisher: command.is_none().then(|| game.finisher(*enemy).ok()?).flatten(),
    });
    *last = subject;
}

fn nearest(run: &Run) -> Option<UnitId> {
    let here = run.seen.player.unit.pos;
    run.seen
        .enemies()
        .min_by_key(|it| it.nearest_tile(here).distance_squared(here))
        .map(|enemy| enemy.id)
}

/// Of those whom an aim catches: the one pointed at, else the chosen one, else the nearest.
fn aimed_at(run: &Run, aiming: &Aiming, pointed: Option<UnitId>) -> Option<UnitId> {
    let quote = aiming.quote.as_ref().ok()?;
    let caught = run.seen.enemies().filter(|enemy| quote.units.contains(&enemy.id));
    let here = run.seen.player.unit.pos;
    let rank = |it: &&UnitView| {
        (Some(it.id) != pointed, !aiming.is_on(it), it.nearest_tile(here).distance_squared(here))
    };
    caught.min_by_key(rank).map(|enemy| enemy.id)
}

/// The enemy pointed at, else the one inspected, else the nearest one that is about to be in reach.
pub(crate) fn of_interest(
    run: &Run,
    inspection: &Inspection,
    pointed: Option<UnitId>,
) -> Option<UnitId> {
    const CLOSE: i32 = 2;
    let here = run.seen.player.unit.pos;
    let inspected = |it: &UnitView| inspection.0.is_some_and(|tile| it.tiles().contains(&tile));
    let rank = |it: &UnitView| {
        let ahead = it.tiles().contains(&(here + run.heading));
        (
            Some(it.id) != pointed,
            !inspected(it),
            !ahead,
            it.nearest_tile(here).distance_squared(here),
        )
    };
    let best = run.seen.enemies().min_by_key(|it| rank(it))?;
    let chosen = Some(best.id) == pointed || inspected(best);
    (chosen || best.nearest_tile(here).within(CLOSE, here)).then_some(best.id)
}
