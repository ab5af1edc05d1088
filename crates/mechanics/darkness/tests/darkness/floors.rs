//! Which rooms of generated floors are dark.

use rules::BossPower;
use territories::TerritoryView;
use testing::probes::each_floor;

#[test]
fn darkness_grows_with_depth_and_spares_bosses_territories_and_the_way_in() {
    let mut dark = [0; 16];
    each_floor(|game, case| {
        let all = game.reveal();
        let count = all.map.positions().filter(|&tile| all.map.is_dark(tile)).count();
        dark[all.floor as usize] += count;
        assert!(all.get::<TerritoryView>().is_none() || count == 0, "{case}");
        assert!(!all.map.is_dark(all.player.unit.pos), "{case}");
        assert!(
            all.units.iter().all(|it| it.get::<BossPower>().is_none() || !all.map.is_dark(it.pos)),
            "{case}"
        );
    });
    assert!(dark[1] * 4 < dark[12], "{dark:?}");
}

#[test]
fn two_in_five_of_the_towers_own_floors_are_grids() {
    let (mut grids, mut ordinary) = (0, 0);
    for (seed, floor) in testing::seeds().flat_map(|seed| (1..=15).map(move |floor| (seed, floor)))
    {
        let seen = testing::start(&testing::LANDLESS, seed, floor).observe();
        ordinary += i32::from(seen.get::<TerritoryView>().is_none());
        grids += i32::from(seen.get::<TerritoryView>().is_none() && seen.map.width() == 47);
    }
    assert!((ordinary / 4..ordinary * 3 / 5).contains(&grids), "{grids} of {ordinary}");
}
