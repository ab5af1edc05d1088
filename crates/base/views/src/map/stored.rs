//! A map as it is recorded, compared and printed: with nothing in it that the player does not know.

use std::fmt;
use std::sync::Arc;

use dungeon::{Explored, Light, Sighted};
use engine::Grid;
use engine::prelude::*;
use serde::{Deserializer, Serializer, de};

use super::{Chart, Layers};
use crate::bag::Bag;
use crate::{MapView, TerrainView};

#[derive(Debug, PartialEq, Serialize, Deserialize)]
struct Stored {
    legend: Vec<TerrainView>,
    /// A space for an unknown tile. The others count from `0`: two for each place in the legend,
    /// and one more if the tile is in sight.
    rows: Vec<String>,
    /// An `x` for each dark tile.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    dark: Vec<String>,
    #[serde(default, skip_serializing_if = "crate::is_default")]
    ways: super::Ways,
    #[serde(flatten)]
    views: Bag,
}

impl Stored {
    fn of(map: &MapView) -> Self {
        let (layers, mut kinds) = (&*map.chart.0, Vec::<u16>::new());
        let mut letters = map.positions().zip(layers.tiles.cells()).map(|(pos, kind)| {
            if !map.known.has(pos) {
                return ' ';
            }
            let place = kinds.iter().position(|it| it == kind).unwrap_or_else(|| {
                kinds.push(*kind);
                kinds.len() - 1
            });
            let code = u32::from('0') + 2 * place as u32 + u32::from(map.is_visible(pos));
            char::from_u32(code).unwrap_or(' ')
        });
        let row = |_| letters.by_ref().take(map.width() as usize).collect();
        let rows = (0..map.height()).map(row).collect();
        let dark =
            Grid::from_fn(layers.unlit.width(), layers.unlit.height(), |pos| map.is_dark(pos));
        Self {
            rows,
            legend: kinds.iter().map(|&kind| layers.terrains[usize::from(kind)].clone()).collect(),
            dark: if dark.cells().contains(&true) { Explored(dark).into() } else { Vec::new() },
            ways: layers.ways,
            views: map.views.clone(),
        }
    }

    fn into_map(self) -> Option<MapView> {
        let Self { legend, rows, dark, ways, views } = self;
        let code = |letter| match u32::from(letter).checked_sub('0'.into()) {
            None => Some(None),
            Some(code) => {
                let place = u16::try_from(code / 2).ok()?;
                (usize::from(place) < legend.len()).then_some(Some((place, code % 2 == 1)))
            }
        };
        let (codes, unlit) = (Grid::from_rows(&rows, code)?, Explored::try_from(dark).ok()?.0);
        let light = Grid::from_fn(codes.width(), codes.height(), |pos| match codes.get(pos) {
            Some(Some((_, true))) if unlit.has(pos) => Light::Dark,
            Some(Some((_, true))) => Light::Lit,
            _ => Light::Unseen,
        });
        let tiles = codes.map(|code| code.map_or(0, |(place, _)| place));
        let chart = Chart(Arc::new(Layers { tiles, terrains: legend, unlit, ways }));
        Some(MapView {
            chart,
            known: codes.map(Option::is_some),
            sighted: Arc::new(Sighted { corner: Pos::default(), light }),
            views,
        })
    }
}

impl PartialEq for MapView {
    fn eq(&self, other: &Self) -> bool {
        Stored::of(self) == Stored::of(other)
    }
}

impl fmt::Debug for MapView {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        Stored::of(self).fmt(f)
    }
}

impl Serialize for MapView {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Stored::of(self).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for MapView {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let map = Stored::deserialize(deserializer)?.into_map();
        map.ok_or_else(|| de::Error::custom(text!("map-is-damaged")))
    }
}
