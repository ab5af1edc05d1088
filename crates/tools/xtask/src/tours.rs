//! The ways through the game that between them show every screen, one launch to each.

use Step::{Click, Film, Frames, Keys, Reach, Shot};

/// One launch of the game.
pub struct Tour {
    /// The game's flags. Scenario files are in `scenarios/`.
    pub flags: &'static str,
    /// The screen that those lead to.
    pub opens_on: &'static str,
    pub steps: &'static [Step],
}

/// Something that a player does, or a picture to keep. A frame is a twentieth of a second.
pub enum Step {
    /// Taps keys, by their X names, and lets the screen react.
    Keys(&'static str),
    /// Clicks at an offset from the middle of the window, in the interface's points.
    Click([i16; 2]),
    Frames(u32),
    /// Waits for a screen.
    Reach(&'static str),
    Shot(&'static str),
    /// An animation, from keys that are each followed by some frames. It ends a tour.
    Film(&'static str, &'static [(&'static str, u32)]),
}

impl Step {
    /// The name of the picture that it takes.
    pub fn name(&self) -> Option<&'static str> {
        match self {
            Shot(name) | Film(name, _) => Some(name),
            _ => None,
        }
    }
}

/// Lets the title of a floor or of a domain fade.
const TITLE_FADES: Step = Frames(44);

/// After this the game takes keys again that it ignored for a danger or a prompt.
const PAUSE: Step = Frames(20);

const fn playing(flags: &'static str, steps: &'static [Step]) -> Tour {
    Tour { flags, opens_on: "Playing", steps }
}

/// A floor in its own mood, and then under a domain that is striking.
macro_rules! domain {
    ($mood:literal, $domain:literal) => {
        playing(
            concat!("--scenario ", $domain, ".ron"),
            &[
                TITLE_FADES,
                Shot($mood),
                Keys("d d"),
                Frames(30),
                Keys("space"),
                Frames(3),
                Shot($domain),
            ],
        )
    };
}

#[rustfmt::skip]
pub const TOURS: &[Tour] = &[
    Tour { flags: "--seed 7", opens_on: "MainMenu", steps: &[
        Frames(6), Shot("title"),
        Keys("Return"), Frames(10), Shot("creation_quick"),
        Click([212, 302]), Frames(10), Shot("creation_name"),
        Keys("Return"), Shot("creation_clan"),
        Keys("Return"), Shot("creation_birth"),
        Keys("Return"), Shot("creation_item"),
        Keys("Return"), Reach("Playing"), TITLE_FADES, Shot("hint"),
        Keys("BackSpace"), Shot("mood_palace"),
        Keys("F1"), Shot("controls"),
        Keys("Tab Tab Tab Tab"), Frames(6), Keys("Return"), Frames(6), Keys("o"), Shot("rebinding"),
        Keys("Escape"),
        Keys("Escape Escape"), Shot("pause"),
        Click([0, -100]), Shot("sound"),
        Keys("Escape"), Click([0, -8]), Shot("settings"),
        Keys("Escape Escape F2"), Frames(6), Shot("manual"),
        Keys("h o s t"), Shot("manual_search"),
    ] },
    playing("--seed 7 --clan nanami", &[
        Keys("space Escape"), Frames(6), Keys("Tab Tab Tab Tab Tab Tab Tab Tab Return"),
        Frames(12), Reach("MainMenu"), Frames(6), Shot("continue"),
        Keys("Tab Tab Return"), Frames(12), Shot("saves"),
    ]),
    playing("--seed 7 --clan zenin --name 悟さとるЮки", &[TITLE_FADES, Shot("fallback_fonts")]),
    playing("--scenario fight.ron", &[
        TITLE_FADES, Shot("play"),
        Click([-20, -90]), Shot("inspection"),
        Keys("Escape 1"), Shot("aiming"),
        Film("fight", &[("1", 14), ("3 Right", 6), ("3", 14), ("d d", 30), ("space", 16)]),
    ]),
    playing("--scenario fight.ron", &[
        TITLE_FADES, Keys("3 Right 3"), Shot("red"),
        Keys("e"), Shot("forecast"),
        Keys("p"), Shot("history"),
        Keys("Escape minus minus minus minus"), Frames(20), Shot("zoom_out"),
        Keys("plus plus plus plus plus plus plus"), Shot("zoom_in"),
    ]),
    playing("--scenario fight.ron", &[
        TITLE_FADES, Keys("plus plus plus plus"), Frames(10), Keys("1"), Shot("edge_markers"),
    ]),
    playing("--scenario fight.ron", &[
        TITLE_FADES, Keys("grave"), Frames(6), Click([322, 219]), Frames(6), Shot("debug_placing"),
    ]),
    playing("--scenario disaster_flames.ron", &[TITLE_FADES, Keys("1 Right 1"), Shot("flames")]),
    playing("--scenario shikigami.ron", &[
        TITLE_FADES, Keys("q q"), Shot("kamutoke"),
        Frames(20), Keys("3"), Shot("nue"),
    ]),
    playing("--seed 7 --clan zenin", &[
        TITLE_FADES, Click([-300, -150]), Shot("travel"),
        Keys("Escape 1 o"), PAUSE, Shot("upkeep"),
    ]),
    playing("--scenario market.ron", &[Keys("Up"), TITLE_FADES, Keys("g"), Shot("destinations")]),
    playing("--scenario market.ron", &[
        Keys("Up"), Frames(10),
        Keys("i"), Shot("inventory"),
        Keys("t"), Shot("customization"),
        Keys("b"), Shot("vows"),
        Keys("grave"), Shot("debug"),
        Keys("c"), Shot("advancement"),
        Keys("c"), PAUSE, Shot("advancement_warning"),
        Keys("Return"), Keys("Right"), Shot("shop"),
        Keys("Escape"), Keys("Right"), Keys("k"), Keys("a"), Frames(30), Shot("pachinko"),
        Keys("s"), Keys("Escape"), Keys("Right"), PAUSE, Shot("question"),
    ]),
    domain!("mood_shrine", "unpaid_overtime"),
    domain!("mood_archive", "chimera_shadow_garden"),
    domain!("mood_crypt", "coffin_of_the_iron_mountain"),
    domain!("mood_heaven", "infinite_void"),
    playing("--scenario corridor.ron", &[Keys("d d"), TITLE_FADES, Shot("corridor")]),
    playing("--ruleset haunted --scenario rooftops.ron", &[TITLE_FADES, Shot("rooftops")]),
    playing("--ruleset haunted --scenario crowd.ron", &[
        TITLE_FADES, Keys("space"), PAUSE, Shot("crowd"),
        Keys("at"), Frames(6), Shot("sheet"),
    ]),
    playing("--scenario clash.ron", &[
        TITLE_FADES, Shot("boss"),
        Keys("d d"), TITLE_FADES, Shot("clash"),
    ]),
    playing("--scenario keepers.ron", &[
        TITLE_FADES, Shot("four_bosses"),
        Keys("space"), Frames(12), Shot("announced"),
        PAUSE, Keys("space"), PAUSE, Shot("lethal"),
        Keys("Return"), Reach("GameOver"), Frames(10), Shot("game_over"),
        Keys("Tab Tab Tab Return"), Frames(12), Shot("report"),
        Keys("Next Next Next Next"), Frames(6), Shot("report_map"),
        Keys("Escape"), Frames(6), Keys("Tab Tab Tab Tab Tab Tab Return"), Frames(12), Shot("scores"),
        Keys("Escape"), Frames(6), Keys("Tab Tab Tab Tab Tab Tab Tab Tab Tab Return"),
        Frames(12), Reach("MainMenu"), Frames(6),
        Keys("Tab Tab Tab Return"), Frames(12), Shot("archive"),
    ]),
    playing("--replay ../../../storage/tests/fixtures/v1.replay", &[
        Keys("Next Next"), Frames(130), Keys("space"), Shot("viewer"),
    ]),
    playing("--bot expert --seed 7 --clan zenin", &[
        Frames(200), Keys("space"), Shot("bot"),
        Keys("Escape"), Reach("MainMenu"), Frames(6), Click([-268, 165]), Frames(12), Shot("bots"),
    ]),
    playing("--ruleset haunted --scenario haunted_house.ron", &[
        TITLE_FADES, Keys("space"), Shot("places"),
        Keys("Left"), PAUSE, Shot("scene"),
    ]),
    playing("--ruleset haunted --scenario passenger.ron", &[
        Frames(20), Shot("territory"),
        TITLE_FADES, Keys("KP_7"), TITLE_FADES, Shot("passenger"),
    ]),
    playing("--ruleset haunted --scenario mahito.ron", &[
        TITLE_FADES, Keys("Left"), PAUSE, Shot("mahito"),
    ]),
    playing("--ruleset haunted --scenario shrine.ron", &[
        TITLE_FADES, Keys("KP_9"), TITLE_FADES, Keys("Left"), TITLE_FADES, Shot("shrine"),
    ]),
    playing("--ruleset haunted --scenario finds.ron", &[
        Keys("space"), TITLE_FADES, Shot("finds"),
        Keys("i"), Frames(6), Shot("pack"),
        Keys("backslash"), Frames(6), Shot("discoveries"),
        Keys("9"), Frames(6), Shot("picker"),
        Keys("a"), Frames(6), Shot("throwing"),
    ]),
    playing("--ruleset haunted --scenario dark_room.ron", &[
        Keys("Right Right Right Right Right Right Right Right"), Keys("Right Right"), PAUSE, Keys("Right"),
        TITLE_FADES, Shot("dark_room"),
        Keys("F4"), Shot("ascii_dark_room"),
    ]),
    playing("--scenario fight.ron", &[
        Keys("F4"), TITLE_FADES, Shot("ascii_play"),
        Keys("1"), Shot("ascii_aiming"),
        Keys("1"), Frames(10), Keys("3 Right 3"), Shot("ascii_red"),
        Keys("d d"), TITLE_FADES, Keys("space"), Shot("ascii_domain"),
        Keys("minus minus minus"), Frames(20), Shot("ascii_zoom_out"),
        Keys("plus plus plus plus plus plus"), Shot("ascii_zoom_in"),
    ]),
    playing("--scenario clash.ron", &[Keys("F4 d d"), Frames(16), Shot("ascii_clash")]),
    playing("--ruleset haunted --scenario shrine.ron", &[
        Keys("F4"), TITLE_FADES, Keys("KP_9"), TITLE_FADES, Keys("Left"), TITLE_FADES, Shot("ascii_shrine"),
    ]),
    playing("--ruleset haunted --scenario flooded_hall.ron", &[
        Keys("F4"), Keys("Right Right Right Right Right Right"), Keys("Right Right Right Right Right Right"),
        PAUSE, Keys("Right"), PAUSE, Keys("Right"), PAUSE, Keys("Right"), PAUSE, Keys("Right"),
        PAUSE, Keys("Right"), TITLE_FADES, Shot("ascii"),
    ]),
    playing("--scenario gate.ron", &[
        Keys("Right"), Reach("GameOver"), Frames(60), Shot("victory"),
    ]),
];
