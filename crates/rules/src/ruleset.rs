//! A ruleset is a list of plugins and of content folders.

use std::sync::{Arc, LazyLock};

use bevy_app::App;
use bevy_ecs::prelude::{Resource, World};
use content::outline::Word;
use content::{Content, Problems, Schema, Source};
use engine::{Checksum, Library, Look, Mechanic, Refusal, Register};
use include_dir::{Dir, include_dir};
use views::Readers;

use crate::fingerprint::{Checksums, Code};

static BUILT_IN: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../assets/content");

/// What the other mechanics stand on.
const BASE: &[Mechanic] = &[
    Mechanic::new("engine", engine::plugin),
    Mechanic::new("dungeon", dungeon::plugin),
    Mechanic::new("combat", combat::plugin),
    Mechanic::new("abilities", abilities::plugin),
    Mechanic::new("creatures", creatures::plugin),
    Mechanic::new("items", items::plugin),
    Mechanic::new("views", views::plugin),
    Mechanic::new("triggers", triggers::plugin),
    Mechanic::new("forecasts", crate::forecast::plugin),
    Mechanic::new("debug", crate::debug::plugin),
];

/// The mode of `classic` and `haunted`, after the mechanics that it needs.
const TOWER: &[Mechanic] =
    &[advancement::MECHANIC, clans::MECHANIC, bosses::MECHANIC, tower::MECHANIC];

const CLASSIC: &[Mechanic] =
    &[shikigami::MECHANIC, pachinko::MECHANIC, domains::MECHANIC, vows::MECHANIC, shop::MECHANIC];

/// What `haunted` has besides. Tooltips list their parts in this order.
const HAUNTED: &[Mechanic] = &[
    telegraphs::MECHANIC,
    territories::MECHANIC,
    terrain::MECHANIC,
    set_pieces::MECHANIC,
    scenes::MECHANIC,
    spawn_groups::MECHANIC,
    monster_traits::MECHANIC,
    phases::MECHANIC,
    named_curses::passenger::MECHANIC,
    named_curses::kurotsume::MECHANIC,
    named_curses::shrine::MECHANIC,
    named_curses::broodmother::MECHANIC,
    named_curses::mahito::MECHANIC,
    hunger::MECHANIC,
    loot::MECHANIC,
    consumables::MECHANIC,
    devouring::MECHANIC,
    identification::MECHANIC,
    pack::MECHANIC,
    gear::MECHANIC,
    treasure::MECHANIC,
    conditions::MECHANIC,
    wildlife::MECHANIC,
    theft::MECHANIC,
    splitting::MECHANIC,
    mimics::MECHANIC,
    grid_floors::MECHANIC,
    darkness::MECHANIC,
    traps::MECHANIC,
    shikigami::COMMANDS,
    drafts::MECHANIC,
    elites::MECHANIC,
    trade::MECHANIC,
    ground::MECHANIC,
    vaults::MECHANIC,
    lands::MECHANIC,
    twists::MECHANIC,
    school::MECHANIC,
    school::tree::MECHANIC,
    school::story::MECHANIC,
    challenges::sorties::MECHANIC,
    challenges::difficulty::MECHANIC,
    challenges::modifiers::MECHANIC,
    challenges::descent::MECHANIC,
    feats::MECHANIC,
    feats::achievements::MECHANIC,
    forge::ladder::MECHANIC,
    forge::smithy::MECHANIC,
    forge::gems::MECHANIC,
    forge::storehouse::MECHANIC,
    forge::rites::MECHANIC,
];

/// The mode of `rogue`, after the mechanics that it needs.
const DUNGEON: &[Mechanic] = &[
    hunger::MECHANIC,
    loot::MECHANIC,
    identification::MECHANIC,
    treasure::MECHANIC,
    darkness::MECHANIC,
    traps::UNMARKED,
    rolls::MECHANIC,
    enchantments::MECHANIC,
    perception::MECHANIC,
    hoards::MECHANIC,
    roaming::MECHANIC,
    amulet::MECHANIC,
];

const ROGUE: &[Mechanic] =
    &[levelling::MECHANIC, consumables::MECHANIC, pack::SLOTS, missiles::MECHANIC];

