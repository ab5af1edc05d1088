//! What the player may know, as plain data. Screens and bots read nothing else.

use engine::{Look, Outcome, Pos, Seed, Side, UnitId};

/// Everything that the player knows at one moment of a run.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Observation {
    /// The run's seed.
    pub seed: Seed,
    /// Completed turns, from 0.
    pub turn: u64,
    /// The current floor, from 1.
    pub floor: u32,
    /// How many floors the tower has.
    pub floors: u32,
    /// Whether the run goes on.
    pub outcome: Outcome,
    /// What ended the run, such as "Ronin's Katana Slash".
    pub cause: Option<String>,
    /// The player's character.
    pub player: PlayerView,
    /// The living units in sight, oldest first, without the player.
    pub units: Vec<UnitView>,
    /// Corpses and the like that the player has seen on this floor, bottom first.
    pub things: Vec<ThingView>,
    /// The terrain that the player knows.
    pub map: MapView,
}

impl Observation {
    /// The player or the visible unit that stands on a tile.
    pub fn unit_at(&self, pos: Pos) -> Option<&UnitView> {
        std::iter::once(&self.player.unit).chain(&self.units).find(|unit| unit.pos == pos)
    }

    /// The enemies in sight, oldest first.
    pub fn enemies(&self) -> impl Iterator<Item = &UnitView> {
        self.units.iter().filter(|unit| unit.side == Side::Enemy)
    }
}

/// A living unit.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct UnitView {
    /// Stays the same for the whole run.
    pub id: UnitId,
    /// The letter that a scenario gave it.
    pub label: Option<char>,
    /// The id of its kind. A Host keeps the kind that it had.
    pub kind: String,
    /// Its name and pictures. The player's name is the full one, such as "Akira Gojo".
    pub look: Look,
    /// Such as "Grade 4 Cursed Spirit" or "Human / Non-sorcerer".
    pub classification: String,
    /// Whose side it is on.
    pub side: Side,
    /// Where it stands.
    pub pos: Pos,
    /// Health.
    pub hp: i32,
    /// Maximum health.
    pub max_hp: i32,
    /// Cursed energy.
    pub ce: i32,
    /// Maximum cursed energy.
    pub max_ce: i32,
    /// Base Attack.
    pub attack: i32,
    /// Energy regained each turn.
    pub generation: i32,
    /// Whether it hunts the player.
    pub aware: bool,
    /// Its statuses.
    pub statuses: Vec<StatusView>,
    /// The ids of its toggles, vows, and armed or open abilities.
    pub active: Vec<String>,
    /// What it can do, each with a computed summary such as "7 damage". Empty for the player.
    pub techniques: Vec<Fact>,
    /// What else there is to know: immunities, reinforcement, equipment, traits, its worth.
    pub facts: Vec<Fact>,
}

/// A titled line of an inspection panel.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Fact {
    /// What it is about.
    pub title: String,
    /// What holds, computed from the numbers in force.
    pub text: String,
}

/// A status on a unit.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct StatusView {
    /// Its id.
    pub id: String,
    /// Its name, description and icon.
    pub look: Look,
    /// Turns or stacks left; 1 for a flag.
    pub amount: u32,
    /// Such as "3 turns" or "2 stacks"; empty for a flag.
    pub remaining: String,
    /// Whether the bearer is drawn with an outline in the status's colour.
    pub outline: bool,
}

/// The player's character.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct PlayerView {
    /// What every unit has. Its look carries the clan's colour and pictures.
    pub unit: UnitView,
    /// The name that was typed.
    pub given_name: String,
    /// The clan's name, which is also the surname.
    pub clan_name: String,
    /// Efficiency in percent, with every bonus in force.
    pub efficiency: i32,
    /// Cursed Technique Power, in damage.
    pub power: i32,
    /// Strikes in one melee action.
    pub close_combat: i32,
    /// What the next ordinary strike would do.
    pub strike: StrikeView,
    /// The reinforcement settings.
    pub reinforcement: ReinforcementView,
    /// Grade and point counters.
    pub progress: ProgressView,
    /// Known abilities, the clan's Lapse first.
    pub abilities: Vec<AbilityView>,
    /// Whether this character can carry items at all.
    pub has_inventory: bool,
    /// Carried items, equipped or not.
    pub items: Vec<ItemView>,
    /// Traits taken at birth.
    pub traits: Vec<Look>,
}

