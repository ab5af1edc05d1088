//! Does with some rules all that a player and a screen would.

use cursedrl_rules::{
    Aim, AimKind, Command, CustomizationView, Direction, Game, Lessons, Observation, Outcome,
    Rules, Scenario, Seed, Setup, Source, Upgrades,
};
use engine::Dice;
use shikigami::TotalityView;
use shop::ShopView;
use vows::Vows;

use crate::File;
use crate::mutation::all_pieces;

const COMMANDS: usize = 40;
/// Far more than any turn that ends needs.
const MOST_EVENTS: usize = 2_000_000;

const ARENA: &str = r#"["@.ab...", "..c..d.", "e...f..", ".g..h.>", "$&....."]"#;

/// Gives the number of turns played.
pub fn play(rules: &Rules, files: &[File], dice: &mut Dice) -> usize {
    let catalog = rules.catalog();
    let mut heroes = Vec::from_iter(catalog.clans.iter().map(|it| it.id.as_str()));
    // It has no clans, and is played as often as one that has four.
    heroes.extend([""; 4].into_iter().filter(|_| rules.name() == "rogue"));
    assert!(!heroes.is_empty());
    let mut turns = 0;
    for clan in heroes {
        let mut setup = Setup::default();
        (setup.seed, setup.clan) = (Seed(dice.roll(0..=9999) as u64), clan.into());
        let floors = Game::new(rules, &setup).expect("every clan can start").observe().floors;
        setup.floor = dice.roll(1..=floors as i32) as u32;
        turns +=
            wander(Game::new(rules, &setup).expect("every floor can be made"), COMMANDS / 4, dice);
        turns += arena(rules, files, clan, dice).map_or(0, |game| wander(game, COMMANDS, dice));
    }
    if !catalog.clans.is_empty()
        && let Ok(pockets) = pachinko::trial(rules.content(), Seed(1), 2)
    {
        assert_eq!(pockets.iter().sum::<u64>(), 2);
    }
    turns
}

/// A crowd of any creatures around a character with any abilities and items. There is none if the
/// terrain has lost a glyph that the map uses.
fn arena(rules: &Rules, files: &[File], clan: &str, dice: &mut Dice) -> Option<Game> {
    let all = all_pieces(files);
    let mut some = |section: &str, count| {
        let mut ids: Vec<&str> =
            all.iter().filter(|it| it.section == section).filter_map(|it| it.id()).collect();
        dice.shuffle(&mut ids);
        ids.into_iter().take(count).collect::<Vec<_>>()
    };
    let [knows, items, traits] = [("abilities", 12), ("items", 6), ("traits", 1)]
        .map(|(section, count)| some(section, count).join(", "));
    let units = ('a'..)
        .zip(some("creatures", 8))
        .map(|(letter, kind)| format!("'{letter}': (kind: {kind})"));
    let (map, own) = match clan {
        "" => (ARENA.replace(['$', '&'], "."), "level: 9".into()),
        _ => (
            ARENA.into(),
            format!(
                "clan: {clan:?}, max_ce: 2000, points: 900, earned: 900, knows: [{knows}], traits: [{traits}]"
            ),
        ),
    };
    let text = format!(
        "(map: {map}, units: {{{}}}, player: (max_hp: 3000, hp: 2000, items: [{items}], {own}))",
        units.collect::<Vec<_>>().join(", ")
    );
    let scenarios = Scenario::read(rules, &Source::new("arena.ron", text.into_bytes()))
        .expect("a sound scenario");
    scenarios[0].start(None, "").ok()
}

fn wander(mut game: Game, commands: usize, dice: &mut Dice) -> usize {
    for step in 0..commands {
        let seen = game.observe();
        if seen.outcome != Outcome::Playing {
            break;
        }
        let command = choose(&seen, dice);
        if let Some(enemy) =
            dice.pick(&seen.enemies().collect::<Vec<_>>()).filter(|_| step % 16 == 1)
        {
            _ = game.forecast(enemy.id, (step % 32 == 1).then_some(&command));
            _ = game.finisher(enemy.id);
            _ = game.health_after(&command);
        }
        let quote = game.check(&command);
        let report = game.play(&command);
        assert_eq!(quote.is_ok(), report.is_ok(), "{command}");
        assert!(report.map_or(0, |report| report.events.len()) < MOST_EVENTS, "{command}");
    }
    let restored = Game::restore(game.rules(), &game.snapshot()).expect("its own snapshot");
    assert_eq!(restored.reveal().turn, game.reveal().turn);
    game.observe().turn as usize
}

fn choose(seen: &Observation, dice: &mut Dice) -> Command {
    let (player, way) = (&seen.player, Direction::ALL[dice.roll(0..=7) as usize]);
    let usable = player.abilities.iter().chain(&player.tool).filter(|it| it.refusal.is_none());
    let offers = player
        .list::<Upgrades>()
        .iter()
        .chain(player.list::<Lessons>())
        .chain(seen.list::<ShopView>());
    let chosen = match dice.roll(0..=11) {
        0..=5 => dice.pick(&usable.collect::<Vec<_>>()).map(|&ability| {
            let aim = match ability.aim {
                AimKind::Enemy => {
                    dice.pick(&ability.targets).map_or(Aim::None, |&it| Aim::Tile(it))
                }
                AimKind::Direction => Aim::Direction(way),
                AimKind::Amount => {
                    dice.pick(&ability.amounts).map_or(Aim::None, |it| Aim::Amount(it.amount))
                }
                _ => Aim::None,
            };
            let is_tool = player.tool.as_ref().is_some_and(|tool| std::ptr::eq(tool, ability));
            if is_tool { Command::tool(aim) } else { Command::ability(&ability.id, aim) }
        }),
        6 => {
            let mut errands = vec![
                Command::reinforce(
                    dice.roll(0..=player.reinforcement.limit),
                    dice.roll(0..=player.reinforcement.limit),
                ),
                CustomizationView::set_area(true),
                TotalityView::set(true),
                Command::stairs(),
            ];
            errands.extend(
                dice.pick(&CustomizationView::of(player).outputs)
                    .map(|&it| CustomizationView::set_output(it)),
            );
            errands.extend(dice.pick(&player.items).map(|item| Command::equip(&item.id)));
            errands.extend(player.list::<Vows>().iter().map(|vow| vow.command.clone()));
            dice.pick(&errands).cloned()
        }
        7 => dice.pick(&offers.collect::<Vec<_>>()).map(|offer| offer.command.clone()),
        8 => Some(Command::wait()),
        _ => None,
    };
    chosen.unwrap_or(Command::step(way))
}
