//! The system packages that Linux needs. Windows and macOS need none.

use std::io::{self, IsTerminal, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use std::{env, fs};

use crate::{Outcome, run};

/// How to tell, without a package manager, that something is there.
#[derive(Clone, Copy)]
pub enum Sign {
    Program(&'static str),
    Headers(&'static str),
    Library(&'static str),
    Folder(&'static str),
}

/// Debian's name for it, and its sign on other systems.
pub type Package = (&'static str, Sign);

pub const TO_BUILD: &[Package] = &[
    ("pkg-config", Sign::Program("pkg-config")),
    ("libasound2-dev", Sign::Headers("alsa")),
    ("libudev-dev", Sign::Headers("libudev")),
    ("libwayland-dev", Sign::Headers("wayland-client")),
    ("libxkbcommon-dev", Sign::Headers("xkbcommon")),
];

pub const TO_PLAY: &[Package] = &[
    ("libxkbcommon-x11-0", Sign::Library("libxkbcommon-x11.so")),
    ("libxcursor1", Sign::Library("libXcursor.so")),
    ("libxi6", Sign::Library("libXi.so")),
    ("libvulkan1", Sign::Library("libvulkan.so")),
    ("mesa-vulkan-drivers", Sign::Folder("/usr/share/vulkan/icd.d")),
    ("libegl1", Sign::Library("libEGL.so")),
    ("libgl1-mesa-dri", Sign::Library("libEGL_mesa.so")),
];

pub const TO_TEST: &[Package] = &[
    ("xvfb", Sign::Program("Xvfb")),
    ("xdotool", Sign::Program("xdotool")),
    ("imagemagick", Sign::Program("import")),
];

pub const TO_CHECK_PYTHON: &[Package] = &[("python3-venv", Sign::Program("python3"))];

/// Installs what is missing on Debian and Ubuntu; on another Linux it names it and carries on.
pub fn ensure(packages: &[Package]) -> Outcome {
    if !cfg!(target_os = "linux") {
        return Ok(());
    }
    let debian = is_debian(&fs::read_to_string("/etc/os-release").unwrap_or_default());
    let absent = |(name, sign): &&Package| if debian { !installed(name) } else { !shows(*sign) };
    let missing: Vec<&str> = packages.iter().filter(absent).map(|(name, _)| *name).collect();
    if missing.is_empty() {
        return Ok(());
    }
    let list = missing.join(" ");
    if !debian {
        eprintln!("These seem to be missing (by their Debian names): {list}\nCarrying on.");
        return Ok(());
    }
    eprintln!("These system packages are missing: {list}");
    let root = output("id", &["-u"]).is_some_and(|id| id.trim() == "0");
    let in_ci = env::var("CI").is_ok_and(|value| !matches!(value.as_str(), "" | "0" | "false"));
    if !root && !in_ci && !agrees() {
        eprintln!("Carrying on without them. To install them: sudo apt-get install {list}");
        return Ok(());
    }
    let apt = || {
        let mut command = Command::new(if root { "env" } else { "sudo" });
        command.args((!root).then_some("env")).args(["DEBIAN_FRONTEND=noninteractive", "apt-get"]);
        command
    };
    // One broken source fails the update, but need not fail the install.
    if let Err(cause) = run(apt().arg("update")) {
        eprintln!("warning: {cause}");
    }
    run(apt().args(["install", "--yes"]).args(missing))
}

fn is_debian(os_release: &str) -> bool {
    (os_release.lines())
        .filter(|line| line.starts_with("ID=") || line.starts_with("ID_LIKE="))
        .any(|line| line.contains("debian") || line.contains("ubuntu"))
}

fn output(program: &str, args: &[&str]) -> Option<String> {
    let output = Command::new(program).args(args).stderr(Stdio::null()).output().ok()?;
    output.status.success().then(|| String::from_utf8_lossy(&output.stdout).into())
}

fn installed(name: &str) -> bool {
    let states = output("dpkg-query", &["--show", "--showformat=${db:Status-Status}\n", name]);
    states.is_some_and(|states| states.lines().any(|state| state == "installed"))
}

fn shows(sign: Sign) -> bool {
    match sign {
        Sign::Program(name) => env::split_paths(&env::var_os("PATH").unwrap_or_default())
            .any(|folder| folder.join(name).is_file()),
        Sign::Headers(name) => output("pkg-config", &["--exists", name]).is_some(),
        Sign::Library(name) => {
            output("/sbin/ldconfig", &["-p"]).is_some_and(|it| it.contains(name))
        }
        Sign::Folder(path) => Path::new(path).is_dir(),
    }
}

fn agrees() -> bool {
    if !io::stdin().is_terminal() {
        return false;
    }
    eprint!("Install them with sudo apt-get? [Y/n] ");
    let mut answer = String::new();
    let read = io::stderr().flush().and_then(|()| io::stdin().read_line(&mut answer));
    read.is_ok_and(|bytes| bytes > 0) && matches!(&*answer.trim().to_lowercase(), "" | "y" | "yes")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn debian_and_its_descendants_are_recognised() {
        assert!(is_debian("NAME=\"Debian\"\nID=debian\n"));
        assert!(is_debian("ID=linuxmint\nID_LIKE=\"ubuntu debian\"\n"));
        assert!(!is_debian("ID=fedora\nHOME_URL=not-debian\n"));
    }
}
