//! Which floors of a run are territories.

use content::Number;
use dungeon::{Arrived, Drawing, Layout, NewFloor, SpecialFloor};
use engine::prelude::*;
use engine::{Dice, Seed, Subject};

pub(crate) fn plugin(app: &mut App) {
    app.add_section::<Territory>()
        .add_settings::<Haunting>()
        .add_lint(lint)
        .save_floor_resource::<Here>("territory")
        .add_stage(Drawing::OWN_LAYOUT, draw)
        .add_stage(NewFloor::CROWD, thin_the_crowd)
        .add_answer(SpecialFloor::CLAIM, |world, SpecialFloor(special)| {
            *special |= here(world).is_some()
        })
        .add_stage(Arrived::ANNOUNCEMENT, announce);
}

/// Places that take a whole floor. The seed chooses which a run has, and where.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Territory {
    /// Its name and lore.
    pub look: Look,
    /// How its floor is drawn.
    pub(crate) layout: Named<dyn Layout>,
    /// The floors of which it may take one.
    pub floors: Vec<Count>,
    /// Whether every run has it. On a route the player can still go round it.
    #[serde(default)]
    pub always: bool,
    /// The share of the ordinary spawns that it gets; all if left out.
    #[serde(default = "Fraction::one")]
    crowd: Fraction,
}

impl Definition for Territory {
    const SECTION: &'static str = "territories";
    const NOUN: &'static str = "territory";

    fn check(&self, content: &Content) -> Result<(), Text> {
        if self.crowd > Fraction::ONE {
            return Err(text!("crowd-too-large"));
        }
        self.layout.check(content)
    }
}

/// How haunted a run is.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Haunting {
    /// The fewest and the most territories of a run, besides those that every run has.
    others: (Number<0, 100>, Number<0, 100>),
}

impl Settings for Haunting {
    const SECTION: &'static str = "haunting";
}

#[derive(Resource, Clone, Default, Serialize, Deserialize)]
struct Here(Option<Id<Territory>>);

/// The territory that this floor is.
pub fn here(world: &World) -> Option<Id<Territory>> {
    world.resource::<Here>().0
}

/// Makes this floor a territory, as it lies.
pub fn enter(world: &mut World, territory: Id<Territory>) {
    world.resource_mut::<Here>().0 = Some(territory);
}

/// This run's territories with their floors. It follows from the seed and the content alone.
pub fn itinerary(world: &World) -> Vec<(u32, Id<Territory>)> {
    let mut dice = Dice::new(*world.resource::<Seed>(), "territories");
    let (least, most) = world.settings::<Haunting>().others;
    let mut others = dice.roll(least.get()..=most.get());
    let mut candidates: Vec<_> = world.table::<Territory>().iter().collect();
    dice.shuffle(&mut candidates);
    candidates.sort_by_key(|(_, territory)| !territory.always);
    let mut plan: Vec<(u32, Id<Territory>)> = Vec::new();
    for (id, territory) in candidates {
        let floors = territory.floors.iter().map(|floor| floor.unsigned());
        let free: Vec<u32> = floors.filter(|floor| plan.iter().all(|it| it.0 != *floor)).collect();
        if let Some(&floor) = dice.pick(&free).filter(|_| territory.always || others > 0) {
            others -= i32::from(!territory.always);
            plan.push((floor, id));
        }
    }
    plan.sort();
    plan
}

/// Has the player gone round the territory of the floor that is being made?
pub struct Bypassed(pub bool);

/// Work done before a debug command goes to the territory of this floor.
pub struct Sought(pub u32);

fn draw(world: &mut World, drawing: &mut Drawing) {
    if ask(world, Bypassed(false)).0 {
        return;
    }
    if let Some((_, id)) = itinerary(world).into_iter().find(|it| it.0 == drawing.floor) {
        enter(world, id);
        drawing.layout = Some(world.table()[id].layout.clone());
    }
}

fn thin_the_crowd(world: &mut World, new: &mut NewFloor) {
    if let Some(id) = here(world) {
        new.crowd = world.table()[id].crowd;
    }
}

fn announce(world: &mut World, arrived: &mut Arrived) {
    if let Some(id) = here(world) {
        let subject = Subject::of(id, &world.table()[id].look);
        let event = Event::new("territory_entered").on(world, world.player()).about(subject);
        event.with("first", arrived.turns_away.is_none()).tell(world);
    }
}

fn lint(world: &World, warnings: &mut Vec<content::Warning>) {
    let first = |it: &Territory| it.floors.iter().map(|floor| floor.get()).min().unwrap_or(1);
    dungeon::lint_unreached(world, warnings, first);
    for (id, _) in world.table::<Territory>().iter().filter(|(_, it)| it.floors.is_empty()) {
        let message = text!("territory-on-no-floor");
        warnings.push(world.content().warning(Territory::SECTION, id.as_str(), "floors", message));
    }
}
