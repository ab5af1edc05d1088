//! The outline of a scenario, with the fields that mechanics add to it.

use content::outline::{Field, Shape};
use rules::inside;
use scenarios::Record;

use crate::plugins::Plugin;

/// Whether words of this kind are fields of a scenario.
pub fn is_field(kind: &str) -> bool {
    [Record::Scenario, Record::Player, Record::Unit].iter().any(|it| it.noun() == kind)
}

pub fn outline(plugins: &[Plugin]) -> Shape {
    let mut shape = inside::scenario_outline();
    for field in fields_of(&mut shape).into_iter().flatten() {
        match field.name {
            "player" => extend(&mut field.shape, Record::Player, plugins),
            "units" | "others" => extend(&mut field.shape, Record::Unit, plugins),
            _ => {}
        }
    }
    extend(&mut shape, Record::Scenario, plugins);
    shape
}

fn fields_of(shape: &mut Shape) -> Option<&mut Vec<Field>> {
    match shape {
        Shape::Record(_, fields) => Some(fields),
        Shape::List(inner) | Shape::Map(_, inner) => fields_of(inner),
        _ => None,
    }
}

fn extend(shape: &mut Shape, record: Record, plugins: &[Plugin]) {
    let Some(fields) = fields_of(shape) else { return };
    for plugin in plugins {
        fields.extend(plugin.words.iter().filter(|it| it.kind == record.noun()).map(|word| {
            Field {
                name: word.name,
                shape: plugin.schema.outline(word),
                required: false,
                meaning: word.meaning(),
            }
        }));
    }
}
