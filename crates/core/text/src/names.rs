//! Walking a message, to find what it names.

use fluent_syntax::ast::{Expression, InlineExpression, Pattern, PatternElement};

pub(crate) type Inline<'a> = InlineExpression<&'a str>;

/// Visits each expression of a pattern at any depth, and says whether it is a selector.
pub(crate) fn walk<'a>(pattern: &Pattern<&'a str>, visit: &mut impl FnMut(&Inline<'a>, bool)) {
    for element in &pattern.elements {
        if let PatternElement::Placeable { expression } = element {
            walk_expression(expression, visit);
        }
    }
}

fn walk_expression<'a>(
    expression: &Expression<&'a str>,
    visit: &mut impl FnMut(&Inline<'a>, bool),
) {
    let (inline, variants) = match expression {
        Expression::Inline(inline) => (inline, &[][..]),
        Expression::Select { selector, variants } => (selector, &variants[..]),
    };
    visit(inline, !variants.is_empty());
    arguments(inline).for_each(|argument| visit(argument, false));
    variants.iter().for_each(|variant| walk(&variant.value, visit));
}

/// What a function or a term is called with.
pub(crate) fn arguments<'a, 'b>(inline: &'b Inline<'a>) -> impl Iterator<Item = &'b Inline<'a>> {
    let call = match inline {
        Inline::FunctionReference { arguments, .. } => Some(arguments),
        Inline::TermReference { arguments, .. } => arguments.as_ref(),
        _ => None,
    };
    call.into_iter().flat_map(|it| it.positional.iter().chain(it.named.iter().map(|it| &it.value)))
}

/// What some patterns name, each once.
#[derive(Default)]
pub(crate) struct Names<'a> {
    pub variables: Vec<&'a str>,
    pub messages: Vec<&'a str>,
    pub terms: Vec<&'a str>,
}

impl<'a> Names<'a> {
    pub fn add(&mut self, pattern: &Pattern<&'a str>) {
        walk(pattern, &mut |inline, _| {
            let (list, name) = match inline {
                Inline::VariableReference { id } => (&mut self.variables, id.name),
                Inline::MessageReference { id, .. } => (&mut self.messages, id.name),
                Inline::TermReference { id, .. } => (&mut self.terms, id.name),
                _ => return,
            };
            if !list.contains(&name) {
                list.push(name);
            }
        });
    }
}
