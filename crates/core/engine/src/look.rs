//! How content presents itself.

use content::outline::{self, Shape};
use serde::{Deserialize, Deserializer, Serialize, de};
use text::Text;

/// How anything that the player can see presents itself.
#[content::documented(shared)]
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Look {
    /// What it is called.
    pub name: Text,
    /// Its lore. Leave numbers out: tooltips compute them.
    #[serde(default)]
    pub description: Text,
    /// The file name, without `.png`, of its sprite, portrait and icon; its id if left out.
    #[serde(default = "content::current_id")]
    pub art: String,
    /// What stands for it in text, and where it has no picture; `'?'` if left out.
    #[serde(default = "unknown_glyph")]
    pub glyph: char,
    /// The colour of its name and glyph; off-white if left out.
    #[serde(default)]
    pub colour: Colour,
}

fn unknown_glyph() -> char {
    '?'
}

/// An sRGB colour, written `"#rrggbb"`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(into = "String")]
pub struct Colour(pub [u8; 3]);

impl Default for Colour {
    fn default() -> Self {
        Self([0xf4, 0xf1, 0xea])
    }
}

impl TryFrom<String> for Colour {
    type Error = &'static str;
    fn try_from(text: String) -> Result<Self, Self::Error> {
        let digits = text.strip_prefix('#').filter(|digits| digits.len() == 6);
        let number = digits.and_then(|digits| u32::from_str_radix(digits, 16).ok());
        let [_, rgb @ ..] =
            number.ok_or("this is no colour: write it as \"#rrggbb\"")?.to_be_bytes();
        Ok(Self(rgb))
    }
}

impl<'de> Deserialize<'de> for Colour {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        outline::mark(|| Shape::Plain("a colour, as `\"#rrggbb\"`".into()));
        Self::try_from(String::deserialize(deserializer)?).map_err(de::Error::custom)
    }
}

impl From<Colour> for String {
    fn from(Colour([red, green, blue]): Colour) -> Self {
        format!("#{red:02x}{green:02x}{blue:02x}")
    }
}
