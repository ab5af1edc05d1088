//! Output and Expanded Area: paying more for a stronger or wider technique.

use abilities::{Shaping, SummaryBuilder};
use engine::prelude::*;

const SUMMARISE: i32 = SummaryBuilder::PROFILE + 10;

pub(crate) fn plugin(app: &mut App) {
    app.add_settings::<CustomizationRules>()
        .save_component::<Customization>("customization")
        .add_order::<SetOutput>()
        .add_order::<SetArea>()
        .add_answer(Shaping::CHOICES, shape)
        .add_answer(SUMMARISE, summarise);
}

/// Output and Expanded Area.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CustomizationRules {
    /// Whatever forbids this tag also forbids customizing.
    pub tag: Id<Tag>,
    /// The Outputs on offer. Each multiplies both damage and cost.
    pub outputs: Vec<Fraction>,
    /// Output applies to abilities with this tag.
    output_tag: Id<Tag>,
    /// Expanded Area applies to abilities with this tag.
    area_tag: Id<Tag>,
    /// What Expanded Area multiplies a cost by.
    pub area_cost: Fraction,
    /// The tiles that it adds to a radius, and to each side of a line.
    pub area_widens: Reach,
}

impl Settings for CustomizationRules {
    const SECTION: &'static str = "customization";

    fn check(&self, _: &Content) -> Result<(), Text> {
        let sound = self.outputs.contains(&Fraction::ONE);
        sound.then_some(()).ok_or(text!("no-plain-output"))
    }
}

impl CustomizationRules {
    /// What Expanded Area does.
    pub fn area_summary(&self) -> Text {
        text!("expanded-area", tiles = self.area_widens.get(), factor = self.area_cost.to_string())
    }
}

/// A unit's choices.
#[derive(Component, Clone, Copy, Default, Serialize, Deserialize)]
pub struct Customization {
    /// None for ×1.
    pub output: Option<Fraction>,
    /// Whether Expanded Area is on.
    pub area: bool,
}

impl Customization {
    /// The choices of a unit.
    pub fn of(world: &World, unit: Entity) -> Self {
        world.get(unit).copied().unwrap_or_default()
    }
}

fn shape(world: &World, shaping: &mut Shaping) {
    let Some(&Customization { output, area }) = world.get(shaping.user) else { return };
    let (rules, tags) = (world.settings::<CustomizationRules>(), &shaping.ability.tags);
    if let Some(output) = output.filter(|_| tags.contains(&rules.output_tag)) {
        shaping.output = shaping.output * output;
        shaping.cost = shaping.cost * output;
    }
    if area && tags.contains(&rules.area_tag) {
        shaping.widen += rules.area_widens.get();
        shaping.cost = shaping.cost * rules.area_cost;
    }
}

fn summarise(world: &World, SummaryBuilder(casting, summary): &mut SummaryBuilder) {
    let (rules, tags) = (world.settings::<CustomizationRules>(), &casting.ability.tags);
    summary.profile.takes_output = tags.contains(&rules.output_tag);
    summary.profile.takes_area = tags.contains(&rules.area_tag);
}

struct SetOutput(Fraction);

impl Order for SetOutput {
    const VERB: &'static str = "output";
    const USAGE: &'static str = "output 1.25";

    fn plan(world: &World, player: Entity, words: &mut Words) -> Result<(Self, Quote), Refusal> {
        let rules = world.settings::<CustomizationRules>();
        engine::allows(world, player, rules.tag.as_str())?;
        let chosen = Fraction::try_from(words.parse::<f64>()?).ok();
        let output = chosen.filter(|it| rules.outputs.contains(it)).ok_or_else(|| {
            text!(
                "output-choices",
                choices = Text::list(rules.outputs.iter().map(Fraction::to_string))
            )
        })?;
        Ok((Self(output), Quote::free()))
    }

    fn execute(self, world: &mut World, player: Entity) {
        let output = Some(self.0).filter(|&output| output != Fraction::ONE);
        let chosen = Customization { output, ..Customization::of(world, player) };
        world.entity_mut(player).insert(chosen);
    }
}

struct SetArea(bool);

impl Order for SetArea {
    const VERB: &'static str = "area";
    const USAGE: &'static str = "area on|off";

    fn plan(world: &World, player: Entity, words: &mut Words) -> Result<(Self, Quote), Refusal> {
        engine::allows(world, player, world.settings::<CustomizationRules>().tag.as_str())?;
        Ok((Self(words.switch()?), Quote::free()))
    }

    fn execute(self, world: &mut World, player: Entity) {
        let chosen = Customization { area: self.0, ..Customization::of(world, player) };
        world.entity_mut(player).insert(chosen);
    }
}
