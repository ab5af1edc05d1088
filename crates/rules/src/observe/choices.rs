//! What the player can buy, learn, swear and set. Each refusal is the command's own.

use abilities::{Casting, known_abilities};
use advancement::{Lesson, Upgrade, times_upgraded, upgrade_price};
use clans::CustomizationRules;
use combat::explain;
use engine::prelude::*;
use vows::Vow;

use super::{has_mechanic, pack, qualities, refusal};
use crate::{Command, Customization, Offer, VowView};

fn offer(
    world: &World,
    verb: &str,
    id: &str,
    look: &Look,
    summary: String,
    price: u32,
    note: String,
) -> Offer {
    let command = Command::new(&format!("{verb} {id}"));
    let refusal = refusal(world, &command);
    let (qualities, profile, slot, item) = Default::default();
    let (id, look) = (id.into(), look.clone());
    Offer {
        id,
        look,
        summary: summary.into(),
        price,
        note: note.into(),
        refusal: refusal.map(Into::into),
        command,
        qualities,
        profile,
        slot,
        item,
    }
}

pub(super) fn shop(world: &World) -> Option<Vec<Offer>> {
    let ware = |ware: shop::Ware| {
        let item = pack::item(world, &ware.item);
        let note = if ware.left == 0 { "Sold out".into() } else { format!("{} left", ware.left) };
        let offer = offer(
            world,
            "buy",
            &item.id,
            &item.look,
            item.summary.clone().into(),
            ware.price,
            note,
        );
        Offer {
            qualities: item.qualities,
            profile: item.profile,
            slot: item.slot.clone(),
            item: Some(item),
            ..offer
        }
    };
    let wares = has_mechanic(world, "shop").then(|| shop::wares(world))??;
    Some(wares.into_iter().map(ware).collect())
}

pub(super) fn upgrades(world: &World) -> Vec<Offer> {
    let upgrade = |(id, upgrade): (Id<Upgrade>, &Upgrade)| {
        let note = match times_upgraded(world, id) {
            0 => String::new(),
            1 => "Bought once".into(),
            times => format!("Bought {times} times"),
        };
        let (summary, price) = (upgrade.gives.summary(), upgrade_price(world, id));
        let mut offer =
            offer(world, "upgrade", id.as_str(), &upgrade.look, summary.into(), price, note);
        offer.qualities.stats = upgrade.gives;
        offer
    };
    world.table::<Upgrade>().iter().map(upgrade).collect()
}

pub(super) fn lessons(world: &World, player: Entity) -> Vec<Offer> {
    let known = known_abilities(world, player);
    let lesson = |lesson: &Lesson| {
        let casting = Casting::new(world, player, lesson.ability);
        let note = match lesson.grade {
            _ if known.contains(&lesson.ability) => "Learned".into(),
            Some(grade) => world.table()[grade].look.name.clone(),
            None => Text::default(),
        };
        let ((summary, profile), price) = (casting.profiled(world), lesson.price.unsigned());
        let id = lesson.ability.as_str();
        Offer {
            profile: Some(profile),
            ..offer(world, "learn", id, &casting.look, summary.into(), price, note.into())
        }
    };
    Lesson::offered(world).map(lesson).collect()
}

pub(super) fn customization(world: &World, player: Entity) -> Customization {
    let (rules, chosen) =
        (world.settings::<CustomizationRules>(), clans::Customization::of(world, player));
    Customization {
        output: chosen.output.unwrap_or(Fraction::ONE).as_percent(),
        outputs: rules.outputs.iter().map(|output| output.as_percent()).collect(),
        area: chosen.area,
        area_summary: rules.area_summary().into(),
        area_cost: rules.area_cost.as_percent(),
        area_widens: rules.area_widens.get(),
        totality: has_mechanic(world, "shikigami")
            .then(|| shikigami::totality(world, player))
            .flatten(),
        refusal: refusal(world, &Command::area(chosen.area)).map(Into::into),
    }
}

pub(super) fn vows(world: &World) -> Vec<VowView> {
    if !has_mechanic(world, "vows") {
        return Vec::new();
    }
    let view = |(id, vow): (Id<Vow>, &Vow)| {
        let witnesses = vows::taken_vows(world).find(|(taken, _)| *taken == id).map(|it| it.1);
        let (active, mut phrases) = (witnesses.is_some(), explain(world, &vow.parts, &[]));
        if let Some(dose) = vow.witnesses_gain {
            let status = &world.table()[dose.status];
            let effect = explain(world, &status.parts, &[]).join(", ");
            phrases.push(format!("Enemies in sight gain {} ({effect})", status.look.name).into());
            let left = witnesses.map_or(String::new(), |count| format!(" ({count} left)"));
            phrases.push(format!("It lasts until all of them are dead{left}").into());
        }
        let switch = match (vow.witnesses_gain, active) {
            (Some(_), _) => "",
            (None, false) => "on",
            (None, true) => "off",
        };
        let command = Command::new(&format!("vow {id} {switch}"));
        let quote = engine::turn::check(world, &command.0);
        VowView {
            id: id.to_string(),
            look: Look::clone(&vow.look),
            summary: phrases.join(". ").into(),
            active,
            takes_turn: quote.as_ref().is_ok_and(|quote| quote.takes_turn),
            refusal: quote.err().map(|why| why.to_string()).map(Into::into),
            command,
            qualities: qualities(world, &vow.parts),
            witnesses_gain: vow
                .witnesses_gain
                .map(|dose| qualities(world, &world.table()[dose.status].parts)),
        }
    };
    world.table::<Vow>().iter().map(view).collect()
}
