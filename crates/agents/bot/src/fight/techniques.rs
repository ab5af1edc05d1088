//! Every way in which the abilities and tools at hand could be used now.

use pack::{PackView, ThrowDamage};
use rules::{AbilityView, AimKind, CustomizationView, Direction, ItemView, Pos, Profile, Shape};

use super::orders::{Act, Means};
use crate::known_map::KnownMap;
use crate::model::{Cast, Foe, ceil_div};
use crate::situation::Situation;

/// The enemies, nearest first, that are tried as the centre of a technique.
const MOST_TARGETS: usize = 3;

pub struct Armoury<'a> {
    pub now: &'a Situation<'a>,
    pub known_map: &'a KnownMap,
    pub foes: &'a [Foe],
    pub barred: &'a [Means],
}

impl Armoury<'_> {
    pub fn each_use(&self, offer: &mut impl FnMut(Act, &Cast)) {
        let (player, custom) = (self.now.player, CustomizationView::of(self.now.player));
        let free = custom.refusal.is_none() && !self.now.me.qualities.stuns;
        for (index, ability) in player.abilities.iter().enumerate() {
            let (means, profile) = (Means::Ability(index), &ability.profile);
            // A refusal for want of energy may not hold at a lower Output.
            let dear = free && ability.cost.max(ability.upkeep) > self.now.me.ce;
            if ability.active || (ability.refusal.is_some() && !dear) {
                continue;
            }
            if ability.aim == AimKind::Amount {
                self.each_amount(means, ability, offer);
                continue;
            }
            let kept = [custom.output];
            let outputs = if free && profile.takes_output { &custom.outputs[..] } else { &kept };
            let areas: &[bool] = match (free && profile.takes_area, custom.area) {
                (true, _) => &[false, true],
                (false, true) => &[true],
                (false, false) => &[false],
            };
            for &area in areas {
                for &output in outputs {
                    let shaped = self.reshape(*profile, output, area);
                    let act = |at| Act::Use { means, at, amount: None, output, area };
                    self.each_aim(means, shaped, Some(ability), |at, cast| offer(act(at), cast));
                }
            }
        }
        for (index, item) in player.items.iter().enumerate() {
            self.each_throw(index, item, offer);
            let ready = match self.now.usage(item) {
                Some(_) => item.unusable.is_none() && !item.harmful,
                None => item.refusal.is_none(),
            };
            let Some(profile) = item.profile.filter(|_| ready) else { continue };
            let (means, output, area) = (Means::Tool(index), custom.output, custom.area);
            let view = player.tool.as_ref().filter(|tool| tool.id == item.id);
            let act = |at| Act::Use { means, at, amount: None, output, area };
            self.each_aim(means, profile, view, |at, cast| offer(act(at), cast));
        }
    }

    /// A harmful elixir does to those whom it splashes what it would do to its drinker.
    fn each_throw(&self, index: usize, item: &ItemView, offer: &mut impl FnMut(Act, &Cast)) {
        let (now, custom) = (self.now, CustomizationView::of(self.now.player));
        let poison =
            item.profile.filter(|_| item.harmful && now.usage(item) == Some(consumables::DRINK));
        let throws = (poison.is_some() || ThrowDamage::of(item) > 0) && !item.equipped;
        let Some(pack) =
            now.player.get::<PackView>().filter(|_| throws && !now.me.qualities.hinders)
        else {
            return;
        };
        let clear =
            |foe: &&Foe| now.me.pos.within(pack.range, foe.pos) && now.seen.map.is_visible(foe.pos);
        let apart = |foe: &&Foe| poison.is_none() || now.me.pos.steps_to(foe.pos) > 1;
        let Some(foe) = self.foes.iter().filter(clear).find(apart) else { return };
        let mut profile = Profile::default();
        (profile.damage, profile.hits) = (ThrowDamage::of(item), 1);
        if let Some(poison) = poison {
            (profile.inflicts, profile.turns, profile.shape) =
                (poison.grants, poison.turns, Shape::Blast(1));
            profile.damage = i32::try_from(foe.hp * i64::from(poison.sickens) / 100).unwrap_or(0);
        }
        let (means, output, area) = (Means::Thrown(index), custom.output, custom.area);
        let cast = Cast { profile, victims: self.victims(&profile, foe.pos) };
        offer(Act::Use { means, at: foe.pos, amount: None, output, area }, &cast);
    }

    /// The most that is of use, and half of that.
    fn each_amount(&self, means: Means, ability: &AbilityView, offer: &mut impl FnMut(Act, &Cast)) {
        let (me, custom) = (self.now.me, CustomizationView::of(self.now.player));
        let fits = ability.amounts.iter().take_while(|it| it.cost <= me.ce);
        let most = fits.take_while(|it| it.healing <= me.max_hp - me.hp).count();
        for count in [most, most / 2].into_iter().filter(|_| !self.barred.contains(&means)) {
            let Some(choice) = count.checked_sub(1).map(|it| &ability.amounts[it]) else {
                continue;
            };
            let mut profile = ability.profile;
            (profile.cost, profile.healing) = (choice.cost, choice.healing);
            let (amount, output, area) = (Some(choice.amount), custom.output, custom.area);
            let victims = self.victims(&profile, me.pos);
            offer(Act::Use { means, at: me.pos, amount, output, area }, &Cast { profile, victims });
        }
    }

    /// A profile as it would be with another Output, and Expanded Area on or off.
    fn reshape(&self, mut profile: Profile, output: i32, area: bool) -> Profile {
        let custom = CustomizationView::of(self.now.player);
        let scale = |figure: i32, to: i32, from: i32| {
            let scaled = ceil_div(i64::from(figure) * i64::from(to), from.max(1).into());
            i32::try_from(scaled).unwrap_or(i32::MAX)
        };
        if profile.takes_output && output != custom.output {
            // A mark adds Output to its multiplier, where a technique is multiplied by it.
            let base = if profile.marks > 0 { 100 } else { 0 };
            let power = |figure: i32| -scale(-figure, base + output, base + custom.output);
            (profile.damage, profile.marks) = (power(profile.damage), power(profile.marks));
            profile.cost = scale(profile.cost, output, custom.output);
            profile.upkeep = scale(profile.upkeep, output, custom.output);
        }
        if profile.takes_area && area != custom.area {
            let (to, from, more) = match area {
                true => (custom.area_cost, 100, custom.area_widens),
                false => (100, custom.area_cost, -custom.area_widens),
            };
            profile.cost = scale(profile.cost, to, from);
            profile.explodes = profile.explodes.map(|radius| radius + more);
            if let Shape::Blast(size)
            | Shape::Cone(size)
            | Shape::Ring(_, size)
            | Shape::Line { widen: size, .. } = &mut profile.shape
            {
                *size += more;
            }
        }
        profile
    }

    fn each_aim(
        &self,
        means: Means,
        profile: Profile,
        view: Option<&AbilityView>,
        mut offer: impl FnMut(Pos, &Cast),
    ) {
        let me = self.now.me;
        if self.barred.contains(&means)
            || profile.cost.max(profile.upkeep) > me.ce
            || profile.health_cost >= me.hp
        {
            return;
        }
        let harms = profile.damage > 0 || profile.marks > 0 || !profile.inflicts.is_empty();
        let aimed = view.map_or(harms && profile.shape != Shape::Sight, |it| {
            matches!(it.aim, AimKind::Enemy | AimKind::Direction)
        });
        if !aimed {
            return offer(me.pos, &Cast { profile, victims: self.victims(&profile, me.pos) });
        }
        let mut tried = [0; MOST_TARGETS];
        for (index, foe) in self.foes.iter().take(MOST_TARGETS).enumerate() {
            let reaches = match view.filter(|it| it.aim == AimKind::Enemy) {
                Some(view) => view.targets.contains(&foe.pos),
                None => profile.range.is_none_or(|range| me.pos.within(range, foe.pos)),
            };
            let victims = if reaches { self.victims(&profile, foe.pos) } else { 0 };
            if victims != 0 && !tried.contains(&victims) {
                tried[index] = victims;
                offer(foe.pos, &Cast { profile, victims });
            }
        }
    }

    /// A bit for each enemy that a use aimed at `centre` would catch.
    fn victims(&self, profile: &Profile, centre: Pos) -> u8 {
        let around = |centre: Pos, radius| self.bits(|pos| centre.within(radius, pos));
        match (profile.explodes, profile.shape) {
            (Some(radius), _) => self.foes.first().map_or(0, |foe| around(foe.pos, radius - 1)),
            (_, Shape::Blast(radius) | Shape::Sphere(radius)) => around(centre, radius),
            (_, Shape::Sight) => u8::MAX,
            (_, Shape::Line { length, widen, stops }) => self.line(centre, length, widen, stops),
            (_, shape) => self.bits(|pos| shape.covers(self.now.me.pos, centre, pos)),
        }
    }

    fn line(&self, toward: Pos, length: Option<i32>, widen: i32, stops: bool) -> u8 {
        let (mut from, mut victims) = (self.now.me.pos, 0);
        let Some(way) = Direction::towards(from, toward) else { return 0 };
        let Pos { x, y } = way.offset();
        let sides = if x != 0 && y != 0 { [(-x, 0), (0, -y)] } else { [(y, x), (-y, -x)] };
        for _ in 0..length.unwrap_or(i32::MAX) {
            if !self.known_map.joins(from, from + way) || (stops && victims != 0) {
                break;
            }
            from = from + way;
            victims |= self.bits(|pos| {
                let steps = from.steps_to(pos);
                let beside = |&(x, y): &(i32, i32)| from + Pos::new(x * steps, y * steps) == pos;
                steps <= widen && sides.iter().any(beside)
            });
        }
        victims
    }

    fn bits(&self, caught: impl Fn(Pos) -> bool) -> u8 {
        let foes = self.foes.iter().enumerate().filter(|(_, foe)| caught(foe.pos));
        foes.fold(0, |bits, (index, _)| bits | 1 << index)
    }
}
