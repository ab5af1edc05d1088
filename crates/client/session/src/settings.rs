//! How the player wants the game to look and sound, and the clock that animations follow.

use std::ops::RangeInclusive;

use bevy::prelude::*;
use bevy::time::TimeSystems;
use serde::{Deserialize, Serialize};

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Settings>().init_resource::<Time<Animation>>().add_systems(
        First,
        (keep_in_range.run_if(resource_changed::<Settings>), tick).chain().after(TimeSystems),
    );
}

/// The player's preferences. Numbers are in percent, and are brought into range each frame.
#[derive(Resource, Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// The volume of the music.
    pub music: i32,
    /// The volume of everything else.
    pub effects: i32,
    /// The size of the panels, as far as the window has room.
    pub interface_scale: i32,
    /// Whether the window fills its monitor.
    pub full_screen: bool,
    /// Whether the map is drawn in glyphs rather than pictures.
    pub ascii: bool,
    /// The same in a run that is laid out as a [`Terminal`](crate::Terminal).
    pub terminal_ascii: bool,
    /// No shaking, gliding, lunging, sparks or pulsing.
    pub reduced_motion: bool,
    /// No sudden changes of brightness.
    pub reduced_flashes: bool,
    /// How fast effects play.
    pub animation_speed: i32,
    /// Whether one-time hints appear.
    pub hints: bool,
    /// Whether one click steps or strikes; none until the player chooses. See [`Self::one_click_in`].
    pub one_click: Option<bool>,
    /// Whether upkeep that would drain a walk or a rest is dismissed without a question.
    pub always_dismiss_upkeep: bool,
    /// The colour blindness that the picture is corrected for.
    pub palette: Palette,
}

/// A way of colouring the whole picture.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Palette {
    /// As drawn.
    #[default]
    Standard,
    /// For eyes that lack the red cone.
    Protanopia,
    /// For eyes that lack the green cone.
    Deuteranopia,
    /// For eyes that lack the blue cone.
    Tritanopia,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            music: 70,
            effects: 85,
            interface_scale: 100,
            full_screen: false,
            ascii: false,
            terminal_ascii: true,
            reduced_motion: false,
            reduced_flashes: false,
            animation_speed: 100,
            hints: true,
            one_click: None,
            always_dismiss_upkeep: false,
            palette: Palette::Standard,
        }
    }
}

impl Settings {
    /// The range of a volume.
    pub const VOLUMES: RangeInclusive<i32> = 0..=100;
    /// The range of [`Self::interface_scale`].
    pub const SCALES: RangeInclusive<i32> = 70..=200;
    /// The range of [`Self::animation_speed`].
    pub const SPEEDS: RangeInclusive<i32> = 50..=300;

    /// Whether one click steps or strikes under a ruleset.
    pub fn one_click_in(&self, ruleset: &rules::Ruleset) -> bool {
        self.one_click.unwrap_or(ruleset.suggests_one_click())
    }

    /// The choice of glyphs that a run goes by.
    pub fn ascii_mut(&mut self, is_terminal: bool) -> &mut bool {
        if is_terminal { &mut self.terminal_ascii } else { &mut self.ascii }
    }

    /// The same, with every number in its range.
    #[must_use]
    pub fn clamped(self) -> Self {
        let within =
            |value: i32, range: RangeInclusive<i32>| value.clamp(*range.start(), *range.end());
        Self {
            music: within(self.music, Self::VOLUMES),
            effects: within(self.effects, Self::VOLUMES),
            interface_scale: within(self.interface_scale, Self::SCALES),
            animation_speed: within(self.animation_speed, Self::SPEEDS),
            ..self
        }
    }
}

/// `Time<Animation>` runs at [`Settings::animation_speed`]. Key repeat and sound do not use it.
#[derive(Default)]
pub struct Animation;

fn keep_in_range(mut settings: ResMut<Settings>) {
    let clamped = settings.clamped();
    settings.set_if_neq(clamped);
}

fn tick(time: Res<Time>, settings: Res<Settings>, mut animation: ResMut<Time<Animation>>) {
    animation.advance_by(time.delta() * settings.animation_speed.unsigned_abs() / 100);
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    #[test]
    fn settings_that_are_replaced_whole_are_clamped_and_pace_the_animations() {
        let mut app = App::new();
        let wild = Settings { music: -4, effects: 900, interface_scale: 0, ..default() };
        app.add_plugins(plugin).init_resource::<Time>();
        app.insert_resource(Settings { animation_speed: i32::MAX, ..wild });
        app.world_mut().resource_mut::<Time>().advance_by(Duration::from_secs(1));
        app.update();
        let tame = app.world().resource::<Settings>();
        assert_eq!((tame.music, tame.effects, tame.interface_scale), (0, 100, 70));
        assert_eq!(app.world().resource::<Time<Animation>>().delta(), Duration::from_secs(3));
    }
}