/// What each built-in optional mechanic lets a file name.
static BUILT_IN_WORDS: LazyLock<Vec<(Word, &str)>> = LazyLock::new(|| {
    let words_of = |mechanic: &Mechanic| {
        let mut app = App::empty();
        (mechanic.plugin)(&mut app);
        Vec::from_iter(app.schema().words().iter().map(|word| (word.clone(), mechanic.name)))
    };
    // Of two that have a word, the later is named as its owner.
    [DUNGEON, ROGUE, CLASSIC, HAUNTED].into_iter().flatten().flat_map(words_of).collect()
});

/// Which mechanics are played with, and which built-in content.
#[derive(Clone)]
pub struct Ruleset {
    name: &'static str,
    /// Raised whenever a change of code makes a seed and its commands give another run, so that
    /// older recordings are played and not verified.
    revision: u32,
    /// What cannot be left out: the base, and then the mode.
    base: Vec<Mechanic>,
    plugins: Vec<Mechanic>,
    left_out: Vec<Mechanic>,
    folders: &'static [&'static str],
    one_click: bool,
}

impl Ruleset {
    /// The tower of fifteen floors.
    pub fn classic() -> Self {
        Self {
            name: "classic",
            revision: 1,
            base: [BASE, TOWER].concat(),
            plugins: CLASSIC.to_vec(),
            left_out: Vec::new(),
            folders: &["classic"],
            // Its rulebook has a click inspect.
            one_click: false,
        }
    }

    /// The same tower, which has swallowed pieces of the city and the curses that live there.
    pub fn haunted() -> Self {
        Self {
            name: "haunted",
            revision: 6,
            base: [BASE, TOWER].concat(),
            plugins: [CLASSIC, HAUNTED].concat(),
            left_out: Vec::new(),
            folders: &["classic", "haunted"],
            one_click: true,
        }
    }

    /// Twenty-six levels down to the Amulet of Yendor, and the climb back.
    pub fn rogue() -> Self {
        Self {
            name: "rogue",
            revision: 1,
            base: [BASE, DUNGEON].concat(),
            plugins: ROGUE.to_vec(),
            left_out: Vec::new(),
            folders: &["rogue"],
            one_click: true,
        }
    }

    /// Every built-in ruleset, the default first.
    pub fn all() -> Vec<Self> {
        vec![Self::classic(), Self::haunted(), Self::rogue()]
    }

