//! What the scenarios in `tests/haunted` cannot say.

mod floors;
mod loners;

/// The kinds that only the table of ordinary kinds and its groups bring, with words of each tooltip.
const LONERS: [(&str, &str); 10] = [
    ("dizzy_moth", "Confused for 4 turns"),
    ("coin_cat", "steals up to 30 coins"),
    ("sleeve_snatcher", "no key or keepsake"),
    ("rust_tongue", "1 stack of Corroded"),
    ("hungry_ghost", "takes 50 food"),
    ("ink_blot", "into 4 at most"),
    ("false_relic", "with Drool beside it"),
    ("snow_bride", "Frozen for 2 turns"),
    ("bedside_widow", "up to 30% of your health"),
    ("grave_ox", "in one turn of 2 it does not walk"),
];

const OTHERS: &str = "insect_bite insect_claws insect_stinger centipede spider_ghoul ronin samurai \
    lantern_head gutter_imp spitting_toad swollen_one paper_mask gaunt_hound pale_nurse mouth_leech \
    mirror_face hook_arm drowned_woman thousand_thorns ash_monk";

fn kinds() -> impl Iterator<Item = &'static str> {
    LONERS.iter().map(|it| it.0).chain(OTHERS.split_whitespace())
}
