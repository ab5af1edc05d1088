//! The dungeon: its screen, its status line, and its two endings.

use std::time::Duration;

use ::amulet::QuestView;
use ::treasure::ItemValue;
use bevy::prelude::*;
use bevy::window::RequestRedraw;
use hoards::Gold;
use rules::plugin::Register;
use rules::{Command, Outcome, text};
use session::{AddToWindow, Modals, Phase, Run, Screen, Terminal, commands};
use session::{Input, Intent};
use shell::{Counter, EndFigure, Epitaph, StatusField, Triumph};
use widgets::theme::{self, BLUE, GOLD_LIGHT, GREEN, RED, WHITE, YELLOW};

/// The time between the turns in which the player can do nothing.
const HELPLESS_TURN: Duration = Duration::from_millis(250);

/// Adds the feature.
pub fn plugin(app: &mut App) {
    app.add_to_window(|run, all| all.extend(quest(run).map(|_| Terminal { mood: "dungeon" })));
    app.add_to_window(status).add_to_window(counters).add_to_window(figures);
    app.add_to_window(epitaphs).add_to_window(triumphs);
    app.add_stage(Input::FEATURES, refuse_the_towers_keys);
    app.add_systems(Update, lie_helpless.in_set(Phase::GoOn).run_if(in_state(Screen::Playing)));
}

fn quest(run: &Run) -> Option<&QuestView> {
    run.seen.get()
}

fn refuse_the_towers_keys(world: &mut World, input: &mut Input) {
    let panels =
        [crate::advancement::PANEL, crate::clans::PANEL, crate::vows::PANEL, crate::lands::PANEL];
    let Some(run) = world.get_resource().filter(|run| quest(run).is_some()) else { return };
    let is_foreign = |intent: &mut Intent| match intent {
        Intent::Toggle(panel) | Intent::Open(panel) => panels.contains(panel),
        Intent::UseAbility(id) => run.ability(id).is_none(),
        _ => false,
    };
    if input.0.take_if(is_foreign).is_some() {
        commands::refuse(world, text!("amulet-key-of-the-tower"));
    }
}

fn gold(run: &Run) -> Option<u32> {
    run.seen.get::<Gold>().map(|it| it.0)
}

fn status(run: &Run, all: &mut Vec<StatusField>) {
    let (Some(quest), seen) = (quest(run), &run.seen) else { return };
    let (me, field) = (&seen.player.unit, |label, value, colour, help| StatusField {
        label,
        value,
        colour,
        help,
    });
    let goal = text!("amulet-goal", floors = seen.floors, has = quest.has_amulet);
    let ink = match me.hp * 3 / me.max_hp.max(1) {
        ..1 => RED,
        1 => YELLOW,
        _ => GREEN,
    };
    all.extend([
        field(text!("amulet-status-level"), seen.floor.to_string(), WHITE, goal),
        field(
            text!("amulet-status-gold"),
            gold(run).unwrap_or(0).to_string(),
            YELLOW,
            text!("amulet-gold-help"),
        ),
        field(
            text!("amulet-status-health"),
            format!("{}({})", me.hp, me.max_hp),
            ink,
            text!("amulet-health-help"),
        ),
    ]);
    all.extend(crate::levelling::strength_field(run));
    all.extend(crate::rolls::armour_field(run));
    all.extend(crate::levelling::experience_field(run));
    all.extend(me.statuses.iter().map(|it| {
        field(default(), it.look.name.to_string(), theme::of(&it.look), it.look.description.clone())
    }));
}

fn counters(run: &Run, all: &mut Vec<Counter>) {
    let counter = |gold: u32| Counter {
        words: text!("amulet-gold", gold = gold),
        colour: YELLOW,
        help: text!("amulet-gold-help"),
    };
    all.extend(gold(run).map(counter));
}

fn figures(run: &Run, all: &mut Vec<EndFigure>) {
    let Some(quest) = quest(run) else { return };
    let figures = [
        (text!("amulet-deepest"), quest.deepest, BLUE),
        (text!("amulet-gold-found"), gold(run).unwrap_or(0), YELLOW),
        (text!("treasure-score"), run.seen.score(), GOLD_LIGHT),
    ];
    let level = run.seen.get::<::levelling::GrowthView>().map(|it| it.level.unsigned_abs());
    all.extend(level.map(|value| EndFigure {
        label: text!("levelling-level"),
        value,
        colour: WHITE,
    }));
    all.extend(figures.map(|(label, value, colour)| EndFigure { label, value, colour }));
}

fn epitaphs(run: &Run, all: &mut Vec<Epitaph>) {
    let Some(cause) = run.seen.cause.clone().filter(|_| quest(run).is_some()) else { return };
    all.push(Epitaph(vec![
        text!("amulet-here-lies"),
        rules::Text::verbatim(&run.seen.player.given_name),
        text!("amulet-gold", gold = run.seen.score()),
        text!("amulet-slain-by"),
        cause,
        text!("amulet-on-level", floor = run.seen.floor),
    ]));
}

fn triumphs(run: &Run, all: &mut Vec<Triumph>) {
    if quest(run).is_some() && run.seen.outcome == Outcome::Won {
        let sale = |it: &rules::ItemView| {
            let name = text!("amulet-sold", name = it.title(), count = it.count);
            (it.look.clone(), name, ItemValue::of(it) * it.count)
        };
        let mut sold = Vec::from_iter(run.seen.player.items.iter().map(sale));
        sold.sort_by_key(|it| std::cmp::Reverse(it.2));
        all.push(Triumph { picture: "pictures/daylight", line: text!("amulet-daylight"), sold });
    }
}

/// One who is frozen, asleep or in a faint has no choice to make, so the turns pass by themselves.
fn lie_helpless(world: &mut World, mut waited: Local<Duration>) {
    let is_helpless = world.get_resource::<Run>().is_some_and(|run| {
        let is_live = quest(run).is_some() && !run.is_over() && !run.is_recorded();
        is_live && run.seen.player.unit.qualities.stuns && run.seen.prompt.is_none()
    });
    if !is_helpless || !world.resource::<Modals>().0.is_empty() {
        return *waited = Duration::ZERO;
    }
    world.write_message(RequestRedraw);
    *waited += world.resource::<Time>().delta();
    if *waited >= HELPLESS_TURN {
        *waited = Duration::ZERO;
        commands::play(world, &Command::wait());
    }
}