    /// The readers of every built-in view. With them the lab's JSON has the same fields in each
    /// ruleset, and a recorded observation can be [read](views::Observation::read_by) without its rules.
    pub fn readers() -> &'static Readers {
        static ALL: LazyLock<Readers> = LazyLock::new(|| {
            let mut all = Readers::default();
            Ruleset::all().iter().for_each(|it| all.extend(&Readers::of(it.app().world())));
            all
        });
        &ALL
    }

    /// Its name, such as `classic`.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// Whether one click on the map steps or strikes, for a player who has not chosen.
    pub fn suggests_one_click(&self) -> bool {
        self.one_click
    }

    /// The ruleset with this name.
    pub fn named(name: &str) -> Result<Self, Refusal> {
        let found = Self::all().into_iter().find(|it| it.name.eq_ignore_ascii_case(name.trim()));
        let names = || Self::all().into_iter().map(|it| it.name);
        found.ok_or_else(|| content::unknown(content::noun("ruleset"), name, names()).into())
    }

    /// The same ruleset with one more mechanic, under a name by which it can be left out again.
    /// See [`plugin`](crate::plugin).
    pub fn with(self, mechanic: &'static str, plugin: fn(&mut App)) -> Self {
        self.with_mechanic(Mechanic::new(mechanic, plugin))
    }

    /// The same for a mechanic that says which others it needs.
    pub fn with_mechanic(mut self, mechanic: Mechanic) -> Self {
        self.plugins.push(mechanic);
        self
    }

    /// The same ruleset under another [`Mode`](dungeon::Mode), which this plugin sets. The mechanics
    /// of the old mode stay only if it needs them, and whatever needs one that goes is left out.
    pub fn with_mode(mut self, mode: Mechanic) -> Self {
        let is_needed = |it: &Mechanic| mode.needs.contains(&it.name);
        let (kept, dropped): (Vec<_>, Vec<_>) = self.base.drain(BASE.len()..).partition(is_needed);
        self.base.extend(kept.into_iter().chain([mode]));
        self.left_out.extend(dropped);
        self.leave_out("")
    }

    /// The names of the mechanics that can be left out.
    pub fn optional_mechanics(&self) -> impl Iterator<Item = &'static str> {
        self.plugins.iter().map(|it| it.name)
    }

    /// The same ruleset without one of its optional mechanics, and without those that need it.
    /// Content that needs any of them is dropped.
    pub fn without(self, mechanic: &str) -> Result<Self, Refusal> {
        if self.optional_mechanics().all(|name| name != mechanic) {
            let names = self.optional_mechanics();
            return Err(
                content::unknown(content::noun("optional mechanic"), mechanic, names).into()
            );
        }
        Ok(self.leave_out(mechanic))
    }

    /// Leaves out the mechanic with this name, if any, and all that need one which is left out.
    fn leave_out(mut self, mechanic: &str) -> Self {
        // Each comes after those that it needs, so one pass finds them all.
        for it in std::mem::take(&mut self.plugins) {
            let lacks = self.left_out.iter().any(|absent| it.needs.contains(&absent.name));
            let list =
                if lacks || it.name == mechanic { &mut self.left_out } else { &mut self.plugins };
            list.push(it);
        }
        self
    }

    /// Reads the built-in content, with packs of files laid over it in order.
    pub fn load(self, packs: Vec<Vec<Source>>) -> Result<Rules, Problems> {
        let packs = self.folders.iter().map(|name| built_in(name)).chain(packs).collect();
        self.load_instead(packs)
    }

    /// The folders of `assets/content` that make its built-in content, lowest first.
    pub fn folders(&self) -> &'static [&'static str] {
        self.folders
    }

    /// Reads packs of files in place of the built-in content: an edited copy of its
    /// [folders](Self::folders) with any packs after them, or some [`Rules::sources`].
    pub fn load_instead(self, packs: Vec<Vec<Source>>) -> Result<Rules, Problems> {
        let content = Arc::new(crate::layering::load(&self, &packs)?);
        let mut readers = Self::readers().clone();
        let app = self.app();
        readers.extend(&Readers::of(app.world()));
        let records =
            Arc::new(app.world().get_resource::<views::AllRecords>().cloned().unwrap_or_default());
        let checksums = Checksums::of(&self.code(), &content, &packs);
        let narrator = engine::Narrator::new(Library(content.clone()), app.world());
        Ok(Rules {
            ruleset: Arc::new(self),
            content,
            sources: packs.into(),
            checksums,
            readers,
            records,
            narrator,
            packs: Arc::default(),
        })
    }

    /// Whether a file holds content for this ruleset, and nothing else.
    pub fn reads(&self, source: &Source) -> bool {
        self.app().schema().reads(source)
    }

    pub(crate) fn schema(&self) -> Schema {
        let mut schema = self.app().schema().clone();
        let mut absent = App::empty();
        self.left_out.iter().for_each(|it| (it.plugin)(&mut absent));
        Schema::leave_out(&mut schema, absent.schema());
        BUILT_IN_WORDS.iter().for_each(|(word, mechanic)| schema.note_owner(word, mechanic));
        schema
    }

    /// The first ruleset that some packs are for: the one that their manifests name, or else the one
    /// under which they have the fewest faults.
    pub fn fitting(packs: &[Vec<Source>]) -> Self {
        crate::layering::fitting(packs)
    }

    pub(crate) fn tools(&self) -> impl Iterator<Item = engine::LabTool> + '_ {
        self.plugins.iter().flat_map(|it| it.tools).copied()
    }

    fn code(&self) -> Code {
        let standard = Self::named(self.name).map(|it| it.plugins).unwrap_or_default();
        let is_standard = |name: &&str| standard.iter().any(|it| it.name == *name);
        let left_out: Vec<_> = self.left_out.iter().map(|it| it.name).filter(is_standard).collect();
        // Added mechanics come last, whatever their names.
        let kept = standard.len().saturating_sub(left_out.len());
        let added = self.optional_mechanics().skip(kept).collect();
        Code { ruleset: self.name, revision: self.revision, added, left_out }
    }

    fn app(&self) -> App {
        let mut app = App::empty();
        self.base.iter().chain(&self.plugins).for_each(|it| (it.plugin)(&mut app));
        app
    }
}

#[derive(Resource)]
struct InPlay(Rules);

/// The plugins of these rules' base and mode, and their optional ones.
pub(crate) fn plugins(rules: &Rules) -> [&[Mechanic]; 2] {
    [&rules.ruleset.base, &rules.ruleset.plugins]
}

