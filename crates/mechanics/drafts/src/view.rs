//! What the player knows of perks, relics and the open draft.

use std::collections::BTreeMap;

use combat::{Kind, Qualities, explain};
use engine::Report;
use engine::prelude::*;
use views::{AddViews, Alert, Json, Observation, Owner, View, list_view, qualities};

use crate::draft::Drafts;
use crate::preview::Previews;
use crate::{Boon, Held, Rarity, Style};

pub(crate) fn plugin(app: &mut App) {
    app.add_view::<Perks>().add_view::<Relics>().add_view::<DraftView>().add_view::<Styles>();
}

/// A perk, a relic or a vow, as the player has it or would have it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct BoonView {
    /// Its id.
    pub id: String,
    /// Its name, description and icon.
    pub look: Look,
    /// Such as "Gojo perk" or "Rare relic".
    pub sort: Text,
    /// A perk's rank, and otherwise 0.
    pub rank: u32,
    /// How many ranks it has.
    pub ranks: u32,
    /// A relic's rarity.
    pub rarity: Option<Rarity>,
    /// Whether it is a vow, or has a curse or a boss's price.
    pub has_price: bool,
    /// Whether only the player's clan is offered it.
    pub is_clans_own: bool,
    /// What it does, computed from its numbers.
    pub summary: Text,
    /// The ids and names of those styles of the player's clan that it suits.
    pub styles: Vec<(String, Text)>,
    /// What it adds to the player's numbers.
    #[serde(default, skip_serializing_if = "Qualities::is_empty")]
    pub qualities: Qualities,
    /// For an offer, what the rank below does.
    #[serde(default, skip_serializing_if = "Text::is_empty")]
    pub before: Text,
    /// For an offer, the figures of this character that it would change.
    #[serde(default, skip_serializing_if = "Text::is_empty")]
    pub changes: Text,
}

impl BoonView {
    /// Its name, with its rank if that is above the first.
    pub fn title(&self) -> Text {
        text!("ranked-name", name = &self.look.name, rank = self.rank)
    }
}

fn summary(world: &World, parts: Option<&Parts>) -> Text {
    parts.map_or_else(Text::default, |parts| Text::phrases(explain(world, parts, &[])))
}

fn view(world: &World, boon: Boon, rank: u32) -> BoonView {
    let (held, clan) = (world.resource::<Held>(), world.of::<Kind>(world.player()).0);
    let (mut ranks, mut rarity, mut is_clans_own, mut curse) = (0, None, false, None);
    let (sort, parts, styles): (_, _, &[_]) = match boon {
        Boon::Perk(id) => {
            let perk = &world.table()[id];
            (ranks, is_clans_own) = (perk.ranks.len() as u32, perk.clan.is_some());
            let sort = perk.clan.map_or(text!("sort-perk"), |it| {
                text!("sort-clan-perk", clan = &world.table()[it].look.name)
            });
            (sort, perk.at(rank), &perk.styles)
        }
        Boon::Relic(id) => {
            let relic = &world.table()[id];
            (rarity, curse) = (
                Some(relic.rarity),
                Some(&relic.curse).filter(|it| !it.is_empty() && !held.lifted.contains(&id)),
            );
            (text!("sort-relic", rarity = relic.rarity.name()), Some(&relic.parts), &relic.styles)
        }
        Boon::Vow(id) => (text!("sort-vow"), Some(&world.table()[id].parts), &[]),
    };
    let cursed = curse.map(|it| text!("curse", what = summary(world, Some(it))));
    let styles =
        styles.iter().map(|&id| (id, &world.table()[id])).filter(|(_, it)| it.clan == clan);
    BoonView {
        id: boon.id().into(),
        look: boon.look(world).clone(),
        has_price: curse.is_some() || rarity == Some(Rarity::Boss) || matches!(boon, Boon::Vow(_)),
        summary: Text::phrases([summary(world, parts)].into_iter().chain(cursed)),
        styles: styles.map(|(id, it)| (id.to_string(), it.look.name.clone())).collect(),
        qualities: parts.map(|it| qualities(world, it)).unwrap_or_default(),
        before: Text::default(),
        changes: Text::default(),
        sort,
        rank,
        ranks,
        rarity,
        is_clans_own,
    }
}

/// Something as the player would have it, on taking it now.
pub fn describe(world: &World, boon: Boon) -> BoonView {
    let Boon::Perk(id) = boon else { return view(world, boon, 0) };
    let held = world.resource::<Held>();
    let before = summary(world, world.table()[id].at(held.rank(id)));
    BoonView { before, ..view(world, boon, held.next_rank(id)) }
}

list_view! {
    /// The player's perks, oldest first.
    Perks(BoonView)
}

