//! Which rooms of generated floors are dark.

use rules::BossPower;
use territories::TerritoryView;
use testing::probes::each_floor;

#[test]
fn darkness_grows_with_depth_and_spares_bosses_territories_and_the_way_in() {
    let (mut dark, mut grids, mut ordinary) = ([0; 16], 0, 0);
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
        ordinary += i32::from(all.get::<TerritoryView>().is_none());
        grids += i32::from(all.get::<TerritoryView>().is_none() && all.map.width() == 47);
    });
    assert!(dark[1] * 4 < dark[12], "{dark:?}");
    assert!((ordinary / 4..ordinary * 3 / 5).contains(&grids), "{grids} of {ordinary}");
}
