//! What `cargo play`, `cargo verify`, `cargo archive`, `cargo screenshots` and `cargo measure` run.
//! It has no dependencies, so it builds before any system package is there.

mod archive;
mod desktop;
mod game;
mod measure;
mod packages;
mod python;
mod screenshots;
mod tours;

use std::env;
use std::ffi::OsString;
use std::path::PathBuf;
use std::process::{Command, ExitCode, Stdio};

type Outcome<T = ()> = Result<T, String>;

fn main() -> ExitCode {
    let mut args = env::args_os().skip(1);
    let outcome = match args.next().as_ref().and_then(|task| task.to_str()) {
        Some("play") => play(args.collect()),
        Some("verify") if args.next().is_some_and(|step| step == "python") => {
            python::check().map(|()| ExitCode::SUCCESS)
        }
        Some("verify") => verify().map(|()| ExitCode::SUCCESS),
        Some("archive") => archive::make().map(|()| ExitCode::SUCCESS),
        Some("screenshots") => screenshots::take(args).map(|()| ExitCode::SUCCESS),
        Some("measure") => measure::report(args).map(|()| ExitCode::SUCCESS),
        _ => {
            Err("run this as `cargo play`, `verify`, `archive`, `screenshots` or `measure`".into())
        }
    };
    outcome.unwrap_or_else(|cause| {
        eprintln!("error: {cause}");
        ExitCode::FAILURE
    })
}

fn root() -> Outcome<PathBuf> {
    let here = env::var_os("CARGO_MANIFEST_DIR").map(PathBuf::from);
    let root = here.and_then(|here| here.ancestors().nth(3).map(PathBuf::from));
    root.ok_or("run this through cargo".into())
}

fn cargo(args: &str) -> Outcome<Command> {
    let mut command = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    // Build scripts that watch these would see them change, and be run again.
    for (name, _) in env::vars_os() {
        let text = name.to_string_lossy();
        if text.starts_with("CARGO_PKG_") || text.starts_with("CARGO_MANIFEST_") {
            command.env_remove(name);
        }
    }
    command.args(args.split(' ')).current_dir(root()?);
    Ok(command)
}

fn run(command: &mut Command) -> Outcome {
    let status = command.status().map_err(|error| format!("cannot run {command:?}: {error}"))?;
    let words: Vec<_> = command.get_args().map(|arg| arg.to_string_lossy()).collect();
    let name = command.get_program().to_string_lossy();
    status.success().then_some(()).ok_or(format!("`{name} {}` failed", words.join(" ")))
}

/// Builds the game, and says where it is.
fn build_game() -> Outcome<PathBuf> {
    packages::ensure(&[packages::TO_BUILD, packages::TO_PLAY].concat())?;
    // Naming the workspace and an example picks the same features as `cargo verify` does, so the
    // two share one build of Bevy.
    build("--workspace --bin cursedrl --example headless", "cursedrl")
}

/// Builds a selection of targets, and says where one program among them is.
fn build(selection: &str, program: &str) -> Outcome<PathBuf> {
    let words = format!("build --locked {selection} --message-format json-render-diagnostics");
    let output = cargo(&words)?.stderr(Stdio::inherit()).output().map_err(|it| it.to_string())?;
    let report = String::from_utf8_lossy(&output.stdout);
    let built = executable(&report, program).filter(|_| output.status.success());
    built.ok_or(format!("{program} did not build"))
}

fn play(mut flags: Vec<OsString>) -> Outcome<ExitCode> {
    if flags.first().is_some_and(|flag| flag == "--") {
        flags.remove(0);
    }
    let mut game = Command::new(build_game()?);
    let status = game.args(flags).env("BEVY_ASSET_ROOT", root()?).status();
    let code = status.map_err(|error| format!("cannot start the game: {error}"))?.code();
    Ok(code.and_then(|code| u8::try_from(code).ok()).map_or(ExitCode::FAILURE, ExitCode::from))
}

/// Finds a program in cargo's JSON messages, wherever the user keeps the build folder.
fn executable(messages: &str, name: &str) -> Option<PathBuf> {
    (messages.split("\"executable\":\"").skip(1))
        .filter_map(|rest| Some(PathBuf::from(rest.split_once("\",")?.0.replace("\\\\", "\\"))))
        .find(|path| path.file_stem().is_some_and(|stem| stem == name))
}

fn verify() -> Outcome {
    packages::ensure(&[packages::TO_BUILD, packages::TO_PLAY, packages::TO_TEST].concat())?;
    python::check()?;
    for step in [
        "fmt --all --check",
        "clippy --locked --workspace --all-targets -- --deny warnings",
        "clippy --locked --workspace --bin cursedrl --no-default-features -- --deny warnings",
        "test --locked --workspace --no-fail-fast",
    ] {
        eprintln!("\n== cargo {step}");
        run(&mut cargo(step)?)?;
    }
    if !cfg!(target_os = "linux") {
        eprintln!("The real-window smoke test needs Xvfb, so it runs on Linux only.");
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_game_is_found_among_the_other_programs() {
        let messages = r#"{"executable":null,"fresh":true}
{"executable":"/t/é a/examples/headless","fresh":true}
{"executable":"/t/é a/cursedrl.exe","fresh":true}"#;
        assert_eq!(executable(messages, "cursedrl"), Some("/t/é a/cursedrl.exe".into()));
        assert_eq!(executable(messages, "cursedrl-lab"), None);
    }
}
