//! What dealt the damage, and how each land, perk and relic fared.

use std::cmp::Reverse;

use rules::text;

use super::Material;
use super::parts::{Cell, NOTHING, Section};
use crate::builds::{Record, Visits};
use crate::statistics::share;

/// None without drafts.
pub fn sections(material: &Material) -> Vec<Section> {
    if material.totals.boons.is_empty() {
        return Vec::new();
    }
    [lands(material), Some(damage(material)), boons(material, false), boons(material, true)]
        .into_iter()
        .flatten()
        .collect()
}

fn lands(material: &Material) -> Option<Section> {
    let row = |(id, it): (&String, &Visits)| {
        let rates =
            [it.deaths, it.boss_deaths, it.wins].map(|part| Cell::bar(share(part, it.runs)));
        [Cell::words(id), Cell::count(it.runs)].into_iter().chain(rates).collect()
    };
    let heads = [
        text!("column-land"),
        text!("column-runs-that-enter"),
        text!("column-die-there"),
        text!("column-on-boss-floor"),
        text!("column-win-rate"),
    ];
    let all = &material.totals.lands;
    (!all.is_empty()).then(|| {
        Section::new(text!("lands"), text!("lands-rates")).table(heads, all.iter().map(row))
    })
}

fn damage(material: &Material) -> Section {
    let row = |(clan, sums): (Option<&str>, &[u64; 5])| {
        let shares = sums.map(|it| Cell::bar(share(it, sums.iter().sum())));
        [Cell::words(material.clan(clan).0)].into_iter().chain(shares).collect()
    };
    let heads = [
        text!("column-clan"),
        text!("column-strikes"),
        text!("column-techniques"),
        text!("column-summons"),
        text!("column-items"),
        text!("column-other"),
    ];
    Section::new(text!("damage-dealt"), text!("damage-dealt-note"))
        .table(heads, material.totals.dealt.rows().map(row))
}

fn boons(material: &Material, relics: bool) -> Option<Section> {
    let mut all =
        Vec::from_iter(material.totals.boons.iter().filter(|it| it.0.0 == relics).map(|it| it.1));
    all.sort_by_key(|it| Reverse(it.runs));
    let rate = |part, whole| {
        if whole == 0 { Cell::figure(NOTHING) } else { Cell::bar(share(part, whole)) }
    };
    let row = |it: &&Record| {
        vec![
            Cell::words(&it.name),
            Cell::count(it.offered),
            rate(it.picked, it.offered),
            Cell::count(it.runs),
            rate(it.wins, it.runs),
        ]
    };
    let heads = [
        text!("column-name"),
        text!("column-offered"),
        text!("column-pick-rate"),
        text!("column-runs-with-it"),
        text!("column-win-rate"),
    ];
    let title = if relics { text!("relics") } else { text!("perks") };
    (!all.is_empty())
        .then(|| Section::new(title, text!("boons-note")).table(heads, all.iter().map(row)))
}
