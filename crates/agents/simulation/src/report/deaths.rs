//! Where runs end, and what ends them.

use std::cmp::Reverse;
use std::iter::once;

use super::Material;
use super::parts::{Cell, Chart, NOTHING, Section, Style, median, number};
use crate::statistics::share;
use crate::totals::{Cause, Enemy, Fights, Runs, Totals};

const CAUSES_LISTED: usize = 15;

pub fn sections(material: &Material) -> impl Iterator<Item = Section> {
    let totals = material.totals;
    let died = !totals.causes.is_empty();
    let sections = [
        (died && !material.is_fight()).then(|| by_floor(material)),
        died.then(|| by_cause(totals)),
        (!totals.enemies.is_empty()).then(|| by_kind(totals)),
        (!totals.bosses.is_empty()).then(|| bosses(totals)),
    ];
    sections.into_iter().flatten()
}

fn by_floor(material: &Material) -> Section {
    let (runs, floors) = (&material.totals.runs, 1..=u64::from(material.totals.floors));
    let deaths = |runs: &Runs, floor| runs.death_floors.within(floor..=floor);
    let row = |(clan, runs): (_, &Runs)| {
        let counts = floors.clone().map(|floor| deaths(runs, floor));
        let most = counts.clone().max().unwrap_or_default();
        let cells = counts.map(|count| Cell::heat(count, most));
        once(Cell::words(material.clan(clan).0)).chain(cells).collect()
    };
    let columns = floors.clone().map(|floor| (number(floor), deaths(&runs.all, floor))).collect();
    Section::new("Deaths by floor", "How many runs died on each floor.")
        .chart(Chart::Columns { axis: "Floor", columns })
        .table(once("Floor".into()).chain(floors.clone().map(number)), runs.rows().map(row))
}

fn by_cause(totals: &Totals) -> Section {
    let deaths = totals.runs.all.death_floors.count();
    let mut causes: Vec<_> = totals.causes.iter().collect();
    causes.sort_by_key(|(_, cause)| Reverse(cause.floors.count()));
    let rare = causes.split_off(CAUSES_LISTED.min(causes.len()));
    let row = |(name, Cause { floors, first }): (&String, &Cause)| {
        vec![
            Cell::words(name),
            Cell::count(floors.count()),
            Cell::bar(share(floors.count(), deaths)),
            Cell::figure(median(floors)),
            Cell::words(format!("seed {}, {}", first.seed, first.clan)),
        ]
    };
    let others: u64 = rare.iter().map(|(_, cause)| cause.floors.count()).sum();
    let rest = (others > 0).then(|| {
        let name = Cell::words(format!("{} more", rare.len()));
        let (floor, example) = (Cell::figure(NOTHING), Cell::words(NOTHING));
        vec![name, Cell::count(others), Cell::bar(share(others, deaths)), floor, example]
    });
    Section::new("Deaths by cause", "The last blow, as the game names it.").table(
        ["Cause", "Deaths", "Share", "Median floor", "Example"],
        causes.into_iter().map(row).chain(rest),
    )
}

fn by_kind(totals: &Totals) -> Section {
    let deaths = totals.runs.all.death_floors.count();
    let damage = totals.enemies.values().map(|enemy| enemy.damage).sum();
    let mut enemies: Vec<_> = totals.enemies.iter().collect();
    enemies.sort_by_key(|(_, enemy)| Reverse((enemy.kills, enemy.damage)));
    let row = |(kind, enemy): (&Option<String>, &Enemy)| {
        vec![
            Cell::words(kind.as_deref().unwrap_or("(nobody in sight)")),
            Cell::count(enemy.kills),
            Cell::bar(share(enemy.kills, deaths)),
            match kind {
                Some(_) => Cell::bar(share(enemy.damage, damage)),
                None => Cell::figure(NOTHING),
            },
        ]
    };
    let note = "Who struck the last blow, and who did the damage that the player took from units \
        in sight. A possessed unit counts under its own kind.";
    Section::new("Enemies", note).table(
        ["Kind", "Kills", "Share of deaths", "Share of damage"],
        enemies.into_iter().map(row),
    )
}

fn bosses(totals: &Totals) -> Section {
    let row = |((kind, power), fights): (&(String, Option<u32>), &Fights)| {
        let count = fights.turns.count();
        let heat = |part| Cell::heat(part, count);
        vec![
            match power {
                None => Cell::words(kind),
                Some(power) => Cell::new(format!("Power {power}"), Style::Detail),
            },
            Cell::count(count),
            Cell::figure(median(&fights.turns)),
            Cell::figure(format!("{:.1}", fights.turns.mean())),
            Cell::count(fights.slain),
            heat(fights.slain_in_one_turn),
            Cell::count(fights.kills),
            heat(fights.kills_in_one_turn),
        ]
    };
    let note = "A fight lasts from the first blow by or at the boss to the last. \"In one turn\" \
        means that the loser fell in its first turn, or from full health within a turn.";
    let heads =
        ["Boss", "Fights", "Median turns", "Mean", "Slain", "in one turn", "Kills", "in one turn"];
    Section::new("Bosses", note).table(heads, totals.bosses.iter().map(row))
}
