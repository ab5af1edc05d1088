//! The difference between two JSON values.
//!
//! A patch is a plain value, which replaces; `[value]`, which replaces with a list or an object; or
//! an object of patches, by key or by index. For a list, `"#"` gives a new length.

use serde_json::{Map, Value};

const LENGTH: &str = "#";

/// None if they are equal.
pub(super) fn between(old: &Value, new: &Value) -> Option<Value> {
    let changes: Map<String, Value> = match (old, new) {
        _ if old == new => return None,
        (Value::Object(old), Value::Object(new)) if old.keys().eq(new.keys()) => {
            let change =
                |((key, new), old): ((&String, _), _)| Some((key.clone(), between(old, new)?));
            new.iter().zip(old.values()).filter_map(change).collect()
        }
        (Value::Array(old), Value::Array(new)) => {
            let change = |(index, new): (usize, &Value)| {
                let patch =
                    old.get(index).map_or_else(|| Some(replacing(new)), |old| between(old, new));
                Some((index.to_string(), patch?))
            };
            let length = (old.len() != new.len()).then(|| (LENGTH.into(), new.len().into()));
            new.iter().enumerate().filter_map(change).chain(length).collect()
        }
        _ => return Some(replacing(new)),
    };
    Some(changes.into())
}

fn replacing(new: &Value) -> Value {
    if new.is_object() || new.is_array() { vec![new.clone()].into() } else { new.clone() }
}

/// None if the patch was not made for this value.
pub(super) fn apply(value: &mut Value, patch: Value) -> Option<()> {
    match (value, patch) {
        (Value::Object(fields), Value::Object(changes)) => {
            changes.into_iter().try_for_each(|(key, patch)| apply(fields.get_mut(&key)?, patch))?;
        }
        (Value::Array(items), Value::Object(mut changes)) => {
            if let Some(length) = changes.remove(LENGTH) {
                let length = usize::try_from(length.as_u64()?).ok();
                // Each new item has a patch of its own, which also bounds the growth.
                items.resize(length.filter(|&it| it <= items.len() + changes.len())?, Value::Null);
            }
            for (index, patch) in changes {
                apply(items.get_mut(index.parse::<usize>().ok()?)?, patch)?;
            }
        }
        (_, Value::Object(_)) => return None,
        (value, Value::Array(mut one)) => *value = one.pop()?,
        (value, plain) => *value = plain,
    }
    Some(())
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    fn values() -> impl Strategy<Value = Value> {
        let plain = prop_oneof![
            Just(Value::Null),
            (0..3).prop_map(Value::from),
            "[a#]".prop_map(Value::from)
        ];
        plain.prop_recursive(3, 24, 3, |inner| {
            let fields = prop::collection::btree_map("[a#0]", inner.clone(), 0..3);
            prop_oneof![
                prop::collection::vec(inner, 0..4).prop_map(Value::from),
                fields.prop_map(Value::from_iter)
            ]
        })
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(6), failure_persistence: None, ..ProptestConfig::with_cases(2000) })]

        #[test]
        fn a_patch_turns_the_old_into_the_new(mut old in values(), new in values()) {
            if let Some(patch) = between(&old, &new) {
                prop_assert!(apply(&mut old, patch).is_some());
            }
            prop_assert_eq!(old, new);
        }
    }
}
