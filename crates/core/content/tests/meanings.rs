//! Doc comments reach the outline.
#![expect(dead_code, reason = "the types are only outlined")]

use std::sync::Arc;

use content::outline::{self, Shape};
use content::{Family, Schema};
use cursedrl_content as content;
use serde::Deserialize;

/// What a trap does.
#[content::documented]
trait Trick: Send + Sync {}

impl Family for dyn Trick {
    const NOUN: &'static str = "trick";
}

/// Throws
/// a dart.
///
/// This is for programmers.
#[content::documented]
#[derive(Deserialize)]
struct Dart {
    /// The tip.
    #[serde(default, rename = "tip")]
    point: Option<Tip<u8>>,
    silent: bool,
}

impl Trick for Dart {}

/// A dart's tip.
#[content::documented(shared)]
#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Tip<T> {
    /// It wounds.
    SharpSteel {
        /// The damage.
        amount: T,
    },
    /// It sickens.
    Poison {
        /// The doses.
        amount: T,
    },
}

struct App(Schema);

impl App {
    fn schema(&mut self) -> &mut Schema {
        &mut self.0
    }
}

/// Darts.
#[content::documented]
fn plugin(app: &mut App) {
    app.schema().add_member::<dyn Trick, Dart>("Dart", |it| Arc::new(it));
}

fn lines(shape: &Shape) -> Vec<String> {
    let (Shape::Record(_, fields) | Shape::Choice(_, fields)) = shape else { return Vec::new() };
    let own = |it: &outline::Field| vec![format!("{}: {}", it.name, it.meaning)];
    fields.iter().flat_map(|it| [own(it), lines(&it.shape)].concat()).collect()
}

#[test]
fn each_item_means_the_first_paragraph_of_its_doc_comment() {
    let mut app = App(Schema::default());
    plugin(&mut app);
    let (schema, word) = (&app.0, &app.0.words()[0]);
    assert_eq!(schema.plugin_meanings(), ["Darts."]);
    assert_eq!((word.family_meaning(), word.meaning()), ("What a trap does.", "Throws a dart."));
    let expected = [
        "tip: The tip.",
        "sharp_steel: It wounds.",
        "amount: The damage.",
        "poison: It sickens.",
        "amount: The doses.",
        "silent: ",
    ];
    assert_eq!(lines(&schema.outline(word)), expected);
    assert_eq!(["Tip", "Dart"].map(outline::shared_meaning), [Some("A dart's tip."), None]);
}
