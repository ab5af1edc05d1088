use std::fs;

use cursedrl_presentation::{Medium, Ogg, Picture, built_in};
use png::{BitDepth, ColorType};

use crate::Pack;

fn encode((width, height): (u32, u32), kind: ColorType, depth: BitDepth, data: &[u8]) -> Vec<u8> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, width, height);
    encoder.set_color(kind);
    encoder.set_depth(depth);
    if kind == ColorType::Indexed {
        encoder.set_palette(vec![1, 2, 3]);
        encoder.set_trns(vec![4]);
    }
    encoder.write_header().and_then(|mut it| it.write_image_data(data)).expect("a valid picture");
    file
}

fn grey(width: u32, height: u32) -> Vec<u8> {
    let data = vec![0; (width * height) as usize];
    encode((width, height), ColorType::Grayscale, BitDepth::Eight, &data)
}

fn complaint<M: Medium>(bytes: &[u8]) -> String {
    M::decode(bytes.to_vec().into()).err().expect("a refusal").into()
}

#[test]
fn every_colour_type_and_depth_becomes_rgba() {
    use {BitDepth::*, ColorType::*};
    let cases: [(_, _, &[u8], _); 6] = [
        (Grayscale, One, &[0x80], [255; 4]),
        (GrayscaleAlpha, Sixteen, &[7, 0, 9, 0], [7, 7, 7, 9]),
        (Indexed, Four, &[0], [1, 2, 3, 4]),
        (Rgb, Eight, &[1, 2, 3], [1, 2, 3, 255]),
        (Rgb, Sixteen, &[1, 0, 2, 0, 3, 0], [1, 2, 3, 255]),
        (Rgba, Sixteen, &[1, 0, 2, 0, 3, 0, 4, 0], [1, 2, 3, 4]),
    ];
    for (kind, depth, data, pixel) in cases {
        let picture = Picture::decode(encode((1, 1), kind, depth, data).into()).unwrap();
        assert_eq!(picture.pixels, pixel, "{kind:?} {depth:?}");
    }
}

#[test]
fn a_picture_that_is_too_large_is_refused_from_its_header() {
    let wide = grey(Picture::LONGEST_SIDE + 1, 1);
    assert!(complaint::<Picture>(&wide[..33]).contains("2049×1"));
    assert!(complaint::<Picture>(b"\xff\xd8\xff\xe0 a photograph").contains("not a PNG"));
}

#[test]
fn a_sound_must_be_whole_ogg_vorbis() {
    let mut sound = built_in("sounds/victory.ogg").unwrap().to_vec();
    assert!(Ogg::decode(sound.clone().into()).is_ok());
    for length in (0..sound.len()).step_by(997) {
        assert!(complaint::<Ogg>(&sound[..length]).contains("cut short"), "{length}");
    }
    *sound.last_mut().unwrap() ^= 1;
    assert!(complaint::<Ogg>(&sound).contains("damaged"));
    assert!(complaint::<Ogg>(b"RIFF....WAVE").contains("not an Ogg"));
}

#[test]
fn the_check_names_what_is_too_large_misshapen_or_in_another_format() {
    let pack = Pack::new().with("icons/red.png", grey(4, 2)).with("sounds/howl.wav", "");
    let huge = fs::File::create(pack.write("sounds/long.ogg", "")).unwrap();
    huge.set_len(17 << 20).unwrap();
    let found = pack.check();
    assert!(found.errors.len() == 1 && found.errors[0].message.contains("16 MB"));
    let warnings: Vec<_> = found.warnings.iter().map(|it| &it.message).collect();
    assert!(warnings[0].contains("4×2") && warnings[1].contains(".ogg"), "{warnings:?}");
}
