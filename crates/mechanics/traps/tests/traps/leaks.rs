//! Two runs that differ only in what is hidden must look the same.

use cursedrl_traps::Tells;
use engine::prelude::*;
use rules::{Command, Direction, Game, Pos, inside};
use testing::probes::{PROBES, answers, arena, steps_and};
use testing::{play, seeds, start};

#[test]
fn a_true_tell_and_a_false_one_answer_alike() {
    let room = r###"map: ["##..", "#@..", "...a"], units: {'a': (kind: "ronin")}"###;
    let commands = steps_and(&["search", "wait", "use limitless 3,2"]);
    let mut lies = arena(&format!(
        r#"{room}, signs: [(sign: "loose_board", at: (2, 1)), (sign: "draught", at: (2, 0))]"#
    ));
    let expected = answers(&lies, &commands);
    let waited = play(&mut lies, "wait");
    for trap in ["needle", "snare", "bell", "incense", "ember", "gate", "rust"] {
        let mut truth = arena(&format!(
            r#"{room}, secrets: [(is: "{trap}_trap", at: (2, 1)), (is: "hidden_door", at: (1, 0))]"#
        ));
        // The door has a second doorstep, under the player.
        let world = inside::world_mut(&mut truth);
        let signs = &mut world.resource_mut::<dungeon::Lying<Id<telegraphs::Sign>>>();
        assert_eq!(signs.take(Pos::new(1, 1), |_| true).len(), 1);
        assert_eq!(answers(&truth, &commands), expected, "{trap}");
        assert_eq!(play(&mut truth, "wait"), waited, "{trap}");
    }
}

#[test]
fn generated_floors_look_the_same_with_their_secrets_taken_out() {
    for seed in seeds() {
        let mut game = start(&PROBES, seed, 3 * (1 + seed as u32 % 4));
        let tells = cursedrl_traps::all_tells(inside::world(&game));
        assert!(!tells.is_empty(), "seed {seed}");
        for tell in tells.iter().step_by(3) {
            let world = inside::world_mut(&mut game);
            let beside = dungeon::nearest(world, tell.pos, |it| {
                it != tell.pos && dungeon::is_open(world, it)
            });
            dungeon::place(world, world.player(), beside.expect("open ground"));
            engine::turn::conclude(world);
            let mut save: serde_json::Value =
                serde_json::from_str(game.snapshot().as_json()).expect("JSON");
            save["resources"].as_object_mut().and_then(|it| it.remove("secrets")).expect("secrets");
            let bare = rules::Snapshot::from_json(save.to_string());
            let bare = Game::restore(&PROBES, &bare).expect("a sound save");
            let way = Direction::towards(game.observe().player.unit.pos, tell.pos).expect("a step");
            let step = Command::step(way);
            let ask = |it: &Game| {
                (it.observe(), it.check(&step), it.health_after(&step), it.check(&Tells::search()))
            };
            assert!(ask(&game) == ask(&bare), "{} of seed {seed}", tell.pos);
        }
    }
}
