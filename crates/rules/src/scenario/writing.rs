//! Turning a world into a scenario.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Display;

use advancement::{Progress, Traits};
use combat::{Bonuses, Kind, Reinforcement, Sheets, Stats, Statuses};
use content::Source;
use creatures::Inert;
use dungeon::{Lying, Map, Terrain, Tower};
use engine::prelude::*;
use engine::{Clock, Grid, Seed};
use items::{Inventory, Item, ItemKind};

use super::staging::{GROUND, PLAYER, first_with};
use super::{Scenario, hiding};
use crate::Rules;
use crate::ruleset::has_mechanic;
use crate::setup::create_player;

/// The most that a scenario takes for a number.
const LIMIT: u32 = 1_000_000;

const PREFACE: &str = "\
// Play this with `--scenario FILE`, or add `steps` and run `cursedrl-lab test FILE`.
// A scenario does not keep abilities in force, enemies' summons, who is aware, what is explored,
// the state of the dice, or the other floors.";

/// The fields of one record, without those that have nothing to say.
#[derive(Default)]
struct Fields(Vec<String>);

impl Fields {
    fn add(&mut self, name: &str, value: Option<impl Display>) {
        self.0.extend(value.map(|value| format!("{name}: {value}")));
    }

    fn ids<T>(&mut self, name: &str, ids: impl Iterator<Item = Id<T>>) {
        let ids: Vec<_> = ids.map(quoted).collect();
        self.add(name, (!ids.is_empty()).then(|| format!("[{}]", ids.join(", "))));
    }

    /// A field with a line for each of its entries.
    fn block(&mut self, name: &str, [open, close]: [char; 2], lines: Vec<String>) {
        let body: String = lines.iter().map(|line| format!("        {line},\n")).collect();
        self.add(name, (!lines.is_empty()).then(|| format!("{open}\n{body}    {close}")));
    }

    fn in_a_line(&self) -> String {
        format!("({})", self.0.join(", "))
    }
}

pub(super) fn quoted<T>(id: Id<T>) -> String {
    format!("{:?}", id.as_str())
}

pub(super) fn tile(pos: Pos) -> String {
    format!("({}, {})", pos.x, pos.y)
}

/// The text, which is known to read back.
pub(crate) fn write(world: &World) -> Result<String, Refusal> {
    let (floor, player) = (world.resource::<Tower>().floor, world.player());
    let (mut map, legend) = draw(world);
    let mut stand = |unit, glyph, fields: &mut Fields| {
        let under = map.get(world.pos_of(unit)).copied().filter(|&under| under != GROUND);
        fields.add("on", under.map(|under| format!("{under:?}")));
        map.set(world.pos_of(unit), glyph);
    };
    let mut character = character(world, player)?;
    stand(player, PLAYER, &mut character);

    // The oldest take the letters, so that all still act in the same order.
    let (mut letters, mut lettered, mut others) = ('a'..='z', Vec::new(), Vec::new());
    for unit in world.units().skip(1).filter(|&unit| is_on_its_own_side(world, unit)) {
        let mut fields = creature(world, unit);
        if let Some(letter) = letters.next() {
            stand(unit, letter, &mut fields);
            lettered.push(format!("{letter:?}: {}", fields.in_a_line()));
        } else {
            fields.add("at", Some(tile(world.pos_of(unit))));
            others.push(fields.in_a_line());
        }
    }
    let drop =
        |(pos, item): (Pos, &Item)| format!("(item: {}, at: {})", quoted(item.kind), tile(pos));

    let mut all = Fields::default();
    all.add("name", Some(format!("\"floor {floor}, turn {}\"", world.resource::<Clock>().turn)));
    all.add("seed", Some(world.resource::<Seed>()));
    all.add("floor", Some(floor));
    let is_haunted = has_mechanic(world, "territories");
    all.add("territory", is_haunted.then(|| territories::here(world)).flatten().map(quoted));
    all.block(
        "map",
        ['[', ']'],
        map.rows().map(|row| format!("{:?}", String::from_iter(row))).collect(),
    );
    all.block("legend", ['{', '}'], legend);
    all.block("player", ['(', ')'], character.0);
    all.block("units", ['{', '}'], lettered);
    all.block("others", ['[', ']'], others);
    all.block("drops", ['[', ']'], world.resource::<Lying<Item>>().all().map(drop).collect());
    all.block("dark", ['[', ']'], hiding::dark(world));
    all.block("secrets", ['[', ']'], hiding::secrets(world));
    all.block("signs", ['[', ']'], hiding::false_tells(world));
    let ruleset = Rules::of(world).name();
    let more = match is_haunted {
        true => format!(
            "\n// Add `--ruleset {ruleset}`. Telegraphs, most signs and a named curse's story are not kept."
        ),
        false => String::new(),
    };
    let text = format!("{PREFACE}{more}\n(\n    {},\n)\n", all.0.join(",\n    "));

    let read =
        Scenario::read(Rules::of(world), &Source::new("scenario", text.clone().into_bytes()));
    read.and_then(|all| all.iter().try_for_each(|it| it.start(None, "").map(|_| ())))
        .map_err(|problem| format!("A scenario cannot describe this: {}.", problem.message))?;
    Ok(text)
}

