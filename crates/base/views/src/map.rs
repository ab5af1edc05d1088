//! The floor as the player knows it.

mod stored;

use std::ops::Deref;
use std::sync::Arc;

use dungeon::{Appearance, Explored, Light, Map, Remembered, Sighted, Terrain, Way};
use engine::Exits;
use engine::Grid;
use engine::prelude::*;

use crate::bag::Bag;
use crate::cache::Cache;
use crate::{Sight, View};

/// The known terrain of the current floor.
#[derive(Clone)]
pub struct MapView {
    /// It has the unknown tiles too, so nothing of it is given out without a look at `known`.
    chart: Chart,
    known: Grid<bool>,
    sighted: Arc<Sighted>,
    views: Bag,
}

/// The part of a map that a step does not change.
#[derive(Clone)]
pub(crate) struct Chart(Arc<Layers>);

struct Layers {
    /// Places in `terrains`.
    tiles: Grid<u16>,
    terrains: Vec<TerrainView>,
    unlit: Grid<bool>,
    ways: Ways,
}

/// The ruleset's ways of getting about, where they are not the usual ones.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct Ways {
    round_corners: bool,
    one_staircase: bool,
}

/// Which tiles of this floor are dark unless something glows near them? The grid may be empty.
#[derive(Default)]
pub struct Unlit(pub Grid<bool>);

impl Unlit {
    /// Answers that give the floor's own lighting.
    pub const FLOOR: i32 = 0;
}

/// What is there to say of this kind of terrain besides its [`Appearance`]?
pub struct TerrainInspection {
    /// Which.
    pub terrain: Id<Terrain>,
    /// What has been said so far.
    pub view: TerrainView,
}

impl TerrainInspection {
    /// Answers that say what a step on it sets off.
    pub const TRIGGERS: i32 = 0;
}

impl MapView {
    /// A view that [the map owns](crate::Owner::Map).
    pub fn get<V: View>(&self) -> Option<&V> {
        self.views.get(V::NAME)
    }

    /// The entries of such a view that is a list; no entries if there is no view.
    pub fn list<'a, V: View + Deref>(&'a self) -> &'a V::Target
    where
        &'a V::Target: Default,
    {
        self.get::<V>().map(Deref::deref).unwrap_or_default()
    }

    /// The number of columns.
    pub fn width(&self) -> i32 {
        self.known.width()
    }

    /// The number of rows.
    pub fn height(&self) -> i32 {
        self.known.height()
    }

    /// Every tile of the floor, known or not, row by row.
    pub fn positions(&self) -> impl Iterator<Item = Pos> + use<> {
        self.known.positions()
    }

    /// The terrain of a tile; none if the player has never seen it.
    #[inline]
    pub fn terrain(&self, pos: Pos) -> Option<&TerrainView> {
        let (Layers { tiles, terrains, .. }, index) = (&*self.chart.0, self.known.index(pos)?);
        self.known.cells()[index].then(|| &terrains[usize::from(tiles.cells()[index])])
    }

    /// The known tiles whose terrain is `wanted`, row by row.
    pub fn tiles_where(
        &self,
        wanted: impl Fn(&TerrainView) -> bool,
    ) -> impl Iterator<Item = (Pos, &TerrainView)> {
        let Layers { tiles, terrains, .. } = &*self.chart.0;
        let wanted: Vec<bool> = terrains.iter().map(wanted).collect();
        let count = if wanted.contains(&true) { usize::MAX } else { 0 };
        let cells = self.positions().zip(tiles.cells()).zip(self.known.cells()).take(count);
        cells
            .filter(move |&((_, &kind), &known)| known && wanted[usize::from(kind)])
            .map(|((pos, &kind), _)| (pos, &terrains[usize::from(kind)]))
    }

    /// The steps that the ruleset allows from a tile, given which tiles are open.
    #[inline]
    pub fn exits(&self, from: Pos, open: impl Fn(Pos) -> bool) -> Exits {
        let exits = Exits::new(from, open);
        if self.cuts_corners() { exits } else { exits.round_corners() }
    }

    /// Whether a diagonal step or strike may pass a wall.
    #[inline]
    pub fn cuts_corners(&self) -> bool {
        !self.chart.0.ways.round_corners
    }

    /// Whether the same staircase leads both ways, and a step onto it does not take it.
    pub fn has_one_staircase(&self) -> bool {
        self.chart.0.ways.one_staircase
    }

    /// Whether the tile is in sight now.
    pub fn is_visible(&self, pos: Pos) -> bool {
        self.sighted.at(pos) != Light::Unseen && self.known.has(pos)
    }

    /// Whether a known tile is dark, so that it is seen only from close by. The glow of a fire
    /// counts only on the tiles in sight, or it would tell of an unseen one.
    pub fn is_dark(&self, pos: Pos) -> bool {
        self.chart.0.unlit.has(pos) && self.known.has(pos) && self.sighted.at(pos) != Light::Lit
    }

    /// The known terrain as glyphs, with a space where it is unknown.
    pub fn rows(&self) -> Vec<String> {
        let Layers { tiles, terrains, .. } = &*self.chart.0;
        let glyph = |(&kind, &known): (&u16, &bool)| match known {
            true => terrains[usize::from(kind)].look.glyph,
            false => ' ',
        };
        let row = |(kinds, known): (&[u16], &[bool])| kinds.iter().zip(known).map(glyph).collect();
        tiles.rows().zip(self.known.rows()).map(row).collect()
    }
}

