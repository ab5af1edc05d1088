//! The glyphs and colours of the ASCII display. Its modules are compiled here by themselves, since
//! they need no window.

#![expect(dead_code, reason = "the window uses more of these modules than the tests do")]

#[path = "../src/ascii/cell.rs"]
mod cell;
#[path = "../src/ascii/forms.rs"]
mod forms;
#[path = "../src/ascii/noise.rs"]
mod noise;
#[path = "../src/ascii/terrain.rs"]
mod terrain;
#[path = "../src/ascii/typeface.rs"]
mod typeface;

use bevy::math::{IVec2, Vec2};
use presentation::{ConfigFile, Effects, Form, Mood, Moods};
use rules::{Command, Game, Pos, Ruleset, Setup, TerrainView};
use territories::TerritoryView;

use cell::{CONTRAST, Cell, Rgb, brightness, legible, rgb};
use forms::Sketch;
use typeface::Typeface;

fn book() -> Effects {
    Effects::bundled().expect("sound effects")
}

/// Each floor of a few haunted towers and a classic one, with its mood and the terrain that it has.
fn floors() -> Vec<(Mood, Vec<TerrainView>)> {
    let (moods, mut floors) = (Moods::bundled().expect("sound moods"), Vec::new());
    for (ruleset, towers) in [(Ruleset::classic(), 1), (Ruleset::haunted(), 4)] {
        let rules = ruleset.load(Vec::new()).expect("sound content");
        for seed in 0..towers {
            let mut setup = Setup::default();
            setup.seed = rules::Seed(seed);
            let mut game = Game::new(&rules, &setup).expect("a sound setup");
            for floor in 1..=15 {
                _ = game.play(&Command::debug_floor(floor));
                _ = game.play(&Command::debug_reveal());
                let seen = game.observe();
                let mut kinds: Vec<_> =
                    seen.map.positions().filter_map(|it| seen.map.terrain(it)).collect();
                kinds.sort_by_key(|it| &it.id);
                kinds.dedup_by_key(|it| &it.id);
                let territory = seen.get::<TerritoryView>().map(|it| it.id.as_str());
                let mood = moods.of(seen.floor, territory, lands::LandView::shown(&seen));
                floors.push((mood, kinds.into_iter().cloned().collect()));
            }
        }
    }
    floors
}

fn first_floor(id: &str) -> (Mood, TerrainView) {
    let game = Game::new(&rules::Rules::classic().expect("sound content"), &Setup::default());
    let mut game = game.expect("a sound setup");
    game.play(&Command::debug_reveal()).expect("a map");
    let map = game.observe().map;
    let found = map.positions().filter_map(|it: Pos| map.terrain(it)).find(|it| it.id == id);
    (Moods::bundled().expect("sound moods").of(1, None, None), found.expect("that terrain").clone())
}

#[test]
fn no_two_kinds_of_terrain_on_a_floor_look_alike() {
    let (mut book, floors) = (book(), floors());
    book.ascii.grain = 0.0;
    assert!(floors.iter().any(|(_, kinds)| kinds.len() > 10));
    let mut alike = std::collections::BTreeSet::new();
    for (mood, kinds) in &floors {
        let cell = |kind| terrain::ground(kind, IVec2::ZERO, mood, &book);
        for (index, one) in kinds.iter().enumerate() {
            // Plain walls differ in nothing but their name.
            let is_wall = |it: &TerrainView| it.opaque && !it.sprite && !it.feature;
            for other in kinds[..index].iter().filter(|it| !(is_wall(it) && is_wall(one))) {
                let (a, b) = (cell(one), cell(other));
                if a.glyph == b.glyph && a.back.distance(b.back) + a.fore.distance(b.fore) < 0.05 {
                    alike.insert((&one.id, &other.id));
                }
            }
        }
    }
    assert!(alike.is_empty(), "{alike:?}");
}

#[test]
fn walls_are_brighter_than_floors_in_every_mood_even_in_memory() {
    let ((_, wall), (_, floor), book) = (first_floor("wall"), first_floor("floor"), book());
    for mood in Moods::bundled().unwrap().0 {
        let [wall, floor] = [&wall, &floor].map(|it| terrain::ground(it, IVec2::ONE, &mood, &book));
        assert!(brightness(wall.back) > brightness(floor.back) + 0.15, "{}", mood.tiles);
        let [dim_wall, dim_floor] = [wall, floor].map(|it| it.remembered(rgb(book.ascii.memory)));
        assert!(brightness(dim_wall.back) > brightness(dim_floor.back) * 1.5, "{}", mood.tiles);
        assert!(brightness(dim_wall.back) < brightness(wall.back) / 2.0, "{}", mood.tiles);
        assert!(dim_wall.back.z > dim_wall.back.x, "memory is cold in {}", mood.tiles);
    }
}

#[test]
fn a_look_gives_the_glyph_and_a_swap_holds_only_while_the_look_is_unchanged() {
    let ((mood, mut kind), book) = (first_floor("floor"), book());
    let glyph = |kind: &TerrainView| terrain::ground(kind, IVec2::ZERO, &mood, &book).glyph;
    assert_eq!(glyph(&kind), '·');
    (kind.id, kind.look.glyph) = ("iron_bars".into(), '#');
    assert_eq!(glyph(&kind), '‖');
    kind.look.glyph = '格';
    assert_eq!(glyph(&kind), '格');
}

