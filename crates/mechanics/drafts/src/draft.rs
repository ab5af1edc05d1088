//! When a draft is due, and what it offers.

use std::collections::BTreeMap;

use advancement::Advanced;
use combat::{Death, Sheets};
use engine::prelude::*;
use engine::turn::CommandEnds;
use engine::{Dice, DryRun};
use vows::Vow;

use crate::{Boon, Held, Perk, Rarity, Relic};

const EARN: i32 = Death::DROPS + 7;
pub(crate) const DEAL: i32 = CommandEnds::PROMOTION + 7;

pub(crate) fn plugin(app: &mut App) {
    app.add_section::<Draft>()
        .add_settings::<Drafting>()
        .add_part::<Rewards>()
        .save_resource::<Drafts>("drafts")
        .add_stage(EARN, earn_by_kill)
        .add_stage(0, |world, _: &mut Advanced| owe(world, world.settings::<Drafting>().grade))
        .add_stage(DEAL, |world, _: &mut CommandEnds| deal_next(world));
}

/// Kinds of draft.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Draft {
    /// Its title and words.
    pub look: Look,
    /// What each of its offers is. One that nothing is left for is a perk, or else a relic.
    offers: Vec<Sort>,
    /// The coins that come with it.
    #[serde(default)]
    coins: Amount,
    /// The draft that takes its place on the last floor.
    #[serde(default)]
    on_last_floor: Option<Id<Draft>>,
}

impl Definition for Draft {
    const SECTION: &'static str = "drafts";
    const NOUN: &'static str = "draft";
}

impl Draft {
    /// What it offers, in words.
    pub fn summary(&self) -> Text {
        let noun = |sort: &Sort| match sort {
            Sort::Perk => text!("offers-perks"),
            Sort::ClanPerk => text!("offers-clan-perks"),
            Sort::HeldPerk => text!("offers-held-perks"),
            Sort::Relic | Sort::Named(_) => text!("offers-relics"),
            Sort::BossRelic => text!("offers-boss-relics"),
            Sort::Vow => text!("offers-vows"),
        };
        let mut sorts = self.offers.clone();
        sorts.dedup_by_key(|it| std::mem::discriminant(it));
        let sorts = Text::join(sorts.iter().map(noun), text!("offers-separator"));
        text!("offers", count = self.offers.len().min(MOST_OFFERS), sorts = sorts)
    }
}

/// What one offer of a draft is.
#[content::documented]
#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
enum Sort {
    /// Any perk.
    Perk,
    /// A perk of the player's own clan.
    ClanPerk,
    /// The next rank of a perk that the player has.
    HeldPerk,
    /// A relic, by the weights of `rarities`.
    Relic,
    /// A relic of the rarity `Boss` that no draft names.
    BossRelic,
    /// This relic: `Named("bath_plug")`.
    Named(Id<Relic>),
    /// A vow that lasts for good.
    Vow,
}

/// The terms of drafts.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Drafting {
    /// The draft at the end of each advancement.
    grade: Id<Draft>,
    /// The one for a boss or a named curse that has no `rewards`.
    boss: Id<Draft>,
    /// The coins for the run's first reroll.
    pub(crate) reroll: Amount,
    /// How many more each later one costs.
    pub(crate) reroll_step: Amount,
    /// The coins for taking nothing, or as many as the player has.
    pub(crate) skip: Amount,
    /// How many times as often a perk that the player has is offered again.
    again: Count,
    /// The statuses that an offer explains if it names them.
    pub(crate) keywords: Lenient<Id<combat::Status>>,
    /// The weight of each relic of a rarity.
    rarities: BTreeMap<Rarity, Amount>,
}

impl Settings for Drafting {
    const SECTION: &'static str = "drafting";
}

/// The draft that the player gets when the unit dies.
#[content::documented]
#[derive(Deserialize)]
#[serde(transparent)]
struct Rewards(Id<Draft>);

impl Part for Rewards {
    const NAME: &'static str = "rewards";
    const WORKS_ON: &'static [Holder] = &[Holder::Creature, Holder::Status, Holder::Other];
}

#[derive(Resource, Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Drafts {
    /// The first is open, once it has offers.
    pub owed: Vec<Id<Draft>>,
    pub offers: Vec<Boon>,
    /// How often the player has rerolled in this run.
    pub rerolls: u32,
    /// How many sets of offers have been dealt.
    pub dealt: u32,
}

impl Drafts {
    pub fn open(&self) -> Option<Id<Draft>> {
        self.owed.first().copied().filter(|_| !self.offers.is_empty())
    }
}

