//! Bolts that bounce.

use abilities::{Casting, Effect, Summary, Target, Voice, add_effect};
use combat::{Delivery, Hit, OddsOf, RolledBlow, Sheets};
use dungeon::Witnessed;
use engine::Subject;
use engine::prelude::*;
use items::Inventory;
use rolls::{Roll, Save};

const ZAP_ODDS: i32 = OddsOf::COMMANDS + 10;

pub(crate) fn plugin(app: &mut App) {
    add_effect::<Bolt>(app, "Bolt");
    app.add_answer(ZAP_ODDS, give_odds);
}

/// A bolt in the direction aimed at, which turns back from a wall. It ends at the first unit that
/// fails to save against magic, and that may be its user.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Bolt {
    /// What its hit is called.
    name: Text,
    /// Its dice.
    damage: Roll,
    /// How many tiles it flies.
    length: Reach,
    /// Units with this tag turn it aside unharmed.
    #[serde(default)]
    spares: Option<Id<Tag>>,
}

impl Bolt {
    /// Says whether the bolt ends at this unit.
    fn reach(&self, world: &mut World, casting: &Casting, unit: Entity) -> bool {
        let subject = Subject::new(casting.subject().id, &self.name);
        let is_spared = self.spares.is_some_and(|tag| world.sheet(unit).is(tag));
        if is_spared || rolls::saves(world, unit, Save::Magic) {
            Event::new("bolt_passed")
                .on(world, unit)
                .about(subject)
                .with("spared", is_spared)
                .show(world);
            creatures::provoke(world, unit);
            return is_spared;
        }
        let (attacker, damage) = (
            Some(casting.user).filter(|&it| it != unit),
            self.damage.roll(random(world, "damage")),
        );
        Hit {
            delivery: Delivery::Sure,
            own: attacker.is_none(),
            ..Hit::new(attacker, unit, subject, damage)
        }
        .land(world);
        true
    }
}

impl Effect for Bolt {
    fn apply(&self, world: &mut World, casting: &Casting, target: &Target) {
        let Some(mut step) = target.direction.map(Direction::offset) else { return };
        let (mut tile, mut path) = (world.pos_of(casting.user), Vec::new());
        for _ in 0..self.length.get() {
            match dungeon::is_walkable(world, tile + step) {
                true => tile = tile + step,
                // It crosses the tile before the wall again.
                false => step = Pos::default() - step,
            }
            path.push(tile);
        }
        items::give_away(world);
        let event = Event::new("bolted")
            .by(world, casting.user)
            .about(Subject::new(casting.subject().id, &self.name));
        event.over(path.clone()).show(world);
        for tile in path {
            if dungeon::occupant(world, tile).is_some_and(|unit| self.reach(world, casting, unit)) {
                return;
            }
        }
    }

    fn summarise(&self, world: &World, _: &Casting, summary: &mut Summary) {
        summary.phrases.extend(self.explain(&Voice::of_ability(world)));
        (summary.profile.damage, summary.profile.hits) = (self.damage.most(), self.damage.count);
    }

    fn explain(&self, _: &Voice) -> Option<Text> {
        Some(text!(
            "bolt",
            name = &self.name,
            length = self.length.get(),
            damage = self.damage.to_string()
        ))
    }

    fn hit_name(&self) -> Option<&Text> {
        Some(&self.name)
    }
}

/// A stick's profile has the number of its dice as its hits, and their highest sum as its damage.
fn give_odds(world: &World, asked: &mut OddsOf) {
    let player = world.player();
    let named = |id: &str| Inventory::of(world, player).iter().find(|it| it.id(world) == id);
    let item = asked.item_for("zap").and_then(named).filter(|it| it.is_known(world));
    let Some((id, odds)) =
        item.and_then(|it| world.table()[it.kind].ability).zip(asked.odds.as_mut())
    else {
        return;
    };
    let profile = Casting::new(world, player, id).summary(world).profile;
    if profile.hits > 0 {
        let chance = if profile.sure {
            100
        } else {
            100 - rolls::save_chance(world, asked.enemy, Save::Magic)
        };
        odds.dealt = vec![RolledBlow {
            chance,
            count: profile.hits,
            sides: profile.damage / profile.hits,
            bonus: 0,
        }];
        odds.unsure = false;
    }
}
