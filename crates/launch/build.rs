//! The English is embedded, and the macro that embeds it does not notice new files.

fn main() {
    println!("cargo::rerun-if-changed=../../assets/text/en");
}
