//! A run as readable text.

use rules::{BirthTraits, Observation, Pos, ProgressView, Upgrades};
use territories::TerritoryView;

use crate::run_log::RunNotes;
use crate::table::printable;
use crate::{Count, Score, Shelf, Start};

const LAST_MESSAGES: usize = 20;

/// The report, without its first line, which is the score's summary and can still change.
pub(crate) fn body(seen: &Observation, notes: &RunNotes) -> String {
    let messages = notes.messages.iter().skip(notes.messages.len().saturating_sub(LAST_MESSAGES));
    let messages = messages.map(|message| format!("{:>5}  {message}", message.turn)).collect();
    let sections = [
        ("Build", build(seen, &notes.start)),
        ("Kills", kills(notes)),
        ("Last messages", messages),
        ("Last map", map(seen)),
    ];
    let section = |(title, lines): (&str, Vec<String>)| {
        let lines: String =
            lines.iter().map(|line| format!("  {}\n", printable(line.trim_end()))).collect();
        format!("\n{title}\n{}", if lines.is_empty() { "  None\n" } else { &lines })
    };
    sections.map(section).concat()
}

pub(crate) fn whole(score: &Score, body: &str) -> String {
    format!("{}\nPlayed until {}.\n{body}", printable(&score.summary()), score.date)
}

fn build(seen: &Observation, start: &Start) -> Vec<String> {
    let (player, unit) = (&seen.player, &seen.player.unit);
    let list = |title: &str, names: Vec<String>| {
        (!names.is_empty()).then(|| format!("{title}: {}", names.join(", ")))
    };
    let bought = |upgrade: &rules::Offer| {
        let Start::Setup(setup) = start else { return None };
        let times = setup.birth.get(&upgrade.id).filter(|&&times| times > 0)?;
        Some(format!("{} ×{times}", upgrade.look.name))
    };
    let items = player.items.iter().map(|item| {
        let count = if item.count > 1 { format!(" ×{}", item.count) } else { String::new() };
        format!("{}{count}{}", item.look.name, if item.equipped { " (equipped)" } else { "" })
    });
    let mut lines = vec![
        format!("{}, {}", unit.look.name, ProgressView::of(player).grade_look.name),
        format!(
            "Health {}/{}, Cursed Energy {}/{} (+{} a turn), Efficiency {}%",
            unit.hp, unit.max_hp, unit.ce, unit.max_ce, unit.generation, player.efficiency
        ),
        format!(
            "Attack {}, Close Combat {}, Technique Power +{}",
            unit.attack, player.close_combat, player.power
        ),
        format!(
            "Reinforcement: attack {}, defence {}",
            player.reinforcement.attack, player.reinforcement.defence
        ),
    ];
    lines.extend(list(
        "Birth Points",
        player.list::<Upgrades>().iter().filter_map(bought).collect(),
    ));
    lines.extend(list(
        "Traits",
        player.list::<BirthTraits>().iter().map(|look| look.name.to_string()).collect(),
    ));
    lines.extend(list(
        "Abilities",
        player.abilities.iter().map(|it| it.look.name.to_string()).collect(),
    ));
    lines.extend(list("Items", items.collect()));
    lines
}

fn kills(notes: &RunNotes) -> Vec<String> {
    let creatures = notes.tally.entries.values().filter(|entry| entry.shelf == Shelf::Creature);
    let mut kills: Vec<_> =
        creatures.filter_map(|it| Some((*it.counts.get(&Count::Slain)?, &it.look.name))).collect();
    kills.sort_by_key(|&(slain, name)| (std::cmp::Reverse(slain), name.as_str()));
    kills.into_iter().map(|(slain, name)| format!("{slain:>5}  {name}")).collect()
}

fn map(seen: &Observation) -> Vec<String> {
    let glyph = |pos| {
        let thing = || seen.things.iter().rfind(|thing| thing.pos == pos).map(|thing| &thing.look);
        let look = seen.unit_at(pos).map(|unit| &unit.look).or_else(thing);
        look.or(seen.map.terrain(pos).map(|terrain| &terrain.look)).map_or(' ', |look| look.glyph)
    };
    let row = |y| (0..seen.map.width()).map(|x| glyph(Pos::new(x, y))).collect::<String>();
    let mut lines: Vec<_> =
        (0..seen.map.height()).map(row).filter(|row| !row.trim().is_empty()).collect();
    let units = std::iter::once(&seen.player.unit).chain(&seen.units);
    lines.push(String::new());
    lines.extend(
        seen.get::<TerritoryView>().iter().map(|territory| territory.look.name.to_string()),
    );
    lines.extend(
        units.map(|it| {
            format!("{}  {}, {}/{} health", it.look.glyph, it.look.name, it.hp, it.max_hp)
        }),
    );
    lines
}
