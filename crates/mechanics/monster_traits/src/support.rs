//! What a curse does for its kin: waking them, healing them, and leaving them leaderless.

use abilities::{Casting, Effect, Summary, Target, add_effect};
use combat::{
    Affliction, Death, Explained, Sheets, Status, add_explained, health, set_status, status_amount,
};
use dungeon::Witnessed;
use engine::prelude::*;

use crate::kin::{kin_in_sight, kin_within};

const FALTER: i32 = Death::EFFECTS + 13;

pub(crate) fn plugin(app: &mut App) {
    add_effect::<Rouse>(app, "Rouse");
    add_effect::<Tend>(app, "Tend");
    add_explained::<Leads>(app);
    app.add_stage(FALTER, falter);
}

/// Sets the user's kin on the player, through walls.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Rouse {
    /// How near they must be.
    within: Reach,
    /// A status that they gain.
    #[serde(default)]
    gives: Option<Affliction>,
    /// Whether it is refused with none of them in sight.
    #[serde(default)]
    needs_company: bool,
}

impl Effect for Rouse {
    fn check(&self, world: &World, casting: &Casting) -> Result<(), Refusal> {
        match self.needs_company && kin_in_sight(world, casting.user, self.within.get()).is_empty()
        {
            true => Err(text!("nobody-hears", ability = &casting.look.name).into()),
            false => Ok(()),
        }
    }

    fn apply(&self, world: &mut World, casting: &Casting, _: &Target) {
        let kin = kin_within(world, casting.user, self.within.get());
        let event = Event::new("roused").by(world, casting.user).about(casting.subject());
        event.with("answered", !kin.is_empty()).show(world);
        for unit in kin {
            creatures::provoke(world, unit);
            self.gives.inspect(|dose| dose.inflict(world, unit));
        }
    }

    fn summarise(&self, world: &World, _: &Casting, summary: &mut Summary) {
        let reach = self.within.get();
        summary.phrases.push(text!("rouse", reach = reach));
        summary.phrases.extend(self.gives.map(|dose| {
            match crate::effects_of(world, dose.status) {
                effects if effects.is_empty() => text!("roused-are", dose = dose.summary(world)),
                effects => {
                    text!("roused-are-with-effects", dose = dose.summary(world), effects = effects)
                }
            }
        }));
    }
}

/// Heals the most wounded of the user's kin in its sight. It is refused if none is hurt.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Tend {
    /// How near it must be.
    within: Reach,
    /// Its share of the user's technique damage; 1 if left out.
    #[serde(default = "Fraction::one")]
    scale: Fraction,
}

impl Tend {
    fn patient(&self, world: &World, user: Entity) -> Option<Entity> {
        let wounds = |unit| world.stats(unit).health - health(world, unit);
        let kin = kin_in_sight(world, user, self.within.get()).into_iter();
        kin.filter(|&unit| wounds(unit) > 0).min_by_key(|&unit| -wounds(unit))
    }
}

impl Effect for Tend {
    fn check(&self, world: &World, casting: &Casting) -> Result<(), Refusal> {
        let needless = || text!("nobody-hurt", ability = &casting.look.name).into();
        self.patient(world, casting.user).map(|_| ()).ok_or_else(needless)
    }

    fn apply(&self, world: &mut World, casting: &Casting, _: &Target) {
        if let Some(patient) = self.patient(world, casting.user) {
            combat::heal(world, patient, casting.damage(world, None, self.scale), 0);
        }
    }

    fn summarise(&self, world: &World, casting: &Casting, summary: &mut Summary) {
        let (amount, reach) = (casting.damage(world, None, self.scale), self.within.get());
        summary.profile.tends = amount;

        summary.phrases.push(text!("tend", reach = reach, amount = amount));
    }
}

/// When the unit dies, its followers lose one status and gain another.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Leads {
    /// How near they must be.
    within: Reach,
    /// The status that marks them.
    followers: Id<Status>,
    /// What they gain.
    falter: Affliction,
}

impl Part for Leads {
    const NAME: &'static str = "leads";
}

impl Explained for Leads {
    fn explain(&self, world: &World) -> Text {
        let (marked, falter) =
            (&world.table()[self.followers].look.name, self.falter.summary(world));
        let reach = self.within.get();
        text!("leads", marked = marked, reach = reach, falter = falter)
    }
}

fn falter(world: &mut World, death: &mut Death) {
    let Some(leads) = world.sheet(death.victim).shared::<Leads>() else { return };
    for unit in kin_within(world, death.victim, leads.within.get()) {
        if status_amount(world, unit, leads.followers) > 0 {
            set_status(world, unit, leads.followers, 0);
            Event::new("faltered").on(world, unit).show(world);
            leads.falter.inflict(world, unit);
        }
    }
}
