//! The effects that are made of other effects and abilities.

use dungeon::Witnessed;
use engine::Subject;
use engine::prelude::*;

use crate::{
    Ability, Aiming, Allowance, Casting, Condition, Context, Effect, Facts, Summary, Target, Voice,
    Who, add_effect, all_hold, apply_all, explain_all, phrase_all,
};

/// How many abilities can be cast one from another.
const DEEPEST: u8 = 3;

pub(crate) fn plugin(app: &mut App) {
    add_effect::<If>(app, "If");
    add_effect::<Require>(app, "Require");
    add_effect::<Around>(app, "Around");
    add_effect::<Cast>(app, "Cast");
    add_effect::<Say>(app, "Say");
}

/// Does some effects only where conditions hold. Those of `Other(…)` are tested for each victim.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct If {
    /// All must hold.
    when: Vec<Named<dyn Condition>>,
    /// Done once, to the victims for whom they do.
    then: Vec<Named<dyn Effect>>,
    /// Done once, to the others.
    #[serde(default)]
    otherwise: Vec<Named<dyn Effect>>,
}

impl Effect for If {
    fn needs(&self) -> Facts {
        Facts::of_conditions(&self.when)
            | Facts::of_effects(&self.then)
            | Facts::of_effects(&self.otherwise)
    }

    fn apply(&self, world: &mut World, casting: &Casting, target: &Target) {
        let holds = |victim: Option<Entity>| {
            let context = casting.context(&target.victims, victim);
            all_hold(&self.when, world, &Context { other: victim.or(context.other), ..context })
        };
        let (chosen, others): (Vec<_>, Vec<_>) =
            target.victims.iter().partition(|&&it| holds(Some(it)));
        let alone = target.victims.is_empty().then(|| holds(None));
        for (effects, victims, when_alone) in
            [(&self.then, chosen, true), (&self.otherwise, others, false)]
        {
            if !victims.is_empty() || alone == Some(when_alone) {
                apply_all(effects, world, casting, &Target { victims, ..target.clone() });
            }
        }
    }

    fn summarise(&self, world: &World, casting: &Casting, summary: &mut Summary) {
        // A bot goes by what happens without luck.
        let phrases = summary.phrases.clone();
        summary.last_damage = None;
        self.otherwise.iter().for_each(|it| it.summarise(world, casting, summary));
        (summary.phrases, summary.last_damage) = (phrases, None);
        summary.phrases.extend(self.explain(&Voice::of_ability(world)));
    }

    fn explain(&self, voice: &Voice) -> Option<Text> {
        let (when, then) = (phrase_all(&self.when, voice), explain_all(&self.then, voice));
        Some(match explain_all(&self.otherwise, voice) {
            otherwise if otherwise.is_empty() => text!("if-then", when = when, then = then),
            otherwise => text!("if-then-else", when = when, then = then, otherwise = otherwise),
        })
    }

    fn outlives_user(&self) -> bool {
        true
    }
}

/// Refuses the ability unless conditions hold of its user, so an enemy passes it over too:
/// `Require([HealthBelow(0.5)])`. A trigger has `when` for this.
#[content::documented]
#[derive(Deserialize)]
struct Require(Vec<Named<dyn Condition>>);

impl Effect for Require {
    fn needs(&self) -> Facts {
        Facts::USE
    }

    fn check(&self, world: &World, casting: &Casting) -> Result<(), Refusal> {
        if all_hold(&self.0, world, &casting.context(&[], None)) {
            return Ok(());
        }
        let when = phrase_all(&self.0, &Voice::of_ability(world));
        Err(text!("only-usable", name = &casting.look.name, when = when).into())
    }

    fn apply(&self, _: &mut World, _: &Casting, _: &Target) {}

    fn explain(&self, voice: &Voice) -> Option<Text> {
        Some(text!("only", when = phrase_all(&self.0, voice)))
    }
}

/// Does some effects as a blast: in them `Other` is each enemy near a unit, and effects on the
/// ground cover the tiles there.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Around {
    /// The unit in the middle, which may have just died. Of several, the oldest. `Other` if left out.
    #[serde(default = "Who::other")]
    centre: Who,
    /// How far it reaches. With 0 it only aims the effects at that unit.
    radius: Reach,
    /// Whether the unit in the middle is left out.
    #[serde(default)]
    spares_centre: bool,
    /// It catches only this many of those that the player sees, nearest first.
    #[serde(default)]
    most: Option<Count>,
    /// What is done there.
    effects: Vec<Named<dyn Effect>>,
}

impl Effect for Around {
    fn needs(&self) -> Facts {
        let centre = if self.centre == Who::Other { Facts::OTHER } else { Facts::NONE };
        centre | Facts::of_effects(&self.effects).without(Facts::VICTIM)
    }

