use std::sync::LazyLock;

use cursedrl_assist::{Activity, Plan, Stop, Upkeep};
use rules::{Command, Game, Rules, Scenario, Source};

static CLASSIC: LazyLock<Rules> = LazyLock::new(|| Rules::classic().expect("sound content"));

pub fn classic() -> &'static Rules {
    &CLASSIC
}

/// A scenario of these rows, with more fields after the map.
pub fn game(rows: &[impl AsRef<str>], fields: &str) -> Game {
    let rows: Vec<&str> = rows.iter().map(AsRef::as_ref).collect();
    let source = Source::new("case.ron", format!("(map: {rows:?}, {fields})").into_bytes());
    let read = Scenario::read(classic(), &source).expect("a valid scenario");
    read[0].start(None, "").expect("a scenario that starts")
}

/// Carries a plan out, and gives its commands and why it ended.
pub fn follow(game: &mut Game, plan: Plan, upkeep: Upkeep) -> (Vec<Command>, Stop) {
    let mut activity = match Activity::begin(plan, upkeep, &game.observe()) {
        Ok(activity) => activity,
        Err(stop) => return (Vec::new(), stop),
    };
    let mut commands = Vec::new();
    loop {
        commands.push(activity.command().clone());
        assert!(commands.len() < 3000, "{plan:?} never ends");
        let report = game.play(activity.command()).expect("a legal command");
        if let Err(stop) = activity.advance(&game.observe(), &report) {
            return (commands, stop);
        }
    }
}

/// A stop's name for scripts, and its words.
pub fn told(stop: Stop) -> String {
    format!("{}: {stop}", stop.id())
}
