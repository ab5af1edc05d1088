//! `--language`, which every command takes.

use std::path::PathBuf;

use clap::{Arg, ArgAction, ArgMatches, Command};
use launch::{LanguageFlag, read_language};
use rules::Problems;

/// Gives `--content` to the commands that read no content, so that they can find a language.
pub fn offer_packs(lab: Command) -> Command {
    let packs = Arg::new("content").long("content").value_name("PATH").action(ArgAction::Append);
    let packs = packs.value_parser(launch::pack_folder());
    let packs = packs.help("A pack to read the language from; may be repeated");
    lab.mut_subcommands(|command| {
        let has_packs = command.get_arguments().any(|it| it.get_id() == "content");
        if has_packs { command } else { command.arg(&packs) }
    })
}

/// Puts the language in force, with the text of the packs that the command names.
pub fn choose(flag: &LanguageFlag, matches: &ArgMatches) -> Result<(), Problems> {
    let Some((command, matches)) = matches.subcommand() else { return Ok(()) };
    let ids: &[&str] = if command == "check" { &["content", "folder"] } else { &["content"] };
    let folders = ids.iter().filter_map(|id| matches.get_many::<PathBuf>(id)).flatten();
    match read_language(&flag.tag, &Vec::from_iter(folders.cloned())) {
        Ok(language) => language.make_present(),
        // `check` lists the faults in files itself.
        Err(Problems(all)) if command == "check" && all.iter().all(|it| !it.file.is_empty()) => {}
        Err(problems) => return Err(problems),
    }
    Ok(())
}
