//! Rewrites retired words as they are written now, before packs are merged.
//!
//! The rules are RON. `fields` has, by the field or the member that holds them, each retired field
//! with the fields that take its place. `members` has each retired member with those that take its
//! place in the `lists`; `"Name()"` stands only for one that is written with no values.
//!
//! In either, `Old` is the retired value, and `Old(field)` or `Old(field, default)` is one of its
//! fields. `With(field, Member(…))` is left out without that field.

use crate::faults::{Faults, File};
use crate::parse::parse;
use crate::tree::{Node, Pair, Place, Tree, Value};

pub(crate) struct Migrations(Option<Tree>);

/// A retired value, and where its word stands.
struct Old<'a> {
    value: &'a Tree,
    place: Place,
    /// Whether it is a pattern for `Remove`, which says no more than it was given.
    is_pattern: bool,
}

fn get<'a>(node: &'a Node, key: &str) -> Option<&'a Tree> {
    let is_it = |pair: &&Pair| match &pair.key.value {
        Value::Text(name) | Value::Word(name) => name.eq_ignore_ascii_case(key),
        _ => false,
    };
    node.pairs().iter().find(is_it).map(|pair| &pair.value)
}

/// The same sort of value with other pairs or items.
fn rebuilt(node: &Node, place: Place, pairs: Vec<Pair>, items: Vec<Tree>) -> Tree {
    let value = match &node.value {
        Value::Fields(name, _) => Value::Fields(name.clone(), pairs),
        Value::Map(_) => Value::Map(pairs),
        Value::Tuple(name, _) => Value::Tuple(name.clone(), items),
        Value::List(_) => Value::List(items),
        other => other.clone(),
    };
    Node::new(place, value)
}

/// Adds a pair, or unites it with the one that has its key.
fn unite(pairs: &mut Vec<Pair>, new: Pair) {
    match pairs.iter_mut().find(|it| it.key.as_key() == new.key.as_key()) {
        Some(old) if !old.value.pairs().is_empty() && !new.value.pairs().is_empty() => {
            let mut inner = old.value.pairs().to_vec();
            new.value.pairs().iter().for_each(|pair| unite(&mut inner, pair.clone()));
            old.value = rebuilt(&old.value, old.value.place, inner, Vec::new());
        }
        Some(old) => *old = new,
        None => pairs.push(new),
    }
}

fn fields_asked<'a>(template: &'a Node, found: &mut Vec<&'a str>) {
    if template.name() == "Old" {
        found.extend(template.items().first().map(|it| it.name()));
    }
    let values = template.pairs().iter().map(|pair| &pair.value);
    values.chain(template.items()).for_each(|it| fields_asked(it, found));
}

impl Old<'_> {
    /// A field that the old value leaves out keeps what it has in `base`.
    fn fill(&self, template: &Tree, base: Option<&Tree>) -> Option<Tree> {
        let given = |field: &Tree| get(self.value, field.name()).filter(|it| !it.is_none());
        match (template.name(), template.items()) {
            ("Old", []) => return Some(self.value.clone()),
            ("Old", [field, default @ ..]) => {
                let default = default.first().filter(|_| !self.is_pattern);
                let default = default.and_then(|it| self.fill(it, None));
                return given(field).or(base).cloned().or(default);
            }
            ("With", [field, member]) => return given(field).and_then(|_| self.fill(member, base)),
            _ => {}
        }
        let is_taken_away = self.value.is_none() && matches!(template.value, Value::Map(_));
        let pairs = template.pairs().iter().filter_map(|Pair { key, value }| {
            let value = match is_taken_away {
                true => self.value.clone(),
                false => self.fill(value, base.and_then(|it| get(it, &key.as_key())))?,
            };
            Some(Pair { key: Node::new(self.place, key.value.clone()), value })
        });
        let items =
            template.items().iter().enumerate().filter_map(|(index, item)| {
                self.fill(item, base.and_then(|it| it.items().get(index)))
            });
        Some(rebuilt(template, self.place, pairs.collect(), items.collect()))
    }

    fn report_strays(&self, template: &Node, faults: &mut Faults) {
        let mut asked = Vec::new();
        fields_asked(template, &mut asked);
        asked.sort_unstable();
        asked.dedup();
        let is_stray = |key: &&Tree| !asked.is_empty() && !asked.contains(&key.name());
        for key in self.value.pairs().iter().map(|pair| &pair.key).filter(is_stray) {
            faults.add(key.place, crate::unknown(crate::noun("field"), key.name(), asked.clone()));
        }
    }
}