/// The map as glyphs, and a legend for the special terrain that its glyph would not bring back.
fn draw(world: &World) -> (Grid<char>, Vec<String>) {
    let mut spare = ('A'..='Z').filter(|&letter| first_with(world, letter).is_none());
    let (mut glyphs, mut legend) = (BTreeMap::new(), Vec::new());
    let mut choose = |id: Id<Terrain>| {
        let Terrain { look, sprite, feature, parts, .. } = &*world.table()[id];
        let special = *sprite || *feature || !parts.is_empty();
        let lost = special && first_with(world, look.glyph) != Some(id);
        let letter = lost.then(|| spare.next()).flatten();
        legend.extend(letter.map(|letter| format!("{letter:?}: {}", quoted(id))));
        letter.unwrap_or(look.glyph)
    };
    let map = world.resource::<Map>().0.map(|&id| *glyphs.entry(id).or_insert_with(|| choose(id)));
    (map, legend)
}

/// A scenario would make an enemy's summon the player's. A named curse that has turned begins again.
fn is_on_its_own_side(world: &World, unit: Entity) -> bool {
    let faction = world.table()[world.of::<Kind>(unit).0].faction;
    world.side_of(unit) == world.table()[faction].side
        || world.sheet(unit).has::<territories::NamedCurse>()
}

fn character(world: &World, player: Entity) -> Result<Fields, Refusal> {
    let (clan, mut fields) = (world.of::<Kind>(player).0, Fields::default());
    fields.add("clan", Some(quoted(clan)));
    // A scenario gives these as they are before traits and items add to them.
    let mut scratch = Rules::of(world).world();
    let newborn = create_player(&mut scratch, Seed::default(), "", clan.as_str(), Pos::default())?;
    let (base, bonus) = (scratch.stats(newborn), bonuses(world, player));
    let stats: [(&str, fn(&Stats) -> i32); 7] = [
        ("max_hp", |it| it.health),
        ("max_ce", |it| it.energy),
        ("attack", |it| it.attack),
        ("efficiency", |it| it.efficiency),
        ("generation", |it| it.generation),
        ("power", |it| it.power),
        ("close_combat", |it| it.close_combat),
    ];
    for (name, of) in stats {
        fields.add(name, (of(&bonus) != 0).then(|| of(base) + of(&bonus)));
    }
    condition(world, player, Stats::default(), &mut fields);
    let progress = world.resource::<Progress>();
    fields.add("grade", progress.grade.map(quoted));
    for (name, points) in [("points", progress.points), ("earned", progress.earned)] {
        fields.add(name, (points > 0).then_some(points.min(LIMIT)));
    }
    fields.add("advancing", progress.advancing.then_some(true));
    fields.ids("knows", abilities::learned_abilities(world, player).iter().copied());
    fields.ids("traits", Traits::ids(world, player));
    for (name, equipped) in [("items", true), ("spare", false)] {
        let items = Inventory::of(world, player).iter().filter(|item| item.equipped == equipped);
        fields.ids(name, items.map(|item| item.kind));
    }
    let kinds = world.table::<ItemKind>().iter().map(|(kind, _)| kind);
    let learned = |&kind: &_| {
        identification::was_disguised_as(world, kind).is_some() && Item::new(kind).is_known(world)
    };
    fields.ids("identified", kinds.filter(learned));
    fields.add("food", has_mechanic(world, "hunger").then(|| hunger::food_left(world).max(1)));
    let coins = world.get_resource::<treasure::Purse>().map(|purse| purse.coins.min(LIMIT));
    fields.add("coins", coins.filter(|&coins| coins > 0));
    let chosen = world.get::<Reinforcement>(player);
    fields.add("reinforcement", chosen.map(|it| format!("({}, {})", it.attack, it.defence)));
    Ok(fields)
}

fn creature(world: &World, unit: Entity) -> Fields {
    let mut fields = Fields::default();
    fields.add("kind", Some(quoted(world.of::<Kind>(unit).0)));
    fields.add("host_of", creatures::possessor(world, unit).map(quoted));
    fields.add("power", bosses::boss_power(world, unit));
    condition(world, unit, bonuses(world, unit), &mut fields);
    let learned: BTreeSet<_> = abilities::learned_abilities(world, unit).iter().copied().collect();
    fields.ids("knows", learned.into_iter());
    fields.add("inert", world.get::<Inert>(unit).map(|_| true));
    fields
}

fn bonuses(world: &World, unit: Entity) -> Stats {
    world.get::<Bonuses>(unit).map(|bonuses| bonuses.0).unwrap_or_default()
}

/// Health and energy are left out if they are full, unless their maximum was `raised`.
fn condition(world: &World, unit: Entity, raised: Stats, fields: &mut Fields) {
    let (most, hp, ce) =
        (world.stats(unit), combat::health(world, unit), combat::energy(world, unit));
    fields.add("hp", (hp != most.health || raised.health != 0).then_some(hp));
    fields.add("ce", (ce != most.energy || raised.energy != 0).then_some(ce));
    let statuses: Vec<_> = Statuses::of(world, unit)
        .map(|(id, amount)| format!("{}: {}", quoted(id), amount.min(LIMIT)))
        .collect();
    fields.add("statuses", (!statuses.is_empty()).then(|| format!("{{{}}}", statuses.join(", "))));
}
