//! What each land is made of.

use std::collections::BTreeSet;

use cursedrl_lands::{Land, RouteRules};
use dungeon::Terrain;
use testing::HAUNTED;

#[test]
fn each_land_has_a_family_a_guardian_a_boss_and_five_set_pieces_of_its_own() {
    let (content, mut used) = (HAUNTED.content(), BTreeSet::new());
    for (id, land) in content.table::<Land>().iter() {
        assert!(
            land.natives.len() >= 4 && land.set_pieces.len() >= 5 && land.groups.len() >= 3,
            "{id}"
        );
        let kinds = land.natives.iter().map(|&it| content.table()[it].kind);
        let kinds =
            kinds.chain([land.guardian, land.boss].map(Option::unwrap)).map(|it| it.as_str());
        for own in kinds
            .chain(land.set_pieces.iter().map(|it| it.as_str()))
            .chain([land.landmark.unwrap().as_str()])
        {
            assert!(used.insert(own), "{id} shares {own}");
        }
    }
    assert!(content.settings::<RouteRules>().vaults.len() >= 8);
    assert!(content.table::<wildlife::Native>().iter().count() >= 70);
    assert!(content.table::<set_pieces::SetPiece>().iter().count() >= 80);
    assert!(content.table::<scenes::Scene>().iter().count() >= 55);
}

/// A scenario's map takes the first terrain that has a glyph, and a pack's terrain comes last.
#[test]
fn the_terrain_of_the_lands_takes_no_glyph_from_a_scenario() {
    let mut glyphs = BTreeSet::new();
    let all = HAUNTED.content().table::<Terrain>().iter();
    let firsts = BTreeSet::from_iter(
        all.filter(|it| glyphs.insert(it.1.look.glyph)).map(|it| it.0.as_str()),
    );
    let expected = "altar ash departure_board door drain fire floor lamp_oil open_door pachinko shop \
        shrine_eaves shrine_knot shrine_mat shrine_nooses splinters stairs_down stairs_up statue steam \
        straw track wall water well";
    assert_eq!(firsts, expected.split(' ').collect());
}