#[test]
fn each_cell_has_a_colour_of_its_own_that_never_moves() {
    let ((mood, wall), book) = (first_floor("wall"), book());
    let back = |x| terrain::ground(&wall, IVec2::new(x, 3), &mood, &book).back;
    assert!((0..40).all(|x| back(x) == back(x) && back(x) != back(x + 1)));
    assert!((0..40).all(|x| back(x).distance(back(0)) < 0.25));
}

#[test]
fn harmful_ground_is_red_and_a_seal_recolours_the_stairs() {
    let ((mood, mut stairs), (_, mut floor), book) =
        (first_floor("stairs_down"), first_floor("floor"), book());
    let cell = |kind: &TerrainView| terrain::ground(kind, IVec2::ZERO, &mood, &book);
    assert!(!cell(&floor).matters);
    floor.trap = true;
    let trapped = cell(&floor);
    (floor.trap, floor.danger) = (false, 3);
    assert_eq!(cell(&floor), trapped);
    assert!(cell(&floor).matters && cell(&floor).back.x > 2.0 * cell(&floor).back.y);
    assert_eq!(cell(&stairs).fore, rgb(stairs.look.colour));
    stairs.sealed = true;
    assert_eq!((cell(&stairs).glyph, cell(&stairs).fore), ('>', terrain::SEAL));
}

#[test]
fn coloured_light_tints_a_cell_and_never_leaves_the_range() {
    let grey = Cell { back: Rgb::splat(0.3), fore: Rgb::splat(0.6), ..Cell::BLANK };
    let blue = grey.lit(Rgb::ONE, Rgb::Z * 0.5);
    assert!(blue.back.z > 0.4 && blue.back.x < 0.3);
    let blinding = grey.lit(Rgb::splat(4.0), Rgb::X * 4.0);
    assert!(blinding.back.max_element() <= 1.0 && blinding.fore.max_element() <= 1.0);
}

#[test]
fn any_colour_is_made_legible_on_any_background() {
    let levels = [0.0, 0.1, 0.5, 1.0];
    let colours = levels.map(|r| levels.map(|g| levels.map(|b| Rgb::new(r, g, b))));
    let colours = colours.as_flattened().as_flattened();
    for (&fore, &back) in colours.iter().flat_map(|it| colours.iter().map(move |back| (it, back))) {
        let gap = (brightness(legible(fore, back)) - brightness(back)).abs();
        assert!(gap >= CONTRAST - 0.001, "{fore} on {back}");
    }
}

#[test]
fn a_beam_is_an_unbroken_line_one_cell_thick() {
    for (end, stroke) in
        [(IVec2::new(6, 0), '─'), (IVec2::new(4, 4), '╱'), (IVec2::new(1, -6), '│')]
    {
        let line = end.as_vec2();
        let half = Vec2::new(line.length() / 2.0, 0.4);
        let beam = Sketch { form: Form::Beam, half, angle: line.to_angle(), time: 0.5 };
        let cells = (-8..8).flat_map(|x| (-8..8).map(move |y| IVec2::new(x, y)));
        let drawn: Vec<_> =
            cells.filter_map(|it| beam.stroke(it.as_vec2() - line / 2.0, it)).collect();
        let length = end.abs().max_element() as usize + 1;
        assert!((length..=length + 1).contains(&drawn.len()), "{end}: {}", drawn.len());
        assert!(drawn.iter().all(|it| it.0 == stroke));
    }
}

#[test]
fn the_bundled_font_has_every_glyph_that_the_effects_name() {
    use ab_glyph::Font;
    let (book, file) = (book(), presentation::built_in("fonts/DejaVuSansMono.ttf").unwrap());
    let font = ab_glyph::FontRef::try_from_slice(file).unwrap();
    let weaves = [&book.ascii.cosmos, &book.ascii.ink, &book.ascii.magma, &book.ascii.dial];
    let swaps = book.cells.values().filter_map(|style| style.swap).map(|swap| swap.1);
    for glyph in swaps.chain(weaves.into_iter().flat_map(|it| it.glyphs.chars())) {
        assert_ne!(font.glyph_id(glyph).0, 0, "{glyph}");
    }
}

#[test]
fn glyphs_are_smooth_at_any_size_and_one_that_no_font_has_is_a_question_mark() {
    let mut typeface = Typeface::default();
    let (small, large) =
        (typeface.placed('@', true, 12).unwrap(), typeface.placed('@', true, 96).unwrap());
    assert!(large.size.y > small.size.y * 6);
    assert!((large.offset.x * 2 + large.size.x).abs() <= 4, "it is centred");
    assert!(typeface.sheet.iter().any(|cover| (64..192).contains(cover)));
    assert_eq!(typeface.placed(' ', false, 12), None);
    assert_eq!(typeface.placed('\u{10fff0}', false, 12), typeface.placed('?', false, 12));
}

#[test]
fn a_full_sheet_says_so_and_can_be_cleared() {
    let mut typeface = Typeface::default();
    let drawn = ('A'..='Z').filter_map(|it| typeface.placed(it, true, u32::MAX)).count();
    assert!(typeface.overflowed && (1..26).contains(&drawn));
    typeface.clear();
    assert!(typeface.placed('Z', true, u32::MAX).is_some() && !typeface.overflowed);
}
