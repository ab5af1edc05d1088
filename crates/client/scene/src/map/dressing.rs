//! The further pictures that terrain may have, which are found by their names.

use rules::{Direction, Observation, Pos, TerrainView};
use session::Art;

use super::scatter::Spot;

/// The share of tiles that show one of a picture's variants.
const VARIED: f32 = 0.3;
/// Corners come first, so that the sides are drawn over them.
const SIDES: [(Direction, &str); 8] = [
    (Direction::NorthEast, "south_west"),
    (Direction::NorthWest, "south_east"),
    (Direction::SouthEast, "north_west"),
    (Direction::SouthWest, "north_east"),
    (Direction::East, "west"),
    (Direction::West, "east"),
    (Direction::North, "south"),
    (Direction::South, "north"),
];

/// The name of the sprite that a tile shows for a picture: its own, or that of a variant.
pub fn varied(name: &str, art: &Art, floor: u32, tile: Pos) -> String {
    let spot = Spot(floor, tile.x, tile.y);
    let variant = |index: usize| format!("{name}_variant_{}", index + 1);
    // Most tiles need no look-up.
    let count = |_| (0..).take_while(|&it| has(art, &variant(it))).count();
    let chosen = spot.litter(1, VARIED).map(count).and_then(|count| spot.litter(count, VARIED));
    chosen.map_or_else(|| name.into(), variant)
}

/// The names of the sprites that lie over a tile where it meets other terrain, the lowest first.
pub fn borders(seen: &Observation, art: &Art, own: &TerrainView, tile: Pos) -> Vec<String> {
    let border = |&(way, side): &(Direction, &str)| {
        let other = seen.map.terrain(tile + way).filter(|it| it.sprite && it.id != own.id)?;
        let name = format!("{}_{side}_of_{}", own.look.art, other.look.art);
        has(art, &name).then(|| varied(&name, art, seen.floor, tile))
    };
    SIDES.iter().filter_map(border).collect()
}

fn has(art: &Art, name: &str) -> bool {
    art.sprite(name).is_some()
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use rules::{Ruleset, Scenario, Source};

    use super::*;

    fn art(names: &[&str]) -> Art {
        let sprites =
            names.iter().map(|it| (format!("sprites/{it}"), Default::default())).collect();
        Art { sprites, ..Art::default() }
    }

    #[test]
    fn tiles_show_each_variant_that_exists_and_no_other() {
        let shown = |art: &Art| {
            BTreeSet::from_iter((0..200).map(|x| varied("tar", art, 1, Pos::new(x, 3))))
        };
        let all = ["tar", "tar_variant_1", "tar_variant_2"];
        assert_eq!(shown(&art(&all)), all.map(String::from).into());
        assert_eq!(shown(&art(&["tar"])), ["tar".into()].into());
    }

    #[test]
    fn a_border_is_named_for_the_side_of_its_neighbour_that_it_lies_on() {
        let rules = Ruleset::haunted().load(Vec::new()).unwrap();
        let ron = r#"(map: ["@R", "GG"], legend: {'R': "rooftop", 'G': "roof_gap"})"#;
        let scenario = Scenario::read(&rules, &Source::new("roof.ron", ron.as_bytes())).unwrap();
        let seen = scenario[0].start(None, "").unwrap().observe();
        let names = ["south", "south_west", "north"].map(|it| format!("roof_gap_{it}_of_rooftop"));
        let art = art(&names.each_ref().map(String::as_str));
        let over = |tile| borders(&seen, &art, seen.map.terrain(tile).unwrap(), tile);
        assert_eq!(over(Pos::new(1, 1)), [names[0].as_str()]);
        assert_eq!(over(Pos::new(0, 1)), [names[1].as_str()]);
    }
}
