//! How a run begins, where the staircase leads, and what wins.

use combat::{Creature, SheetBuilder};
use content::Number;
use dungeon::{Mode, Naming, Passage, Tower, Way};
use engine::prelude::*;
use engine::{Bounds, Player, Setup, Subject};
use items::{Inventory, Item, ItemKind, Particulars};
use scenarios::{AddScenarioFields, Mistake, Record, ScenarioField};

/// The deepest level, so that no number which grows with depth overflows.
const BOTTOM: u32 = 10_000;
/// The id of what wins.
const EXIT: &str = "gate";

pub(crate) fn plugin(app: &mut App) {
    app.add_settings::<Quest>()
        .add_answer(SheetBuilder::NAME, name)
        .add_answer(Passage::GATE, bar)
        .add_scenario_field::<HasAmulet>();
    engine::add_cause_names(app, |world, names| {
        names.add("quest", EXIT, [&world.settings::<Quest>().exit_name])
    });
    dungeon::set_mode(app, &Dungeon);
}

/// Who goes down, with what, and for what.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Quest {
    /// The player's kind.
    hero: Id<Creature>,
    /// The name of a character who types none.
    default_name: String,
    /// The most characters in a name.
    name_limit: Count,
    /// What lies on the last level, and lets the staircase lead up.
    pub amulet: Id<ItemKind>,
    /// What the way out of level 1 is called.
    exit_name: Text,
    /// What a new character carries.
    kit: Vec<KitItem>,
}

#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct KitItem {
    /// Its kind.
    item: Id<ItemKind>,
    /// The fewest and the most; one if left out.
    #[serde(default)]
    count: Option<Bounds<1000>>,
    /// Its enchantment. That of a weapon helps it to hit.
    #[serde(default)]
    plus: Number<-100, 100>,
    /// A weapon's enchantment of damage.
    #[serde(default)]
    damage: Number<-100, 100>,
    /// Whether it is equipped.
    #[serde(default)]
    equipped: bool,
}

impl Settings for Quest {
    const SECTION: &'static str = "quest";

    fn check(&self, content: &Content) -> Result<(), Text> {
        if content.table()[self.hero].parts.get::<items::Carries>().is_none() {
            return Err(text!("hero-carries-nothing", id = self.hero.as_str()));
        }
        self.naming().name("").map(drop).map_err(|_| text!("bad-default-name"))
    }
}

impl Quest {
    fn naming(&self) -> Naming {
        Naming { default: self.default_name.clone(), limit: self.name_limit.get() as usize }
    }
}

pub(crate) fn has_amulet(world: &World) -> bool {
    let amulet = world.settings::<Quest>().amulet;
    Inventory::of(world, world.player()).iter().any(|item| item.kind == amulet)
}

struct Dungeon;

impl Mode for Dungeon {
    fn create_player(
        &self,
        world: &mut World,
        name: &str,
        kind: &str,
        pos: Pos,
    ) -> Result<Entity, Refusal> {
        let quest = world.settings::<Quest>();
        if !kind.trim().is_empty() && !kind.trim().eq_ignore_ascii_case(quest.hero.as_str()) {
            return Err(text!("no-clans").into());
        }
        let given_name = quest.naming().name(name)?;
        Ok(combat::spawn(world, quest.hero, pos, Player { given_name }))
    }

    fn begin(&self, world: &mut World, setup: &Setup) -> Result<(), Refusal> {
        if !setup.birth.is_empty() || setup.item.is_some() {
            return Err(text!("no-choices").into());
        }
        let player = self.create_player(world, &setup.name, &setup.clan, Pos::default())?;
        self.give_kit(world, player);
        Ok(())
    }

    fn give_kit(&self, world: &mut World, player: Entity) {
        for entry in &world.settings::<Quest>().kit {
            let (plus, damage) = (entry.plus.get(), entry.damage.get());
            // Food must stack with what is found, and the rest must not.
            let batch =
                u32::from(world.table()[entry.item].parts.get::<enchantments::Varies>().is_some());
            let particulars = Particulars { batch, plus, damage, ..Particulars::default() };
            for _ in 0..entry.count.map_or(1, |count| random(world, "kit").roll_within(count)) {
                let equipped = entry.equipped && items::slot_is_free(world, player, entry.item);
                items::give_item(
                    world,
                    player,
                    Item { equipped, particulars, ..Item::new(entry.item) },
                );
            }
        }
    }

    fn naming(&self, world: &World) -> Option<Naming> {
        Some(world.settings::<Quest>().naming())
    }

    fn next_floor(&self, _: &World, floor: u32, way: Way) -> Option<u32> {
        let next = if way == Way::Up { floor.saturating_sub(1) } else { floor + 1 };
        (1..=BOTTOM).contains(&next).then_some(next)
    }

    fn is_bottomless(&self) -> bool {
        true
    }

    fn victory(&self, world: &World, leaving: Option<Way>) -> Option<Subject> {
        let is_out =
            leaving == Some(Way::Up) && world.resource::<Tower>().floor == 1 && has_amulet(world);
        is_out.then(|| Subject::new(EXIT, &world.settings::<Quest>().exit_name))
    }
}

fn name(world: &World, builder: &mut SheetBuilder) {
    if let Some(player) = world.get::<Player>(builder.unit) {
        std::sync::Arc::make_mut(&mut builder.look).name = Text::verbatim(&player.given_name);
    }
}

fn bar(world: &World, passage: &mut Passage) {
    let amulet = &world.table()[world.settings::<Quest>().amulet].look.name;
    match (passage.way, has_amulet(world)) {
        (Way::Up, false) => passage.refusal = Some(text!("no-way-up", amulet = amulet).into()),
        (Way::Down, true) => passage.caution = Some(text!("deeper-with-amulet", amulet = amulet)),
        _ => {}
    }
}

/// Whether the player has the Amulet.
#[content::documented]
#[derive(Default, Serialize, Deserialize)]
#[serde(transparent)]
struct HasAmulet(bool);

impl ScenarioField for HasAmulet {
    const NAME: &'static str = "amulet";
    const RECORD: Record = Record::Player;

    fn stage(&self, world: &mut World, player: Entity) -> Result<(), Mistake> {
        if self.0 && !has_amulet(world) {
            items::give(world, player, world.settings::<Quest>().amulet, false);
        }
        Ok(())
    }

    /// It is among the items.
    fn write(_: &World, _: Entity) -> Option<Self> {
        None
    }
}
