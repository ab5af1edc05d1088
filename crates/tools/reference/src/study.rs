//! All that is measured of one ruleset before its pages are written.

use bosses::LairRules;
use combat::Creature;
use creatures::{Host, Spawn};
use dungeon::TowerRules;
use engine::prelude::*;
use rules::{BossPower, Catalog, Game, PlayerView, Refusal, Rules, Setup, inside};

use crate::mechanics::{self, Additions, Ware};
use crate::specimen::{Specimen, Technique};

/// A new character of one clan, with no Birth Points spent.
pub struct Character {
    pub name: String,
    pub view: PlayerView,
    pub born_with: Vec<Technique>,
    pub lessons: Vec<Taught>,
}

/// A lesson as one clan is taught it.
#[derive(Clone, PartialEq)]
pub struct Taught {
    pub technique: Technique,
    pub price: i32,
    /// The name of the lowest grade that may learn it.
    pub grade: Option<String>,
}

pub struct Study {
    /// A new game as the default clan, whose numbers items and summons are shown with.
    game: Game,
    pub catalog: Catalog,
    /// In the order of the catalog's clans.
    pub characters: Vec<Character>,
    /// Every kind that is neither a clan nor a boss.
    pub creatures: Vec<Specimen>,
    /// Those of them that are stronger on the last floor, as they are there.
    pub grown: Vec<Specimen>,
    pub hosts: Vec<(Id<Host>, Specimen)>,
    /// Each kind of boss, at each Power that a lair has.
    pub bosses: Vec<Vec<Specimen>>,
}

impl Study {
    pub fn new(rules: &Rules) -> Result<Self, Refusal> {
        let (catalog, mut game) = (rules.catalog(), Game::new(rules, &Setup::default())?);
        let characters = catalog.clans.iter().map(|clan| character(rules, &clan.id));
        let characters = characters.collect::<Result<_, _>>()?;

        if catalog.clans.is_empty() {
            let (creatures, grown, hosts, bosses) = Default::default();
            return Ok(Self { game, catalog, characters, creatures, grown, hosts, bosses });
        }
        let world = inside::world(&game);
        let is_clan = |id: &Id<Creature>| catalog.clans.iter().any(|clan| clan.id == id.as_str());
        let kinds = world.table::<Creature>().iter().map(|(id, _)| id);
        let kinds: Vec<_> = kinds.filter(|id| !is_clan(id)).collect();
        let pairs = world.table::<Host>().iter().map(|(id, host)| (id, host.body, host.spirit));
        let pairs: Vec<_> = pairs.collect();
        let lairs = world.settings::<LairRules>();
        let mut powers: Vec<u32> = lairs.floors.iter().map(|it| it.power.unsigned()).collect();
        powers.extend(powers.is_empty().then_some(1));
        powers.sort_unstable();
        powers.dedup();

        let (mut creatures, mut bosses, mut hosts) = (Vec::new(), Vec::new(), Vec::new());
        for kind in kinds {
            let mut at = |power| {
                Specimen::take(&mut game, kind, |world, it| bosses::empower(world, it, power, None))
            };
            match at(1) {
                Some(plain) if plain.view.get::<BossPower>().is_none() => creatures.push(plain),
                _ => bosses.push(powers.iter().filter_map(|&power| at(power)).collect()),
            }
        }
        for (id, body, spirit) in pairs {
            let possess = |world: &mut World, it| _ = creatures::make_host(world, it, spirit);
            hosts.extend(Specimen::take(&mut game, body, possess).map(|host| (id, host)));
        }
        let mut deepest = Setup::default();
        deepest.floor = game.observe().floors;
        let mut last = Game::new(rules, &deepest)?;
        let grow = |plain: &Specimen| {
            Specimen::take(&mut last, plain.kind, |_, _| {}).filter(|it| it.stats != plain.stats)
        };
        let grown = creatures.iter().filter_map(grow).collect();
        Ok(Self { game, catalog, characters, creatures, grown, hosts, bosses })
    }

    pub fn world(&self) -> &World {
        inside::world(&self.game)
    }

    pub fn rules(&self) -> &Rules {
        self.game.rules()
    }

    pub fn mechanics(&self) -> impl Iterator<Item = &'static dyn Additions> {
        mechanics::of(self.game.rules())
    }

    pub fn wares(&self) -> Vec<Ware> {
        self.mechanics().flat_map(|it| it.wares(self.world())).collect()
    }

    pub fn floors(&self) -> impl Iterator<Item = i32> + use<> {
        1..=self.world().settings::<TowerRules>().floors.get()
    }

    pub fn name_of(&self, kind: Id<Creature>) -> &str {
        &self.world().table()[kind].look.name
    }

    /// The floors on which a kind can start.
    pub fn floors_of(&self, kind: Id<Creature>) -> Vec<i32> {
        let on = |row: &Spawn, floor| {
            row.kinds.contains(&kind) && row.range(floor).is_some_and(|range| *range.end() > 0)
        };
        let rows = self.world().table::<Spawn>();
        let starts = |&floor: &i32| {
            rows.iter().any(|(_, row)| on(row, floor))
                || self.mechanics().any(|it| it.spawns_on(self.world(), kind, floor))
        };
        self.floors().filter(starts).collect()
    }

    /// Everyone who is not a clan, with a boss at its lowest Power, under the name of its kind.
    pub fn everyone(&self) -> impl Iterator<Item = (&str, &Specimen)> {
        let plain = self.creatures.iter().chain(self.hosts.iter().map(|(_, host)| host));
        let bosses = self.bosses.iter().filter_map(|powers| powers.first());
        (plain.map(|it| (&*it.view.look.name, it)))
            .chain(bosses.map(|it| (self.name_of(it.kind), it)))
    }
}

fn character(rules: &Rules, clan: &str) -> Result<Character, Refusal> {
    let mut setup = Setup::default();
    setup.clan = clan.into();
    let game = Game::new(rules, &setup)?;
    let (world, view) = (inside::world(&game), game.observe().player);
    let technique = |id| Technique::new(world, world.player(), id);
    let known = abilities::known_abilities(world, world.player());
    let taught = |lesson: &advancement::Lesson| Taught {
        technique: technique(lesson.ability),
        price: lesson.price.get(),
        grade: lesson.grade.map(|grade| world.table()[grade].look.name.clone()).map(Into::into),
    };
    let lessons = advancement::Lesson::offered(world).filter(|it| !known.contains(&it.ability));
    Ok(Character {
        name: view.kind_name.clone().into(),
        lessons: lessons.map(taught).collect(),
        born_with: known.iter().copied().map(technique).collect(),
        view,
    })
}
