//! What treasure adds to the score.

use rules::ItemView;
use treasure::ItemValue;

use super::Additions;

pub struct Values;

impl Additions for Values {
    fn adds(&self, item: &ItemView) -> Option<String> {
        let value = ItemValue::of(item);
        (value > 0).then(|| format!("{value} to the score at victory"))
    }
}
