//! The game.

fn main() -> std::process::ExitCode {
    cursedrl::run(|ruleset| ruleset, |_| {})
}
