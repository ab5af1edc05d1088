//! The outcomes that bring something in: words, items, creatures and further scenes.

use combat::{Creature, note_qualities};
use content::{ForbiddenLoop, Number};
use dungeon::Witnessed;
use engine::Subject;
use engine::prelude::*;
use items::{Item, ItemKind};

use crate::choosing::continue_with;
use crate::{Outcome, Scene, Terms, add_outcome, needs};

pub(crate) fn plugin(app: &mut App) {
    add_outcome::<Say>(app, "Say");
    add_outcome::<Give>(app, "Give");
    add_outcome::<Take>(app, "Take");
    add_outcome::<Appear>(app, "Appear");
    add_outcome::<Then>(app, "Then");
    app.schema().forbid(ForbiddenLoop {
        steps: &[("scenes", "Then")],
        cause: text!("scene-loops"),
        advice: text!("scene-loops-advice"),
    });
}

/// Writes a line in the log.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Say {
    /// The line.
    text: Text,
}

impl Outcome for Say {
    fn plan(&self, _: &World, terms: &mut Terms) {
        let line = Event::new("scene_told").about(Subject::new("line", &self.text));
        terms.add(Text::default(), |world, _| line.tell(world));
    }
}

/// Gives an item, and refuses a clan that cannot carry it.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Give {
    /// The item.
    item: Id<ItemKind>,
}

impl Outcome for Give {
    fn plan(&self, world: &World, terms: &mut Terms) {
        let (item, kind) = (self.item, &world.table()[self.item]);
        let name = &Item::new(item).observed(world).name;
        if let Err(refusal) = items::check_room(world, terms.player, item) {
            terms.require(Err(refusal));
            return terms.add(text!("cannot-carry", name = name), |_, _| {});
        }
        let worn = items::slot_is_free(world, terms.player, item);
        if (worn || kind.keepsake) && Item::new(item).is_known(world) {
            note_qualities(world, &kind.parts, &mut terms.qualities);
        }
        let phrase = text!("give", name = name);
        terms.add(phrase, move |world, player| items::give(world, player, item, false));
    }
}

/// Takes an item, and refuses a player who has none.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Take {
    /// The item.
    item: Id<ItemKind>,
}

impl Outcome for Take {
    fn plan(&self, world: &World, terms: &mut Terms) {
        let item = self.item;
        terms.require(needs::carried(world, item));
        let phrase = text!("take", item = &Item::new(item).observed(world).name);
        terms.add(phrase, move |world, player| items::take(world, player, item));
    }
}

/// Brings creatures into sight, out of arm's reach if there is room.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Appear {
    /// The creature.
    kind: Id<Creature>,
    /// How many; 1 if left out.
    #[serde(default)]
    count: Number<1, 8>,
}

impl Outcome for Appear {
    fn plan(&self, world: &World, terms: &mut Terms) {
        let (kind, count, creature) = (self.kind, self.count.get(), &world.table()[self.kind]);
        if world.table()[creature.faction].side == Side::Enemy {
            terms.enemies += count;
        }
        let phrase = text!("appear", count = count, name = &creature.look.name);
        terms
            .add(phrase, move |world, player| (0..count).for_each(|_| appear(world, player, kind)));
    }
}

/// Out of arm's reach if there is room, so that walking on costs no blow in the same turn.
fn appear(world: &mut World, player: Entity, kind: Id<Creature>) {
    let here = world.pos_of(player);
    let free = |tile| {
        dungeon::is_open(world, tile)
            && dungeon::terrain_at(world, tile).is_some_and(|terrain| !terrain.feature)
    };
    let apart = |tile| free(tile) && !here.within(1, tile) && dungeon::in_sight(world, tile);
    let tile = dungeon::nearest(world, here, apart).or_else(|| dungeon::nearest(world, here, free));
    if let Some(tile) = tile {
        let unit = combat::spawn(world, kind, tile, ());
        Event::new("scene_appeared").on(world, unit).show(world);
    }
}

/// Opens a further scene, which may not lead back to this one.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Then {
    /// The scene.
    scene: Id<Scene>,
}

impl Outcome for Then {
    fn plan(&self, _: &World, terms: &mut Terms) {
        let scene = self.scene;
        terms.add(text!("then"), move |world, _| continue_with(world, scene));
    }
}
