//! The character sheet: each of the player's numbers over the terms that make it up.

use bevy::prelude::*;
use bevy_egui::EguiContexts;
use bevy_egui::egui::{Ui, vec2};
use rules::{Game, Look, PlayerView, Term, label};
use session::{Additions, Intent, KeyNames, Run};
use widgets::picture::Pictures;
use widgets::theme::{ICE, MUTED, PURPLE, WHITE};
use widgets::{frame, layout, stat, sums, text, theme, tip};

use crate::play::statuses;
use crate::{Panel, Relic, Trait};

/// The sums, as they were when the run last changed.
#[derive(Default)]
pub(super) struct Sums {
    stats: Vec<Vec<Term>>,
    strike: Vec<Term>,
}

impl Sums {
    fn of(game: &Game) -> Self {
        let sources = game.stat_sources();
        let stats = stat::ALL.iter().map(|stat| sources.terms(stat.field)).collect();
        Self { stats, strike: game.strike_terms().unwrap_or_default() }
    }
}

pub(super) fn show(
    mut contexts: EguiContexts,
    (pictures, run, added, keys): (Pictures, Res<Run>, Res<Additions>, Res<KeyNames>),
    mut sums: Local<Sums>,
    mut intents: MessageWriter<Intent>,
) -> Result {
    if run.is_changed() {
        *sums = run.game().map(Sums::of).unwrap_or_default();
    }
    let panel = Panel::new(&run, &added, &pictures, &keys);
    layout::modal(contexts.ctx_mut()?, label!("sheet-character"), 920.0, |ui| {
        layout::modal_body(ui, |ui| {
            match added.all::<crate::Figure>() {
                [] => numbers(ui, panel.player, &sums),
                figures => explained(ui, figures),
            }
            at_work(ui, &panel);
        });
        panel.close(ui, label!("sheet-close"));
    });
    intents.write_batch(panel.asked.take());
    Ok(())
}

fn numbers(ui: &mut Ui, player: &PlayerView, sums: &Sums) {
    let stats = stat::ALL.iter().enumerate().map(|(index, stat)| {
        let terms = sums.stats.get(index).map_or(&[][..], Vec::as_slice);
        (stat.name(), (stat.value)(player), stat.colour, stat.help(), terms)
    });
    let help = label!("sheet-damage-one-strike");
    let strike = (
        label!("sheet-next-strike"),
        player.strike.damage.to_string(),
        PURPLE,
        help,
        &sums.strike[..],
    );
    let all = Vec::from_iter(stats.chain([strike]));
    ui.spacing_mut().item_spacing = vec2(16.0, 1.0);
    for row in all.chunks(4) {
        ui.columns_const(|columns: &mut [Ui; 4]| {
            for (ui, (name, value, colour, help, terms)) in columns.iter_mut().zip(row) {
                tip::titled(&stat::tile(ui, name, value, *colour), name, *colour, &[help]);
                ui.add_space(2.0);
                sums::terms(ui, terms);
                if *name == stat::GENERATION.name() && player.regains != player.unit.generation {
                    let words = rules::text!("sheet-regains", energy = player.regains);
                    text::italic(words, 14.0, ICE).show(ui);
                }
            }
        });
        ui.add_space(10.0);
    }
}

/// A feature's own figures, each over its meaning.
fn explained(ui: &mut Ui, figures: &[crate::Figure]) {
    ui.spacing_mut().item_spacing = vec2(16.0, 3.0);
    for row in figures.chunks(4) {
        ui.columns_const(|columns: &mut [Ui; 4]| {
            for (ui, figure) in columns.iter_mut().zip(row) {
                stat::tile(ui, &figure.name, &figure.value, figure.colour);
                text::body(&figure.help, 14.0, MUTED).show_centred(ui);
            }
        });
        ui.add_space(10.0);
    }
}

/// Everything else that changes how the player fights.
fn at_work(ui: &mut Ui, panel: &Panel) {
    let none = rules::Text::default();
    let worn = panel.player.items.iter().filter(|it| it.equipped).map(|it| (&it.look, &it.summary));
    let relics = panel.added.all::<Relic>().iter().map(|it| (&it.look, &it.summary));
    let traits = panel.added.all::<Trait>().iter().map(|it| (&it.0, &none));
    let badges = statuses::badges(panel.run, panel.added);
    let groups: [(&str, Vec<(&Look, &rules::Text)>); 4] = [
        (label!("sheet-equipment"), worn.collect()),
        (label!("sheet-relics"), relics.collect()),
        (label!("sheet-traits"), traits.collect()),
        (label!("sheet-force"), badges.iter().map(|it| (&it.look, &it.summary)).collect()),
    ];
    ui.spacing_mut().item_spacing = vec2(8.0, 3.0);
    for (title, things) in groups.into_iter().filter(|(_, things)| !things.is_empty()) {
        frame::section(ui, title);
        for (look, summary) in things {
            layout::beside(
                ui,
                |ui| panel.pictures.icon(ui, look, 1.0),
                |ui| {
                    let name = text::bold(
                        format!("{}   ", look.name),
                        15.0,
                        theme::mix(theme::of(look), WHITE, 0.3),
                    );
                    name.then(text::body(summary, 14.5, ICE)).show(ui);
                    text::body(&look.description, 14.0, MUTED).show(ui);
                },
            );
        }
    }
}
