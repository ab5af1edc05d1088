//! A pack's pictures, through the asset server.

use std::fs;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use bevy::prelude::*;
use session::{Art, Faults, FilesChanged, Folders, Lobby, Screen};
use tempfile::TempDir;

struct Gallery(App, TempDir);

fn grey(side: u32) -> Vec<u8> {
    let mut file = Vec::new();
    let mut writer = png::Encoder::new(&mut file, side, side).write_header().expect("a header");
    writer.write_image_data(&vec![128; (side * side) as usize]).expect("pixels");
    drop(writer);
    file
}

impl Gallery {
    fn open(files: &[(&str, &[u8])]) -> Self {
        let mut gallery = Self(App::new(), tempfile::tempdir().expect("a temporary folder"));
        files.iter().for_each(|(path, bytes)| _ = gallery.write(path, bytes));
        let (app, rules) = (&mut gallery.0, rules::Rules::classic().expect("sound content"));
        app.insert_resource(Folders(vec![gallery.1.path().into()]))
            .insert_resource(Lobby::new(rules, default()));
        let server = AssetPlugin {
            meta_check: bevy::asset::AssetMetaCheck::Never,
            watch_for_changes_override: Some(false),
            ..default()
        };
        app.add_plugins((
            assets::sources,
            MinimalPlugins,
            bevy::state::app::StatesPlugin,
            WindowPlugin::default(),
            server,
        ));
        app.init_asset::<Image>()
            .init_asset::<Shader>()
            .init_asset_loader::<bevy::shader::ShaderLoader>();
        app.add_plugins((session::plugin, assets::plugin));
        gallery.wait_until("the menu opens", |it| {
            *it.0.world().resource::<State<Screen>>() == Screen::MainMenu
        });
        gallery
    }

    fn write(&self, path: &str, bytes: &[u8]) -> PathBuf {
        let path = self.1.path().join(path);
        fs::create_dir_all(path.parent().expect("a folder"))
            .and_then(|()| fs::write(&path, bytes))
            .expect("a writable folder");
        path
    }

    fn wait_until(&mut self, what: &str, holds: impl Fn(&Self) -> bool) {
        let deadline = Instant::now() + Duration::from_secs(60);
        while !holds(self) {
            assert!(Instant::now() < deadline, "it never happens that {what}");
            self.0.update();
            std::thread::yield_now();
        }
    }

    /// A picture's width, and the number of problems.
    fn state(&self, name: &str) -> (Option<u32>, usize) {
        let world = self.0.world();
        let art = world.resource::<Art>();
        let width = art.file(name).map(|it| it.picture().width);
        if let Some(sprite) = name.strip_prefix("sprites/") {
            let image = art.sprite(sprite).and_then(|it| world.resource::<Assets<Image>>().get(it));
            assert_eq!(image.map(Image::width), width);
        }
        (width, world.resource::<Faults>().iter().count())
    }

    fn expect(&mut self, changed: PathBuf, name: &str, state: (Option<u32>, usize)) {
        self.0.world_mut().write_message(FilesChanged { paths: vec![changed] });
        self.wait_until(&format!("{name} is {state:?}"), |it| it.state(name) == state);
    }
}

#[test]
fn pictures_are_overridden_added_and_taken_away() {
    let mut gallery = Gallery::open(&[
        ("tiles/sea/.floor.png", b"a lock"),
        ("tiles/sea/floor.png~", b"a backup"),
    ]);
    assert_eq!(gallery.state("sprites/ronin"), (Some(32), 0));
    assert!(gallery.0.world().contains_resource::<assets::Typefaces>());
    let (ronin, floor) = (
        gallery.write("Sprites/Ronin.PNG", &grey(5)),
        gallery.write("tiles/sea/floor#1.png", &grey(6)),
    );
    gallery.expect(ronin.clone(), "sprites/ronin", (Some(5), 0));
    gallery.expect(floor.clone(), "tiles/sea/floor#1", (Some(6), 0));

    fs::rename(gallery.write("draft", &grey(70)), &ronin).unwrap();
    gallery.expect(ronin.clone(), "sprites/ronin", (Some(70), 0));

    [&ronin, &floor].into_iter().for_each(|path| fs::remove_file(path).unwrap());
    gallery.expect(ronin, "sprites/ronin", (Some(32), 0));
    assert_eq!(gallery.state("tiles/sea/floor#1"), (None, 0));
}

#[test]
fn a_broken_picture_leaves_the_last_good_one_until_it_is_mended() {
    let mut gallery = Gallery::open(&[("sprites/ronin.png", b"")]);
    assert_eq!(gallery.state("sprites/ronin"), (Some(32), 1));
    for (bytes, state) in
        [(&grey(5)[..], (Some(5), 0)), (&grey(6)[..45], (Some(5), 1)), (&grey(6), (Some(6), 0))]
    {
        gallery.expect(gallery.write("sprites/ronin.png", bytes), "sprites/ronin", state);
    }
}
