//! One small change to the files.

use std::ops::Range;

use engine::Dice;

use crate::File;
use crate::outline::{Piece, pieces};

const NUMBERS: [&str; 9] = ["0", "0", "1", "-1", "2", "0.001", "40", "2000000000", "-2000000000"];
/// Lists that hold the same kind of thing under different names.
const EFFECT_LISTS: [&str; 3] = ["effects", "afterwards", "strikes"];

pub struct Change {
    pub file: usize,
    range: Range<usize>,
    pub text: String,
}

impl Change {
    pub fn apply(&self, files: &mut [File]) {
        files[self.file].text.replace_range(self.range.clone(), &self.text);
    }

    pub fn describe(&self, files: &[File]) -> String {
        let File { name, text, .. } = &files[self.file];
        let line = text[..self.range.start].lines().count();
        format!("{name}:{line}: {:.60?} became {:.90?}", &text[self.range.clone()], self.text)
    }
}

pub fn all_pieces(files: &[File]) -> Vec<Piece<'_>> {
    files.iter().enumerate().flat_map(|(index, file)| pieces(index, &file.text)).collect()
}

/// Pieces with the same role can stand in each other's place.
fn role<'a>(piece: &Piece<'a>) -> &'a str {
    match piece.holder {
        holder if EFFECT_LISTS.contains(&holder) => EFFECT_LISTS[0],
        holder if holder.starts_with('"') => piece.section,
        holder => holder,
    }
}

pub fn one_for_each_file(files: &[File], dice: &mut Dice) -> Vec<Change> {
    let mut all = all_pieces(files);
    // Wording is most of the text, and the least of the risk.
    let spare_wording = dice.roll(0..=9) > 0;
    all.retain(|it| !spare_wording || (it.holder != "look" && it.section != "messages"));
    let mut changes: Vec<Change> =
        (0..3 * files.len()).filter_map(|_| choose(files, &all, dice)).collect();
    changes.sort_by_key(|change| change.file);
    changes.dedup_by_key(|change| change.file);
    changes
}

fn choose(files: &[File], all: &[Piece], dice: &mut Dice) -> Option<Change> {
    let kind = dice.roll(0..=11);
    let mut pick = |fits: &dyn Fn(&Piece) -> bool| {
        dice.pick(&all.iter().filter(|it| fits(it)).collect::<Vec<_>>()).copied()
    };
    let whole = |piece: &Piece| &files[piece.file].text[piece.whole.clone()];
    let set = |it: &Piece, text: &str| Change {
        file: it.file,
        range: it.value.clone(),
        text: text.into(),
    };
    let precede = |it: &Piece, text: String| Change {
        range: it.whole.start..it.whole.start,
        ..set(it, &text)
    };
    Some(match kind {
        0..=2 => {
            let number = pick(&|it| it.text.parse::<f64>().is_ok())?;
            set(number, dice.pick(&NUMBERS)?)
        }
        3 | 4 => {
            let user = pick(&|it| it.text.starts_with('"') && !it.text.contains(' '))?;
            let named = pick(&|it| it.id() == Some(user.text))?;
            set(user, pick(&|it| it.id().is_some() && it.section == named.section)?.id()?)
        }
        5 => {
            let piece = pick(&|_| true)?;
            let comma = files[piece.file].text[piece.whole.end..].starts_with(',');
            Change {
                range: piece.whole.start..piece.whole.end + usize::from(comma),
                ..set(piece, "")
            }
        }
        6 => set(pick(&|it| it.text.starts_with('['))?, "[]"),
        7 => {
            let piece = pick(&|it| it.name.is_none())?;
            precede(piece, format!("{}, ", whole(piece)).repeat(*dice.pick(&[1, 1, 7, 40])?))
        }
        8 => {
            let piece = pick(&|it| it.name.is_some())?;
            set(piece, pick(&|it| it.name == piece.name)?.text)
        }
        _ => {
            let movable = [
                &["parts"][..],
                &["behaviour", "effects"],
                &["abilities", "statuses", "items", "lasting"],
            ];
            let piece = pick(&|it| movable[kind as usize - 9].contains(&role(it)))?;
            let home = pick(&|it| role(it) == role(piece))?;
            precede(home, format!("{}, ", whole(piece)))
        }
    })
}
