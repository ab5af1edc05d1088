//! How long the player can go without eating, and the steps on the way to starving.

use combat::{Delivery, Explained, Hit, Sheets, Status, add_explained, set_status, status_amount};
use content::Number;
use engine::Subject;
use engine::prelude::*;
use items::ItemKind;

/// Food is kept in hundredths of a turn, so that any appetite counts exactly.
const PARTS: i32 = 100;

/// After statuses and fire.
const DIGESTION: i32 = 31;

pub(crate) fn plugin(app: &mut App) {
    engine::add_cause_names(app, |world, names| {
        names.add("hunger", "starvation", [&world.settings::<HungerRules>().cause]);
    });
    add_explained::<Appetite>(app);
    app.add_settings::<HungerRules>()
        .save_resource::<Satiety>("belly")
        .add_fleeting::<Satiety>()
        .add_to_phase(Phase::Afflictions, DIGESTION, digest);
}

/// The numbers of hunger. Food is counted in turns at an ordinary appetite, and at 0, or once the
/// `reserve` is gone too, the player starves.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct HungerRules {
    /// The food that a run begins with.
    pub start: Number<1, 1_000_000>,
    /// The most that the player can hold.
    pub most: Number<1, 1_000_000>,
    /// The turns that the player lasts with no food left.
    #[serde(default)]
    pub reserve: Amount,
    /// The most food that chance adds to a meal.
    #[serde(default)]
    pub meal_spread: Amount,
    /// The least percentage of a turn's food that a turn uses; 1 if left out.
    #[serde(default = "one_percent")]
    least_appetite: Amount,
    /// The degrees of hunger, the mildest first.
    pub steps: Vec<Step>,
    /// The amounts of food at which the log counts the turns that are left.
    last_warnings: Vec<Amount>,
    /// What a death by hunger is called.
    cause: Text,
    /// The items that a new character carries. One who carries nothing has eaten them.
    #[serde(default)]
    pub(crate) provisions: Vec<Id<ItemKind>>,
    /// The food that lies on floors, each with its weight.
    #[serde(default)]
    pub(crate) larder: Vec<(Id<ItemKind>, Count)>,
    /// The fewest and the most of those on a floor.
    #[serde(default)]
    pub(crate) per_floor: (Number<0, 20>, Number<0, 20>),
    /// The food that one who carries nothing gets for each kill that gives points.
    #[serde(default)]
    pub per_curse: Amount,
    /// The tag that such a kill must have.
    #[serde(default)]
    pub(crate) prey: Option<Id<Tag>>,
    /// How many times as fast the player's energy returns while no enemy on the floor is aware.
    #[serde(default)]
    pub calm: Count,
}

fn one_percent() -> Amount {
    Amount::clamped(1)
}

/// One degree of hunger.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Step {
    /// It begins with this much food left.
    pub at: Amount,
    /// What the player has meanwhile.
    pub status: Id<Status>,
}

impl Settings for HungerRules {
    const SECTION: &'static str = "hunger";

    fn check(&self, content: &Content) -> Result<(), Text> {
        let inedible =
            |id: &&Id<ItemKind>| content.table()[**id].parts.get::<crate::Feeds>().is_none();
        if self.start.get() > self.most.get() {
            Err(text!("start-too-high"))
        } else if !self.steps.is_sorted_by(|a, b| a.at.get() > b.at.get()) {
            Err(text!("steps-out-of-order"))
        } else if let Some(id) = self.larder.iter().map(|(id, _)| id).find(inedible) {
            Err(text!("larder-inedible", id = id.as_str()))
        } else {
            Ok(())
        }
    }
}

/// What has been eaten, less what has been used. A run from before hunger thus begins fed.
#[derive(Resource, Clone, Default, Serialize, Deserialize)]
struct Satiety(i32);

/// On the player: the percentage that it adds to the food which each turn uses. Every source
/// counts.
#[content::documented]
#[derive(Deserialize)]
#[serde(transparent)]
pub struct Appetite(pub Number<-100, 1000>);

impl Part for Appetite {
    const NAME: &'static str = "appetite";
    const WORKS_ON: &'static [Holder] = Holder::PLAYER;
}

impl Explained for Appetite {
    fn explain(&self, _: &World) -> Text {
        match self.0.get() {
            0 => Text::default(),
            more @ 1.. => text!("appetite-more", more = more),
            less => text!("appetite-less", less = -less),
        }
    }
}