    fn apply(&self, world: &mut World, casting: &Casting, target: &Target) {
        let middle = match self.centre {
            Who::Self_ => Some(casting.user),
            Who::Other => target.victims.first().copied(),
            who => who.units(world, casting.user, &target.victims).first().copied(),
        };
        let Some(middle) = middle else { return };
        let centre = world.pos_of(middle);
        let tiles = crate::blast(world, centre, self.radius.get());
        let mut victims =
            if self.radius.get() == 0 { vec![middle] } else { casting.victims(world, &tiles) };
        victims.retain(|&it| !self.spares_centre || it != middle);
        if let Some(most) = self.most {
            victims.retain(|&it| dungeon::is_seen(world, it));
            victims.sort_by_key(|&it| world.pos_of(it).distance_squared(centre));
            victims.truncate(most.get() as usize);
        } else if self.radius.get() > 0 {
            let event = Event::new("blasted").by(world, casting.user).about(casting.subject());
            event.at(centre).over(tiles.clone()).show(world);
        }
        apply_all(
            &self.effects,
            world,
            casting,
            &Target { centre, direction: None, tiles, victims },
        );
    }

    fn explain(&self, voice: &Voice) -> Option<Text> {
        let (centre, radius) = (self.centre.phrase(voice), self.radius.get());
        let other = match (radius, self.most) {
            (0, _) => centre,
            (_, Some(most)) => {
                text!("nearest-around", count = most.get(), radius = radius, centre = centre)
            }
            _ if self.spares_centre => text!("others-around", radius = radius, centre = centre),
            _ => text!("all-around", radius = radius, centre = centre),
        };
        Some(explain_all(&self.effects, &Voice { other, ..voice.clone() }))
    }

    fn outlives_user(&self) -> bool {
        true
    }
}

/// Uses another ability, which the user need not know, without spending an action. Nothing happens if
/// it would be refused. Abilities cast one another at most 3 deep.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Cast {
    /// Which.
    ability: Id<Ability>,
    /// Whom it is aimed at, if it needs an aim; `Other` if left out. It is cast once at each.
    #[serde(default = "Who::other")]
    at: Who,
    /// Whether its price must be paid.
    #[serde(default)]
    pays: bool,
}

impl Cast {
    fn casting(&self, world: &World, outer: &Casting) -> Casting {
        let mut casting = Casting::new(world, outer.user, self.ability);
        casting.nesting = outer.nesting + 1;
        if self.pays { casting } else { casting.for_free() }
    }

    fn is_aimed(&self, world: &World) -> bool {
        !matches!(world.table()[self.ability].aim, Aiming::User | Aiming::Amount)
    }
}

impl Effect for Cast {
    fn apply(&self, world: &mut World, outer: &Casting, target: &Target) {
        let units = self.at.units(world, outer.user, &target.victims).into_iter().map(Some);
        for unit in if self.is_aimed(world) { units.collect() } else { vec![None] } {
            let all_live =
                unit.into_iter().chain([outer.user]).all(|it| combat::is_alive(world, it));
            if outer.nesting >= DEEPEST || !all_live || !Allowance::Casts.take(world) {
                continue;
            }
            let casting = self.casting(world, outer);
            let aim = unit.map_or(Aim::None, |it| Aim::Tile(world.pos_of(it)));
            if let Ok(target) = casting.check(world).and_then(|()| casting.target(world, aim)) {
                casting.perform(world, &target);
            }
        }
    }

    fn summarise(&self, world: &World, outer: &Casting, summary: &mut Summary) {
        if outer.nesting == 0 && self.at == Who::Other {
            let inner = self.casting(world, outer).summary(world);
            summary.damage = summary.damage.max(inner.damage);
            summary.healing = summary.healing.saturating_add(inner.healing);
            summary.profile.damage = summary.profile.damage.saturating_add(inner.profile.damage);
            summary.profile.hits += inner.profile.hits;
        }
        summary.phrases.extend(self.explain(&Voice::of_ability(world)));
    }

    fn explain(&self, voice: &Voice) -> Option<Text> {
        let name = &voice.world.table()[self.ability].look.name;
        let cast = match self.is_aimed(voice.world) {
            true => text!("cast-at", name = name, who = self.at.phrase(voice)),
            false => text!("cast", name = name),
        };
        Some(if self.pays { cast } else { text!("for-free", phrase = cast) })
    }
}

/// Writes a line in the log, if the player sees the user: `Say("The bell cracks.")`.
#[content::documented]
#[derive(Deserialize)]
struct Say(Text);

impl Effect for Say {
    fn apply(&self, world: &mut World, casting: &Casting, _: &Target) {
        let words = Subject::new(casting.subject().id, &self.0);
        Event::new("said").by(world, casting.user).about(words).show(world);
    }

    fn outlives_user(&self) -> bool {
        true
    }
}
