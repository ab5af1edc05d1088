//! A twist as content, and its tooltip.

use std::sync::OnceLock;

use content::Number;
use drafts::Draft;
use engine::prelude::*;
use items::ItemKind;
use lands::Node;

/// A change to a whole run's rules. Every field may be left out, and those of all twists add up.
#[content::documented(shared)]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Twist {
    /// The parts that the player has.
    #[serde(default)]
    pub(crate) player: Parts,
    /// The parts that every enemy has.
    #[serde(default)]
    pub(crate) enemies: Parts,
    /// Those of the enemies that are neither elites nor bosses.
    #[serde(default)]
    pub(crate) ordinary: Parts,
    /// Those of elites and guardians.
    #[serde(default)]
    pub(crate) elites: Parts,
    /// Those of bosses and named curses.
    #[serde(default)]
    pub(crate) bosses: Parts,
    /// The percentage that is added to every enemy's health.
    #[serde(default)]
    pub(crate) enemy_health: Number<-90, 1000>,
    /// The percentage that is added to every enemy's Attack and technique damage.
    #[serde(default)]
    pub(crate) enemy_damage: Number<-90, 1000>,
    /// The percentage that is added to the number of a floor's ordinary enemies.
    #[serde(default)]
    pub(crate) crowd: Number<-90, 200>,
    /// How many more elites each floor has that has any.
    #[serde(default)]
    pub(crate) more_elites: Number<0, 5>,
    /// How many more modifiers each elite has.
    #[serde(default)]
    pub(crate) elite_modifiers: Number<0, 5>,
    /// The kinds of floor that the route never offers.
    #[serde(default)]
    pub(crate) closes: Lenient<Id<Node>>,
    /// The items that a character with a pack sets out with.
    #[serde(default)]
    pub(crate) items: Lenient<Id<ItemKind>>,
    /// The coins that the player sets out with. They add nothing to the score.
    #[serde(default)]
    pub(crate) coins: Amount,
    /// The points that the player sets out with.
    #[serde(default)]
    pub(crate) points: Amount,
    /// The drafts that the run opens with.
    #[serde(default)]
    pub(crate) drafts: Lenient<Id<Draft>>,
    /// What its tooltip says besides, of a change that cannot be computed, such as a tag's.
    #[serde(default)]
    says: Text,
    /// It depends only on the content, and is asked for with many observations.
    #[serde(skip)]
    tooltip: OnceLock<Text>,
}

impl Twist {
    /// What it does, computed from its numbers.
    pub fn summary(&self, world: &World) -> Text {
        self.tooltip.get_or_init(|| self.write_tooltip(world)).clone()
    }

    /// What the player's parts do, but for those with some names.
    pub fn players_parts(&self, world: &World, except: &[&str]) -> Text {
        Text::phrases(combat::explain(world, &self.player, except))
    }

    fn write_tooltip(&self, world: &World) -> Text {
        let does = |parts: &Parts| Text::phrases(combat::explain(world, parts, &[]));
        let of = |who: Text, parts: &Parts| {
            let what = Some(does(parts)).filter(|it| !it.is_empty())?;
            Some(text!("twist-of", who = who, what = what))
        };
        let by = |percent: i32, what: Text| {
            let size = percent.unsigned_abs();
            (percent != 0).then(|| text!("twist-by", what = what, more = percent > 0, size = size))
        };
        let some = |count: u32, words: Text| (count > 0).then_some(words);
        let (elites, modifiers) = (self.more_elites.unsigned(), self.elite_modifiers.unsigned());
        let closed = Text::list(self.closes.iter().map(|&id| &world.table()[id].look.name));
        let items = self.items.iter().map(|&id| Some(world.table()[id].look.name.clone()));
        let goods = [
            some(self.coins.unsigned(), text!("twist-coins", count = self.coins.get())),
            some(self.points.unsigned(), text!("twist-points", count = self.points.get())),
        ];
        let goods = Text::list(items.chain(goods).flatten());
        let drafts = self.drafts.chunk_by(|a, b| a == b).map(|same| {
            let offers = world.table()[same[0]].summary().as_phrase().uncapitalized();
            Some(text!("twist-draft", count = same.len(), offers = offers))
        });
        let phrases = [
            Some(self.says.as_phrase()),
            (!goods.is_empty()).then(|| text!("twist-goods", goods = &goods)),
            Some(does(&self.player)),
            of(text!("twist-enemies"), &self.enemies),
            of(text!("twist-ordinary"), &self.ordinary),
            of(text!("twist-elites"), &self.elites),
            of(text!("twist-bosses"), &self.bosses),
            by(self.enemy_health.get(), text!("twist-health")),
            by(self.enemy_damage.get(), text!("twist-damage")),
            by(self.crowd.get(), text!("twist-crowd")),
            some(elites, text!("twist-more-elites", count = elites)),
            some(modifiers, text!("twist-modifiers", count = modifiers)),
            (!closed.is_empty()).then(|| text!("twist-closes", nodes = &closed)),
        ];
        Text::phrases(drafts.chain(phrases).flatten().filter(|it| !it.is_empty()))
    }
}
