//! What the player knows of items, the pack and hunger.

use abilities::Casting;
use combat::Sheets;
use engine::prelude::*;
use hunger::{Appetite, Feeds, HungerRules};
use items::{Carries, Inventory, Item, ItemKind};
use loot::{Find, Usage};
use pack::PackRules;

use super::has_mechanic;
use crate::{Discovery, HungerView, ItemVerb, ItemView, PackView};

/// An item as the player knows it.
pub(super) fn item(world: &World, item: &Item) -> ItemView {
    if item.is_known(world) { revealed(world, item) } else { outside(world, item) }
}

/// What can be told of an item without knowing its kind.
fn outside(world: &World, item: &Item) -> ItemView {
    let kind = &world.table()[item.kind];
    let throws = has_mechanic(world, "pack") && !kind.is_bound();
    let (thrown, thrown_damage) =
        if throws { pack::thrown_summary(world, item) } else { Default::default() };
    ItemView {
        id: item.id(world).into(),
        look: item.observed(world).clone(),
        summary: Text::default(),
        slot: kind.slot.map(|slot| world.table()[slot].name.clone()).map(Into::into),
        count: 1,
        equipped: item.equipped,
        keepsake: kind.keepsake,
        uses: None,
        refusal: None,
        qualities: Default::default(),
        profile: None,
        sort: loot::sort_of(world, item.kind)
            .map_or(Text::default(), |sort| sort.name.clone().into()),
        unknown: true,
        note: identification::note_on(world, item.kind).unwrap_or_default().into(),
        verbs: Vec::new(),
        unusable: None,
        stuck: None,
        harmful: false,
        feeds: 0,
        appetite: 0,
        thrown: thrown.into(),
        thrown_damage,
        value: 0,
    }
}

/// An item as it really is.
pub(crate) fn revealed(world: &World, item: &Item) -> ItemView {
    let kind = &world.table()[item.kind];
    let find = kind.parts.get::<Find>();
    let mut phrases = combat::explain(world, &kind.parts, &[]);
    let usage = |id| Casting::new(world, world.player(), id);
    let (description, profile) = kind.ability.map(|id| usage(id).profiled(world)).unzip();
    phrases.extend(description);
    phrases.extend(find.and_then(|find| find.spills).map(|id| usage(id).description(world)));
    let statuses = find.and(kind.ability).map(|id| usage(id).summary(world).statuses);
    phrases
        .extend(statuses.into_iter().flatten().filter_map(|id| gloss(world, id)).map(Text::from));
    phrases.iter_mut().for_each(|phrase| *phrase = phrase.capitalized());
    let uses = item.uses_left(world);
    phrases
        .extend(uses.filter(|&uses| uses > 1).map(|uses| format!("{uses} uses")).map(Text::from));
    let mut view = ItemView {
        summary: phrases.join(". ").into(),
        uses,
        qualities: super::qualities(world, &kind.parts),
        profile,
        unknown: false,
        harmful: find.is_some_and(|find| find.harmful),
        feeds: kind.parts.get::<Feeds>().map_or(0, |it| it.0.get()),
        appetite: kind.parts.get::<Appetite>().map_or(0, |it| it.0.get()),
        value: treasure::value(world, item.kind),
        ..outside(world, item)
    };
    if !item.is_known(world) {
        (view.id, view.look) = (item.kind.to_string(), Look::clone(&kind.look));
        view.note = Text::default();
    }
    view
}

/// What a status does. A find is used once, so its user cannot be left to learn that afterwards.
fn gloss(world: &World, id: Id<combat::Status>) -> Option<String> {
    let status = &world.table()[id];
    let computed = combat::explain(world, &status.parts, &[]).join(". ");
    let words =
        if computed.is_empty() { status.look.description.trim_end_matches('.') } else { &computed };
    (!words.is_empty()).then(|| format!("{}: {words}", status.look.name))
}

fn guesses(world: &World, view: &ItemView) -> impl Iterator<Item = ItemVerb> + use<> {
    let identify = view.unknown && identification::can_identify(world) > 0;
    identify.then_some(ItemVerb::Identify).into_iter().chain(view.unknown.then_some(ItemVerb::Note))
}

