//! What a command reports: its events, and their messages, which are worded when first read.

use std::borrow::Borrow;
use std::fmt;
use std::ops::{Deref, DerefMut};
use std::sync::{Arc, OnceLock};

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{Event, Message, Narrator};

/// What the player witnessed of one command.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Report {
    /// What happened, in order.
    pub events: EventList,
    /// The same in words.
    pub messages: MessageList,
}

impl Report {
    pub(crate) fn new(events: Vec<Event>, narrator: Narrator, turn: u64) -> Self {
        let events = EventList::from(events);
        let unworded = Some(Unworded { events: events.clone(), narrator, turn });
        Self { events, messages: MessageList { unworded, worded: OnceLock::new() } }
    }
}

/// A report's events. It acts as a `Vec`, and is shared with the messages that tell of it.
#[derive(Clone, Default)]
pub struct EventList(Arc<Vec<Event>>);

impl From<Vec<Event>> for EventList {
    fn from(events: Vec<Event>) -> Self {
        Self(Arc::new(events))
    }
}

impl Deref for EventList {
    type Target = Vec<Event>;
    fn deref(&self) -> &Vec<Event> {
        &self.0
    }
}

impl DerefMut for EventList {
    fn deref_mut(&mut self) -> &mut Vec<Event> {
        Arc::make_mut(&mut self.0)
    }
}

/// A report's messages. It acts as a `Vec`, and words them all when it is first read.
#[derive(Clone, Default)]
pub struct MessageList {
    unworded: Option<Unworded>,
    worded: OnceLock<Vec<Message>>,
}

#[derive(Clone)]
struct Unworded {
    events: EventList,
    narrator: Narrator,
    turn: u64,
}

impl From<Vec<Message>> for MessageList {
    fn from(messages: Vec<Message>) -> Self {
        Self { unworded: None, worded: messages.into() }
    }
}

impl Deref for MessageList {
    type Target = Vec<Message>;
    fn deref(&self) -> &Vec<Message> {
        self.worded.get_or_init(|| match &self.unworded {
            Some(Unworded { events, narrator, turn }) => {
                events.iter().filter_map(|event| narrator.narrate(event, *turn)).collect()
            }
            None => Vec::new(),
        })
    }
}

impl DerefMut for MessageList {
    fn deref_mut(&mut self) -> &mut Vec<Message> {
        let _ = self.len();
        self.unworded = None;
        self.worded.get_mut().expect("reading the list has worded it")
    }
}

macro_rules! act_as_vec {
    ($($list:ty => $item:ty),*) => {$(
        impl From<$list> for Vec<$item> {
            fn from(mut list: $list) -> Self {
                std::mem::take(&mut *list)
            }
        }

        impl Borrow<[$item]> for $list {
            fn borrow(&self) -> &[$item] {
                self
            }
        }

        impl IntoIterator for $list {
            type Item = $item;
            type IntoIter = std::vec::IntoIter<$item>;
            fn into_iter(self) -> Self::IntoIter {
                Vec::from(self).into_iter()
            }
        }

        impl<'a> IntoIterator for &'a $list {
            type Item = &'a $item;
            type IntoIter = std::slice::Iter<'a, $item>;
            fn into_iter(self) -> Self::IntoIter {
                self.iter()
            }
        }

        impl PartialEq for $list {
            fn eq(&self, other: &Self) -> bool {
                **self == **other
            }
        }

        impl Eq for $list {}

        impl fmt::Debug for $list {
            fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
                (**self).fmt(f)
            }
        }

        impl Serialize for $list {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                (**self).serialize(serializer)
            }
        }

        impl<'de> Deserialize<'de> for $list {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                Vec::<$item>::deserialize(deserializer).map(Self::from)
            }
        }
    )*};
}

act_as_vec!(EventList => Event, MessageList => Message);
