//! Fluent's messages in one language.

use std::fmt;
use std::sync::Arc;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use unic_langid::LanguageIdentifier;

use crate::limits::{LONGEST_WORDING, MOST_BRACKETS};
use crate::made_up;
use crate::names::Names;

/// The one function that a message can call.
pub(crate) const SIGNED: &str = "SIGNED";

pub(crate) struct Bundle(FluentBundle<Arc<FluentResource>>);

impl Bundle {
    /// A message in a later file takes the place of an earlier one's.
    pub fn new<'a>(
        locale: LanguageIdentifier,
        made_up: bool,
        files: impl IntoIterator<Item = &'a Arc<FluentResource>>,
    ) -> Self {
        let mut bundle = FluentBundle::new_concurrent(vec![locale]);
        // The marks that isolate each argument would reach terminals, JSON and CSV.
        bundle.set_use_isolating(false);
        bundle.set_transform(made_up.then_some(made_up::accent));
        bundle.add_function(SIGNED, signed).expect("a new bundle has no functions");
        files.into_iter().for_each(|file| bundle.add_resource_overriding(file.clone()));
        Self(bundle)
    }

    pub fn has(&self, id: &str) -> bool {
        self.0.has_message(id)
    }

    /// The variables of a message, and of the messages that it refers to.
    pub fn variables<'a>(&'a self, id: &str) -> Vec<&'a str> {
        let mut names = Names::default();
        let visit = |id: &str, names: &mut Names<'a>| {
            if let Some(message) = self.0.get_message(id) {
                message.value().into_iter().for_each(|value| names.add(value));
                message.attributes().for_each(|attribute| names.add(attribute.value()));
            }
        };
        visit(id, &mut names);
        for index in 0..MOST_BRACKETS {
            let Some(&other) = names.messages.get(index) else { break };
            visit(other, &mut names);
        }
        names.variables
    }

    /// Adds as much of a message as can be worded, and says whether that is all of it.
    pub fn write(&self, id: &str, args: &FluentArgs, out: &mut String) -> bool {
        let Some(pattern) = self.0.get_message(id).and_then(|it| it.value()) else { return false };
        let (mut errors, mut out) = (Vec::new(), Limited { room: LONGEST_WORDING, out });
        self.0.write_pattern(&mut out, pattern, Some(args), &mut errors).is_ok()
            && errors.is_empty()
    }
}

/// Messages that each repeat their arguments would otherwise multiply without end.
struct Limited<'a> {
    room: usize,
    out: &'a mut String,
}

impl fmt::Write for Limited<'_> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.room = self.room.checked_sub(text.len()).ok_or(fmt::Error)?;
        self.out.write_str(text)
    }
}

/// `SIGNED($change)` is "+3" or "-3".
fn signed<'a>(values: &[FluentValue<'a>], _: &FluentArgs) -> FluentValue<'a> {
    match values {
        [FluentValue::Number(number)] => format!("{:+}", number.value).into(),
        _ => FluentValue::Error,
    }
}
