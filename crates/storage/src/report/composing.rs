//! Putting a report's sections together from a run as it stands.

use rules::{
    ArchiveCategory, BirthTraits, ItemView, Observation, Offer, Pos, ProgressView, Rules, Text,
    Upgrades, text,
};

use super::{ReportLine, ReportSection, Topic};
use crate::run_log::RunNotes;
use crate::table::printable;
use crate::{Count, Start};

const LAST_MESSAGES: usize = 20;

pub(crate) fn sections(rules: &Rules, seen: &Observation, notes: &RunNotes) -> Vec<ReportSection> {
    let messages = notes.messages.iter().skip(notes.messages.len().saturating_sub(LAST_MESSAGES));
    let messages = messages.map(|it| ReportLine::new(it.turn, &it.to_string())).collect();
    vec![
        ReportSection::new(Topic::Build, build(rules, seen, &notes.start)),
        ReportSection::new(Topic::Kills, kills(notes)),
        ReportSection::new(Topic::Messages, messages),
        ReportSection { topic: Topic::Map, map: map(seen), lines: legend(rules, seen) },
    ]
}

fn build(rules: &Rules, seen: &Observation, start: &Start) -> Vec<ReportLine> {
    let (player, unit) = (&seen.player, &seen.player.unit);
    let bought = |upgrade: &Offer| {
        let Start::Setup(setup) = start else { return None };
        let &count = setup.birth.get(&upgrade.id).filter(|&&times| times > 0)?;
        Some(text!("report-times", name = &upgrade.look.name, count = count))
    };
    let lines = [
        text!(
            "report-character",
            name = &unit.look.name,
            grade = &ProgressView::of(player).grade_look.name
        ),
        text!(
            "report-vitals",
            health = unit.hp,
            max_health = unit.max_hp,
            energy = unit.ce,
            max_energy = unit.max_ce,
            generation = unit.generation,
            efficiency = player.efficiency
        ),
        text!(
            "report-offence",
            attack = unit.attack,
            close_combat = player.close_combat,
            power = player.power
        ),
        text!(
            "report-reinforcement",
            attack = player.reinforcement.attack,
            defence = player.reinforcement.defence
        ),
    ];
    let lists = [
        listed(player.list::<Upgrades>().iter().filter_map(bought))
            .map(|list| text!("report-birth-points", list = list)),
        listed(player.list::<BirthTraits>().iter().map(|look| look.name.clone()))
            .map(|list| text!("report-traits", list = list)),
        listed(player.abilities.iter().map(|it| it.look.name.clone()))
            .map(|list| text!("report-abilities", list = list)),
        listed(player.items.iter().map(item)).map(|list| text!("report-items", list = list)),
    ];
    let own = Vec::from_iter(rules.records().filter_map(|it| it.figures(seen)));
    let lines = if own.is_empty() { lines.into() } else { own };
    let lines = lines.into_iter().chain(lists.into_iter().flatten());
    lines.map(|line| ReportLine::new("", &line)).collect()
}

fn listed(names: impl Iterator<Item = Text>) -> Option<Text> {
    Some(Text::list(names)).filter(|list| !list.is_empty())
}

fn item(item: &ItemView) -> Text {
    let name = match item.count {
        ..=1 => item.title(),
        count => text!("report-times", name = item.title(), count = count),
    };
    if item.equipped { text!("report-equipped", name = name) } else { name }
}

fn kills(notes: &RunNotes) -> Vec<ReportLine> {
    let creatures =
        notes.tally.entries.values().filter(|entry| entry.category == ArchiveCategory::Creature);
    let mut kills: Vec<_> =
        creatures.filter_map(|it| Some((*it.counts.get(&Count::Slain)?, &it.look.name))).collect();
    kills.sort_by_key(|&(slain, name)| (std::cmp::Reverse(slain), name.as_str()));
    kills.into_iter().map(|(slain, name)| ReportLine::new(slain, name)).collect()
}

fn map(seen: &Observation) -> Vec<String> {
    let glyph = |pos| {
        let thing = || seen.things.iter().rfind(|thing| thing.pos == pos).map(|thing| &thing.look);
        let look = seen.unit_at(pos).map(|unit| &unit.look).or_else(thing);
        look.or(seen.map.terrain(pos).map(|terrain| &terrain.look)).map_or(' ', |look| look.glyph)
    };
    let row = |y| (0..seen.map.width()).map(|x| glyph(Pos::new(x, y))).collect::<String>();
    let rows = (0..seen.map.height()).map(|y| printable(row(y).trim_end()));
    rows.filter(|row| !row.is_empty()).collect()
}

fn legend(rules: &Rules, seen: &Observation) -> Vec<ReportLine> {
    let captions = rules.records().filter_map(|it| it.map_caption(seen));
    let places = captions.map(|caption| ReportLine::new("", &caption));
    let units = std::iter::once(&seen.player.unit).chain(&seen.units).map(|it| {
        ReportLine::new(
            it.look.glyph,
            &text!("report-unit", name = &it.look.name, health = it.hp, max_health = it.max_hp),
        )
    });
    places.chain(units).collect()
}
