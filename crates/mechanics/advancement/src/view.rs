//! What the player knows of their own growth.

use std::sync::LazyLock;

use abilities::{Casting, known_abilities};
use combat::Sheets;
use engine::Command;
use engine::prelude::*;
use views::{
    AddViews, Json, Observation, Offer, Owner, PlayerView, UnitInspection, View, list_view,
};

use crate::{Grade, Lesson, Progress, Traits, Upgrade, times_upgraded, upgrade_price, worth};

pub(crate) fn plugin(app: &mut App) {
    app.add_view::<ProgressView>()
        .add_view::<Upgrades>()
        .add_view::<Lessons>()
        .add_view::<BirthTraits>()
        .add_answer(UnitInspection::REWARD, add_worth);
}

/// Grade and point counters.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct ProgressView {
    /// `4`, `3`, `2`, `1` or `special`.
    pub grade: String,
    /// The grade's name and colour.
    pub grade_look: Look,
    /// Points to spend.
    pub points: u32,
    /// Points earned toward the next grade.
    pub earned: u32,
    /// Points earned from enemies in the whole run.
    pub total_earned: u32,
    /// Points spent in the whole run.
    pub spent: u32,
    /// The Earned Points that lead to the next advancement.
    pub needed: u32,
    /// The name of the grade that it gives.
    pub next_grade: Text,
    /// Whether upgrades and lessons are on sale. Rank cannot rise again until that is finished.
    pub can_advance: bool,
}

impl ProgressView {
    /// The player's, or all zeros in a ruleset without advancement.
    pub fn of(player: &PlayerView) -> &Self {
        static NONE: LazyLock<ProgressView> = LazyLock::new(ProgressView::default);
        player.get::<Self>().unwrap_or_else(|| &NONE)
    }

    /// The command that closes the advancement that is on sale.
    pub fn finish() -> Command {
        Command::new("finish_advancement")
    }

    /// The command that grants points, which makes the run unranked.
    pub fn debug_grant(points: u32) -> Command {
        Command::new(&format!("debug points {points}"))
    }
}

impl View for ProgressView {
    const NAME: &'static str = "progress";
    const OWNER: Owner = Owner::Player;

    fn observe(world: &World) -> Option<Self> {
        let &Progress { points, earned, total_earned, spent, advancing, .. } = world.resource();
        let counters = Self { points, earned, total_earned, spent, ..Self::default() };
        let (Some(id), Some(next)) = (Grade::current(world), Grade::next(world)) else {
            return Some(counters);
        };
        let grade = &world.table()[id];
        let mut grade_look = grade.look.clone();
        let even_floor = world.resource::<dungeon::Tower>().floor.is_multiple_of(2);
        grade_look.colour =
            grade.alternate_colour.filter(|_| even_floor).unwrap_or(grade_look.colour);
        Some(Self {
            grade: id.to_string(),
            grade_look,
            needed: grade.advances_at.unsigned(),
            next_grade: world.table()[next].look.name.clone(),
            can_advance: advancing,
            ..counters
        })
    }

    fn json(seen: &Observation, state: &mut Json) {
        let progress = Self::of(&seen.player);
        (state.player())
            .set("grade", &progress.grade)
            .set("points", progress.points)
            .set("earned", progress.earned)
            .set("total_earned", progress.total_earned)
            .set("spent", progress.spent)
            .set("can_advance", progress.can_advance);
    }

    fn score(seen: &Observation) -> u32 {
        Self::of(&seen.player).total_earned
    }
}

list_view! {
    /// The upgrades of an advancement, whether or not one is on sale.
    Upgrades(Offer)
}

impl View for Upgrades {
    const NAME: &'static str = "upgrades";
    const OWNER: Owner = Owner::Player;
    const STEADY: bool = true;

    fn observe(world: &World) -> Option<Self> {
        Self::of(world.table::<Upgrade>().iter().map(|(id, upgrade)| {
            let (summary, price) = (upgrade.gives.summary(), upgrade_price(world, id));
            let mut offer =
                Offer::new(world, "upgrade", id.as_str(), &upgrade.look, summary, price);
            offer.qualities.stats = upgrade.gives;
            offer.note = match times_upgraded(world, id) {
                0 => Text::default(),
                times => text!("offer-bought", times = times),
            };
            offer
        }))
    }

    fn json(seen: &Observation, state: &mut Json) {
        state.player().set(Self::NAME, Offer::json(seen.list::<Self>()));
    }
}

list_view! {
    /// The abilities that the player is taught, whether or not they are on sale.
    Lessons(Offer)
}

impl View for Lessons {
    const NAME: &'static str = "lessons";
    const OWNER: Owner = Owner::Player;
    const STEADY: bool = true;

    fn observe(world: &World) -> Option<Self> {
        let known = known_abilities(world, world.player());
        Self::of(Lesson::offered(world).map(|lesson| {
            let casting = Casting::new(world, world.player(), lesson.ability);
            let ((summary, profile), price) = (casting.profiled(world), lesson.price.unsigned());
            let id = lesson.ability.as_str();
            let mut offer = Offer::new(world, "learn", id, &casting.look, summary, price);
            offer.profile = Some(profile);
            offer.note = match lesson.grade {
                _ if known.contains(&lesson.ability) => text!("offer-learned"),
                Some(grade) => world.table()[grade].look.name.clone(),
                None => Text::default(),
            };
            offer
        }))
    }

    fn json(seen: &Observation, state: &mut Json) {
        state.player().set(Self::NAME, Offer::json(seen.list::<Self>()));
    }
}

list_view! {
    /// The traits that were taken at birth.
    BirthTraits(Look)
}

impl View for BirthTraits {
    const NAME: &'static str = "traits";
    const OWNER: Owner = Owner::Player;
    const STEADY: bool = true;

    fn observe(world: &World) -> Option<Self> {
        Self::of(Traits::of(world, world.player()).map(|it| Look::clone(&it.look)))
    }

    fn json(_: &Observation, _: &mut Json) {}
}

fn add_worth(world: &World, inspection: &mut UnitInspection) {
    let unit = inspection.unit;
    if world.side_of(unit) == Side::Enemy && world.stats(unit).awareness > 0 {
        let phrase = text!("worth-points", points = worth(world, unit));
        inspection.add("worth", text!("fact-worth"), [phrase]);
    }
}
