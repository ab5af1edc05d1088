//! The attribute that hands doc comments to the reference pages. Use it as `content::documented`.

use proc_macro::TokenStream;
use proc_macro2::TokenStream as Tokens;
use quote::{ToTokens, quote};
use syn::ext::IdentExt;
use syn::punctuated::Punctuated;
use syn::{
    Attribute, Error, Expr, ExprLit, Fields, FnArg, Generics, Ident, Item, ItemFn, Lit, Meta,
    Token, parse_macro_input, parse_quote,
};

/// Makes the first paragraph of an item's doc comment its meaning in the reference pages, and
/// likewise for its fields and variants. The item is a struct or enum that is read from RON, the
/// trait of a family, or a plugin's function. The name `content` must be in scope.
///
/// `#[content::documented(shared)]` describes a type once, in place of under each field that has it.
#[proc_macro_attribute]
pub fn documented(options: TokenStream, item: TokenStream) -> TokenStream {
    let (option, item) = (parse_macro_input!(options as Option<Ident>), parse_macro_input!(item));
    expand(option, item).unwrap_or_else(Error::into_compile_error).into()
}

fn expand(option: Option<Ident>, item: Item) -> syn::Result<Tokens> {
    if let Some(option) = option.as_ref().filter(|it| *it != "shared") {
        return Err(Error::new_spanned(option, "the only option is `shared`"));
    }
    let mut members = Vec::new();
    let (attributes, ident, rust_type) = match &item {
        Item::Fn(plugin) => return note_plugin(plugin.clone()),
        Item::Trait(it) => {
            let ident = &it.ident;
            (&it.attrs, ident, quote!(::std::any::type_name::<dyn #ident>))
        }
        Item::Struct(it) => {
            add_fields(&mut members, "", &it.fields);
            (&it.attrs, &it.ident, type_name(&it.ident, &it.generics))
        }
        Item::Enum(it) => {
            for variant in &it.variants {
                let name = serde_name(&variant.attrs, &variant.ident);
                let meaning = meaning(&variant.attrs);
                members.push(quote!(("", #name, #meaning)));
                add_fields(&mut members, &name, &variant.fields);
            }
            (&it.attrs, &it.ident, type_name(&it.ident, &it.generics))
        }
        other => return Err(Error::new_spanned(other, "expected a struct, enum, trait or plugin")),
    };
    let (name, meaning) = (serde_name(attributes, ident), meaning(attributes));
    let is_shared = option.is_some();
    Ok(quote! {
        #item
        content::outline::inventory::submit! {
            content::outline::Docs {
                rust_type: #rust_type,
                name: #name,
                is_shared: #is_shared,
                meaning: #meaning,
                members: &[#(#members),*],
            }
        }
    })
}

fn note_plugin(mut plugin: ItemFn) -> syn::Result<Tokens> {
    let Some(FnArg::Typed(app)) = plugin.sig.inputs.first() else {
        return Err(Error::new_spanned(plugin.sig, "a plugin takes `app: &mut App`"));
    };
    let (app, meaning) = (&app.pat, meaning(&plugin.attrs));
    plugin.block.stmts.insert(0, parse_quote!(#app.schema().note_plugin(#meaning);));
    Ok(plugin.into_token_stream())
}

fn type_name(ident: &Ident, generics: &Generics) -> Tokens {
    match generics.params.is_empty() {
        true => quote!(::std::any::type_name::<#ident>),
        false => quote!(|| concat!(module_path!(), "::", stringify!(#ident))),
    }
}

fn add_fields(members: &mut Vec<Tokens>, variant: &str, fields: &Fields) {
    members.extend(fields.iter().filter_map(|field| {
        let (name, meaning) =
            (serde_name(&field.attrs, field.ident.as_ref()?), meaning(&field.attrs));
        Some(quote!((#variant, #name, #meaning)))
    }));
}

/// The text of `key = "text"`.
fn value_of(meta: &Meta, key: &str) -> Option<String> {
    match &meta.require_name_value().ok().filter(|it| it.path.is_ident(key))?.value {
        Expr::Lit(ExprLit { lit: Lit::Str(text), .. }) => Some(text.value()),
        _ => None,
    }
}

fn meaning(attributes: &[Attribute]) -> String {
    let lines: Vec<String> = attributes.iter().filter_map(|it| value_of(&it.meta, "doc")).collect();
    let paragraph = lines.iter().map(|line| line.trim()).take_while(|line| !line.is_empty());
    paragraph.collect::<Vec<_>>().join(" ")
}

fn serde_name(attributes: &[Attribute], ident: &Ident) -> String {
    let options =
        |it: &Attribute| it.parse_args_with(Punctuated::<Meta, Token![,]>::parse_terminated);
    let serde = attributes.iter().filter(|it| it.path().is_ident("serde"));
    let renamed = serde.flat_map(options).flatten().find_map(|it| value_of(&it, "rename"));
    renamed.unwrap_or_else(|| ident.unraw().to_string())
}
