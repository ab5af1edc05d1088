//! The table of binding vows.

use super::Additions;
use crate::markdown::{Page, code, text};
use crate::study::Study;

pub struct Terms;

impl Additions for Terms {
    fn write_clans(&self, study: &Study, page: &mut Page) {
        let vows = study.characters.first().map_or(&[][..], |it| it.view.list::<vows::Vows>());
        if !vows.is_empty() {
            page.heading(2, "Binding vows");
            let rows = vows
                .iter()
                .map(|it| [page.named("icons", &it.look), code(&it.id), text(&it.summary)]);
            page.table(["Vow", "Id", "Terms"], rows.collect::<Vec<_>>());
        }
    }
}
