//! Lints and type-checks the Python, with tools kept in a virtual environment in the build folder.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use crate::{Outcome, packages, root, run};

const PINS: &str = include_str!("../python-tools.txt");

pub fn check() -> Outcome {
    let folder = environment()?;
    for step in ["ruff check .", "mypy --strict ."] {
        eprintln!("\n== {step}");
        let mut tool = module(&interpreter(&folder), step);
        tool.env("RUFF_CACHE_DIR", folder.join("ruff-cache"));
        run(tool.env("MYPY_CACHE_DIR", folder.join("mypy-cache")).current_dir(root()?))?;
    }
    Ok(())
}

fn module(python: &Path, words: &str) -> Command {
    let mut command = Command::new(python);
    command.arg("-m").args(words.split(' '));
    command
}

fn interpreter(folder: &Path) -> PathBuf {
    folder.join(if cfg!(windows) { "Scripts/python.exe" } else { "bin/python" })
}

fn works(command: &mut Command) -> bool {
    command.output().is_ok_and(|output| output.status.success())
}

/// The folder of the environment, which is made anew if the pins have changed or it is broken.
fn environment() -> Outcome<PathBuf> {
    let build = env::var_os("CARGO_TARGET_DIR").unwrap_or("target".into());
    let folder = root()?.join(build).join("python-tools");
    let installed = folder.join("installed.txt");
    let is_current = fs::read_to_string(&installed).is_ok_and(|pins| pins == PINS);
    if is_current && works(&mut module(&interpreter(&folder), "mypy --version")) {
        return Ok(folder);
    }
    eprintln!("Installing ruff and mypy in {}", folder.display());
    install(&folder).map_err(|cause| {
        format!(
            "the Python cannot be checked: {cause}\nThe first check needs Python 3.10 or later with \
             its `venv` module, and a connection to PyPI."
        )
    })?;
    fs::write(installed, PINS).map_err(|error| error.to_string())?;
    Ok(folder)
}

fn install(folder: &Path) -> Outcome {
    const SUITS: &str = "import ensurepip, sys, venv; sys.exit(sys.version_info < (3, 10))";
    let suits = |name: &&str| works(Command::new(name).args(["-c", SUITS]));
    let find = || ["python3", "python", "py"].into_iter().find(suits);
    if find().is_none() {
        packages::ensure(packages::TO_CHECK_PYTHON)?;
    }
    let python = find().ok_or("no Python that suits is on the PATH")?;
    run(module(Path::new(python), "venv --clear").arg(folder))?;
    let pip = "pip install --quiet --disable-pip-version-check --only-binary :all:";
    run(module(&interpreter(folder), pip).args(PINS.lines().filter(|it| !it.starts_with('#'))))
}
