//! What a scenario's step says must be true, checked against the JSON that `play` would print.

use rules::{Text, text};
use serde_json::Value;

/// `PATH=VALUE`, or `PATH~TEXT` and `PATH!~TEXT` for holding or lacking a text.
pub struct Expectation<'a> {
    path: &'a str,
    operator: &'static str,
    wanted: &'a str,
}

impl<'a> Expectation<'a> {
    pub fn parse(text: &'a str) -> Result<Self, Text> {
        let split = |operator| {
            text.split_once(operator).map(|(path, wanted)| Self { path, operator, wanted })
        };
        let found = ["=", "!~", "~"].into_iter().find_map(split);
        found.ok_or_else(|| text!("test-bad-expectation", text = text))
    }

    pub fn foresees_refusal(&self) -> bool {
        self.path == "ok" || self.path == "error"
    }

    pub fn check(&self, state: &Value) -> Result<(), Text> {
        let Self { path, operator, wanted } = *self;
        let found = look_up(state, path).ok_or_else(|| text!("test-no-path", path = path))?;
        let shown = show(&found);
        let holds = match (operator, wanted) {
            ("=", "yes") => is_there(&found),
            ("=", "no") => !is_there(&found),
            ("=", _) => shown == wanted,
            _ => shown.replace(' ', "_").contains(wanted) == (operator == "~"),
        };
        holds.then_some(()).ok_or_else(|| {
            text!("test-unmet", expectation = [path, operator, wanted].concat(), value = shown)
        })
    }
}

fn show(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Array(items) => items.iter().map(show).collect::<Vec<_>>().join(","),
        other => other.to_string(),
    }
}

fn is_there(value: &Value) -> bool {
    match value {
        Value::Array(items) => !items.is_empty(),
        _ => !matches!(show(value).as_str(), "null" | "false" | "0" | "gone" | "{}"),
    }
}

/// A path begins at the state, at the player, or at the first unit with that label or kind.
fn look_up(state: &Value, path: &str) -> Option<Value> {
    let mut steps = path.split('.');
    let head = steps.next()?;
    let units = state["units"].as_array()?;
    if head == "count" {
        let kind = steps.next()?;
        return Some(units.iter().filter(|unit| unit["kind"] == kind).count().into());
    }
    let start = match state.get(head).or(state["player"].get(head)) {
        Some(value) => value,
        None => match units.iter().find(|unit| unit["label"] == head || unit["kind"] == head) {
            Some(_) if head == path => return Some("alive".into()),
            None if head == path => return Some("gone".into()),
            unit => unit?,
        },
    };
    steps.try_fold(start.clone(), |holder, name| match &holder {
        // Records with no id go by their place.
        Value::Array(items)
            if items.first().is_some_and(|it| it.is_object() && it.get("id").is_none())
                && name.parse::<usize>().is_ok() =>
        {
            items.get(name.parse::<usize>().ok()?).cloned()
        }
        Value::Array(items) => {
            match items.iter().find(|item| item.get("id").is_some_and(|id| show(id) == name)) {
                Some(item) => Some(item.clone()),
                None => Some(items.iter().any(|item| item == name).into()),
            }
        }
        // A table of counts leaves out what there is none of.
        Value::Object(fields) if fields.values().all(Value::is_number) => {
            Some(fields.get(name).cloned().unwrap_or(0.into()))
        }
        _ => holder.get(name).cloned(),
    })
}
