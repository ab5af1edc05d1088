//! A few words that say an edit has arrived.

use std::time::{Duration, Instant};

use bevy::prelude::*;
use bevy::window::RequestRedraw;

use crate::watcher::waker;

const SHOWN_FOR: Duration = Duration::from_millis(2500);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Notice>();
    app.add_systems(Last, (expire, set_alarm.run_if(resource_changed::<Notice>)).chain());
}

/// What the player is briefly told, over any screen.
#[derive(Resource, Default)]
pub struct Notice(Option<(String, Instant)>);

impl Notice {
    /// Shows these words for a moment, in place of any others.
    pub fn tell(&mut self, words: impl Into<String>) {
        self.0 = Some((words.into(), Instant::now()));
    }

    /// What is showing.
    pub fn words(&self) -> Option<&str> {
        self.0.as_ref().map(|(words, _)| words.as_str())
    }

    pub(super) fn clear(&mut self) {
        self.0 = None;
    }
}

fn expire(mut notice: ResMut<Notice>) {
    if notice.0.as_ref().is_some_and(|(_, since)| since.elapsed() >= SHOWN_FOR) {
        notice.clear();
    }
}

/// The window sleeps while the words show, and must wake to take them away.
fn set_alarm(world: &mut World) {
    world.write_message(RequestRedraw);
    if world.resource::<Notice>().words().is_some() {
        let wake = waker(world);
        _ = std::thread::Builder::new().name("alarm".into()).spawn(move || {
            std::thread::sleep(SHOWN_FOR);
            wake();
        });
    }
}
