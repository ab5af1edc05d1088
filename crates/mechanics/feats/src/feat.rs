//! Feats as content, the drawing of a run's own, and their pay.

use dungeon::SettingOut;
use engine::prelude::*;
use engine::turn::CommandEnds;
use engine::{Dice, DryRun, Subject};
use scenarios::{AddScenarioFields, Mistake, Record, ScenarioField};
use school::career::names;
use school::{Card, Department, Price, Shelf, Tally, Visit};

const PLACE: &str = "feats";
const DRAW: i32 = 20;
/// After the tallies have listened.
const JUDGE: i32 = CommandEnds::RESET - 20;

pub(crate) fn plugin(app: &mut App) {
    school::add_department(app, &Board);
    app.add_section::<Feat>()
        .save_resource::<Posted>("feats")
        .keep_secret::<Posted>()
        .add_scenario_field::<GivenFeats>()
        .add_stage(DRAW, draw)
        .add_stage(JUDGE, judge);
}

/// Small goals. A run has one of each `size`, and no two of them count the same thing.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Feat {
    /// Its title.
    pub name: Text,
    /// What it counts, and whose icon it has.
    pub tally: Id<Tally>,
    /// How much of that it takes.
    pub count: content::Number<1, 1_000_000>,
    /// How far into a run it is usually done.
    size: Size,
    /// Whether only a character who can carry items gets it.
    #[serde(default)]
    pack: bool,
    /// The experience that it pays.
    pub experience: Amount,
    /// The materials that it pays, once the forge is open.
    #[serde(default)]
    materials: Price,
}

impl Definition for Feat {
    const SECTION: &'static str = "feats";
    const NOUN: &'static str = "feat";
}

/// How far into a run a feat is usually done.
#[content::documented]
#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
enum Size {
    /// On the first floors.
    Small,
    /// By the middle of the tower.
    Middling,
    /// Deep in it, or by playing for it.
    Great,
}

const SIZES: [Size; 3] = [Size::Small, Size::Middling, Size::Great];

impl Feat {
    /// Its title with its tally's icon.
    pub fn look(&self, world: &World) -> Look {
        let mut look = world.table()[self.tally].look.clone();
        look.name.clone_from(&self.name);
        look
    }

    /// What it asks.
    pub fn task(&self, world: &World) -> Text {
        text!("feat-task", what = &world.table()[self.tally].look.name, count = self.count.get())
    }

    /// What it pays.
    pub fn pay(&self, world: &World, has_forge: bool) -> Text {
        let materials = Some(school::price_words(world, &self.materials))
            .filter(|it| has_forge && !it.is_empty());
        Text::list(
            [text!("feat-experience", amount = self.experience.get())].into_iter().chain(materials),
        )
    }
}

/// The run's feats, each with whether it is done.
#[derive(Resource, Clone, Default, Serialize, Deserialize)]
pub(crate) struct Posted(pub Vec<(Id<Feat>, bool)>);

fn draw(world: &mut World, _: &mut SettingOut) {
    let (mut dice, mut drawn) =
        (Dice::new(*world.resource(), "feats"), Vec::<(Id<Feat>, bool)>::new());
    let (table, has_pack) = (world.table::<Feat>(), items::has_pack(world, world.player()));
    for size in SIZES.into_iter().filter(|_| school::is_open(world, PLACE)) {
        let fits = |it: &Feat| {
            it.size == size
                && (has_pack || !it.pack)
                && drawn.iter().all(|other| table[other.0].tally != it.tally)
        };
        let all = Vec::from_iter(table.iter().filter(|it| fits(it.1)).map(|it| it.0));
        drawn.extend(dice.pick(&all).map(|&id| (id, false)));
    }
    world.insert_resource(Posted(drawn));
}

fn judge(world: &mut World, _: &mut CommandEnds) {
    let is_due = |world: &World, &(id, is_done): &(Id<Feat>, bool)| {
        let feat = &world.table()[id];
        !is_done && school::tally_of(world, feat.tally).1 >= feat.count.unsigned().into()
    };
    while let Some(place) = world.resource::<Posted>().0.iter().position(|it| is_due(world, it))
        && !world.contains_resource::<DryRun>()
    {
        let posted = &mut world.resource_mut::<Posted>().into_inner().0[place];
        posted.1 = true;
        let id = posted.0;
        pay(world, id);
    }
}

fn pay(world: &mut World, id: Id<Feat>) {
    let (feat, has_forge) = (world.def(id), school::is_open(world, school::FORGE));
    school::earn(world, &twists::key(id), 1);
    school::earn(world, &format!("{}/feats", names::EXPERIENCE), feat.experience.unsigned().into());
    for (&material, count) in feat.materials.iter().filter(|_| has_forge) {
        school::earn(world, &twists::key(material), count.unsigned().into());
    }
    let name = text!("feat-paid", name = &feat.name, pay = feat.pay(world, has_forge));
    let event =
        Event::new("feat_done").by(world, world.player()).about(Subject::new(id.as_str(), name));
    school::hear(world, &event);
    event.tell(world);
}

/// The feats that it has yet to do.
#[content::documented]
#[derive(Default, Serialize, Deserialize)]
#[serde(transparent)]
struct GivenFeats(Vec<Id<Feat>>);

impl ScenarioField for GivenFeats {
    const NAME: &'static str = "feats";
    const RECORD: Record = Record::Player;

    fn stage(&self, world: &mut World, _: Entity) -> Result<(), Mistake> {
        world.insert_resource(Posted(self.0.iter().map(|&id| (id, false)).collect()));
        Ok(())
    }

    fn write(world: &World, _: Entity) -> Option<Self> {
        let undone = world.resource::<Posted>().0.iter().filter(|it| !it.1).map(|it| it.0);
        Some(Self(undone.collect())).filter(|it| !it.0.is_empty())
    }
}

struct Board;

impl Department for Board {
    fn place(&self) -> &'static str {
        PLACE
    }

    fn shelves(&self, visit: &Visit) -> Vec<Shelf> {
        let world = visit.world;
        let card = |(id, it): (Id<Feat>, &Feat)| {
            let times = visit.career.totals.get(&twists::key(id));
            Card {
                terms: text!("feat-pays", pay = it.pay(world, visit.has(school::FORGE))),
                figure: if times > 0 {
                    text!("feat-times", times = times)
                } else {
                    Text::default()
                },
                is_lit: times > 0,
                ..Card::new(&it.look(world), it.task(world))
            }
        };
        let titles = [text!("feats-small"), text!("feats-middling"), text!("feats-great")];
        let shelf = |(size, title)| {
            let own = world.table::<Feat>().iter().filter(|it| it.1.size == size);
            Shelf::new(title, Text::default(), own.map(card))
        };
        SIZES.into_iter().zip(titles).map(shelf).collect()
    }
}
