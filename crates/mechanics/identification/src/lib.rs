//! Looks that are shuffled for each run, and learning what they stand for.

mod records;
mod scenario;
mod view;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use combat::{Spawned, Status, set_status, status_amount};
use engine::prelude::*;
use engine::snapshot::Restored;
use engine::turn::CommandEnds;
use engine::{Clock, Dice, DryRun, Player, Subject};
use items::{Disguises, Equipped, Inventory, Item, ItemKind, Revealed};
pub use view::{Discoveries, Discovery, Guess, IDENTIFY, NOTE};

use loot::{Find, Sort};

static TEXT: TextFile =
    TextFile::new("identification", include_str!("../../../../assets/text/en/identification.ftl"));

/// Before the player is given anything.
const DEAL_LOOKS: i32 = 31;
/// Before any unit is made up from what it carries.
const DEAL_NEW_LOOKS: i32 = 91;
/// After every stage that may end the run.
const FINAL_REVEAL: i32 = 931;

/// Adds unknown items, and learning what they are.
pub const MECHANIC: Mechanic = Mechanic::new("identification", plugin).needing(&["loot"]);

static MESSAGES: TextFile = TextFile::new(
    "messages/identification",
    include_str!("../../../../assets/text/en/messages/identification.ftl"),
);

/// Looks that are shuffled for each run, identifying, and notes.
#[content::documented]
fn plugin(app: &mut App) {
    app.add_messages(&MESSAGES);
    engine::add_cause_names(app, |world, names| {
        for (id, disguise) in world.table::<Disguise>().iter() {
            names.add("disguises", id.as_str(), [&disguise.look.name]);
        }
    });
    views::add_records(app, &records::IdentificationRecords);
    app.add_section::<Disguise>()
        .add_settings::<UnknownRules>()
        .save_resource::<Knowledge>("lore")
        .derive_from::<Knowledge>()
        .add_order::<Identify>()
        .add_order::<Note>()
        .add_stage(Revealed::IDENTIFY, |world, &mut Revealed(kind)| identify(world, kind))
        .add_stage(DEAL_LOOKS, deal_at_birth)
        .add_stage(DEAL_NEW_LOOKS, deal_to_the_new)
        .add_stage(Equipped::IDENTIFY, |world, &mut Equipped(_, kind)| {
            if loot::is_obvious(world, kind) {
                identify(world, kind);
            }
        })
        .add_stage(items::Tried::REMEMBER, remember_trial)
        .add_stage(FINAL_REVEAL, reveal_at_the_end);
    scenario::plugin(app);
    view::plugin(app);
}

/// The looks that are dealt to a sort's kinds in each run. A sort with none is known on sight; any
/// other needs one for each kind.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Disguise {
    /// Whose kinds it may hide.
    pub sort: Id<Sort>,
    /// What the player sees. Commands name the item by this entry's id meanwhile.
    pub look: Arc<Look>,
}

impl Definition for Disguise {
    const SECTION: &'static str = "disguises";
    const NOUN: &'static str = "disguise";
}

/// Learning what things are.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct UnknownRules {
    /// A stacking status, of which `identify` spends one. Without it that command is always refused.
    #[serde(default)]
    insight: Option<Id<Status>>,
    /// The most characters in a guess.
    longest_note: Count,
}

fn disguises(content: &Content, sort: Id<Sort>) -> impl Iterator<Item = Id<Disguise>> {
    content.table::<Disguise>().iter().filter(move |(_, it)| it.sort == sort).map(|(id, _)| id)
}

fn kinds(content: &Content, sort: Id<Sort>) -> impl Iterator<Item = (Id<ItemKind>, &ItemKind)> {
    let belongs = move |kind: &ItemKind| kind.parts.get::<Find>().is_some_and(|it| it.sort == sort);
    content.table::<ItemKind>().iter().filter(move |(_, kind)| belongs(kind))
}

impl Settings for UnknownRules {
    const SECTION: &'static str = "unknown";

