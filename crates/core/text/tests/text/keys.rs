//! Every key in the project's sources and content is in its file of English, and the reverse.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use cursedrl_text::{Entry, ParsedFile};
use proc_macro2::{Spacing, TokenStream, TokenTree};

type Names<'a> = BTreeSet<&'a str>;

fn read(path: &Path) -> String {
    fs::read_to_string(path).unwrap_or_else(|error| panic!("{}: {error}", path.display()))
}

fn files(folder: &Path, extension: &str) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).expect("a folder").flatten().map(|entry| entry.path());
    let within = |path: PathBuf| match path.is_dir() {
        true => files(&path, extension),
        false => Vec::from_iter(path.extension().is_some_and(|it| it == extension).then_some(path)),
    };
    paths.flat_map(within).collect()
}

/// What one Rust file says of text.
#[derive(Default)]
struct Uses {
    /// The key and the argument names of each `text!`.
    calls: Vec<(String, Vec<String>)>,
    /// The argument names of each `text!` to which a macro gives its key. Any literal may be that.
    open_calls: Vec<Vec<String>>,
    literals: Vec<String>,
    /// The static, the name and the path of each `TextFile`.
    declared: Vec<[String; 3]>,
}

fn literals(tokens: &[TokenTree]) -> Vec<String> {
    let within = |token: &TokenTree| match token {
        TokenTree::Group(group) => literals(&Vec::from_iter(group.stream())),
        TokenTree::Literal(literal) => vec![literal.to_string().trim_matches('"').into()],
        _ => Vec::new(),
    };
    tokens.iter().flat_map(within).collect()
}

fn scan(stream: TokenStream, uses: &mut Uses) {
    use TokenTree::{Group, Ident, Literal, Punct};
    let tokens = Vec::from_iter(stream);
    let is_mark = |token: &TokenTree, mark| matches!(token, Punct(it) if it.as_char() == mark);
    for start in 0..tokens.len() {
        match &tokens[start..] {
            [Ident(name), bang, Group(call), ..]
                if (name == "text" || name == "label") && is_mark(bang, '!') =>
            {
                let call = Vec::from_iter(call.stream());
                let argument = |three: &[TokenTree]| match three {
                    [comma, Ident(name), Punct(next)] if is_mark(comma, ',') => {
                        let joined = next.spacing() == Spacing::Joint;
                        (next.as_char() == '=' && !joined).then(|| name.to_string())
                    }
                    _ => None,
                };
                let names = call.windows(3).filter_map(argument).collect();
                match &call[..] {
                    [Literal(_), ..] => uses.calls.push((literals(&call).remove(0), names)),
                    _ => uses.open_calls.push(names),
                }
            }
            [Ident(word), Ident(name), rest @ ..] if word == "static" => {
                let item = rest.split(|it| is_mark(it, ';')).next().unwrap_or_default();
                if let [file, path] = &literals(item)[..]
                    && path.ends_with(".ftl")
                {
                    uses.declared.push([name.to_string(), file.clone(), path.clone()]);
                }
            }
            [Literal(_), ..] => uses.literals.extend(literals(&tokens[start..=start])),
            [Group(group), ..] => scan(group.stream(), uses),
            _ => {}
        }
    }
}

/// A file of English, and what is wrong with its use.
struct Audit<'a> {
    entries: BTreeMap<&'a str, Entry<'a>>,
    used: Names<'a>,
    faults: Vec<String>,
}

impl<'a> Audit<'a> {
    fn new(file: &'a ParsedFile) -> Self {
        let entries = file.entries().map(|entry| (entry.id, entry)).collect();
        Self { entries, used: Names::new(), faults: Vec::new() }
    }

    /// Notes that a message is used, and gives the variables that it needs.
    fn reach(&mut self, key: &str) -> Option<Names<'a>> {
        let Some(entry) = self.entries.get(key) else {
            self.faults.push(format!("`{key}` is missing"));
            return None;
        };
        self.used.insert(entry.id);
        let (is_term, mut variables) = (entry.is_term, Names::from_iter(entry.variables.clone()));
        for other in entry.references.clone() {
            variables.extend(self.reach(other).unwrap_or_default());
        }
        Some(if is_term { Names::new() } else { variables })
    }

    fn call(&mut self, key: &str, passed: &[String]) {
        let Some(needed) = self.reach(key) else { return };
        for name in needed.iter().filter(|name| !passed.iter().any(|it| it == *name)) {
            self.faults.push(format!("`{key}` uses ${name}, which a call does not pass"));
        }
        let is_idle =
            |name: &&String| !needed.contains(&***name) && !self.entries[key].offers(name);
        for name in Vec::from_iter(passed.iter().filter(is_idle)) {
            self.faults
                .push(format!("`{key}` is passed ${name}, which neither it nor its comment has"));
        }
    }

    fn file(&mut self, uses: &Uses) {
        uses.calls.iter().for_each(|(key, passed)| self.call(key, passed));
        let keys =
            Vec::from_iter(uses.literals.iter().filter(|it| self.entries.contains_key(&***it)));
        for passed in &uses.open_calls {
            keys.iter().for_each(|key| self.call(key, passed));
        }
    }

    fn finish(mut self) -> Vec<String> {
        let unused = self.entries.keys().filter(|id| !self.used.contains(*id));
        self.faults.extend(unused.map(|id| format!("`{id}` is unused")));
        self.faults
    }
}

