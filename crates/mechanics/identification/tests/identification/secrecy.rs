//! Nothing that the player can ask tells one unknown kind from another of its sort.

use std::collections::BTreeMap;

use rules::{Command, Game, UnitId};
use testing::{HAUNTED, disguised, first, stage};

const COMMANDS: [&str; 16] = [
    "read #",
    "drink #",
    "zap #",
    "zap # e",
    "zap # w",
    "zap # 4,0",
    "eat #",
    "equip #",
    "unequip #",
    "throw # e",
    "throw # 4,0",
    "drop #",
    "take #",
    "devour #",
    "identify #",
    "buy #",
];

/// All that can be learned without using an item, with its disguise blanked out.
fn all_that_is_told(game: &Game, id: &str, name: &str) -> String {
    let mut seen = game.observe();
    let (mut things, mut items) = (seen.things.to_vec(), seen.player.items.to_vec());
    let lying = things
        .iter_mut()
        .flat_map(|it| [&mut it.look].into_iter().chain(it.item.as_mut().map(|it| &mut it.look)));
    for look in lying.chain(items.iter_mut().map(|item| &mut item.look)) {
        (look.art, look.colour) = Default::default();
    }
    (seen.things, seen.player.items) = (things.into(), items.into());
    let mut told = format!("{seen:?}");
    for command in COMMANDS.map(|text| Command::new(&text.replace('#', id))) {
        let (quote, health) = (game.check(&command), game.health_after(&command));
        let forecast = game.forecast(UnitId(2), Some(&command));
        told += &format!("\n{command} {quote:?} {health:?} {forecast:?}");
    }
    told.replace(id, "ID").replace(name, "NAME")
}

#[test]
fn all_unknown_kinds_of_a_sort_give_the_same_observation_quotes_refusals_and_forecasts() {
    for (clan, holding) in [("gojo", r#"spare: ["KIND"], statuses: {"insight": 1}"#), ("jogo", "")]
    {
        let mut by_sort: BTreeMap<String, (String, String)> = BTreeMap::new();
        for kind in disguised() {
            let at = if holding.is_empty() { 0 } else { 1 };
            let text = format!(
                r#"(map: ["@..ab.."], player: (clan: "{clan}", hp: 9, {holding}), drops: [(item: "KIND", at: ({at}, 0))],
                    units: {{'a': (kind: "ronin"), 'b': (kind: "ronin")}})"#
            );
            let game = stage(&HAUNTED, 7, &text.replace("KIND", &kind.id));
            let item = game.observe().things[0].clone().item.unwrap();
            let told = all_that_is_told(&game, &item.id, &item.look.name);
            assert!(item.unknown && !told.contains(&kind.id) && !told.contains(&*kind.look.name));
            let (other, expected) =
                by_sort.entry(item.sort.into()).or_insert((kind.id.clone(), told.clone()));
            assert_eq!(told, *expected, "{} and {other}, as {clan}", kind.id);
        }
        assert_eq!(by_sort.len(), 4);
    }
}

#[test]
fn a_true_id_gets_the_same_answer_whether_or_not_the_item_is_carried() {
    let holding =
        |kind: &str| stage(&HAUNTED, 1, &format!(r#"(map: ["@."], player: (spare: ["{kind}"]))"#));
    for (kind, other) in [("mending_elixir", "fury_elixir"), ("might_ring", "hush_ring")] {
        for command in COMMANDS.iter().chain(&["note # x"]) {
            let command = Command::new(&command.replace('#', kind));
            let answer = holding(kind).check(&command);
            assert!(answer.is_err() && answer == holding(other).check(&command), "{command}");
        }
    }
}

#[test]
fn the_pack_is_in_the_order_in_which_things_were_got() {
    let text = r#"(map: ["@"], player: (spare: [FIRST, SECOND]))"#;
    let kinds = ["\"mending_elixir\"", "\"venom_elixir\""];
    let [one, other] = [[0, 1], [1, 0]].map(|[a, b]| {
        stage(&HAUNTED, 1, &text.replace("FIRST", kinds[a]).replace("SECOND", kinds[b]))
    });
    assert_eq!(first(&one).id, other.observe().player.items[1].id);
}
