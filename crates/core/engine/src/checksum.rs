//! A fingerprint of a run's whole state.

mod running;

use std::fmt;

pub(crate) use running::LastChecksum;
pub use running::checksum;
use serde_json::Value;

/// FNV-1a over stable names and values. Default values are left out, so a new field or resource
/// does not change the checksum of a run that never uses it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Checksum(pub(crate) u64);

impl Checksum {
    const START: Self = Self(0xcbf2_9ce4_8422_2325);

    /// The fingerprint of a text.
    pub fn of_text(text: &str) -> Self {
        Self::START.bytes(text.as_bytes())
    }

    pub(crate) fn of(value: &Value) -> Self {
        Self::unless_default(value).unwrap_or(Self::START)
    }

    fn bytes(self, bytes: &[u8]) -> Self {
        let step = |hash: u64, byte: &u8| (hash ^ u64::from(*byte)).wrapping_mul(0x100_0000_01b3);
        Self(bytes.iter().fold(self.0, step))
    }

    fn then(self, other: Self) -> Self {
        self.bytes(&other.0.to_le_bytes())
    }

    fn of_list(items: impl Iterator<Item = Self>) -> Option<Self> {
        let mut items = items.peekable();
        items.peek().is_some().then(|| items.fold(Self::of_text("["), Self::then))
    }

    /// Of an object, from those of its [fields](Self::of_field) in the order of their names.
    fn of_object(fields: impl Iterator<Item = Self>) -> Option<Self> {
        let mut fields = fields.peekable();
        fields.peek().is_some().then(|| fields.fold(Self::of_text("{"), Self::then))
    }

    fn of_field(name: &str, value: Option<Self>) -> Option<Self> {
        value.map(|value| Self::of_text(name).then(value))
    }

    fn unless_default(value: &Value) -> Option<Self> {
        match value {
            Value::Null => None,
            Value::Bool(set) => set.then(|| Self::of_text("true")),
            Value::Number(number) => {
                (number.as_f64() != Some(0.0)).then(|| Self::of_text(&number.to_string()))
            }
            Value::String(text) => {
                (!text.is_empty()).then(|| Self::of_text("\"").bytes(text.as_bytes()))
            }
            Value::Array(items) => Self::of_list(items.iter().map(Self::of)),
            Value::Object(fields) => {
                // The order of a JSON map depends on features that another crate may switch on.
                let mut fields = Vec::from_iter(fields);
                fields.sort_by_key(|(name, _)| *name);
                let field =
                    |(name, value): (&String, _)| Self::of_field(name, Self::unless_default(value));
                Self::of_object(fields.into_iter().filter_map(field))
            }
        }
    }
}

impl fmt::Display for Checksum {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn defaults_are_left_out_and_everything_else_counts() {
        let plain = Checksum::of(&json!({"a": [1, 0], "b": "x"}));
        let padded = json!({"a": [1, 0], "b": "x", "new": {"list": [], "count": 0, "on": false}});
        assert_eq!(plain, Checksum::of(&padded));
        assert_ne!(plain, Checksum::of(&json!({"a": [0, 1], "b": "x"})));
        assert_ne!(plain, Checksum::of(&json!({"a": [1, 0], "c": "x"})));
    }

    #[test]
    fn the_algorithm_is_fnv_1a() {
        assert_eq!(Checksum::of_text("a").to_string(), "af63dc4c8601ec8c");
    }
}
