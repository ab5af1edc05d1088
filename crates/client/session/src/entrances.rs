//! When a named curse makes its entrance: once on a floor, and again if it changes its shape.

use bevy::prelude::*;
use rules::{Event, Side, UnitView};

use crate::{Arrived, Phase, Run, Screen};

pub(crate) fn plugin(app: &mut App) {
    let watch = watch.run_if(in_state(Screen::Playing)).after(Phase::Apply).before(Phase::Draw);
    app.add_message::<Entered>().add_systems(Update, watch);
}

/// A named curse has come into sight.
#[derive(Message, Clone, Debug)]
pub struct Entered(pub UnitView);

impl Entered {
    /// As an event, for which effects and sounds have entries.
    pub fn event(&self) -> Event {
        Event::new("horror_seen").at(self.0.pos).with("hostile", self.0.side == Side::Enemy)
    }
}

fn watch(
    run: Res<Run>,
    mut arrivals: MessageReader<Arrived>,
    mut met: Local<Vec<(u32, String)>>,
    mut entrances: MessageWriter<Entered>,
) {
    if arrivals.read().count() > 0 && run.seen.turn == 0 {
        met.clear();
    }
    for horror in run.seen.units.iter().filter(|unit| unit.unique) {
        let meeting = (run.seen.floor, horror.look.art.clone());
        if !met.contains(&meeting) {
            met.push(meeting);
            entrances.write(Entered(horror.clone()));
        }
    }
}
