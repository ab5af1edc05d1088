//! What the player knows of hunger, and what it has to say about letting turns pass.

use combat::Sheets;
use engine::Report;
use engine::prelude::*;
use items::{Carries, Item};
use views::{
    AddViews, Alert, ItemDetail, ItemInspection, ItemVerb, ItemView, Json, Observation, Owner,
    Regeneration, Trigger, View, Whereabouts,
};

use crate::{Appetite, Feeds, HungerRules, food_left, regained, step};

/// Eat food.
pub const EAT: ItemVerb = ItemVerb("eat");

const OFFER_TO_EAT: i32 = ItemInspection::USE + 10;

pub(crate) fn plugin(app: &mut App) {
    app.add_view::<HungerView>()
        .add_item_detail::<Nutrition>()
        .add_item_detail::<ExtraAppetite>()
        .add_answer(OFFER_TO_EAT, offer_to_eat)
        .add_answer(Regeneration::RATE, |world, rate: &mut Regeneration| rate.0 = regained(world));
}

/// How well fed the player is. Food is counted in turns at an ordinary appetite.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct HungerView {
    /// The food that is left.
    pub food: i32,
    /// The turns that the player lasts after that.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub reserve: i32,
    /// The most that the player can hold.
    pub most: i32,
    /// The percentage of a turn's food that each turn uses.
    pub appetite: i32,
    /// The food at which each step of hunger begins, the mildest first.
    pub steps: Vec<i32>,
    /// The id of the status of the step that has been reached.
    pub status: Option<String>,
    /// The food that each exorcism gives; 0 for a character who carries food instead.
    pub per_curse: i32,
    /// How many times as fast energy returns while no enemy is aware.
    pub calm: i32,
}

fn is_zero(turns: &i32) -> bool {
    *turns == 0
}

impl HungerView {
    /// The turns until the player starves at the present appetite, to within a turn.
    pub fn turns_left(&self) -> i32 {
        let appetite = self.appetite.max(1);
        (self.food + self.reserve).saturating_mul(100).saturating_add(appetite - 1) / appetite
    }

    /// Whether the player has reached the last step before death.
    pub fn is_dire(&self) -> bool {
        self.steps.last().is_some_and(|&worst| self.food <= worst)
    }
}

impl View for HungerView {
    const NAME: &'static str = "hunger";
    const OWNER: Owner = Owner::Player;

    fn observe(world: &World) -> Option<Self> {
        let rules = world.settings::<HungerRules>();
        let carries = world.sheet(world.player()).has::<Carries>();
        Some(Self {
            food: food_left(world),
            most: rules.most.get(),
            reserve: crate::satiety::reserve_left(world),
            appetite: crate::satiety::known_appetite(world),
            steps: rules.steps.iter().map(|step| step.at.get()).collect(),
            status: step(world).map(|step| rules.steps[step].status.to_string()),
            per_curse: if carries { 0 } else { rules.per_curse.get() },
            calm: rules.calm.get(),
        })
    }

    fn json(seen: &Observation, state: &mut Json) {
        let (food, appetite) = seen.get::<Self>().map(|it| (it.food, it.appetite)).unzip();
        state.player().set("food", food).set("appetite", appetite);
    }

    /// Walking is never refused, since it may lead to food.
    fn alerts(seen: &Observation, report: &Report, alerts: &mut Vec<Alert>) {
        let Some(hunger) = seen.get::<Self>() else { return };
        let mut alert = |text, trigger| alerts.push(Alert::new("hunger", text, trigger));
        let happened = |kind| report.events.iter().any(|event| event.kind == kind);
        let starving = || text!("stop-starving", turns = hunger.turns_left());
        let mut statuses = seen.player.unit.statuses.iter();
        let step = statuses.find(|status| Some(&status.id) == hunger.status.as_ref());
        if happened("starving") || happened("fainted") {
            alert(starving(), Trigger::Warning);
        } else if let Some(step) = step.filter(|_| happened("hungered")) {
            alert(text!("stop-hungry", step = step.look.name.lowercased()), Trigger::Warning);
        }
        if hunger.is_dire() {
            alert(starving(), Trigger::ForbidsRest);
        }
    }
}

/// The turns of food that eating an item gives.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Nutrition(pub i32);

impl Nutrition {
    /// That of an item, or 0.
    pub fn of(item: &ItemView) -> i32 {
        item.get::<Self>().map_or(0, |it| it.0)
    }
}

impl ItemDetail for Nutrition {
    const NAME: &'static str = "feeds";

    fn observe(world: &World, item: &Item, known: bool) -> Option<Self> {
        let turns = world.table()[item.kind].parts.get::<Feeds>()?.0.get();
        (known && turns > 0).then_some(Self(turns))
    }
}

/// The percentage that an item adds to the food used, while it is equipped.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ExtraAppetite(pub i32);

impl ExtraAppetite {
    /// That of an item, or 0.
    pub fn of(item: &ItemView) -> i32 {
        item.get::<Self>().map_or(0, |it| it.0)
    }
}

impl ItemDetail for ExtraAppetite {
    const NAME: &'static str = "appetite";

    fn observe(world: &World, item: &Item, known: bool) -> Option<Self> {
        let percent = world.table()[item.kind].parts.get::<Appetite>()?.0.get();
        (known && percent != 0).then_some(Self(percent))
    }
}

fn offer_to_eat(_: &World, ItemInspection { whereabouts, view, .. }: &mut ItemInspection) {
    if *whereabouts == Whereabouts::Carried && view.get::<Nutrition>().is_some() {
        view.verbs.push(EAT);
    }
}
