//! What the player knows of the land, and the map of its stretch.

use dungeon::Tower;
use engine::prelude::*;
use engine::{Command, Report};
use views::{AddViews, Alert, Json, Observation, Trigger, View, record, rows};

use crate::choosing::{self, Question};
use crate::route::{Leg, Route, here};
use crate::{Land, RouteRules};

pub(crate) fn plugin(app: &mut App) {
    app.add_view::<LandView>().add_view::<RouteView>();
}

/// A land as it is offered.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct LandCard {
    /// Its id.
    pub id: String,
    /// Its name, lore and portrait.
    pub look: Look,
    /// A sentence on the fear that its curses were born of.
    pub fear: Text,
    /// The rule of its ground.
    pub rule: Text,
    /// Its boss.
    pub boss: Option<Look>,
}

impl LandCard {
    pub(crate) fn of(world: &World, id: Id<Land>) -> Self {
        Self::from_content(world.content(), id)
    }

    fn from_content(content: &Content, id: Id<Land>) -> Self {
        let land = &content.table()[id];
        Self {
            id: id.to_string(),
            look: land.look.clone(),
            fear: text!("born-of", fear = &land.fear),
            rule: land.rule.clone(),
            boss: land.boss.map(|kind| Look::clone(&content.table()[kind].look)),
        }
    }

    /// Every land of some content.
    pub fn all(content: &Content) -> Vec<Self> {
        let all = content.has::<Land>().then(|| content.table::<Land>().iter());
        all.into_iter().flatten().map(|(id, _)| Self::from_content(content, id)).collect()
    }

    /// The command that goes to its first floor, and makes the run unranked.
    pub fn debug_visit(&self) -> Command {
        Command::new(&format!("debug land {}", self.id))
    }

    /// Its rule and its boss.
    pub fn summary(&self) -> Text {
        let boss = self.boss.iter().map(|it| text!("kept-by", name = &it.name));
        Text::sentences([self.rule.clone()].into_iter().chain(boss))
    }
}

/// The land that this floor lies in.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct LandView {
    /// Which.
    pub land: LandCard,
    /// The id of the floor's node; none in a scenario.
    pub node: Option<String>,
    /// Whether a territory has taken the floor, which then has nothing of the land's.
    pub is_territory: bool,
}

impl LandView {
    /// The id of the land whose tiles, light and music a floor has.
    pub fn shown(seen: &Observation) -> Option<&str> {
        seen.get::<Self>().filter(|it| !it.is_territory).map(|it| it.land.id.as_str())
    }
}

impl View for LandView {
    const NAME: &'static str = "land";
    const STEADY: bool = true;
    const NAMES_THE_FLOOR: bool = true;

    fn observe(world: &World) -> Option<Self> {
        let here = here(world);
        let (land, node) = (LandCard::of(world, here.land?), here.node.map(|id| id.to_string()));
        Some(Self { land, node, is_territory: here.is_territory })
    }

    fn json(seen: &Observation, state: &mut Json) {
        let view = seen.get::<Self>();
        state
            .set(Self::NAME, view.map(|it| &it.land.id))
            .set("node", view.and_then(|it| it.node.as_ref()));
    }
}

/// One floor on the map.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct PlaceView {
    /// The id of its node, by which it is chosen.
    pub node: String,
    /// Its name and icon, and its reward as the description.
    pub look: Look,
    /// How dangerous it is, from 0 to 5.
    pub danger: i32,
    /// Who waits there.
    pub foes: Text,
    /// The places of the next row that its stairs lead to.
    pub ways: Vec<usize>,
    /// Whether the player has been there, is there, or has chosen it.
    pub is_taken: bool,
    /// Whether it has an elite or a guardian, and so a draft.
    pub has_elite: bool,
}

impl PlaceView {
    pub(crate) fn of(world: &World, leg: &Leg, floor: u32, column: usize) -> Self {
        let place = &leg.row(floor)[column];
        let (node, land) = (&world.table()[place.node], &world.table()[leg.land]);
        let name = |kind: Id<combat::Creature>| &world.table()[kind].look.name;
        let elites = if node.elites { elites::listed(world, floor) } else { 0 };
        let guardian = land.guardian.filter(|_| node.guardian);
        let is_boss = place.node == world.settings::<RouteRules>().boss;
        let crowd = match node.crowd.as_percent() {
            100 => text!("usual-crowd"),
            share => text!("other-crowd", share = share),
        };
        let foes = [
            Some(crowd).filter(|_| place.territory.is_none()),
            place.territory.map(|_| text!("named-curse")),
            (elites > 0).then(|| text!("some-elites", count = elites)),
            guardian.map(|kind| text!("the-guardian", name = name(kind))),
            land.boss
                .filter(|_| is_boss && place.territory.is_none())
                .map(|kind| name(kind).clone()),
        ];
        let mut look = node.look.clone();
        place.territory.inspect(|&id| look.name = world.table()[id].look.name.clone());
        Self {
            node: place.node.to_string(),
            look,
            danger: node.danger.get(),
            foes: Text::join(foes.into_iter().flatten(), text!("foe-separator")),
            ways: place.ways.clone(),
            is_taken: world.resource::<Route>().columns.get(&floor) == Some(&column),
            has_elite: elites > 0 || guardian.is_some(),
        }
    }