/// Gives the player a draft, which opens once the command is over.
pub fn owe(world: &mut World, draft: Id<Draft>) {
    // A forecast must not show what would be offered.
    if !world.contains_resource::<DryRun>() {
        let last = world.settings::<dungeon::TowerRules>().floors.unsigned();
        let is_last = world.resource::<dungeon::Tower>().floor == last;
        let draft = world.table()[draft].on_last_floor.filter(|_| is_last).unwrap_or(draft);
        world.resource_mut::<Drafts>().owed.push(draft);
        treasure::find_coins(world, world.table()[draft].coins.unsigned());
    }
}

fn earn_by_kill(world: &mut World, death: &mut Death) {
    let (victim, usual) = (death.victim, world.settings::<Drafting>().boss);
    let own = world.sheet(victim).part::<Rewards>().map(|it| it.0);
    let draft = own.or_else(|| creatures::is_elite(world, victim).then_some(usual));
    if let Some(draft) =
        draft.filter(|_| death.counts_as_kill && world.side_of(victim) == Side::Enemy)
    {
        owe(world, draft);
    }
}

/// Opens the next draft that has anything to offer.
fn deal_next(world: &mut World) {
    while world.resource::<Drafts>().offers.is_empty()
        && !world.resource::<Drafts>().owed.is_empty()
    {
        deal(world);
        if world.resource::<Drafts>().offers.is_empty() {
            world.resource_mut::<Drafts>().owed.remove(0);
        } else {
            Event::new("draft_opened").tell(world);
        }
    }
}

/// Gives the first draft that is owed new offers, which differ from its last ones if they can.
pub(crate) fn deal(world: &mut World) {
    let drafts = world.resource::<Drafts>();
    let Some(&draft) = drafts.owed.first() else { return };
    let mut dice = Dice::new(*world.resource(), &format!("draft {}", drafts.dealt));
    let mut offers = Vec::new();
    for sort in crate::terms::sorts(world, &world.table()[draft].offers).take(MOST_OFFERS) {
        let tries = [sort, Sort::Perk, Sort::Relic]
            .map(|it| (it, &drafts.offers[..]))
            .into_iter()
            .chain([(sort, &[][..])]);
        let drawn = tries.into_iter().find_map(|(sort, shown)| {
            let mut all = candidates(world, sort);
            all.retain(|(it, _)| !offers.contains(it) && !shown.contains(it));
            dice.weighted(&all, |it| it.1).map(|it| it.0)
        });
        offers.extend(drawn);
    }
    let mut drafts = world.resource_mut::<Drafts>();
    (drafts.offers, drafts.dealt) = (offers, drafts.dealt.wrapping_add(1));
}

/// With a reroll and a skip, there is a digit for each.
const MOST_OFFERS: usize = 6;

fn candidates(world: &World, sort: Sort) -> Vec<(Boon, i32)> {
    let (rules, held) = (world.settings::<Drafting>(), world.resource::<Held>());
    let perks = |own: bool| {
        let all = world.table::<Perk>().iter().filter(move |(_, it)| !own || it.clan.is_some());
        Vec::from_iter(all.map(|(id, _)| {
            (Boon::Perk(id), if held.next_rank(id) > 1 { rules.again.get() } else { 1 })
        }))
    };
    let relics = world.table::<Relic>().iter();
    let is_named =
        |id| world.table::<Draft>().iter().any(|it| it.1.offers.contains(&Sort::Named(id)));
    let mut all = match sort {
        Sort::Perk => perks(false),
        Sort::ClanPerk => perks(true),
        Sort::HeldPerk => held.perks.iter().map(|it| (Boon::Perk(it.0), 1)).collect(),
        Sort::Relic => relics.map(|(id, it)| (Boon::Relic(id), it.weight(world))).collect(),
        Sort::Named(id) => vec![(Boon::Relic(id), 1)],
        Sort::BossRelic => relics
            .filter(|&(id, it)| it.rarity == Rarity::Boss && !is_named(id))
            .map(|(id, _)| (Boon::Relic(id), 1))
            .collect(),
        Sort::Vow => world.table::<Vow>().iter().map(|(id, _)| (Boon::Vow(id), 1)).collect(),
    };
    all.retain(|&(boon, weight)| weight > 0 && boon.is_open(world));
    all
}

impl Relic {
    /// How often it is drawn, against the others.
    pub fn weight(&self, world: &World) -> i32 {
        world.settings::<Drafting>().rarities.get(&self.rarity).map_or(0, |it| it.get().min(10_000))
    }
}
