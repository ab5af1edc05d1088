//! Palettes for colour blindness. They replace the shader that copies the finished picture to the
//! window, so they reach every pixel at once, add no pass, and cost nothing while off.

use bevy::prelude::*;
use bevy::window::RequestRedraw;
use session::{Palette, Settings};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, recolour.run_if(resource_exists::<Assets<Shader>>));
}

const COPYING_SHADER: &str = "embedded://bevy_core_pipeline/blit/blit.wgsl";

/// Rows that turn linear red, green and blue into the same.
type Matrix = [[f32; 3]; 3];

/// Each was searched for so as to part the closest of the pairs in the test below, as that eye
/// sees them, while wood and gold stay much as they are. Rows add up to 1, which leaves greys alone.
fn correction(palette: Palette) -> Option<Matrix> {
    match palette {
        Palette::Standard => None,
        Palette::Protanopia => Some([[1.28, -0.3, 0.02], [0.23, 0.25, 0.52], [-0.65, 1.17, 0.48]]),
        Palette::Deuteranopia => {
            Some([[1.52, -1.02, 0.5], [-0.31, 1.79, -0.48], [-0.59, 0.54, 1.05]])
        }
        Palette::Tritanopia => Some([[1.0, 0.04, -0.04], [0.13, 0.52, 0.35], [0.1, -0.36, 1.26]]),
    }
}

fn recolour(
    settings: Res<Settings>,
    server: Res<AssetServer>,
    mut shaders: ResMut<Assets<Shader>>,
    mut applied: Local<Palette>,
    mut original: Local<Option<Shader>>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    if settings.palette == *applied {
        return;
    }
    // At start-up it may still be loading.
    let Some(handle) = server.get_handle::<Shader>(COPYING_SHADER) else { return };
    let Some(mut shader) = shaders.get_mut(&handle) else { return };
    let original = original.get_or_insert_with(|| shader.clone());
    *shader = match correction(settings.palette) {
        Some(rows) => {
            let numbers = format!("{:?}", rows.as_flattened()).replace(['[', ']'], "");
            let body = include_str!("palette.wgsl");
            Shader::from_wgsl(
                format!("const CORRECTION = mat3x3<f32>({numbers});\n{body}"),
                file!(),
            )
        }
        None => original.clone(),
    };
    *applied = settings.palette;
    redraw.write(RequestRedraw);
}

#[cfg(test)]
mod tests {
    use bevy_egui::egui::Color32;
    use rules::Tone;

    use super::*;
    use crate::theme::{self, *};

    /// What each eye makes of a colour, after Machado, Oliveira and Fernandes (2009).
    const EYES: [(Palette, Matrix); 3] = [
        (
            Palette::Protanopia,
            [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]],
        ),
        (
            Palette::Deuteranopia,
            [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]],
        ),
        (
            Palette::Tritanopia,
            [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]],
        ),
    ];

    /// In Oklab, where about 0.02 can just be noticed.
    const PLAINLY_DIFFERENT: f32 = 0.1;

    fn through(matrices: &[Matrix], colour: Color32) -> Vec3 {
        let light = LinearRgba::from(Color::srgb_u8(colour.r(), colour.g(), colour.b())).to_vec3();
        let light = matrices.iter().fold(light, |light, rows| {
            (Mat3::from_cols_array_2d(rows).transpose() * light).clamp(Vec3::ZERO, Vec3::ONE)
        });
        Oklaba::from(LinearRgba::from_vec3(light)).to_vec3()
    }

    fn closest(matrices: &[Matrix]) -> f32 {
        let [healing, poison] = [Tone::Healing, Tone::Poison].map(|it| theme::of_tone(it, WHITE));
        let groups: [&[Color32]; 7] = [
            &[RED, GREEN, ICE],
            &[RED, YELLOW, GREEN],
            &[BLUE, PURPLE, RED, GREEN],
            &[HEALTH_FILL, ENERGY_FILL, INK],
            &[RED, healing, poison],
            &[GREEN, TEAL],
            &[TEAL, PINK, PURPLE],
        ];
        let mut least = f32::MAX;
        for group in groups {
            for (index, &one) in group.iter().enumerate() {
                for &other in &group[..index] {
                    least = least.min(through(matrices, one).distance(through(matrices, other)));
                }
            }
        }
        least
    }

    #[test]
    fn each_palette_parts_the_colours_that_its_eye_would_confuse() {
        for (palette, eye) in EYES {
            let corrected = closest(&[correction(palette).unwrap(), eye]);
            assert!(closest(&[eye]) < PLAINLY_DIFFERENT / 2.0, "{palette:?} needs no help");
            assert!(corrected > PLAINLY_DIFFERENT, "{palette:?}: {corrected}");
        }
    }

    #[test]
    fn coloured_text_stays_bright_on_a_panel() {
        for (palette, eye) in EYES {
            let lightness = |colour| through(&[correction(palette).unwrap(), eye], colour).x;
            for colour in [TEXT, MUTED, GOLD, RED, ORANGE, YELLOW, GREEN, TEAL, BLUE, PURPLE, PINK]
            {
                assert!(lightness(colour) - lightness(PANEL) > 0.35, "{palette:?} {colour:?}");
            }
        }
    }
}