/// The percentage of a turn's food that each turn uses.
pub fn appetite(world: &World) -> i32 {
    appetite_from(world, world.sheet(world.player()).layers.iter())
}

/// The same, as far as the player knows what they wear.
pub(crate) fn known_appetite(world: &World) -> i32 {
    appetite_from(world, world.sheet(world.player()).known_layers())
}

fn appetite_from<'a>(world: &World, layers: impl Iterator<Item = &'a combat::Layer>) -> i32 {
    let extra = layers.filter_map(|layer| layer.parts.get::<Appetite>()).map(|it| it.0.get());
    (PARTS + extra.sum::<i32>()).max(world.settings::<HungerRules>().least_appetite.get())
}

/// Below 0, the player lives on the reserve.
fn parts_left(world: &World, rules: &HungerRules) -> i32 {
    let left = (rules.start.get() * PARTS).saturating_add(world.resource::<Satiety>().0);
    left.clamp(-rules.reserve.get() * PARTS, rules.most.get() * PARTS)
}

/// What is left of the turns that the player lasts with no food.
pub(crate) fn reserve_left(world: &World) -> i32 {
    let rules = world.settings::<HungerRules>();
    in_turns(rules.reserve.get() * PARTS + parts_left(world, &rules).min(0))
}

fn in_turns(parts: i32) -> i32 {
    Fraction::ONE.ceil_over(parts, PARTS)
}

/// The food that is left.
pub fn food_left(world: &World) -> i32 {
    in_turns(parts_left(world, &world.settings()))
}

/// The place in [`HungerRules::steps`] of the worst step that the player has reached.
pub fn step(world: &World) -> Option<usize> {
    step_at(&world.settings(), food_left(world))
}

fn step_at(rules: &HungerRules, food: i32) -> Option<usize> {
    rules.steps.iter().rposition(|step| food <= step.at.get())
}

/// Adds food, and returns how much of it the player had room for.
pub fn nourish(world: &mut World, turns: i32) -> i32 {
    if !world.contains_resource::<Satiety>() {
        return 0;
    }
    let before = food_left(world);
    change(world, turns.saturating_mul(PARTS));
    food_left(world) - before
}

/// Takes food away, but never the last of it: only time starves. It returns how much it took.
pub(crate) fn drain(world: &mut World, turns: i32) -> i32 {
    if !world.contains_resource::<Satiety>() {
        return 0;
    }
    let rules = world.settings::<HungerRules>();
    let spared = rules.steps.last().map_or(1, |worst| worst.at.get().max(1));
    -nourish(world, -turns.clamp(0, (food_left(world) - spared).max(0)))
}

/// Changes the food, gives the status that goes with it, and returns what is left.
fn change(world: &mut World, parts: i32) -> i32 {
    let (rules, player) = (world.settings::<HungerRules>(), world.player());
    let before = parts_left(world, &rules);
    // A meal makes the reserve whole again.
    let fed = if parts > 0 { before.max(0) } else { before };
    let left =
        fed.saturating_add(parts).clamp(-rules.reserve.get() * PARTS, rules.most.get() * PARTS);
    world.resource_mut::<Satiety>().0 = left - rules.start.get() * PARTS;
    let (before, food) = (in_turns(before), in_turns(left));
    let reached = step_at(&rules, food);
    for (index, step) in rules.steps.iter().enumerate() {
        let due = reached == Some(index);
        if due != (status_amount(world, player, step.status) > 0) {
            set_status(world, player, step.status, due.into());
            if due && food < before {
                let subject = Subject::of(step.status, &world.table()[step.status].look);
                Event::new("hungered").on(world, player).about(subject).tell(world);
            }
        }
    }
    if rules.last_warnings.iter().any(|warning| (food..before).contains(&warning.get())) {
        let turns = Fraction::ONE.ceil_over(left, appetite(world));
        Event::new("starving").on(world, player).with("turns", turns).tell(world);
    }
    food
}

fn digest(world: &mut World) {
    if change(world, -appetite(world)) == 0 && reserve_left(world) == 0 {
        let (player, rules) = (world.player(), world.settings::<HungerRules>());
        let all = combat::own_max_health(world, player);
        let hit = Hit::new(None, player, Subject::new("starvation", &rules.cause), all);
        Hit { delivery: Delivery::Lingering, cursed: true, ..hit }.land(world);
    }
}