    fn check(&self, content: &Content) -> Result<(), Text> {
        let items = content.table::<ItemKind>();
        let mut looks = content.table::<Disguise>().iter();
        if let Some((id, _)) = looks.find(|(id, _)| items.find(id.as_str()).is_some()) {
            return Err(text!("id-shared", id = id.as_str()));
        }
        for (sort, _) in content.table::<Sort>().iter() {
            let (looks, kinds) =
                (disguises(content, sort).count(), Vec::from_iter(kinds(content, sort)));
            let stands_out =
                |(_, it): &&(_, &ItemKind)| it.is_bound() || it.slot != kinds[0].1.slot;
            if looks > 0 && looks < kinds.len() {
                return Err(text!(
                    "too-few-disguises",
                    sort = sort.as_str(),
                    kinds = kinds.len(),
                    looks = looks
                ));
            } else if let Some((id, _)) = kinds.iter().find(stands_out).filter(|_| looks > 0) {
                return Err(text!("stands-out", id = id.as_str(), sort = sort.as_str()));
            }
        }
        Ok(())
    }
}

#[derive(Resource, Clone, Default, Serialize, Deserialize)]
#[serde(default)]
struct Knowledge {
    /// Saved, so that a change of content shuffles nothing that the player has seen.
    looks: BTreeMap<Id<ItemKind>, Id<Disguise>>,
    known: BTreeSet<Id<ItemKind>>,
    notes: BTreeMap<Id<ItemKind>, String>,
    /// Those that were used, and showed nothing.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    tried: BTreeSet<Id<ItemKind>>,
}

fn deal_at_birth(world: &mut World, &mut Spawned(unit): &mut Spawned) {
    if world.get::<Player>(unit).is_some() {
        deal(world);
        dress(world);
    }
}

/// A save or a reload may bring kinds that have no look yet.
fn deal_to_the_new(world: &mut World, _: &mut Restored) {
    // A scenario lays its floor before it has a seed or a player.
    if world.units().next().is_some() {
        if !world.contains_resource::<DryRun>() {
            deal(world);
        }
        dress(world);
    }
}

fn deal(world: &mut World) {
    let mut looks = std::mem::take(&mut world.resource_mut::<Knowledge>().looks);
    let content = world.content();
    for (sort, _) in content.table::<Sort>().iter() {
        let bare = kinds(content, sort).map(|(id, _)| id).filter(|id| !looks.contains_key(id));
        let bare: Vec<_> = bare.collect();
        let mut free: Vec<_> = disguises(content, sort).collect();
        if !bare.is_empty() && !free.is_empty() {
            free.retain(|look| looks.values().all(|taken| taken != look));
            Dice::new(*world.resource(), &format!("disguises/{sort}")).shuffle(&mut free);
            looks.extend(bare.into_iter().zip(free));
        }
    }
    world.resource_mut::<Knowledge>().looks = looks;
}

/// Tells the items' own code what each unknown kind looks like now.
fn dress(world: &mut World) {
    let lore = world.resource::<Knowledge>();
    let guise = |(&kind, &id): (&Id<ItemKind>, &Id<Disguise>)| {
        let mut look = world.table()[id].look.clone();
        if let Some(note) = lore.notes.get(&kind) {
            Arc::make_mut(&mut look).name = text!("name-with-note", name = &look.name, note = note);
        } else if lore.tried.contains(&kind) {
            Arc::make_mut(&mut look).name = text!("name-tried", name = &look.name);
        }
        (kind, (id.as_str(), look))
    };
    let unknown = lore.looks.iter().filter(|(kind, _)| !lore.known.contains(kind));
    world.insert_resource(Disguises(unknown.map(guise).collect()));
    // What is worn unknown is in its wearer's sheet under its disguise.
    let has_secrets = |unit: &Entity| {
        world.get::<combat::Sheet>(*unit).is_some_and(|it| it.layers.iter().any(|it| it.secret))
    };
    if let Some(player) = world.players().first().copied().filter(has_secrets) {
        combat::refresh(world, player);
    }
}

fn remember_trial(world: &mut World, &mut items::Tried(kind): &mut items::Tried) {
    if !Item::new(kind).is_known(world) {
        world.resource_mut::<Knowledge>().tried.insert(kind);
        dress(world);
    }
}

/// Makes a kind known, with every item of it, and reports that if it is news.
fn identify(world: &mut World, kind: Id<ItemKind>) {
    let item = Item::new(kind);
    if item.is_known(world) {
        return;
    }
    let old = was_disguised_as(world, kind).map(|look| look.name.clone()).unwrap_or_default();
    Event::new("unmasked").about(Subject::new(item.id(world), old)).tell(world);
    let mut lore = world.resource_mut::<Knowledge>();
    lore.known.insert(kind);
    lore.notes.remove(&kind);
    dress(world);
    let harmful = world.table()[kind].parts.get::<Find>().is_some_and(|find| find.harmful);
    Event::new("identified").about(item.subject(world)).with("harmful", harmful).tell(world);
}

