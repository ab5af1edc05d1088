//! The module is compiled by itself, which spares linking Bevy.

#[path = "../src/map/scatter.rs"]
mod scatter;

use scatter::Spot;

fn share(floor: u32, holds: impl Fn(Spot) -> bool) -> f32 {
    let spots = (0..45).flat_map(|x| (0..29).map(move |y| Spot(floor, x, y)));
    spots.filter(|&spot| holds(spot)).count() as f32 / (45.0 * 29.0)
}

#[test]
fn three_room_walls_in_four_have_the_room_style() {
    let shares: Vec<_> = (1..=15).map(|floor| share(floor, |spot| !spot.is_odd())).collect();
    assert!(shares.iter().all(|share| (share - 0.75).abs() < 0.04), "{shares:?}");
    assert!((shares.iter().sum::<f32>() / 15.0 - 0.75).abs() < 0.01, "{shares:?}");
}

#[test]
fn floor_props_share_the_littered_tiles() {
    for prop in 0..3 {
        assert!((share(1, |spot| spot.litter(3, 0.3) == Some(prop)) - 0.1).abs() < 0.03);
    }
}

#[test]
fn a_mood_may_have_no_props() {
    assert_eq!(Spot(1, 2, 3).litter(0, 1.0), None);
    assert_eq!(Spot(1, 2, 3).beat(0), None);
}
