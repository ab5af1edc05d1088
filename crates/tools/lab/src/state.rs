//! A game's state as JSON. Other programs rely on these names: add to them, and change none.

use rules::{Game, MachineView, Observation, Offer, Report, SceneView, ThingView, UnitView};
use serde_json::{Map, Value, json};

use crate::driver::Answer;

/// The line that `play` prints after a command.
pub fn after(game: &Game, answer: &Answer, reveal: bool) -> Value {
    let mut state = of(&game.observe(), game.checksum().to_string(), answer);
    if reveal {
        state["units"] = units(&game.reveal());
    }
    state
}

/// The same from what the player saw.
pub fn of(seen: &Observation, checksum: String, Answer { result, stopped }: &Answer) -> Value {
    let nothing = Report::default();
    let report = result.as_ref().unwrap_or(&nothing);
    let mut state = json!({
        "ok": result.is_ok(),
        "seed": seen.seed.to_string(),
        "turn": seen.turn,
        "floor": seen.floor,
        "outcome": seen.outcome,
        "checksum": checksum,
        "player": player(seen),
        "units": units(seen),
        "things": list(&seen.things, thing),
        "map": seen.map.rows(),
        "unranked": seen.unranked,
        "domains": list(&seen.domains, |it| {
            json!({"name": it.look.name, "side": it.side, "centre": it.centre, "clashing": it.clashing, "stored": it.stored, "announced": it.announced})
        }),
        "gate": seen.gate.as_ref().map(|it| json!({"name": it.name, "keys_missing": it.keys_missing})),
        "shop": seen.shop.as_deref().map(offers),
        "machine": seen.machine.as_ref().map(machine),
        "territory": territory(seen),
        "omens": list(&seen.omens, |it| {
            json!({"id": it.id, "tiles": it.tiles, "turns": it.turns, "damage": it.damage})
        }),
        "signs": seen.things.iter().filter(|it| it.sign).map(|it| &it.look.art).collect::<Vec<_>>(),
        "in_dark": seen.map.is_dark(seen.player.unit.pos),
        "tells": list(seen.map.tells(), |it| json!({"pos": it.pos, "trap": it.trap, "in_reach": it.in_reach})),
        "traps": traps(seen),
        "scene": seen.scene.as_ref().map(scene),
        "events": report.events,
        "messages": list(&report.messages, |message| message.to_string().into()),
    });
    if let Err(refusal) = result {
        state["error"] = refusal.to_string().into();
    }
    if let Some(stopped) = stopped {
        state["stopped"] = stopped.text.as_str().into();
        state["stop"] = stopped.id.into();
    }
    if let Some(cause) = seen.cause.as_deref() {
        state["cause"] = cause.into();
    }
    state
}

fn list<T>(items: &[T], convert: impl Fn(&T) -> Value) -> Value {
    items.iter().map(convert).collect()
}

fn traps(seen: &Observation) -> Value {
    let trap = |pos| {
        let terrain = seen.map.terrain(pos).filter(|it| it.trap)?;
        Some(json!({"id": terrain.id, "pos": pos, "danger": terrain.danger}))
    };
    seen.map.positions().filter_map(trap).collect()
}

/// A floor that is no territory is the tower itself.
pub fn territory(seen: &Observation) -> &str {
    seen.territory.as_ref().map_or("tower", |territory| &territory.id)
}

fn thing(thing: &ThingView) -> Value {
    json!({"name": thing.look.name, "pos": thing.pos, "item": thing.item.as_ref().map(|it| &it.id)})
}

fn scene(scene: &SceneView) -> Value {
    let choices = list(
        &scene.choices,
        |it| json!({"text": it.text, "summary": it.summary, "refusal": it.refusal, "command": it.command}),
    );
    json!({"id": scene.id, "title": scene.look.name, "text": scene.look.description, "choices": choices})
}

fn machine(machine: &MachineView) -> Value {
    let prizes = list(&machine.prizes, |it| json!({"id": it.id, "collected": it.collected}));
    json!({"payouts": machine.payouts, "bank": machine.bank, "prizes": prizes})
}

fn offers(offers: &[Offer]) -> Value {
    list(offers, |it| json!({"id": it.id, "price": it.price, "refusal": it.refusal}))
}

fn statuses(unit: &UnitView) -> Map<String, Value> {
    unit.statuses.iter().map(|status| (status.id.clone(), status.amount.into())).collect()
}

pub fn units(seen: &Observation) -> Value {
    list(&seen.units, |unit| {
        json!({
            "id": unit.id,
            "label": unit.label,
            "kind": unit.kind,
            "name": unit.look.name,
            "side": unit.side,
            "pos": unit.pos,
            "hp": unit.hp,
            "max_hp": unit.max_hp,
            "ce": unit.ce,
            "max_ce": unit.max_ce,
            "aware": unit.aware,
            "statuses": statuses(unit),
            "active": unit.active,
        })
    })
}

fn player(seen: &Observation) -> Value {
    let player = &seen.player;
    let (unit, progress) = (&player.unit, &player.progress);
    let items: Map<String, Value> =
        player.items.iter().map(|item| (item.id.clone(), item.count.into())).collect();
    let equipped: Vec<&str> =
        player.items.iter().filter(|it| it.equipped).map(|it| &*it.id).collect();
    let abilities = list(
        &player.abilities,
        |it| json!({"id": it.id, "cost": it.cost, "upkeep": it.upkeep, "summary": it.summary, "refusal": it.refusal}),
    );
    let mut state = json!({
        "name": unit.look.name,
        "clan": unit.kind,
        "pos": unit.pos,
        "hp": unit.hp,
        "max_hp": unit.max_hp,
        "ce": unit.ce,
        "max_ce": unit.max_ce,
        "attack": unit.attack,
        "efficiency": player.efficiency,
        "generation": unit.generation,
        "upkeep": player.upkeep,
        "power": player.power,
        "close_combat": player.close_combat,
        "reinforcement": [player.reinforcement.attack, player.reinforcement.defence],
        "grade": progress.grade,
        "points": progress.points,
        "earned": progress.earned,
        "total_earned": progress.total_earned,
        "spent": progress.spent,
        "balls": seen.balls,
        "statuses": statuses(unit),
        "active": unit.active,
        "items": items,
        "equipped": equipped,
        "abilities": abilities,
        "can_advance": progress.can_advance,
        "upgrades": offers(&player.upgrades),
        "lessons": offers(&player.lessons),
        "output": f64::from(player.customization.output) / 100.0,
        "area": player.customization.area,
        "totality_on": player.customization.totality,
        "black_flashes": player.black_flash.map_or(0, |it| it.landed),
    });
    let pack = list(
        &player.items,
        |it| json!({"id": it.id, "name": it.look.name, "count": it.count, "unknown": it.unknown, "summary": it.summary, "uses": it.uses, "verbs": it.verbs}),
    );
    let hunger = player.hunger.as_ref();
    let supplies = [
        ("pack", pack),
        ("free_slots", json!(player.pack.map(|it| it.slots.saturating_sub(it.used)))),
        ("food", json!(hunger.map(|it| it.food))),
        ("appetite", json!(hunger.map(|it| it.appetite))),
        ("regains", player.regains.into()),
        ("coins", json!(player.coins)),
        ("score", player.score().into()),
    ];
    supplies.into_iter().for_each(|(name, value)| state[name] = value);
    state
}
