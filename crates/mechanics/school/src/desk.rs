//! What a program asks of the School.

use engine::prelude::*;
use engine::{Dice, Seed, Setup};

use crate::career::names;
use crate::department::{departments, places, unlocks};
use crate::{Action, Card, Career, Material, Page, Unlock, Visit, goals, levels, story};

/// The runs that everyone shares at present. The rules never read the clock, so a program says.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Calendar {
    /// The seed of the daily run.
    pub daily: Option<Seed>,
    /// The week, such as `2027-W01`; empty if there is none.
    pub week: String,
}

/// How far a profile has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    /// Its level, from 1.
    pub level: u32,
    /// The highest level that there is.
    pub highest: u32,
    /// All its experience.
    pub experience: u64,
    /// How much of that lies beyond its level, and how much the next one takes; none at the highest.
    pub toward_next: Option<(u64, u64)>,
}

/// A place, as the grounds show it.
#[derive(Clone, Debug, PartialEq)]
pub struct PlaceCard {
    /// Its id.
    pub id: &'static str,
    /// Its name, icon and introduction.
    pub look: Look,
    /// Where it lies in the picture, which is 640 by 360.
    pub at: (i32, i32),
    /// The next thing to be done to open it; none once it is open.
    pub lacks: Option<Text>,
    /// Whether it is open and has not been visited.
    pub is_new: bool,
    /// Whether something there would make the next run stronger.
    pub has_offer: bool,
}

/// What the grounds show.
#[derive(Clone, Debug, PartialEq)]
pub struct Overview {
    /// The places.
    pub places: Vec<PlaceCard>,
    /// The materials, each with its number as the figure. It is empty until one has been found.
    pub materials: Vec<Card>,
    /// Who says what of the last run.
    pub lines: Vec<(Look, Text)>,
    /// The nearest goals.
    pub goals: Vec<Card>,
}

/// What the last ranked run brought back.
#[derive(Clone, Debug, PartialEq)]
pub struct Homecoming {
    /// The profile before it.
    pub before: Standing,
    /// Its experience, by where that came from.
    pub experience: Vec<(Text, u64)>,
    /// Its materials, gems and so on, each with a number or a word as its figure.
    pub haul: Vec<Card>,
    /// What it opened.
    pub opened: Vec<Card>,
}

/// A profile at the School.
pub struct School {
    world: World,
    /// The profile. Whoever changes it stores it too.
    pub career: Career,
    /// The runs that everyone shares.
    pub calendar: Calendar,
}

impl School {
    /// The School of a run's world, if its ruleset has one. Nothing is played in that world.
    pub fn of(world: World, career: Career, calendar: Calendar) -> Option<Self> {
        world.content().has::<crate::Place>().then_some(Self { world, career, calendar })
    }