/// One strike with the present weapon, reinforcement and energy.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct StrikeView {
    /// Damage before the target's defences.
    pub damage: i32,
    /// Whether it can harm a spirit.
    pub cursed: bool,
    /// Energy that it would spend.
    pub cost: i32,
}

/// The reinforcement settings and their prices.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ReinforcementView {
    /// Points added to each strike.
    pub attack: i32,
    /// Points blocked of each hit.
    pub defence: i32,
    /// The highest setting.
    pub limit: i32,
    /// Energy for one fully reinforced strike.
    pub attack_cost: i32,
    /// Energy for one full block.
    pub defence_cost: i32,
}

/// Grade and point counters.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct ProgressView {
    /// `4`, `3`, `2`, `1` or `special`.
    pub grade: String,
    /// The grade's name and colour.
    pub grade_look: Look,
    /// Points to spend.
    pub points: u32,
    /// Points earned toward the next grade.
    pub earned: u32,
    /// Points earned from enemies in the whole run.
    pub total_earned: u32,
    /// Points spent in the whole run.
    pub spent: u32,
}

/// An ability that the player knows.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct AbilityView {
    /// Its id, for [`Command::ability`](crate::Command::ability).
    pub id: String,
    /// Its name, description, icon and the colour of its preview.
    pub look: Look,
    /// The key that the content suggests for it, such as `1` or `X`.
    pub key: Option<char>,
    /// What it does with the numbers in force, such as "10 damage, 3×3 area".
    pub summary: String,
    /// Energy paid on use.
    pub cost: i32,
    /// Energy paid each turn while it lasts.
    pub upkeep: i32,
    /// How it is aimed.
    pub aim: AimKind,
    /// For [`AimKind::Enemy`], the tiles that it can be aimed at, nearest first.
    pub targets: Vec<Pos>,
    /// Whether it is in force, so that using it again ends it.
    pub active: bool,
    /// Why it cannot be used now, however it is aimed.
    pub refusal: Option<String>,
}

/// What a command to use an ability must add.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum AimKind {
    /// Nothing.
    None,
    /// The tile of a visible enemy.
    Enemy,
    /// One of the eight directions.
    Direction,
}

/// A carried item, or a stack of them.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct ItemView {
    /// The id by which commands name it.
    pub id: String,
    /// Its observed name, description and icon.
    pub look: Look,
    /// What it does, computed from its numbers.
    pub summary: String,
    /// The name of the slot that it goes in.
    pub slot: Option<String>,
    /// How many are carried.
    pub count: u32,
    /// Whether one of them is equipped.
    pub equipped: bool,
}

/// Something that lies on a tile and blocks nothing.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct ThingView {
    /// Where it lies.
    pub pos: Pos,
    /// Its name and sprite.
    pub look: Look,
}

/// The known terrain of the current floor.
#[derive(Clone, Debug, PartialEq)]
pub struct MapView {
    pub(crate) tiles: engine::Grid<Option<(usize, bool)>>,
    pub(crate) terrains: Vec<TerrainView>,
}

impl MapView {
    /// The number of columns.
    pub fn width(&self) -> i32 {
        self.tiles.width()
    }

    /// The number of rows.
    pub fn height(&self) -> i32 {
        self.tiles.height()
    }

    /// Every tile of the floor, known or not, row by row.
    pub fn positions(&self) -> impl Iterator<Item = Pos> + use<> {
        self.tiles.positions()
    }

    /// The terrain of a tile; none if the player has never seen it.
    pub fn terrain(&self, pos: Pos) -> Option<&TerrainView> {
        self.tiles.get(pos)?.map(|(index, _)| &self.terrains[index])
    }

    /// Whether the tile is in sight now.
    pub fn is_visible(&self, pos: Pos) -> bool {
        matches!(self.tiles.get(pos), Some(Some((_, true))))
    }

    /// The known terrain as glyphs, with a space where it is unknown.
    pub fn rows(&self) -> Vec<String> {
        let glyph = |tile: &Option<(usize, bool)>| {
            tile.map_or(' ', |(index, _)| self.terrains[index].look.glyph)
        };
        self.tiles.rows().map(|row| row.iter().map(glyph).collect()).collect()
    }
}

/// A kind of terrain.
#[derive(Clone, Debug, PartialEq)]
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
}
