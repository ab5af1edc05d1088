//! The doc comments that [`documented`](crate::documented) has handed over.

/// The doc comments of one type. `inventory` collects them, so a type without any can be
/// registered and read all the same.
#[doc(hidden)]
pub struct Docs {
    pub rust_type: fn() -> &'static str,
    /// The name that serde gives it.
    pub name: &'static str,
    pub is_shared: bool,
    pub meaning: &'static str,
    /// The variant that each field or variant is in, if any, then its name and its meaning.
    pub members: &'static [(&'static str, &'static str, &'static str)],
}

inventory::collect!(Docs);

fn find(rust_type: &str) -> Option<&'static Docs> {
    let without_parameters = rust_type.split('<').next()?;
    inventory::iter::<Docs>().find(|it| (it.rust_type)() == without_parameters)
}

pub(super) fn of_type(rust_type: &str) -> &'static str {
    find(rust_type).map_or("", |it| it.meaning)
}

/// Names are compared by their letters, since `rename_all` may have changed the rest.
pub(super) fn of_member(rust_type: &str, variant: &str, name: &str) -> &'static str {
    let letters = |name: &str| name.replace(['_', '-'], "").to_lowercase();
    let mut members = find(rust_type).into_iter().flat_map(|it| it.members);
    let found =
        members.find(|it| letters(it.0) == letters(variant) && letters(it.1) == letters(name));
    found.map_or("", |it| it.2)
}

/// The meaning of a type; empty if it has none.
pub fn meaning_of<T: ?Sized>() -> &'static str {
    of_type(std::any::type_name::<T>())
}

/// The meaning of the record or choice with this name, if it is one that is described only once.
pub fn shared_meaning(name: &str) -> Option<&'static str> {
    inventory::iter::<Docs>().find(|it| it.is_shared && it.name == name).map(|it| it.meaning)
}
