//! Frames in the layout of format 1. A run that began under it goes on in the same recording, so each
//! frame is told by itself.

use std::borrow::Cow;

use serde_json::Value;

/// The observation of a frame, in today's layout.
pub(super) fn upgrade(seen: &Value) -> Cow<'_, Value> {
    if seen.get("prompt").is_some() || !seen["player"].is_object() {
        return Cow::Borrowed(seen);
    }
    let mut new = seen.clone();
    new["prompt"] = seen["scene"].clone();
    new["player"]["totality"] = seen["player"]["customization"]["totality"].clone();
    Cow::Owned(new)
}