/// Every fault of the project in a folder.
fn faults(top: &Path) -> Vec<String> {
    let top = top.canonicalize().expect("a folder");
    let mut sources = BTreeMap::new();
    for path in ["crates", "examples"].iter().flat_map(|it| files(&top.join(it), "rs")) {
        let (text, mut uses) = (read(&path), Uses::default());
        if text.contains("text!") || text.contains("label!") || text.contains(".ftl") {
            scan(text.parse().expect("Rust"), &mut uses);
            sources.insert(path, uses);
        }
    }
    let english = top.join("assets/text/en");
    // For each file, the Rust files that have it as their crate's `TEXT`, or only include it.
    let mut owners: BTreeMap<PathBuf, Vec<(&Path, bool)>> =
        files(&english, "ftl").into_iter().map(|path| (path, Vec::new())).collect();
    let mut faults = Vec::new();
    for (source, uses) in &sources {
        for [item, name, path] in &uses.declared {
            let path = source.with_file_name(path).canonicalize().expect("a file of English");
            if path.starts_with(&english) && path != english.join(format!("{name}.ftl")) {
                faults.push(format!("{}: it is included as `{name}`", path.display()));
            }
            owners.entry(path).or_default().push((source, item == "TEXT"));
        }
    }
    let content =
        String::from_iter(files(&top.join("assets/content"), "ron").iter().map(|it| read(it)));
    let marks =
        content.lines().filter(|it| !it.starts_with("//")).flat_map(|it| it.split("{@").skip(1));
    let marks = Names::from_iter(marks.filter_map(|rest| rest.split('}').next()));
    let mut wordings: BTreeMap<&str, usize> = marks.iter().map(|&mark| (mark, 0)).collect();
    for (path, owners) in &owners {
        let mut tell = |fault: String| faults.push(format!("{}: {fault}", path.display()));
        let file = match ParsedFile::new(&read(path)) {
            Ok(file) => file,
            Err(errors) => {
                errors.iter().for_each(|it| tell(format!("line {}: {}", it.line, it.reason)));
                continue;
            }
        };
        let mut audit = Audit::new(&file);
        for &(root, _) in owners.iter().filter(|(_, is_text)| *is_text) {
            let is_alone = !root.ends_with("lib.rs") && !root.ends_with("main.rs");
            let within = if is_alone { root } else { root.parent().expect("a folder") };
            let own = sources.iter().filter(|(source, _)| source.starts_with(within));
            own.for_each(|(_, uses)| audit.file(uses));
        }
        let words_events = owners.iter().any(|(_, is_text)| !is_text);
        for id in file.entries().map(|entry| entry.id) {
            let named = wordings.get_mut(id).filter(|_| words_events).map(|times| *times += 1);
            if named.is_some() || id.starts_with("event-") {
                audit.reach(id);
            }
        }
        audit.finish().into_iter().for_each(&mut tell);
    }
    let astray = wordings.iter().filter(|(_, times)| **times != 1);
    faults.extend(astray.map(|(key, times)| format!("{{@{key}}} is in {times} files of messages")));
    faults
}

#[test]
fn the_sources_and_the_files_of_english_agree() {
    let faults = faults(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../../.."));
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn each_kind_of_disagreement_is_found() {
    let file =
        ParsedFile::new("a = { $x } { b }\nb = { $y }\n# $z is spare.\nc = c\nd = d").unwrap();
    let (mut audit, mut uses) = (Audit::new(&file), Uses::default());
    let code =
        r#"f(text!("a", x = g(1, v == 2), w = text!("c", z = 1)), text!("e")) // text!("d")"#;
    scan(code.parse().unwrap(), &mut uses);
    audit.file(&uses);
    let expected = [
        "`a` uses $y, which a call does not pass",
        "`a` is passed $w, which neither it nor its comment has",
        "`e` is missing",
        "`d` is unused",
    ];
    assert_eq!(audit.finish(), expected);
}
