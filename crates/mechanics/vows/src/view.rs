//! The vows that the player can take.

use abilities::{Aiming, Foes};
use combat::{Qualities, explain};
use engine::Command;
use engine::prelude::*;
use views::{AddViews, Json, Observation, Owner, UnitInspection, View, list_view, qualities};

use crate::{Vow, taken_vows};

pub(crate) fn plugin(app: &mut App) {
    app.add_view::<Vows>().add_answer(IN_FORCE, list_in_force);
}

const IN_FORCE: i32 = UnitInspection::STATE - 10;

/// A binding vow.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct VowView {
    /// Its id.
    pub id: String,
    /// Its name, description and icon.
    pub look: Look,
    /// Its terms, computed from their numbers.
    pub summary: Text,
    /// Whether it is in force.
    pub active: bool,
    /// Whether [`Self::command`] takes a turn.
    pub takes_turn: bool,
    /// Why [`Self::command`] would be refused.
    pub refusal: Option<Text>,
    /// Takes it, or ends it.
    pub command: Command,
    /// What it gives the player.
    #[serde(default, skip_serializing_if = "Qualities::is_empty")]
    pub qualities: Qualities,
    /// What it gives the enemies in sight, if it lasts until they are dead.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub witnesses_gain: Option<Qualities>,
}

list_view! {
    /// Every vow, taken or not, but for those of drafts that have not been taken.
    Vows(VowView)
}

impl View for Vows {
    const NAME: &'static str = "vows";
    const OWNER: Owner = Owner::Player;
    const STEADY: bool = true;

    fn observe(world: &World) -> Option<Self> {
        let is_listed =
            |(id, vow): &(Id<Vow>, &Vow)| !vow.for_good || taken_vows(world).any(|it| it.0 == *id);
        Self::of(
            world.table::<Vow>().iter().filter(is_listed).map(|(id, vow)| view(world, id, vow)),
        )
    }

    /// Witnesses come and go.
    fn is_stale(&self, world: &World) -> bool {
        let mut open = self.iter().filter(|vow| vow.witnesses_gain.is_some() && !vow.active);
        let is_watched =
            || Foes::of(world, world.player()).any(world, Aiming::Enemy { range: None });
        open.any(|vow| vow.refusal.is_none() != is_watched())
    }

    /// Those in force are among the player's `active`.
    fn json(_: &Observation, _: &mut Json) {}
}

fn view(world: &World, id: Id<Vow>, vow: &Vow) -> VowView {
    let witnesses = taken_vows(world).find(|(taken, _)| *taken == id).map(|it| it.1);
    let (active, mut phrases) = (witnesses.is_some(), explain(world, &vow.parts, &[]));
    let status = vow.witnesses_gain.map(|dose| &world.table()[dose.status]);
    if let Some(status) = status {
        let effect = Text::list(explain(world, &status.parts, &[]));
        phrases.push(text!("witnesses-gain", status = &status.look.name, effect = effect));
        phrases.push(match witnesses {
            Some(count) => text!("lasts-for-witnesses-left", count = count),
            None => text!("lasts-for-witnesses"),
        });
    }
    let command = match status {
        Some(_) => Command::new(&format!("vow {id}")),
        None => Command::switch(&format!("vow {id}"), !active),
    };
    let quote = engine::turn::check(world, command.as_str());
    VowView {
        id: id.to_string(),
        look: Look::clone(&vow.look),
        summary: Text::phrases(phrases),
        active,
        takes_turn: quote.as_ref().is_ok_and(|quote| quote.takes_turn),
        refusal: quote.err().map(Text::from),
        command,
        qualities: qualities(world, &vow.parts),
        witnesses_gain: status.map(|status| qualities(world, &status.parts)),
    }
}

fn list_in_force(world: &World, inspection: &mut UnitInspection) {
    if inspection.unit == world.player() {
        let vows = taken_vows(world).map(|(id, _)| (id.as_str(), world.table()[id].look.clone()));
        inspection.in_force.extend(vows);
    }
}
