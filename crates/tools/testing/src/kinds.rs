//! Kinds of enemy that the tests of several mechanics go through.

/// Each generic curse, with words of its tooltip that teach its rule.
pub const CURSES: [(&str, &str); 13] = [
    ("lantern_head", "stands Kindling for 4 turns, and then uses Hue and Cry"),
    ("gutter_imp", "+50% damage for each ally beside the target"),
    ("spitting_toad", "shows where Bile will land"),
    ("swollen_one", "2 turns after it dies it bursts on everyone within 2"),
    ("paper_mask", "falls on it instead"),
    ("gaunt_hound", "a miss into a wall leaves it Dazed for 3 turns"),
    ("pale_nurse", "Heals another curse"),
    ("mouth_leech", "which killing it gives back"),
    ("mirror_face", "throws 50% of it back"),
    ("hook_arm", "drags its victim to it"),
    ("drowned_woman", "In water it strikes ×2"),
    ("thousand_thorns", "Bristling for 2 turns, then Slack for 2 turns"),
    ("ash_monk", "always leaves a gap"),
];
