//! How fast each land's floors are made: `cargo bench -p cursedrl-rules --bench lands`.

use criterion::{BatchSize, Criterion};
use cursedrl_rules::{Command, Game, Rules, Ruleset, Seed, Setup, Source};
use lands::Land;

/// As in the lab.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// Times the last command, which makes a floor, on a new seed each time.
fn make(criterion: &mut Criterion, rules: &Rules, name: &str, commands: &[Command]) {
    let Some((last, before)) = commands.split_last() else { return };
    let mut seeds = (0..).map(Seed);
    let mut start = || {
        let mut setup = Setup::default();
        setup.seed = seeds.next().expect("seeds never end");
        let mut game = Game::new(rules, &setup).expect("a legal setup");
        before.iter().for_each(|it| _ = game.play(it).expect("the way is open"));
        game
    };
    criterion.bench_function(name, |bench| {
        bench.iter_batched_ref(
            &mut start,
            |game| game.play(last).expect("the way is open"),
            BatchSize::NumIterations(16),
        );
    });
}

fn main() {
    let mut criterion = Criterion::default().configure_from_args();
    let load = |packs| Ruleset::haunted().load(packs).expect("the content is sound");
    let leap = |floor: i32| Command::new(&format!("debug floor {floor}"));
    let rules = load(Vec::new());
    for (id, land) in rules.content().table::<Land>().iter() {
        let first = (1..).find(|&it| land.floors.contains(it)).expect("a land has floors");
        let commands =
            [Command::new(&format!("debug land {id}")), leap(first + 1), leap(first + 2)];
        for count in 1..=commands.len() {
            make(&mut criterion, &rules, &format!("{id}/{count}"), &commands[..count]);
        }
    }
    let pack = Source::new("pack", b"(route: (offered: 0))".to_vec());
    let rules = load(vec![vec![pack]]);
    for floor in [2, 8, 14] {
        make(&mut criterion, &rules, &format!("no land/{floor}"), &[leap(floor)]);
    }
    criterion.final_summary();
}