impl Migrations {
    pub fn new(rules: &str) -> Self {
        let file = File { name: String::new(), text: rules.into() };
        Self(parse(&file, 0, &mut Faults::default()).ok().flatten())
    }

    fn rule(&self, section: &str, key: &str) -> Option<&Tree> {
        get(get(self.0.as_ref()?, section)?, key)
    }

    /// `change` in today's words. `base` is what it will be laid over.
    pub fn apply(&self, change: &Tree, base: Option<&Tree>, faults: &mut Faults) -> Tree {
        let changed = self.0.as_ref().and_then(|_| self.walk(change, base, "", false, faults));
        changed.unwrap_or_else(|| change.clone())
    }

    /// None if nothing in it is retired. `field` is the name under which it stands.
    fn walk(
        &self,
        node: &Tree,
        base: Option<&Tree>,
        field: &str,
        is_pattern: bool,
        faults: &mut Faults,
    ) -> Option<Tree> {
        if node.pairs().is_empty() && node.items().is_empty() {
            return None;
        }
        let (mut pairs, mut items, mut changed) = (Vec::new(), Vec::new(), false);
        let is_pattern = is_pattern || node.name() == "Remove";
        let retired = self.rule("fields", if node.name().is_empty() { field } else { node.name() });
        let mut successors = Vec::new();
        for Pair { key, value } in node.pairs() {
            if let Some(template) = retired.and_then(|it| get(it, key.name())) {
                let replaced = value.items().first().filter(|_| value.name() == "Replace");
                let old = Old { value: replaced.unwrap_or(value), place: key.place, is_pattern };
                old.report_strays(template, faults);
                let new = old.fill(template, base.filter(|_| replaced.is_none()));
                successors.extend(new.iter().flat_map(|it| it.pairs()).cloned());
                changed = true;
            } else {
                let base = base.and_then(|it| get(it, key.name()));
                let new = self.walk(value, base, key.name(), is_pattern, faults);
                changed |= new.is_some();
                pairs.push(Pair { key: key.clone(), value: new.unwrap_or_else(|| value.clone()) });
            }
        }
        successors.into_iter().for_each(|pair| unite(&mut pairs, pair));
        let lists = self.0.as_ref().and_then(|it| get(it, "lists"));
        let lists_members = lists.is_some_and(|it| it.items().iter().any(|it| it.name() == field));
        for item in node.items() {
            let new = lists_members.then(|| self.members(item, is_pattern, faults)).flatten();
            let new = new.or_else(|| Some(vec![self.walk(item, None, field, is_pattern, faults)?]));
            changed |= new.is_some();
            items.extend(new.unwrap_or_else(|| vec![item.clone()]));
        }
        changed.then(|| rebuilt(node, node.place, pairs, items))
    }

    /// What takes the place of a member, if it is retired.
    fn members(&self, member: &Tree, is_pattern: bool, faults: &mut Faults) -> Option<Vec<Tree>> {
        let is_bare = member.pairs().is_empty() && member.items().is_empty();
        let bare = || self.rule("members", &format!("{}()", member.name())).filter(|_| is_bare);
        let template = self.rule("members", member.name()).or_else(bare)?;
        // A member that is one record may have been written with that record's own brackets.
        let value = member.items().first().unwrap_or(member);
        let old = Old { value, place: member.place, is_pattern };
        old.report_strays(template, faults);
        let mut new = old.fill(template, None)?.items().to_vec();
        if new.is_empty() {
            new.extend(old.fill(template.items().first()?.items().last()?, None));
        }
        Some(new)
    }
}
