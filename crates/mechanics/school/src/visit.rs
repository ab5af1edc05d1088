//! A profile as the tables read it.

use engine::prelude::*;

use crate::career::names;
use crate::{Action, Calendar, Card, Career, Material, Need, Place, Price, Standing, price_words};

/// A profile, and the content that it is read by.
pub struct Visit<'a> {
    /// A world with that content, and a character for tooltips to speak of.
    pub world: &'a World,
    /// The profile.
    pub career: &'a Career,
    /// Today's shared runs.
    pub calendar: &'a Calendar,
    /// The level that the profile has earned.
    pub standing: Standing,
}

impl<'a> Visit<'a> {
    pub(crate) fn new(world: &'a World, career: &'a Career, calendar: &'a Calendar) -> Self {
        Self { world, career, calendar, standing: crate::levels::standing(world, &career.totals) }
    }

    /// Whether the switch has opened everything.
    pub fn is_all_open(&self) -> bool {
        self.chosen(names::ALL_OPEN) > 0
    }

    /// Whether what needs these is open.
    pub fn meets(&self, needs: &[Need]) -> bool {
        self.is_all_open() || needs.iter().all(|it| it.is_done(self))
    }

    /// What opens the place with this id. One that the content lacks is always open.
    pub fn needs_of(&self, place: &str) -> &'a [Need] {
        let places = self.world.table::<Place>();
        places.find(place).map_or(&[], |id| &places[id].needs)
    }

    /// Whether the place with this id is open.
    pub fn has(&self, place: &str) -> bool {
        self.meets(self.needs_of(place))
    }

    /// One of the player's choices.
    pub fn chosen(&self, name: &str) -> u64 {
        self.career.choices.get(name)
    }

    /// How much of a material is in hand.
    pub fn stock(&self, material: Id<Material>) -> u64 {
        let paid = self.career.bests.under(names::PAID);
        let paid =
            paid.filter(|it| it.0.rsplit('/').next() == Some(material.as_str())).map(|it| it.1);
        let set_aside =
            [names::SPENT, names::PLEDGED].map(|it| self.chosen(&format!("{it}/{material}")));
        paid.chain(set_aside)
            .fold(self.career.totals.get(&twists::key(material)), u64::saturating_sub)
    }

    /// An action that also moves a price to those that are spent or pledged, if it can be paid.
    /// While everything is open, nothing costs anything.
    pub fn charge(&self, mut action: Action, price: &Price, account: &str) -> Action {
        for (&id, count) in price.iter().filter(|_| !self.is_all_open()) {
            let (name, count) = (format!("{account}/{id}"), u64::from(count.unsigned()));
            let (have, material) = (self.stock(id), &self.world.table()[id].look.name);
            let lacking = text!("lacks-material", name = material, cost = count, have = have);
            action = action.only_if(have >= count, lacking);
            action = action.setting(&name, self.chosen(&name).saturating_add(count));
        }
        action
    }

    /// Such as "Costs 3 Cursed Iron".
    pub fn costs(&self, price: &Price) -> Text {
        text!("costs", price = price_words(self.world, price))
    }

    /// The entries of a section that are taken along, as far as they are `usable` and there is `room`.
    pub fn taken<T: Definition>(
        &self,
        room: usize,
        usable: impl Fn(Id<T>, &T) -> bool,
    ) -> Vec<Id<T>> {
        let all = self.world.table::<T>().iter();
        let taken = all.filter(|&(id, it)| self.chosen(&twists::key(id)) > 0 && usable(id, it));
        taken.map(|it| it.0).take(room).collect()
    }

    /// A card that can be taken along or left behind, beside those that are `taken`. With room for
    /// one, it takes the other's place.
    pub fn takeable<T: Definition>(
        &self,
        card: Card,
        id: Id<T>,
        taken: &[Id<T>],
        room: usize,
    ) -> Card {
        let key = twists::key(id);
        if taken.contains(&id) {
            let leave = Action::new("leave", &key, text!("leave-behind")).setting(&key, 0);
            return Card { is_lit: true, ..card }.with(leave);
        }
        let mut take = Action::new("take", &key, text!("take-along")).advised(taken.len() < room);
        let others = self.career.choices.under(T::SECTION).map(|it| it.0);
        for other in
            others.filter(|other| room == 1 || taken.iter().all(|it| it.as_str() != *other))
        {
            take = take.setting(format!("{}/{other}", T::SECTION), 0);
        }
        card.with(take.setting(key, 1).only_if(room == 1 || taken.len() < room, text!("no-room")))
    }
}