/// A kind of terrain.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct TerrainView {
    /// Its id: `wall`, `floor` (of a room), `corridor`, `stairs_up`, `stairs_down` and so on.
    pub id: String,
    /// Its name, glyph and picture.
    pub look: Look,
    /// Whether a unit can stand on it.
    pub walkable: bool,
    /// Whether it blocks sight.
    pub opaque: bool,
    /// Whether it is a landmark, such as stairs, that is drawn as a sprite on the floor.
    pub feature: bool,
    /// Whether it is stairs or a gate that cannot be taken yet.
    pub sealed: bool,
    /// Whether it is drawn with a sprite of its own, though it is no landmark.
    #[serde(default)]
    pub sprite: bool,
    /// The damage that the player would take for standing on it.
    #[serde(default)]
    pub danger: i32,
    /// What it does, computed from its numbers. It may be empty.
    #[serde(default)]
    pub summary: Text,
    /// What stepping on it adds to the floor: 1 for the way on, -1 for the way back, or else 0.
    #[serde(default)]
    pub leads: i32,
    /// Whether it is a trap that a step would set off, though its `danger` may be 0.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub trap: bool,
}

pub(crate) fn observe(world: &World, sight: Sight, views: Bag, cache: &mut Cache) -> MapView {
    let explored = &world.resource::<Explored>().0;
    let (chart, known) = match sight {
        Sight::Everything => (chart(world, &[]), explored.map(|_| true)),
        Sight::Player => {
            let remembered = || chart(world, &world.resource::<Remembered>().0);
            (cache.chart.get_or_insert_with(remembered).clone(), explored.clone())
        }
    };
    MapView { chart, known, sighted: dungeon::sighted(world).clone(), views }
}

fn chart(world: &World, remembered: &[(Pos, Id<Terrain>)]) -> Chart {
    let mut kinds: Vec<Id<Terrain>> = Vec::new();
    let mut place = |id: &Id<Terrain>| {
        let place = kinds.iter().position(|kind| kind == id).unwrap_or_else(|| {
            kinds.push(*id);
            kinds.len() - 1
        });
        place as u16
    };
    let mut tiles = world.resource::<Map>().0.map(&mut place);
    remembered.iter().for_each(|(tile, old)| tiles.set(*tile, place(old)));
    let terrains = kinds.into_iter().map(|id| describe(world, id)).collect();
    let rules = world.settings::<dungeon::TowerRules>();
    let ways = Ways { round_corners: !rules.cut_corners, one_staircase: rules.has_one_staircase() };
    Chart(Arc::new(Layers { tiles, terrains, unlit: ask(world, Unlit::default()).0, ways }))
}

fn describe(world: &World, terrain: Id<Terrain>) -> TerrainView {
    let &Terrain { ref look, walkable, opaque, feature, leads, sprite, .. } =
        &*world.table()[terrain];
    let plain =
        Appearance { terrain, look: look.clone(), sealed: false, danger: 0, summary: Vec::new() };
    let Appearance { look, sealed, danger, summary, .. } = ask(world, plain);
    let view = TerrainView {
        id: terrain.to_string(),
        look,
        walkable,
        opaque,
        feature,
        sealed,
        leads: leads.map_or(0, |way| if way == Way::Down { 1 } else { -1 }),
        sprite,
        danger,
        summary: Text::phrases(summary),
        trap: false,
    };
    ask(world, TerrainInspection { terrain, view }).view
}
