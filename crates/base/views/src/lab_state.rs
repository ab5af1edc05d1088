//! An observation as the lab prints it. Other programs rely on these names: add, and change none.

use std::collections::BTreeMap;

use engine::prelude::*;

use crate::{Json, Observation, Offer, PlayerView, Prompt, UnitView, record, rows};

impl Observation {
    /// It as the lab prints it, with every view's fields.
    pub fn json(&self) -> Json {
        let mut state = Json::default();
        let things = rows(
            &self.things,
            |it| record!(item: it.item.as_ref().map(|item| &item.id), name: &it.look.name, pos: it.pos),
        );
        state
            .set("seed", self.seed.to_string())
            .set("turn", self.turn)
            .set("floor", self.floor)
            .set("outcome", self.outcome)
            .set("unranked", self.unranked)
            .set("units", rows(&self.units, unit_json))
            .set("things", things)
            .set("map", self.map.rows())
            .set("in_dark", self.map.is_dark(self.player.unit.pos))
            .set("prompt", self.prompt.as_ref().map(prompt));
        if let Some(cause) = &self.cause {
            state.set("cause", cause);
        }
        player(&self.player, state.player().set("score", self.score()));
        self.readers().iter().for_each(|it| (it.json)(self, &mut state));
        state
    }

    /// Its floor as the lab's `floors` prints it.
    pub fn floor_json(&self) -> Json {
        let mut state = Json::default();
        state
            .set("seed", self.seed.to_string())
            .set("floor", self.floor)
            .set("map", self.map.rows())
            .set("units", rows(&self.units, unit_json));
        let readers = self.readers().iter().filter(|it| it.names_the_floor);
        readers.for_each(|it| (it.json)(self, &mut state));
        state
    }
}

impl Offer {
    /// Some offers as the lab prints them.
    pub fn json(offers: &[Self]) -> impl Serialize {
        rows(offers, |it| record!(id: &it.id, price: it.price, refusal: &it.refusal))
    }
}

fn prompt(prompt: &Prompt) -> impl Serialize {
    let options = rows(
        &prompt.options,
        |it| record!(command: &it.command, id: &it.id, refusal: &it.refusal, summary: &it.summary, text: &it.text),
    );
    record!(id: &prompt.id, options: options, text: &prompt.look.description, title: &prompt.look.name)
}

fn statuses(unit: &UnitView) -> BTreeMap<&str, u32> {
    unit.statuses.iter().map(|status| (&*status.id, status.amount)).collect()
}

/// A unit as the lab prints it.
pub fn unit_json(unit: &UnitView) -> impl Serialize {
    record!(
        active: &unit.active,
        aware: unit.aware,
        ce: unit.ce,
        hp: unit.hp,
        id: unit.id,
        kind: &unit.kind,
        label: unit.label,
        max_ce: unit.max_ce,
        max_hp: unit.max_hp,
        name: &unit.look.name,
        pos: unit.pos,
        side: unit.side,
        statuses: statuses(unit),
    )
}

fn player(player: &PlayerView, state: &mut Json) {
    let unit = &player.unit;
    let items: BTreeMap<&str, u32> = player.items.iter().map(|it| (&*it.id, it.count)).collect();
    let equipped = player.items.iter().filter(|it| it.equipped).map(|it| &it.id);
    let abilities = rows(
        &player.abilities,
        |it| record!(cost: it.cost, id: &it.id, price: &it.price, refusal: &it.refusal, summary: &it.summary, upkeep: it.upkeep),
    );
    let pack = rows(&player.items, |it| {
        record!(
            count: it.count,
            id: &it.id,
            name: it.title(),
            summary: &it.summary,
            unknown: it.unknown,
            uses: it.uses,
            verbs: &it.verbs,
        )
    });
    state
        .set("name", &unit.look.name)
        .set("clan", &unit.kind)
        .set("pos", unit.pos)
        .set("hp", unit.hp)
        .set("max_hp", unit.max_hp)
        .set("ce", unit.ce)
        .set("max_ce", unit.max_ce)
        .set("attack", unit.attack)
        .set("efficiency", player.efficiency)
        .set("generation", unit.generation)
        .set("regains", player.regains)
        .set("upkeep", player.upkeep)
        .set("power", player.power)
        .set("close_combat", player.close_combat)
        .set("reinforcement", [player.reinforcement.attack, player.reinforcement.defence])
        .set("statuses", statuses(unit))
        .set("active", &unit.active)
        .set("items", items)
        .set("equipped", Vec::from_iter(equipped))
        .set("pack", pack)
        .set("abilities", abilities);
}
