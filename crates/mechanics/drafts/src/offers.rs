//! The open draft, as a question for the player.

use engine::prelude::*;
use treasure::Purse;
use views::{AddViews, Prompt, PromptOption, Prompter};

use crate::draft::{Drafting, Drafts, deal};
use crate::preview::Previews;
use crate::{DraftView, describe, gain};

pub(crate) fn plugin(app: &mut App) {
    app.add_prompt::<DraftView>();
}

/// The coins for a reroll, and for a skip.
pub(crate) fn prices(world: &World) -> (u32, u32) {
    let rules = world.settings::<Drafting>();
    let paid = world.resource::<Drafts>().rerolls.checked_sub(crate::terms::free_rerolls(world));
    let price = |paid: u32| {
        rules.reroll.unsigned().saturating_add(rules.reroll_step.unsigned().saturating_mul(paid))
    };
    (paid.map_or(0, price), rules.skip.unsigned().min(world.resource::<Purse>().coins))
}

impl Prompter for DraftView {
    fn prompt(world: &World) -> Option<Prompt> {
        let drafts = world.resource::<Drafts>();
        let draft = drafts.open()?;
        let offers = drafts.offers.iter().enumerate().map(|(at, &boon)| {
            let view = describe(world, boon);
            let mut option = PromptOption::new(boon.id(), view.title());
            option.summary = Text::phrases(
                [view.summary, Previews::of(world, at)].into_iter().filter(|it| !it.is_empty()),
            );
            option.qualities = view.qualities;
            option
        });
        let (reroll, skip) = prices(world);
        let mut again = PromptOption::new("reroll", text!("reroll"));
        again.summary = text!("costs-coins", coins = reroll);
        again.refusal = treasure::afford_coins(world, reroll).err().map(Text::from);
        let mut nothing = PromptOption::new("skip", text!("skip"));
        nothing.summary = text!("costs-coins", coins = skip);
        let id = format!("draft_{draft}_{}", drafts.dealt);
        let mut prompt =
            Prompt::new(&id, Text::default(), offers.chain([again, nothing]).collect());
        prompt.look = world.table()[draft].look.clone();
        Some(prompt)
    }

    fn answer(world: &mut World, option: usize) {
        let ((reroll, skip), mut drafts) = (prices(world), world.resource_mut::<Drafts>());
        if option == drafts.offers.len() {
            drafts.rerolls = drafts.rerolls.saturating_add(1);
            treasure::spend_coins(world, reroll);
            deal(world);
            return Event::new("draft_rerolled").with("coins", reroll).tell(world);
        }
        drafts.owed.remove(0);
        match std::mem::take(&mut drafts.offers).get(option) {
            Some(&boon) => gain(world, boon),
            None => {
                treasure::spend_coins(world, skip);
                Event::new("draft_skipped").with("coins", skip).tell(world);
            }
        }
    }
}
