//! Where runs end, and what ends them.

use std::cmp::Reverse;
use std::iter::once;

use rules::{Text, text};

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
    Section::new(text!("deaths-by-floor"), text!("deaths-by-floor-note"))
        .chart(Chart::Columns { axis: text!("column-floor"), columns })
        .table(
            once(text!("column-floor").into()).chain(floors.clone().map(number)),
            runs.rows().map(row),
        )
}

fn by_cause(totals: &Totals) -> Section {
    let deaths = totals.runs.all.death_floors.count();
    let mut causes = totals.causes.rows();
    causes.sort_by_key(|(_, cause)| Reverse(cause.floors.count()));
    let rare = causes.split_off(CAUSES_LISTED.min(causes.len()));
    let row = |(name, Cause { floors, first }): (&Text, &Cause)| {
        vec![
            Cell::words(name),
            Cell::count(floors.count()),
            Cell::bar(share(floors.count(), deaths)),
            Cell::figure(median(floors)),
            Cell::words(text!("example-run", seed = first.seed.0, clan = &first.clan)),
        ]
    };
    let others: u64 = rare.iter().map(|(_, cause)| cause.floors.count()).sum();
    let rest = (others > 0).then(|| {
        let name = Cell::words(text!("more-causes", count = rare.len()));
        let (floor, example) = (Cell::figure(NOTHING), Cell::words(NOTHING));
        vec![name, Cell::count(others), Cell::bar(share(others, deaths)), floor, example]
    });
    Section::new(text!("deaths-by-cause"), text!("deaths-by-cause-note")).table(
        [
            text!("column-cause"),
            text!("column-deaths"),
            text!("column-share"),
            text!("column-median-floor"),
            text!("column-example"),
        ],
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
            Cell::words(kind.as_ref().map_or(text!("nobody-in-sight"), Text::from)),
            Cell::count(enemy.kills),
            Cell::bar(share(enemy.kills, deaths)),
            match kind {
                Some(_) => Cell::bar(share(enemy.damage, damage)),
                None => Cell::figure(NOTHING),
            },
        ]
    };
    let note = text!("enemies-note");
    Section::new(text!("enemies"), note).table(
        [
            text!("column-kind"),
            text!("column-kills"),
            text!("column-share-of-deaths"),
            text!("column-share-of-damage"),
        ],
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
                Some(power) => Cell::new(text!("boss-power", power = *power), Style::Detail),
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
    let note = text!("bosses-note");
    let heads = [
        text!("column-boss"),
        text!("column-fights"),
        text!("column-median-turns"),
        text!("column-mean"),
        text!("column-slain"),
        text!("column-in-one-turn"),
        text!("column-kills"),
        text!("column-in-one-turn"),
    ];
    Section::new(text!("bosses"), note).table(heads, totals.bosses.iter().map(row))
}