/// An item on the floor, with what the player could do standing on it.
pub(super) fn lying(world: &World, lying: &Item) -> ItemView {
    let mut view = item(world, lying);
    if devouring::can_devour(world, lying) {
        view.verbs.push(ItemVerb::Devour);
        let devoured = devouring::devoured_summary(world, lying);
        view.summary = Text::phrases([view.summary, devoured.into()]);
    } else if has_mechanic(world, "pack") && items::can_carry(world, world.player(), lying.kind) {
        view.verbs.push(ItemVerb::Take);
    }
    view.verbs.extend(guesses(world, &view));
    view
}

fn verbs(world: &World, kind: Id<ItemKind>, stack: &ItemView) -> Vec<ItemVerb> {
    let usage = loot::sort_of(world, kind).and_then(|sort| sort.usage).map(|usage| match usage {
        Usage::Read => ItemVerb::Read,
        Usage::Drink => ItemVerb::Drink,
        Usage::Zap => ItemVerb::Zap,
    });
    let wear = if stack.equipped { ItemVerb::Unequip } else { ItemVerb::Equip };
    let loose = !stack.thrown.is_empty();
    let mut verbs = Vec::from_iter(usage);
    verbs.extend((stack.feeds > 0).then_some(ItemVerb::Eat));
    verbs.extend(stack.slot.as_ref().map(|_| wear));
    verbs.extend(loose.then_some(ItemVerb::Throw));
    verbs.extend(guesses(world, stack));
    verbs.extend(loose.then_some(ItemVerb::Drop));
    verbs
}

/// In the order in which they were got, which tells nothing of what they are.
pub(super) fn stacks(world: &World, player: Entity) -> Vec<ItemView> {
    let (mut kinds, mut stacks) = (Vec::new(), Vec::<ItemView>::new());
    for (index, carried) in Inventory::of(world, player).iter().enumerate() {
        match kinds.iter().position(|&kind| kind == carried.kind) {
            Some(place) => {
                stacks[place].count += 1;
                stacks[place].equipped |= carried.equipped;
            }
            None => {
                let why = |check: Result<(), Refusal>| check.err().map(|why| why.to_string());
                let refusal = why(engine::turn::check_running(world)
                    .and_then(|()| items::check_equip(world, player, index)));
                let unusable = why(consumables::check_use(world, carried));
                let stuck = why(items::check_release(world, player, index));
                kinds.push(carried.kind);
                stacks.push(ItemView {
                    refusal: refusal.map(Into::into),
                    unusable: unusable.map(Into::into),
                    stuck: stuck.map(Into::into),
                    ..item(world, carried)
                });
            }
        }
    }
    stacks.iter_mut().zip(kinds).for_each(|(stack, kind)| stack.verbs = verbs(world, kind, stack));
    stacks
}

pub(super) fn limits(world: &World) -> Option<PackView> {
    (has_mechanic(world, "pack") && world.sheet(world.player()).has::<Carries>()).then(|| {
        let rules = world.settings::<PackRules>();
        let used = pack::slots_used(world) as u32;
        PackView { slots: rules.slots.unsigned(), used, range: rules.range.get() }
    })
}

pub(super) fn hunger(world: &World) -> Option<HungerView> {
    let rules = has_mechanic(world, "hunger").then(|| world.settings::<HungerRules>())?;
    let carries = world.sheet(world.player()).has::<Carries>();
    Some(HungerView {
        food: hunger::food_left(world),
        most: rules.most.get(),
        appetite: hunger::appetite(world),
        steps: rules.steps.iter().map(|step| step.at.get()).collect(),
        status: hunger::step(world).map(|step| rules.steps[step].status.to_string()),
        per_curse: if carries { 0 } else { rules.per_curse.get() },
        calm: rules.calm.get(),
    })
}

/// In the order of the content, which is the same in every run.
pub(crate) fn discoveries(world: &World) -> Vec<Discovery> {
    let discovery = |(kind, _)| {
        let (item, look) = (Item::new(kind), identification::was_disguised_as(world, kind)?);
        let disguise = item.is_known(world).then(|| look.clone());
        Some(Discovery { item: revealed(world, &item), disguise })
    };
    world.table::<ItemKind>().iter().filter_map(discovery).collect()
}
