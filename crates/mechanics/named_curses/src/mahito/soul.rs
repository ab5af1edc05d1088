//! Idle Transfiguration, the wounds that it leaves, and the price that he pays for a miss.

use abilities::{Casting, Effect, Summary, Target, add_effect};
use combat::{
    Delivery, Explained, Hit, SheetBuilder, Sheets, add_explained, health, is_alive, set_status,
    status_amount,
};
use content::Number;
use dungeon::{Staged, Witnessed};
use engine::prelude::*;

use super::meeting::MeetingState;
use super::story::line;
use super::{MahitoRules, tenants};

const TAKE_MAXIMUM: i32 = SheetBuilder::CHANGES + 2;

pub(super) fn plugin(app: &mut App) {
    add_effect::<Transfigure>(app, "Transfigure");
    add_explained::<Maims>(app);
    app.add_answer(TAKE_MAXIMUM, take_maximum).add_stage(
        Staged::GAUGES,
        |world, _: &mut Staged| {
            world
                .units_with::<MeetingState>()
                .into_iter()
                .for_each(|unit| _ = compose(world, unit));
        },
    );
}

/// On the status of a wounded soul: each stack takes a point of maximum health.
#[content::documented]
#[derive(Deserialize)]
struct Maims;

impl Part for Maims {
    const NAME: &'static str = "maims";
    const WORKS_ON: &'static [Holder] = &[Holder::Status];
}

impl Explained for Maims {
    fn explain(&self, world: &World) -> Text {
        let rules = world.settings::<MahitoRules>();
        text!(
            "maims",
            deepest = rules.deepest_wound.as_percent(),
            rescue = rules.rescue_mends.as_percent(),
            victory = rules.victory_mends.as_percent()
        )
    }
}

fn take_maximum(world: &World, draft: &mut SheetBuilder) {
    if draft.layers.iter().any(|layer| layer.parts.get::<Maims>().is_some()) {
        let wound = world.settings::<MahitoRules>().wound;
        let health = 0_i32.saturating_sub_unsigned(status_amount(world, draft.unit, wound));
        draft.add_stats(&world.table()[wound].look, combat::Stats { health, ..Default::default() });
    }
}

/// The maximum health that the player's soul has lost.
pub(super) fn wounds(world: &World) -> i32 {
    let stacks = status_amount(world, world.player(), world.settings::<MahitoRules>().wound);
    i32::try_from(stacks).unwrap_or(i32::MAX)
}

/// Takes maximum health from the player, as far as the limit allows. Health stays if it fits.
pub(super) fn wound(world: &mut World, amount: i32) {
    let (rules, player, had) = (world.settings::<MahitoRules>(), world.player(), wounds(world));
    if !is_alive(world, player) || amount <= 0 {
        return;
    }
    let limit =
        rules.deepest_wound.floor(combat::own_max_health(world, player).saturating_add(had));
    let (lost, left) = (amount.min(limit - had).max(0), health(world, player));
    set_status(world, player, rules.wound, (had + lost).unsigned_abs());
    combat::set_health(world, player, left);
    let event = Event::new("soul_wounded").on(world, player).with("amount", lost);
    event.with("max_hp", world.stats(player).health).with("first", had == 0).tell(world);
}

/// Gives back some of what [`wound`] took, as health too.
pub(super) fn mend(world: &mut World, amount: i32) {
    let (player, had) = (world.player(), wounds(world));
    let amount = amount.min(had);
    if amount > 0 && is_alive(world, player) {
        let status = world.settings::<MahitoRules>().wound;
        set_status(world, player, status, (had - amount).unsigned_abs());
        let event = Event::new("soul_mended").on(world, player).with("amount", amount);
        event.with("left", had - amount).tell(world);
    }
}

/// Gives him his guard unless his soul is bared, and says whether it has just come back.
pub(super) fn compose(world: &mut World, unit: Entity) -> bool {
    let rules = world.settings::<MahitoRules>();
    let due = status_amount(world, unit, rules.bared) == 0;
    let changes = due != (status_amount(world, unit, rules.guard) > 0);
    if changes {
        set_status(world, unit, rules.guard, due.into());
    }
    changes && due
}

/// Takes his guard away for so many of the player's actions, besides one that is `under_way`.
pub(super) fn bare(world: &mut World, unit: Entity, turns: u32, under_way: bool) {
    let Some(before) = MeetingState::change(world, unit, |state| state.slipped |= under_way) else {
        return;
    };
    let bared = world.settings::<MahitoRules>().bared;
    let amount = status_amount(world, unit, bared).max(turns + u32::from(under_way));
    set_status(world, unit, bared, amount);
    compose(world, unit);
    let event = line(world, unit, "soul_bared").with("turns", turns).with("missed", under_way);
    event.with("again", before.slipped).show(world);
}

/// Technique damage that nothing blocks, and that the player loses from maximum health too. It
/// reshapes tenants.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Transfigure {
    /// Multiplies the damage.
    #[serde(default = "Fraction::one")]
    scale: Fraction,
    /// The player's actions for which a miss bares Mahito's soul.
    bares: Number<1, 20>,
}

impl Effect for Transfigure {
    fn apply(&self, world: &mut World, casting: &Casting, target: &Target) {
        let (user, player) = (casting.user, world.player());
        let damage = casting.damage(world, None, self.scale);
        let reshaped = tenants::on(world, &target.tiles);
        reshaped.iter().for_each(|&tenant| tenants::reshape(world, tenant));
        for &victim in target.victims.iter().filter(|it| !reshaped.contains(it)) {
            let hit = Hit::new(Some(user), victim, casting.subject(), damage);
            let sum = casting.damage_sum(world, self.scale);
            let hit = Hit { sum, cursed: true, delivery: Delivery::Lingering, ..hit }.land(world);
            if victim == player {
                wound(world, hit.damage);
            }
        }
        if target.victims.contains(&player) {
            let before = MeetingState::change(world, user, |state| state.gloated = true);
            if before.is_some_and(|state| !state.gloated) {
                line(world, user, "mahito_touched").show(world);
            }
        } else if reshaped.is_empty() && is_alive(world, user) {
            bare(world, user, self.bares.unsigned(), true);
        }
    }

    fn summarise(&self, world: &World, casting: &Casting, summary: &mut Summary) {
        summary.add_damage(casting.damage(world, None, self.scale));
        summary.profile.sure = true;
        summary.phrases.push(text!("transfigure"));
        summary.phrases.push(text!("transfigure-misses", turns = self.bares.get()));
    }
}
