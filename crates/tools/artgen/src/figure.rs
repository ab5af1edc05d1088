//! Turns one SVG drawing into pixel art.

use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{self, Options, ShapeRendering, Tree};

use crate::image::Image;
use crate::outline::outlined;
use crate::palette::Rgb;
use crate::vote::{self, SAMPLES};

/// What is wrong with a drawing.
#[derive(Debug, thiserror::Error)]
pub enum DrawingError {
    /// It is not valid SVG.
    #[error(transparent)]
    Svg(#[from] usvg::Error),
    /// Its canvas is not the size of the assets in its folder.
    #[error("the canvas must be {0} by {1} units")]
    Size(u32, u32),
}

/// Renders a drawing of `size` units at one pixel a unit.
///
/// Everything is outlined except a group with the id `backdrop`. A drawing that has such a group
/// keeps the rest of its shapes in a group with the id `figure`.
pub fn render(svg: &str, size: (u32, u32)) -> Result<Image, DrawingError> {
    let figure = outlined(&layer(svg, size, "backdrop")?);
    if !svg.contains(r#"id="backdrop""#) {
        return Ok(figure);
    }
    let mut image = layer(svg, size, "figure")?;
    image.draw(&figure, (0, 0), 1);
    Ok(image)
}

/// The drawing without the element whose id is `hidden`.
fn layer(svg: &str, (width, height): (u32, u32), hidden: &str) -> Result<Image, DrawingError> {
    let options = Options {
        shape_rendering: ShapeRendering::CrispEdges,
        style_sheet: Some(format!("#{hidden} {{ display: none }}")),
        ..Options::default()
    };
    let tree = Tree::from_str(svg, &options, &usvg::Resolvers::default())?;
    let fits = tree.size().to_int_size().dimensions() == (width, height);
    let scale = SAMPLES as u32;
    let mut samples = Pixmap::new(width * scale, height * scale)
        .filter(|_| fits)
        .ok_or(DrawingError::Size(width, height))?;
    resvg::render(&tree, Transform::from_scale(scale as f32, scale as f32), &mut samples.as_mut());
    Ok(vote::shrink(width as i32, height as i32, |x, y| {
        let sample = samples.pixel(x as u32, y as u32)?.demultiply();
        (sample.alpha() >= 128).then(|| Rgb([sample.red(), sample.green(), sample.blue()]))
    }))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::palette::INK;

    const DRAWING: &str = r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 5 1">
        <g id="backdrop"><rect width="4" height="1" fill="#1d3178"/></g>
        <g id="figure"><rect width="1" height="1" fill="#c9302f"/></g>
    </svg>"##;

    #[test]
    fn the_figure_is_outlined_over_a_backdrop_that_is_not() {
        let image = render(DRAWING, (5, 1)).unwrap();
        let (red, blue) = (Some(Rgb::hex(0xc9302f)), Some(Rgb::hex(0x1d3178)));
        assert_eq!([0, 1, 2, 3, 4].map(|x| image.get(x, 0)), [red, Some(INK), blue, blue, None]);
    }

    #[test]
    fn a_canvas_of_the_wrong_size_is_refused() {
        assert!(matches!(render(DRAWING, (32, 32)), Err(DrawingError::Size(32, 32))));
    }
}
