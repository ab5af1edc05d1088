//! What a designer reads and copies: the docs, the reference pages and the sample packs.

mod cookbook;
mod fifth_clan;
mod links;
mod pages;
mod red_thread;

use std::process::Command;

/// Tests run in the lab's own folder.
const ROOT: &str = "../../..";

/// The lab's exit code, and all that it said.
fn lab(args: &[&str]) -> (i32, String) {
    let output = Command::new(env!("CARGO_BIN_EXE_cursedrl-lab")).args(args).output();
    let output = output.expect("the lab is built");
    let said = String::from_utf8([output.stdout, output.stderr].concat()).expect("UTF-8");
    (output.status.code().expect("the lab exits by itself"), said)
}
