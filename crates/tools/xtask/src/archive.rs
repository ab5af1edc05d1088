//! `cargo archive`: both programs, built for release, in one file that needs no checkout.

use std::env::consts::{ARCH, OS};
use std::fs;
use std::path::Path;
use std::process::Command;

use crate::{Outcome, build, packages, root, run};

const PROGRAMS: [&str; 2] = ["cursedrl", "cursedrl-lab"];
/// From the checkout, and their names in the archive.
const PAPERS: [(&str, &str); 3] = [
    ("docs/manual.md", "manual.md"),
    ("assets/fonts/OFL.txt", "font-licence.txt"),
    ("assets/fonts/DejaVu.txt", "font-licence-dejavu.txt"),
];

pub fn make() -> Outcome {
    packages::ensure(packages::TO_BUILD)?;
    let name = format!("cursedrl-{}-{OS}-{ARCH}", env!("CARGO_PKG_VERSION"));
    let out = root()?.join("target/archive");
    let folder = out.join(&name);
    _ = fs::remove_dir_all(&folder);
    fs::create_dir_all(&folder)
        .map_err(|error| format!("cannot make {}: {error}", folder.display()))?;

    // One at a time, as `cargo install` does, so that the lab gets none of the window's features.
    for program in PROGRAMS {
        let built = build(&format!("--release --package {program}"), program)?;
        copy(&built, &folder.join(built.file_name().unwrap_or_default()))?;
    }
    for (from, to) in PAPERS {
        copy(&root()?.join(from), &folder.join(to))?;
    }

    // The tar of Windows writes zip files too; that of Git, which may come first on the path, cannot.
    let (tar, file) = match std::env::var_os("SystemRoot").filter(|_| cfg!(windows)) {
        Some(system) => (Path::new(&system).join("System32/tar.exe"), format!("{name}.zip")),
        None => ("tar".into(), format!("{name}.tar.gz")),
    };
    run(Command::new(tar).args(["-caf", &file, &name]).current_dir(&out))?;
    _ = fs::remove_dir_all(&folder);
    println!("{}", out.join(file).display());
    Ok(())
}

fn copy(from: &Path, to: &Path) -> Outcome {
    fs::copy(from, to).map(drop).map_err(|error| format!("cannot copy {}: {error}", from.display()))
}