/// Makes these kinds known, silently.
pub fn identify_all(world: &mut World, kinds: &[Id<ItemKind>]) {
    if let Some(mut lore) = world.get_resource_mut::<Knowledge>() {
        lore.known.extend(kinds);
        dress(world);
    }
}

/// The look that a kind has, or had, in this run. It is a secret until the kind is known.
pub fn was_disguised_as(world: &World, kind: Id<ItemKind>) -> Option<&Look> {
    let disguise = *world.get_resource::<Knowledge>()?.looks.get(&kind)?;
    Some(&world.table()[disguise].look)
}

/// The player's guess at an unknown kind.
pub fn note_on(world: &World, kind: Id<ItemKind>) -> Option<&str> {
    world.get_resource::<Knowledge>()?.notes.get(&kind).map(String::as_str)
}

/// How many unknown items the player may still name with `identify`.
pub fn can_identify(world: &World) -> u32 {
    let insight = || {
        world
            .settings::<UnknownRules>()
            .insight
            .map_or(0, |it| status_amount(world, world.player(), it))
    };
    if world.contains_resource::<Knowledge>() { insight() } else { 0 }
}

fn reveal_at_the_end(world: &mut World, _: &mut CommandEnds) {
    if world.resource::<Clock>().is_over() {
        let carried = Inventory::of(world, world.player()).iter().map(|item| item.kind);
        identify_all(world, &carried.collect::<Vec<_>>());
    }
}

/// An unknown item that the player carries, or has seen on this floor.
fn at_hand(world: &World, player: Entity, words: &mut Words) -> Result<Id<ItemKind>, Refusal> {
    let word = words.word()?;
    let lying = items::dropped_items(world).map(|(_, item)| item);
    match Inventory::of(world, player).iter().chain(lying).find(|item| item.id(world) == word) {
        Some(item) if item.is_known(world) => {
            Err(text!("already-known", item = &item.observed(world).name).into())
        }
        Some(item) => Ok(item.kind),
        None => Err(text!("not-at-hand", item = items::name_of(world, word)?).into()),
    }
}

struct Identify(Id<ItemKind>);

impl Order for Identify {
    const VERB: &'static str = "identify";
    const USAGE: &'static str = "identify ITEM";

    fn plan(world: &World, player: Entity, words: &mut Words) -> Result<(Self, Quote), Refusal> {
        let kind = at_hand(world, player, words)?;
        Item::new(kind).check_foreseeable(world)?;
        let insight = world.settings::<UnknownRules>().insight.ok_or(text!("no-insight-here"))?;
        let insight = &world.table()[insight].look.name;
        match can_identify(world) {
            0 => Err(text!("needs-insight", insight = insight).into()),
            _ => Ok((Self(kind), Quote::free())),
        }
    }

    fn execute(self, world: &mut World, player: Entity) {
        let (insight, left) = (world.settings::<UnknownRules>().insight, can_identify(world) - 1);
        insight.into_iter().for_each(|insight| set_status(world, player, insight, left));
        identify(world, self.0);
    }
}

struct Note(Id<ItemKind>, String);

impl Order for Note {
    const VERB: &'static str = "note";
    const USAGE: &'static str = "note ITEM [GUESS]";

    fn plan(world: &World, player: Entity, words: &mut Words) -> Result<(Self, Quote), Refusal> {
        let kind = at_hand(world, player, words)?;
        let guess = Vec::from_iter(std::iter::from_fn(|| words.word().ok())).join(" ");
        let limit = world.settings::<UnknownRules>().longest_note.get() as usize;
        if guess.chars().count() > limit {
            Err(text!("note-too-long", limit = limit).into())
        } else if guess.contains(char::is_control) {
            Err(text!("note-has-controls").into())
        } else {
            Ok((Self(kind, guess), Quote::free()))
        }
    }

    fn execute(self, world: &mut World, _: Entity) {
        let notes = &mut world.resource_mut::<Knowledge>().into_inner().notes;
        match self.1.is_empty() {
            true => notes.remove(&self.0),
            false => notes.insert(self.0, self.1),
        };
        dress(world);
        Event::new("noted").about(Item::new(self.0).subject(world)).tell(world);
    }
}