    /// The profile, as the tables read it.
    pub fn visit(&self) -> Visit<'_> {
        Visit::new(&self.world, &self.career, &self.calendar)
    }

    /// How far the profile has come.
    pub fn standing(&self) -> Standing {
        self.visit().standing
    }

    /// Everything that has to be opened, in lanes.
    pub fn map(&self) -> Vec<(Text, Vec<Unlock>)> {
        goals::lanes(&self.visit())
    }

    /// Those of them that the profile has.
    pub fn unlocked(&self) -> Vec<Unlock> {
        let visit = self.visit();
        unlocks(&visit).into_iter().filter(|it| it.is_open(&visit)).collect()
    }

    /// What the last ranked run has opened.
    pub fn opened_by_last_run(&self) -> Vec<Unlock> {
        let before = self.career.before_last_run();
        let before = Visit::new(&self.world, &before, &self.calendar);
        self.unlocked().into_iter().filter(|it| !it.is_open(&before)).collect()
    }

    /// The three goals that are nearest.
    pub fn goals(&self) -> Vec<Card> {
        goals::nearest(&self.visit())
    }

    /// What the grounds show.
    pub fn overview(&self) -> Overview {
        let visit = self.visit();
        let place = |(id, it): (Id<crate::Place>, &crate::Place)| {
            let is_open = visit.meets(&it.needs);
            let lacks = it.needs.iter().find(|it| !it.is_done(&visit));
            PlaceCard {
                id: id.as_str(),
                look: it.look.clone(),
                at: (it.at.0.get(), it.at.1.get()),
                lacks: lacks.filter(|_| !is_open).map(|it| it.words(&self.world)),
                is_new: is_open && !it.needs.is_empty() && visit.chosen(&twists::key(id)) == 0,
                has_offer: self
                    .actions_at(id.as_str())
                    .any(|it| it.is_advised && it.refusal.is_none()),
            }
        };
        let has_any = self.career.totals.sum(Material::SECTION) > 0;
        Overview {
            places: places(&self.world).map(place).collect(),
            materials: if has_any {
                self.materials(|id| Some(visit.stock(id)))
            } else {
                Vec::new()
            },
            lines: story::lines(&visit),
            goals: self.goals(),
        }
    }

    /// How much of each material is in hand, by its id.
    pub fn stock(&self) -> std::collections::BTreeMap<&'static str, u64> {
        let visit = self.visit();
        self.world
            .table::<Material>()
            .iter()
            .map(|(id, _)| (id.as_str(), visit.stock(id)))
            .collect()
    }

    fn materials(&self, count: impl Fn(Id<Material>) -> Option<u64>) -> Vec<Card> {
        let card = |(id, it): (_, &Material)| {
            Some(Card {
                figure: count(id)?.to_string().into(),
                ..Card::new(&it.look, Text::default())
            })
        };
        self.world.table::<Material>().iter().filter_map(card).collect()
    }

    /// What the last ranked run brought back.
    pub fn homecoming(&self) -> Homecoming {
        let (visit, last) = (self.visit(), &self.career.last);
        let sources = levels::sources(&self.world, last);
        let mut experience = Vec::from_iter(
            sources
                .iter()
                .map(|(source, amount)| (text!("experience-from", source = source), amount)),
        );
        experience.sort_by_key(|it| std::cmp::Reverse(it.1));
        // A newcomer hears of achievements only once their place is open.
        let opened = self.opened_by_last_run().into_iter().filter(|it| visit.has(it.place));
        let mut haul = self.materials(|id| Some(last.get(&twists::key(id))).filter(|&it| it > 0));
        haul.extend(departments(&self.world).iter().flat_map(|it| it.haul(&visit)));
        Homecoming {
            before: levels::standing(&self.world, &self.career.before_last_run().totals),
            experience,
            haul,
            opened: opened.map(|it| it.card(&visit)).collect(),
        }
    }

    /// The page of a place; none if there is no such place, or it is shut.
    pub fn page(&self, place: &str) -> Option<Page> {
        let visit = self.visit();
        let (_, it) = places(&self.world).find(|it| it.0.as_str() == place && visit.has(place))?;
        let own = departments(&self.world).iter().filter(|it| it.place() == place);
        let mut shelves = Vec::from_iter(own.flat_map(|it| it.shelves(&visit)));
        shelves.extend((place == goals::MAP).then(|| goals::map(&visit)).into_iter().flatten());
        shelves.retain(|it| !it.cards.is_empty());
        Some(Page { look: it.look.clone(), shelves })
    }

    /// What notes that the player has been to a place.
    pub fn visiting(place: &str) -> Action {
        Action::new("visit", place, Text::default())
            .setting(format!("{}/{place}", crate::Place::SECTION), 1)
    }

    fn actions_at(&self, place: &str) -> impl Iterator<Item = Action> + use<> {
        let shelves =
            self.page(place).filter(|_| place != goals::MAP).into_iter().flat_map(|it| it.shelves);
        shelves.flat_map(|it| it.cards).flat_map(|it| it.actions)
    }

    /// All that the open places offer, refused or not.
    pub fn actions(&self) -> Vec<Action> {
        let changing = places(&self.world).map(|it| it.0.as_str()).filter(|&it| it != goals::MAP);
        changing.flat_map(|place| self.actions_at(place)).collect()
    }

    /// The action that a command names, or why it cannot be done.
    pub fn action(&self, command: &str) -> Result<Action, Refusal> {
        let command = Vec::from_iter(command.split_whitespace()).join(" ").to_lowercase();
        let all = self.actions();
        let Some(action) = all.iter().find(|it| it.command == command) else {
            let known = all.iter().map(|it| it.command.as_str());
            return Err(content::unknown(content::noun("action"), &command, known).into());
        };
        action.refusal.clone().map_or_else(|| Ok(action.clone()), |why| Err(why.into()))
    }

    /// Does all that would make the next run stronger, in an order that follows from a seed.
    pub fn follow_advice(&mut self, seed: Seed) {
        let mut dice = Dice::new(seed, "advice");
        for place in Vec::from_iter(places(&self.world).map(|it| it.0.as_str())) {
            let advised = |school: &Self| {
                Vec::from_iter(
                    school.actions_at(place).filter(|it| it.is_advised && it.refusal.is_none()),
                )
            };
            while let Some(action) = dice.pick(&advised(self)) {
                self.career.choose(&action.changes);
            }
        }
    }

    /// Opens everything, and makes every choice that a bot would. No profile is stronger.
    pub fn fill(&mut self, seed: Seed) {
        self.career.choose(&[(names::ALL_OPEN.into(), 1), (names::MARKED.into(), 1)]);
        self.follow_advice(seed);
    }

    /// A setup with all that the profile gives it, or why the profile cannot play it.
    pub fn outfit(&self, setup: Setup) -> Result<Setup, Refusal> {
        self.outfit_on(&self.calendar, setup)
    }

    /// The same under another calendar.
    pub fn outfit_on(&self, calendar: &Calendar, setup: Setup) -> Result<Setup, Refusal> {
        crate::outfit::outfit(&Visit::new(&self.world, &self.career, calendar), setup)
    }

    /// A setup with nothing of the School's in it.
    pub fn bare(&self, setup: Setup) -> Setup {
        crate::bare(&self.world, setup)
    }
}
