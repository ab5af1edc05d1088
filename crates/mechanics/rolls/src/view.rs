//! What the player knows of the dice in a fight.

use combat::{Odds, OddsOf, RolledBlow};
use engine::prelude::*;
use items::Item;
use views::{
    AddViews, ItemDetail, Json, Observation, Owner, UnitDetail, UnitInspection, View, record,
};

use crate::odds::{duel, kills, percent};
use crate::{ArmourClass, Roll, RollRules, Save, Wielded, blows, known_prowess};

const DESCRIBE: i32 = UnitInspection::MAKEUP - 10;

pub(crate) fn plugin(app: &mut App) {
    app.add_view::<ProwessView>()
        .add_unit_detail::<Matchup>()
        .add_item_detail::<Arms>()
        .add_item_detail::<Protection>()
        .add_answer(DESCRIBE, describe)
        .add_answer(OddsOf::BLOWS, give_blows)
        .add_answer(OddsOf::OUTCOME, give_outcome);
}

/// How well the player fights, as far as they know.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct ProwessView {
    /// The armour rating. Higher is better.
    pub armour: i32,
    /// What is added to the roll to hit, besides the level.
    pub to_hit: i32,
    /// The least and the most damage of a blow.
    pub damage: (i32, i32),
    /// The chance in percent to save against poison, and against magic.
    pub saves: (i32, i32),
    /// Whether something that is worn may change these.
    pub unsure: bool,
}

impl View for ProwessView {
    const NAME: &'static str = "prowess";
    const OWNER: Owner = Owner::Player;
    const STEADY: bool = true;

    fn observe(world: &World) -> Option<Self> {
        let own = known_prowess(world, world.player());
        let blow = blows(world, &own, &own).first().map(|it| (it.least(), it.most()));
        Some(Self {
            armour: world.settings::<RollRules>().rating_from.get() - own.class,
            to_hit: own.to_hit,
            damage: blow.unwrap_or_default(),
            saves: [Save::Plain, Save::Magic]
                .map(|it| crate::save_chance(world, own.unit, it))
                .into(),
            unsure: own.unsure,
        })
    }

    fn json(seen: &Observation, state: &mut Json) {
        let Some(own) = seen.get::<Self>() else { return };
        let range = |all: &[RolledBlow]| {
            let blow =
                |it: &RolledBlow| record!(chance: it.chance, least: it.least(), most: it.most());
            Vec::from_iter(all.iter().map(blow))
        };
        let odds = seen.units.iter().filter_map(|unit| {
let Matchup { dealt, answer, .. } = unit.get()?;
Some(record!(answer: range(answer), dealt: range(dealt), id: unit.id, unsure: own.unsure))
});
        state.set("odds", Vec::from_iter(odds)).player().set("armour", own.armour);
    }
}

/// The blows between the player and an enemy, as far as the player knows.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Matchup {
    /// The player's, as things stand.
    pub dealt: Vec<RolledBlow>,
    /// The same once the enemy defends itself.
    pub dealt_later: Vec<RolledBlow>,
    /// The enemy's.
    pub answer: Vec<RolledBlow>,
}

impl UnitDetail for Matchup {
    const NAME: &'static str = "matchup";

    fn observe(world: &World, unit: Entity) -> Option<Self> {
        if world.side_of(unit) != Side::Enemy {
            return None;
        }
        let (own, other) = (known_prowess(world, world.player()), known_prowess(world, unit));
        let dealt = blows(world, &own, &other);
        let chance = crate::at_least(
            world.settings::<RollRules>().to_hit.get() - own.level - own.to_hit - other.class,
        );
        let dealt_later = dealt.iter().map(|&blow| RolledBlow { chance, ..blow }).collect();
        Some(Self { dealt, dealt_later, answer: blows(world, &other, &own) })
    }
}

/// The dice of a weapon.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Arms {
    /// In the hand.
    pub melee: Roll,
    /// Thrown, or shot.
    pub thrown: Roll,
    /// Whether it must be shot for those.
    pub is_shot: bool,
}

impl ItemDetail for Arms {
    const NAME: &'static str = "arms";

    fn observe(world: &World, item: &Item, known: bool) -> Option<Self> {
        let it = world.table()[item.kind].parts.get::<Wielded>().filter(|_| known)?;
        Some(Self { melee: it.melee, thrown: it.thrown, is_shot: it.launcher.is_some() })
    }
}

/// The rating that a suit of armour gives, before its enchantment.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Protection(pub i32);

impl ItemDetail for Protection {
    const NAME: &'static str = "protection";

    fn observe(world: &World, item: &Item, known: bool) -> Option<Self> {
        let class = world.table()[item.kind].parts.get::<ArmourClass>().filter(|_| known)?;
        Some(Self(world.settings::<RollRules>().rating_from.get() - class.0.get()))
    }
}

fn describe(world: &World, inspection: &mut UnitInspection) {
    let own = known_prowess(world, inspection.unit);
    let rating = world.settings::<RollRules>().rating_from.get() - own.class;
    let dice = Text::list(own.blows.iter().map(Roll::to_string));
    let phrase = text!(
        "fighter",
        level = own.level,
        rating = rating,
        class = own.class,
        count = own.blows.len(),
        dice = dice
    );
    inspection.add("fighter", text!("fact-fighter"), [phrase]);
}

fn give_blows(world: &World, asked: &mut OddsOf) {
    let Some(Matchup { dealt, dealt_later, answer }) = Matchup::observe(world, asked.enemy) else {
        return;
    };
    let (player, unsure) = (world.player(), known_prowess(world, world.player()).unsure);
    let health = |unit| combat::health(world, unit);
    asked.odds = Some(match asked.command {
        Some(_) => Odds { answer, unsure, ..Odds::default() },
        None => {
            let wins =
                duel((&dealt_later, health(player)), (&answer, health(asked.enemy))).map(percent);
            Odds { dealt, answer, unsure, kills: 0, wins }
        }
    });
}

fn give_outcome(world: &World, OddsOf { enemy, odds, .. }: &mut OddsOf) {
    if let Some(odds) = odds {
        odds.kills = percent(kills(&odds.dealt, combat::health(world, *enemy)));
    }
}
