//! What can be chosen before a run begins.

use abilities::Casting;
use advancement::{BirthRules, Trait, Upgrade};
use clans::Clan;
use combat::Creature;
use content::Id;
use engine::{Look, Pos, Rulebook};
use items::Item;
use text::Text;
use tower::{NewGameRules, clan_ids};

use crate::{AbilityView, Game, Profile, Qualities, Rules, Setup};

/// The choices of character creation, in the order in which to show them.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Catalog {
    /// The playable clans.
    pub clans: Vec<ClanChoice>,
    /// Birth Points before any trait adds to them.
    pub birth_points: i32,
    /// Stats and traits that Birth Points buy.
    pub birth: Vec<BirthChoice>,
    /// The starting items, of which a character with an inventory takes one.
    pub items: Vec<ItemChoice>,
    /// The id of the starting item of a character who chooses none.
    pub default_item: String,
    /// The given name of a character who types none.
    pub default_name: String,
    /// The most characters that a given name may have.
    pub name_limit: usize,
}

/// A playable clan.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct ClanChoice {
    /// Its id.
    pub id: String,
    /// Its name, colour, description and pictures.
    pub look: Look,
    /// The tab that lists it, such as "Sorcerers".
    pub group: String,
    /// The name of its Cursed Technique.
    pub technique: String,
    /// The abilities that it is born with, its Lapse first, with a new character's numbers.
    pub abilities: Vec<AbilityView>,
    /// Whether it can carry items, and so chooses a starting one.
    pub has_inventory: bool,
    /// The stats and nature of a new character, with the default item.
    pub qualities: Qualities,
}

/// A stat or trait that Birth Points buy.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct BirthChoice {
    /// Its id.
    pub id: String,
    /// Its name, colour and description; a trait also has an icon.
    pub look: Look,
    /// What one purchase gives, such as "+10 Health".
    pub summary: Text,
    /// Birth Points for one purchase. A negative trait has a negative cost.
    pub cost: i32,
    /// A trait is taken once or not at all; a stat any number of times.
    pub is_trait: bool,
    /// What one purchase gives, as numbers.
    pub qualities: Qualities,
    /// What the ability does that a trait teaches.
    pub profile: Option<Profile>,
}

/// A starting item.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct ItemChoice {
    /// Its id.
    pub id: String,
    /// Its name, description and icon.
    pub look: Look,
    /// The name of its slot.
    pub slot: Text,
    /// What it does, computed from its numbers.
    pub summary: Text,
    /// The same as numbers.
    pub qualities: Qualities,
}

impl Rules {
    /// The id of the clan that an entry of `perks` or `styles` belongs to, if it belongs to one.
    pub fn clan_of(&self, section: &str, id: &str) -> Option<&'static str> {
        let content = Some(&self.content).filter(|it| it.has::<drafts::Perk>())?;
        let clan = match section {
            "perks" => content.table()[content.table::<drafts::Perk>().find(id)?].clan?,
            "styles" => content.table()[content.table::<drafts::Style>().find(id)?].clan,
            _ => return None,
        };
        Some(clan.as_str())
    }

    /// The kinds of build of every clan, where there are drafts.
    pub fn styles(&self) -> Vec<drafts::StyleView> {
        drafts::styles(&self.content)
    }

    /// What character creation offers in the tower. Under another mode it offers only a name.
    pub fn catalog(&self) -> Catalog {
        if !self.content.has_settings::<NewGameRules>() {
            let world = self.world();
            let naming = dungeon::mode(&world).naming(&world);
            let (default_name, name_limit) =
                naming.map(|it| (it.default, it.limit)).unwrap_or_default();
            return Catalog { default_name, name_limit, ..Catalog::default() };
        }
        // Summaries are those of a real new character, so they cannot disagree with play.
        let mut world = self.world();
        let player = dungeon::mode(&world).create_player(&mut world, "", "", Pos::default());
        let teaches = |it: &Trait| {
            Some(Casting::new(&world, *player.as_ref().ok()?, it.teaches?).profiled(&world))
        };
        let new_game = world.settings::<NewGameRules>();
        let stats = world.table::<Upgrade>().iter().map(|(id, upgrade)| BirthChoice {
            id: id.to_string(),
            look: upgrade.look.clone(),
            summary: upgrade.at_birth.summary(),
            cost: upgrade.birth_cost.get(),
            is_trait: false,
            qualities: {
                let mut qualities = Qualities::default();
                qualities.stats = upgrade.at_birth;
                qualities
            },
            profile: None,
        });
        let traits = world.table::<Trait>().iter().map(|(id, it)| BirthChoice {
            id: id.to_string(),
            look: Look::clone(&it.look),
            summary: (combat::explain(&world, &it.parts, &[])
                .into_iter()
                .chain(teaches(it).map(|taught| taught.0))
                .collect::<Vec<_>>()
                .join(". "))
            .into(),
            cost: it.cost.get(),
            is_trait: true,
            qualities: views::qualities(&world, &it.parts),
            profile: teaches(it).map(|taught| taught.1),
        });
        let items = new_game.starting_items.iter().map(|&kind| {
            let view = views::revealed_item(&world, &Item::new(kind));
            let slot = view.slot.unwrap_or_default();
            ItemChoice {
                id: view.id,
                look: view.look,
                slot,
                summary: view.summary,
                qualities: view.qualities,
            }
        });
        Catalog {
            clans: clan_ids(&self.content).into_iter().filter_map(|id| self.clan(id)).collect(),
            birth_points: world.settings::<BirthRules>().points.get(),
            birth: stats.chain(traits).collect(),
            items: items.collect(),
            default_item: new_game.default_item.to_string(),
            default_name: new_game.default_name.clone(),
            name_limit: new_game.name_limit.get() as usize,
        }
    }

    fn clan(&self, id: Id<Creature>) -> Option<ClanChoice> {
        let kind = &self.content.table()[id];
        let clan = kind.parts.get::<Clan>()?;
        let mut setup = Setup::default();
        setup.clan = id.to_string();
        let player = Game::new(self, &setup).ok()?.observe().player;
        Some(ClanChoice {
            id: id.to_string(),
            look: Look::clone(&kind.look),
            group: clan.group.to_string(),
            technique: clan.technique.to_string(),
            abilities: player.abilities,
            has_inventory: player.has_inventory,
            qualities: player.unit.qualities,
        })
    }
}