pub(crate) fn built_in(folder: &str) -> Vec<Source> {
    let files = BUILT_IN.get_dir(folder).into_iter().flat_map(Dir::files);
    let mut sources: Vec<Source> = files
        .filter(|file| file.path().extension().is_some_and(|extension| extension == "ron"))
        .map(|file| {
            Source::new(format!("assets/content/{}", file.path().display()), file.contents())
        })
        .collect();
    sources.sort_by(|a, b| a.name().cmp(b.name()));
    sources
}

/// A ruleset with its content loaded. It is cheap to clone, and can start any number of games.
#[derive(Clone)]
pub struct Rules {
    ruleset: Arc<Ruleset>,
    pub(crate) content: Arc<Content>,
    sources: Arc<[Vec<Source>]>,
    packs: Arc<[String]>,
    checksums: Checksums,
    readers: Readers,
    narrator: engine::Narrator,
    pub(crate) records: Arc<views::AllRecords>,
}

impl Rules {
    /// The classic ruleset with its built-in content.
    pub fn classic() -> Result<Self, Problems> {
        Ruleset::classic().load(Vec::new())
    }

    /// Each place where two of the turn's systems have no order between them. It should be empty.
    pub fn ambiguities(&self) -> Vec<String> {
        engine::turn::ambiguities(&mut self.world())
    }

    /// The name of its ruleset, such as `classic`.
    pub fn name(&self) -> &'static str {
        self.ruleset.name
    }

    /// Its mechanics, with which other content can be loaded.
    pub fn ruleset(&self) -> Ruleset {
        Ruleset::clone(&self.ruleset)
    }

    /// The files that its content was read from, by pack, the built-in ones first.
    pub fn sources(&self) -> &[Vec<Source>] {
        &self.sources
    }

    /// The same, with names by which a save can ask for its packs again.
    #[must_use]
    pub fn with_pack_names(self, names: Vec<String>) -> Self {
        Self { packs: names.into(), ..self }
    }

    /// Those names, lowest first.
    pub fn pack_names(&self) -> &[String] {
        &self.packs
    }

    /// Equal for rules under which a seed and its commands give the same run. Wording is no
    /// part of it.
    pub fn fingerprint(&self) -> Checksum {
        self.checksums.fingerprint
    }

    /// Changes with the fingerprint and with any edit of a file, so it tells when to reload.
    pub fn edition(&self) -> Checksum {
        self.checksums.edition
    }

    /// The checksum of its content without the wording, as `assets/ranked.txt` lists it.
    pub fn seal(&self) -> Checksum {
        self.checksums.seal
    }

    /// Whether the content differs from the released one in more than its wording, or a mechanic
    /// was added or left out.
    pub fn is_modified(&self) -> bool {
        self.checksums.is_modified
    }

    /// Its content, for a mechanic to look its own sections up in.
    pub fn content(&self) -> &Content {
        &self.content
    }

    /// What loads in its packs, and is probably a mistake. With no pack, the same of its own content.
    pub fn warnings(&self) -> Vec<content::Problem> {
        engine::lint(&self.world())
    }

    /// Every kind of event that its mechanics can report.
    pub fn event_kinds(&self) -> Vec<engine::EventKind> {
        engine::event_kinds(&self.world())
    }

    /// The name, lore and icon of the ability with this id.
    pub fn ability_look(&self, id: &str) -> Option<&Look> {
        let abilities = self.content.table::<abilities::Ability>();
        Some(&abilities[abilities.find(id)?].look)
    }

    /// The words for an event, by which its message can be found in a report.
    pub fn narrate(&self, event: &engine::Event) -> Option<engine::Message> {
        self.narrator.narrate(event, 0)
    }

    /// Every picture that the content asks for.
    pub fn art(&self) -> impl Iterator<Item = content::ArtRequest<'_>> {
        self.content.art()
    }

    /// The rules that a world was made from.
    pub(crate) fn of(world: &World) -> &Self {
        &world.resource::<InPlay>().0
    }

    /// A world with every plugin and no run. Bevy cannot add plugins to a running App, so each
    /// game gets a world of its own.
    pub(crate) fn world(&self) -> World {
        let mut world = std::mem::take(self.ruleset.app().world_mut());
        world.insert_resource(Library(self.content.clone()));
        self.readers.install(&mut world);
        world.insert_resource(InPlay(self.clone()));
        world
    }
}
