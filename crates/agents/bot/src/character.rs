//! The character that a bot makes.

use rules::{BirthChoice, Catalog, ClanChoice, Seed, Setup};

use crate::Skill;
use crate::worth::Build;

/// The Birth Points and starting item with which a bot plays a clan.
///
/// The naive bot spends nothing. The expert never takes a drawback that bars its technique, since
/// the run would then say nothing about the clan.
pub fn character(skill: Skill, catalog: &Catalog, clan: &str, seed: Seed) -> Setup {
    let mut setup = Setup::default();
    (setup.seed, setup.clan) = (seed, clan.into());
    let chosen = catalog.clans.iter().find(|it| it.id == clan.trim().to_lowercase());
    if let Some(clan) = chosen.filter(|_| skill != Skill::Naive) {
        let build = Build::new(clan.qualities, &clan.abilities, 100);
        setup.item = starting_item(catalog, clan, &build);
        spend(catalog, build, &mut setup);
    }
    setup
}

/// Harming spirits for nothing comes first: the rest can be had from the first enemies.
fn starting_item(catalog: &Catalog, clan: &ClanChoice, build: &Build) -> Option<String> {
    let items = catalog.items.iter().filter(|_| clan.has_inventory);
    let worth = items.map(|it| (it, build.gain(&it.qualities) + f64::from(it.qualities.curses)));
    worth.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(item, _)| item.id.clone())
}

fn spend(catalog: &Catalog, mut build: Build, setup: &mut Setup) {
    let mut points = catalog.birth_points;
    loop {
        let open = |it: &&BirthChoice| {
            let barred = it.qualities.hinders || it.qualities.roots || it.qualities.stuns;
            let once = it.is_trait && setup.birth.contains_key(&it.id);
            it.cost <= points && !barred && !once
        };
        let rate = |it: &BirthChoice| {
            let gain = build.gain(&it.qualities) + it.profile.map_or(0.0, |it| build.lesson(&it));
            // A point is worth about a fifth, so a drawback is taken if it loses less than that.
            match it.cost {
                ..=0 => (gain - 0.2 * f64::from(it.cost)) * 100.0,
                cost => gain / f64::from(cost),
            }
        };
        let rated = catalog.birth.iter().filter(open).map(|it| (it, rate(it)));
        let Some((best, _)) = rated.filter(|it| it.1 > 0.0).max_by(|a, b| a.1.total_cmp(&b.1))
        else {
            return;
        };
        *setup.birth.entry(best.id.clone()).or_default() += 1;
        (build, points) = (build.with(&best.qualities), points - best.cost);
    }
}