impl View for Perks {
    const NAME: &'static str = "perks";
    const OWNER: Owner = Owner::Player;
    const STEADY: bool = true;

    fn observe(world: &World) -> Option<Self> {
        Self::of(
            world
                .resource::<Held>()
                .perks
                .iter()
                .map(|&(id, rank)| view(world, Boon::Perk(id), rank)),
        )
    }

    fn json(seen: &Observation, state: &mut Json) {
        state.player().set(
            Self::NAME,
            BTreeMap::from_iter(seen.list::<Self>().iter().map(|it| (&it.id, it.rank))),
        );
    }
}

list_view! {
    /// The player's relics, oldest first.
    Relics(BoonView)
}

impl View for Relics {
    const NAME: &'static str = "relics";
    const OWNER: Owner = Owner::Player;
    const STEADY: bool = true;

    fn observe(world: &World) -> Option<Self> {
        Self::of(world.resource::<Held>().relics.iter().map(|&id| view(world, Boon::Relic(id), 0)))
    }

    fn json(seen: &Observation, state: &mut Json) {
        state.player().set(Self::NAME, Vec::from_iter(seen.list::<Self>().iter().map(|it| &it.id)));
    }
}

/// The open draft. Its offers are the first options of the observation's prompt, unless another
/// question has come before it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct DraftView {
    /// What is offered.
    pub offers: Vec<BoonView>,
    /// The name and the meaning of each status that offers share.
    pub keywords: Vec<(Text, Text)>,
    /// The coins for other offers.
    pub reroll: u32,
}

impl DraftView {
    /// The one that the observation's prompt asks about.
    pub fn asked(seen: &Observation) -> Option<&Self> {
        let options = &seen.prompt.as_ref()?.options;
        seen.get::<Self>().filter(|it| {
            options.len() == it.offers.len() + 2
                && it.offers.iter().zip(options).all(|(a, b)| a.id == b.id)
        })
    }
}

impl View for DraftView {
    const NAME: &'static str = "draft";

    fn observe(world: &World) -> Option<Self> {
        let drafts = world.resource::<Drafts>();
        drafts.open()?;
        let offer =
            |(at, &boon)| BoonView { changes: Previews::of(world, at), ..describe(world, boon) };
        let keyword = |&id: &Id<combat::Status>| {
            (world.table()[id].look.name.clone(), summary(world, Some(&world.table()[id].parts)))
        };
        let keywords =
            world.settings::<crate::draft::Drafting>().keywords.iter().map(keyword).collect();
        Some(Self {
            keywords,
            offers: drafts.offers.iter().enumerate().map(offer).collect(),
            reroll: crate::offers::prices(world).0,
        })
    }

    /// It is the `prompt`.
    fn json(_: &Observation, _: &mut Json) {}

    fn alerts(seen: &Observation, _: &Report, alerts: &mut Vec<Alert>) {
        alerts.extend(Self::asked(seen).and(seen.prompt.as_ref()).map(|it| it.alert("prompt")));
    }
}

/// A kind of build, for a bot to lean to.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct StyleView {
    /// Its id.
    pub id: String,
    /// The id of its clan.
    pub clan: String,
    /// Whether it lives by the technique or by summons.
    pub by_technique: bool,
    /// How often each upgrade is bought at birth.
    pub birth: BTreeMap<String, u32>,
    /// What the worth of some upgrades is multiplied by, in percent.
    pub upgrades: BTreeMap<String, i32>,
    /// The ids of the abilities to learn first.
    pub learns: Vec<String>,
}

/// Every style in some content.
pub fn styles(content: &Content) -> Vec<StyleView> {
    if !content.has::<Style>() {
        return Vec::new();
    }
    let view = |(id, style): (Id<Style>, &Style)| StyleView {
        id: id.to_string(),
        clan: style.clan.to_string(),
        by_technique: style.by_technique,
        birth: style.birth.iter().map(|(id, times)| (id.to_string(), times.unsigned())).collect(),
        upgrades: style.upgrades.iter().map(|(id, by)| (id.to_string(), by.as_percent())).collect(),
        learns: style.learns.iter().map(ToString::to_string).collect(),
    };
    content.table::<Style>().iter().map(view).collect()
}

list_view! {
    /// The styles of the player's clan.
    Styles(StyleView)
}

impl View for Styles {
    const NAME: &'static str = "styles";
    const OWNER: Owner = Owner::Player;
    const STEADY: bool = true;

    fn observe(world: &World) -> Option<Self> {
        let clan = world.of::<Kind>(world.player()).0;
        Self::of(styles(world.content()).into_iter().filter(|it| it.clan == clan.as_str()))
    }

    /// `list styles` has them.
    fn json(_: &Observation, _: &mut Json) {}
}