    /// The command that takes it, while it is on offer.
    pub fn choose(&self) -> Command {
        Command::new(&format!("choose {}", self.node))
    }

    /// Its danger and its reward.
    pub fn summary(&self) -> Text {
        text!(
            "place-summary",
            danger = self.danger,
            foes = &self.foes,
            reward = &self.look.description
        )
    }
}

/// The map of a stretch: this floor's, or the next one's once the player is asked about it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct RouteView {
    /// Its land.
    pub land: LandCard,
    /// The number of its first floor.
    pub first: u32,
    /// The places of each floor.
    pub rows: Vec<Vec<PlaceView>>,
    /// While a land is to be chosen, the first options of the prompt.
    pub lands: Vec<LandCard>,
    /// Whether [`Self::reconsider`] would be accepted.
    pub can_choose: bool,
}

impl RouteView {
    /// The id of the prompt that offers lands.
    pub const LANDS: &str = "land";
    /// The id of the prompt that offers floors.
    pub const PLACES: &str = "route";
    /// The id of the option that chooses nothing.
    pub const LATER: &str = "later";

    /// The one that the observation's prompt asks about.
    pub fn asked(seen: &Observation) -> Option<&Self> {
        let is_own = |it: &views::Prompt| {
            [Self::LANDS, Self::PLACES].contains(&it.id.as_str())
                && seen.get::<scenes::SceneView>().is_none()
        };
        seen.get().filter(|_| seen.prompt.as_ref().is_some_and(is_own))
    }

    /// The command that asks again where the stairs should lead.
    pub fn reconsider() -> Command {
        Command::new("route")
    }

    /// The places of a floor.
    pub fn row(&self, floor: u32) -> &[PlaceView] {
        floor
            .checked_sub(self.first)
            .and_then(|it| self.rows.get(it as usize))
            .map_or(&[], Vec::as_slice)
    }
}

impl View for RouteView {
    const NAME: &'static str = "route";
    const STEADY: bool = true;

    fn observe(world: &World) -> Option<Self> {
        let (asked, ahead) = (choosing::question(world), choosing::ahead(world));
        let can_choose =
            ahead.as_ref().is_some_and(|(floor, leg)| choosing::can_choose(*floor, leg));
        let lands = asked.iter().filter(|it| it.is_of_lands).flat_map(Question::lands);
        let lands = lands.map(|id| LandCard::of(world, id)).collect();
        let is_chosen =
            |leg: &Leg| world.resource::<Route>().lands.contains_key(&leg.stretch.first);
        let leg = (asked.filter(|it| !it.is_of_lands).map(|it| it.leg))
            .or(ahead.map(|it| it.1).filter(is_chosen))
            .or_else(|| Leg::of(world, world.resource::<Tower>().floor))?;
        let row = |floor| {
            (0..leg.row(floor).len()).map(|it| PlaceView::of(world, &leg, floor, it)).collect()
        };
        let rows = (leg.stretch.first..=leg.stretch.last).map(row).collect();
        Some(Self {
            land: LandCard::of(world, leg.land),
            first: leg.stretch.first,
            rows,
            lands,
            can_choose,
        })
    }

    fn json(seen: &Observation, state: &mut Json) {
        let route = seen.get::<Self>().map(|route| {
            let floors = Vec::from_iter(route.rows.iter().map(|row| {
                rows(row, |it| record!(danger: it.danger, node: &it.node, taken: it.is_taken, ways: &it.ways))
            }));
            record!(first: route.first, floors: floors, land: &route.land.id)
        });
        state.set(Self::NAME, route);
    }

    /// It stops a walk once and forbids none, so that a script which never answers goes on.
    fn alerts(seen: &Observation, _: &Report, alerts: &mut Vec<Alert>) {
        if let Some(prompt) = Self::asked(seen).and(seen.prompt.as_ref()) {
            alerts.push(Alert {
                trigger: Trigger::Caution(seen.floor.into()),
                ..prompt.alert("prompt")
            });
        }
    }
}
