//! Turning files into assets. A broken file loads as the reason why it is broken, since one failure
//! would fail its whole collection.

use std::any::type_name;
use std::borrow::Cow;
use std::io;
use std::marker::PhantomData;

use bevy::asset::io::Reader;
use bevy::asset::{AssetLoader, AsyncReadExt, LoadContext, UntypedAssetId, VisitAssetDependencies};
use bevy::prelude::*;
use presentation::{LARGEST_FILE, Medium, Ogg, PngFile};
use rules::Text;

use crate::sources::UnreadBuiltIns;

pub(crate) fn plugin(app: &mut App) {
    app.init_asset::<File<PngFile>>().register_asset_loader(Loader::<PngFile>(
        PhantomData,
        [PngFile::EXTENSION],
        None,
    ));
    // Sounds are large, and stay out of memory until they are heard.
    app.init_asset::<File<Ogg>>().register_asset_loader(Loader::<Ogg>(
        PhantomData,
        [Ogg::EXTENSION],
        Some(default()),
    ));
    app.init_asset::<FontFile>().register_asset_loader(FontLoader);
}

/// A picture or a sound, or what is wrong with its file. It is empty once that has been taken.
pub struct File<M>(pub(crate) Option<Result<M, Text>>);

/// The bytes of a font.
#[derive(Asset, TypePath)]
pub struct FontFile(pub Cow<'static, [u8]>);

struct Loader<M>(PhantomData<fn() -> M>, [&'static str; 1], Option<UnreadBuiltIns>);

/// The derive would ask the same of the medium, which knows nothing of Bevy.
macro_rules! type_path {
    ($($name:ident),*) => {$(
        impl<M: 'static> TypePath for $name<M> {
            fn type_path() -> &'static str {
                type_name::<Self>()
            }

            fn short_type_path() -> &'static str {
                Self::type_path()
            }
        }
    )*};
}

type_path!(File, Loader);

impl<M: Medium> Asset for File<M> {}

impl<M> VisitAssetDependencies for File<M> {
    fn visit_dependencies(&self, _: &mut impl FnMut(UntypedAssetId)) {}
}

/// Reads one byte more than a file may have. A copy of a built-in file is not kept.
async fn read(
    reader: &mut dyn Reader,
    context: &LoadContext<'_>,
) -> io::Result<Cow<'static, [u8]>> {
    let mut bytes = Vec::new();
    reader.take(LARGEST_FILE as u64 + 1).read_to_end(&mut bytes).await?;
    let same = presentation::built_in(context.path().path()).filter(|it| *it == bytes);
    Ok(same.map_or(Cow::Owned(bytes), Cow::Borrowed))
}

impl<M: Medium> AssetLoader for Loader<M> {
    type Asset = File<M>;
    type Settings = ();
    type Error = io::Error;

    async fn load(
        &self,
        reader: &mut dyn Reader,
        (): &(),
        context: &mut LoadContext<'_>,
    ) -> io::Result<File<M>> {
        let bytes = match self.2.as_ref().and_then(|unread| unread.take(context.path())) {
            Some(bytes) => Ok(Cow::Borrowed(bytes)),
            None => read(reader, context).await,
        };
        Ok(File(Some(M::read(bytes))))
    }

    fn extensions(&self) -> &[&str] {
        &self.1
    }
}

#[derive(TypePath)]
struct FontLoader;

impl AssetLoader for FontLoader {
    type Asset = FontFile;
    type Settings = ();
    type Error = io::Error;

    async fn load(
        &self,
        reader: &mut dyn Reader,
        (): &(),
        context: &mut LoadContext<'_>,
    ) -> io::Result<FontFile> {
        read(reader, context).await.map(FontFile)
    }

    fn extensions(&self) -> &[&str] {
        &["otf"]
    }
}
