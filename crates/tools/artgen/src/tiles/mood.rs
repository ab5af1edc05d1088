//! The materials of each stretch of the tower.

/// How the boards are coloured and worn.
pub struct Timber {
    /// Each board takes one of these.
    pub tones: [u32; 5],
    /// The gaps between boards.
    pub seam: u32,
    /// The nail heads.
    pub nail: u32,
    /// What shows where the boards are worn: bare wood, dust, rot or gold leaf.
    pub wear: Option<u32>,
    /// Whether the boards have split and lost their corners.
    pub rotten: bool,
}

/// What time has added to the stone.
#[derive(Clone, Copy, PartialEq)]
pub enum Weathering {
    /// Nothing.
    Bare,
    /// Patches that spread over the stones.
    Patches,
    /// Colour that runs in the joints.
    Joints,
    /// Colour that runs in the joints and through cracks in the stones.
    Veins,
}

/// How the walls are coloured and weathered.
pub struct Rock {
    /// Each stone of a wall's top takes one of these.
    pub top: [u32; 5],
    /// Each stone of a wall's face takes one of these.
    pub face: [u32; 5],
    /// The joints of a top.
    pub top_mortar: u32,
    /// The joints of a face.
    pub face_mortar: u32,
    /// The lit edge between top and face, and the row beneath it.
    pub edge: [u32; 2],
    /// How `growth` spreads.
    pub weathering: Weathering,
    /// The colour of moss, dust, veins or gilding.
    pub growth: u32,
    /// The colour set into carved crests.
    pub inlay: u32,
    /// The left half of the crest, a row to a byte.
    pub crest: [u8; 9],
}

/// One stretch of the tower.
pub struct Mood {
    /// Its folder under `tiles/`.
    pub name: &'static str,
    /// Its floors.
    pub timber: Timber,
    /// Its walls.
    pub rock: Rock,
}

/// Warm cypress and dark stone.
pub const PALACE: Mood = Mood {
    name: "palace",
    timber: Timber {
        tones: [0x80512e, 0x865631, 0x8b5b34, 0x906037, 0x88552e],
        seam: 0x5a3822,
        nail: 0x4a2d1d,
        wear: None,
        rotten: false,
    },
    rock: Rock {
        top: [0x484956, 0x4c4d5b, 0x444552, 0x464c57, 0x4d4a57],
        face: [0x383743, 0x33323e, 0x3e3c48, 0x343b40, 0x3f3841],
        top_mortar: 0x302f3b,
        face_mortar: 0x1a1722,
        edge: [0x9c97a0, 0x5b5967],
        weathering: Weathering::Bare,
        growth: 0x435c44,
        inlay: 0x8f7748,
        crest: [0b00001, 0b00011, 0b00001, 0b01100, 0b11101, 0b01100, 0b00001, 0b00011, 0b00001],
    },
};

/// Vermilion stain and moss. The crest is a torii.
pub const SHRINE: Mood = Mood {
    name: "shrine",
    timber: Timber {
        tones: [0x86402e, 0x8c4430, 0x904832, 0x823d2d, 0x8b412c],
        seam: 0x57261f,
        nail: 0x40201c,
        wear: Some(0x8f6440),
        rotten: false,
    },
    rock: Rock {
        top: [0x4a5552, 0x4f5a55, 0x45514f, 0x4c5850, 0x505856],
        face: [0x36413e, 0x313b39, 0x3b4541, 0x33403a, 0x3c423f],
        top_mortar: 0x2c3631,
        face_mortar: 0x151e1b,
        edge: [0x9aa896, 0x566559],
        weathering: Weathering::Patches,
        growth: 0x476b39,
        inlay: 0xa84a34,
        crest: [0b10000, 0b11111, 0b00101, 0b01111, 0b00100, 0b00100, 0b00100, 0b00100, 0b01100],
    },
};

/// Dark cedar, inky stone and dust. The crest is an open book.
pub const ARCHIVE: Mood = Mood {
    name: "archive",
    timber: Timber {
        tones: [0x573d2e, 0x5c4131, 0x604534, 0x543b2e, 0x5d3f2d],
        seam: 0x37251e,
        nail: 0x2c1f1b,
        wear: Some(0x7a6c5c),
        rotten: false,
    },
    rock: Rock {
        top: [0x39435e, 0x3d4864, 0x353f59, 0x39475f, 0x3f445f],
        face: [0x2b324a, 0x272d43, 0x303750, 0x283448, 0x31334a],
        top_mortar: 0x242a3f,
        face_mortar: 0x131526,
        edge: [0x8f97b0, 0x4b5470],
        weathering: Weathering::Joints,
        growth: 0x555a68,
        inlay: 0x9a9178,
        crest: [0b00000, 0b11100, 0b10011, 0b10001, 0b10101, 0b10001, 0b11101, 0b00011, 0b00000],
    },
};

/// Grey rot, and stone like bone with violet veins. The crest is a skull.
pub const CRYPT: Mood = Mood {
    name: "crypt",
    timber: Timber {
        tones: [0x565457, 0x5b595a, 0x605d5c, 0x535256, 0x5a5a57],
        seam: 0x36333c,
        nail: 0x45302a,
        wear: Some(0x414a44),
        rotten: true,
    },
    rock: Rock {
        top: [0x8c8577, 0x938c7c, 0x857f73, 0x8f8a7f, 0x90867a],
        face: [0x6b645e, 0x645e5a, 0x726a62, 0x686460, 0x6f655f],
        top_mortar: 0x585058,
        face_mortar: 0x2e2634,
        edge: [0xd8d0bc, 0x8f8779],
        weathering: Weathering::Veins,
        growth: 0x6c449c,
        inlay: 0xcfc7b2,
        crest: [0b00111, 0b01111, 0b11111, 0b10011, 0b10011, 0b11110, 0b00111, 0b00101, 0b00101],
    },
};

/// Pale gilded cypress and white stone. The crest is a lotus.
pub const HEAVEN: Mood = Mood {
    name: "heaven",
    timber: Timber {
        tones: [0xb0966a, 0xb59b6e, 0xb9a073, 0xad9368, 0xb4986a],
        seam: 0x8c6f42,
        nail: 0xcfb168,
        wear: Some(0xd4b45c),
        rotten: false,
    },
    rock: Rock {
        top: [0xbfc2cd, 0xc5c7d0, 0xb9bdca, 0xc1c6d1, 0xc6c5cc],
        face: [0x949ab1, 0x8e94ac, 0x9ba0b5, 0x919bb1, 0x9b9bb0],
        top_mortar: 0x9296ab,
        face_mortar: 0x5a5e7e,
        edge: [0xffe9a0, 0xb98f3c],
        weathering: Weathering::Joints,
        growth: 0xc29c48,
        inlay: 0xe8c35c,
        crest: [0b00001, 0b00011, 0b01011, 0b01011, 0b01101, 0b10110, 0b11011, 0b01111, 0b00011],
    },
};
