//! What the player knows of their clan's techniques.

use std::sync::LazyLock;

use engine::Command;
use engine::prelude::*;
use views::{AddViews, Json, Observation, Owner, PlayerView, UnitDetail, UnitView, View};

use crate::{
    Customization, CustomizationRules, black_flash_chance, black_flashes_landed, marks_on,
};

pub(crate) fn plugin(app: &mut App) {
    app.add_view::<CustomizationView>().add_view::<BlackFlashView>().add_unit_detail::<Marks>();
}

/// How the player's technique is set.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct CustomizationView {
    /// Output, in percent.
    pub output: i32,
    /// The Outputs on offer, in percent.
    pub outputs: Vec<i32>,
    /// Whether Expanded Area is on.
    pub area: bool,
    /// What Expanded Area does.
    pub area_summary: Text,
    /// The percentage to which Expanded Area raises a cost.
    #[serde(default)]
    pub area_cost: i32,
    /// The tiles that it adds to a radius, and to each side of a line.
    #[serde(default)]
    pub area_widens: i32,
    /// Why none of it can be changed.
    pub refusal: Option<Text>,
}

impl CustomizationView {
    /// The player's, or one that offers nothing in a ruleset without clans.
    pub fn of(player: &PlayerView) -> &Self {
        static NONE: LazyLock<CustomizationView> = LazyLock::new(CustomizationView::default);
        player.get::<Self>().unwrap_or_else(|| &NONE)
    }

    /// The command that sets Output, in percent.
    pub fn set_output(percent: i32) -> Command {
        Command::new(&format!("output {}", Fraction::percent(percent)))
    }

    /// The command that switches Expanded Area.
    pub fn set_area(on: bool) -> Command {
        Command::switch("area", on)
    }
}

impl View for CustomizationView {
    const NAME: &'static str = "customization";
    const OWNER: Owner = Owner::Player;
    const STEADY: bool = true;

    fn observe(world: &World) -> Option<Self> {
        let rules = world.settings::<CustomizationRules>();
        let chosen = Customization::of(world, world.player());
        Some(Self {
            output: chosen.output.unwrap_or(Fraction::ONE).as_percent(),
            outputs: rules.outputs.iter().map(|output| output.as_percent()).collect(),
            area: chosen.area,
            area_summary: rules.area_summary(),
            area_cost: rules.area_cost.as_percent(),
            area_widens: rules.area_widens.get(),
            refusal: views::refusal(world, &Self::set_area(chosen.area)),
        })
    }

    fn json(seen: &Observation, state: &mut Json) {
        let &Self { output, area, .. } = Self::of(&seen.player);
        state.player().set("output", f64::from(output) / 100.0).set("area", area);
    }
}

/// What is known of Black Flash once one has landed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct BlackFlashView {
    /// How many have.
    pub landed: u32,
    /// The chance for the next plain strike, in percent.
    pub chance: i32,
}

impl View for BlackFlashView {
    const NAME: &'static str = "black_flash";
    const OWNER: Owner = Owner::Player;

    fn observe(world: &World) -> Option<Self> {
        let landed = black_flashes_landed(world);
        (landed > 0).then(|| Self { landed, chance: black_flash_chance(world).as_percent() })
    }

    fn json(seen: &Observation, state: &mut Json) {
        state.player().set("black_flashes", seen.get::<Self>().map_or(0, |it| it.landed));
    }
}

/// The marks on a unit, each of which makes one strike critical.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Marks(pub u32);

impl Marks {
    /// That of a unit, or 0.
    pub fn of(unit: &UnitView) -> u32 {
        unit.get::<Self>().map_or(0, |it| it.0)
    }
}

impl UnitDetail for Marks {
    const NAME: &'static str = "marks";

    fn observe(world: &World, unit: Entity) -> Option<Self> {
        Some(Self(marks_on(world, unit))).filter(|marks| marks.0 > 0)
    }
}
