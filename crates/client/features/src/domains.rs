//! Domains: their keys, their reach, the warning before one opens, and a clash.

use ::domains::Domains;
use bevy::prelude::*;
use controls::{Action, AddAction};
use rules::{Side, text};
use session::{AddToWindow, Reach, Run, Threatened};
use shell::Warning;
use widgets::theme::ICE;

/// Adds the feature.
pub fn plugin(app: &mut App) {
    let keys = [
        ('X', "simple_domain", text!("domains-simple-domain"), "RB+Left"),
        ('A', "domain_amplification", text!("domains-domain-amplification"), "RB+Right"),
        ('V', "hollow_wicker_basket", text!("domains-hollow-wicker-basket"), "RB+View"),
        ('D', "domain_expansion", text!("domains-domain-expansion"), "RB+Up"),
    ];
    for (key, id, label, button) in keys {
        let action = Action::ability(key, label).for_ability(id).button(button);
        // Rogue drops with D.
        app.add_action(if key == 'D' {
            action.in_preset(controls::Preset::Rogue, &["Shift+F"])
        } else {
            action
        });
    }
    app.add_to_window(coming).add_to_window(clash).add_to_window(|run, all| {
        all.extend(run.seen.list::<Domains>().iter().map(|it| Reach {
            announced: it.announced,
            look: it.look.clone(),
            tiles: it.tiles.to_vec(),
        }));
    });
    app.add_to_window(|run, all| {
        all.extend(run.seen.list::<Domains>().first().map(|_| Threatened))
    });
}

fn coming(run: &Run, all: &mut Vec<Warning>) {
    let domains = run.seen.list::<Domains>().iter();
    let words = match Vec::from_iter(domains.filter(|it| it.announced && it.side == Side::Enemy))[..]
    {
        [] => return,
        [only] => text!("domains-opens-next-turn", name = &only.look.name),
        ref several => text!("domains-domains-open-next", count = several.len()),
    };
    all.push(Warning { glows: false, ..Warning::urgent(words) });
}

fn clash(run: &Run, all: &mut Vec<Warning>) {
    let clashing = || run.seen.list::<Domains>().iter().filter(|domain| domain.clashing);
    let stored = |hostile: bool| -> i32 {
        clashing()
            .filter(|domain| (domain.side == Side::Enemy) == hostile)
            .map(|domain| domain.stored)
            .sum()
    };
    let (own, theirs) = (stored(false), stored(true));
    all.extend(clashing().next().map(|_| Warning {
        words: text!("domains-domain-clash-stored", own = own, theirs = theirs),
        colour: ICE,
        glows: false,
        help: text!("domains-neither-domain-strikes"),
    }));
}
