use std::fs;
use std::path::{Path, PathBuf};

use testing::entries;

use crate::ROOT;

fn pages(folder: &Path) -> Vec<PathBuf> {
    let within = |path: PathBuf| if path.is_dir() { pages(&path) } else { vec![path] };
    entries(folder)
        .flat_map(within)
        .filter(|it| it.extension().is_some_and(|it| it == "md"))
        .collect()
}

fn prose(page: &Path) -> String {
    fs::read_to_string(page).expect("a page").split("```").step_by(2).collect()
}

/// As GitHub makes them.
fn anchors(page: &Path) -> Vec<String> {
    let anchor = |line: &str| {
        let title = line.trim_start_matches('#').trim().to_lowercase().replace(' ', "-");
        title.replace(|it: char| !it.is_alphanumeric() && !"-_".contains(it), "")
    };
    prose(page).lines().filter(|line| line.starts_with('#')).map(anchor).collect()
}

fn broken_links(page: &Path) -> Vec<String> {
    let (text, own) = (prose(page), anchors(page));
    let is_broken = |link: &&str| {
        let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
        let target = page.with_file_name("").join(file.replace("%20", " "));
        let has = |all: &[String]| anchor.is_empty() || all.iter().any(|it| it == anchor);
        if file.is_empty() {
            !has(&own)
        } else {
            !target.exists() || (!anchor.is_empty() && !has(&anchors(&target)))
        }
    };
    let links = text.split("](").skip(1).flat_map(|it| it.split(')').next());
    links
        .filter(|it| !it.contains("://"))
        .filter(is_broken)
        .map(|it| format!("{}: {it}", page.display()))
        .collect()
}

#[test]
fn every_link_of_the_docs_leads_somewhere() {
    let top = ["README.md", "CHANGELOG.md", "CONTRIBUTING.md"].map(|it| Path::new(ROOT).join(it));
    let all = [pages(&Path::new(ROOT).join("docs")), top.into()].concat();
    assert!(all.len() > 30);
    assert_eq!(Vec::from_iter(all.iter().flat_map(|it| broken_links(it))), [""; 0]);
}

#[test]
fn a_missing_page_or_heading_is_found() {
    let folder = tempfile::tempdir().unwrap();
    let page = folder.path().join("a.md");
    fs::write(&page, "# It's `one`\n[a](#its-one) [b](a.md#its-one) [c](a.md#packs) [d](b.md)")
        .unwrap();
    assert_eq!(broken_links(&page).len(), 2);
}
