//! The tiles of the [`Figure`]s that a feature has added.

use bevy_egui::egui::Ui;
use session::Additions;
use widgets::{layout, stat, tip};

use crate::Figure;

/// Adds a row of the chief figures, and says whether there are any.
pub fn chief_figures(ui: &mut Ui, added: &Additions) -> bool {
    let chief = Vec::from_iter(added.all::<Figure>().iter().filter(|it| it.is_chief));
    if !chief.is_empty() {
        row(ui, &chief);
    }
    !chief.is_empty()
}

pub(crate) fn row(ui: &mut Ui, figures: &[&Figure]) {
    let (row, _) = layout::strip(ui, 42.0);
    for (index, Figure { name, value, colour, help, .. }) in figures.iter().enumerate() {
        let ui = &mut layout::region(ui, name, layout::column(row, index, figures.len(), 4.0));
        tip::titled(&stat::tile(ui, name, value, *colour), name, *colour, &[help]);
    }
}
