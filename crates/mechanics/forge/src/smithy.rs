//! The forge itself: the materials that enemies drop, and what they buy.

use engine::Subject;
use engine::prelude::*;
use school::{
    Card, Department, FORGE, Felled, Material, Needs, Outfit, Price, Quarry, Shelf, Unlock, Visit,
};

use crate::ladder::{self, Tier};
use crate::refining;

/// Adds materials, the tiers of the ladder's techniques, and refining.
pub const MECHANIC: Mechanic = Mechanic::new("forge", plugin).needing(&["school"]);

/// The forge: materials, the tiers of techniques, and refined perks.
#[content::documented]
fn plugin(app: &mut App) {
    school::add_department(app, &Smithy);
    app.add_messages(&crate::MESSAGES).add_settings::<ForgeRules>().add_plugins(refining::plugin);
    app.add_stage(0, drop_materials);
}

/// What the forge asks.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct ForgeRules {
    /// The tiers of a technique of the ladder, in order.
    tiers: Vec<Tier>,
    /// What opens refining.
    #[serde(default)]
    pub refining_needs: Needs,
    /// The materials that refine one perk.
    pub refining: Price,
}

impl Settings for ForgeRules {
    const SECTION: &'static str = "forge";
}

fn drop_materials(world: &mut World, &mut Felled(quarry, kind): &mut Felled) {
    let dropped = |(id, it): (Id<Material>, &Material)| {
        let by_rank = match quarry {
            Quarry::Elite => it.elites,
            Quarry::Boss => it.bosses,
            Quarry::Named => it.named_curses,
        };
        Some((id, by_rank.unsigned() + u32::from(it.from.contains(&kind)))).filter(|it| it.1 > 0)
    };
    let all = world.table::<Material>().iter().filter(|_| school::is_open(world, FORGE));
    for (id, count) in Vec::from_iter(all.filter_map(dropped)) {
        school::earn(world, &twists::key(id), count.into());
        let subject = Subject::of(id, &world.table()[id].look);
        Event::new("material_found").about(subject).with("count", count).tell(world);
    }
}

fn sources(world: &World, it: &Material) -> Text {
    let ranks = [
        (it.elites, text!("from-elites")),
        (it.bosses, text!("from-bosses")),
        (it.named_curses, text!("from-named")),
    ];
    let ranks = ranks.into_iter().filter(|it| it.0.get() > 0).map(|it| it.1);
    text!(
        "dropped-by",
        who =
            Text::list(ranks.chain(it.from.iter().map(|&id| world.table()[id].look.name.clone())))
    )
}

struct Smithy;

impl Department for Smithy {
    fn place(&self) -> &'static str {
        FORGE
    }

    fn shelves(&self, visit: &Visit) -> Vec<Shelf> {
        let (world, rules) = (visit.world, visit.world.settings::<ForgeRules>());
        let material = |(id, it): (_, &Material)| Card {
            figure: text!("in-hand", count = visit.stock(id)),
            ..Card::new(&it.look, sources(world, it))
        };
        let mut shelves = vec![Shelf::new(
            text!("tiers"),
            text!("tiers-note"),
            ladder::for_sale(visit, &rules.tiers),
        )];
        shelves.extend(refining::shelves(visit));
        let materials = world.table::<Material>().iter().map(material);
        shelves.push(Shelf::new(text!("materials"), Text::default(), materials));
        shelves
    }

    fn unlocks(&self, visit: &Visit) -> Vec<Unlock> {
        let rules = visit.world.settings::<ForgeRules>();
        let on_sale = |id: String, name: Text, needs: &Needs, price: &Price| {
            let mut look = Look::default();
            (look.name, look.art) = (name, "place_forge".into());
            let (sort, summary, needs) = (text!("on-sale"), visit.costs(price), needs.clone());
            Unlock { section: FORGE, id, sort, look, summary, needs, place: FORGE, is_deed: false }
        };
        let tiers = (1..).zip(&rules.tiers).map(|(tier, it): (u32, _)| {
            on_sale(format!("tier_{tier}"), text!("tier", tier = tier), &it.needs, &it.price)
        });
        tiers
            .chain([on_sale(
                "refining".into(),
                text!("refining"),
                &rules.refining_needs,
                &rules.refining,
            )])
            .collect()
    }

    fn outfit(&self, visit: &Visit, outfit: &mut Outfit) {
        refining::outfit(visit, outfit);
    }

    fn strip(&self, setup: engine::Setup) -> engine::Setup {
        setup.without::<refining::Refined>()
    }
}
