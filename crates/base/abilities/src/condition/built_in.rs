//! The conditions on an event, on a unit, and on other conditions.

use combat::{Creature, Delivery, Sheets, Status, hostile, own_health, own_max_health};
use dungeon::{Map, Terrain};
use engine::prelude::*;

use crate::{Ability, Condition, Context, Facts, Measure, Topic, Voice, add_condition, conditions};

pub(crate) fn plugin(app: &mut App) {
    add_condition::<Melee>(app, "Melee");
    add_condition::<Plain>(app, "Plain");
    add_condition::<Direct>(app, "Direct");
    add_condition::<ThrownBack>(app, "ThrownBack");
    add_condition::<Rewarded>(app, "Rewarded");
    add_condition::<Cured>(app, "Cured");
    add_condition::<ByAbility>(app, "Ability");
    add_condition::<Tagged>(app, "Tagged");
    add_condition::<OfStatus>(app, "Status");
    add_condition::<Has>(app, "Has");
    add_condition::<Is>(app, "Is");
    add_condition::<OfKind>(app, "Kind");
    add_condition::<Hostile>(app, "Hostile");
    add_condition::<Helpless>(app, "Helpless");
    add_condition::<StandsOn>(app, "StandsOn");
    add_condition::<HealthBelow>(app, "HealthBelow");
    add_condition::<HealthAbove>(app, "HealthAbove");
    add_condition::<EnergyBelow>(app, "EnergyBelow");
    add_condition::<EnergyAbove>(app, "EnergyAbove");
    add_condition::<AtLeast>(app, "AtLeast");
    add_condition::<AtMost>(app, "AtMost");
    add_condition::<OfOther>(app, "Other");
    add_condition::<Not>(app, "Not");
    add_condition::<Any>(app, "Any");
}

fn with(ability: Option<(Topic, Text)>) -> Option<Text> {
    ability.map(|(_, name)| text!("manner-with", name = name))
}

/// `bound` is "at least" or "at most".
fn compared(voice: &Voice, whom: &Text, measure: Measure, bound: Text, count: Amount) -> Text {
    let (what, count) = (measure.phrase(voice), count.get());
    match measure {
        Measure::Enemies(it) => {
            text!("if-enemies", whom = whom, bound = bound, count = count, radius = it.get())
        }
        Measure::Allies(it) => {
            text!("if-allies", whom = whom, bound = bound, count = count, radius = it.get())
        }
        Measure::Stacks(_) | Measure::Shield => {
            text!("if-holds", whom = whom, bound = bound, count = count, what = what)
        }
        _ if measure.is_of_unit() => {
            let what = text!("whose-other", what = what, other = whom);
            text!("if-number", what = what, bound = bound, count = count)
        }
        _ => text!("if-number", what = what, bound = bound, count = count),
    }
}

conditions! {
    /// The event's hit is a strike at close quarters.
    Melee:
        |_, _, _, context| context.occasion.melee,
        |_, _, _| text!("if-melee"), {
            fn needs(&self) -> Facts { Facts::HIT }
            fn manner(&self, _: &Voice) -> Option<Text> { Some(text!("manner-melee")) }
        };
    /// The event `Strike` is a plain one, which no technique drives.
    Plain:
        |_, _, _, context| context.occasion.plain,
        |_, _, _| text!("if-plain"), {
            fn needs(&self) -> Facts { Facts::STRIKE }
            fn manner(&self, _: &Voice) -> Option<Text> { Some(text!("manner-plain")) }
        };
    /// The event's hit is an ordinary one: it is not sure, thrown back or such as poison.
    Direct:
        |_, _, _, context| context.occasion.delivery == Some(Delivery::Direct),
        |_, _, _| text!("if-direct"), {
            fn needs(&self) -> Facts { Facts::HIT }
            fn manner(&self, _: &Voice) -> Option<Text> { Some(text!("manner-direct")) }
        };
    /// The event's hit was thrown back by a defence.
    ThrownBack:
        |_, _, _, context| context.occasion.delivery == Some(Delivery::Reflected),
        |_, _, _| text!("if-thrown-back"), {
            fn needs(&self) -> Facts { Facts::HIT }
        };
    /// The event's kill gave points, and was not of a mere piece or copy.
    Rewarded:
        |_, _, _, context| context.occasion.rewarded,
        |_, _, _| text!("if-rewarded"), {
            fn needs(&self) -> Facts { Facts::KILL }
            fn manner(&self, _: &Voice) -> Option<Text> { Some(text!("manner-rewarded")) }
        };
    /// The event `StatusEnded` comes of the effect `Cure`, and not of running out or being spent.
    Cured:
        |_, _, _, context| context.occasion.cured,
        |_, _, _| text!("if-cured"), {
            fn needs(&self) -> Facts { Facts::ENDING }
        };
    /// This ability is behind the event: `Ability("red")`.
    ByAbility(Id<Ability>):
        |it, _, _, context| context.occasion.ability == Some(it.0),
        |it, voice, _| text!("if-by", name = &voice.world.table()[it.0].look.name), {
            fn needs(&self) -> Facts { Facts::ABILITY }
            fn manner(&self, voice: &Voice) -> Option<Text> { with(self.topic(voice)) }
            fn topic(&self, voice: &Voice) -> Option<(Topic, Text)> {
                Some((Topic::Ability, voice.world.table()[self.0].look.name.clone()))
            }
        };
    /// An ability with this tag is behind the event: `Tagged("innate")`.
    Tagged(Id<Tag>):
        |it, world, _, context| {
            context.occasion.ability.is_some_and(|id| world.table()[id].tags.contains(&it.0))
        },
        |it, voice, _| text!("if-counts-as", name = &voice.world.table()[it.0].0), {
            fn needs(&self) -> Facts { Facts::ABILITY }
            fn manner(&self, voice: &Voice) -> Option<Text> { with(self.topic(voice)) }
            fn topic(&self, voice: &Voice) -> Option<(Topic, Text)> {
                Some((Topic::Ability, voice.world.table()[self.0].0.clone()))
            }
        };
    /// The event is about this status, or its hit was dealt by that: `Status("poison")`.
    OfStatus(Id<Status>):
        |it, _, _, context| context.occasion.status == Some(it.0),
        |it, voice, _| text!("if-status", name = &voice.world.table()[it.0].look.name), {
            fn needs(&self) -> Facts { Facts::STATUS }
            fn topic(&self, voice: &Voice) -> Option<(Topic, Text)> {
                Some((Topic::Status, voice.world.table()[self.0].look.name.clone()))
            }
        };
    /// The unit has this status: `Has("poison")`.
    Has(Id<Status>):
        |it, world, unit, _| combat::status_amount(world, unit, it.0) > 0,
        |it, voice, whom| text!("if-has", whom = whom, name = &voice.world.table()[it.0].look.name);
    /// The unit has this tag: `Is("spirit")`.
    Is(Id<Tag>):
        |it, world, unit, _| world.sheet(unit).is(it.0),
        |it, voice, whom| text!("if-among", whom = whom, name = &voice.world.table()[it.0].0);
    /// The unit is this creature: `Kind("ronin")`.
    OfKind(Id<Creature>):
        |it, world, unit, _| world.of::<combat::Kind>(unit).0 == it.0,
        |it, voice, whom| text!("if-kind", whom = whom, name = &voice.world.table()[it.0].look.name);
    /// The other unit of the event is an enemy of the bearer. `Not(Hostile)` picks its friends.
    Hostile:
        |_, world, _, context| context.other.is_some_and(|it| hostile(world, context.user, it)),
        |_, voice, _| text!("if-hostile", whom = &voice.other), {
            fn needs(&self) -> Facts { Facts::OTHER }
            fn topic(&self, _: &Voice) -> Option<(Topic, Text)> {
                Some((Topic::Other, text!("an-enemy")))
            }
        };
    /// The unit can do nothing but wait.
    Helpless:
        |_, world, unit, _| permit(world, unit, []).is_err(),
        |_, _, whom| text!("if-helpless", whom = whom);
    /// The unit stands on this terrain: `StandsOn("water")`.
    StandsOn(Id<Terrain>):
        |it, world, unit, _| world.resource::<Map>().0.get(world.pos_of(unit)) == Some(&it.0),
        |it, voice, whom| {
            text!("if-stands", whom = whom, name = &voice.world.table()[it.0].look.name)
        };
    /// The unit's health is under this share of its maximum: `HealthBelow(0.3)`.
    HealthBelow(#[serde(deserialize_with = "engine::share")] Fraction):
        |it, world, unit, _| own_health(world, unit) < it.0.ceil(own_max_health(world, unit)),
        |it, _, whom| text!("if-health-below", whom = whom, percent = it.0.as_percent());
    /// The unit's health is over this share of its maximum.
    HealthAbove(#[serde(deserialize_with = "engine::share")] Fraction):
        |it, world, unit, _| own_health(world, unit) > it.0.floor(own_max_health(world, unit)),
        |it, _, whom| text!("if-health-above", whom = whom, percent = it.0.as_percent());
    /// The unit's energy is under this share of its maximum.
    EnergyBelow(#[serde(deserialize_with = "engine::share")] Fraction):
        |it, world, unit, _| combat::energy(world, unit) < it.0.ceil(world.stats(unit).energy),
        |it, _, whom| text!("if-energy-below", whom = whom, percent = it.0.as_percent());
    /// The unit's energy is over this share of its maximum.
    EnergyAbove(#[serde(deserialize_with = "engine::share")] Fraction):
        |it, world, unit, _| combat::energy(world, unit) > it.0.floor(world.stats(unit).energy),
        |it, _, whom| text!("if-energy-above", whom = whom, percent = it.0.as_percent());
    /// A number of the unit or the event is this or more: `AtLeast(3, Stacks("charge"))`.
    AtLeast(Amount, Measure):
        |it, world, unit, context| it.1.of(world, unit, context) >= it.0.get(),
        |it, voice, whom| compared(voice, whom, it.1, text!("bound-least"), it.0), {
            fn needs(&self) -> Facts { self.1.needs() }
        };
    /// A number of the unit or the event is this or less: `AtMost(0, MissingHealth)`.
    AtMost(Amount, Measure):
        |it, world, unit, context| it.1.of(world, unit, context) <= it.0.get(),
        |it, voice, whom| compared(voice, whom, it.1, text!("bound-most"), it.0), {
            fn needs(&self) -> Facts { self.1.needs() }
        };
    /// A condition holds of the victim, or of the other unit of the event:
    /// `Other(HealthBelow(0.5))`. Without such a unit it does not.
    OfOther(Named<dyn Condition>):
        |it, world, _, context| context.other.is_some_and(|other| it.0.holds(world, other, context)),
        |it, voice, _| it.0.phrase(voice, &voice.other), {
            fn needs(&self) -> Facts { Facts::OTHER | self.0.needs() }
        };
    /// At least one of some conditions holds: `Any([Has("poison"), Has("stunned")])`.
    Any(Vec<Named<dyn Condition>>):
        |it, world, unit, context| it.0.iter().any(|it| it.holds(world, unit, context)),
        |it, voice, whom| Text::join(it.0.iter().map(|it| it.phrase(voice, whom)), text!("or")), {
            fn needs(&self) -> Facts { Facts::of_conditions(&self.0) }
        };
}

/// A condition does not hold: `Not(Melee)`.
#[content::documented]
#[derive(Deserialize)]
struct Not(Named<dyn Condition>);

impl Condition for Not {
    fn holds(&self, world: &World, unit: Entity, context: &Context) -> bool {
        !self.0.holds(world, unit, context)
    }

    fn phrase(&self, voice: &Voice, whom: &Text) -> Text {
        text!("if-not", clause = self.0.phrase(voice, whom))
    }

    fn needs(&self) -> Facts {
        self.0.needs()
    }

    fn topic(&self, voice: &Voice) -> Option<(Topic, Text)> {
        let denies_a_foe = self.0.topic(voice).is_some_and(|it| it.0 == Topic::Other);
        (denies_a_foe && self.0.denied(voice, &voice.other).is_none())
            .then(|| (Topic::Other, text!("a-friend")))
    }

    fn denied(&self, voice: &Voice, whom: &Text) -> Option<Text> {
        Some(self.0.phrase(voice, whom))
    }
}
